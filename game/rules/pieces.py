"""Tiles, cards, characters and spaces, with their notation."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

SEAT_COUNTS = range(2, 6)
HAND_SIZE = 4
NEW_HAND_TOKENS = 2
NEW_HAND_POINTS = 2
POOL = {2: 25, 3: 20, 4: 18, 5: 16}
TILES_REMOVED = {2: 6, 3: 6, 4: 0, 5: 0}
CARDS_TURNED = {2: 7, 3: 7, 4: 0, 5: 0}


class Item(IntEnum):
    RESOURCE = 0
    TILE = 1
    POINT = 2


class Colour(IntEnum):
    RED = 0
    BLUE = 1
    YELLOW = 2

    @property
    def item(self) -> Item:
        """What buildings of this colour yield."""
        return Item(self.value)


class Action(IntEnum):
    EXPLOIT = 0
    URBANIZE = 1
    FLOOR = 2


@dataclass(frozen=True, order=True, slots=True)
class Tile:
    """A tile, and also the building card that stands for it."""

    colour: Colour
    number: int

    @property
    def index(self) -> int:
        """Its place in `TILES` and `CARDS`, 0 to 59."""
        return self.colour * 20 + self.number - 1

    def __str__(self) -> str:
        return f"{'RBY'[self.colour]}{self.number}"

    __repr__ = __str__


@dataclass(frozen=True, order=True, slots=True)
class Letter:
    """A token, and also its letter card."""

    name: str

    @property
    def index(self) -> int:
        """Its place in `CARDS`, 60 to 71."""
        return 60 + ord(self.name) - ord("A")

    def __str__(self) -> str:
        return self.name

    __repr__ = __str__


@dataclass(frozen=True, order=True, slots=True)
class Character:
    colour: Colour
    action: Action

    @property
    def index(self) -> int:
        """Its place in `CHARACTERS`, 0 to 8."""
        return self.colour * 3 + self.action

    def __str__(self) -> str:
        return f"{self.colour.name}-{self.action.name}".lower()

    __repr__ = __str__


class Space(NamedTuple):
    """A square of the grid: x grows to the right, y downward."""

    x: int
    y: int

    def neighbours(self) -> tuple["Space", ...]:
        x, y = self
        return Space(x, y - 1), Space(x + 1, y), Space(x, y + 1), Space(x - 1, y)

    def distance(self, other: "Space") -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)

    def __str__(self) -> str:
        return f"{self.x},{self.y}"


Card = Tile | Letter

TILES = tuple(Tile(colour, number) for colour in Colour for number in range(1, 21))
LETTERS = tuple(Letter(name) for name in "ABCDEFGHIJKL")
CARDS: tuple[Card, ...] = (*TILES, *LETTERS)
CHARACTERS = tuple(Character(colour, action) for colour in Colour for action in Action)

STARTING_TILES = tuple(tile for tile in TILES if tile.number <= 3)
SUPPLY_TILES = tuple(tile for tile in TILES if tile.number > 3)
STARTING_SPACES = tuple(Space(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1))
TOKEN_SPACES = (
    *(Space(x, -2) for x in (-1, 0, 1)),
    *(Space(2, y) for y in (-1, 0, 1)),
    *(Space(x, 2) for x in (1, 0, -1)),
    *(Space(-2, y) for y in (1, 0, -1)),
)


def card_order(card: Card) -> int:
    """Sort key: by colour and number, letters last."""
    return card.index
