"""One decision under study. Hints, grades and puzzles all come from it, so they agree."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from threading import Event

from game.coach.comparison import Comparison, Option, sure_lead
from game.coach.explanation import explain, faults_of, merits_of
from game.coach.grades import ABOUT_EQUAL, Prospect, Verdict
from game.coach.reasons import Reason
from game.play.protocols import Advisor, Futures
from game.rules import Letter, Move, Play, Redraw, Return, View
from game.rules.dealer import derive_seed

HINTS = 3


@dataclass(frozen=True)
class Hint:
    verdict: Verdict
    """What a review would say of it."""
    merits: tuple[Reason, ...]
    """What the first does better than the second; what any other does better than the first."""

    @property
    def move(self) -> Move:
        return self.verdict.played.move


def idea_of(move: Move) -> Hashable:
    """Moves that differ only in the choice of tiles are one idea, and so is any letter alone."""
    if isinstance(move, Play):
        return (
            Letter if isinstance(move.card, Letter) and not move.tile else (move.card, move.action)
        )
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
        self._futures: dict[tuple[Move, bool], Futures] = {}
        self._options: dict[Move, Option] = {}

    def futures(self, move: Move, to_the_end: bool = False) -> Futures:
        key = tidy(move), to_the_end
        if key not in self._futures:
            self._futures[key] = self._advisor.foresee(
                self.view, move, self._seed, to_the_end, self._stop
            )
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

    def option(self, move: Move) -> Option:
        return self._options.setdefault(tidy(move), Option(self.view, move, self.futures))

    def compare(self, better: Move, worse: Move) -> Comparison:
        return Comparison(self.view, self.option(better), self.option(worse))

    def judge(self, played: Move, best: Move | None = None) -> Verdict:
        """Beside `best`, or else the best move that the search finds."""
        best, own = best or self.ranked[0], self.prospect(played)
        if self.worth(played) >= self.worth(best):
            return Verdict(own, own, 0.0)
        verdict = Verdict(own, self.prospect(best), self.cost(played, best))
        if verdict.cost < ABOUT_EQUAL:
            return verdict
        close = not verdict.grade.is_error
        return replace(verdict, reasons=explain(self.compare(best, played), close))

    def faults(self, played: Move, best: Move) -> tuple[Reason, ...]:
        return faults_of(self.compare(best, played))

    def merits(self, move: Move, beside: Move | None = None) -> tuple[Reason, ...]:
        """What it does better than that move or the next idea, and what else it plainly does."""
        others = [each for each in self.ranked if idea_of(each) != idea_of(move)]
        others.sort(key=lambda each: isinstance(each, Redraw))  # any play keeps the token
        other = next((each for each in (beside, *others) if each and each != move), None)
        return tuple(merits_of(self.option(move), self.option(other) if other else None))

    def hints(self) -> tuple[Hint, ...]:
        return tuple(Hint(self.judge(move), self.merits(move)) for move in self.ranked)
