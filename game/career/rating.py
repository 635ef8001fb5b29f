"""The person's rating, worked out afresh from the history, and the rival that it suggests.

It is Glicko's update, with a game counted as a result against each rival. Those results follow
Elo's odds at a table of any size, so the rating settles at the same place whatever the table.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.career.games import FinishedGame
from game.play.rivals import RIVAL_NAMES

LARGEST_CHANGE = 250
_FIRST_DOUBT, _DRIFT, _SETTLED_DOUBT = 300.0, 20.0, 130.0
_FIRST_RIVAL = RIVAL_NAMES[0]
_SLOPE = math.log(10) / 400
"""A lead of 400 points is odds of ten to one."""


@dataclass(frozen=True)
class Rating:
    """After a game, as it is shown."""

    game: FinishedGame
    value: int
    change: int
    provisional: bool


def ratings(history: Sequence[FinishedGame]) -> list[Rating]:
    """One for each rated game, oldest first. `history` is newest first."""
    games = [game for game in reversed(history) if _may_count(game)]
    value, variance = float(games[0].ratings[_FIRST_RIVAL]) if games else 0.0, _FIRST_DOUBT**2
    found = []
    for game in games:
        before, after = round(value), _after(game, value, variance + _DRIFT**2)
        if after[0] >= value and not game.stakes.rated:
            continue  # with help, a good place at a large table gains nothing
        value, variance = after
        provisional = variance > _SETTLED_DOUBT**2
        found.append(Rating(game, round(value), round(value) - before, provisional))
    return found


def _may_count(game: FinishedGame) -> bool:
    return game.stakes.rated or (game.stakes.loss_counts and not game.win_share)


def _after(game: FinishedGame, value: float, variance: float) -> tuple[float, float]:
    table = game.ratings
    surprise = information = 0.0
    for seat, score in zip(game.seats, game.scores, strict=True):
        if seat.computer:
            expected = 1 / (1 + math.exp(_SLOPE * (table[seat.computer.name] - value)))
            result = 0 if game.resigned else (game.score > score) + (game.score == score) / 2
            surprise += result - expected
            information += expected * (1 - expected)
    # The results of one game go together, so n of them tell as much as 3n / (n + 2) games would.
    weight = 3 / (len(game.seats) + 1)
    variance = 1 / (1 / variance + weight * _SLOPE**2 * information)
    change = variance * weight * _SLOPE * surprise
    return value + max(-LARGEST_CHANGE, min(LARGEST_CHANGE, change)), variance


def suggested_rival(rated: Sequence[Rating], table: Mapping[str, float]) -> str:
    """The one that makes the most even game."""
    if not (rated and table):
        return _FIRST_RIVAL
    return min(RIVAL_NAMES, key=lambda name: abs(table[name] - rated[-1].value))
