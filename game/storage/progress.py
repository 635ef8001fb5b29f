"""Puzzles solved and missed, the person's own mistakes, and how each review went."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game.coach.progress import Progress, Reviewed
from game.coach.puzzles import Puzzle
from game.play.plain import from_plain
from game.rules import Game, IllegalMove
from game.rules.pieces import SEAT_COUNTS
from game.rules.refusals import N_
from game.storage.database import Database, Row, Table
from game.storage.disk import Unreadable

MISTAKE_LOST = N_(
    "A mistake that you had kept to practise was damaged, and is set aside as {file}."
)
ACCURACY_LOST = N_(
    "A game's accuracy was damaged, and is set aside as {file}. Review that game to get it back."
)


@dataclass(frozen=True)
class _Version1:
    solved: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    mistakes: tuple[dict[str, Any], ...] = ()
    """Each is checked when it is set as a puzzle: replaying thousands would take a minute."""
    reviewed: dict[str, Reviewed] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for each in self.mistakes:
            from_plain(each.get("id"), str)


class StoredProgress:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._solved = Table(database, "solved", bool)
        self._missed = Table(database, "missed", bool)
        self._mistakes = Table(database, "mistakes", Puzzle, _check_mistake, MISTAKE_LOST)
        self._reviewed = Table(database, "reviewed", Reviewed, lost=ACCURACY_LOST)
        database.migrate("progress", _Version1, self._rows_of)

    def read(self) -> Progress:
        """What is solved stays solved, whatever rows another copy or a recovery has added."""
        solved = self._solved.keys()
        done = set(solved)
        missed, mistakes = (
            [id for id in ids if id not in done]
            for ids in (self._missed.keys(), self._mistakes.keys())
        )
        return Progress(solved, missed, mistakes)

    def mistakes(self, ids: Iterable[str]) -> list[Puzzle]:
        return [puzzle for id in ids if (puzzle := self._mistakes.get(id))]

    def reviewed(self) -> dict[str, Reviewed]:
        """By the finished game's id."""
        return self._reviewed.all()

    def note_try(self, id: str, right: bool) -> None:
        """The first try since the puzzle was set. What is missed comes back."""
        if right:
            gone = self._missed.row(id, None), self._mistakes.row(id, None)
            self._database.change([self._solved.row(id, True), *gone])
        else:
            self._missed.put(id, True)

    def note_review(self, game_id: str, reviewed: Reviewed, mistakes: Iterable[Puzzle]) -> None:
        """A game's first review stands, even if a later release works it out again."""
        # A review is noted whenever it is opened, so this one can wait for the next time.
        with suppress(Unreadable):
            if self._reviewed.get(game_id):
                return
            rows = [self._reviewed.row(game_id, reviewed)]
            for each in mistakes:
                if not (self._solved.get(each.id) or self._mistakes.get(each.id)):
                    rows.append(self._mistakes.row(each.id, each))
            self._database.change(rows)

    def _rows_of(self, old: _Version1) -> list[Row]:
        return [
            *(self._solved.row(id, True) for id in old.solved),
            *(self._missed.row(id, True) for id in old.missed),
            *(self._mistakes.row(each["id"], each) for each in old.mistakes),
            *(self._reviewed.row(id, each) for id, each in old.reviewed.items()),
        ]


def _check_mistake(puzzle: Puzzle) -> None:
    played = puzzle.played
    if len(puzzle.seats) not in SEAT_COUNTS or not played:
        raise ValueError("not a mistake")
    try:
        Game(len(puzzle.seats), puzzle.log).check(played)
    except IllegalMove as error:
        raise ValueError("not a game") from error
    if played.seat != puzzle.seat or puzzle.answers:
        raise ValueError("not a mistake")
