"""A window with quick stand-ins for opponents, so that its tests need no numba."""

import numpy as np

from ai.engine import network_id
from game.play.protocols import Candidate, Futures, Readiness, Thought, World
from game.play.seats import PlayerSpec, seats_for, specs
from game.play.stand_in import StandIn
from game.rules import Keep, Play
from game.rules.imagined import Secrets
from game.rules.pieces import CARDS, CHARACTERS
from game.rules.preview import preview
from game.ui.kit.text import plain
from game.ui.openings import OpenDemo, OpenGame


def game_against(names, seed=None):
    return OpenGame(specs(names), seed)


def demo_of(names, *more, **named):
    return OpenDemo(specs(names), *more, **named)


def seated(*names):
    return seats_for([None if name == "human" else PlayerSpec(name) for name in names])


def weigh(view, move):
    margin = preview(view, move).total_change(view.seat) if isinstance(move, Play) else 0
    return Candidate(move, float(margin), min(0.95, max(0.05, 0.4 + margin / 30)))


class QuickAdvisor:
    """Takes the scores just after a move for the final ones."""

    def nominate(self, view, seed, stop=None):
        return tuple(sorted(view.legal_moves(), key=lambda move: -weigh(view, move).margin))

    def foresee(self, view, move, seed, to_the_end, stop=None):
        weighed, seats = weigh(view, move), len(view.seats)
        scores = preview(view, move).after if isinstance(move, Play) else view.scores
        parts = [score.parts for score in scores]
        world = {
            "worth": 20 * weighed.chance + weighed.margin / 2,
            "margin": weighed.margin,
            "chance": weighed.chance,
            "rounds": 4,
            "totals": [score.total for score in scores],
            "parts": parts,
            "districts": np.zeros((seats, 3)),
            "actions": np.zeros(3),
            "played_by": np.full(len(CARDS), -1),
            "played_with": np.full(len(CARDS), -1),
            "played_in": np.zeros(len(CARDS)),
        }
        columns = {name: np.array([value], float) for name, value in world.items()}
        # A world that the rules refuse, so that no line is found.
        secrets = Secrets(((),) * seats, ((),) * seats, (), ())
        refused = World(secrets, (Keep(view.seat, CHARACTERS[0]),), ())
        return Futures(**columns, world=lambda row: refused)


class QuickPlayer:
    def think(self, view, seed, stop=None):
        move = StandIn().think(view, seed).move
        return Thought(move, (weigh(view, move),))


class QuickEngine:
    readiness = Readiness.READY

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
