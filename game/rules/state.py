"""All there is to know about a game, hidden things included. Players get a `View` instead."""

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from game.rules.cards import EFFECTS, Bonus, Items
from game.rules.city import City
from game.rules.entries import Keep, Play, Return
from game.rules.pieces import (
    LETTERS,
    NEW_HAND_TOKENS,
    STARTING_TILES,
    Action,
    Card,
    Character,
    Tile,
    card_order,
)


class Phase(Enum):
    """What the game waits for. The value is the entry's word in a record."""

    FIRST = "first"
    CITY = "city"
    SUPPLY = "supply"
    CHARACTERS = "presets|offers"
    DECK = "deck"
    DRAFT = "keep"
    CHOOSE = "play"
    TAKE = "take"
    TOKEN = "token"
    RETURN = "return"
    OVER = "over"
    BUSY = "busy"
    """Between two decisions. Only the views of a watcher show it."""


class Ending(Enum):
    SUPPLY_EMPTY = "supply"
    ALL_RESOURCES_PLACED = "resources"


class Guess(Enum):
    """What a seat's view shows, but was made up, as the position did not give it."""

    ROUND = "round"
    HAND = "hand"
    TILES = "tiles"


@dataclass(kw_only=True)
class Standing:
    """What everyone knows of a seat."""

    pool: int
    points: int = 0
    stock: int = 0
    new_hands: int = NEW_HAND_TOKENS
    characters: tuple[Character, ...] = ()
    kept: tuple[Tile, ...] = ()

    @property
    def cards(self) -> tuple[Character | Tile, ...]:
        return (*self.characters, *self.kept)

    def bonuses(self, action: Action) -> list[tuple[Character | Tile, Items]]:
        """The cards that pay on `action`, with what each pays."""
        effects = ((card, EFFECTS[card]) for card in self.cards)
        return [
            (card, effect.items)
            for card, effect in effects
            if isinstance(effect, Bonus) and effect.action is action
        ]

    def bonus(self, action: Action) -> Items:
        """All its bonuses on `action`, summed."""
        paid = [items for _, items in self.bonuses(action)]
        resources, tiles, points = (sum(items[item] for items in paid) for item in range(3))
        return resources, tiles, points


@dataclass(kw_only=True)
class Seat(Standing):
    hand: list[Card] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)
    offer: list[Character] = field(default_factory=list)
    # Secret choices. What they name stays in the offer, the hand or the tiles until they resolve.
    pick: Keep | None = None
    choice: Play | None = None
    returning: Return | None = None
    # What the seat remembers.
    seen: set[Card] = field(default_factory=set)
    """Cards that it has held and that are still in some hand."""
    passed: tuple[Card, ...] = ()
    came_back: tuple[Card, ...] = ()
    offers_passed: list[tuple[Character, ...]] = field(default_factory=list)
    returned: tuple[Tile, ...] = ()
    drawn_since_returns: int = 0
    built_since_returns: list[Tile] = field(default_factory=list)
    guesses: frozenset[Guess] = frozenset()


@dataclass
class State:
    seats: list[Seat]
    phase: Phase = Phase.FIRST
    round: int = 0
    first: int = 0
    city: City = field(default_factory=City)
    supply: list[Tile] = field(default_factory=list)
    """Top first, as is the deck."""
    deck: list[Card] = field(default_factory=list)
    discard: list[Card] = field(default_factory=list)
    unseen_discards: int = 0
    """So many of the first discards are known to nobody, as the position did not give them."""
    shuffles: int = 0
    shuffled_in: dict[Card, int] = field(default_factory=dict)
    """The last deck that each card was shuffled into, counted from 1."""
    characters_shown: bool = False
    resolving: Play | None = None
    unresolved: list[int] = field(default_factory=list)
    tiles_owed: int = 0
    supply_ran_out: bool = False
    ending: Ending | None = None

    def copy(self) -> "State":
        """It shares only what never changes."""
        seats = [replace(seat, **_containers(seat)) for seat in self.seats]
        return replace(replace(self, **_containers(self)), seats=seats)

    @property
    def turn_order(self) -> list[int]:
        count = len(self.seats)
        return [(self.first + step) % count for step in range(count)]

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that have a decision to make, in turn order."""
        order, seats = self.turn_order, self.seats
        match self.phase:
            case Phase.DRAFT:
                return tuple(seat for seat in order if seats[seat].pick is None)
            case Phase.CHOOSE:
                return tuple(seat for seat in order if seats[seat].choice is None)
            case Phase.RETURN:
                return tuple(seat for seat in order if seats[seat].returning is None)
            case Phase.TAKE | Phase.TOKEN if self.resolving:
                return (self.resolving.seat,)
        return ()

    def cards_to_shuffle(self) -> list[Card]:
        """What the next deck is made of."""
        if not self.shuffles:
            return [*STARTING_TILES, *LETTERS]
        new = [self.city.buildings[space].top for space in self.city.under_construction]
        return sorted([*self.discard, *new], key=card_order)

    def tiles_returned(self) -> list[Tile]:
        return sorted(tile for seat in self.seats for tile in seat.returned)


def _containers(owner: Seat | State) -> dict[str, Any]:
    return {name: it.copy() for name, it in vars(owner).items() if type(it) in (list, set, dict)}
