"""Changes to a position. Each makes a new one, which may be impossible but can always be read."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from game.rules import Letter, Space, Tile
from game.rules.pieces import LETTERS, STARTING_SPACES, STARTING_TILES, TOKEN_SPACES
from game.rules.position import Plot, Position, PositionSeat
from game.rules.position_reader import FARTHEST, MOST_ITEMS

T = TypeVar("T")

_CENTRE = Space(0, 0)


def opening() -> Position:
    """The usual nine buildings, and two seats with nothing. The first lists its tiles."""
    tiles = (STARTING_TILES[(x + y) % 3 * 3 + y + 1] for x, y in STARTING_SPACES)
    return Position(
        (PositionSeat(tiles=()), PositionSeat()),
        dict(zip(STARTING_SPACES, map(Plot, tiles), strict=True)),
        dict(zip(LETTERS, TOKEN_SPACES, strict=True)),
    )


def added(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    return things if thing in things else (*things, thing)[-MOST_ITEMS:]


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Only the first, if it is there twice."""
    at = things.index(thing) if thing in things else len(things)
    return things[:at] + things[at + 1 :]


# The city


def edge(position: Position) -> set[Space]:
    """Where a building or a token can be added."""
    near = {each for space in position.plots for each in space.neighbours()} or {_CENTRE}
    return {space for space in near - position.plots.keys() if max(map(abs, space)) <= FARTHEST}


def is_untouched(position: Position, space: Space) -> bool:
    """Whether a starting tile lies there."""
    return space in position.plots and position.plots[space].tile in STARTING_TILES


def loose_starting_tiles(position: Position) -> list[Tile]:
    """They have been built over, so their cards are somebody's."""
    seen = {plot.tile for plot in position.plots.values()}
    seen.update(*(seat.cards for seat in position.seats))
    return [tile for tile in STARTING_TILES if tile not in seen]


def with_tile(position: Position, space: Space, tile: Tile, owner: int) -> Position:
    """`owner` is for a building that has none yet."""
    old = position.plots.get(space)
    if not old and len(position.plots) >= MOST_ITEMS:
        return position
    if tile in STARTING_TILES:
        return _with_starting_tile(position, space, tile)
    if not old:
        return _with_plot(position, space, Plot(tile, 1, owner))
    if old.owner is None:
        old = replace(old, owner=owner, height=max(old.height, 1 + is_untouched(position, space)))
    return _with_plot(position, space, replace(old, tile=tile))


def _with_starting_tile(position: Position, space: Space, tile: Tile) -> Position:
    """All nine are always somewhere, so it changes places with another."""
    old = position.plots.get(space)
    position = _with_plot(position, space, Plot(tile))
    other = next((at for at, it in position.plots.items() if it.tile == tile and at != space), None)
    spare = loose_starting_tiles(position)
    if other is None or not spare:
        return position
    return _with_plot(position, other, Plot(old.tile if old and old.tile in spare else spare[0]))


def with_building(position: Position, space: Space, **changes: Any) -> Position:
    """Its owner, its height, or whether it is under construction."""
    return _with_plot(position, space, replace(position.plots[space], **changes))


def _with_plot(position: Position, space: Space, plot: Plot) -> Position:
    is_new = space not in position.plots
    position = replace(position, plots={**position.plots, space: plot})
    pushed = [letter for letter, at in position.tokens.items() if at == space and is_new]
    return _with_tokens_moved(position, pushed)


def without_building(position: Position, space: Space) -> Position:
    before = edge(position)
    position = replace(position, plots={at: it for at, it in position.plots.items() if at != space})
    lost = before - edge(position)
    stranded = [letter for letter, at in position.tokens.items() if at in lost]
    return _with_tokens_moved(position, stranded)


def _with_tokens_moved(position: Position, letters: Iterable[Letter]) -> Position:
    """Each to the nearest free space, and straight outward if it can."""
    for letter in letters:
        was = position.tokens[letter]
        free = edge(position) - set(position.tokens.values())
        ranked = sorted((was.distance(at), -(at.x**2 + at.y**2), at) for at in free)
        if ranked:
            position = with_token(position, letter, ranked[0][-1])
    return position


def with_token(position: Position, letter: Letter, space: Space) -> Position:
    """It changes places with a token that is there."""
    was = position.tokens.get(letter)
    there = [other for other, at in position.tokens.items() if at == space and other != letter]
    swapped = dict.fromkeys(there, was) if was is not None and was in edge(position) else {}
    position = replace(position, tokens={**position.tokens, **swapped, letter: space})
    return _with_tokens_moved(position, [] if swapped else there)


# The seats


def with_seat(position: Position, number: int, **changes: Any) -> Position:
    seats = list(position.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(position, seats=tuple(seats))


def with_cards(position: Position, number: int, cards: tuple[Tile, ...]) -> Position:
    """A starting card that is new here leaves any other seat."""
    taken = set(STARTING_TILES).intersection(cards) - set(position.seats[number].cards)
    seats = (
        replace(seat, cards=tuple(card for card in seat.cards if card not in taken))
        for seat in position.seats
    )
    return with_seat(replace(position, seats=tuple(seats)), number, cards=cards)


def with_one_seat_more(position: Position) -> Position:
    return replace(position, seats=(*position.seats, PositionSeat()))


def without_seat(position: Position, number: int) -> Position:
    """Its buildings stay, with no owner."""
    kept = [at for at in range(len(position.seats)) if at != number]
    now: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
    return replace(
        position,
        seats=tuple(position.seats[at] for at in kept),
        plots={at: replace(plot, owner=now.get(plot.owner)) for at, plot in position.plots.items()},
        first=now.get(position.first, number % len(kept)),
        passed=() if number == position.viewer else position.passed,
    )


def is_open(seat: PositionSeat) -> bool:
    """Whether its hand and its tiles are asked for."""
    return bool(seat.hand) or not isinstance(seat.tiles, int)


def with_open_seat(position: Position, number: int) -> Position:
    """The hand and the tiles that were entered for another seat go with it."""
    old = next((at for at, seat in enumerate(position.seats) if is_open(seat)), None)
    if old is None:
        return with_seat(position, number, tiles=())
    seat = position.seats[old]
    position = with_seat(position, old, hand=(), tiles=seat.tile_count)
    return with_seat(position, number, hand=seat.hand, tiles=seat.known_tiles)
