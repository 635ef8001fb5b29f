"""Two moves in the same worlds: which differences between their futures are real."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.coach.reasons import Reason
from game.play.protocols import Futures
from game.rules import Move, Part, Play, View
from game.rules.city import City
from game.rules.preview import Preview, preview

Measure = Callable[[Futures], Any]
"""A number for each world, of which the better move is said to have more."""
_STANDARD_ERRORS = 2.5


def sure_lead(differences: Any) -> float:
    """Their mean if it stands out from the noise, or else 0."""
    mean = float(differences.mean())
    noise = float(differences.std()) / math.sqrt(len(differences))
    return mean if mean > _STANDARD_ERRORS * noise else 0.0


@dataclass(frozen=True)
class Finding:
    reason: Reason
    weight: float
    """Decides what is said first."""
    measure: Measure
    to_the_end: bool = False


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


@dataclass(frozen=True)
class Comparison:
    view: View
    better: Option
    worse: Option

    def lead(self, measure: Measure, to_the_end: bool = False) -> float:
        return sure_lead(
            measure(self.better.futures(to_the_end)) - measure(self.worse.futures(to_the_end))
        )

    def own(self, part: Part) -> Measure:
        return lambda futures: futures.parts[:, self.view.seat, part]

    def denied(self, rival: int, part: Part | None = None) -> Measure:
        """How little the rival ends with, in one part or in all."""
        if part is None:
            return lambda futures: -futures.totals[:, rival]
        return lambda futures: -futures.parts[:, rival, part]

    @cached_property
    def threats(self) -> dict[int, float]:
        """For each rival, the share of futures in which it is the one to beat."""
        rivals = [seat for seat in range(len(self.view.seats)) if seat != self.view.seat]
        strongest = self.worse.futures().totals[:, rivals].argmax(1)
        return {seat: float((strongest == at).mean()) for at, seat in enumerate(rivals)}
