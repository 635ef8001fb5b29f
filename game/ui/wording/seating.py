"""Who sits where, and what the screen calls them."""

from dataclasses import dataclass

import sprites
from game.play.rivals import RIVAL_NAMES
from game.play.seats import UNNAMED, Seats
from game.ui.i18n import _
from game.ui.kit.text import RGB, Rich, bold, emblem, rich
from game.ui.wording.rivals import style_name
from game.ui.wording.words import NBSP, level_name

_LONGEST_NAME = 16


@dataclass(frozen=True)
class Seating:
    seats: Seats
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
        if not all(map(sprites.can_draw, name)):
            shown = "".join(filter(sprites.can_draw, name)).strip()[: _LONGEST_NAME - 2]
            return f"{shown or _(UNNAMED)} #{seat + 1}"
        return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"

    def level(self, seat: int) -> str:
        computer = self.seats[seat].computer
        if computer and computer.name in RIVAL_NAMES:
            return style_name(computer.name)
        return level_name(computer.name) if computer else _("Person")

    @property
    def arms(self) -> tuple[sprites.Arms, ...]:
        """By seat."""
        return sprites.ARMS

    def emblem(self, seat: int) -> Rich:
        return emblem(self.arms[seat])

    def colour(self, seat: int) -> RGB:
        return sprites.palette.SEAT[self.arms[seat].colour]

    def name(self, seat: int) -> Rich:
        """With its emblem, for use in a sentence."""
        return rich(self.emblem(seat), NBSP, bold(self.label(seat)))
