"""What happens in a game, step by step. Every event is public: none holds a hidden card or tile."""

from collections import Counter
from dataclasses import dataclass, field

from game.rules.actions import Source
from game.rules.city import City
from game.rules.entries import Play
from game.rules.pieces import Card, Item, Letter, Space, Tile
from game.rules.scoring import Score
from game.rules.state import Ending


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class CityFounded(Event):
    pass


@dataclass(frozen=True)
class SupplyShuffled(Event):
    size: int
    returned: bool


@dataclass(frozen=True)
class CharactersOffered(Event):
    step: int
    """1 to 3."""


@dataclass(frozen=True)
class CharactersShown(Event):
    pass


@dataclass(frozen=True)
class DeckShuffled(Event):
    size: int
    turned: int
    finished: tuple[Space, ...]
    """The buildings whose cards came into play."""
    rebuilt: bool


@dataclass(frozen=True)
class CardsDrawn(Event):
    seat: int
    count: int


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True)
class HandDiscarded(Event):
    """A New Hand token was spent."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Chose(Event):
    """A seat made a secret choice."""

    seat: int


@dataclass(frozen=True)
class Revealed(Event):
    play: Play


@dataclass(frozen=True)
class Refunded(Event):
    """A covered building's resources went back to their owner."""

    seat: int
    space: Space
    resources: int
    points: int


@dataclass(frozen=True)
class Paid(Event):
    """Points for a lower number, or a resource for a change of colour."""

    seat: int
    item: Item
    amount: int
    space: Space


@dataclass(frozen=True)
class Built(Event):
    seat: int
    space: Space
    tile: Tile
    height: int
    before: City = field(repr=False, compare=False)
    after: City = field(repr=False, compare=False)

    @property
    def district_changes(self) -> tuple[tuple[int, int], ...]:
        """Each seat whose district points it changed, and by how much. Gains come first."""
        changes = Counter[int]()
        for sign, city in ((1, self.after), (-1, self.before)):
            for seat, points in (award for each in city.districts for award in each.awards):
                changes[seat] += sign * points
        return tuple((seat, change) for seat, change in changes.most_common() if change)


@dataclass(frozen=True)
class TokenMoved(Event):
    seat: int
    letter: Letter
    start: Space
    end: Space

    @property
    def blocked(self) -> bool:
        """Whether no space beside the new building was free."""
        return self.start.distance(self.end) > 1


@dataclass(frozen=True)
class Gained(Event):
    seat: int
    source: Source
    item: Item
    amount: int
    lost: int = 0
    """What an empty pool or supply could not give."""


@dataclass(frozen=True)
class CardKept(Event):
    seat: int
    card: Tile


@dataclass(frozen=True)
class CardDiscarded(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class SupplyRanOut(Event):
    """For the first time: the seats may return tiles."""


@dataclass(frozen=True)
class TilesReturned(Event):
    seat: int
    count: int


@dataclass(frozen=True)
class LastRound(Event):
    ending: Ending
    seat: int


@dataclass(frozen=True)
class CardsPassed(Event):
    pass


@dataclass(frozen=True)
class FirstSeatMoved(Event):
    seat: int


@dataclass(frozen=True)
class GameEnded(Event):
    scores: tuple[Score, ...]
