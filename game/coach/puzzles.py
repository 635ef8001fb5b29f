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
GENTLE, TRICKY, TOUGH = DIFFICULTIES = (1, 2, 3)
_SMALL_CITY = 15


def may_be_gentle(view: View) -> bool:
    return len(view.seats) == 2 and len(view.city.buildings) <= _SMALL_CITY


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

    def view(self) -> View:
        return self.record.replay().view(self.seat)

    def is_solved_by(self, verdict: Verdict) -> bool:
        if self.answers:
            return tidy(verdict.played.move) in self.answers
        return not verdict.grade.is_error


def puzzle_from(record: Record, decision: Decision, verdict: Verdict) -> Puzzle:
    log, seat = record.log[: decision.entry], decision.view.seat
    id = f"{derive_seed(seat, *map(str, log)):x}"
    return Puzzle(
        id,
        verdict.idea.theme,
        seat,
        record.seats,
        log,
        record.seed,
        record.draft,
        played=decision.move,
    )


@cache
def shipped(file: Path = PUZZLES) -> tuple[Puzzle, ...]:
    """One on each line."""
    return tuple(
        from_plain(json.loads(line), Puzzle) for line in file.read_text("utf-8").splitlines()
    )
