"""A person at a puzzle: moves are judged in the background, one after another."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from typing import NamedTuple

from game.coach.account.figures import Account
from game.coach.analysis import Analysis, idea_of
from game.coach.grades import Verdict
from game.coach.maxims import Maxims
from game.coach.puzzles import STARTER, Puzzle
from game.coach.reasons import reasons_for
from game.coach.themes import Idea
from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor
from game.rules import Move, Play, Redraw
from game.rules.preview import preview


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    right: bool
    given: bool
    """The answer was shown, not found."""
    accounts: tuple[Account, ...]
    """Of a wrong try beside the answer. For a right one: of each move that a lesson suggests
    instead, or else of one worse move, beside it."""
    on_idea: bool
    """The move, right or not, does what the puzzle's lesson advises."""


class Foil(NamedTuple):
    """A worse move beside which an answer is praised, and the idea that this shows."""

    account: Account
    idea: Idea


def foil_for(analysis: Analysis, puzzle: Puzzle, move: Move) -> Foil | None:
    """The first whose reasons show what the puzzle is about, or else the first with any."""
    fallback = None
    for other in [puzzle.played] if puzzle.played else _tempting(analysis, move):
        verdict = analysis.judge(other, move)
        if verdict.account and verdict.is_explained:
            ideas = verdict.idea, *(it.idea for it in reasons_for(verdict.account, analysis.view))
            if idea := next((each for each in ideas if each.theme is puzzle.theme), None):
                return Foil(verdict.account, idea)
            fallback = fallback or Foil(verdict.account, verdict.idea)
    return fallback


def _tempting(analysis: Analysis, answer: Move) -> list[Move]:
    """The other hints, and the move that scores most at once or returns least."""
    view, moves = analysis.view, analysis.view.legal_moves()
    if isinstance(answer, Play):
        plays = (each for each in view.legal_plays() if each.card != answer.card)
        moves = [*sorted(plays, key=lambda play: -preview(view, play).total_change(view.seat))]
    others = (it for it in (*analysis.ranked, moves[0]) if idea_of(it) != idea_of(answer))
    return sorted(dict.fromkeys(others), key=lambda move: isinstance(move, Redraw))


class Attempt:
    def __init__(self, advisor: Advisor, puzzle: Puzzle) -> None:
        self.puzzle, self.view = puzzle, puzzle.view()
        self.outcome: Outcome | None = None
        self.tried: Move | None = None
        self.judging = False
        self.nudges = 0
        """The first gives the idea, and the second the card."""
        self.clue: tuple[Idea, Move] | None = None
        """The idea and the answer, once they are worked out."""
        self._stop = Event()
        self._analysis = Analysis(advisor, self.view, self._stop)
        # The search starts while the person thinks, so that the verdict comes at once.
        self._job: BackgroundJob[Outcome | None] = BackgroundJob(lambda _stop: self._prepare())

    @property
    def error(self) -> Exception | None:
        return self._job.error

    @property
    def can_nudge(self) -> bool:
        return self.nudges < (2 if self.clue and isinstance(self.clue[1], Play) else 1)

    def nudge(self) -> None:
        self.nudges += 1
        self.again()
        if not self.clue:
            self._then(self._prepare)

    def try_move(self, move: Move) -> None:
        self.tried = move
        self._then(lambda: self._judge(move, given=False))

    def show_answer(self) -> None:
        self._then(lambda: self._judge(self._answer(), given=True))

    def again(self) -> None:
        self.outcome = self.tried = None

    def update(self) -> bool:
        """Returns whether the outcome or the clue has just arrived, or failed to."""
        if arrived := self.judging and self._job.done:
            self.outcome, self.judging = self._job.result, False
        return arrived

    def close(self) -> None:
        self._stop.set()

    def _then(self, work: Callable[[], Outcome | None]) -> None:
        earlier, self.outcome, self.judging = self._job, None, True

        def after_the_earlier(_stop: Event) -> Outcome | None:
            earlier.wait()
            return work()

        self._job = BackgroundJob(after_the_earlier)

    def _answer(self) -> Move:
        return (self.puzzle.answers or self._analysis.ranked)[0]

    def _prepare(self) -> None:
        foil = foil_for(self._analysis, self.puzzle, self._answer())
        self.clue = foil.idea if foil else Idea.LOOK_AHEAD, self._answer()

    def _judge(self, move: Move, given: bool) -> Outcome:
        analysis, puzzle = self._analysis, self.puzzle
        verdict = analysis.judge(move, self._answer())
        if not puzzle.is_solved_by(verdict):
            told = verdict.account if verdict.is_explained else None
            return Outcome(verdict, False, given, (told,) if told else (), self._is_on_idea(move))
        suggested = dict.fromkeys(each.move for each in puzzle.departures)
        accounts = tuple(analysis.accountant.account(each, move) for each in suggested)
        foil = None if accounts else foil_for(analysis, puzzle, move)
        told_of = (foil.account,) if foil else accounts
        return Outcome(verdict, True, given, told_of, self._is_on_idea(move))

    def _is_on_idea(self, move: Move) -> bool:
        maxims, puzzle = Maxims(self.view), self.puzzle
        if puzzle.difficulty == STARTER or not puzzle.lesson_named:
            return maxims.shows_plainly(puzzle.theme, move)
        return maxims.follows(puzzle.lesson_named, move)
