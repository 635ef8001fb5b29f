"""Measures how long opponents and coach keep a person waiting, and the memory that a search takes.

Run it on a quiet machine. It compiles them afresh, in a folder of its own, unless only
`master` is timed.
"""

import argparse
import multiprocessing
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from statistics import fmean

from ai.engine import CompiledEngine
from game.coach.analysis import Analysis
from game.coach.decisions import Decision, decisions
from game.play.live_game import LiveGame
from game.play.protocols import Player
from game.play.seats import PlayerSpec
from game.rules.pieces import SEAT_COUNTS
from game.rules.record import Record, SeatInfo
from scripts.measure.reviewing import review_of

Figures = dict[str, float]


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _decisions(engine: CompiledEngine, seats: int) -> list[Decision]:
    """Of the first seat, in a game of `yardstick` against itself."""
    record = Record((SeatInfo("Alder", "yardstick"),) * seats, seed=1)
    table = LiveGame(record, [engine.player(PlayerSpec("yardstick"))] * seats)
    while not table.game.finished:
        table.advance(wait=1)
    return [each for each in decisions(table.record, 0) if not each.forced]


def _most_megabytes(player: Player, plays: list[Decision]) -> float:
    """Compiled code allocates nothing itself."""
    tracemalloc.start()
    for play in plays:
        player.think(play.view, seed=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def _coach(engine: CompiledEngine, made: list[Decision], seats: int) -> Figures:
    advisor = engine.advisor()
    hints = [_timed(Analysis(advisor, each.view).hints) for each in made]
    verdicts = [_timed(partial(Analysis(advisor, each.view).judge, each.move)) for each in made]
    return {
        f"slowest_hint_{seats}_seats_s": max(hints),
        f"slowest_verdict_{seats}_seats_s": max(verdicts),
        f"review_{seats}_seats_s": _timed(lambda: review_of(made, advisor)),
    }


def first_start() -> Figures:
    with closing(CompiledEngine()) as engine:
        return {"compile_and_load_s": _timed(engine.wait)}


def later_start() -> Figures:
    with closing(CompiledEngine()) as engine:
        figures = {"load_from_cache_s": _timed(engine.wait)}
        for seats in (2, 5):
            figures |= _coach(engine, _decisions(engine, seats), seats)
    return figures


def master() -> Figures:
    figures = {}
    with closing(CompiledEngine()) as engine:
        player = engine.player(PlayerSpec("master"))
        for seats in SEAT_COUNTS:
            plays = [each for each in _decisions(engine, seats) if each.is_play]
            waits = [_timed(partial(player.think, play.view, seed=1)) for play in plays]
            figures[f"mean_play_{seats}_seats_s"] = fmean(waits)
            figures[f"slowest_play_{seats}_seats_s"] = max(waits)
        figures["search_memory_mb"] = _most_megabytes(player, plays)
    return figures


def _print(figures: Figures) -> None:
    for name, value in figures.items():
        print(f"{name:28} {value:8.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--master", action="store_true", help="time only master's plays")
    if parser.parse_args().master:
        _print(master())
        return
    with tempfile.TemporaryDirectory() as cache:
        os.environ["GINKGOPOLIS_CACHE"] = cache
        for part in (first_start, later_start, master):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                _print(process.submit(part).result())


if __name__ == "__main__":
    main()
