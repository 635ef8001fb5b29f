"""What can be read off a real table as a round begins. `docs/positions.md` has the format.

A position may be impossible, as one is while it is being typed; `position_faults` says how.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from game.rules.city import Building, City
from game.rules.pieces import (
    HAND_SIZE,
    LETTERS,
    NEW_HAND_TOKENS,
    POOL,
    STARTING_TILES,
    SUPPLY_TILES,
    TILES_REMOVED,
    Card,
    Character,
    Letter,
    Space,
    Tile,
    card_order,
)
from game.rules.scoring import Score, scores_of
from game.rules.state import Guess, Standing
from game.rules.view import ONLOOKER, View

FORMAT = "ginkgopolis-position"
VERSION = 1


@dataclass(frozen=True)
class Plot:
    tile: Tile
    """The one on top."""
    height: int = 1
    owner: int | None = None
    under_construction: bool = False


@dataclass(frozen=True)
class PositionSeat:
    name: str = ""
    points: int = 0
    stock: int = 0
    new_hands: int = NEW_HAND_TOKENS
    characters: tuple[Character, ...] = ()
    cards: tuple[Tile, ...] = ()
    """Won by floors."""
    tiles: tuple[Tile, ...] | int = 0
    """Or only their number."""
    hand: tuple[Card, ...] = ()
    """Empty if it is not known."""

    @property
    def known_tiles(self) -> tuple[Tile, ...]:
        return () if isinstance(self.tiles, int) else self.tiles

    @property
    def tile_count(self) -> int:
        return self.tiles if isinstance(self.tiles, int) else len(self.tiles)


@dataclass(frozen=True)
class Position:
    seats: tuple[PositionSeat, ...]
    plots: Mapping[Space, Plot] = field(default_factory=dict)
    tokens: Mapping[Letter, Space] = field(default_factory=dict)
    first: int = 0
    supply_ran_out: bool = False
    round: int | None = None
    discard: tuple[Card, ...] | None = None
    """None if it is not known, as with the round."""
    passed: tuple[Card, ...] = ()
    """What the first seat whose hand is known passed on last."""

    @classmethod
    def of(cls, view: View, names: tuple[str, ...]) -> "Position":
        """Of a view from the choice of a round, or from the end. Guesses are left out."""
        has_tiles, has_hand = (each not in view.guesses for each in (Guess.TILES, Guess.HAND))
        seats = tuple(
            PositionSeat(
                name,
                seat.points,
                seat.stock,
                seat.new_hands,
                seat.characters,
                seat.kept,
                seat.tiles if number == view.seat and has_tiles else seat.tile_count,
                seat.hand
                if number == view.seat and has_hand and len(seat.hand) == HAND_SIZE
                else (),
            )
            for number, (name, seat) in enumerate(zip(names, view.seats, strict=True))
        )
        plots = {
            space: Plot(each.top, each.height, each.owner, each.under_construction)
            for space, each in view.city.buildings.items()
        }
        left = view.seats[(view.seat + 1) % len(seats)].hand
        known = view.seat != ONLOOKER and seats[view.seat].hand
        return cls(
            seats,
            plots,
            dict(view.city.tokens),
            view.first,
            view.supply_ran_out,
            None if Guess.ROUND in view.guesses else view.round,
            None if view.unseen_discards else view.discard,
            view.passed if known and set(view.passed) <= set(left) else (),
        )

    @property
    def viewer(self) -> int | None:
        """The first seat whose hand is known."""
        return next((number for number, seat in enumerate(self.seats) if seat.hand), None)

    def placed(self, seat: int) -> int:
        return sum(plot.height for plot in self.plots.values() if plot.owner == seat)

    def pool(self, seat: int) -> int:
        return POOL[len(self.seats)] - self.placed(seat) - self.seats[seat].stock

    @property
    def floors(self) -> int:
        """Above the first. Each has won a card."""
        return sum(plot.height - 1 for plot in self.plots.values())

    @property
    def cards_won(self) -> int:
        return sum(len(seat.cards) for seat in self.seats)

    @property
    def supply_size(self) -> int:
        box = len(STARTING_TILES) + len(SUPPLY_TILES) - TILES_REMOVED[len(self.seats)]
        built = sum(plot.height for plot in self.plots.values())
        return box - built - sum(seat.tile_count for seat in self.seats)

    @property
    def cards_in_play(self) -> list[Card]:
        """In the hands, the deck and the discard pile."""
        ready = (plot.tile for plot in self.plots.values() if not plot.under_construction)
        return sorted({*ready, *LETTERS}, key=card_order)

    def city(self) -> City:
        """The cards that were won are the covered tiles, though nobody can tell which is where."""
        won = (card for seat in self.seats for card in seat.cards)
        # A starting tile can only be a ground floor, and those buildings are in the middle.
        covered = iter(sorted(won, key=lambda tile: (tile.number, tile.colour)))
        towers = sorted(self.plots, key=lambda space: (max(map(abs, space)), space))
        floors: dict[Space, list[Tile]] = {space: [] for space in self.plots}
        for level in range(1, max((plot.height for plot in self.plots.values()), default=0)):
            for space in towers:
                if level < self.plots[space].height:
                    floors[space].append(next(covered, self.plots[space].tile))
        buildings = {
            space: Building((*floors[space], plot.tile), plot.owner, plot.under_construction)
            for space, plot in self.plots.items()
        }
        return City(buildings, dict(self.tokens))

    def standing(self, number: int) -> Standing:
        seat = self.seats[number]
        return Standing(
            pool=self.pool(number),
            points=seat.points,
            stock=seat.stock,
            new_hands=seat.new_hands,
            characters=seat.characters,
            kept=seat.cards,
        )

    def scores(self) -> tuple[Score, ...]:
        """If the game ended here. It needs no secret."""
        return scores_of(self.city(), [self.standing(at) for at in range(len(self.seats))])

    def file_keys(self) -> dict[str, object]:
        """Pieces are still to be written with `str`."""
        keys = {
            "format": FORMAT,
            "version": VERSION,
            "first": self.first,
            "supply_ran_out": self.supply_ran_out,
            "seats": [_seat_keys(seat) for seat in self.seats],
            "city": [_plot_keys(space, self.plots[space]) for space in sorted(self.plots)],
            "tokens": {str(letter): str(space) for letter, space in sorted(self.tokens.items())},
            "round": self.round,
            "discard": self.discard,
            "passed": self.passed or None,
        }
        return _present(keys)

    def to_json(self) -> str:
        """With a line for each seat and building, so that it is short enough to send."""
        written = partial(json.dumps, ensure_ascii=False, default=str)

        def lines(key: str, value: object) -> str:
            if isinstance(value, list):
                return f' "{key}": [' + ",".join(f"\n  {written(each)}" for each in value) + "\n ]"
            return f' "{key}": {written(value)}'

        return "{\n" + ",\n".join(lines(*each) for each in self.file_keys().items()) + "\n}\n"


def _seat_keys(seat: PositionSeat) -> dict[str, object]:
    return _present(vars(seat) | {"hand": seat.hand or None})


def _plot_keys(space: Space, plot: Plot) -> dict[str, object]:
    keys = {"at": str(space), **vars(plot), "under_construction": plot.under_construction or None}
    return _present(keys)


def _present(keys: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keys.items() if value is not None}
