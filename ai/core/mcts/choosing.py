"""How a seat in a simulation picks among its moves: the best prior, after a little noise."""

import numpy as np

from ai.core.jit import Struct, inline, kernel, mix, wide
from ai.core.net.judge import set_priors
from ai.core.sim.moves import list_moves

_GUMBEL = -np.log(-np.log((np.arange(256) + 0.5) / 256)).round(6).astype(np.float32)
"""Noise under which the best move is a sample from the softmax of the priors."""


@inline
def weigh_moves(worker: Struct, game: Struct, network: Struct, seat: int, phase: int) -> None:
    """Fills in `worker.moves`, with their priors."""
    list_moves(game, seat, phase, worker.moves)
    set_priors(game, worker.moves, network, worker.scratch)


@kernel
def add_noise(moves: Struct, seed: int, round_: int, noise: float) -> None:
    """The same seed gives a move the same noise, which keeps rival simulations comparable."""
    key = mix(seed, round_ << 3 | moves.seat)
    for place in range(moves.count):
        moves.prior[place] += noise * _GUMBEL[mix(key, moves.move[place]) & 255]


@kernel
def best_place(moves: Struct) -> int:
    best = 0
    for place in range(1, moves.count):
        if moves.prior[place] > moves.prior[best]:
            best = place
    return best


@inline
def pick_move(moves: Struct, seed: int, round_: int, noise: float) -> int:
    add_noise(moves, seed, round_, noise)
    return wide(moves.move[best_place(moves)])
