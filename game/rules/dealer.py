"""Shuffles, worked out from a deal number alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

from game.rules import entries
from game.rules.cards import COPIES, PRESETS
from game.rules.events import Event
from game.rules.flow import OFFER_SIZE
from game.rules.game import Game, Watcher
from game.rules.pieces import STARTING_TILES, SUPPLY_TILES, TILES_REMOVED
from game.rules.state import Phase

T = TypeVar("T")


def derive_seed(*parts: object) -> int:
    """A 63-bit number from the parts, the same on every system and Python version."""
    digest = blake2b(" ".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1


@dataclass(frozen=True)
class Dealer:
    """Each card's rank in each shuffle is fixed by the seed.

    So taking a move back re-rolls nothing, even if other cards then go into the deck.
    """

    seed: int
    draft: bool = True
    recorded: tuple[entries.Shuffle, ...] = ()
    """Those of an earlier game. Each is used in place of the seed's where it fits."""

    def deal(self, game: Game, watcher: Watcher | None = None) -> list[Event]:
        """Applies every shuffle that is due before the next decision."""
        events = []
        while game.needs_shuffle:
            events += game.apply(self.shuffle(game), watcher)
        return events

    def shuffle(self, game: Game) -> entries.Shuffle:
        """The shuffle that the game waits for."""
        fitting = (each for each in self.recorded if game.allows(each) and each not in game.log)
        return next(fitting, None) or self._from_seed(game)

    def _from_seed(self, game: Game) -> entries.Shuffle:
        state, seats = game.state, game.seats
        match game.phase:
            case Phase.FIRST:
                return entries.FirstSeat(self._shuffled("first", range(seats))[0])
            case Phase.CITY:
                return entries.StartingCity(self._shuffled("city", STARTING_TILES))
            case Phase.SUPPLY if state.supply_ran_out:
                return entries.Supply(self._shuffled("returns", state.tiles_returned()))
            case Phase.SUPPLY:
                tiles = self._shuffled("supply", SUPPLY_TILES)
                return entries.Supply(tiles[TILES_REMOVED[seats] :])
            case Phase.CHARACTERS if self.draft:
                cards = [(kind, copy) for kind, count in COPIES.items() for copy in range(count)]
                dealt = self._shuffled("offers", cards)[: OFFER_SIZE * seats]
                return entries.Offers(tuple(kind for kind, _ in dealt))
            case Phase.CHARACTERS:
                return entries.Presets(self._shuffled("presets", PRESETS)[:seats])
            case Phase.DECK:
                name = f"deck {state.shuffles}"
                return entries.Deck(self._shuffled(name, state.cards_to_shuffle()))
        raise ValueError("no shuffle is due")

    def _shuffled(self, name: str, things: Iterable[T]) -> tuple[T, ...]:
        return tuple(sorted(things, key=lambda thing: derive_seed(self.seed, name, thing)))
