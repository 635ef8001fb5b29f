"""What the coach says: grades, reasons and habits."""

from collections.abc import Iterable

from game.coach.grades import Grade, Verdict
from game.coach.reasons import Reason
from game.coach.sayings import TELL_THE_SCORE, Kind, Step
from game.rules import Card, Character, Item, Tile
from game.ui.i18n import _, ngettext, percent, pgettext
from game.ui.kit.text import Rich, Text, bold, fill, joined, rich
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


def loss_words(verdict: Verdict) -> Text:
    points = words.object_amount(Item.POINT, round(verdict.loss))
    return fill(_("costs about *{points}*"), points=points) if round(verdict.loss) else ""


def reason_words(reason: Reason, seating: Seating) -> Rich:
    """Empty if it would tell what the screens hide."""
    if seating.screens and reason.why in TELL_THE_SCORE:
        return ()
    amount = reason.amount
    return fill(
        _(reason.sentence),
        **{f"{item.name.lower()}s": words.object_amount(item, amount) for item in Item},
        times=ngettext("{n} time", "{n} times", amount).format(n=amount),
        other_points=words.object_amount(Item.POINT, reason.other),
        n=amount,
        m=reason.other,
        pieces=joined(map(words.tag, reason.pieces)),
        items=words.object_amounts(reason.items),
        rival="" if reason.rival is None else seating.name(reason.rival),
        card=words.tag(reason.card) if reason.card else "",
        tile=words.tag(reason.tile) if reason.tile else "",
        effect=_effect(reason.card),
        share=percent(reason.rough_share),
    )


def _effect(card: Card | Character | None) -> Text:
    return words.bare_effect(card) if isinstance(card, Tile | Character) else ""


def reasons_words(reasons: Iterable[Reason | None], seating: Seating) -> Rich:
    """What speaks for a worse move stands apart, so that it does not read as advice."""
    said = [each for each in reasons if each]
    plain, tempting, summed = (
        joined((reason_words(each, seating) for each in said if fits(each)), " ")
        for fits in (
            lambda each: not each.tempts and each.step is not Step.SUM,
            lambda each: each.tempts,
            lambda each: each.step is Step.SUM,
        )
    )
    lure = rich(bold(_("Tempting:")), " ", tempting) if tempting else ""
    return joined([joined([plain, lure], "\n"), summed], " ")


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
        Kind.DRAFT: _(
            "In the draft, favour yellow characters, which pay points. In a game of two, avoid "
            "those for urbanizing."
        ),
    }[theme]
