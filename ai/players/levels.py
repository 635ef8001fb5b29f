"""The computer players, by name."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from random import Random
from threading import Event

from ai.core.sim.state import MAX_MOVES
from ai.names import PLAYER_NAMES
from ai.players.greedy import GreedyPlayer
from ai.players.ladder import LADDER_BUDGETS, YARDSTICK
from ai.players.one_idea import IDEAS, OneIdeaPlayer
from ai.runtime.network_file import SHIPPED
from ai.search.budget import Budget
from ai.search.network import Network
from ai.search.search import Search
from ai.search.trials import as_judged
from game.play.protocols import Player, Thought
from game.play.seats import PlayerSpec
from game.rules import Dealer, Game, Phase, View

BUDGETS = {
    **LADDER_BUDGETS,
    "yardstick": YARDSTICK,
    "flat": Budget(simulations=1_000, candidates=MAX_MOVES, horizon=1, tree=False, at_random=True),
}
_CANDIDATES_SHOWN = 5


_loaded = lru_cache(8)(Network.load)


def load_network(file: Path | None = None) -> Network:
    """The shipped one, unless a file is named. Raises `NetworkError`."""
    return _loaded(file or SHIPPED)


@dataclass(frozen=True)
class SearchingPlayer:
    budget: Budget
    network: Network
    threads: int

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        trials = Search(view, self.budget, self.network, seed, self.threads, stop).run()
        candidates = as_judged(view, trials[:_CANDIDATES_SHOWN])
        chances = tuple(each.chance for each in candidates[0].forecasts)
        return Thought(candidates[0].move, candidates, chances)


class RandomPlayer:
    """Uniform among the legal moves, except that it never takes a New Hand."""

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        moves = view.legal_plays() if view.phase is Phase.CHOOSE else view.legal_moves()
        return Thought(Random(seed).choice(moves))


def make_player(spec: PlayerSpec, threads: int = 2) -> Player:
    """A player keeps nothing between moves, so it can serve several seats and games at once."""
    name = spec.name
    if name in BUDGETS:
        budget = replace(BUDGETS[name], simulations=spec.budget or BUDGETS[name].simulations)
        return SearchingPlayer(budget, load_network(spec.network), threads)
    if name in IDEAS:
        return OneIdeaPlayer(IDEAS[name], load_network(spec.network))
    if name == "random":
        return RandomPlayer()
    if name == "greedy":
        return GreedyPlayer()
    raise ValueError(f"no player is called {name!r}; there are {', '.join(PLAYER_NAMES)}")


def warm_up() -> None:
    """Compiles all that playing needs, or loads it from the cache."""
    game = Game(2)
    Dealer(seed=1).deal(game)
    for name in ("easy", "flat"):
        make_player(PlayerSpec(name), threads=1).think(game.view(0), seed=1)
