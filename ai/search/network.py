"""A network as a value, and its file: a version, an id, its inputs' names and its matrices."""

import os
from collections.abc import Mapping
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, blank
from ai.core.net import inputs
from ai.core.net.layers import COLUMNS, FIRST_LAYERS, LAYERS, MOST_UNITS, NETWORK, STEP
from ai.core.net.scratch import OUTPUT_NAMES
from ai.runtime.network_file import FORMAT, VERSION, NetworkError, read_arrays

Matrices = Mapping[str, NDArray[Any]]
"""By layer, with a row for each input and a column for each unit. The first row is the bias."""

NAMES = {
    "seat_inputs": inputs.SEAT.names,
    "move_inputs": inputs.MOVE.names,
    "value_inputs": inputs.VALUE.names,
    "output_names": list(OUTPUT_NAMES),
}


def shapes_of(seat: int, move: int, value: int, top: int) -> dict[str, tuple[int, int]]:
    """The matrices of a network with so many units in each hidden layer."""
    return {
        "seat": (inputs.SEAT_INPUTS, seat),
        "shift": (seat + 1, move),
        "gate": (seat + 1, move),
        "move": (inputs.MOVE_INPUTS, move),
        "value": (inputs.VALUE_INPUTS, value),
        "top": (value + 1, top),
        "outputs": (top + 1, len(OUTPUT_NAMES)),
    }


def in_steps(matrix: NDArray[Any]) -> NDArray[np.int16]:
    """The nearest weights that a first layer can hold."""
    most = np.iinfo(np.int16).max * STEP
    steps: NDArray[np.int16] = np.rint(matrix.clip(-most, most) / STEP).astype(np.int16)
    return steps


class Network:
    """The policy and the value network together. It never changes."""

    def __init__(self, matrices: Matrices) -> None:
        for name in LAYERS:
            if name not in matrices or matrices[name].ndim != 2 or matrices[name].dtype.kind != "f":
                raise NetworkError(f"it has no matrix '{name}'")
        self.matrices = {name: matrices[name].astype("<f4") for name in LAYERS}
        self.sizes = tuple(matrices[name].shape[1] for name in ("seat", "move", "value", "top"))
        if not all(0 < size <= MOST_UNITS for size in self.sizes):
            raise NetworkError(f"a layer has 1 to {MOST_UNITS} units, and it has {self.sizes}")
        for name, shape in shapes_of(*self.sizes).items():
            if matrices[name].shape != shape:
                raise NetworkError(f"its matrix '{name}' is {matrices[name].shape}, not {shape}")
            if not np.isfinite(self.matrices[name]).all():
                raise NetworkError(f"its matrix '{name}' holds values that are not numbers")
        for name in FIRST_LAYERS:
            self.matrices[name] = (in_steps(self.matrices[name]) * STEP).astype("<f4")

    @cached_property
    def id(self) -> str:
        """A hash of the weights."""
        digest = sha256(ascii(self.sizes).encode())
        for matrix in self.matrices.values():
            digest.update(matrix.tobytes())
        return digest.hexdigest()[:12]

    @cached_property
    def compiled(self) -> Struct:
        """As compiled code takes it."""
        struct, used = blank(NETWORK), {"steps": 0, "weights": 0}
        for layer, (name, matrix) in enumerate(self.matrices.items()):
            padded = np.pad(matrix, ((0, 0), (0, -matrix.shape[1] % COLUMNS)))
            field = "steps" if name in FIRST_LAYERS else "weights"
            start, used[field] = used[field], used[field] + padded.size
            struct["start"][layer], struct["width"][layer] = start, padded.shape[1]
            numbers = in_steps(padded) if name in FIRST_LAYERS else padded
            struct[field][start : used[field]] = numbers.ravel()
        return struct

    def save(self, file: Path) -> None:
        """The file is whole, or as it was."""
        about = {"format": FORMAT, "version": VERSION, "id": self.id, "sizes": self.sizes}
        arrays: dict[str, Any] = {**about, **NAMES, **self.matrices}
        unfinished = file.with_name(f"{file.name}.part")
        with unfinished.open("wb") as stream:
            np.savez_compressed(stream, **arrays)
        os.replace(unfinished, file)

    @classmethod
    def load(cls, file: Path) -> "Network":
        """Raises `NetworkError`, which names the file and what is wrong with it."""
        arrays = read_arrays(file)
        try:
            for key, names in NAMES.items():
                _check_names(key, np.ravel(arrays.get(key, ())).tolist(), names)
            network = cls(arrays)
            if np.ravel(arrays.get("sizes", ())).tolist() != list(network.sizes):
                raise NetworkError("its matrices do not have the sizes that it states")
            if str(arrays.get("id")) != network.id:
                raise NetworkError("its weights do not match its id")
        except NetworkError as error:
            raise NetworkError(f"this network does not fit: {error}", file) from None
        return network


def _check_names(key: str, found: list[str], wanted: list[str]) -> None:
    what = key.replace("_", " ")
    for theirs, ours in zip(found, wanted, strict=False):
        if theirs != ours:
            raise NetworkError(f"its {what} have '{str(theirs)[:60]}' in place of '{ours}'")
    if len(found) != len(wanted):
        raise NetworkError(f"it has {len(found)} {what}, and this release has {len(wanted)}")
