"""Plays a game out by the policy from its true state, to measure a move after it was made."""

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, copy_record, entry, mix, wide
from ai.core.net.policy import policy_move
from ai.core.sim.city import count_scores
from ai.core.sim.playout import LONGEST_PLAYOUT
from ai.core.sim.simulator import apply, shuffle
from ai.core.sim.state import OVER

POLICYS_OWN = -1
"""In place of a move."""


@entry
def play_out(
    start: Struct,
    game: Struct,
    scratch: Struct,
    network: Struct,
    move: int,
    seed: int,
    scores: NDArray[np.int64],
) -> int:
    """Fills each row with final scores, from a new order of the deck and the supply.

    Returns the first move, which is `move` or the policy's own.
    """
    first = move
    for number in range(len(scores)):
        copy_record(game, start)
        game.rng = mix(seed, number)
        shuffle(game, game.deck, game.deck_size)
        shuffle(game, game.supply, game.supply_size)
        count_scores(game)  # as the policy would, if it made the first move
        begun = False
        while game.phase != OVER and game.round < start.round + LONGEST_PLAYOUT:
            made = first
            if begun or first == POLICYS_OWN:
                made = policy_move(game, scratch, network, game.actor, game.phase, 0.0)
            first, begun = first if begun else made, True
            apply(game, made)
        count_scores(game)
        for seat in range(game.seats):
            scores[number, seat] = game.score[seat]
    return wide(first)
