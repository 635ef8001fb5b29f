"""One decision under study. Hints, grades and puzzles all come from it, so they agree."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
from threading import Event

from game.coach.account.accountant import Accountant
from game.coach.account.noise import sure_lead
from game.coach.grades import ABOUT_EQUAL, Prospect, Verdict
from game.coach.reasons import idea_in
from game.play.protocols import Advisor, Futures
from game.rules import Letter, Move, Play, Return, View
from game.rules.dealer import derive_seed

HINTS = 3


def idea_of(move: Move) -> Hashable:
    """Moves that differ only in the choice of tiles are one idea, and so is any letter alone."""
    if isinstance(move, Play):
        is_alone = isinstance(move.card, Letter) and not move.tile
        return Letter if is_alone else (move.card, move.action)
    return len(move.tiles) if isinstance(move, Return) else move


def tidy(move: Move) -> Move:
    """Tiles may be returned in any order."""
    return Return(move.seat, tuple(sorted(move.tiles))) if isinstance(move, Return) else move


class Analysis:
    """It knows only the view. Its methods search, and remember what they found."""

    def __init__(
        self, advisor: Advisor, view: View, stop: Event | None = None, salt: int = 0
    ) -> None:
        self.view, self._advisor, self._stop = view, advisor, stop
        self._seed = derive_seed("coach", view.seat, view.round, salt)
        self._futures: dict[Move, Futures] = {}
        self.accountant = Accountant(advisor, view, self._seed, stop)

    def futures(self, move: Move) -> Futures:
        if (key := tidy(move)) not in self._futures:
            self._futures[key] = self._advisor.foresee(self.view, move, self._seed, self._stop)
        return self._futures[key]

    def worth(self, move: Move) -> float:
        return float(self.futures(move).worth.mean())

    def prospect(self, move: Move) -> Prospect:
        futures = self.futures(move)
        return Prospect(move, float(futures.margin.mean()), float(futures.chance.mean()))

    @cached_property
    def ranked(self) -> list[Move]:
        """The best move of each leading idea, tried anew: the search's winner had luck."""
        ideas: dict[Hashable, Move] = {}
        for move in self._advisor.nominate(self.view, self._seed, self._stop):
            ideas.setdefault(idea_of(move), move)
        return sorted(list(ideas.values())[:HINTS], key=self.worth, reverse=True)

    def cost(self, move: Move, beside: Move) -> float:
        return sure_lead(self.futures(beside).worth - self.futures(move).worth)

    def grade(self, played: Move, best: Move | None = None) -> Verdict:
        """By the search alone: beside `best`, or else the best move that it finds."""
        best, own = best or self.ranked[0], self.prospect(played)
        if self.worth(played) >= self.worth(best):
            return Verdict(own, own, 0.0)
        return Verdict(own, self.prospect(best), self.cost(played, best))

    def explained(self, verdict: Verdict) -> Verdict:
        """With its account, and that one's figures, unless the moves are about equal.

        If the account does not agree, the move is no error.
        """
        if verdict.cost < ABOUT_EQUAL:
            return verdict
        account = self.accountant.account(verdict.move, verdict.best.move)
        idea = idea_in(account, self.view)
        if not account.agrees:
            return replace(verdict, cost=0.0, account=account, idea=idea)
        outlooks = account.played, account.best
        played, best = (Prospect(it.move, it.lead, it.chance) for it in outlooks)
        return Verdict(played, best, verdict.cost, account, idea)

    def judge(self, played: Move, best: Move | None = None) -> Verdict:
        return self.explained(self.grade(played, best))

    def hints(self) -> tuple[Verdict, ...]:
        """What a review would say of each, in the order of the costs that their accounts count."""
        return tuple(sorted(map(self.judge, self.ranked), key=lambda each: each.counted_cost))
