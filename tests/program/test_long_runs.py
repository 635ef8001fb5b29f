"""Short forms of the long runs in `scripts`, and proof that the kill test can fail."""

import re
from dataclasses import replace

import pytest

from game.rules.record import Record
from game.storage import Store
from scripts.measure import kill_test
from tests.storage.support import SEATS
from tests.system import python


@pytest.mark.soak
def test_a_window_killed_at_random_moments_loses_nothing(home):
    counts = kill_test.run(home, kills=6, seed=1)
    assert counts["entries played"] > 0


def test_the_kill_test_notices_a_lost_decision_and_a_changed_deal(home):
    record = Record(SEATS, seed=7)
    record = replace(record, log=tuple(kill_test.unbroken(record))[:30])
    save = Store().saves.new()
    save.write(record, record.replay())
    assert kill_test.faults(home, {7: 30}, {}) == []
    assert "has lost" in kill_test.faults(home, {7: 31}, {})[0]
    save.write(replace(record, seed=8), record.replay())
    assert "another way" in kill_test.faults(home, {}, {})[0]


@pytest.mark.soak
@pytest.mark.parametrize(
    ("run", "count", "figures"),
    [
        ("demo", 8, r"8 games; MB after each quarter: \d+"),
        ("history", 20, r"20 games; history \d.* a try \d"),
    ],
)
def test_a_short_soak(compiled, run, count, figures):
    assert re.match(figures, python("-m", "scripts.measure.soak", run, "--count", count).stdout)
