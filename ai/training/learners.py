"""The two networks again in numpy, with their gradients. `ai.core` runs what they export."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct
from ai.core.net.networks import SORTS, WEIGHTS
from ai.core.net.value import USUAL_SPREAD

Floats = NDArray[Any]
Arrays = dict[str, Floats]

_GAIN_SCALE = 10.0
"""Points for one unit of the value network's output, so that its weights stay near 1."""
_OUTLIER = 6.0
"""Errors count in full only up to so many points."""


class Learner:
    """Some fields of the weights, trained by Adam."""

    def __init__(self, random: np.random.Generator, scales: dict[str, float]) -> None:
        self.weights: Arrays = {
            name: (scale * random.standard_normal(WEIGHTS[name].shape)).astype(np.float32)
            for name, scale in scales.items()
        }
        self._mean = {name: np.zeros_like(each) for name, each in self.weights.items()}
        self._square = {name: np.zeros_like(each) for name, each in self.weights.items()}
        self._steps = 0

    def descend(self, gradients: Arrays, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, gradient in gradients.items():
            mean, square = self._mean[name], self._square[name]
            # The tiny terms keep an idle weight's averages out of the slow subnormal range.
            mean += 0.1 * (gradient - mean) + 1e-20
            square += 0.005 * (gradient * gradient - square) + 1e-20
            self.weights[name] -= rate * mean / (np.sqrt(square) + 1e-6)


def _standard(rows: Floats) -> tuple[Floats, Floats]:
    """The centre and the factor that give each input a mean of 0 and a spread of about 1."""
    return rows.mean(0), 1 / np.maximum(rows.std(0), 0.7)


def _centred(values: Floats) -> Floats:
    centred: Floats = values - values.mean(1, keepdims=True)
    return centred


class ValueLearner(Learner):
    def __init__(self, random: np.random.Generator, rows: Floats) -> None:
        scales = {"value": 0.1, "value_bias": 0, "top": 0.1, "top_bias": 0}
        super().__init__(random, {**scales, "gain": 0.02, "doubt": 0.01})
        self._centre, self._factor = _standard(rows)

    def gradients(self, positions: Any, seats: int) -> tuple[Arrays, float]:
        """Of the scores' squared error and the winner's log loss. Also returns the former."""
        w, count = self.weights, len(positions)
        inputs = (positions["inputs"][:, :seats] - self._centre).reshape(count * seats, -1)
        inputs *= self._factor
        units = inputs @ w["value"]
        units += w["value_bias"]
        np.maximum(units, 0, out=units)
        top = np.maximum(units @ w["top"] + w["top_bias"], 0)
        gain = _GAIN_SCALE * (top @ w["gain"]).reshape(count, seats)
        expected = _centred(positions["score"][:, :seats] + gain)
        error = expected - _centred(positions["target"][:, :seats])

        log_doubt = np.clip((top @ w["doubt"]).reshape(count, seats).mean(1), -3, 2)
        logits = expected / (USUAL_SPREAD * np.exp(log_doubt))[:, None]
        chances = np.exp(logits - logits.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        surprise = ((positions["won"][:, :seats] - chances) * logits).sum(1)

        by_gain = _centred(np.clip(error, -2 * _OUTLIER, 2 * _OUTLIER)).ravel() / count
        by_doubt = np.repeat(np.clip(surprise, -5, 5), seats) / (count * seats)
        by_top = np.stack([by_gain, by_doubt], 1) @ np.stack([w["gain"], w["doubt"] / 10])
        by_top *= top > 0
        by_units = by_top @ w["top"].T
        by_units *= units > 0
        gradients = {
            "gain": by_gain @ top,
            "doubt": by_doubt @ top,
            "top": units.T @ by_top,
            "top_bias": by_top.sum(0),
            "value": inputs.T @ by_units,
            "value_bias": by_units.sum(0),
        }
        return gradients, float((error**2).mean())

    def export(self, weights: Struct) -> None:
        for name, each in self.weights.items():
            weights[name] = each
        weights["value"] *= self._factor[:, None]
        weights["value_bias"] -= self._centre @ weights["value"]
        weights["gain"] *= _GAIN_SCALE


class PolicyLearner(Learner):
    def __init__(self, random: np.random.Generator, lessons: Any) -> None:
        scales = {"seat": 0.2, "shift": 0.08, "gate": 0.02, "move": 0.2}
        super().__init__(random, {**scales, "seat_bias": 0, "shift_bias": 0, "gate_bias": 0.1})
        self._centre, self._factor = _standard(lessons["seat_inputs"])
        squares = [
            np.square(lessons["move_inputs"][lessons["sorts"] == sort]) for sort in range(SORTS)
        ]
        sizes = np.sqrt([each.sum(0) / max(1, len(each)) for each in squares])
        self._move_factor = (1 / np.maximum(sizes, 1))[:, :, None].astype(np.float32)

    def gradients(self, lessons: Any) -> tuple[Arrays, float]:
        """Of the squared error in the differences between moves, which it also returns."""
        w, (count, width) = self.weights, lessons["tried"].shape
        seat_inputs = (lessons["seat_inputs"] - self._centre) * self._factor
        seat = np.maximum(seat_inputs @ w["seat"] + w["seat_bias"], 0)
        gate = seat @ w["gate"] + w["gate_bias"]
        rows = lessons["move_inputs"].reshape(count * width, -1)
        places = [np.flatnonzero(lessons["sorts"] == sort) for sort in range(SORTS)]
        inputs = [rows[each] for each in places]
        matrices = w["move"] * self._move_factor
        flat = np.empty((count * width, gate.shape[1]), np.float32)
        for sort, each in enumerate(places):
            flat[each] = inputs[sort] @ matrices[sort]
        units = flat.reshape(count, width, -1)
        units += (seat @ w["shift"] + w["shift_bias"])[:, None]
        np.maximum(units, 0, out=units)

        tried = lessons["tried"]
        share = tried / tried.sum(1, keepdims=True)
        error = (units @ gate[:, :, None])[:, :, 0] - lessons["margin"]
        error = (error - (error * share).sum(1, keepdims=True)) * tried
        by_merit = np.clip(error, -_OUTLIER, _OUTLIER) / count
        by_merit -= share * by_merit.sum(1, keepdims=True)

        by_gate = (by_merit[:, None] @ units)[:, 0]
        by_units = by_merit[:, :, None] * gate[:, None]
        by_units *= units > 0
        by_shift = by_units.sum(1)
        by_seat = (by_gate @ w["gate"].T + by_shift @ w["shift"].T) * (seat > 0)
        by_rows = by_units.reshape(count * width, -1)
        by_move = np.stack([inputs[sort].T @ by_rows[each] for sort, each in enumerate(places)])
        gradients = {
            "move": by_move * self._move_factor,
            "gate": seat.T @ by_gate,
            "gate_bias": by_gate.sum(0),
            "shift": seat.T @ by_shift,
            "shift_bias": by_shift.sum(0),
            "seat": seat_inputs.T @ by_seat,
            "seat_bias": by_seat.sum(0),
        }
        return gradients, float((error**2).sum() / tried.sum())

    def export(self, weights: Struct) -> None:
        for name, each in self.weights.items():
            weights[name] = each
        weights["seat"] *= self._factor[:, None]
        weights["seat_bias"] -= self._centre @ weights["seat"]
        weights["move"] *= self._move_factor
