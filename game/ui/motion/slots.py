"""A hand as it lies on the table, slot by slot."""

from collections.abc import Mapping
from enum import Enum

from game.rules import Card, Character, View


class Empty(Enum):
    SLOT = 0


Slot = Card | Character | None | Empty
"""None is a card seen from the back."""


def hand_slots(view: View, seat: int, gaps: Mapping[int, int]) -> list[Slot]:
    """A hand, or an offer of characters, as it lies. A played card leaves a gap."""
    own = view.seats[seat]
    offered = max(len(each.offer) for each in view.seats)
    known = own.offer if offered else own.hand
    slots: list[Slot] = [*known, *[None] * ((offered or own.hand_size) - len(known))]
    if seat in gaps and len(slots) < 4:
        slots.insert(gaps[seat], Empty.SLOT)
    return slots
