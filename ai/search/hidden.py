"""What a seat cannot see, as things to shuffle and the places that they may go."""

from collections import Counter
from collections.abc import Iterable

from ai.core.jit import Struct, blank
from ai.core.sim.sampling import (
    AWAY,
    HIDDEN,
    TO_CHARACTERS,
    TO_DECK,
    TO_HAND,
    TO_OFFER,
    TO_SUPPLY,
    TO_TILES,
)
from game.rules import Card, Character, Phase, View
from game.rules.cards import COPIES
from game.rules.flow import OFFER_SIZE

Place = tuple[int, int]
"""Where a thing goes, and whose it is."""


class _Deal:
    """Things in a row, each above the place that it goes to once stretches are shuffled."""

    def __init__(self) -> None:
        self.things: list[int] = []
        self.places: list[Place] = []
        self.stretches: list[tuple[int, int]] = []

    def add(
        self, things: Iterable[Card | Character], places: list[Place], rest: int = AWAY
    ) -> None:
        start = len(self.things)
        self.things += [thing.index for thing in things]
        self.places += places + [(rest, 0)] * (len(self.things) - start - len(places))
        self.stretches.append((start, len(self.things)))


def hidden_things(view: View) -> Struct:
    deal = _Deal()
    for batch in view.unseen:
        hands = [(TO_HAND, seat) for seat, held in enumerate(batch.held) for _ in range(held)]
        deal.add(batch.cards, hands, rest=TO_DECK)
    _add_tiles(deal, view)
    if view.phase is Phase.DRAFT:
        _add_characters(deal, view)
    hidden = blank(HIDDEN)
    count = hidden["count"] = len(deal.things)
    hidden["shuffles"] = len(deal.stretches)
    hidden["stretch"][: len(deal.stretches)] = deal.stretches
    hidden["things"][:count] = deal.things
    hidden["goes_to"][:count] = [goes_to for goes_to, _ in deal.places]
    hidden["seat"][:count] = [seat for _, seat in deal.places]
    return hidden


def _add_tiles(deal: _Deal, view: View) -> None:
    """A tile that the seat returned is in the supply, or with a rival who has drawn since."""
    open_to_returned: list[Place] = [(TO_SUPPLY, 0)] * view.supply_size
    closed: list[Place] = []
    for number, seat in enumerate(view.seats):
        unknown = seat.tile_count - len(seat.tiles)
        open_to_returned += [(TO_TILES, number)] * seat.may_hold_returned
        closed += [(TO_TILES, number)] * (unknown - seat.may_hold_returned)
    unseen = view.unseen_tiles()
    removed = len(unseen) + len(view.returned) - len(closed) - len(open_to_returned)
    deal.add(unseen, [(AWAY, 0)] * removed + closed + open_to_returned)
    if view.returned:
        deal.things += [tile.index for tile in view.returned]
        deal.stretches.append((len(deal.things) - len(open_to_returned), len(deal.things)))


def _add_characters(deal: _Deal, view: View) -> None:
    """Follows each offer round the table. What the seat saw of it stays in it until picked."""
    seats, now = len(view.seats), len(view.offers_passed)
    me = view.me
    seen = [(kept, *passed) for kept, passed in zip(me.characters, view.offers_passed, strict=True)]
    seen.append(me.offer)
    unseen = Counter(COPIES)
    unseen_places: list[Place] = []
    for dealt_to in range(seats):
        holders = [(dealt_to + step) % seats for step in range(now + 1)]
        left: Counter[Character] | None = None  # as the seat last passed it on
        picks: list[Place] = []  # made by rivals since then
        for step, holder in enumerate(holders):
            if holder != view.seat:
                fresh = [(TO_OFFER, holder)] * (OFFER_SIZE - now)
                picks += fresh if step == now else [(TO_CHARACTERS, holder)]
                continue
            if left is None:
                unseen -= Counter(seen[step])
                unseen_places += picks
            else:
                deal.add(sorted((left - Counter(seen[step])).elements()), picks)
            left, picks = Counter(seen[step][1:] if step < now else ()), []
        if left is None:
            unseen_places += picks
        else:
            deal.add(sorted(left.elements()), picks)
    deal.add(sorted(unseen.elements()), unseen_places)
