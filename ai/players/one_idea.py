"""Players with one idea each, to test the levels against styles that they were not trained on.

The idea always comes first. Where it has no preference the learned policy decides, so that these
players are stubborn but not foolish.
"""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event

from ai.search.budget import Budget
from ai.search.encoding import decode_move
from ai.search.network import Network
from ai.search.simulations import Simulations
from game.play.protocols import Thought
from game.rules import Action, Item, Move, Play, Return, Take, View
from game.rules.actions import cost_of, gains_of

Idea = Callable[[View, Move], int]
"""How well a move suits the idea; 0 if it has nothing to do with it."""

_NO_SEARCH = Budget(simulations=0, candidates=0, horizon=0, tree=False)


def _gained(view: View, move: Move, item: Item) -> int:
    if isinstance(move, Take):
        return int(move.item is item)
    if not isinstance(move, Play):
        return 0
    return sum(gain.amount for gain in gains_of(view.city, view.me, move) if gain.item is item)


def _rush(view: View, move: Move) -> int:
    """Hurries both endings: places resources, drains the supply and returns nothing."""
    if isinstance(move, Return):
        return -len(move.tiles)
    if not isinstance(move, Play):
        return 0
    cost = cost_of(view.city, move)
    return cost.placed - cost.refund + _gained(view, move, Item.TILE)


def _build_high(view: View, move: Move) -> int:
    if not isinstance(move, Play) or move.action is Action.EXPLOIT:
        return 0
    return cost_of(view.city, move).placed if move.action is Action.FLOOR else -1


def _hoard_points(view: View, move: Move) -> int:
    if isinstance(move, Return):
        return len(move.tiles)
    paid = cost_of(view.city, move).points if isinstance(move, Play) else 0
    return _gained(view, move, Item.POINT) - paid


def _hoard_tiles(view: View, move: Move) -> int:
    spent = isinstance(move, Play) and move.tile is not None
    return _gained(view, move, Item.TILE) - spent


IDEAS: dict[str, Idea] = {
    "rusher": _rush,
    "tower": _build_high,
    "miser": _hoard_points,
    "hoarder": _hoard_tiles,
}


@dataclass(frozen=True)
class OneIdeaPlayer:
    idea: Idea
    network: Network

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        likeliest_first = Simulations(view, _NO_SEARCH, self.network, seed).moves()
        moves = [decode_move(view, trial.move) for trial in likeliest_first]
        return Thought(max(moves, key=lambda move: self.idea(view, move)))
