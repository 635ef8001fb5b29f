"""What a longer search gains, decision by decision. This takes minutes, where a match takes hours.

Each player makes the same decisions from two-seat games of `hard`. Where their moves differ, all
are played out to the end by the policy, in the same fresh worlds.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ai.core.sim.playout import LONGEST_PLAYOUT
from ai.measure.arena import ready_player
from ai.players.levels import load_network
from ai.runtime.processes import map_apart
from ai.search.budget import Budget
from ai.search.encoding import encode_move
from ai.search.search import Search
from ai.search.trials import Trial
from game.rules import Game
from game.rules.dealer import derive_seed
from scripts.matches import Options, specs_of
from scripts.self_play import self_play

_ONE_IN = 8
"""Of the decisions."""
_WORLDS = 1_000
_TO_THE_END = Budget(simulations=0, candidates=0, horizon=LONGEST_PLAYOUT, tree=False)


def _one_game(names: Sequence[str], seed: int, number: int) -> NDArray[np.float64]:
    players, sums = [ready_player(spec, 1) for spec in specs_of(names)], np.zeros(len(names))
    for step, (view, _) in enumerate(self_play(Game(2), derive_seed("thinking", seed, number))):
        if derive_seed(seed, number, step) % _ONE_IN:
            continue
        moves = [encode_move(player.think(view, step).move) for player in players]
        if len(trials := {move: Trial(move) for move in moves}) > 1:
            judge = Search(view, _TO_THE_END, load_network(), derive_seed("judge", step))
            judge.try_out(list(trials.values()), _WORLDS)
            sums += [trials[move].means[0] for move in moves]
    return sums * _ONE_IN / 2


def worth_of_moves(names: Sequence[str], games: int, options: Options) -> NDArray[np.float64]:
    """By game and player, in points of margin for one seat's whole game. Only differences count."""
    rows = map_apart(partial(_one_game, names, options.seed), games, options.jobs)
    return np.array(list(tqdm(rows, total=games, leave=False, disable=None)))
