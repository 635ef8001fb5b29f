"""The hints for the decision in hand, found in the background."""

from collections.abc import Sequence
from threading import Event

from game.coach.analysis import Analysis
from game.coach.grades import Verdict
from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor
from game.rules import Move, Phase, Play, View
from game.rules.preview import preview


def lure_beside(moves: Sequence[Move], view: View, totals_known: bool = True) -> Play | None:
    """The play whose preview adds most to the lead, if that is more than any of those moves'."""
    plays = view.legal_plays() if view.phase is Phase.CHOOSE else []
    gains = {play: preview(view, play).lead_change(totals_known) for play in plays}
    most = max(gains, key=lambda play: (gains[play], play in moves), default=None)
    return None if most in moves else most


class Hints:
    def __init__(self, advisor: Advisor, view: View, totals_known: bool = True) -> None:
        self.view = view
        self.found: tuple[Verdict, ...] = ()
        self.lure: Play | None = None
        self.why_not: Verdict | None = None
        """Of the lure. It comes after the hints, which do not wait for it."""
        self.working = True
        self._arrived: tuple[tuple[Verdict, ...], Play | None] = (), None
        self.job = BackgroundJob(lambda stop: self._find(advisor, totals_known, stop))

    def _find(self, advisor: Advisor, totals_known: bool, stop: Event) -> Verdict | None:
        analysis = Analysis(advisor, self.view, stop)
        lure = lure_beside(analysis.ranked, self.view, totals_known)
        self._arrived = analysis.hints(), lure
        return analysis.judge(lure) if lure else None

    @property
    def ready(self) -> bool:
        return bool(self.found)

    @property
    def runner_up(self) -> Verdict | None:
        """The hint beside which the first is praised: the best one that is surely worse."""
        return next((each for each in self.found if each.counted_cost), None)

    def update(self) -> bool:
        """Returns whether there is news."""
        before, self.working = (self.ready, self.working), not self.job.done
        (self.found, self.lure), self.why_not = self._arrived, self.job.result
        return before != (self.ready, self.working)
