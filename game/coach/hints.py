"""The hints for the decision in hand, found in the background."""

from game.coach.analysis import Analysis
from game.coach.grades import Verdict
from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor
from game.rules import View


class Hints:
    def __init__(self, advisor: Advisor, view: View) -> None:
        self.view = view
        self.job: BackgroundJob[tuple[Verdict, ...]] = BackgroundJob(
            lambda stop: Analysis(advisor, view, stop).hints()
        )
        self.ready = False

    @property
    def found(self) -> tuple[Verdict, ...]:
        return (self.job.result or ()) if self.ready else ()

    @property
    def runner_up(self) -> Verdict | None:
        """The hint beside which the first is praised: the best one that is surely worse."""
        return next((each for each in self.found if each.is_explained), None)

    def update(self) -> bool:
        """Returns whether they have just arrived."""
        arrived = not self.ready and self.job.done
        self.ready |= arrived
        return arrived
