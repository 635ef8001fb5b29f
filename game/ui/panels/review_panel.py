"""A review's panels: the graph, and the verdict on the decision that is shown."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.grades import ABOUT_EQUAL, Verdict
from game.coach.review import Review
from game.coach.sayings import OF_BOTH, Step, Why
from game.rules import Move
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, text_height
from game.ui.kit.text import Text, bold
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button, meter, spread
from game.ui.panels.advice import Advice, draw_advice, draw_grade, room_for
from game.ui.panels.chance_graph import draw_chances
from game.ui.panels.frame import Frame
from game.ui.panels.layout import SIDE
from game.ui.wording.reasons import grade_name, loss_words, reasons_words
from game.ui.wording.seating import Seating
from sprites import palette

_GRAPH, _GRADE, _WAITING = 96, 36, 100


def _draw_graph(review: Review, shown: int, show: Callable[[int], object], frame: Frame) -> None:
    side = frame.layout.side
    rect = FRect(side.topleft, (side.width, _GRAPH))
    frame.plate("graph", rect, "paper")
    draw_chances(frame.canvas, rect.inflate(-2 * Gap.USUAL, -Gap.NEAR), review, shown, show)


def draw_progress(canvas: Canvas, bar: FRect, review: Review) -> None:
    share = len(review.verdicts) / len(review.decisions)
    meter(canvas, bar, share, palette.GOLD, palette.PAPER_DARK)


def advice_in(verdict: Verdict, seating: Seating, most: int) -> list[Advice]:
    """A row for each move, with so many reasons in all. The lightest others go to its tooltip."""
    played = bold(_("Played") + "  ", palette.GOLD)
    if verdict.cost < ABOUT_EQUAL:
        equal = _("About as good as the best move.") if verdict.best != verdict.played else ""
        return [Advice(played, verdict.played, equal)]
    reasons = [each for each in verdict.reasons if each.why not in (*OF_BOTH, Why.ON_BALANCE)]
    said = sorted(reasons, key=lambda it: (it.step is Step.SUM, -abs(it.points)))[:most]

    def row(heading: Text, of_best: bool) -> Advice:
        own = [each for each in reasons if each.of_best is of_best]
        return Advice(
            heading,
            verdict.best if of_best else verdict.played,
            reasons_words((each for each in own if each in said), seating),
            reasons_words((each for each in own if each not in said), seating),
        )

    return [row(played, False), row(bold(_("Better") + "  ", palette.GOLD), True)]


def _of_both(verdict: Verdict, seating: Seating) -> Text:
    return reasons_words((each for each in verdict.reasons if each.why in OF_BOTH), seating)


def review_height(verdict: Verdict | None, seating: Seating) -> float:
    if not verdict:
        return _GRAPH + Gap.TIGHT + _WAITING
    both = text_height(_of_both(verdict, seating), Type.SMALL, SIDE - 26)
    return _GRAPH + _GRADE + both + room_for(advice_in(verdict, seating, len(verdict.reasons)))


def _fitted(verdict: Verdict, room: float, frame: Frame) -> tuple[list[Advice], float, bool]:
    """The rows, their type, and whether the graph has room too. The words matter more."""
    count, width = len(verdict.reasons), frame.layout.side.width - 10
    ways = [(count, Type.BODY, True), (count, Type.SMALL, True), (count, Type.BODY, False)]
    for most, size, graph in [*ways, *((most, Type.SMALL, False) for most in range(count, 0, -1))]:
        rows = advice_in(verdict, frame.seating, most)
        height = sum(row.height(frame.canvas, width, size) for row in rows)
        if height + graph * (_GRAPH + Gap.TIGHT) <= room:
            break
    return rows, size, graph


def draw_verdict(
    review: Review,
    shown: int,
    show: Callable[[int], object],
    previewed: Move,
    pick: Callable[[Move], object],
    frame: Frame,
) -> None:
    canvas, side, verdict = frame.canvas, frame.layout.side, review.verdicts[shown]
    both = _of_both(verdict, frame.seating)
    top = _GRADE + (canvas.measure(both, Type.SMALL, side.width - 26).y + Gap.TIGHT if both else 0)
    rows, size, graph = _fitted(verdict, side.height - top - 5, frame)
    if graph:
        _draw_graph(review, shown, show, frame)
    heights = [row.height(canvas, side.width - 10, size) for row in rows]
    rect = FRect(side.x, side.y + graph * (_GRAPH + Gap.TIGHT), side.width, top + sum(heights) + 5)
    frame.plate("verdict", rect)
    draw_grade(canvas, (rect.x + 25, rect.y + 19), verdict.grade, 24)
    heading = FRect(rect.x + 44, rect.y + 5, rect.width - 56, 28)
    canvas.text(grade_name(verdict.grade), heading, Type.LEAD, palette.CREAM, "bold")
    if verdict.grade.is_error:
        canvas.text(loss_words(verdict), heading, Type.SMALL, palette.GOLD, align="right")
    if both:
        corner = rect.x + 13, heading.bottom + 1
        canvas.paragraph(both, corner, side.width - 26, Type.SMALL, palette.CREAM, "italic")
    for at, (advice, id) in enumerate(zip(rows, ("show_me", "show_better"), strict=False)):
        row = FRect(rect.x + 5, rect.y + top + sum(heights[:at]), rect.width - 10, heights[at])
        move, line = advice.prospect.move, frame.commands[id]
        advice = advice._replace(show=line.run if line.enabled else None)
        draw_advice(
            frame, ("graded", at), row, advice, partial(pick, move), move == previewed, size
        )


def draw_waiting(
    review: Review, shown: int, show: Callable[[int], object], note: Text, frame: Frame
) -> None:
    _draw_graph(review, shown, show, frame)
    side = frame.layout.side
    rect = FRect(side.x, side.y + _GRAPH + Gap.TIGHT, side.width, _WAITING)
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
