"""A review's panels: the graph, and the verdict on the decision that is shown."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.grades import ABOUT_EQUAL, Verdict
from game.coach.review import Review
from game.rules import Move
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text, bold, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button, meter, spread
from game.ui.panels.advice import Advice, draw_advice, draw_grade
from game.ui.panels.chance_graph import draw_chances
from game.ui.panels.frame import Frame
from game.ui.wording.reasons import grade_name, merit_words, reason_words
from game.ui.wording.seating import Seating
from sprites import palette

REVIEW_HEIGHT = 470
_GRAPH, _GRADE = 108, 36


def draw_graph(review: Review, shown: int, show: Callable[[int], object], frame: Frame) -> None:
    side = frame.layout.side
    rect = FRect(side.topleft, (side.width, _GRAPH))
    frame.plate("graph", rect, "paper")
    draw_chances(frame.canvas, rect.inflate(-2 * Gap.USUAL, -Gap.NEAR), review, shown, show)


def draw_progress(canvas: Canvas, bar: FRect, review: Review) -> None:
    share = len(review.verdicts) / len(review.decisions)
    meter(canvas, bar, share, palette.GOLD, palette.PAPER_DARK)


def advice_in(verdict: Verdict, seating: Seating) -> list[Advice]:
    """Each reason is said once: of the played move if the cause lies there, or else of the best."""
    played = bold(_("Played") + "  ", palette.GOLD)
    if verdict.cost < ABOUT_EQUAL:
        equal = _("About as good as the best move.") if verdict.best != verdict.played else ""
        return [Advice(played, verdict.played, equal)]
    said, unsaid = verdict.reasons[:2], merit_words(verdict.reasons[2:], seating)
    faults = [reason_words(each, seating, True, True) for each in said if each.why.value.fault]
    merits = merit_words([each for each in said if not each.why.value.fault], seating, True)
    return [
        Advice(played, verdict.played, joined(faults, " ")),
        Advice(bold(_("Better") + "  ", palette.GOLD), verdict.best, merits, unsaid),
    ]


def draw_verdict(
    verdict: Verdict, previewed: Move, pick: Callable[[Move], object], frame: Frame
) -> None:
    canvas, side = frame.canvas, frame.layout.side
    rows = advice_in(verdict, frame.seating)
    heights = [row.height(canvas, side.width - 10) for row in rows]
    rect = FRect(side.x, side.y + _GRAPH + Gap.TIGHT, side.width, _GRADE + sum(heights) + 5)
    frame.plate("verdict", rect)
    draw_grade(canvas, (rect.x + 25, rect.y + 19), verdict.grade, 24)
    heading = FRect(rect.x + 44, rect.y + 5, rect.width - 56, 28)
    canvas.text(grade_name(verdict.grade), heading, Type.LEAD, palette.CREAM, "bold")
    for at, advice in enumerate(rows):
        row = FRect(rect.x + 5, rect.y + _GRADE + sum(heights[:at]), rect.width - 10, heights[at])
        move = advice.prospect.move
        draw_advice(canvas, ("graded", at), row, advice, partial(pick, move), move == previewed)


def draw_waiting(review: Review, note: Text, frame: Frame) -> None:
    side = frame.layout.side
    rect = FRect(side.x, side.y + _GRAPH + Gap.TIGHT, side.width, 100)
    frame.plate("verdict", rect)
    words = FRect(rect.x + 10, rect.y, rect.width - 20, 80)
    frame.canvas.text(note, words, Type.BODY, palette.CREAM_SOFT, "italic", "centre")
    draw_progress(frame.canvas, FRect(words.x + 10, words.bottom, words.width - 20, 8), review)


def draw_review_buttons(frame: Frame) -> None:
    canvas, room, commands = frame.canvas, frame.layout.actions, frame.commands
    steps = FRect(room.topleft, (room.width / 2 - Gap.TIGHT, room.height))
    for id, rect in zip(
        ("back_step", "step", "next_error"), spread(steps, 3, Gap.TIGHT), strict=True
    ):
        command_button(canvas, commands[id], rect)
    rect = FRect(room.midtop, (room.width / 2, room.height))
    command_button(canvas, commands["retry"], rect, "primary", _("Try it yourself"))
