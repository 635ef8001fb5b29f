"""Chooses the rows of an account: the move itself, the plainest later causes, and the families."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from game.coach.account.figures import Subject
from game.coach.account.kinds import Kind
from game.coach.account.noise import is_sure
from game.coach.account.sheet import Sheet

_FAMILIES = [Subject(kind) for kind in Kind if kind.is_family]
_MOST_CAUSES, _OF_A_KIND = 2, 4
_SMALLEST = 2.0
"""In points, of a later cause. Other worlds would pick another of the many smaller ones."""
_PRICE, _PRICE_BESIDE_ANOTHER = 2.0, 0.25
"""What a later cause must gain to be worth a row: in points, and as a share of the first."""
_SHAPELESS = 1.5
"""What a point costs that is left to a large family."""
_BLUR = 8.0
"""In points. A family well under this costs little: its size is too much luck to choose rows by."""
_KEPT = 0.65
"""The share of its gap that a row must keep beside the others, or its name would mislead."""


class _Cause(NamedTuple):
    subject: Subject
    gap: float
    weight: float
    """The size of its gap, times its clarity."""


def choose_subjects(sheet: Sheet) -> list[Subject]:
    """Between them they take in every point.

    The causes come one by one: each time the plainest, which leaves least to the families.
    """
    causes, chosen = list(_candidates(sheet)), list[_Cause]()
    while causes and len(chosen) < _MOST_CAUSES:
        costs = {it: _shapeless(sheet, [*chosen, it]) - it.weight for it in causes}
        cause = min(costs, key=costs.__getitem__)
        price = _PRICE + _PRICE_BESIDE_ANOTHER * sum(each.weight for each in chosen)
        if costs[cause] + price > _shapeless(sheet, chosen):
            break
        chosen.append(cause)
        causes.remove(cause)
    return [Subject(Kind.NOW), *(each.subject for each in chosen), *_FAMILIES]


def _shapeless(sheet: Sheet, causes: Sequence[_Cause]) -> float:
    """The cost of what they leave to the families. It has no end if one of them cannot stand."""
    gaps = sheet.gaps([*(each.subject for each in causes), *_FAMILIES])
    for cause, gap in zip(causes, gaps, strict=False):
        if not (is_sure(gap, one_in_many=True) and _KEPT <= gap.mean() / cause.gap <= 1 / _KEPT):
            return math.inf
    left = [float(each.mean()) for each in gaps[len(causes) :]]
    return _SHAPELESS * sum(math.hypot(each, _BLUR) for each in (*left, sum(left))) / 2


def _candidates(sheet: Sheet) -> Iterator[_Cause]:
    for kind in (each for each in Kind if each is not Kind.NOW and not each.is_family):
        largest = islice(sheet.subjects(kind), _OF_A_KIND)
        for subject, gap in takewhile(lambda each: abs(each[1]) >= _SMALLEST, largest):
            weight = abs(gap) * kind.value.clarity(sheet.pair, sheet.lines(subject), gap)
            if weight and _is_a_change(sheet, subject, gap):
                yield _Cause(subject, gap, weight)


def _is_a_change(sheet: Sheet, subject: Subject, gap: float) -> bool:
    """A rival's points also count more often where it more often ends best, which is no cause."""
    (played, best), lines = sheet.pair, sheet.lines(subject)
    over_the_same_rival = (
        (best.lead_over(rival, lines[1]).sum() - played.lead_over(rival, lines[0]).sum())
        / len(rival)
        for rival in (played.rival, best.rival)
    )
    return any(each / gap >= _KEPT for each in over_the_same_rival)
