"""Times the simulator's random games beside a C program's, turn and turn about.

The C program takes `SEATS SECONDS` and prints `{"playouts_per_s": ...}`.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from ai.measure.bench import random_playouts_per_s

_TURNS = 5
_SECONDS = 0.5


def _time_program(program: Path, seats: int) -> float:
    output = subprocess.check_output([program, str(seats), str(_SECONDS)])
    return float(json.loads(output)["playouts_per_s"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="the C program's source file")
    source = parser.parse_args().source
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "playouts")
        subprocess.run(["gcc", "-O3", "-march=native", "-o", program, source], check=True)
        for seats in (2, 4):
            turns = [
                (random_playouts_per_s(seats, _SECONDS), _time_program(program, seats))
                for _ in range(_TURNS)
            ]
            ours, in_c = (median(speeds) for speeds in zip(*turns, strict=True))
            print(f"{seats} seats: {ours:,.0f} games a second, C {in_c:,.0f}: {ours / in_c:.2f}x")


if __name__ == "__main__":
    main()
