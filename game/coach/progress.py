"""What a person has learned: puzzles solved, mistakes still to mend, and how reviews went."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.coach.grades import Grade
from game.coach.puzzles import Puzzle, puzzle_from
from game.coach.reasons import Kind
from game.coach.review import Review
from game.rules import Record

_PILED_A_GAME = 4
_MISTAKE_EVERY = 3


@dataclass(frozen=True)
class Reviewed:
    accuracy: float
    errors: tuple[Kind, ...] = ()


@dataclass
class Progress:
    solved: list[str] = field(default_factory=list)
    """Puzzles and lessons that were solved at a first try, by id."""
    missed: list[str] = field(default_factory=list)
    """The longest ago first."""
    mistakes: list[Puzzle] = field(default_factory=list)
    reviewed: dict[str, Reviewed] = field(default_factory=dict)
    """By the finished game's id."""

    def note_try(self, id: str, right: bool) -> None:
        """The first try at one sitting. What is missed comes back."""
        self.missed = [each for each in self.missed if each != id]
        if id in self.solved:
            return
        (self.solved if right else self.missed).append(id)
        self.mistakes = [each for each in self.mistakes if each.id not in self.solved]

    def note_review(self, game_id: str, record: Record, review: Review) -> None:
        verdicts = review.verdicts
        self.reviewed[game_id] = Reviewed(
            review.accuracy, tuple(verdicts[at].theme for at in review.errors)
        )
        grave = [at for at in review.errors if verdicts[at].grade is not Grade.INACCURACY]
        known = {*self.solved, *(each.id for each in self.mistakes)}
        for at in sorted(grave, key=lambda at: -verdicts[at].cost)[:_PILED_A_GAME]:
            if (puzzle := puzzle_from(record, review.decisions[at], verdicts[at])).id not in known:
                self.mistakes.append(puzzle)

    def open_ones(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        """New ones first, and then those that were missed."""
        solved, missed = set(self.solved), {id: at for at, id in enumerate(self.missed)}
        unsolved = (each for each in puzzles if each.id not in solved)
        return sorted(unsolved, key=lambda each: missed.get(each.id, -1))

    def pile(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        """The open ones, with the person's own mistakes in between."""
        pile = self.open_ones(puzzles)
        for at, mistake in enumerate(self.open_ones(self.mistakes), 1):
            pile.insert(at * _MISTAKE_EVERY - 1, mistake)
        return pile

    def error_counts(self) -> Counter[Kind]:
        return Counter(kind for each in self.reviewed.values() for kind in each.errors)
