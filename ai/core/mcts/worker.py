"""One thread's part of a search: what it is to do, its room, and its results."""

import numpy as np

from ai.core.net.judge import FORECAST, SCRATCH
from ai.core.sim.moves import MOVES
from ai.core.sim.playout import LONGEST_PLAYOUT
from ai.core.sim.state import MAX_MOVES, MAX_SEATS, PART_COUNT, STATE

DEEPEST = 32
"""Decisions of the seat, in the tree."""
LONGEST_LINE = MAX_SEATS * (2 * LONGEST_PLAYOUT + 6)
"""Each seat has two decisions a round at most, and its draft, New Hands and return."""

TOTALS = np.dtype(
    [
        ("reward", "f8"),
        ("squares", "f8"),  # of the differences from the first candidate's reward
        ("margin", "f8"),
        ("chance", "f8"),
        ("scores", "f8", MAX_SEATS),
        ("chances", "f8", MAX_SEATS),
        ("parts", "f8", (MAX_SEATS, PART_COUNT)),
    ]
)
"""A candidate's, over its worlds. Only the reward and its squares have a weak level's errors."""

WORKER = np.dtype(
    [
        ("scratch", SCRATCH),  # first, so that it starts on a cache line
        # What to do.
        ("horizon", "i8"),  # in rounds, this one included
        ("value_trust", "f8"),
        ("forgets", "i8"),  # what it passes on
        ("first_world", "i8"),  # of those that a seed gives
        ("count", "i8"),
        ("candidates", "i8", MAX_MOVES),
        # The simulation in hand.
        ("seed", "i8"),  # of the world, and of the noise in its choices
        ("world", STATE),  # before the candidate
        ("game", STATE),
        ("moves", MOVES),
        ("forecast", FORECAST),
        ("depth", "i8"),
        ("path", "i8", (DEEPEST, 2)),  # in the tree: each node, and the move from it
        ("length", "i8"),
        ("line", "i8", LONGEST_LINE),  # every move from the candidate on
        # The results.
        ("leanings", "f8", MAX_MOVES),
        ("totals", TOTALS, MAX_MOVES),
    ],
    align=True,
)
