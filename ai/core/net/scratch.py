"""The room that the networks work in."""

import numpy as np

from ai.core.net.inputs import MOVE_INPUTS, SEAT_INPUTS, VALUE_INPUTS
from ai.core.net.layers import ACTIVE, INPUTS, SUMS, UNITS
from ai.core.net.reach import OPTIONS
from ai.core.sim.state import HAND_SIZE, MAX_MOVES, MAX_SEATS, SITES
from game.rules.scoring import Part

OUTPUT_PARTS = np.array([Part.POINTS, Part.CARDS, Part.DISTRICTS, Part.NEW_HANDS])
"""Their order in a network's file and in training's samples."""
OUTPUT_NAMES = ("gain", "log_spread", *(Part(part).name.lower() for part in OUTPUT_PARTS))
"""Of the value network, for one seat. The gain and the parts are what is still to come."""

MOST_STOCK = 7
"""More resources than this put next to nothing more in reach."""

_CARD = np.dtype(
    [
        ("card", "i8"),
        ("split", "i8"),  # as in its option
        ("left_can_build", "i8"),
        ("swing", "i8"),  # in district points, if the next seat builds in the same colour
        ("recolouring_swing", "i8"),
        ("threat", "i8"),  # all that the next seat could gain by it
        ("denied", "i8"),  # how much more that is than by any other card of the hand
    ]
)

SCRATCH = np.dtype(
    [
        ("zeros", UNITS),
        ("shift", UNITS),
        ("gate", UNITS),
        ("units", UNITS),
        ("no_sums", SUMS),
        ("shared_sums", SUMS),  # by a card's plays, or by the seats
        ("colour_sums", SUMS),
        ("sums", SUMS),
        ("inputs", INPUTS),
        ("active", ACTIVE),
        # What the describing functions share.
        ("hand", _CARD, HAND_SIZE),
        ("own", OPTIONS),  # the hand, for its seat and for the next
        ("lefts", OPTIONS),
        ("prizes", "i8", SITES),  # of the unseen building cards
        ("to_come", "i8", (3, MOST_STOCK + 1, 2)),
        ("sites_at", "i8", 4),  # by the place of their cards
        ("letters_at", "i8", 4),
        ("yields_at", "i8", 4),
        ("by_tokens", "i8"),  # the sites beside a token
        ("place", "u1", 256),  # by card
        # Training reads the networks' inputs here.
        ("recording", "i8"),
        ("seat_row", "i1", SEAT_INPUTS),
        ("value_rows", "i1", (MAX_SEATS, VALUE_INPUTS)),
        ("move_rows", "i1", (MAX_MOVES, MOVE_INPUTS)),
    ],
    align=True,
)
