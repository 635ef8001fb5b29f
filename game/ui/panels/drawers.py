"""What the person has opened over the table: one drawer on the right, and one seat's details."""

from enum import Enum, auto
from functools import partial

from game.rules.preview import Preview
from game.ui.commands import command
from game.ui.kit.commands import Command
from game.ui.kit.widgets import Scroller
from game.ui.panels.frame import Frame
from game.ui.panels.journal import Journal, draw_log
from game.ui.panels.outcome import draw_account
from game.ui.panels.scores import draw_scores
from game.ui.panels.seat_details import draw_details
from game.ui.panels.seat_panel import PointedSeat


class Drawer(Enum):
    SCORES = auto()
    LOG = auto()
    ACCOUNT = auto()


class Drawers:
    def __init__(self, seat: int) -> None:
        self.open: Drawer | None = None
        self.traced = seat
        """Whose changes the scores list."""
        self.pinned: int | None = None
        self._scroller, self._details_scroller = Scroller(), Scroller()

    def commands(self) -> list[Command]:
        return [
            command(drawer.name.lower(), partial(self.toggle, drawer), on=self.open is drawer)
            for drawer in Drawer
        ]

    def toggle(self, drawer: Drawer | None) -> None:
        self.open, self._scroller = None if self.open is drawer else drawer, Scroller()

    def trace(self, seat: int) -> None:
        self.open, self.traced, self._scroller = Drawer.SCORES, seat, Scroller()

    def toggle_trace(self, seat: int) -> None:
        if (self.open, self.traced) == (Drawer.SCORES, seat):
            self.open = None
        else:
            self.trace(seat)

    def pin(self, seat: int) -> None:
        self.pinned = None if self.pinned == seat else seat

    def draw(self, frame: Frame, journal: Journal, outcome: Preview | None) -> None:
        shut, about = partial(self.toggle, None), frame.canvas.about
        seat = about.seat if isinstance(about, PointedSeat) else self.pinned
        if seat is not None:
            draw_details(frame, seat, seat == self.pinned, self.pin, self._details_scroller)
        if self.open is Drawer.SCORES:
            draw_scores(frame, journal.ledger, self.traced, self.trace, shut, self._scroller)
        elif self.open is Drawer.LOG:
            draw_log(frame, journal, shut, self._scroller)
        elif self.open is Drawer.ACCOUNT and outcome:
            draw_account(frame, outcome, shut)
