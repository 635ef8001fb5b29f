"""What a person has learned: puzzles solved, mistakes still to mend, and how reviews went."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.coach.grades import Grade
from game.coach.puzzles import Puzzle, puzzle_from
from game.coach.review import Review
from game.coach.themes import Theme
from game.rules import Record

_PILED_A_GAME = 4
_MISTAKE_EVERY = 3
_MISTAKES_AT_A_TIME = 30


@dataclass(frozen=True)
class Reviewed:
    accuracy: float
    errors: tuple[Theme, ...] = ()

    def __post_init__(self) -> None:
        if not 0 <= self.accuracy <= 1:
            raise ValueError("no accuracy")

    @classmethod
    def of(cls, review: Review) -> "Reviewed":
        return cls(review.accuracy, tuple(review.verdicts[at].idea.theme for at in review.errors))


def mistakes_in(record: Record, review: Review) -> list[Puzzle]:
    """The gravest errors, to be set as puzzles."""
    verdicts = review.verdicts
    grave = [at for at in review.errors if verdicts[at].grade is not Grade.INACCURACY]
    worst = sorted(grave, key=lambda at: -verdicts[at].cost)[:_PILED_A_GAME]
    return [puzzle_from(record, review.decisions[at], verdicts[at]) for at in worst]


@dataclass(frozen=True)
class Progress:
    """All by id."""

    solved: Sequence[str] = ()
    """Puzzles and lessons that were solved at a first try."""
    missed: Sequence[str] = ()
    """The longest ago first."""
    mistakes: Sequence[str] = ()

    def open_ones(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        by_id = {each.id: each for each in puzzles}
        return [by_id[id] for id in self._in_turn(by_id)]

    @property
    def next_mistakes(self) -> list[str]:
        return self._in_turn(self.mistakes)[:_MISTAKES_AT_A_TIME]

    def _in_turn(self, ids: Iterable[str]) -> list[str]:
        """New ones first, and then those that were missed."""
        solved, missed = set(self.solved), {id: at for at, id in enumerate(self.missed)}
        return sorted((id for id in ids if id not in solved), key=lambda id: missed.get(id, -1))


def pile(puzzles: Sequence[Puzzle], mistakes: Sequence[Puzzle]) -> list[Puzzle]:
    """The puzzles, with the person's own mistakes in between."""
    mixed = list(puzzles)
    for at, mistake in enumerate(mistakes, 1):
        mixed.insert(at * _MISTAKE_EVERY - 1, mistake)
    return mixed
