"""What self-play writes down for the networks to learn from."""

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, kernel, spliced
from ai.core.mcts.reward import margin_and_chance
from ai.core.net.inputs import MOVE_INPUTS, SEAT_INPUTS, VALUE_INPUTS
from ai.core.net.scratch import OUTPUT_PARTS
from ai.core.net.value import set_forecast
from ai.core.sim.city import count_parts
from ai.core.sim.state import PART_COUNT

TRIED = 5
"""Moves compared in one search."""

POLICY_SAMPLE = np.dtype(
    [
        ("margin", "f4", TRIED),
        ("tried", "i1", TRIED),  # 0 where there were too few moves
        ("seat_inputs", "i1", SEAT_INPUTS),
        ("move_inputs", "i1", (TRIED, MOVE_INPUTS)),
    ],
    align=True,
)
VALUE_SAMPLE = np.dtype(
    [
        ("score", "f4"),
        ("target", "f4"),  # the final score, by TD(lambda)
        ("won", "f4"),
        ("parts", "f4", PART_COUNT),  # what each part of the score still gained
        ("inputs", "i1", VALUE_INPUTS),
    ],
    align=True,
)
"""One seat at the start of a round. The seats of a position follow each other."""

_LAMBDA = 0.7


@kernel
def note_candidate(sample: Struct, place: int, scratch: Struct, listed_at: int) -> None:
    """From the inputs that the policy has just recorded."""
    sample.tried[place] = 1
    for each in range(MOVE_INPUTS):
        sample.move_inputs[place, each] = scratch.move_rows[listed_at, each]
    for each in range(0 if place else SEAT_INPUTS):
        sample.seat_inputs[each] = scratch.seat_row[each]


@spliced
def note_position(game: Struct, worker: Struct, network: Struct, samples: NDArray[np.void]) -> None:
    """Fills in the first samples, one for each seat."""
    scratch, forecast = worker.scratch, worker.forecast
    scratch.recording = 1
    set_forecast(game, forecast, network, scratch)
    scratch.recording = 0
    count_parts(game, forecast.parts)
    for seat in range(game.seats):
        sample = samples[seat]
        sample.score, sample.target = game.score[seat], forecast.scores[seat]
        for each in range(VALUE_INPUTS):
            sample.inputs[each] = scratch.value_rows[seat, each]
        for output in range(PART_COUNT):
            sample.parts[output] = forecast.parts[seat, OUTPUT_PARTS[output]]


@spliced
def note_result(game: Struct, worker: Struct, network: Struct, samples: NDArray[np.void]) -> None:
    """Completes the samples of the game's positions."""
    result = worker.forecast
    set_forecast(game, result, network, worker.scratch)
    for seat in range(game.seats):
        target, won = result.scores[seat], margin_and_chance(result, game.seats, seat)[1]
        for place in range(len(samples) - game.seats + seat, -1, -game.seats):
            sample = samples[place]
            guess = sample.target
            sample.target, sample.won = target, won
            target = _LAMBDA * target + (1 - _LAMBDA) * guess
            for output in range(PART_COUNT):
                gained = result.parts[seat, OUTPUT_PARTS[output]] - sample.parts[output]
                sample.parts[output] = gained
