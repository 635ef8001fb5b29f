"""Grades a seat's plays in the background, and finds those most worth a look."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from threading import Event

from game.coach.decisions import Decision
from game.coach.grades import WORTH_A_LOOK
from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor, Grade

COSTLIEST = 3
_FAR_FALL = 0.2


class Grading:
    def __init__(self, advisor: Advisor, plays: Sequence[Decision], won: float | None) -> None:
        """`won` is the seat's share of the win, if the game is over."""
        self.plays, self._won = plays, won
        self.grades: list[Grade] = []
        """As far as the window has taken them over from the search."""
        self._arrived: list[Grade] = []
        self.job: BackgroundJob[None] = BackgroundJob(partial(self._grade_all, advisor))

    def _grade_all(self, advisor: Advisor, stop: Event) -> None:
        for play in self.plays:
            self._arrived.append(advisor.grade(play.view, play.move, play.grading_seed, stop))

    def update(self) -> bool:
        """Returns whether there are new grades."""
        count = len(self.grades)
        self.grades = self._arrived[:]
        return len(self.grades) > count

    @property
    def complete(self) -> bool:
        return len(self.grades) == len(self.plays)

    @property
    def costliest(self) -> list[int]:
        costly = [at for at, grade in enumerate(self.grades) if grade.loss >= WORTH_A_LOOK]
        return sorted(costly, key=lambda at: -self.grades[at].loss)[:COSTLIEST]

    @property
    def chances(self) -> list[float]:
        """Of winning after each play, and then as it turned out."""
        result = [self._won] if self.complete and self._won is not None else []
        return [grade.played.chance for grade in self.grades] + result

    @property
    def points_to_plot(self) -> int:
        return len(self.plays) + (self._won is not None)

    @property
    def turning_point(self) -> int | None:
        """The play after which the chances fell furthest, if they ever fell far."""
        falls = [before - after for before, after in pairwise(self.chances)]
        return falls.index(max(falls)) if max(falls, default=0) >= _FAR_FALL else None
