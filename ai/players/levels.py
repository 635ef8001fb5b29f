"""The computer players, by name."""

from dataclasses import dataclass, replace
from random import Random
from threading import Event

from ai.core.sim.state import MAX_MOVES
from ai.names import PLAYER_NAMES
from ai.players.one_idea import IDEAS, OneIdeaPlayer
from ai.players.weights import load_weights
from ai.search.search import Budget, Search
from game.play.protocols import Player, Thought
from game.play.seats import PlayerSpec
from game.rules import Dealer, Game, Phase, View

BUDGETS = {
    "easy": Budget(simulations=144, candidates=12, horizon=1, value_trust=0.0, noise=0.4),
    "normal": Budget(simulations=240, candidates=10, horizon=1, value_trust=0.25, noise=0.4),
    "hard": Budget(simulations=1_000, candidates=12, horizon=1),
    "expert": Budget(simulations=48_000, candidates=16, horizon=5),
    "flat": Budget(simulations=1_000, candidates=MAX_MOVES, horizon=1, tree=False, at_random=True),
}
_CANDIDATES_SHOWN = 5


@dataclass(frozen=True)
class SearchingPlayer:
    budget: Budget
    threads: int

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        search = Search(view, self.budget, load_weights(), seed, self.threads, stop)
        candidates = tuple(map(search.candidate, search.run()[:_CANDIDATES_SHOWN]))
        return Thought(candidates[0].move, candidates)


class RandomPlayer:
    """Uniform among the legal moves, except that it never takes a New Hand."""

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        moves = view.legal_plays() if view.phase is Phase.CHOOSE else view.legal_moves()
        return Thought(Random(seed).choice(moves))


def make_player(spec: PlayerSpec, threads: int = 2) -> Player:
    """A player keeps nothing between moves, so it can serve several seats and games at once."""
    name = spec.name
    if name in BUDGETS:
        budget = BUDGETS[name]
        simulations = spec.budget or budget.simulations
        return SearchingPlayer(replace(budget, simulations=simulations), threads)
    if name in IDEAS:
        return OneIdeaPlayer(IDEAS[name])
    if name == "random":
        return RandomPlayer()
    raise ValueError(f"no player is called {name!r}; there are {', '.join(PLAYER_NAMES)}")


def warm_up() -> None:
    """Compiles all that playing needs, or loads it from the cache."""
    game = Game(2)
    Dealer(seed=1).deal(game)
    for name in ("easy", "flat"):
        make_player(PlayerSpec(name), threads=1).think(game.view(0), seed=1)
