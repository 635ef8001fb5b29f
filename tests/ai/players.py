"""Players in plain Python for the arena's tests, here for a spawned child to import."""

import os
import random

from game.play.protocols import Thought
from game.play.seats import PlayerSpec
from game.play.stand_in import StandIn


class Dice:
    def think(self, view, seed, stop=None):
        return Thought(random.Random(seed).choice(view.legal_moves()))


class Idle:
    """Never builds."""

    def think(self, view, seed, stop=None):
        return Thought(view.legal_moves()[0])


class Crash:
    def think(self, view, seed, stop=None):
        os._exit(9)


def make(spec, threads):
    return {"greedy": StandIn, "dice": Dice, "idle": Idle, "crash": Crash}[spec.name]()


def specs(*names):
    return tuple(map(PlayerSpec, names))
