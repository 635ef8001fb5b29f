"""Holds the chances of winning that `yardstick` gives with its plays against the results."""

from dataclasses import dataclass, field
from functools import partial
from threading import Event
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ai.measure.arena import Match, ready_player
from ai.runtime.processes import map_apart
from game.play.protocols import Player, Thought
from game.play.seats import PlayerSpec
from game.rules import Play, View
from scripts.measure.matches import Options

_FIFTHS = 5
_Z_95 = 1.96


class Fifth(NamedTuple):
    plays: int
    predicted: float
    won: float
    error: float
    """Half the 95% interval of their difference. It counts games, as a game's plays go together."""


@dataclass
class _Forecaster:
    """Notes the chance of winning that a player gives with each card play."""

    player: Player
    chances: list[float] = field(default_factory=list)

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        thought = self.player.think(view, seed, stop)
        if isinstance(thought.move, Play):
            self.chances.append(thought.candidates[0].chance)
        return thought


def _one_game(seed: int, number: int) -> NDArray[np.float64]:
    """For each fifth: the plays, and the sums of their chances and of their wins."""
    seats, spec = max(2, number % 8 - 2), PlayerSpec("yardstick")
    player = ready_player(spec, threads=1)
    players = [_Forecaster(player) for _ in range(seats)]
    result = Match((spec,) * seats, 1, seed + number).play_game(0, players)
    sums = np.zeros((_FIFTHS, 3))
    for place, each in enumerate(players):
        for chance in each.chances:
            sums[min(int(chance * _FIFTHS), _FIFTHS - 1)] += 1, chance, result.win_share(place)
    return sums


def fifths(options: Options) -> list[Fifth]:
    """Of every eight games, five have 2 seats and one each has 3, 4 and 5."""
    games = map_apart(partial(_one_game, options.seed), options.games, options.jobs)
    sums = np.array(list(tqdm(games, total=options.games, leave=False, disable=None)))
    found = []
    for plays, chances, wins in sums.transpose(1, 2, 0):
        if count := plays.sum():
            predicted, won = chances.sum() / count, wins.sum() / count
            error = _Z_95 * np.linalg.norm(wins - chances - (won - predicted) * plays) / count
            found.append(Fifth(int(count), predicted, won, error))
    return found
