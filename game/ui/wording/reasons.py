"""What the coach says: grades, reasons and habits."""

from collections.abc import Sequence

from game.coach.grades import Grade, Verdict
from game.coach.reasons import Kind, Reason
from game.rules import Colour, Item
from game.ui.i18n import _, ngettext, pgettext
from game.ui.kit.text import Rich, Text, fill, joined, rich
from game.ui.wording import words
from game.ui.wording.seating import Seating

GRADE_SIGNS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: _("Best move"),
        Grade.GOOD: _("Good move"),
        Grade.INACCURACY: _("Inaccuracy"),
        Grade.MISTAKE: _("Mistake"),
        Grade.BLUNDER: _("Blunder"),
    }[grade]


def _district(colour: Colour) -> str:
    """As the object of a verb."""
    return (_("the red district"), _("the blue district"), _("the yellow district"))[colour]


def reason_words(
    reason: Reason, seating: Seating, as_fault: bool = False, on_forest: bool = False
) -> Rich:
    saying, amount = reason.why.value, reason.amount
    return fill(
        _(saying.fault if as_fault else saying.merit),
        points=words.object_amount(Item.POINT, reason.whole_points),
        items=words.object_amount(reason.item, amount),
        rounds=ngettext("{n} round", "{n} rounds", amount).format(n=amount),
        n=amount,
        district="" if reason.colour is None else _district(reason.colour),
        rival="" if reason.rival is None else seating.name(reason.rival),
        card=(words.on_forest if on_forest else rich)(words.tag(reason.card))
        if reason.card
        else "",
    )


def merit_words(reasons: Sequence[Reason], seating: Seating, on_forest: bool = False) -> Rich:
    return joined((reason_words(each, seating, False, on_forest) for each in reasons), " ")


def fault_words(verdict: Verdict, seating: Seating, on_forest: bool = False) -> Text:
    """What is wrong with the played move, without giving the best one away."""
    if verdict.reasons and (first := verdict.reasons[0]).why.value.fault:
        return reason_words(first, seating, True, on_forest)
    return missed_words(verdict.theme)


def missed_words(theme: Kind) -> str:
    return {
        Kind.DISTRICT: _("Another move does more in the districts."),
        Kind.CARDS: _("Another move does more with the cards that score at the end."),
        Kind.BONUS: _("There is a bonus to win, which would pay for many rounds."),
        Kind.SUPPLY: _("Another move leaves you better supplied."),
        Kind.PASSED: _("Think of the three cards that this passes on."),
        Kind.TIMING: _("Think of when the game should end, and what you can still build."),
        Kind.POINTS: _("Another move comes out with more points."),
        Kind.NEW_HAND: _("Think again about the New Hand token."),
        Kind.CHANCE: _("Another move wins more often, even if it scores no more."),
        Kind.DRAFT: _("Another character pays more over the game."),
    }[theme]


def theme_name(theme: Kind) -> str:
    return {
        Kind.DISTRICT: _("Districts"),
        Kind.CARDS: _("End-game cards"),
        Kind.BONUS: _("Bonuses"),
        Kind.SUPPLY: _("Staying supplied"),
        Kind.PASSED: _("Cards passed on"),
        Kind.TIMING: _("Timing the end"),
        Kind.POINTS: _("Points in play"),
        Kind.NEW_HAND: _("New Hand"),
        Kind.CHANCE: _("Playing to win"),
        Kind.DRAFT: pgettext("theme", "The draft"),
    }[theme]


def habit_words(theme: Kind) -> str:
    return {
        Kind.DISTRICT: _(
            "Before you build, look who leads each district (key D). The leader scores everyone's "
            "resources there."
        ),
        Kind.CARDS: _(
            "From the middle of the game on, count what each card from 10 to 20 would score you, "
            "and build over the best."
        ),
        Kind.BONUS: _(
            "In the first rounds, build floors that win bonus cards. Each pays again every time "
            "you take its action."
        ),
        Kind.SUPPLY: _(
            "Before you confirm, check that you can still build next round. If not, find the card "
            "that restocks most."
        ),
        Kind.PASSED: _(
            "You choose three cards for your neighbour too. Ask what the best of them would do "
            "there."
        ),
        Kind.TIMING: _(
            "Near the end, count the tiles in the supply. Keep only those that you will have time "
            "to build."
        ),
        Kind.POINTS: _(
            "Read the whole preview: a lower number costs you points, and building over a rival "
            "pays them some."
        ),
        Kind.NEW_HAND: _(
            "A New Hand costs 2 points. Spend one when all four cards are poor, and only then."
        ),
        Kind.CHANCE: _(
            "When ahead, take the safe move. When behind, take the one that could change the most."
        ),
        Kind.DRAFT: _("In the draft, favour characters that pay for floors: you will build many."),
    }[theme]
