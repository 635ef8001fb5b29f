"""Where each seat's points still to come will come from, after one move."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.coach.account.figures import Origin
from game.coach.account.noise import is_sure
from game.coach.account.tally import Tally, largest_sums, origin_of, unnamed
from game.rules import Part

_NAMED, _SMALLEST = 5, 2.0


@dataclass(frozen=True)
class Income:
    origin: Origin
    points: float
    sure: bool
    """Whether it may be told in words."""


@dataclass(frozen=True)
class SeatProspects:
    """`now` and the incomes add up to `final`."""

    now: int
    final: float
    chance: float
    incomes: tuple[Income, ...]
    """The largest first: a few cards and districts, and all else by its source."""

    def to_come(self, part: Part) -> float:
        return sum(each.points for each in self.incomes if each.origin.source.part is part)


def prospects_of(tally: Tally) -> tuple[SeatProspects, ...]:
    books = tally.books
    return tuple(
        SeatProspects(
            int(books.opening[seat].sum()),
            float(books.totals[:, seat].mean()),
            float(books.chances[:, seat].mean()),
            tuple(sorted(_incomes(tally, seat), key=lambda each: -each.points)),
        )
        for seat in range(len(books.opening))
    )


def _incomes(tally: Tally, seat: int) -> Iterator[Income]:
    lines = np.flatnonzero(tally.seat == seat)
    origins, worlds, points = tally.origins(lines), tally.world[lines], tally.points[lines]

    def income(code: int) -> Income:
        these = origins == code
        by_world = np.bincount(worlds[these], points[these], tally.worlds)
        return Income(origin_of(code), float(by_world.mean()), is_sure(by_world))

    large = (
        it for it, size in largest_sums(origins, points / tally.worlds) if abs(size) >= _SMALLEST
    )
    named = [code for code in large if code != unnamed(code) and income(code).sure][:_NAMED]
    origins = np.where(np.isin(origins, named), origins, unnamed(origins))
    return map(income, np.unique(origins).tolist())
