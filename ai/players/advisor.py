"""Hints and grades, from the same search as the levels use."""

from dataclasses import dataclass, replace
from threading import Event

from ai.players.levels import load_network
from ai.search.budget import Budget
from ai.search.encoding import encode_move
from ai.search.search import Search
from ai.search.trials import Trial, as_measured
from game.play.protocols import Advisor, Candidate, Grade
from game.rules import Move, View

_BUDGET = Budget(simulations=12_000, candidates=12, horizon=4)
_RANKED = 4
_GRADING_WORLDS = 1_500


@dataclass(frozen=True)
class SearchingAdvisor:
    threads: int

    def rank(self, view: View, seed: int, stop: Event | None = None) -> tuple[Candidate, ...]:
        search = Search(view, _BUDGET, load_network(), seed, self.threads, stop)
        return tuple(as_measured(view, each) for each in search.run(finalists=_RANKED)[:_RANKED])

    def grade(self, view: View, played: Move, seed: int, stop: Event | None = None) -> Grade:
        """The winner of a search has had good luck in it, so both moves are measured afresh."""
        network = load_network()
        found = Search(view, _BUDGET, network, seed, self.threads, stop).run()[0].move
        # Without a tree, in which the move that was searched would have a head start.
        retrial = Search(view, replace(_BUDGET, tree=False), network, ~seed, self.threads, stop)
        trials = [Trial(move) for move in dict.fromkeys([encode_move(played), found])]
        retrial.try_out(trials, _GRADING_WORLDS)
        as_played, best = replace(as_measured(view, trials[0]), move=played), trials[-1]
        if best.reward <= trials[0].reward or best.margin <= trials[0].margin:
            return Grade(as_played, as_played, 0.0)
        better = as_measured(view, best)
        return Grade(as_played, better, better.margin - as_played.margin)


def make_advisor(threads: int = 2) -> Advisor:
    return SearchingAdvisor(threads)
