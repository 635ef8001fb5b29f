"""The work behind the commands that need no window. `game.cli` words what they return."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

from ai.engine import CompiledEngine
from ai.measure.arena import MAX_ROUNDS, Match, player_results
from ai.runtime import cache
from ai.runtime.network_file import NetworkError
from ai.runtime.processes import usable_cores
from game.play.protocols import MatchResult, Stopped
from game.play.seats import PlayerSpec
from game.rules import Record

__all__ = [
    "MAX_JOBS",
    "MAX_ROUNDS",
    "Match",
    "NetworkError",
    "arena",
    "bench",
    "check_networks",
    "get_ready",
]

MAX_JOBS = 60


def check_networks(specs: Iterable[PlayerSpec]) -> None:
    """Raises `NetworkError` if a file that is named does not fit, before anything is played."""
    for file in filter(None, (spec.network for spec in specs)):
        from ai.players.levels import load_network

        load_network(file)


def get_ready(engine: CompiledEngine, on_compiling: Callable[[], None]) -> None:
    """Waits for the players, after a warning if the wait will be long."""
    if engine.readiness.pending:
        with suppress(Stopped):
            engine.wait(stop=engine.compiling)
            return
        on_compiling()
    engine.wait()


def arena(match: Match, jobs: int | None, on_game: Callable[[int, Record], None]) -> MatchResult:
    """`on_game` gets each game's number and record as it ends."""
    results = []
    with closing(match.play(jobs or min(usable_cores(), MAX_JOBS))) as games:
        for result in games:
            on_game(result.number, result.record)
            results.append(replace(result, record=Record(result.record.seats)))
    capped = sum(not result.finished for result in results)
    return MatchResult(player_results(match.players, results), capped)


def bench() -> dict[str, Any]:
    from ai.measure.bench import run_bench

    figures = run_bench()
    # It compiles more than the players need.
    if folder := cache.cache_folder():
        cache.seal(folder)
    return figures
