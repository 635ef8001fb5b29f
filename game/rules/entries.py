"""What a game's log holds: the seats' moves and the outcomes of shuffles.

`str(entry)` is its notation in a record.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.rules.pieces import Action, Card, Character, Item, Letter, Space, Tile


def _words(*parts: object) -> str:
    return " ".join(map(str, parts))


@dataclass(frozen=True, slots=True)
class Keep:
    seat: int
    character: Character

    def __str__(self) -> str:
        return _words(self.seat, "keep", self.character)


@dataclass(frozen=True, slots=True)
class Redraw:
    """Spend a New Hand token."""

    seat: int

    def __str__(self) -> str:
        return _words(self.seat, "redraw")


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card
    tile: Tile | None = None

    @property
    def action(self) -> Action:
        if self.tile is None:
            return Action.EXPLOIT
        return Action.URBANIZE if isinstance(self.card, Letter) else Action.FLOOR

    def __str__(self) -> str:
        return _words(self.seat, "play", self.card, *([self.tile] if self.tile else []))


@dataclass(frozen=True, slots=True)
class Take:
    """The gain from a letter card alone."""

    seat: int
    item: Item

    def __str__(self) -> str:
        return _words(self.seat, "take", self.item.name.lower())


@dataclass(frozen=True, slots=True)
class MoveToken:
    seat: int
    space: Space

    def __str__(self) -> str:
        return _words(self.seat, "token", self.space)


@dataclass(frozen=True, slots=True)
class Return:
    seat: int
    tiles: tuple[Tile, ...] = ()

    def __str__(self) -> str:
        return _words(self.seat, "return", *self.tiles)


@dataclass(frozen=True, slots=True)
class FirstSeat:
    seat: int

    def __str__(self) -> str:
        return _words("first", self.seat)


@dataclass(frozen=True, slots=True)
class StartingCity:
    tiles: tuple[Tile, ...]
    """Row by row from the top left."""

    def __str__(self) -> str:
        return _words("city", *self.tiles)


@dataclass(frozen=True, slots=True)
class Supply:
    tiles: tuple[Tile, ...]
    """Top first."""

    def __str__(self) -> str:
        return _words("supply", *self.tiles)


@dataclass(frozen=True, slots=True)
class ShortSupply(Supply):
    """The first supply of a short game. All other tiles stay in the box, unseen."""

    def __str__(self) -> str:
        return _words("short", *self.tiles)


@dataclass(frozen=True, slots=True)
class Presets:
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        return _words("presets", *self.numbers)


@dataclass(frozen=True, slots=True)
class Offers:
    characters: tuple[Character, ...]
    """Four for seat 0, then four for seat 1, and so on."""

    def __str__(self) -> str:
        return _words("offers", *self.characters)


@dataclass(frozen=True, slots=True)
class Deck:
    cards: tuple[Card, ...]
    """Top first, before any are turned over."""

    def __str__(self) -> str:
        return _words("deck", *self.cards)


@dataclass(frozen=True, eq=False)
class Given:
    """A made-up state, in place of the whole set-up. No file holds one."""

    state: Callable[[], Any]
    """Makes a new `State` at each call."""

    def __str__(self) -> str:
        return "given"


Move = Keep | Redraw | Play | Take | MoveToken | Return
Shuffle = FirstSeat | StartingCity | Supply | ShortSupply | Presets | Offers | Deck
Entry = Move | Shuffle | Given
