"""Gradient descent with JAX and Optax. Nothing else imports them."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import numpy as np

from ai.training import model
from ai.training.model import Arrays, Scales

# Products this small gain little from threads, which would also reorder the sums.
os.environ.setdefault("XLA_FLAGS", "--xla_cpu_multi_thread_eigen=false")
os.environ.setdefault("NPROC", "1")

import jax
import jax.numpy as jnp
import optax

_AVERAGED_STEPS = 600
"""What is exported is a running mean of the weights, which has less of the batches' noise."""
_OPTIMISER = optax.contrib.muon(1.0, beta=0.9, consistent_rms=0.2)

Loss = Callable[[Arrays, Scales, Any], Any]
POLICY_LOSS: Loss = partial(model.policy_loss, jnp)
VALUE_LOSS: Loss = partial(model.value_loss, jnp, frozen=jax.lax.stop_gradient)


@partial(jax.jit, static_argnums=0, donate_argnums=1)
def _step(
    loss: Loss, state: Any, scales: Scales, whitening: Arrays, batch: Any, rate: float
) -> tuple[Any, Any]:
    weights, mean, memory = state
    error, gradients = jax.value_and_grad(loss)(weights, scales, batch)
    gradients = {name: whitening[name] @ each for name, each in gradients.items()}
    updates, memory = _OPTIMISER.update(gradients, memory, weights)
    weights = {name: weights[name] + rate * whitening[name] @ updates[name] for name in weights}
    return (weights, optax.incremental_update(weights, mean, 1 / _AVERAGED_STEPS), memory), error


def descend(
    loss: Loss,
    start: Mapping[str, Arrays],
    scales: Scales,
    whitening: Arrays,
    batches: Iterable[Any],
    rate: float,
) -> tuple[dict[str, Arrays], float]:
    """From and to `weights` and their running `mean`. Also returns the mean loss."""
    weights, mean = (jax.tree.map(jnp.array, start[name]) for name in ("weights", "mean"))
    state = weights, mean, _OPTIMISER.init(weights)
    constants = jax.device_put((scales, whitening))
    errors = []
    for batch in batches:
        state, error = _step(loss, state, *constants, batch, rate)
        errors.append(float(error))
    weights, mean = jax.device_get(state[:2])
    return {"weights": weights, "mean": mean}, float(np.mean(errors))
