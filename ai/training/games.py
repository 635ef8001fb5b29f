"""Runs the compiled games in threads. The results do not depend on how many there are."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, blank
from ai.core.mcts.futures import NO_FUTURES
from ai.core.mcts.traces import NO_TRACES
from ai.core.mcts.tree import NO_TREE
from ai.core.selfplay.games import LONGEST_GAME, TABLE, policy_match, self_play
from ai.core.selfplay.samples import POLICY_SAMPLE, VALUE_SAMPLE
from ai.runtime.processes import usable_cores
from ai.search.network import Network
from game.rules.dealer import derive_seed

Samples = NDArray[Any]

_PLAYS_A_GAME = 70
"""More than a game has on average, with any number of seats."""
_GAMES_A_CALL = 120
_Z_95 = 1.96


@dataclass(frozen=True)
class Searching:
    one_in: int = 5
    """Of the decisions."""
    worlds: int = 3
    horizon: int = 2


def _table(seats: int, seed: int) -> Struct:
    table = blank(TABLE)
    table["seats"], table["rng"] = seats, seed
    return table


def play_batch(
    network: Network, rival: Network | None, seats: int, games: int, how: Searching, seed: int
) -> tuple[Samples, Samples]:
    """Samples for the policy and for the value network. With a rival, one seat faces it."""
    table = _table(seats, seed)
    table["one_learner"], table["search_one_in"] = rival is not None, how.one_in
    table["worlds"] = how.worlds
    table["worker"]["horizon"], table["worker"]["value_trust"] = how.horizon, 1
    searches = np.zeros(2 * games * _PLAYS_A_GAME // how.one_in, POLICY_SAMPLE)
    positions = np.zeros(games * _PLAYS_A_GAME + LONGEST_GAME * seats, VALUE_SAMPLE)
    networks = network.compiled, (rival or network).compiled
    searched, noted = self_play(
        table, *networks, NO_TREE, NO_FUTURES, NO_TRACES, searches, positions, games
    )
    return searches[:searched], positions[:noted].reshape(-1, seats)


class Outcome(NamedTuple):
    games: int
    win_share: float
    lead: float
    """In points, over the mean rival."""
    error: float
    """Half the width of the lead's 95% interval."""


def policies_match(
    ours: Network, theirs: Network, tables: Sequence[int], games: int, seed: int
) -> Outcome:
    """Bare policies, at least so many games, at tables with those numbers of seats in turn."""

    def play(number: int) -> NDArray[np.float64]:
        results = np.zeros((_GAMES_A_CALL, 2))
        table = _table(tables[number % len(tables)], derive_seed("match", seed, number))
        policy_match(table, ours.compiled, theirs.compiled, results)
        return results

    with ThreadPoolExecutor(usable_cores()) as pool:
        wins, leads = np.concatenate(list(pool.map(play, range(-(-games // _GAMES_A_CALL))))).T
    error = _Z_95 * leads.std() / math.sqrt(len(leads))
    return Outcome(len(leads), float(wins.mean()), float(leads.mean()), float(error))
