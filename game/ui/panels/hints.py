"""The three best moves for the decision in hand, from what the person can know."""

from functools import partial

from pygame import FRect

from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor, Candidate
from game.rules import Keep, Move, Play, Redraw, Return, View
from game.ui.city.board import Marks
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import bold, icon, rich
from game.ui.panels.advice import draw_candidate, mark_move, space_of
from game.ui.panels.frame import Frame
from game.ui.panels.move_draft import Chooser
from game.ui.wording.reasons import reason_for
from sprites import palette

SHOWN = 3
HINTS_WIDTH = 216
_AROUND_REASON = 66
"""The height of a hint's heading and figures."""


class Hints:
    def __init__(self, advisor: Advisor, view: View, seed: int) -> None:
        self._view = view
        self.job: BackgroundJob[tuple[Candidate, ...]] = BackgroundJob(
            lambda stop: advisor.rank(view, seed, stop)
        )
        self.ready = False

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        ranked = (self.job.result or ()) if self.ready else ()
        # Of the ways to return so many tiles, only the best is worth a place.
        kinds: dict[object, Candidate] = {}
        for each in ranked:
            kinds.setdefault(len(each.move.tiles) if isinstance(each.move, Return) else each, each)
        return tuple(kinds.values())[:SHOWN]

    def update(self) -> bool:
        """Returns whether they have just arrived."""
        arrived = not self.ready and self.job.done
        self.ready |= arrived
        return arrived

    def mark(self, marks: Marks) -> None:
        for at, candidate in enumerate(self.candidates):
            mark_move(marks, candidate.move, self._view, _rank(at), not at, between=", ")
        for space in {space_of(each.move, self._view) for each in self.candidates}:
            if space is not None:
                ranks, style = marks.labels[space]
                marks.labels[space] = rich(icon("hint"), ranks), style

    def draw(self, frame: Frame, chooser: Chooser) -> None:
        canvas, room = frame.canvas, frame.layout.city
        reasons = [reason_for(each.move, self._view, frame.seating) for each in self.candidates]
        most = (room.bottom - frame.layout.focus.y - 14) / SHOWN
        heights = [
            min(most, canvas.measure(text, 14, HINTS_WIDTH - 24).y + _AROUND_REASON)
            for text in reasons
        ]
        rect = FRect(
            room.right - HINTS_WIDTH, frame.layout.focus.y, HINTS_WIDTH, max(70, sum(heights)) + 10
        )
        canvas.panel(rect, "forest", blur=8)
        canvas.add(Region("hints", rect))
        if not self.ready:
            waiting = _("Looking for good moves…")
            canvas.text(waiting, rect.inflate(-20, 0), 16, palette.CREAM_SOFT, "italic", "centre")
        for at, (candidate, reason) in enumerate(zip(self.candidates, reasons, strict=True)):
            move = candidate.move
            row = FRect(rect.x + 5, rect.y + 5 + sum(heights[:at]), rect.width - 10, heights[at])
            take_up = partial(_take_up, frame, chooser, move)
            heading, chosen = bold(f"{_rank(at)}  ", palette.GOLD), move == chooser.move
            if at:
                canvas.fill(FRect(row.x + 7, row.y, row.width - 14, 1), (*palette.CREAM, 40))
            draw_candidate(
                canvas, ("hint", at), row, heading, candidate, reason, take_up, chosen, True
            )


def _rank(at: int) -> str:
    """Not a bare digit, which would pass for the key to press."""
    return (_("1st"), _("2nd"), _("3rd"))[at]


def _take_up(frame: Frame, chooser: Chooser, move: Move) -> None:
    """Picks the move, where there is a step to confirm it; otherwise makes it."""
    match move:
        case Play(_seat, card, tile):
            chooser.pick_play(card, tile)
        case Keep(_seat, character):
            chooser.character = chooser.view.me.offer.index(character)
        case Return(_seat, tiles):
            chooser.returning = set(tiles)
        case Redraw():
            frame.app.press("new_hand")
        case _:
            chooser.make(move)
