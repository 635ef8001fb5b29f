"""How fast the simulator and the search are on this computer."""

import time
from hashlib import sha256
from typing import Any

import numpy as np

from ai.core.jit import blank
from ai.core.playout import random_games
from ai.core.state import MAX_MOVES, STATE
from ai.levels import BUDGETS, make_player, warm_up
from ai.search import Search
from ai.weights import load_weights
from game.rules import Dealer, Game, Phase, View
from game.table.protocols import LEVELS

_ROUNDS = (2, 6, 10, 14)
_GAMES_A_CALL = 2_000
_SECONDS = 1.0


def random_playouts_per_s(seats: int, seconds: float) -> float:
    """Whole games on one thread, by the processor time that they take."""
    room = blank(STATE), blank(STATE), np.zeros(MAX_MOVES, np.int64)
    random_games(*room, seats, 1, 0)
    games, start = 0, time.thread_time()
    while (spent := time.thread_time() - start) < seconds:
        games += _GAMES_A_CALL
        random_games(*room, seats, _GAMES_A_CALL, games)
    return games / spent


def _positions() -> list[View]:
    """From a two-seat game of random moves, so that they are the same whatever the levels do."""
    game, dealer, player = Game(2), Dealer(seed=1), make_player("random")
    views: list[View] = []
    while len(views) < len(_ROUNDS):
        dealer.deal(game)
        view = game.view(game.waiting_for[0])
        if game.phase is Phase.CHOOSE and game.round == _ROUNDS[len(views)]:
            views.append(view)
        game.apply(player.think(view, seed=len(game.log)).move)
    return views


def _search(level: str, views: list[View], threads: int) -> tuple[int, float, list[str]]:
    """Simulations, seconds, and each position's candidates in the order found."""
    simulations, choices, start = 0, [], time.perf_counter()
    for seed, view in enumerate(views):
        search = Search(view, BUDGETS[level], load_weights(), seed, threads)
        choices += [str(search.candidate(trial).move) for trial in search.run()]
        simulations += search.simulations
    return simulations, time.perf_counter() - start, choices


def run_bench() -> dict[str, Any]:
    warm_up()
    views = _positions()
    alone = {level: _search(level, views, threads=1) for level in LEVELS}
    _, on_two_threads, _ = _search("expert", views, threads=2)
    choices = [choice for _, _, found in alone.values() for choice in found]
    return {
        "random_playouts_per_s": {
            str(seats): round(random_playouts_per_s(seats, _SECONDS)) for seats in (2, 4)
        },
        "simulations_per_s": {
            level: round(simulations / seconds)
            for level, (simulations, seconds, _) in alone.items()
        },
        "seconds_per_move": {
            level: round(seconds / len(views), 4) for level, (_, seconds, _) in alone.items()
        },
        "two_threads_over_one": round(alone["expert"][1] / on_two_threads, 2),
        "checksum": sha256("\n".join(choices).encode()).hexdigest()[:12],
    }


def describe(result: dict[str, Any]) -> str:
    lines = ["Random games a second, on one thread"]
    for seats, games in result["random_playouts_per_s"].items():
        lines.append(f"  {seats} seats {games:>10,}")
    lines.append("Simulations a second, on one thread with two seats")
    for level, simulations in result["simulations_per_s"].items():
        seconds = result["seconds_per_move"][level]
        lines.append(f"  {level:<7} {simulations:>10,}  ({seconds:.3f} s a move)")
    lines.append(f"Two threads over one: {result['two_threads_over_one']:.2f}")
    lines.append(f"Checksum of the search's choices: {result['checksum']}")
    return "\n".join(lines)
