"""Deals out what a seat cannot see, to make one world that fits its view."""

import numpy as np

from ai.core.jit import Struct, below, copy_record, kernel, wide
from ai.core.sim.simulator import left_of

# Where a hidden thing goes. The first four are a seat's.
TO_HAND, TO_TILES, TO_OFFER, TO_CHARACTERS, TO_DECK, TO_SUPPLY, AWAY = range(7)
_MOST_THINGS = 128
_MOST_SHUFFLES = 32

HIDDEN = np.dtype(
    [
        ("count", "i8"),
        ("shuffles", "i8"),
        ("stretch", "i8", (_MOST_SHUFFLES, 2)),  # of `things`, shuffled one after the other
        ("things", "u1", _MOST_THINGS),  # cards, tiles and characters
        ("goes_to", "u1", _MOST_THINGS),
        ("seat", "u1", _MOST_THINGS),
    ],
    align=True,
)


@kernel
def sample_world(world: Struct, known: Struct, hidden: Struct, room: Struct, seed: int) -> None:
    """Makes `world` a copy of `known` with the hidden things dealt. `room` is a spare `HIDDEN`."""
    copy_record(world, known)
    copy_record(room, hidden)
    world.rng = seed
    things = room.things
    for number in range(hidden.shuffles):
        start = hidden.stretch[number, 0]
        for last in range(start + 1, hidden.stretch[number, 1]):
            other = start + below(world, last + 1 - start)
            things[last], things[other] = things[other], things[last]
    for place in range(hidden.count):
        thing, goes_to, seat = wide(things[place]), hidden.goes_to[place], hidden.seat[place]
        if goes_to == TO_SUPPLY:
            world.supply[world.supply_size] = thing
            world.supply_size += 1
        elif goes_to == TO_DECK:
            world.deck[world.deck_size] = thing
            world.deck_size += 1
        elif goes_to == TO_HAND:
            world.hand[seat] = world.hand[seat] << 8 | thing
        elif goes_to == TO_TILES:
            world.tiles[seat] |= 1 << thing
        elif goes_to == TO_OFFER:
            world.offer[seat, thing] += 1
        elif goes_to == TO_CHARACTERS:
            world.characters[seat, thing] += 1
    # Rivals remember three cards of the next hand too.
    for rival in range(world.seats):
        if rival != world.actor:
            hand = world.hand[left_of(world, rival)]
            world.passed[rival] = hand >> 8 if hand >> 24 else hand
