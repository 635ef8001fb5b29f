"""Two moves in the same worlds: what each plainly does, and which later differences are real."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.coach.reasons import Reason
from game.play.protocols import Futures
from game.rules import Card, Move, Part, Play, Space, View
from game.rules.city import City
from game.rules.preview import Preview, preview

Measure = Callable[[Futures], Any]
"""A number for each world, of which the better move is said to have more."""
NEARLY_OVER = 0.6
"""In rounds still to come."""
_STANDARD_ERRORS = 2.5


def sure_lead(differences: Any) -> float:
    """Their mean if it stands out from the noise, or else 0."""
    mean = float(differences.mean())
    noise = float(differences.std()) / math.sqrt(len(differences))
    return mean if mean > _STANDARD_ERRORS * noise else 0.0


def worth_of(futures: Futures) -> Any:
    return futures.worth


@dataclass(frozen=True)
class Cause:
    """One difference between two moves. It counts only if the futures show it in `measure`."""

    reasons: tuple[Reason, ...]
    measure: Measure
    to_the_end: bool = False

    @property
    def points(self) -> float:
        return sum(each.points for each in self.reasons)


def cause_of(
    better: Reason | None, worse: Reason | None, measure: Measure, to_the_end: bool = False
) -> Cause:
    """From what each move is worth to the seat in one respect."""
    said = (better and better.said_of_better(), worse and worse.said_of_worse())
    return Cause(tuple(filter(None, said)), measure, to_the_end)


@dataclass(frozen=True)
class Option:
    view: View
    move: Move
    foresee: Callable[[Move, bool], Futures]

    def futures(self, to_the_end: bool = False) -> Futures:
        return self.foresee(self.move, to_the_end)

    @cached_property
    def outcome(self) -> Preview | None:
        return preview(self.view, self.move) if isinstance(self.move, Play) else None

    @property
    def city(self) -> City:
        return self.outcome.city if self.outcome else self.view.city

    @cached_property
    def rounds(self) -> float:
        """Still to come, as far as the search looks."""
        return float(self.futures().rounds.mean())

    @cached_property
    def threats(self) -> dict[int, float]:
        """For each rival, the share of worlds in which it is the one to beat."""
        rivals = [seat for seat in range(len(self.view.seats)) if seat != self.view.seat]
        strongest = self.futures().totals[:, rivals].argmax(1)
        return {seat: float((strongest == at).mean()) for at, seat in enumerate(rivals)}

    def places(self, card: Card) -> tuple[Space, ...]:
        space = self.view.city.find(card)
        return () if space is None else (space,)


@dataclass(frozen=True)
class Comparison:
    view: View
    better: Option
    worse: Option

    @property
    def turned(self) -> "Comparison":
        """To find what speaks for the worse move."""
        return Comparison(self.view, self.worse, self.better)

    @cached_property
    def gap(self) -> float:
        """In expected points of final margin."""
        better, worse = (float(each.futures().margin.mean()) for each in (self.better, self.worse))
        return max(0.0, better - worse)

    def lead(self, measure: Measure, to_the_end: bool = False) -> float:
        return sure_lead(
            measure(self.better.futures(to_the_end)) - measure(self.worse.futures(to_the_end))
        )

    def shows(self, cause: Cause) -> bool:
        return bool(self.lead(cause.measure, cause.to_the_end))

    def swing(self, part: Part) -> Measure:
        """The seat's points in that part, less those of the rivals that it has to beat."""
        seat, threats = self.view.seat, self.worse.threats
        return lambda futures: (
            futures.parts[:, seat, part]
            - sum(threat * futures.parts[:, rival, part] for rival, threat in threats.items())
        )
