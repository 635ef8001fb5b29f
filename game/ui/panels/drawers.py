"""What the person has opened over the table: a drawer, and a seat's details."""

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
from game.ui.panels.to_come import draw_to_come


class Drawer(Enum):
    SCORES = auto()
    LOG = auto()
    ACCOUNT = auto()
    TO_COME = auto()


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
        self.pinned = None

    def end_round(self) -> None:
        """A play's account was opened for that play, and would hide the districts from the next."""
        if self.open is Drawer.ACCOUNT:
            self.open = None

    def trace(self, seat: int) -> None:
        self.open, self.traced = None, seat
        self.toggle(Drawer.SCORES)

    def toggle_trace(self, seat: int) -> None:
        if (self.open, self.traced) == (Drawer.SCORES, seat):
            self.open = None
        else:
            self.trace(seat)

    def pin(self, seat: int) -> None:
        """A seat's details take the drawer's place."""
        self.pinned, self.open = None if self.pinned == seat else seat, None

    def shows(self, outcome: Preview | None) -> bool:
        return self.pinned is not None or bool(
            self.open and (self.open is not Drawer.ACCOUNT or outcome)
        )

    def draw(self, frame: Frame, journal: Journal, outcome: Preview | None) -> None:
        shut = partial(self.toggle, None)
        if self.pinned is not None:
            draw_details(frame, self.pinned, partial(self.pin, self.pinned), self._details_scroller)
        if self.open is Drawer.SCORES:
            draw_scores(frame, journal.ledger, self.traced, self.trace, shut, self._scroller)
        elif self.open is Drawer.LOG:
            draw_log(frame, journal, shut, self._scroller)
        elif self.open is Drawer.TO_COME:
            draw_to_come(frame, shut, self._scroller)
        elif self.open is Drawer.ACCOUNT and outcome:
            draw_account(frame, outcome, shut)
