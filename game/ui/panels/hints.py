"""The hints, as a list and as marks on the city."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.hints import SHOWN, Hints
from game.rules import Move
from game.ui.city.marks import Marks
from game.ui.i18n import _
from game.ui.kit.text import bold, icon, rich
from game.ui.kit.theme import Type
from game.ui.panels.advice import draw_candidate, mark_move, space_of
from game.ui.panels.frame import Frame
from game.ui.wording.reasons import reason_for
from sprites import palette

_AROUND_REASON = 50
"""The height of a hint's heading and figures."""
_LONGEST_REASON = 76
HINTS_HEIGHT = SHOWN * (_AROUND_REASON + _LONGEST_REASON) + 10


def mark_hints(hints: Hints, marks: Marks) -> None:
    for at, candidate in enumerate(hints.candidates):
        mark_move(marks, candidate.move, hints.view, _rank(at), not at, between=", ")
    for space in {space_of(each.move, hints.view) for each in hints.candidates}:
        if space is not None:
            ranks, style = marks.labels[space]
            marks.labels[space] = rich(icon("hint"), ranks), style


def draw_hints(
    hints: Hints, picked: Move | None, take: Callable[[Move], object], frame: Frame
) -> None:
    canvas, rect = frame.canvas, frame.layout.side.copy()
    reasons = [reason_for(each.move, hints.view, frame.seating) for each in hints.candidates]
    heights = [
        min(_LONGEST_REASON, canvas.measure(text, Type.BODY, rect.width - 24).y) + _AROUND_REASON
        for text in reasons
    ]
    rect.height = max(70, sum(heights)) + 10
    frame.plate("hints", rect)
    if not hints.ready:
        waiting = _("Looking for good moves…")
        canvas.text(
            waiting, rect.inflate(-20, 0), Type.BODY, palette.CREAM_SOFT, "italic", "centre"
        )
    for at, (candidate, reason) in enumerate(zip(hints.candidates, reasons, strict=True)):
        move = candidate.move
        row = FRect(rect.x + 5, rect.y + 5 + sum(heights[:at]), rect.width - 10, heights[at])
        take_up = partial(take, move)
        heading, chosen = bold(f"{_rank(at)}  ", palette.GOLD), move == picked
        if at:
            canvas.fill(FRect(row.x + 7, row.y, row.width - 14, 1), (*palette.CREAM, 40))
        draw_candidate(canvas, ("hint", at), row, heading, candidate, reason, take_up, chosen, True)


def _rank(at: int) -> str:
    """Not a bare digit, which would pass for the key to press."""
    return (_("1st"), _("2nd"), _("3rd"))[at]
