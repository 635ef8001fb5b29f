"""Games of the policy against itself, written down for training."""

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, below, copy_record, entry, kernel, mix, spliced, wide
from ai.core.net.layers import copy_inputs
from ai.core.net.networks import MOVE_INPUTS, SEAT_INPUTS, VALUE_INPUTS
from ai.core.net.policy import add_noise, best_place, policy_move, weigh_moves
from ai.core.net.value import forecast, outlook
from ai.core.sim.playout import deal
from ai.core.sim.simulator import apply
from ai.core.sim.state import MAX_SEATS, OVER, TOKEN

LONGEST_GAME = 60
TRIED = 6
"""Moves compared in one lesson."""

POSITION = np.dtype(
    [
        ("inputs", "f4", (MAX_SEATS, VALUE_INPUTS)),
        ("score", "f4", MAX_SEATS),
        ("target", "f4", MAX_SEATS),  # the final scores, by TD(lambda)
        ("won", "f4", MAX_SEATS),
    ]
)
POLICY_SAMPLE = np.dtype(
    [
        ("seat_inputs", "f4", SEAT_INPUTS),
        ("move_inputs", "f4", (TRIED, MOVE_INPUTS)),
        ("sorts", "i4", TRIED),
        ("tried", "f4", TRIED),  # 0 where there were too few moves
        ("margin", "f4", TRIED),
    ]
)

_NOISE = 0.2
_WILD_NOISE = 3.0
_CURIOSITY = 1.5
"""The noise when picking which moves to compare."""
_LAMBDA = 0.7


@kernel
def _play_until(
    game: Struct, scratch: Struct, weights: Struct, last_round: int, noise: float
) -> None:
    while game.phase != OVER and game.round < last_round:
        apply(game, policy_move(game, scratch, weights, game.actor, game.phase, noise))


@spliced
def _begin(
    game: Struct, empty: Struct, scratch: Struct, weights: Struct, seats: int, seed: int
) -> None:
    """Some games open wildly, so that the networks also meet positions that good play avoids."""
    scratch.noise_seed = seed
    copy_record(game, empty)
    deal(game, seats, seed & 3 != 0, mix(seed, wide(0)))
    if not below(game, wide(4)):
        _play_until(game, scratch, weights, 1 + below(game, 30 // seats), _WILD_NOISE)


@entry
def write_positions(
    positions: NDArray[np.void],
    game: Struct,
    empty: Struct,
    scratch: Struct,
    weights: Struct,
    seats: int,
    seed: int,
) -> tuple[int, int, int]:
    """Nearly fills `positions`, one a round. Returns how many, the games, and seat 0's points."""
    count = games = points = 0
    while count + LONGEST_GAME <= len(positions):
        games += 1
        _begin(game, empty, scratch, weights, seats, mix(seed, games))
        _play_until(game, scratch, weights, wide(1), _NOISE)
        start = count
        while game.phase != OVER and game.round < LONGEST_GAME:
            scratch.recording = 1
            forecast(game, scratch, weights)
            scratch.recording = 0
            for seat in range(seats):
                for place in range(VALUE_INPUTS):
                    positions[count].inputs[seat, place] = scratch.value_rows[seat, place]
                positions[count].score[seat] = game.score[seat]
                positions[count].target[seat] = scratch.expected[seat]
            count += 1
            _play_until(game, scratch, weights, game.round + 1, _NOISE)
        forecast(game, scratch, weights)
        points += game.score[0]
        for seat in range(seats):
            target, won = scratch.expected[seat], outlook(game, scratch, seat)[1]
            for place in range(count - 1, start - 1, -1):
                guess = positions[place].target[seat]
                positions[place].target[seat] = target
                positions[place].won[seat] = won
                target = _LAMBDA * target + (1 - _LAMBDA) * guess
    return count, games, points


@spliced
def _write_lesson(
    lesson: Struct, game: Struct, trial: Struct, scratch: Struct, weights: Struct, horizon: int
) -> None:
    """Tries the likeliest moves on the same luck. The true world is a fair sample of the seat's."""
    seat = game.actor
    copy_inputs(lesson.seat_inputs, scratch.seat_inputs)
    add_noise(game, scratch, seat, _CURIOSITY)
    tried = min(scratch.count, TRIED)
    moves = scratch.moves[len(scratch.moves) - TRIED :]  # never reached by a list of moves
    for place in range(TRIED):
        best = best_place(scratch)
        scratch.prior[best] = -np.inf
        moves[place] = scratch.moves[best]
        lesson.sorts[place] = scratch.sorts[best]
        lesson.tried[place] = place < tried
        lesson.margin[place] = 0
        for each in range(MOVE_INPUTS):
            lesson.move_inputs[place, each] = scratch.move_rows[best, each]
    for place in range(tried):
        copy_record(trial, game)
        apply(trial, moves[place])
        _play_until(trial, scratch, weights, game.round + horizon, _NOISE)
        forecast(trial, scratch, weights)
        lesson.margin[place] = outlook(trial, scratch, seat)[0]


@entry
def write_lessons(
    lessons: NDArray[np.void],
    game: Struct,
    trial: Struct,
    empty: Struct,
    scratch: Struct,
    weights: Struct,
    seats: int,
    horizon: int,
    seed: int,
) -> None:
    """Fills `lessons` with decisions, and with how well some of the moves turned out."""
    count = games = 0
    while count < len(lessons):
        games += 1
        _begin(game, empty, scratch, weights, seats, mix(seed, games))
        while game.phase != OVER and game.round < LONGEST_GAME and count < len(lessons):
            # Decisions of one game are alike, so many are skipped; tokens matter least.
            if not below(game, 10 if game.phase == TOKEN else 2):
                scratch.recording = 1
                weigh_moves(game, scratch, weights, game.actor, game.phase)
                scratch.recording = 0
                if scratch.count > 1:
                    _write_lesson(lessons[count], game, trial, scratch, weights, horizon)
                    count += 1
            apply(game, policy_move(game, scratch, weights, game.actor, game.phase, 2 * _NOISE))
