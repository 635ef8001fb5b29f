"""The networks' weights on disk."""

from functools import cache
from pathlib import Path

import numpy as np

from ai.core.jit import Struct, blank
from ai.core.net.networks import WEIGHTS

SHIPPED = Path(__file__).with_name("weights.npz")


@cache
def load_weights(file: Path = SHIPPED) -> Struct:
    weights = blank(WEIGHTS)
    with np.load(file) as arrays:
        for name in WEIGHTS.names or ():
            weights[name] = arrays[name]
    return weights


def save_weights(weights: Struct, file: Path) -> None:
    with file.open("wb") as stream:
        np.savez_compressed(stream, **{name: weights[name] for name in WEIGHTS.names or ()})
