"""The computer players, by name."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from random import Random
from threading import Event

from ai.core.sim.state import MAX_MOVES
from ai.names import PLAYER_NAMES
from ai.players.one_idea import IDEAS, OneIdeaPlayer
from ai.runtime.network_file import SHIPPED
from ai.search.budget import Budget
from ai.search.network import Network
from ai.search.search import Search
from ai.search.trials import as_judged
from game.play.protocols import Player, Thought
from game.play.rivals import RIVALS
from game.play.seats import PlayerSpec
from game.rules import Dealer, Game, Phase, View

_MASTER = Budget(simulations=18_000, candidates=12, horizon=10, most_plays=25, confidence=2.8)
_RIVAL_BUDGETS = {
    "clover": Budget(simulations=60, candidates=40, horizon=1, value_trust=0.0, noise=0.4),
    "hazel": Budget(simulations=144, candidates=12, horizon=1, value_trust=0.0, noise=0.4),
    "moss": Budget(simulations=144, candidates=12, horizon=1, value_trust=0.17, noise=0.4),
    "fern": Budget(simulations=200, candidates=10, horizon=1, value_trust=0.22, noise=0.4),
    "rowan": Budget(simulations=240, candidates=10, horizon=1, value_trust=0.58, noise=0.4),
    "sorrel": Budget(simulations=300, candidates=10, horizon=1, value_trust=0.65, noise=0.3),
    "juniper": Budget(simulations=2_000, candidates=12, horizon=2),
    "yew": _MASTER,
}
BUDGETS = {
    "easy": Budget(simulations=144, candidates=12, horizon=1, value_trust=0.0, noise=0.4),
    "normal": Budget(simulations=240, candidates=10, horizon=1, value_trust=0.25, noise=0.4),
    "hard": Budget(simulations=1_000, candidates=12, horizon=1),
    "expert": Budget(simulations=16_000, candidates=12, horizon=4),
    "master": _MASTER,
    "flat": Budget(simulations=1_000, candidates=MAX_MOVES, horizon=1, tree=False, at_random=True),
    **{each.name: replace(_RIVAL_BUDGETS[each.name], style=each.style.value) for each in RIVALS},
}
_CANDIDATES_SHOWN = 5


@lru_cache(8)
def load_network(file: Path | None = None) -> Network:
    """The shipped one, unless a file is named. Raises `NetworkError`."""
    return Network.load(file or SHIPPED)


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
    raise ValueError(f"no player is called {name!r}; there are {', '.join(PLAYER_NAMES)}")


def warm_up() -> None:
    """Compiles all that playing needs, or loads it from the cache."""
    game = Game(2)
    Dealer(seed=1).deal(game)
    for name in ("easy", "flat"):
        make_player(PlayerSpec(name), threads=1).think(game.view(0), seed=1)
