"""What makes a position impossible, each fault with the place where it is."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from game.rules.cards import COPIES
from game.rules.flow import DRAFT_STEPS
from game.rules.pieces import HAND_SIZE, LETTERS, POOL, STARTING_TILES, Card, Letter, Space, Tile
from game.rules.position import Position
from game.rules.refusals import N_


class Area(Enum):
    CITY = N_("the city")
    PLOT = N_("the building at {at}")
    TOKEN = N_("token {at}")
    CHARACTERS = N_("{name}'s characters")
    CARDS = N_("{name}'s cards")
    STOCK = N_("{name}'s stock")
    TILES = N_("{name}'s tiles")
    HAND = N_("{name}'s hand")
    PASSED = N_("the cards passed on")
    DISCARD = N_("the discard pile")


class Place(NamedTuple):
    area: Area
    at: Space | Letter | int | None = None
    """The plot, the token or the seat."""

    def words(self, position: Position) -> str:
        name = position.seats[self.at].name or f"seat {self.at}" if isinstance(self.at, int) else ""
        return self.area.value.format(at=self.at, name=name)


class Problem(Enum):
    TWICE = N_("{piece} is also at {other}")
    APART = N_("it does not touch the rest of the city")
    NO_OWNER = N_("it needs an owner: only an untouched starting building has none")
    STARTING_TILE = N_("{piece} is a starting tile, so it lies on the ground with no owner")
    NOT_A_SUPPLY_TILE = N_("{piece} is a starting tile, which nobody can hold")
    STARTING_TILE_MISSING = N_("{piece} must be in the city or among a seat's cards")
    FLOORS = N_(
        "each floor above the first wins a card, so the two must agree: "
        "floors {floors}, cards {cards}"
    )
    TOO_FEW_BUILDINGS = N_("it begins with nine buildings, and none is ever taken away")
    TOKEN_MISSING = N_("it must be on the table")
    TOKEN_COVERED = N_("its space is taken by {other}")
    TOKEN_APART = N_("it must touch a building")
    CHARACTER_COUNT = N_("each seat has three characters")
    CHARACTER_COPIES = N_("there are too many of {piece}; the box has {copies}")
    RESOURCES = N_("with those in the city, that is {count} of the seat's {most} resources")
    TOO_MANY_TILES = N_(
        "with those that the seats hold, it has more tiles than the box, by {count}"
    )
    SUPPLY_EMPTY = N_("no tile is left for the supply, so it must have run out")
    HAND_SIZE = N_("a hand has four cards")
    PASSED_SIZE = N_("three cards are passed on, by a seat whose hand is known")
    NO_SUCH_CARD = N_("{piece} is the card of no building")
    UNDER_CONSTRUCTION = N_("{piece} is under construction, so its card is not in play")
    TOO_FEW_CARDS = N_("too few cards are left for every seat's hand")


class Fault(NamedTuple):
    place: Place
    problem: Problem
    details: dict[str, object]

    def words(self, position: Position) -> str:
        details = {
            key: value.words(position) if isinstance(value, Place) else value
            for key, value in self.details.items()
        }
        return f"{self.place.words(position)}: {self.problem.value.format(**details)}"


def faults(position: Position) -> list[Fault]:
    """Those with a plain cause come before those that may only follow from them."""
    checks = _doubles, _buildings, _tokens, _seats, _cards_held, _totals
    return [fault for check in checks for fault in check(position)]


def is_over(position: Position) -> bool:
    """One of the two endings has come, so that only the count is left."""
    seats = range(len(position.seats))
    placed_all = any(position.placed(seat) == POOL[len(seats)] for seat in seats)
    return placed_all or (position.supply_ran_out and not position.supply_size)


def _fault(place: Place, problem: Problem, **details: object) -> Fault:
    return Fault(place, problem, details)


def _tiles_at(position: Position) -> Iterator[tuple[Card, Place]]:
    for space, plot in position.plots.items():
        yield plot.tile, Place(Area.PLOT, space)
    for number, seat in enumerate(position.seats):
        yield from ((tile, Place(Area.CARDS, number)) for tile in seat.cards)
        yield from ((tile, Place(Area.TILES, number)) for tile in seat.known_tiles)


def _cards_at(position: Position) -> Iterator[tuple[Card, Place]]:
    for number, seat in enumerate(position.seats):
        yield from ((card, Place(Area.HAND, number)) for card in seat.hand)
    yield from ((card, Place(Area.DISCARD)) for card in position.discard or ())
    yield from ((card, Place(Area.PASSED)) for card in _passed_and_unlisted(position))


def _passed_and_unlisted(position: Position) -> list[Card]:
    """They may stand in the next seat's hand too, if that is known."""
    left = position.seats[((position.viewer or 0) + 1) % len(position.seats)]
    return [card for card in position.passed if card not in left.hand]


def _doubles(position: Position) -> Iterator[Fault]:
    """Each of the two places is told of the other."""
    for pieces in (_tiles_at(position), _cards_at(position)):
        first: dict[Card, Place] = {}
        for piece, place in pieces:
            if other := first.get(piece):
                for here, there in dict.fromkeys([(place, other), (other, place)]):
                    yield _fault(here, Problem.TWICE, piece=piece, other=there)
            first.setdefault(piece, place)


def _buildings(position: Position) -> Iterator[Fault]:
    joined = _largest_group(set(position.plots))
    for space, plot in position.plots.items():
        place = Place(Area.PLOT, space)
        if space not in joined:
            yield _fault(place, Problem.APART)
        if plot.tile not in STARTING_TILES:
            if plot.owner is None:
                yield _fault(place, Problem.NO_OWNER)
        elif plot.owner is not None or plot.height > 1 or plot.under_construction:
            yield _fault(place, Problem.STARTING_TILE, piece=plot.tile)


def _largest_group(spaces: set[Space]) -> set[Space]:
    largest: set[Space] = set()
    while spaces:
        frontier = [min(spaces)]
        group = set(frontier)
        while frontier:
            near = (spaces - group).intersection(frontier.pop().neighbours())
            group |= near
            frontier += near
        spaces, largest = spaces - group, max(largest, group, key=len)
    return largest


def _tokens(position: Position) -> Iterator[Fault]:
    taken = {space: Place(Area.PLOT, space) for space in position.plots}
    for letter in LETTERS:
        place, space = Place(Area.TOKEN, letter), position.tokens.get(letter)
        if space is None:
            yield _fault(place, Problem.TOKEN_MISSING)
        elif taken.setdefault(space, place) != place:
            yield _fault(place, Problem.TOKEN_COVERED, other=taken[space])
        elif not any(near in position.plots for near in space.neighbours()):
            yield _fault(place, Problem.TOKEN_APART)


def _seats(position: Position) -> Iterator[Fault]:
    copies = Counter(each for seat in position.seats for each in seat.characters)
    most = POOL[len(position.seats)]
    for number, seat in enumerate(position.seats):
        place = Place(Area.CHARACTERS, number)
        if len(seat.characters) != DRAFT_STEPS:
            yield _fault(place, Problem.CHARACTER_COUNT)
        for each in dict.fromkeys(seat.characters):
            if copies[each] > COPIES[each]:
                yield _fault(place, Problem.CHARACTER_COPIES, piece=each, copies=COPIES[each])
        if (pool := position.pool(number)) < 0:
            yield _fault(Place(Area.STOCK, number), Problem.RESOURCES, count=most - pool, most=most)
        for tile in seat.known_tiles:
            if tile in STARTING_TILES:
                yield _fault(Place(Area.TILES, number), Problem.NOT_A_SUPPLY_TILE, piece=tile)
        if len(seat.hand) not in (0, HAND_SIZE):
            yield _fault(Place(Area.HAND, number), Problem.HAND_SIZE)


def _cards_held(position: Position) -> Iterator[Fault]:
    tops = {plot.tile: plot for plot in position.plots.values()}
    for card, place in _cards_at(position):
        if isinstance(card, Tile) and card not in tops:
            yield _fault(place, Problem.NO_SUCH_CARD, piece=card)
        elif isinstance(card, Tile) and tops[card].under_construction:
            yield _fault(place, Problem.UNDER_CONSTRUCTION, piece=card)
    if position.passed:
        left = position.seats[((position.viewer or 0) + 1) % len(position.seats)]
        fits = not (left.hand and _passed_and_unlisted(position))
        if len(position.passed) != HAND_SIZE - 1 or position.viewer is None or not fits:
            yield _fault(Place(Area.PASSED), Problem.PASSED_SIZE)


def _totals(position: Position) -> Iterator[Fault]:
    city, seats = Place(Area.CITY), position.seats
    if len(position.plots) < len(STARTING_TILES):
        yield _fault(city, Problem.TOO_FEW_BUILDINGS)
    if position.floors != position.cards_won:
        yield _fault(city, Problem.FLOORS, floors=position.floors, cards=position.cards_won)
    placed = {tile for tile, _place in _tiles_at(position)}
    for tile in STARTING_TILES:
        if tile not in placed:
            yield _fault(city, Problem.STARTING_TILE_MISSING, piece=tile)
    if position.supply_size < 0:
        yield _fault(city, Problem.TOO_MANY_TILES, count=-position.supply_size)
    elif not (position.supply_size or position.supply_ran_out):
        yield _fault(city, Problem.SUPPLY_EMPTY)
    spare = len(position.cards_in_play) - len(position.discard or ()) - HAND_SIZE * len(seats)
    if spare < 0 and not is_over(position):
        yield _fault(Place(Area.DISCARD) if position.discard else city, Problem.TOO_FEW_CARDS)
