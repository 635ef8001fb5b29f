"""`bench`: the speed of the simulator and the search."""

from typing import Any

from game.cli.report import Report


def bench_report(result: dict[str, Any]) -> Report:
    lines = ["Random games a second, on one thread"]
    for seats, games in result["random_playouts_per_s"].items():
        lines.append(f"  {seats} seats {games:>10,}")
    lines.append("Simulations a second, on one thread with two seats")
    for level, simulations in result["simulations_per_s"].items():
        seconds = result["seconds_per_move"][level]
        lines.append(f"  {level:<7} {simulations:>10,}  ({seconds:.3f} s a move)")
    lines.append(f"Two threads over one: {result['two_threads_over_one']:.2f}")
    lines.append(f"Checksum of the search's choices: {result['checksum']}")
    return Report(dict(result), "\n".join(lines))
