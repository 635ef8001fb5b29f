"""What the parts of the table share while one frame is drawn."""

from collections.abc import Hashable, Mapping, Set
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Card, Character, View
from game.ui.city.camera import Grid
from game.ui.kit.canvas import Canvas
from game.ui.panels.layout import Layout
from game.ui.wording.seating import Seating

if TYPE_CHECKING:
    from game.ui.app import App


class Empty(Enum):
    SLOT = 0


Slot = Card | Character | None | Empty
"""None is a card seen from the back."""


@dataclass
class Frame:
    app: "App"
    canvas: Canvas
    view: View
    seating: Seating
    layout: Layout
    grid: Grid
    hidden: Set[Hashable]
    """What is in flight, and so not in its place."""
    gaps: Mapping[int, int]
    spots: dict[Hashable, FRect] = field(default_factory=dict)
    """Where each counter, pile and slot was drawn, for flights to start and end at."""

    def slots(self, seat: int) -> list[Slot]:
        return [] if ("hand", seat) in self.hidden else hand_slots(self.view, seat, self.gaps)


def hand_slots(view: View, seat: int, gaps: Mapping[int, int]) -> list[Slot]:
    """A hand, or an offer of characters, as it lies. A played card leaves a gap."""
    own = view.seats[seat]
    offered = max(len(each.offer) for each in view.seats)
    known = own.offer if offered else own.hand
    slots: list[Slot] = [*known, *[None] * ((offered or own.hand_size) - len(known))]
    if seat in gaps and len(slots) < 4:
        slots.insert(gaps[seat], Empty.SLOT)
    return slots
