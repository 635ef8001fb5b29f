"""The networks again, a batch at a time, for the autograd library to differentiate.

`xp` is `jax.numpy` in training. With `numpy` in its place, nothing here needs JAX.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ai.core.net.layers import STEP
from ai.core.net.value import LEAST_LOG_SPREAD, MOST_LOG_SPREAD, USUAL_SPREAD
from ai.search.network import Network, in_steps, shapes_of

Array = Any
Arrays = dict[str, Array]

POLICY_LAYERS = ("seat", "shift", "gate", "move")
VALUE_LAYERS = ("value", "top", "outputs")

_OUTPUT_SCALES = np.array([10, 1, 10, 10, 10, 2], np.float32)
"""Points for one unit of each output, so that the weights stay near 1."""
_OUTLIER = 6.0
"""Errors count in full only up to so many points."""
_DAMPING = 0.05
"""Keeps whitening from magnifying inputs that hardly vary."""
_WINNER_WEIGHT = 2.0
_PARTS_WEIGHT = 0.01


class Scale(NamedTuple):
    """Learning sees `(inputs - centre) * factor`. An exported network has that folded in."""

    centre: Array
    factor: Array

    @classmethod
    def standard(cls, rows: Array) -> "Scale":
        centre, factor = rows.mean(0), 1 / np.maximum(rows.std(0), 0.7)
        centre[0], factor[0] = 0, 1
        return cls(centre.astype(np.float32), factor.astype(np.float32))

    @classmethod
    def sparse(cls, rows: Array) -> "Scale":
        """A move has only the inputs of its own sort, so zero must stay zero."""
        squares = np.square(rows, dtype=np.float32).sum(0) / np.maximum((rows != 0).sum(0), 1)
        factor = (1 / np.sqrt(np.maximum(squares, 1))).astype(np.float32)
        return cls(np.zeros_like(factor), factor)


Scales = Mapping[str, Scale]
"""For the layers `seat`, `move` and `value`."""


def _next_layer(xp: Any, units: Array, matrix: Array) -> Array:
    return xp.maximum(units, 0) @ matrix[1:] + matrix[0]


def priors(xp: Any, weights: Arrays, scales: Scales, samples: Mapping[str, Array]) -> Array:
    """By sample and move."""
    seat = (samples["seat_inputs"] - scales["seat"].centre) * scales["seat"].factor
    seat = seat @ weights["seat"]
    shift, gate = (_next_layer(xp, seat, weights[name])[:, None] for name in ("shift", "gate"))
    moves = samples["move_inputs"]
    rows = moves.reshape(-1, moves.shape[-1]) * scales["move"].factor
    units = (rows @ weights["move"]).reshape(*moves.shape[:2], -1)
    return (xp.maximum(units + shift, 0) * gate).sum(-1)


def outputs(xp: Any, weights: Arrays, scales: Scales, inputs: Array) -> Array:
    """Of the value network, for each row of inputs."""
    units = (inputs - scales["value"].centre) * scales["value"].factor @ weights["value"]
    top = _next_layer(xp, units, weights["top"])
    return _next_layer(xp, top, weights["outputs"]) * _OUTPUT_SCALES


def _huber(xp: Any, errors: Array, limit: float) -> Array:
    within = xp.minimum(xp.abs(errors), limit)
    return within * (2 * xp.abs(errors) - within)


def policy_loss(xp: Any, weights: Arrays, scales: Scales, samples: Mapping[str, Array]) -> Array:
    """The squared error in the differences between a search's moves."""
    tried = samples["tried"]
    errors = (priors(xp, weights, scales, samples) - samples["margin"]) * tried
    errors = (errors - errors.sum(1, keepdims=True) / tried.sum(1, keepdims=True)) * tried
    return _huber(xp, errors, _OUTLIER).sum() / tried.astype(np.float32).sum()


def value_loss(
    xp: Any, weights: Arrays, scales: Scales, tables: list[Mapping[str, Array]], frozen: Any
) -> Array:
    """Of the leads, the winner and the parts. `frozen` stops a gradient."""
    rows = [each["inputs"].reshape(-1, each["inputs"].shape[-1]) for each in tables]
    results = outputs(xp, weights, scales, xp.concatenate(rows))
    loss, start = 0.0, 0
    for table in tables:
        result = results[start : (start := start + table["score"].size)]
        result = result.reshape(*table["score"].shape, -1)
        expected = table["score"] + result[..., 0]
        errors = expected - table["target"]
        loss += _huber(xp, errors - errors.mean(1, keepdims=True), 2 * _OUTLIER).sum()
        loss += _PARTS_WEIGHT * xp.square(result[..., 2:] - table["parts"]).sum()
        # The winner teaches only the spread: it is too noisy to teach the scores.
        log_spread = xp.clip(result[..., 1].mean(1), LEAST_LOG_SPREAD, MOST_LOG_SPREAD)
        logits = frozen(expected - expected.max(1, keepdims=True))
        logits /= USUAL_SPREAD * xp.exp(log_spread)[:, None]
        surprise = xp.log(xp.exp(logits).sum(1, keepdims=True)) - logits
        loss += _WINNER_WEIGHT * (table["won"] * xp.minimum(surprise, 12)).sum()
    return loss / start


def whitening(
    weights: Arrays, scales: Scales, searches: Mapping[str, Array], value_inputs: Array
) -> Arrays:
    """For each layer, the matrix that takes the correlations out of its inputs.

    Many inputs nearly repeat each other. Without it, steps small enough for what they share are far
    too small for what sets them apart.
    """

    def scaled(name: str, rows: Array) -> Array:
        return (rows.reshape(-1, rows.shape[-1]) - scales[name].centre) * scales[name].factor

    def active(units: Array) -> Array:
        return np.pad(np.maximum(units, 0), ((0, 0), (1, 0)), constant_values=1)

    rows = {
        "seat": scaled("seat", searches["seat_inputs"]),
        "move": scaled("move", searches["move_inputs"]),
        "value": scaled("value", value_inputs),
    }
    rows["shift"] = rows["gate"] = active(rows["seat"] @ weights["seat"])
    rows["top"] = active(units := rows["value"] @ weights["value"])
    rows["outputs"] = active(_next_layer(np, units, weights["top"]))
    matrices = {}
    for name, each in rows.items():
        variances, axes = np.linalg.eigh(each.T @ each / len(each))
        matrices[name] = axes / np.sqrt(np.maximum(variances, 0) + _DAMPING) @ axes.T
    return matrices


def export(weights: Arrays, scales: Scales) -> Network:
    matrices = {name: np.array(matrix) for name, matrix in weights.items()}
    for name, (centre, factor) in scales.items():
        # Rounded first, so that the bias makes up for the mean of the rounding's errors.
        matrices[name] = in_steps(matrices[name] * factor[:, None]) * STEP
        matrices[name][0] -= (centre[:, None] * matrices[name]).sum(0)
    matrices["outputs"] *= _OUTPUT_SCALES
    return Network(matrices)


def weights_of(network: Network, scales: Scales, sizes: tuple[int, ...], seed: int) -> Arrays:
    """The network's, to learn on from. Units beyond its sizes are random and as yet unheard."""
    known = {name: matrix.copy() for name, matrix in network.matrices.items()}
    for name, (centre, factor) in scales.items():
        known[name][0] += (centre[:, None] * known[name]).sum(0)
        known[name] /= factor[:, None]
    known["outputs"] /= _OUTPUT_SCALES
    random, weights = np.random.default_rng(seed), {}
    for name, shape in shapes_of(*sizes).items():
        rows, columns = known[name].shape
        weights[name] = matrix = np.zeros(shape, np.float32)
        matrix[:rows, :columns] = known[name]
        size = {"move": 0.15, "gate": 0, "outputs": 0}.get(name, shape[0] ** -0.5)
        matrix[:, columns:] = size * random.standard_normal((shape[0], shape[1] - columns))
    return weights


def blank_network() -> Network:
    """It knows nothing, and plays at random."""
    return Network({name: np.zeros(shape) for name, shape in shapes_of(1, 1, 1, 1).items()})
