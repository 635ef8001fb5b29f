"""A seat's decisions with the verdict on each, and the story that they tell."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean
from threading import Event
from typing import NamedTuple

from game.coach.analysis import Analysis
from game.coach.decisions import Decision
from game.coach.grades import Verdict
from game.coach.reasons import Kind
from game.play.protocols import Advisor

_TURNING_POINTS = 3
_LEAST_SWING = 0.1
_COST_OF_A_WIN = 24
"""Turns a cost into a share of a win, to weigh an error against a swing of luck."""
_ACCURACY_SCALE = 6


class TurningPoint(NamedTuple):
    at: int
    """The decision's place in the review."""
    before: float
    after: float
    own_error: bool


@dataclass(frozen=True)
class Review:
    decisions: Sequence[Decision]
    verdicts: tuple[Verdict, ...] = ()
    """For the first decisions, as far as they are judged."""
    result: float | None = None
    """The seat's share of the win, if the game was finished."""

    @property
    def complete(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def judged(self) -> list[tuple[Decision, Verdict]]:
        return list(zip(self.decisions, self.verdicts, strict=False))

    @property
    def mean_loss(self) -> float:
        """Of the card plays, in expected points of final margin; 0 if there is none yet."""
        return fmean([verdict.loss for each, verdict in self.judged if each.is_play] or [0])

    @property
    def errors(self) -> list[int]:
        return [at for at, verdict in enumerate(self.verdicts) if verdict.grade.is_error]

    @property
    def accuracy(self) -> float:
        """From 0 to 1. Lesser decisions count only when they are errors, as most are easy."""
        costs = [v.cost for each, v in self.judged if each.is_play or v.grade.is_error]
        return fmean([math.exp(-cost / _ACCURACY_SCALE) for cost in costs] or [1])

    @property
    def habit(self) -> Kind | None:
        """The kind of error that cost most in all."""
        costs: Counter[Kind] = Counter()
        for at in self.errors:
            costs[self.verdicts[at].theme] += round(self.verdicts[at].cost * 10)
        return costs.most_common(1)[0][0] if costs else None

    @property
    def turning_points(self) -> list[TurningPoint]:
        """The worst errors and the greatest swings between rounds, in the order of play."""
        verdicts, weights = self.verdicts, dict[TurningPoint, float]()
        for at in self.errors:
            each = verdicts[at]
            point = TurningPoint(at, each.best.chance, each.played.chance, True)
            weights[point] = max(each.chance_loss, each.cost / _COST_OF_A_WIN)
        plays = [at for at, (each, _) in enumerate(self.judged) if each.is_play]
        chances = [each.best.chance for each in verdicts]
        if self.complete and self.result is not None:
            plays, chances = [*plays, len(verdicts)], [*chances, self.result]
        for at, then in pairwise(plays):
            before, after = verdicts[at].played.chance, chances[then]
            if abs(after - before) >= _LEAST_SWING and not set(range(at, then)) & set(self.errors):
                weights[TurningPoint(at, before, after, False)] = abs(after - before) * 0.6
        return sorted(sorted(weights, key=lambda point: -weights[point])[:_TURNING_POINTS])


def judging(review: Review, advisor: Advisor, stop: Event | None = None) -> Iterator[Review]:
    """The review after each further verdict."""
    for each in review.decisions[len(review.verdicts) :]:
        verdict = Analysis(advisor, each.view, stop).judge(each.move)
        review = replace(review, verdicts=(*review.verdicts, verdict))
        yield review


def review_of(decisions: Sequence[Decision], advisor: Advisor) -> Review:
    return [empty := Review(decisions), *judging(empty, advisor)][-1]
