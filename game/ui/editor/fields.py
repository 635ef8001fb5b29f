"""The things that can be entered: how each is read and written, and the order to ask in."""

from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple

from game.rules import Card, Character, Letter, Space
from game.rules.pieces import LETTERS, NEW_HAND_TOKENS, STARTING_SPACES
from game.rules.position import Position
from game.rules.position_reader import LAST_ROUND, MOST_ITEMS, MOST_POINTS
from game.ui.editor import edits

Piece = Card | Character


class Field(Enum):
    """Where a position or a seat has such a key, that is the value."""

    PLOT = "plot"
    CITY = "city"
    """The buildings that are still to be added."""
    TOKEN = "token"
    NAME = "name"
    CHARACTERS = "characters"
    CARDS = "cards"
    POINTS = "points"
    STOCK = "stock"
    NEW_HANDS = "new_hands"
    TILE_COUNT = "tile_count"
    HAND = "hand"
    TILES = "tiles"
    FIRST = "first"
    SUPPLY = "supply_ran_out"
    ROUND = "round"
    DISCARD = "discard"
    PASSED = "passed"
    DONE = "done"


class Cursor(NamedTuple):
    field: Field
    at: Space | Letter | int | None = None
    """The plot, the token or the seat."""

    @property
    def space(self) -> Space:
        assert isinstance(self.at, Space)
        return self.at

    @property
    def letter(self) -> Letter:
        assert isinstance(self.at, Letter)
        return self.at

    @property
    def seat(self) -> int:
        assert isinstance(self.at, int)
        return self.at

    def __str__(self) -> str:
        return self.field.value + ("" if self.at is None else f" {self.at}")


START, DONE = Cursor(Field.PLOT, STARTING_SPACES[0]), Cursor(Field.DONE)
NUMBERS = {
    Field.POINTS: range(MOST_POINTS + 1),
    Field.STOCK: range(MOST_ITEMS + 1),
    Field.NEW_HANDS: range(NEW_HAND_TOKENS + 1),
    Field.TILE_COUNT: range(MOST_ITEMS + 1),
    Field.ROUND: range(1, LAST_ROUND + 1),
}
LISTS = (Field.CHARACTERS, Field.CARDS, Field.HAND, Field.TILES, Field.DISCARD, Field.PASSED)
IN_THE_CITY = (Field.PLOT, Field.CITY, Field.TOKEN)
WITH_LETTERS = (Field.HAND, Field.DISCARD, Field.PASSED)
_OF_EACH_SEAT = (Field.CHARACTERS, Field.CARDS, Field.POINTS, Field.STOCK, Field.NEW_HANDS)
_OF_A_SEAT = (*_OF_EACH_SEAT, Field.NAME, Field.TILE_COUNT, Field.HAND, Field.TILES)
_OPTIONAL = (Field.ROUND, Field.DISCARD, Field.PASSED)


def value(position: Position, cursor: Cursor) -> Any:
    """Of any field outside the city."""
    holder = position.seats[cursor.at] if isinstance(cursor.at, int) else position
    return getattr(holder, "known_tiles" if cursor.field is Field.TILES else cursor.field.value)


def pieces(position: Position, cursor: Cursor) -> tuple[Piece, ...]:
    return value(position, cursor) or ()


def with_value(position: Position, cursor: Cursor, new: Any) -> Position:
    if new == value(position, cursor):
        return position  # the same number of tiles keeps their list
    match cursor.field:
        case Field.CARDS:
            return edits.with_cards(position, cursor.seat, new)
        case Field.TILE_COUNT:
            return edits.with_seat(position, cursor.seat, tiles=new)
        case field if field in _OF_A_SEAT:
            return edits.with_seat(position, cursor.seat, **{field.value: new})
    return replace(position, **{cursor.field.value: new})


def order(position: Position) -> list[Cursor]:
    """What is asked for after the plots, if nothing else is clicked."""
    cursors = [Cursor(Field.CITY), Cursor(Field.TOKEN, LETTERS[0])]
    for number, seat in enumerate(position.seats):
        secrets = (Field.HAND, Field.TILES) if edits.is_open(seat) else (Field.TILE_COUNT,)
        cursors += [Cursor(field, number) for field in (*_OF_EACH_SEAT, *secrets)]
    return [*cursors, Cursor(Field.FIRST), Cursor(Field.SUPPLY), DONE]


def beside(position: Position, cursor: Cursor, by: int) -> Cursor:
    """The field after it, or with -1 the one before. The optional ones come last."""
    cursors = [START, *order(position), *map(Cursor, _OPTIONAL), DONE]
    stand_ins = {
        Field.PLOT: cursors[1],
        Field.TOKEN: cursors[2],
        Field.TILE_COUNT: cursor._replace(field=Field.TILES),
        Field.HAND: cursor._replace(field=Field.TILE_COUNT),
        Field.TILES: cursor._replace(field=Field.TILE_COUNT),
    }
    if cursor.field is Field.NAME:
        return cursors[cursors.index(cursor._replace(field=Field.CHARACTERS)) + min(by, 0)]
    return cursors[cursors.index(cursor if cursor in cursors else stand_ins[cursor.field]) + by]


def all_cursors(position: Position) -> list[Cursor]:
    return [
        *(Cursor(Field.PLOT, space) for space in (*position.plots, *edits.edge(position))),
        *(Cursor(Field.TOKEN, letter) for letter in LETTERS),
        *(Cursor(field, at) for at in range(len(position.seats)) for field in _OF_A_SEAT),
        *map(Cursor, (Field.CITY, Field.FIRST, Field.SUPPLY, *_OPTIONAL, Field.DONE)),
    ]
