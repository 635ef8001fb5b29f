"""A game's result with the luck of the draws taken out.

Let V be a seat's mean result if the policy played on for everyone. A game's result is V at the
start, plus what each move changed V by, plus what each draw did. The draws add nothing on average,
so they can be left out: the advantage sum of Zinkevich and others (2006).

A move is measured in fresh worlds that fit its seat's view. The true world would need no
assumption, but brings back nearly all the noise.
"""

import numpy as np

from ai.players.levels import load_network
from ai.search.budget import Budget
from ai.search.encoding import encode_move
from ai.search.simulations import Simulations
from ai.search.trials import Trial
from game.rules import Game, Move, View
from game.rules.dealer import derive_seed
from game.rules.record import Record

_WORLDS = 400
_JUDGE = Budget(simulations=0, candidates=0, horizon=10, tree=False)


def _change(view: View, move: Move, seat: int, seed: int, worlds: int) -> tuple[float, float]:
    """What the move does to the seat's chance and to its lead, beside the policy's move."""
    judge = Simulations(view, _JUDGE, load_network(), seed)
    made, usual = Trial(encode_move(move)), judge.moves()[0]
    if made.move == usual.move:
        return 0.0, 0.0
    judge.try_out([made, usual], worlds)
    chances, scores = (made.chances - usual.chances) / worlds, (made.scores - usual.scores) / worlds
    return chances[seat], scores[seat] - np.delete(scores, seat).mean()


def without_luck(record: Record, seat: int, worlds: int = _WORLDS) -> tuple[float, float]:
    """The seat's share of the win, which may be outside 0 to 1, and its lead on the mean rival."""
    game = Game(len(record.seats))
    # Before the deal all seats stand alike.
    result = np.array([1 / game.seats, 0])
    for step, entry in enumerate(record.log):
        if isinstance(entry, Move):
            seed = derive_seed("luck", record.seed or 0, step)
            result += _change(game.view(entry.seat), entry, seat, seed, worlds)
        game.apply(entry)
    return float(result[0]), float(result[1])
