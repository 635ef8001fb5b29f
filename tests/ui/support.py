"""A window with quick stand-ins for opponents, so that its tests need no numba."""

import numpy as np

from ai.engine import network_id
from game.play.protocols import READY, Candidate, Futures, Thought
from game.play.seats import PlayerSpec, seats_for, specs
from game.play.stand_in import StandIn
from game.rules import Play
from game.rules.preview import preview
from game.ui.kit.text import plain
from game.ui.openings import OpenDemo, OpenGame
from tests.coach.bookkeeping import QuickBooks


def game_against(names, seed=None):
    return OpenGame(specs(names), seed)


def demo_of(names, *more, **named):
    return OpenDemo(specs(names), *more, **named)


def seated(*names):
    return seats_for([None if name == "human" else PlayerSpec(name) for name in names])


def weigh(view, move):
    margin = preview(view, move).total_change(view.seat) if isinstance(move, Play) else 0
    return Candidate(move, float(margin), min(0.95, max(0.05, 0.4 + margin / 30)))


class QuickAdvisor(QuickBooks):
    """Takes the scores just after a move for the final ones."""

    WORLDS = ROUNDS = 1

    def nominate(self, view, seed, stop=None):
        return tuple(sorted(view.legal_moves(), key=lambda move: -weigh(view, move).margin))

    def foresee(self, view, move, seed, stop=None):
        it = weigh(view, move)
        return Futures(*np.array([[20 * it.chance + it.margin / 2], [it.margin], [it.chance]]))

    def books(self, view, move, seed, worlds, stop=None):
        """All its worlds are alike, so one stands for a run of them."""
        return super().books(view, move, seed, range(1))


class QuickPlayer:
    def think(self, view, seed, stop=None):
        move = StandIn().think(view, seed).move
        return Thought(move, (weigh(view, move),))


class QuickEngine:
    readiness = READY

    def start(self):
        pass

    def player(self, spec):
        return QuickPlayer()

    def network_id(self, spec):
        return spec.network.stem if spec.network else "shipped"

    def advisor(self):
        return QuickAdvisor()

    def close(self):
        pass


def toasts(app):
    return " | ".join(map(plain, app.toasts.texts))


class MeasuredEngine(QuickEngine):
    """Its players have ratings."""

    def network_id(self, spec):
        return network_id(PlayerSpec("hard"))
