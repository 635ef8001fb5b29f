"""How bad a move is, by the measure that the search uses: a mix of winning chance and margin."""

from dataclasses import dataclass
from enum import Enum

from game.coach.reasons import Kind, Reason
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
    """Where the best move's future differs from the played one's."""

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
        return self.reasons[0].kind if self.reasons else Kind.POINTS
