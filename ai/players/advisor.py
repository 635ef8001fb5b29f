"""What the coach asks of the search: moves worth a look, and the futures that follow one."""

from dataclasses import dataclass, replace
from threading import Event

from ai.players.levels import load_network
from ai.search.budget import Budget
from ai.search.encoding import decode_move
from ai.search.search import Search
from ai.search.simulations import Simulations
from ai.search.tracer import Tracer
from game.play.books import Books
from game.play.protocols import Advisor, Futures, World
from game.rules import Move, Phase, View

_BUDGET = Budget(simulations=4_000, candidates=12, horizon=4, tree=False)
_WORLDS, _WORLDS_FOR_A_TOKEN = 448, 128


@dataclass(frozen=True)
class SearchingAdvisor:
    threads: int
    effort: int

    def nominate(self, view: View, seed: int, stop: Event | None = None) -> tuple[Move, ...]:
        budget = replace(_BUDGET, simulations=_BUDGET.simulations * self.effort)
        trials = Search(view, budget, load_network(), seed, self.threads, stop).run()
        return tuple(decode_move(view, trial.move) for trial in trials)

    def foresee(self, view: View, move: Move, seed: int, stop: Event | None = None) -> Futures:
        worlds = _WORLDS_FOR_A_TOKEN if view.phase is Phase.TOKEN else _WORLDS
        horizon = _BUDGET.suited_to(view).horizon
        tracer = Tracer(view, load_network(), seed, self.threads, stop)
        return tracer.futures(move, worlds * self.effort, horizon)

    def books(
        self, view: View, move: Move | None, seed: int, worlds: range, stop: Event | None = None
    ) -> Books:
        tracer = Tracer(view, load_network(), seed, self.threads, stop)
        return tracer.books(move or _likeliest(view), worlds)

    def world(self, view: View, move: Move, seed: int, number: int) -> World:
        return Tracer(view, load_network(), seed, threads=1).world(move, number)


def _likeliest(view: View) -> Move:
    return decode_move(view, Simulations(view, _BUDGET, load_network(), seed=0).moves()[0].move)


def make_advisor(threads: int = 2, effort: int = 1) -> Advisor:
    """`effort` multiplies every budget."""
    return SearchingAdvisor(threads, effort)
