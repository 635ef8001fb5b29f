"""Who is the favourite as a position stands, and why. Every figure is counted in the worlds."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from game.coach.account.noise import is_sure, sure_lead
from game.coach.account.origins import Origin, origin_of
from game.coach.account.tally import Tally, largest_sums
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
    chief: tuple[Origin, float] | None
    """A card or a district, on the table today, that alone brings half of the difference."""


@dataclass(frozen=True)
class Race:
    chances: tuple[float, ...]
    favourite: int
    rival: int
    """The seat that leads today if it is surely not the favourite, or else the next likeliest."""
    decided: bool
    """Whether the favourite wins more often than the rival, beyond the noise."""
    edge: Edge | None
    """Only if the favourite surely has more to come, and that matters more than today's lead."""
    lead: int
    final_lead: float
    """These two are the favourite's over the rival: today, and at the end."""


def race_of(view: View, tally: Tally) -> Race:
    books = tally.books
    chances, now = tuple(books.chances.mean(0).tolist()), books.opening.sum(1)
    favourite, second, *_ = sorted(range(len(now)), key=lambda seat: -chances[seat])

    def outruns(seat: int) -> bool:
        return sure_lead(books.chances[:, favourite] - books.chances[:, seat]) > 0

    leader = int(now.argmax())
    rival = leader if now[leader] > now[favourite] and outruns(leader) else second
    lead = int(now[favourite] - now[rival])
    final = books.totals[:, favourite] - books.totals[:, rival]
    has_edge = outruns(rival) and sure_lead(final - lead) > max(0, lead)
    edge = _edge(view, tally, favourite, rival) if has_edge else None
    return Race(chances, favourite, rival, outruns(rival), edge, lead, float(final.mean()))


def _edge(view: View, tally: Tally, favourite: int, rival: int) -> Edge | None:
    to_come = {it: [_to_come(tally, seat, it) for seat in (favourite, rival)] for it in Source}
    gaps = {it: (a - b).mean() for it, (a, b) in to_come.items() if is_sure(a - b)}
    source = max(gaps, key=gaps.__getitem__, default=None)
    if source is None or gaps[source] < _SMALLEST:
        return None
    lines = (tally.seat == favourite) & (tally.source == source)
    chiefs = (
        (origin_of(code), points)
        for code, points in largest_sums(tally.origins(lines), tally.points[lines] / tally.worlds)
        if points >= max(_SMALLEST, gaps[source] / 2)
        and _is_on_the_table(origin_of(code), view, favourite)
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
        return bool(origin.district.standing_in(view.city))
    return origin.card in view.seats[seat].cards
