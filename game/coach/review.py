"""A seat's decisions with the verdict on each, and the story that they tell."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean
from threading import Event
from typing import NamedTuple

from game.coach.analysis import Analysis
from game.coach.decisions import Decision
from game.coach.grades import Verdict
from game.coach.sayings import Kind
from game.play.protocols import Advisor

_TURNING_POINTS = 3
_LEAST_SWING, _LEAST_FALL = 0.1, 0.05
_HABIT = 2
"""So many errors of one kind make a habit."""
_SETTLED_WEIGHT = 0.3
_ACCURACY_SCALE = 6


class TurningPoint(NamedTuple):
    at: int
    """The decision's place in the review."""
    before: float
    after: float
    own_error: bool


class Habit(NamedTuple):
    theme: Kind
    at: tuple[int, ...]
    """The decisions that show it."""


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
    def errors_to_study(self) -> list[int]:
        """Those in a game that was settled come last."""
        return sorted(self.errors, key=lambda at: self.verdicts[at].settled)

    @property
    def accuracy(self) -> float:
        """From 0 to 1. Lesser decisions count only when they are errors, as most are easy."""
        costs = [v.cost for each, v in self.judged if each.is_play or v.grade.is_error]
        return fmean([math.exp(-cost / _ACCURACY_SCALE) for cost in costs] or [1])

    @property
    def habit(self) -> Habit | None:
        """Of the kinds of error that came again, the one that cost most."""
        made = defaultdict[Kind, list[int]](list)
        for at in self.errors:
            made[self.verdicts[at].theme].append(at)
        made.pop(Kind.CHANCE, None)  # these have no cause in common
        habits = [Habit(theme, tuple(at)) for theme, at in made.items() if len(at) >= _HABIT]
        costs = [each.cost * (_SETTLED_WEIGHT if each.settled else 1) for each in self.verdicts]
        return max(habits, key=lambda habit: sum(costs[at] for at in habit.at), default=None)

    @property
    def turning_points(self) -> list[TurningPoint]:
        """The errors that changed the chances most, then the swings of luck, then other errors."""
        falls = [
            TurningPoint(at, each.best.chance, each.played.chance, True)
            for at, each in enumerate(self.verdicts)
            if each.grade.is_error and not each.settled
        ]

        def order(point: TurningPoint) -> tuple[int, float]:
            change = abs(point.after - point.before)
            return 1 if not point.own_error else 0 if change >= _LEAST_FALL else 2, -change

        return sorted([*falls, *self._swings()], key=order)[:_TURNING_POINTS]

    def _swings(self) -> Iterator[TurningPoint]:
        """From one round to the next, where the seat made no error."""
        verdicts = self.verdicts
        drafted = [at for at, (each, _) in enumerate(self.judged) if each.view.draft_step]
        plays = [*drafted[-1:], *(at for at, (each, _) in enumerate(self.judged) if each.is_play)]
        chances = [each.best.chance for each in verdicts]
        if self.complete and self.result is not None:
            plays, chances = [*plays, len(verdicts)], [*chances, self.result]
        for at, then in pairwise(plays):
            before, after = verdicts[at].played.chance, chances[then]
            if abs(after - before) >= _LEAST_SWING and not set(range(at, then)) & set(self.errors):
                yield TurningPoint(at, before, after, False)


def judging(review: Review, advisor: Advisor, stop: Event | None = None) -> Iterator[Review]:
    """The review after each further verdict."""
    for each in review.decisions[len(review.verdicts) :]:
        verdict = Analysis(advisor, each.view, stop).judge(each.move)
        review = replace(review, verdicts=(*review.verdicts, verdict))
        yield review


def review_of(decisions: Sequence[Decision], advisor: Advisor) -> Review:
    return [empty := Review(decisions), *judging(empty, advisor)][-1]
