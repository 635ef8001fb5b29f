"""Grades a seat's card plays in a record, each on what the seat knew when it chose."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from game.coach.decisions import Decision
from game.play.protocols import Advisor, Grade


@dataclass(frozen=True)
class Review:
    plays: tuple[tuple[Decision, Grade], ...]

    @property
    def mean_loss(self) -> float:
        """In expected points of final margin; 0 if there is no play yet."""
        return fmean(grade.loss for _, grade in self.plays) if self.plays else 0.0


def review(plays: Iterable[Decision], advisor: Advisor) -> Review:
    """`plays` come from `game.coach.decisions.plays_to_grade`."""
    return Review(
        tuple((play, advisor.grade(play.view, play.move, play.grading_seed)) for play in plays)
    )
