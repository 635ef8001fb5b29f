"""The tree of the searching seat's later decisions, in a hash table of fixed size.

A node stands for the seat's own moves so far and the hands that it held. So it is shared by all
the worlds that look alike to the seat, and can learn nothing that is hidden from it.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, inline, kernel, mix, wide
from ai.core.sim.simulator import card_in
from ai.core.sim.state import HAND_SIZE

TALLY = np.dtype([("key", "i8"), ("visits", "f8"), ("total", "f8")])
"""Of a node, or of a move from a node."""
Tree = NDArray[np.void]
"""Its length is a power of two."""
NO_TREE = np.zeros(0, TALLY)

_PRIOR_VISITS = 20.0
"""The policy's opinion of a move counts for as much as this many simulations."""
_EXPLORATION = 1.5


@inline
def node_key(game: Struct, seat: int, came_by: int) -> int:
    hand = 0
    for slot in range(HAND_SIZE):
        hand += mix(wide(0), card_in(game.hand[seat], slot))  # a sum, so that order is no matter
    return mix(came_by + game.phase, hand)


@inline
def tally_of(tree: Tree, key: int) -> tuple[float, float]:
    tally = tree[key & len(tree) - 1]
    return (tally.visits, tally.total) if tally.key == key else (0.0, 0.0)


@kernel
def add_result(tree: Tree, key: int, reward: float) -> None:
    tally = tree[key & len(tree) - 1]
    if tally.key == key:
        tally.visits += 1
        tally.total += reward
    elif tally.visits <= 1:  # most nodes are never seen again, so they make way
        tally.key, tally.visits, tally.total = key, 1.0, reward


@kernel
def revise_priors(tree: Tree, node: int, moves: Struct) -> None:
    """Moves the policy's priors towards the results, with a bonus for moves seldom tried."""
    node_visits, node_total = tally_of(tree, node)
    best = -math.inf
    for place in range(moves.count):
        best = max(best, moves.prior[place])
    urge = _EXPLORATION * math.sqrt(math.log(node_visits))
    for place in range(moves.count):
        visits, total = tally_of(tree, mix(node, moves.move[place]))
        lead = total - visits * node_total / node_visits
        weight = _PRIOR_VISITS + visits
        prior = (_PRIOR_VISITS * (moves.prior[place] - best) + lead) / weight
        moves.prior[place] = prior + urge / math.sqrt(weight)
