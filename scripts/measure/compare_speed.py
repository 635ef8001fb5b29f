"""Times the random games of `bench` beside the same games in plain C, turn and turn about.

It needs gcc. The mean rounds and scores show whether both play the same game.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from ai.core.jit import blank
from ai.core.sim.moves import MOVES
from ai.core.sim.playout import random_games
from ai.core.sim.state import STATE
from ai.measure.bench import random_playouts_per_s

_BASELINE = Path(__file__).with_name("random_games.c")
_TURNS = 5
_SECONDS = 0.5
_GAMES_FOR_MEANS = 100_000


def _build(source: Path, program: Path) -> Path:
    subprocess.run(["gcc", "-O3", "-march=native", "-o", program, source], check=True)
    return program


def _run(program: Path, seats: int) -> dict[str, float]:
    output = subprocess.check_output([program, str(seats), str(_SECONDS)])
    figures: dict[str, float] = json.loads(output)
    return figures


def _simulator_means(seats: int) -> str:
    room = blank(STATE), blank(STATE), blank(MOVES)
    rounds, points = random_games(*room, seats, _GAMES_FOR_MEANS, 1)
    return _means(rounds / _GAMES_FOR_MEANS, points / _GAMES_FOR_MEANS)


def _means(rounds: float, points: float) -> str:
    return f"{rounds:.1f} rounds, {points:.1f} points"


def _compare(sources: list[Path], programs: list[Path], seats: int) -> None:
    speeds: list[float] = []
    runs: list[list[dict[str, float]]] = [[] for _ in programs]
    for _ in range(_TURNS):
        speeds.append(random_playouts_per_s(seats, _SECONDS))
        for program, turns in zip(programs, runs, strict=True):
            turns.append(_run(program, seats))
    ours = median(speeds)
    print(f"{seats} seats")
    print(f"  simulator: {ours:,.0f} games a second; {_simulator_means(seats)}")
    for source, turns in zip(sources, runs, strict=True):
        speed = median(turn["playouts_per_s"] for turn in turns)
        line = f"  {source.name}: {speed:,.0f} games a second"
        if {"mean_rounds", "mean_score"} <= turns[-1].keys():
            line += f"; {_means(turns[-1]['mean_rounds'], turns[-1]['mean_score'])}"
        print(f"{line}; the simulator has {ours / speed:.2f} times its speed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "others",
        nargs="*",
        type=Path,
        metavar="FILE.c",
        help='another program, which takes SEATS SECONDS and prints {"playouts_per_s": ...}',
    )
    sources = [_BASELINE, *parser.parse_args().others]
    with tempfile.TemporaryDirectory() as folder:
        programs = [_build(source, Path(folder, str(n))) for n, source in enumerate(sources)]
        for seats in (2, 4):
            _compare(sources, programs, seats)


if __name__ == "__main__":
    main()
