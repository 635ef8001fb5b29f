"""Measures how long opponents and coach keep a person waiting, and the memory that a search takes.

Run it on a quiet machine. It compiles them afresh, in a folder of its own.
"""

import multiprocessing
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial

from ai.engine import CompiledEngine
from game.coach.analysis import Analysis
from game.coach.decisions import Decision, decisions
from game.coach.review import review_of
from game.play.live_game import LiveGame
from game.play.protocols import Player
from game.play.seats import PlayerSpec
from game.rules.record import Record, SeatInfo

Figures = dict[str, float]


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _decisions(engine: CompiledEngine, seats: int) -> list[Decision]:
    """Of the first seat, in a game of `hard` against itself."""
    record = Record((SeatInfo("Hard", "hard"),) * seats, seed=1)
    table = LiveGame(record, [engine.player(PlayerSpec("hard"))] * seats)
    while not table.game.finished:
        table.advance(wait=1)
    return [each for each in decisions(table.record, 0) if not each.forced]


def _mean_seconds(player: Player, plays: list[Decision]) -> float:
    return _timed(lambda: [player.think(play.view, seed=1) for play in plays]) / len(plays)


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
            made = _decisions(engine, seats)
            figures |= _coach(engine, made, seats)
            plays = [each for each in made if each.is_play]
            expert, master = (engine.player(PlayerSpec(name)) for name in ("expert", "master"))
            figures[f"expert_play_{seats}_seats_s"] = _mean_seconds(expert, plays)
            figures[f"master_play_{seats}_seats_s"] = _mean_seconds(master, plays)
            figures[f"expert_memory_{seats}_seats_mb"] = _most_megabytes(expert, plays)
    return figures


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["GINKGOPOLIS_CACHE"] = cache
        for start in (first_start, later_start):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                for name, value in process.submit(start).result().items():
                    print(f"{name:28} {value:8.2f}", flush=True)


if __name__ == "__main__":
    main()
