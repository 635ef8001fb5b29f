"""Reads one traced simulation back into the rules' terms, so that it can be shown."""

from collections.abc import Iterator
from typing import Any

from ai.core.jit import Struct
from ai.core.mcts.futures import STEPS_TOLD
from ai.core.sim import state
from game.play.protocols import World
from game.rules import (
    Card,
    Item,
    Move,
    MoveToken,
    Phase,
    Play,
    Redraw,
    Return,
    Space,
    Take,
    Tile,
    View,
)
from game.rules.entries import Deck, Supply
from game.rules.imagined import Secrets
from game.rules.pieces import CARDS, TILES


def decode_world(view: View, worker: Struct, future: Any) -> World:
    """Of any decision after the draft."""
    world = worker["world"]
    hands = zip(world["hand"].tolist(), view.seats, strict=False)
    secrets = Secrets(
        tuple(tuple(CARDS[at] for at in hand.to_bytes(seat.hand_size)) for hand, seat in hands),
        tuple(map(_tiles, world["tiles"][: len(view.seats)].tolist())),
        _cards(world["deck"], world["deck_size"]),
        _supply(world["supply"], world["supply_size"]),
        tuple(_play(seat, int(world["choice"][seat])) for seat in view.unresolved),
    )
    steps = future["phases"], future["actors"], worker["line"][: min(worker["length"], STEPS_TOLD)]
    followed = (_move(*step) for step in zip(*(each.tolist() for each in steps), strict=False))
    moves = (*_chosen(view, world), *followed)
    decks = zip(future["decks"], future["deck_sizes"], strict=True)
    returned = sum(len(move.tiles) for move in moves if isinstance(move, Return))
    shuffles: tuple[Deck | Supply, ...] = (
        *(Deck(_cards(cards, size)) for cards, size in decks if size),
        Supply(_supply(future["last_supply"], returned)),
    )
    return World(secrets, moves, shuffles)


def _chosen(view: View, world: Struct) -> Iterator[Move]:
    """What the rivals decide at the same time as the seat."""
    if view.phase in (Phase.CHOOSE, Phase.RETURN):
        codes = world["choice" if view.phase is Phase.CHOOSE else "returning"].tolist()
        for rival in range(len(view.seats)):
            if rival != view.seat:
                yield _move(int(world["phase"]), rival, codes[rival])


def _move(phase: int, seat: int, code: int) -> Move:
    match phase:
        case state.CHOOSE:
            return Redraw(seat) if code == state.REDRAW else _play(seat, code)
        case state.TAKE:
            return Take(seat, Item(code))
        case state.TOKEN:
            y, x = divmod(code, state.GRID_WIDTH)
            return MoveToken(seat, Space(x - state.GRID_WIDTH // 2, y - state.GRID_WIDTH // 2))
    return Return(seat, _tiles(code))


def _play(seat: int, code: int) -> Play:
    tile = code & state.NO_TILE
    return Play(
        seat, CARDS[code >> state.TILE_BITS], None if tile == state.NO_TILE else TILES[tile]
    )


def _tiles(bits: int) -> tuple[Tile, ...]:
    return tuple(tile for tile in TILES if bits >> tile.index & 1)


def _cards(pile: Any, size: int) -> tuple[Card, ...]:
    """Top first."""
    return tuple(CARDS[at] for at in pile[:size][::-1])


def _supply(pile: Any, size: int) -> tuple[Tile, ...]:
    return tuple(TILES[at] for at in pile[:size][::-1])
