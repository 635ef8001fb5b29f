"""What must be true of any account."""

import json

from pytest import approx

from game.coach.account.figures import Account
from game.coach.analysis import tidy
from game.coach.lines import can_be_shown
from game.play.plain import from_plain, to_plain
from tests.coach.bookkeeping import Bookkeeper


def assert_is_whole(account, view):
    """Its rows add up to each move's lead, their details to them, and it can be stored."""
    assert 4 <= len(account.rows) <= 6
    totals = [score.total for score in view.scores]
    if not view.resolving:
        assert account.start == totals.pop(view.seat) - max(totals)
    for side in ("played", "best"):
        outlook, figures = getattr(account, side), [getattr(row, side) for row in account.rows]
        assert account.start + sum(it.points for it in figures) == approx(outlook.lead)
        for row, figure in zip(account.rows, figures, strict=True):
            assert sum(getattr(it, side) for it in row.details) == approx(figure.points)
    assert all(row.sure or row.kind.is_family or row is account.now for row in account.rows)
    assert from_plain(json.loads(json.dumps(to_plain(account))), Account) == account


def assert_is_shown_truly(accountant, account, view, row=None):
    """By the rules, each line's world ends with the lead that its steps add up to."""
    for line in accountant.example(account, row) if can_be_shown(view) else ():
        kept = Bookkeeper(view, line.world)
        start = sum(kept.opening[view.seat]) - sum(kept.opening[line.rival])
        assert start + sum(step.lead for step in line.steps) == line.lead
        assert tidy(line.move) in map(tidy, line.world.moves)
        assert kept.totals[view.seat] - kept.totals[line.rival] == line.lead
        assert len(kept.steps) == len(line.steps)
