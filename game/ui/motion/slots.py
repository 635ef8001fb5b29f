"""A hand as it lies on the table, slot by slot."""

from collections.abc import Mapping
from enum import Enum

from game.rules import Card, Character, View
from game.rules.flow import OFFER_SIZE


class Empty(Enum):
    SLOT = 0


Slot = Card | Character | None | Empty
"""None is a card seen from the back."""


def hand_slots(view: View, seat: int, gaps: Mapping[int, int]) -> list[Slot]:
    """A hand, or an offer of characters, as it lies. A played card leaves a gap."""
    own = view.seats[seat]
    offered = OFFER_SIZE + 1 - view.draft_step if view.draft_step else 0
    known = own.offer if offered else own.hand
    slots: list[Slot] = [*known, *[None] * ((offered or own.hand_size) - len(known))]
    if seat in gaps and len(slots) < 4:
        slots.insert(gaps[seat], Empty.SLOT)
    return slots
