"""A game that begins at a position, with a guess at all that the position leaves out."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from game.rules.dealer import derive_seed
from game.rules.entries import Given
from game.rules.pieces import CARDS, CARDS_TURNED, HAND_SIZE, STARTING_TILES, SUPPLY_TILES
from game.rules.position import Position, PositionSeat
from game.rules.position_faults import is_over
from game.rules.record import Record, SeatInfo
from game.rules.state import Ending, Guess, Seat, State

T = TypeVar("T")

_BUILDS_A_PLAY = 0.75
"""About so many, in sensible play."""


def record_from(position: Position) -> Record:
    """The position must have no fault. Views tell the guesses from what it gives."""
    guess = derive_seed(position.to_json())
    seats = tuple(SeatInfo(seat.name, "human") for seat in position.seats)
    start = Given(partial(_state, position, guess))
    return Record(seats, (start,), derive_seed("position", guess), start=1)


def _state(position: Position, guess: int) -> State:
    seats = [
        Seat(**vars(position.standing(at)), guesses=_guesses(position, given))
        for at, given in enumerate(position.seats)
    ]
    state = State(
        seats,
        round=position.round or _likely_round(position),
        first=position.first,
        city=position.city(),
        shuffles=1,
        shuffled_in=dict.fromkeys(CARDS, 1),
        characters_shown=True,
        supply_ran_out=position.supply_ran_out,
    )
    _deal_tiles(position, state, guess)
    if is_over(position):
        empty = position.supply_ran_out and not position.supply_size
        state.ending = Ending.SUPPLY_EMPTY if empty else Ending.ALL_RESOURCES_PLACED
    else:
        _deal_cards(position, state, guess)
    return state


def _guesses(position: Position, seat: PositionSeat) -> frozenset[Guess]:
    missing = {
        Guess.ROUND: not position.round,
        Guess.HAND: len(seat.hand) < HAND_SIZE,
        Guess.TILES: len(seat.known_tiles) < seat.tile_count,
    }
    return frozenset(guess for guess, is_missing in missing.items() if is_missing)


def _likely_round(position: Position) -> int:
    built = sum(plot.height for plot in position.plots.values()) - len(STARTING_TILES)
    return 1 + round(built / (len(position.seats) * _BUILDS_A_PLAY))


def _deal_tiles(position: Position, state: State, guess: int) -> None:
    seen = {tile for each in state.city.buildings.values() for tile in each.floors}
    seen.update(*(seat.known_tiles for seat in position.seats))
    unseen = _shuffled((tile for tile in SUPPLY_TILES if tile not in seen), guess)
    for seat, given in zip(state.seats, position.seats, strict=True):
        seat.tiles = list(given.known_tiles or islice(unseen, given.tile_count))
    state.supply = list(islice(unseen, position.supply_size))


def _deal_cards(position: Position, state: State, guess: int) -> None:
    for seat, given in zip(state.seats, position.seats, strict=True):
        seat.hand = list(given.hand)
    if (viewer := position.viewer) is not None:
        left = state.seats[(viewer + 1) % len(state.seats)]
        left.hand = left.hand or list(position.passed)
        state.seats[viewer].passed = position.passed
    seen = {*(card for seat in state.seats for card in seat.hand), *(position.discard or ())}
    unseen = _shuffled((card for card in position.cards_in_play if card not in seen), guess)
    for seat in state.seats:
        seat.hand += islice(unseen, HAND_SIZE - len(seat.hand))
        seat.seen = {*seat.hand, *seat.passed}
    state.deck = list(unseen)
    if position.discard is None:
        # Halfway between one shuffle and the next.
        turned = min(CARDS_TURNED[len(state.seats)], len(state.deck))
        count = turned + (len(state.deck) - turned) // 2
        state.discard, state.deck = state.deck[:count], state.deck[count:]
        state.unseen_discards = count
    else:
        state.discard = list(position.discard)


def _shuffled(things: Iterable[T], guess: int) -> Iterator[T]:
    return iter(sorted(things, key=lambda thing: derive_seed("secret", guess, thing)))
