"""A window with quick stand-ins for opponents, so that its tests need no numba."""

from game.play.protocols import Candidate, Grade, Readiness, Thought
from game.play.stand_in import StandIn
from game.rules import Play
from game.rules.preview import preview
from game.ui.kit.text import plain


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

    def player(self, name):
        return QuickPlayer()

    def advisor(self):
        return QuickAdvisor()

    def close(self):
        pass


def toasts(app):
    return " | ".join(map(plain, app.toasts.texts))
