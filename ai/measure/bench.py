"""How fast the simulator and the search are on this computer."""

import time
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from ai.core.jit import blank
from ai.core.sim.moves import MOVES
from ai.core.sim.playout import random_games
from ai.core.sim.state import STATE
from ai.players.levels import BUDGETS, load_network, make_player, warm_up
from ai.search.encoding import decode_move
from ai.search.search import Search
from game.play.seats import LEVELS, PlayerSpec
from game.rules import Dealer, Game, Phase, View

_GAMES_A_CALL = 2_000
_SECONDS = 1.0
_TIMED_ON_TWO = "master"


def play_random_games(seats: int, games: int, seed: int) -> None:
    random_games(blank(STATE), blank(STATE), blank(MOVES), seats, games, seed)


def random_playouts_per_s(seats: int, seconds: float) -> float:
    """Whole games on one thread, by the processor time that they take."""
    play_random_games(seats, 1, 0)
    games, start = 0, time.thread_time()
    while (spent := time.thread_time() - start) < seconds:
        games += _GAMES_A_CALL
        play_random_games(seats, _GAMES_A_CALL, games)
    return games / spent


def _positions() -> list[View]:
    """A play from each round of an even game. In a lopsided one most searches end at once."""
    game, dealer, player = Game(2), Dealer(seed=1), make_player(PlayerSpec("yardstick"), threads=1)
    views: dict[int, View] = {}
    dealer.deal(game)
    while not game.finished:
        view = game.view(game.waiting_for[0])
        if game.phase is Phase.CHOOSE:
            views.setdefault(game.round, view)
        game.apply(player.think(view, seed=len(game.log)).move)
        dealer.deal(game)
    return list(views.values())


@dataclass
class _Searches:
    level: str
    threads: int = 1
    simulations: int = 0
    seconds: float = 0.0
    choices: list[str] = field(default_factory=list)
    """Each position's candidates in the order found."""

    def add(self, view: View) -> None:
        start = time.perf_counter()
        search = Search(view, BUDGETS[self.level], load_network(), view.round, self.threads)
        self.choices += [str(decode_move(view, trial.move)) for trial in search.run()]
        self.seconds += time.perf_counter() - start
        self.simulations += search.simulations.count


def run_bench() -> dict[str, Any]:
    warm_up()
    alone = {level: _Searches(level) for level in LEVELS}
    on_two_threads = _Searches(_TIMED_ON_TWO, threads=2)
    # Turn and turn about, so that a busy moment of the computer slows all alike.
    for view in (positions := _positions()):
        for searches in (*alone.values(), on_two_threads):
            searches.add(view)
    choices = [choice for searches in alone.values() for choice in searches.choices]
    return {
        "random_playouts_per_s": {
            str(seats): round(random_playouts_per_s(seats, _SECONDS)) for seats in (2, 4)
        },
        "simulations_per_s": {
            level: round(each.simulations / each.seconds) for level, each in alone.items()
        },
        "seconds_per_move": {
            level: round(each.seconds / len(positions), 4) for level, each in alone.items()
        },
        "two_threads_over_one": round(alone[_TIMED_ON_TWO].seconds / on_two_threads.seconds, 2),
        "checksum": sha256("\n".join(choices).encode()).hexdigest()[:12],
    }
