"""Where each card in play is, or may be, as far as one seat knows."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules import Card, View
from game.rules.pieces import card_order


class Where(Enum):
    HAND = auto()
    """A seat's own, passed on and still travelling, or with nowhere else to be."""
    SOME_HAND = auto()
    """Unseen, no longer in the deck, and shared between several seats."""
    UNSEEN = auto()
    DISCARDED = auto()
    UNDER_CONSTRUCTION = auto()


class Cards(NamedTuple):
    where: Where
    cards: tuple[Card, ...]
    seat: int | None = None


def _held_by(view: View, seat: int) -> tuple[Card, ...]:
    whole = (each.cards for each in view.unseen if each.held[seat] == len(each.cards))
    return (*view.seats[seat].hand, *(card for cards in whole for card in cards))


def cards_to_come(view: View, home: int) -> list[Cards]:
    """The hands first, going left from `home`. No group is empty."""
    count, city = len(view.seats), view.city
    seats = ((home + step) % count for step in range(count))
    groups = [Cards(Where.HAND, _held_by(view, seat), seat) for seat in seats]
    unplaced = [each for each in view.unseen if len(each.cards) not in each.held]
    for where, all_held in ((Where.SOME_HAND, True), (Where.UNSEEN, False)):
        batches = (each for each in unplaced if (sum(each.held) == len(each.cards)) == all_held)
        groups.append(Cards(where, tuple(card for batch in batches for card in batch.cards)))
    groups.append(Cards(Where.DISCARDED, view.discard))
    building = tuple(city.buildings[space].top for space in city.under_construction)
    groups.append(Cards(Where.UNDER_CONSTRUCTION, building))
    return [
        each._replace(cards=tuple(sorted(each.cards, key=card_order)))
        for each in groups
        if each.cards
    ]
