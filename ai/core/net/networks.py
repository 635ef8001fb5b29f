"""The shapes of the two networks, and the room that they work in."""

import numpy as np

from ai.core.sim.state import MAX_MOVES, MAX_SEATS

# The policy has its own first layer for each sort of move.
SORTS = 9
BUILDING_ALONE, LETTER_ALONE, ON_TOKEN, ON_BUILDING, NEW_HAND, ITEM, SPACE, TILES, CHARACTER = (
    range(SORTS)
)
SEAT_INPUTS = 48
SEAT_UNITS = 48
MOVE_INPUTS = 42
MOVE_UNITS = 128

TABLE_INPUTS = 32
VALUE_INPUTS = 131
VALUE_UNITS = 256
TOP_UNITS = 32

WEIGHTS = np.dtype(
    [
        ("seat", "f4", (SEAT_INPUTS, SEAT_UNITS)),
        ("seat_bias", "f4", SEAT_UNITS),
        ("shift", "f4", (SEAT_UNITS, MOVE_UNITS)),
        ("shift_bias", "f4", MOVE_UNITS),
        ("gate", "f4", (SEAT_UNITS, MOVE_UNITS)),
        ("gate_bias", "f4", MOVE_UNITS),
        ("move", "f4", (SORTS, MOVE_INPUTS, MOVE_UNITS)),
        ("value", "f4", (VALUE_INPUTS, VALUE_UNITS)),
        ("value_bias", "f4", VALUE_UNITS),
        ("top", "f4", (VALUE_UNITS, TOP_UNITS)),
        ("top_bias", "f4", TOP_UNITS),
        ("gain", "f4", TOP_UNITS),
        ("doubt", "f4", TOP_UNITS),
    ]
)

NET_SCRATCH = np.dtype(
    [
        ("seat_units", "f4", SEAT_UNITS),
        ("shift", "f4", MOVE_UNITS),
        ("gate", "f4", MOVE_UNITS),
        ("card_units", "f4", MOVE_UNITS),
        ("colour_units", "f4", MOVE_UNITS),
        ("move_units", "f4", MOVE_UNITS),
        ("table_units", "f4", VALUE_UNITS),
        ("value_units", "f4", VALUE_UNITS),
        ("top_units", "f4", TOP_UNITS),
        ("seat_inputs", "f4", SEAT_INPUTS),
        ("value_inputs", "f4", VALUE_INPUTS),
        ("move_inputs", "f4", MOVE_INPUTS),
        ("no_inputs", "f4", MOVE_INPUTS),  # always zeros
        # What `weigh_moves` found.
        ("count", "i8"),
        ("moves", "i8", MAX_MOVES),
        ("prior", "f4", MAX_MOVES),  # in points; only differences mean anything
        # What `forecast` found.
        ("expected", "f8", MAX_SEATS),  # final scores; again only differences mean anything
        ("spread", "f8"),  # how far off they may be
        ("noise_seed", "i8"),  # seeds the noise on moves
        # Training reads the networks' inputs here.
        ("recording", "i8"),
        ("sorts", "u1", MAX_MOVES),
        ("move_rows", "f4", (MAX_MOVES, MOVE_INPUTS)),
        ("value_rows", "f4", (MAX_SEATS, VALUE_INPUTS)),
    ],
    align=True,
)
