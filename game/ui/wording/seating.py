"""Who sits where, and what the screen calls them."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.play.seats import HUMAN
from game.rules.record import SeatInfo
from game.rules.refusals import N_
from game.ui.i18n import _
from game.ui.kit.text import Rich, bold, emblem, rich
from game.ui.wording.words import NBSP

UNNAMED = N_("Player")
COMPUTER_NAMES = ("Hazel", "Moss", "Fern", "Rowan", "Sorrel")
_LONGEST_NAME = 16


def seats_for(players: Sequence[str], name: str = "") -> tuple[SeatInfo, ...]:
    return tuple(
        SeatInfo((name or UNNAMED) if player == HUMAN else COMPUTER_NAMES[seat], player)
        for seat, player in enumerate(players)
    )


def persons_seat(seats: Sequence[SeatInfo]) -> int:
    """The first seat that a person plays, or else seat 0."""
    return next((seat for seat, info in enumerate(seats) if info.player == HUMAN), 0)


@dataclass(frozen=True)
class Seating:
    seats: tuple[SeatInfo, ...]
    home: int = 0
    """The seat at the bottom of the screen."""
    you: int | None = None
    """The seat that is spoken to."""

    @property
    def rivals(self) -> list[int]:
        """Going left from the home seat."""
        count = len(self.seats)
        return [(self.home + step) % count for step in range(1, count)]

    def label(self, seat: int) -> str:
        name = self.seats[seat].name
        if name in (UNNAMED, ""):
            return _("You") if seat == self.you else _(UNNAMED)
        return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"

    def name(self, seat: int) -> Rich:
        """With its emblem, for use in a sentence."""
        return rich(emblem(seat), NBSP, bold(self.label(seat)))
