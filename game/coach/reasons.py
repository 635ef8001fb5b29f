"""Why one move is better than another, as data."""

from dataclasses import dataclass, replace

from game.coach.sayings import ANSWER_A_LURE, Kind, Step, Why
from game.rules import Card, Character, Move, Space
from game.rules.cards import Items


@dataclass(frozen=True)
class Reply:
    move: Move
    """The rival's commonest play of the card, in the way that the reason speaks of."""
    share: float
    """Of the worlds in which that rival plays that card."""


@dataclass(frozen=True)
class Reason:
    why: Why
    points: float = 0.0
    """Its part of the gap: below 0 if it speaks for the worse move.

    Before two moves are compared, it is what this is worth to the seat.
    """
    amount: int = 0
    other: int = 0
    items: Items = (0, 0, 0)
    card: Card | Character | None = None
    tile: Card | Character | None = None
    rival: int | None = None
    share: float = 0.0
    spaces: tuple[Space, ...] = ()
    """Where to point in the city."""
    reply: Reply | None = None
    of_best: bool = False
    """Whether it is said of the better move, and not of the one that was played."""
    pieces: tuple[Card, ...] = ()
    """Cards or tiles to list."""

    @property
    def kind(self) -> Kind:
        return self.why.value.kind

    @property
    def step(self) -> Step:
        return self.why.value.step

    @property
    def tempts(self) -> bool:
        """Whether it is what speaks for the worse move, or what becomes of that."""
        return self.why in ANSWER_A_LURE or (
            self.points < 0 and self.step is Step.NOW and not self.of_best
        )

    @property
    def sentence(self) -> str:
        saying = self.why.value
        return (self.of_best and saying.prevented) or saying.sentence

    @property
    def rough_share(self) -> float:
        """It is good to about a tenth, and no rival's move is certain."""
        return min(0.9, round(self.share, 1))

    def said_of_better(self) -> "Reason":
        return replace(self, of_best=True)

    def said_of_worse(self) -> "Reason":
        return replace(self, points=-self.points, of_best=False)

    def worth(self, points: float) -> "Reason":
        return replace(self, points=points)
