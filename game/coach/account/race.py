"""Who is the favourite as a position stands, and why. Every figure is counted in the worlds."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from game.coach.account.figures import Origin
from game.coach.account.noise import is_sure, sure_lead
from game.coach.account.prospects import Income, SeatProspects, prospects_of
from game.coach.account.tally import Tally
from game.play.books import Source
from game.rules import View

_SMALLEST = 2.0
"""In points, of an edge that is worth a sentence."""


@dataclass(frozen=True)
class Edge:
    """The source that is still to bring the favourite most over its rival."""

    source: Source
    favourite: float
    rival: float
    chief: Income | None
    """A card or a district, on the table today, that alone brings half of the difference."""


@dataclass(frozen=True)
class Race:
    seats: tuple[SeatProspects, ...]
    favourite: int
    rival: int
    """The seat that leads today if it is surely not the favourite, or else the next likeliest."""
    decided: bool
    """Whether the favourite wins more often than the rival, beyond the noise."""
    edge: Edge | None
    """Only if the favourite surely has more to come, and that matters more than today's lead."""

    @property
    def chances(self) -> tuple[float, ...]:
        return tuple(each.chance for each in self.seats)

    @property
    def lead(self) -> int:
        """The favourite's over the rival, today."""
        return self.seats[self.favourite].now - self.seats[self.rival].now

    @property
    def final_lead(self) -> float:
        return self.seats[self.favourite].final - self.seats[self.rival].final


def race_of(view: View, tally: Tally) -> Race:
    seats, books = prospects_of(tally), tally.books
    favourite, second, *_ = sorted(range(len(seats)), key=lambda seat: -seats[seat].chance)

    def outruns(seat: int) -> bool:
        return sure_lead(books.chances[:, favourite] - books.chances[:, seat]) > 0

    leader = max(range(len(seats)), key=lambda seat: seats[seat].now)
    rival = leader if seats[leader].now > seats[favourite].now and outruns(leader) else second
    lead = seats[favourite].now - seats[rival].now
    gain = sure_lead(books.totals[:, favourite] - books.totals[:, rival] - lead)
    edge = None
    if outruns(rival) and gain > max(0, lead):
        edge = _edge(view, tally, favourite, rival, seats[favourite].incomes)
    return Race(seats, favourite, rival, outruns(rival), edge)


def _edge(
    view: View, tally: Tally, favourite: int, rival: int, incomes: tuple[Income, ...]
) -> Edge | None:
    to_come = {it: [_to_come(tally, seat, it) for seat in (favourite, rival)] for it in Source}
    gaps = {it: (a - b).mean() for it, (a, b) in to_come.items() if is_sure(a - b)}
    source = max(gaps, key=gaps.__getitem__, default=None)
    if source is None or gaps[source] < _SMALLEST:
        return None
    chiefs = (
        each
        for each in incomes
        if each.origin.source is source
        and each.points >= gaps[source] / 2
        and _is_on_the_table(each.origin, view, favourite)
    )
    own, others = (float(each.mean()) for each in to_come[source])
    return Edge(source, own, others, next(chiefs, None))


def _to_come(tally: Tally, seat: int, source: Source) -> Any:
    """By world."""
    lines = (tally.seat == seat) & (tally.source == source)
    return np.bincount(tally.world[lines], tally.points[lines], tally.worlds)


def _is_on_the_table(origin: Origin, view: View, seat: int) -> bool:
    """A card that is yet to be won would give away the hand that the worlds were dealt from."""
    if origin.district:
        standing = view.city.district_at(origin.district.space)
        return bool(standing and standing.colour is origin.district.colour)
    return origin.card in view.seats[seat].cards
