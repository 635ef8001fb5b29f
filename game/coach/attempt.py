"""A person at a puzzle: moves are judged in the background, one after another."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event

from game.coach.analysis import Analysis
from game.coach.departures import Excuse, excuses
from game.coach.grades import Verdict
from game.coach.puzzles import Puzzle
from game.coach.reasons import Reason
from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor
from game.rules import Move


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    right: bool
    reasons: tuple[Reason, ...]
    """Why a right move is good, or what is wrong with another."""
    given: bool
    """The answer was shown, not found."""
    excuses: tuple[Excuse, ...] = ()


def praise(analysis: Analysis, puzzle: Puzzle, move: Move) -> tuple[Reason, ...]:
    """What the puzzle is about comes first."""
    merits = analysis.merits(move, puzzle.played)
    return tuple(sorted(merits, key=lambda each: each.kind is not puzzle.theme)[:2])


class Attempt:
    def __init__(self, advisor: Advisor, puzzle: Puzzle) -> None:
        self.puzzle, self.view = puzzle, puzzle.view()
        self.outcome: Outcome | None = None
        self.tried: Move | None = None
        self.judging = False
        self._stop = Event()
        self._analysis = Analysis(advisor, self.view, self._stop)
        # The search starts while the person thinks, so that the verdict comes at once.
        self._job: BackgroundJob[Outcome | None] = BackgroundJob(lambda _stop: self._prepare())

    @property
    def error(self) -> Exception | None:
        return self._job.error

    def try_move(self, move: Move) -> None:
        self.tried = move
        self._then(lambda: self._judge(move, given=False))

    def show_answer(self) -> None:
        self._then(lambda: self._judge(self._answer(), given=True))

    def again(self) -> None:
        self.outcome = self.tried = None

    def update(self) -> bool:
        """Returns whether the outcome has just arrived, or failed to."""
        if arrived := self.judging and self._job.done:
            self.outcome, self.judging = self._job.result, False
        return arrived

    def close(self) -> None:
        self._stop.set()

    def _then(self, work: Callable[[], Outcome]) -> None:
        earlier, self.outcome, self.judging = self._job, None, True

        def after_the_earlier(_stop: Event) -> Outcome:
            earlier.wait()
            return work()

        self._job = BackgroundJob(after_the_earlier)

    def _answer(self) -> Move:
        return (self.puzzle.answers or self._analysis.ranked)[0]

    def _prepare(self) -> None:
        self._analysis.merits(self._answer())

    def _judge(self, move: Move, given: bool) -> Outcome:
        analysis = self._analysis
        verdict = analysis.judge(move, self._answer())
        if not self.puzzle.is_solved_by(verdict):
            return Outcome(verdict, False, analysis.faults(move, self._answer()), given)
        merits = praise(analysis, self.puzzle, move)
        return Outcome(verdict, True, merits, given, excuses(analysis, self.puzzle))
