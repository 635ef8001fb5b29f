"""Notes what happens in one simulated future, so that the coach can say where two differ."""

import numpy as np

from ai.core.jit import Struct, kernel
from ai.core.net.features import items_of
from ai.core.sim.city import count_scores
from ai.core.sim.state import (
    CARD_COUNT,
    CHOOSE,
    EXPLOIT,
    FIRST_LETTER,
    FLOOR,
    MAX_SEATS,
    NO_TILE,
    OVER,
    PART_COUNT,
    REDRAW,
    TILE_BITS,
    URBANIZE,
)

_ROUNDS_IN_HAND = 3
"""A hand that is passed on is all played or mixed with other cards by then."""
_SOON = 2

FUTURE = np.dtype(
    [
        ("worth", "f4"),
        ("margin", "f4"),
        ("chance", "f4"),
        ("rounds", "f4"),
        ("totals", "f4", MAX_SEATS),
        ("parts", "f4", (MAX_SEATS, PART_COUNT)),
        ("districts", "f4", (MAX_SEATS, 3)),
        ("builds", "f4"),
        ("income", "f4", 3),
        ("short", "f4", 2),
        ("played_by", "i1", CARD_COUNT),
        ("built_with", "i1", CARD_COUNT),
    ],
    align=True,
)
"""`game.play.protocols.Futures` says what each field means."""


@kernel
def note_move(future: Struct, game: Struct, seat: int, first_round: int, move: int) -> None:
    """Before the move is made. `played_by` must start as -1 throughout."""
    ahead = game.round - first_round
    if game.phase != CHOOSE or move == REDRAW or not ahead:
        return
    card, builds = move >> TILE_BITS, move & NO_TILE != NO_TILE
    if ahead <= _ROUNDS_IN_HAND and future.played_by[card] < 0:
        future.played_by[card], future.built_with[card] = game.actor, builds
    if game.actor != seat:
        return
    future.builds += builds
    action = (URBANIZE if card >= FIRST_LETTER else FLOOR) if builds else EXPLOIT
    income = items_of(game.bonus[seat, action])
    for item in range(3):
        future.income[item] += income[item]
    if ahead <= _SOON:
        future.short[0] = max(future.short[0], game.stock[seat] == 0)
        future.short[1] = max(future.short[1], game.tiles[seat] == 0)


@kernel
def note_end(future: Struct, game: Struct, scratch: Struct, first_round: int) -> None:
    """After the forecast. It spoils the game."""
    future.rounds = game.round - first_round - (game.phase != OVER)
    for seat in range(game.seats):
        future.totals[seat] = scratch.expected[seat]
        for part in range(PART_COUNT):
            future.parts[seat, part] = scratch.parts[seat, part]
    coloured = game.coloured[0], game.coloured[1], game.coloured[2]
    for colour in range(3):
        for each in range(3):
            game.coloured[each] = coloured[each] * (each == colour)
        count_scores(game)
        for seat in range(game.seats):
            future.districts[seat, colour] = game.district_points[seat]
