"""Notes what happens in one simulated future, so that the coach can say where two differ."""

import numpy as np

from ai.core.jit import Struct, copy_record, inline, kernel
from ai.core.mcts.reward import margin_and_chance, reward_of
from ai.core.sim.city import count_scores
from ai.core.sim.simulator import apply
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

FUTURE = np.dtype(
    [
        ("worth", "f4"),
        ("margin", "f4"),
        ("chance", "f4"),
        ("rounds", "f4"),
        ("totals", "f4", MAX_SEATS),
        ("parts", "f4", (MAX_SEATS, PART_COUNT)),
        ("districts", "f4", (MAX_SEATS, 3)),
        ("actions", "f4", 3),
        ("played_by", "i1", CARD_COUNT),
        ("played_with", "i1", CARD_COUNT),
        ("played_in", "i1", CARD_COUNT),
    ],
    align=True,
)
"""`game.play.protocols.Futures` says what each field means."""
NO_FUTURES = np.zeros(0, FUTURE)


@kernel
def trace(future: Struct, worker: Struct) -> None:
    """Plays the worker's last simulation over again, and fills in a future of zeros."""
    game, seat, first_round = worker.game, worker.world.actor, worker.world.round
    for card in range(CARD_COUNT):
        future.played_by[card] = -1
    copy_record(game, worker.world)
    for step in range(worker.length):
        _note_move(future, game, seat, first_round, worker.line[step])
        apply(game, worker.line[step])
    future.rounds = game.round - first_round - (game.phase != OVER)
    _note_forecast(future, worker.forecast, game.seats, seat)
    _note_districts(future, game)


@inline
def _note_move(future: Struct, game: Struct, seat: int, first_round: int, move: int) -> None:
    """Before the move is made."""
    ahead = game.round - first_round
    if game.phase != CHOOSE or move == REDRAW or not ahead:
        return
    card, tile = move >> TILE_BITS, move & NO_TILE
    builds = tile != NO_TILE
    if future.played_by[card] < 0:
        future.played_by[card], future.played_in[card] = game.actor, ahead
        future.played_with[card] = tile if builds else -1
    if game.actor != seat:
        return
    action = (URBANIZE if card >= FIRST_LETTER else FLOOR) if builds else EXPLOIT
    future.actions[action] += 1


@inline
def _note_forecast(future: Struct, forecast: Struct, seats: int, seat: int) -> None:
    margin, chance = margin_and_chance(forecast, seats, seat)
    future.worth, future.margin, future.chance = reward_of(margin, chance), margin, chance
    for each in range(seats):
        future.totals[each] = forecast.scores[each]
        for part in range(PART_COUNT):
            future.parts[each, part] = forecast.parts[each, part]


@inline
def _note_districts(future: Struct, game: Struct) -> None:
    """It spoils the game."""
    coloured = game.coloured[0], game.coloured[1], game.coloured[2]
    for colour in range(3):
        for each in range(3):
            game.coloured[each] = coloured[each] * (each == colour)
        count_scores(game)
        for seat in range(game.seats):
            future.districts[seat, colour] = game.district_points[seat]
