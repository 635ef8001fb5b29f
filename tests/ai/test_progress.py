"""The share of the first compile that is done."""

import pkgutil

import pytest

from ai.players import progress

# isort: split
from numba import njit


def test_the_entries_that_are_weighed_exist():
    for each in progress.ENTRIES:
        assert pkgutil.resolve_name(each.name).targetoptions["nogil"]


def test_it_moves_with_each_function_that_numba_finishes(monkeypatch):
    one, two = njit(lambda: 1), njit(lambda: 2)

    def whole():
        return one() + two()

    name = f"{whole.__module__}.{whole.__qualname__}"
    entries = progress.Entry("cached", 9, 1, 1), progress.Entry(name, 2, 4, 2)
    for constant, value in {"ENTRIES": entries, "_IMPORTING": 1, "_WHOLE": 10}.items():
        monkeypatch.setattr(progress, constant, value)
    told = []
    with progress.told_to(told.append):
        assert njit(whole)() == 3
    assert told == pytest.approx([0.3, 0.5, 0.7, 0.9])


def test_more_callees_than_expected_never_pass_for_the_entry():
    for at in range(len(progress.ENTRIES)):
        assert progress.share_done(at, 10_000) < progress.share_done(at + 1, 0) < 1
