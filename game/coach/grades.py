"""How bad a move is, by the measure that the search uses: a mix of winning chance and margin."""

from dataclasses import dataclass
from enum import Enum

from game.coach.reasons import Reason, Reply
from game.coach.sayings import Kind, Step
from game.rules import Keep, Move, Return


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)


ABOUT_EQUAL = 0.6
SMALLEST_ERROR = 1.8
"""In an even game, a cost of 1 is about a point of margin."""
_BANDS = ((SMALLEST_ERROR, Grade.GOOD), (3.2, Grade.INACCURACY), (5.5, Grade.MISTAKE))
SETTLED = 0.05
"""So small a chance is no hope, and no danger."""
_GAME_THROWN = 0.25
"""So much chance given up is a blunder, whatever points come with it."""


@dataclass(frozen=True)
class Prospect:
    move: Move
    margin: float
    """The expected final score, less the best rival's."""
    chance: float


@dataclass(frozen=True)
class Verdict:
    played: Prospect
    best: Prospect
    cost: float
    """The worth given up, or 0 if that is within the noise."""
    reasons: tuple[Reason, ...] = ()
    """What the two moves do, and what follows. Their points add up to the loss."""

    @property
    def loss(self) -> float:
        """In expected points of final margin."""
        return max(0.0, self.best.margin - self.played.margin)

    @property
    def chance_loss(self) -> float:
        return max(0.0, self.best.chance - self.played.chance)

    @property
    def grade(self) -> Grade:
        if self.played.move == self.best.move:
            return Grade.BEST
        if self.cost and self.chance_loss >= _GAME_THROWN:
            return Grade.BLUNDER
        return next((grade for under, grade in _BANDS if self.cost < under), Grade.BLUNDER)

    @property
    def theme(self) -> Kind:
        """What the decision was about."""
        if isinstance(self.played.move, Keep | Return):
            return Kind.DRAFT if isinstance(self.played.move, Keep) else Kind.TIMING
        causes = [each for each in self.reasons if each.step is not Step.SUM and each.points > 0]
        causes = [each for each in causes if not each.tempts]
        return max(causes, key=lambda each: each.points).kind if causes else Kind.CHANCE

    def weightiest(self, of_best: bool) -> Reason | None:
        """What is said of one of the two moves, if only one thing is."""
        said = [it for it in self.reasons if it.of_best is of_best and it.step is not Step.SUM]
        return max(
            said, key=lambda it: (not it.tempts, it.step is not Step.LATER, it.points), default=None
        )

    @property
    def reply(self) -> Reply | None:
        return next((each.reply for each in self.reasons if each.reply), None)

    @property
    def settled(self) -> bool:
        """Whether the game is all but lost, or won, with either move."""
        return self.best.chance < SETTLED or self.played.chance > 1 - SETTLED
