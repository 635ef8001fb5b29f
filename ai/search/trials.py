"""A move's results in a search, and the figures that people are shown for it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ai.core.mcts.reward import MARGIN_POINTS, reward_of
from ai.search.encoding import decode_move
from game.play.protocols import Candidate, Forecast
from game.rules import Part, View

_SUREST = 0.999
_SPREADS = 0.3, 12.0
_CALIBRATION = 0.85
"""A search picks the move that it overrates most, and its rivals will search too, where it has them
play by the policy. So a seat's odds of winning are this share of what it finds, as measured."""


@dataclass(eq=False)
class Trial:
    """A move and its totals so far."""

    move: int
    prior: float = 0.0
    bias: float = 0.0
    """Added to its mean reward: a weak level's noise, and a style's leaning."""
    worlds: int = 0
    reward: float = 0.0
    margin: float = 0.0
    chance: float = 0.0
    scores: Any = 0.0
    chances: Any = 0.0
    parts: Any = 0.0
    """These three are arrays by seat, unless the player makes no forecast."""
    variance: float = 0.0
    """Of the difference between its reward and the leader's, in the latest worlds."""
    behind: float = 0.0
    """By how much the search preferred the leader, when both were last tried."""

    @property
    def means(self) -> tuple[float, float]:
        return self.margin / self.worlds, self.chance / self.worlds


def as_measured(view: View, trial: Trial) -> Candidate:
    return Candidate(decode_move(view, trial.move), *trial.means, _forecasts(trial))


def as_judged(view: View, trials: Sequence[Trial]) -> tuple[Candidate, ...]:
    """The first move less its optimism, and the others as far behind as the search judged them.

    It chooses by more than the means: by the prior, a weak level's short sight, and a style.
    """
    best = _calibrated(as_measured(view, trials[0]), view.seat)
    candidates = [best]
    for trial in sorted(trials[1:], key=lambda each: each.behind):
        margin, chance = _set_back(best, trial.behind)
        candidates.append(replace(as_measured(view, trial), margin=margin, chance=chance))
    return tuple(candidates)


def _calibrated(candidate: Candidate, seat: int) -> Candidate:
    if not candidate.forecasts:
        return candidate
    total = 1 - (1 - _CALIBRATION) * candidate.chance
    forecasts = tuple(
        replace(each, chance=each.chance * (_CALIBRATION if number == seat else 1) / total)
        for number, each in enumerate(candidate.forecasts)
    )
    return replace(candidate, chance=forecasts[seat].chance, forecasts=forecasts)


def _set_back(best: Candidate, reward: float) -> tuple[float, float]:
    """The margin and chance at which the reward is so much less."""
    likely = min(max(best.chance, 1 - _SUREST), _SUREST)
    odds = math.log(likely / (1 - likely))
    spread = min(max(abs(best.margin / odds), _SPREADS[0]), _SPREADS[1]) if odds else _SPREADS[1]

    def chance_after(points: float) -> float:
        return best.chance / likely / (1 + math.exp(min(points / spread - odds, 50)))

    low, high = 0.0, reward / MARGIN_POINTS
    for _ in range(30):
        points = (low + high) / 2
        lost = reward_of(points, best.chance - chance_after(points))
        low, high = (points, high) if lost < reward else (low, points)
    return best.margin - low, min(best.chance, chance_after(low))


def _forecasts(trial: Trial) -> tuple[Forecast, ...]:
    if not np.ndim(trial.parts):
        return ()
    parts, chances = trial.parts / trial.worlds, trial.chances / trial.worlds
    # The leads are forecast more exactly than the parts are, so the parts are made to fit them.
    unexplained = trial.scores / trial.worlds - parts.sum(1)
    parts[:, Part.POINTS] += unexplained - unexplained.mean()
    return tuple(map(Forecast, map(tuple, parts.tolist()), chances.tolist()))
