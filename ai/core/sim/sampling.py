"""Deals out what a seat cannot see, to make one world that fits its view."""

import numpy as np

from ai.core.jit import Struct, copy_record, kernel, lowest_bit, wide
from ai.core.sim.simulator import left_of, shuffle, stack_supply
from ai.core.sim.state import CARD_COUNT, COPIES, KINDS, MAX_SEATS, STATE, SUPPLY_TILES
from game.rules.flow import DRAFT_STEPS, OFFER_SIZE

MOST_BATCHES = 32
KIND_BITS = 4
"""Some characters are one number, with so many bits for the count of each kind."""

VIEW = np.dtype(
    [
        # With the seat to decide and no rival decided yet. The piles have only their sizes.
        ("game", STATE),
        # The unseen cards, by the shuffle that they were last in: 1 is the newest.
        ("batches", "i8"),
        ("batch", "u1", CARD_COUNT),  # 0 for any other card
        ("cards_held", "u1", (MOST_BATCHES, MAX_SEATS)),
        ("unseen_discards", "i8"),  # of the newest batch
        # The tiles that the seat returned and has not seen since, and who may have drawn them.
        ("returned", "i8"),
        ("may_hold_returned", "i8", MAX_SEATS),
        ("other_tiles_held", "i8", MAX_SEATS),
        # During the draft: the seat's offer at each step so far, and what it passed on.
        ("offered", "i8", DRAFT_STEPS),
        ("passed_on", "i8", DRAFT_STEPS),
    ],
    align=True,
)
"""What one seat knows. `game.rules.View` says it at length."""

_SUPPLY = sum(1 << int(tile) for tile in SUPPLY_TILES)
_CHARACTERS = sum(int(copies) << KIND_BITS * kind for kind, copies in enumerate(COPIES))


@kernel
def _deal_cards(world: Struct, view: Struct, batch: int) -> None:
    """What the hands leave of the newest batch is the deck, and then any unseen discards."""
    pile, count = world.deck, wide(0)
    for card in range(CARD_COUNT):
        pile[count] = card
        count += view.batch[card] == batch
    shuffle(world, pile, wide(0), count)
    dealt = 0
    for seat in range(world.seats):
        for _ in range(wide(view.cards_held[batch, seat])):
            world.hand[seat] = world.hand[seat] << 8 | pile[dealt]
            dealt += 1
    for place in range(count - dealt):
        pile[place] = pile[dealt + place]


@kernel
def _pile_up(world: Struct, tiles: int, count: int) -> int:
    while tiles:
        world.supply[count] = lowest_bit(tiles)
        tiles &= tiles - 1
        count += 1
    return count


@kernel
def _give_tiles(world: Struct, counts: Struct, place: int) -> None:
    for seat in range(world.seats):
        for _ in range(counts[seat]):
            world.tiles[seat] |= 1 << wide(world.supply[place])
            place += 1


@kernel
def _deal_tiles(world: Struct, view: Struct) -> None:
    """The pile holds the removed tiles, rivals' older ones, the supply, and those drawn since."""
    unseen, older, drawn_since = _SUPPLY & ~world.built & ~view.returned, 0, 0
    for seat in range(world.seats):
        unseen &= ~world.tiles[seat]
        older += view.other_tiles_held[seat]
        drawn_since += view.may_hold_returned[seat]
    count = _pile_up(world, unseen, wide(0))
    shuffle(world, world.supply, wide(0), count)
    count = _pile_up(world, view.returned, count)
    supply = count - drawn_since - world.supply_size
    if view.returned:
        shuffle(world, world.supply, supply, count)
    _give_tiles(world, view.other_tiles_held, supply - older)
    _give_tiles(world, view.may_hold_returned, count - drawn_since)
    for place in range(world.supply_size):
        world.supply[place] = world.supply[supply + place]
    stack_supply(world)


@kernel
def _shuffle_characters(world: Struct, characters: int) -> None:
    """Into the deck, which is free until play begins."""
    count = wide(0)
    for kind in range(KINDS):
        for _ in range(characters >> KIND_BITS * kind & (1 << KIND_BITS) - 1):
            world.deck[count] = kind
            count += 1
    shuffle(world, world.deck, wide(0), count)


@kernel
def _follow_offer(world: Struct, dealt_to: int, first: int, stop: int, place: int) -> int:
    """Over those steps each holder keeps a character, and the present one is offered the rest."""
    for step in range(first, min(stop, world.draft_step + 1)):
        holder, picked = (dealt_to + step) % world.seats, step < world.draft_step
        for _ in range(1 if picked else OFFER_SIZE - step):
            (world.characters if picked else world.offer)[holder, world.deck[place]] += 1
            place += 1
    return place


@kernel
def _deal_characters(world: Struct, view: Struct) -> None:
    """What the seat saw of an offer stays in it until it is picked."""
    seats, now, unseen = world.seats, world.draft_step, _CHARACTERS
    for dealt_to in range(seats):
        for step in range((world.actor - dealt_to) % seats, now + 1, seats):
            unseen -= view.offered[step] * (step < seats)
            came_back = view.offered[step + seats] if step + seats <= now else 0
            _shuffle_characters(world, view.passed_on[step] - came_back)
            _follow_offer(world, dealt_to, step + 1, step + seats, wide(0))
    _shuffle_characters(world, unseen)
    place = wide(0)
    for dealt_to in range(seats):
        place = _follow_offer(world, dealt_to, wide(0), (world.actor - dealt_to) % seats, place)


@kernel
def sample_world(world: Struct, view: Struct, seed: int) -> None:
    copy_record(world, view.game)
    world.rng = seed
    for batch in range(view.batches, 0, -1):
        _deal_cards(world, view, batch)
    for place in range(view.unseen_discards):
        world.discard[world.discard_size] = world.deck[world.deck_size + place]
        world.discard_size += 1
    _deal_tiles(world, view)
    if view.offered[0]:
        _deal_characters(world, view)
    # Rivals remember three cards of the next hand too.
    for rival in range(world.seats):
        if rival != world.actor:
            hand = world.hand[left_of(world, rival)]
            world.passed[rival] = hand >> 8 if hand >> 24 else hand
