"""The files that join the steps of a training run. Each is whole or not there."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

TABLES = (2, 4, 2, 3, 2, 2, 5, 2, 4, 2, 3, 2, 2, 2, 2, 2)
"""The seats in each of a generation's batches of games."""
BATCHES = len(TABLES)


@contextmanager
def writing(file: Path) -> Iterator[BinaryIO]:
    file.parent.mkdir(parents=True, exist_ok=True)
    unfinished = file.with_name(f"{file.name}.part")
    with unfinished.open("wb") as stream:
        yield stream
    os.replace(unfinished, file)


@dataclass(frozen=True)
class Folder:
    """Generation 0 is the network that the run starts from."""

    root: Path

    def samples(self, generation: int, batch: int, kind: str) -> Path:
        return self.root / "samples" / f"{generation:04}-{batch:02}-{kind}.npy"

    def all_samples(self, generations: range, kind: str) -> list[Path]:
        found = (self.root.glob(f"samples/{each:04}-*-{kind}.npy") for each in generations)
        return sorted(file for files in found for file in files)

    def checkpoint(self, generation: int) -> Path:
        return self.root / "checkpoints" / f"{generation:04}.npz"

    def network(self, generation: int) -> Path:
        return self.root / "networks" / f"{generation:04}.npz"

    def gate(self, generation: int) -> Path:
        return self.root / "gates" / f"{generation:04}.json"

    @property
    def plot(self) -> Path:
        return self.root / "strength.svg"

    def missing_for(self, step: str, generation: int) -> Path | None:
        """A file that the step reads, and that is not there yet."""
        needed = {
            "learn": [self.samples(generation, batch, "value") for batch in range(BATCHES)],
            "export": [self.checkpoint(generation)],
            "gate": [self.network(generation)],
        }
        return next((file for file in needed.get(step, ()) if not file.exists()), None)

    def gates(self) -> list[dict[str, Any]]:
        """The results of the generations that are finished, in order."""
        return [json.loads(file.read_bytes()) for file in sorted(self.root.glob("gates/*.json"))]

    def champions(self) -> list[int]:
        """The generations that passed the gate. The last is the best."""
        return [0, *(gate["generation"] for gate in self.gates() if gate["passed"])]
