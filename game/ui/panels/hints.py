"""The hints, as a list and as marks on the city."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.analysis import Hint
from game.coach.grades import ABOUT_EQUAL
from game.coach.hints import Hints
from game.coach.lines import can_be_shown
from game.coach.reasons import Reason
from game.rules import Move
from game.ui.city.marks import Marks
from game.ui.i18n import _
from game.ui.kit.text import bold, icon, joined, rich
from game.ui.kit.theme import Type
from game.ui.panels.advice import (
    Advice,
    draw_advice,
    mark_move,
    mark_reasons,
    ring_cards,
    room_for,
    space_of,
)
from game.ui.panels.frame import Frame
from game.ui.routes import ShowLine, going
from game.ui.wording.reasons import reasons_words
from game.ui.wording.seating import Seating
from sprites import palette


def _reasons_shown(hints: Hints, about: object) -> tuple[Reason, ...]:
    """Of the hint that is pointed at, or else of the first."""
    pointed = [each for each in hints.found if each.move == about]
    return next((each.merits[:1] for each in (*pointed, *hints.found)), ())


def mark_hints(hints: Hints, about: object, marks: Marks) -> None:
    moves = [each.move for each in hints.found]
    for at, move in enumerate(moves):
        mark_move(marks, move, hints.view, _rank(at), not at, between=", ")
    for space in {space_of(move, hints.view) for move in moves}:
        if space is not None:
            ranks, style = marks.labels[space]
            marks.labels[space] = rich(icon("hint"), ranks), style
    mark_reasons(marks, _reasons_shown(hints, about))


def line_of(hints: Hints, hint: Hint, seating: Seating) -> Callable[[], object] | None:
    shown = can_be_shown(hints.view)
    return going(ShowLine(hints.view, hint.verdict, seating)) if shown else None


def advice_for(at: int, hint: Hint, seating: Seating) -> Advice:
    verdict, heading = hint.verdict, bold(f"{_rank(at)}  ", palette.GOLD)
    if verdict.grade.is_error:  # its merits would read as advice to make it
        fault = verdict.weightiest(of_best=False)
        rest = [each for each in verdict.reasons if each is not fault and not each.of_best]
        reason = joined([bold(_("Clearly worse.")), reasons_words([fault], seating)], " ")
        return Advice(heading, verdict.played, reason, reasons_words(rest, seating))
    standing = _("About as good.") if verdict.cost < ABOUT_EQUAL else _("A little worse.")
    reason = joined([bold(standing) if at else "", reasons_words(hint.merits[:1], seating)], " ")
    more = [*hint.merits[1:3], verdict.weightiest(of_best=False)]
    return Advice(heading, verdict.played, reason, reasons_words(more, seating))


def hints_height(hints: Hints, seating: Seating) -> float:
    return max(80, room_for(advice_for(at, hint, seating) for at, hint in enumerate(hints.found)))


def draw_hints(
    hints: Hints, picked: Move | None, take: Callable[[Move], object], frame: Frame
) -> None:
    canvas, rect, seating = frame.canvas, frame.layout.side.copy(), frame.seating
    rows = [
        advice_for(at, hint, seating)._replace(show=line_of(hints, hint, seating))
        for at, hint in enumerate(hints.found)
    ]
    for size in (Type.BODY, Type.SMALL):
        heights = [row.height(canvas, rect.width - 10, size) for row in rows]
        if sum(heights) + 10 <= rect.height:
            break
    rect.height = max(70, sum(heights)) + 10
    frame.plate("hints", rect)
    if not hints.ready:
        waiting = _("Looking for good moves…")
        canvas.text(
            waiting, rect.inflate(-20, 0), Type.BODY, palette.CREAM_SOFT, "italic", "centre"
        )
    for at, advice in enumerate(rows):
        move = advice.prospect.move
        row = FRect(rect.x + 5, rect.y + 5 + sum(heights[:at]), rect.width - 10, heights[at])
        if at:
            canvas.fill(FRect(row.x + 7, row.y, row.width - 14, 1), (*palette.CREAM, 40))
        draw_advice(frame, ("hint", at), row, advice, partial(take, move), move == picked, size)
    ring_cards(_reasons_shown(hints, canvas.about), frame)


def _rank(at: int) -> str:
    """Not a bare digit, which would pass for the key to press."""
    return (_("1st"), _("2nd"), _("3rd"))[at]
