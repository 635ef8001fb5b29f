"""Positions to solve: those that ship, the lessons' ones, and a person's own mistakes."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.coach.analysis import tidy
from game.coach.decisions import Decision
from game.coach.grades import Verdict
from game.coach.themes import Theme
from game.play.plain import from_plain
from game.rules import Entry, Move, Record, View
from game.rules.dealer import derive_seed
from game.rules.record import SeatInfo

PUZZLES = Path(__file__).with_name("puzzles.jsonl")
LESSONS = Path(__file__).with_name("lessons.jsonl")
EXAMPLES = Path(__file__).with_name("examples.jsonl")
"""The worked one of each lesson, under its id."""
STARTER, GENTLE, TRICKY, TOUGH = DIFFICULTIES = (1, 2, 3, 4)
_THEMES_LESSONS = {
    Theme.BONUS: "bonuses",
    Theme.DISTRICT: "leading",
    Theme.SUPPLY: "supplies",
    Theme.PASSED: "passing",
    Theme.CARDS: "end_cards",
    Theme.DRAFT: "draft",
}


@dataclass(frozen=True)
class Departure:
    """Where a puzzle is the exception to a lesson."""

    lesson: str
    move: Move
    """The best of those that follow the lesson."""


@dataclass(frozen=True)
class Puzzle:
    id: str
    theme: Theme
    seat: int
    seats: tuple[SeatInfo, ...]
    log: tuple[Entry, ...]
    seed: int | None = None
    draft: bool = True
    answers: tuple[Move, ...] = ()
    """All the right moves, best first. With none, any move that is no error is right."""
    difficulty: int = 0
    played: Move | None = None
    """The person's mistake."""
    lesson: str = ""
    """The one that it is practice for."""
    departures: tuple[Departure, ...] = ()

    @property
    def record(self) -> Record:
        return Record(self.seats, self.log, self.seed, self.draft)

    @property
    def lesson_named(self) -> str:
        """That whose idea the solver is told of, if any."""
        if self.difficulty == STARTER:
            return _THEMES_LESSONS[self.theme]
        return self.id if any(each.id == self.id for each in shipped(LESSONS)) else self.lesson

    @property
    def lesson_behind(self) -> str:
        """That whose idea solves it, told of or not, if any."""
        return self.lesson_named or _THEMES_LESSONS.get(self.theme, "")

    @property
    def is_for_beginners(self) -> bool:
        return bool(self.lesson_named) or self.difficulty == GENTLE

    def view(self) -> View:
        return self.record.replay().view(self.seat)

    def is_solved_by(self, verdict: Verdict) -> bool:
        if self.answers:
            return tidy(verdict.played.move) in self.answers
        return not verdict.grade.is_error


def puzzle_from(record: Record, decision: Decision, verdict: Verdict) -> Puzzle:
    log, seat = record.log[: decision.entry], decision.view.seat
    id = f"{derive_seed(seat, *map(str, log)):x}"
    deal = record.seats, log, record.seed, record.draft
    return Puzzle(id, verdict.idea.theme, seat, *deal, played=decision.move)


@cache
def shipped(file: Path = PUZZLES) -> tuple[Puzzle, ...]:
    """One on each line."""
    lines = file.read_text("utf-8").splitlines()
    return tuple(from_plain(json.loads(line), Puzzle) for line in lines)


def example_for(lesson: str) -> Puzzle:
    return next(each for each in shipped(EXAMPLES) if each.id == lesson)
