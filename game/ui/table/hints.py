"""The three best moves for the decision in hand, from what the person can know."""

from functools import partial

from pygame import FRect

from game.rules import Keep, Move, Play, Redraw, Return, View
from game.table.errand import Errand
from game.table.protocols import Advisor, Candidate
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import bold
from game.ui.kit.widgets import spread
from game.ui.table.advice import draw_candidate, mark_move
from game.ui.table.board import Marks
from game.ui.table.chooser import Chooser
from game.ui.table.frame import Frame
from game.ui.table.reasons import reason_for
from sprites import palette

SHOWN = 3
HINTS_HEIGHT = 90


class Hints:
    def __init__(self, advisor: Advisor, view: View, seed: int) -> None:
        self._view = view
        self.errand: Errand[tuple[Candidate, ...]] = Errand(
            lambda stop: advisor.rank(view, seed, stop)
        )
        self.ready = False

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return (self.errand.result or ())[:SHOWN] if self.ready else ()

    def update(self) -> bool:
        """Returns whether they have just arrived."""
        arrived = not self.ready and self.errand.done
        self.ready |= arrived
        return arrived

    def mark(self, marks: Marks) -> None:
        for rank, candidate in enumerate(self.candidates, 1):
            label = _("Hint {number}").format(number=rank)
            mark_move(marks, candidate.move, self._view, label, best=rank == 1)

    def draw(self, frame: Frame, chooser: Chooser, rect: FRect) -> None:
        canvas = frame.canvas
        canvas.panel(rect, "forest", blur=8)
        canvas.add(Region("hints", rect))
        if not self.ready:
            waiting = _("Looking for good moves…")
            canvas.text(waiting, rect.inflate(-20, 0), 16, palette.CREAM_SOFT, "italic", "centre")
        places = spread(rect.inflate(-10, -10), SHOWN, 4)
        for at, (candidate, row) in enumerate(zip(self.candidates, places, strict=False)):
            move = candidate.move
            reason = reason_for(move, self._view, frame.seating)
            take_up = partial(_take_up, frame, chooser, move)
            heading = bold(f"{at + 1}  ", palette.GOLD)
            chosen = move == chooser.move
            draw_candidate(
                canvas,
                ("hint", at),
                row,
                heading,
                candidate,
                reason,
                take_up,
                chosen,
                spelled_out=True,
            )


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
