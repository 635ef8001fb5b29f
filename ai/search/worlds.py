"""Reads one traced simulation back into the rules' terms, so that it can be shown."""

from collections.abc import Iterator
from typing import Any

from ai.core.jit import Struct
from ai.core.sim import state
from ai.search.encoding import space_at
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


def decode_world(view: View, worker: Struct, trace: Struct) -> World:
    """The last one that was booked, of any decision after the draft."""
    dealt, world, length = trace["dealt"], worker["world"], worker["length"]
    hands = zip(dealt["hand"].tolist(), view.seats, strict=False)
    secrets = Secrets(
        tuple(tuple(CARDS[at] for at in hand.to_bytes(seat.hand_size)) for hand, seat in hands),
        tuple(map(_tiles, dealt["tiles"][: len(view.seats)].tolist())),
        _cards(dealt["deck"], dealt["deck_size"]),
        _supply(dealt["supply"], dealt["supply_size"]),
        tuple(_play(seat, int(world["choice"][seat])) for seat in view.unresolved),
    )
    spent = (dealt["new_hands"] - world["new_hands"]).tolist()
    redraws = (Redraw(rival) for rival, tokens in enumerate(spent) for _ in range(tokens))
    line = (each[:length].tolist() for each in (trace["phases"], trace["actors"], worker["line"]))
    moves = (*redraws, *_chosen(view, world), *map(_move, *line))
    decks = zip(trace["decks"], trace["deck_sizes"][: trace["deck_count"]], strict=False)
    returned = sum(len(move.tiles) for move in moves if isinstance(move, Return))
    shuffles: tuple[Deck | Supply, ...] = (
        *(Deck(_cards(cards, size)) for cards, size in decks),
        Supply(_supply(worker["game"]["supply"], returned)),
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
            return MoveToken(seat, Space(*space_at(code)))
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
