"""What the coach says: grades, reasons and habits."""

from collections.abc import Iterable

from game.coach.grades import Grade, Verdict
from game.coach.phrases import row_name
from game.coach.reasons import Reason, reasons_for
from game.coach.themes import Theme
from game.rules import Item, View
from game.ui.i18n import _, percent, pgettext, signed
from game.ui.kit.text import Rich, Text, fill, joined
from game.ui.wording import words
from game.ui.wording.ideas import IDEA_WORDS
from game.ui.wording.phrases import spoken
from game.ui.wording.seating import Seating

_TELLING_CHANCE = 0.02
GRADE_SIGNS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: _("Best move"),
        Grade.GOOD: _("Good move"),
        Grade.INACCURACY: _("Inaccuracy"),
        Grade.MISTAKE: _("Mistake"),
        Grade.BLUNDER: _("Blunder"),
    }[grade]


def loss_words(verdict: Verdict, seating: Seating) -> Text:
    """A grade weighs both, so either alone may seem to contradict it."""
    lost = round(100 * verdict.best.chance) - round(100 * verdict.played.chance)
    chance = lost > 0 and not seating.screens
    # Where it is the chances that differ, a point or two would mislead.
    loss = 0 if verdict.account and verdict.account.split else round(verdict.loss)
    values = {"chance": percent(lost / 100), "points": words.object_amount(Item.POINT, loss)}
    if chance and loss:
        return fill(_("costs *{points}* and *{chance}*"), **values)
    if chance:
        return fill(_("costs *{chance}* in chances"), **values)
    return fill(_("costs about *{points}*"), **values) if loss else ""


def reasons_words(reasons: Iterable[Reason], seating: Seating, between: str = " ") -> Rich:
    return joined((spoken(each.sentence, seating) for each in reasons), between)


def fault_words(verdict: Verdict, view: View, seating: Seating) -> Text:
    """The row that a wrong try loses on, in words that do not give the better move away."""
    if not (verdict.account and verdict.is_explained):
        return _("Another move does a little more.")
    row = reasons_for(verdict.account, view, chances=not seating.screens)[0].row
    figures: Text = ""
    if row:
        figures = fill(
            _("{row}: *{played}* for you, where *{best}* is possible."),
            row=spoken(row_name(row, view.city, vague=True), seating),
            played=signed(row.played.points),
            best=signed(row.best.points),
        )
    elif verdict.chance_loss >= _TELLING_CHANCE and not seating.screens:
        figures = fill(
            _("Chance to win *{chance}*, where *{best}* is possible."),
            chance=percent(verdict.played.chance),
            best=percent(verdict.best.chance),
        )
    return joined([_(IDEA_WORDS[verdict.idea].fault), figures], "\n")


def theme_name(theme: Theme) -> str:
    return {
        Theme.DISTRICT: _("Districts"),
        Theme.CARDS: _("End-game cards"),
        Theme.BONUS: _("Bonuses"),
        Theme.SUPPLY: _("Staying supplied"),
        Theme.PASSED: _("Cards passed on"),
        Theme.TIMING: _("Timing the end"),
        Theme.POINTS: _("Points in play"),
        Theme.NEW_HAND: _("New Hand"),
        Theme.CHANCE: _("Playing to win"),
        Theme.DRAFT: pgettext("theme", "The draft"),
    }[theme]
