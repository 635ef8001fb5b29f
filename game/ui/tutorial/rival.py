"""The learner's opponent."""

from collections.abc import Callable
from threading import Event

from game.play.protocols import Player, Thought
from game.rules import View
from game.ui.tutorial.deal import RIVALS_MOVES


class Rival:
    """Plays the lessons' moves, which need no engine, and then leaves the game to `afterwards`."""

    def __init__(self, teaching: Callable[[], bool], afterwards: Player) -> None:
        self._teaching, self._afterwards = teaching, afterwards

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        if self._teaching():
            legal = view.legal_moves()
            for move in RIVALS_MOVES.get(view.round, ()):
                if move in legal:
                    return Thought(move)
        return self._afterwards.think(view, seed, stop)
