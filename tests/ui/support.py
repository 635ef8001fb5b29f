"""A window with quick stand-ins for opponents, so that its tests need no numba."""

from game.play.protocols import Candidate, Grade, Readiness, Thought
from game.play.seats import PlayerSpec, seats_for, specs
from game.play.stand_in import StandIn
from game.rules import Play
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
    def rank(self, view, seed, stop=None):
        weighed = (weigh(view, move) for move in view.legal_moves())
        return tuple(sorted(weighed, key=lambda candidate: -candidate.margin))

    def grade(self, view, played, seed, stop=None):
        made, best = weigh(view, played), self.rank(view, seed)[0]
        return Grade(made, best, best.margin - made.margin)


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
