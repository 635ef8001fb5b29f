"""Games played to the end in many worlds, with every point booked to its play and its source.

The columns are numpy arrays of whole numbers. A card or a tile is its `index`, and `NONE` is none.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from game.rules import Card, Character, Move, Part
from game.rules.pieces import CARDS, CHARACTERS

NONE = -1
PIECES: tuple[Card | Character, ...] = (*CARDS, *CHARACTERS)
"""What a number in a `card` column stands for."""


class Deed(IntEnum):
    """What a seat does in a step. The first three are the values of `Action`."""

    EXPLOIT = 0
    URBANIZE = 1
    FLOOR = 2
    NEW_HAND = 3
    RETURN = 4
    START = 5
    """It takes its characters' starting items, after the draft."""


class Source(IntEnum):
    """Where points come from."""

    YIELD = 0
    BONUS = 1
    """Of a card or a character."""
    FEE = 2
    """For a lower number."""
    BUILT_OVER = 3
    RETURN = 4
    START = 5
    END_CARD = 6
    """A change in what an end-game card is worth."""
    NEW_HAND = 7
    DISTRICT = 8
    """A change in what a district awards."""

    @property
    def part(self) -> Part:
        return _PARTS.get(self, Part.POINTS)


_PARTS = {
    Source.END_CARD: Part.CARDS,
    Source.NEW_HAND: Part.NEW_HANDS,
    Source.DISTRICT: Part.DISTRICTS,
}


@dataclass(frozen=True)
class Steps:
    """All that the seats did, world by world, in the order that it resolved."""

    world: Any
    ahead: Any
    """Rounds after that of the decision."""
    seat: Any
    deed: Any
    card: Any
    tile: Any
    x: Any
    y: Any
    """Of the card's building or token."""
    stock: Any
    tiles: Any
    """These two are what the seat holds afterwards."""


@dataclass(frozen=True)
class Bookings:
    """Each change in a seat's score, as if the game ended then."""

    step: Any
    """Its row in `Steps`."""
    seat: Any
    """Whose score it is, whoever took the step."""
    source: Any
    card: Any
    """That pays: a bonus card, a character or an end-game card."""
    colour: Any
    x: Any
    y: Any
    """These three name a district by one of its buildings. That is the oldest building of the
    largest group of that colour, at the decision, that the district takes in; or else its own."""
    points: Any


@dataclass(frozen=True)
class Books:
    """Of one move. In each world, the opening and a seat's bookings add up to its total."""

    move: Move
    opening: Any
    """By seat, then by `Part`: the scores at the decision. A floor that the returns have
    interrupted has won its card already."""
    totals: Any
    """By world, then by seat: the final scores."""
    chances: Any
    """By world, then by seat: its share of the win."""
    worth: Any
    """By world, as `Futures.worth`."""
    hands: Any
    """By world, then by seat: its four cards when plays are next chosen."""
    steps: Steps
    bookings: Bookings

    @property
    def seat(self) -> int:
        return self.move.seat
