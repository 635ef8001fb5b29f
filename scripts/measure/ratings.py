"""Elo ratings from the results of two-seat matches."""

import math
from collections.abc import Mapping

import numpy as np

Wins = Mapping[tuple[str, str], tuple[float, int]]
"""For a pair of players: the first one's wins, and the games."""

_ELO = 400 / math.log(10)
_STEPS = 30
_Z_95 = 1.96


def fit(wins: Wins, anchor: str, rating: float) -> dict[str, tuple[float, float]]:
    """The likeliest ratings by Newton's method, each with half the width of its 95% interval.

    The intervals are those of the difference from `anchor`, which has the given rating.
    """
    names = sorted({name for pair in wins for name in pair} - {anchor})
    pairs = np.array([[(name == a) - (name == b) for name in names] for a, b in wins], float)
    won, games = np.array(list(wins.values())).T
    strengths = np.zeros(len(names))
    for _ in range(_STEPS):
        chance = 1 / (1 + np.exp(-pairs @ strengths))
        covariance = np.linalg.inv(pairs.T * (games * chance * (1 - chance)) @ pairs)
        strengths += covariance @ pairs.T @ (won - games * chance)
    errors = _Z_95 * _ELO * np.sqrt(covariance.diagonal())
    found = zip((rating + _ELO * strengths).tolist(), errors.tolist(), strict=True)
    return {anchor: (rating, 0.0), **dict(zip(names, found, strict=True))}
