"""Chooses the rows of an account: the move itself, the plainest later causes, and the families."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple

import numpy as np

from game.coach.account.figures import Kind, Subject
from game.coach.account.kinds import FAMILIES, RULES
from game.coach.account.noise import is_sure
from game.coach.account.sheet import Sheet

FEWEST_ROWS, MOST_ROWS = 3, 6
_OF_A_KIND = 4
_SMALLEST = 1.2
"""In points, of a later cause."""
_PRICE, _PRICE_BESIDE_THE_LARGEST = 2.0, 0.25
"""What a later cause must gain to be worth a row: in points, and as a share."""
_SHAPELESS = 1.5
"""What a point costs that is left to the families."""
_PULLS_APART = 3.0
_KEPT = 0.65
"""The share of its gap that a row must keep beside the others, or its name would mislead."""


class _Cause(NamedTuple):
    subject: Subject
    weight: float
    """The size of its gap, times its clarity."""
    by_family: Any


def choose_subjects(sheet: Sheet) -> list[Subject]:
    """Between them they take in every point."""
    now = _at_once(sheet)
    named = [*now, *_later_causes(sheet, MOST_ROWS - len(now) - 1)]
    return [*named, *_families(sheet, named)]


def _at_once(sheet: Sheet) -> list[Subject]:
    """One source stands alone if the others would hide it, by pulling the other way."""
    sources = list(sheet.subjects(Kind.NOW_SOURCE))
    if not sources:
        return []
    (subject, gap), others = sources[0], sum(gap for _, gap in sources[1:])
    hidden = gap * others < 0 and min(abs(gap), abs(others)) >= max(_PULLS_APART, abs(gap) / 2)
    if hidden and is_sure(*sheet.gaps([subject])):
        return [subject, Subject(Kind.NOW, partial=True)]
    return [Subject(Kind.NOW)]


def _later_causes(sheet: Sheet, most: int) -> list[Subject]:
    """One by one, each time the cause that is plainest and leaves least to the families."""
    causes, chosen = list(_candidates(sheet)), list[Subject]()
    price = _PRICE + _PRICE_BESIDE_THE_LARGEST * max((each.weight for each in causes), default=0)
    while len(chosen) < most:
        left = np.array([each.mean() for each in _family_gaps(sheet, chosen)])
        gains = [it.weight + _shapeless(left) - _shapeless(left - it.by_family) for it in causes]
        ranked = sorted(zip(gains, causes, strict=True), key=lambda each: -each[0])
        worthy = (cause for gain, cause in ranked if gain > price)
        cause = next((it for it in worthy if _stand_together(sheet, [*chosen, it.subject])), None)
        if not cause:
            break
        chosen.append(cause.subject)
        causes = [each for each in causes if each is not cause]
    return chosen


def _shapeless(by_family: Any) -> float:
    """What is left to the families, whether they stand apart or share a row."""
    return _SHAPELESS * float(np.abs(by_family).sum() + abs(by_family.sum())) / 2


def _candidates(sheet: Sheet) -> Iterator[_Cause]:
    for kind, rule in RULES.items():
        largest = () if kind.is_now else islice(sheet.subjects(kind), _OF_A_KIND)
        for subject, gap in takewhile(lambda each: abs(each[1]) >= _SMALLEST, largest):
            weight = abs(gap) * rule.clarity(sheet.pair, sheet.lines(subject), gap)
            if weight and _is_a_change(sheet, subject, gap) and _stand_together(sheet, [subject]):
                yield _Cause(subject, weight, sheet.by_family(subject))


def _is_a_change(sheet: Sheet, subject: Subject, gap: float) -> bool:
    """A rival's points also count more often where it more often ends best, which is no cause."""
    (played, best), lines = sheet.pair, sheet.lines(subject)
    over_the_same_rival = (
        (best.lead_over(rival, lines[1]).sum() - played.lead_over(rival, lines[0]).sum())
        / len(rival)
        for rival in (played.rival, best.rival)
    )
    return any(each / gap >= _KEPT for each in over_the_same_rival)


def _stand_together(sheet: Sheet, subjects: Sequence[Subject]) -> bool:
    return all(
        is_sure(gap, one_in_many=True)
        and _KEPT <= gap.mean() / sheet.by_family(it).sum() <= 1 / _KEPT
        for it, gap in zip(subjects, sheet.gaps(subjects), strict=True)
    )


def _family_gaps(sheet: Sheet, named: Sequence[Subject]) -> list[Any]:
    return sheet.gaps([*named, *map(Subject, FAMILIES)])[len(named) :]


def _families(sheet: Sheet, named: Sequence[Subject]) -> list[Subject]:
    """A sure one stands alone while there is room, and the others share a row."""
    families = [Subject(kind) for kind in FAMILIES]
    gaps = dict(zip(families, _family_gaps(sheet, named), strict=True))
    sure = [each for each in families if is_sure(gaps[each])]
    rows = min(max(len(sure) + 1, FEWEST_ROWS - len(named)), MOST_ROWS - len(named))
    if rows >= len(families):
        return families
    ranked = sorted(families, key=lambda each: (each not in sure, -abs(gaps[each].mean())))
    merged = tuple(each.kind for each in families if each not in ranked[: rows - 1])
    return [*ranked[: rows - 1], Subject(Kind.LATER, families=merged)]
