"""A seat's decisions with the verdict on each, and the story that they tell."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import fmean
from threading import Event
from typing import NamedTuple

from game.coach.analysis import Analysis
from game.coach.decisions import Decision
from game.coach.grades import Verdict
from game.coach.reasons import reasons_for
from game.coach.themes import Idea
from game.play.protocols import Advisor, Stopped

_TURNING_POINTS = 3
_LEAST_SWING, _ERROR_WEIGHT = 0.1, 2
"""An error has more to teach than luck of the same size."""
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
    idea: Idea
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

    def _ideas(self, at: int) -> dict[Idea, None]:
        """Of each row that is told of that error."""
        verdict, view = self.verdicts[at], self.decisions[at].view
        told = reasons_for(verdict.account, view) if verdict.account else ()
        return dict.fromkeys([verdict.idea, *(each.idea for each in told)])

    @cached_property
    def habit(self) -> Habit | None:
        """Of the kinds of error that came again, the one that cost most."""
        made = defaultdict[Idea, list[int]](list)
        for at in self.errors:
            for idea in self._ideas(at):
                made[idea].append(at)
        made.pop(Idea.LOOK_AHEAD, None)  # these have no cause in common
        habits = [Habit(idea, tuple(at)) for idea, at in made.items() if len(at) >= _HABIT]
        costs = [each.cost * (_SETTLED_WEIGHT if each.settled else 1) for each in self.verdicts]
        return max(habits, key=lambda habit: sum(costs[at] for at in habit.at), default=None)

    @property
    def chances(self) -> list[tuple[float, float]]:
        """Of winning, before and after each decision. Only an error moves them."""
        return [
            ((it.best if it.grade.is_error else it.played).chance, it.played.chance)
            for it in self.verdicts
        ]

    @property
    def turning_points(self) -> list[TurningPoint]:
        """The worst error and the other largest changes in the chances, in the order of play."""

        def size(point: TurningPoint) -> float:
            return abs(point.after - point.before) * (_ERROR_WEIGHT if point.own_error else 1)

        open_errors = (at for at in self.errors if not self.verdicts[at].settled)
        falls = sorted((TurningPoint(at, *self.chances[at], True) for at in open_errors), key=size)
        ranked = sorted([*falls[:-1], *self._swings()], key=size)
        largest = [*ranked, *falls[-1:]][-_TURNING_POINTS:]
        return sorted(largest, key=lambda point: (point.at, not point.own_error))

    def _swings(self) -> Iterator[TurningPoint]:
        """From a round's play, or from its last error, to the next round."""
        drafted = [at for at, (each, _) in enumerate(self.judged) if each.view.draft_step]
        plays = [*drafted[-1:], *(at for at, (each, _) in enumerate(self.judged) if each.is_play)]
        chances, errors = self.chances, self.errors
        if self.complete and self.result is not None:
            plays, chances = [*plays, len(chances)], [*chances, (self.result, self.result)]
        for play, then in pairwise(plays):
            at = max([play, *(each for each in errors if play < each < then)])
            before, after = chances[at][1], chances[then][0]
            if abs(after - before) >= _LEAST_SWING:
                yield TurningPoint(at, before, after, False)


def judging(
    review: Review,
    advisor: Advisor,
    on_fault: Callable[[Exception], object],
    stop: Event | None = None,
) -> Iterator[Review]:
    """The review after each further verdict. A grade stands even if explaining it fails."""
    for each in review.decisions[len(review.verdicts) :]:
        analysis = Analysis(advisor, each.view, stop)
        verdict = analysis.grade(each.move)
        try:
            verdict = analysis.explained(verdict)
        except Stopped:
            raise
        except Exception as error:
            on_fault(error)
        review = replace(review, verdicts=(*review.verdicts, verdict))
        yield review
