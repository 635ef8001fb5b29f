"""How bad a move is, by the measure that the search uses: a mix of winning chance and margin."""

from dataclasses import dataclass
from enum import Enum

from game.coach.account.figures import Account
from game.coach.themes import Idea
from game.rules import Move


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
    """The worth given up, or 0 if that is within the noise, or the account does not agree."""
    account: Account | None = None
    idea: Idea = Idea.LOOK_AHEAD

    @property
    def move(self) -> Move:
        return self.played.move

    @property
    def is_explained(self) -> bool:
        """Whether the move is worse, and there is an account to say why."""
        return bool(self.account and self.cost)

    @property
    def counted_cost(self) -> float:
        """As the account has it, or 0 if either that or the search finds the moves about equal."""
        cost = self.account.cost if self.account and self.cost else 0.0
        return cost if cost >= ABOUT_EQUAL else 0.0

    @property
    def loss(self) -> float:
        """In expected points of final lead."""
        return max(0.0, self.account.gap if self.account else self.best.margin - self.played.margin)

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
    def settled(self) -> bool:
        """Whether the game is all but lost, or won, with either move."""
        return self.best.chance < SETTLED or self.played.chance > 1 - SETTLED
