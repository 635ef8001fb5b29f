from pathlib import Path

import pytest

from game.play.ledger import Ledger, moments_of
from game.rules import Action, events
from game.rules.record_reader import read_record

LEGAL = sorted((Path(__file__).parents[1] / "records/legal").glob("*.json"))


@pytest.mark.parametrize("path", LEGAL, ids=lambda path: path.stem)
def test_the_changes_add_up_to_each_score_and_have_causes_that_fit(path):
    record, ledger = read_record(path), Ledger()
    for moment in moments_of(len(record.seats), record.log):
        ledger.add(moment)
    for seat, score in enumerate(record.replay().scores()):
        own = (change.by for change in ledger.changes if change.seat == seat)
        assert tuple(map(sum, zip(*own, strict=True))) == score.parts
    for change in ledger.changes:
        match change.cause:
            case None:
                assert change.round == 0
            case events.HandDiscarded(seat):
                assert (change.seat, change.by) == (seat, (0, 0, -2, 0))
            case events.TilesReturned(seat, count):
                assert (change.seat, change.by) == (seat, (count, 0, 0, 0))
            case events.Revealed(play) if play.action is Action.EXPLOIT:
                assert (change.seat, change.by[1:]) == (play.seat, (0, 0, 0))


@pytest.mark.parametrize("path", LEGAL, ids=lambda path: path.stem)
def test_each_change_is_in_the_sum_of_one_round_only(path):
    record, ledger = read_record(path), Ledger()
    seats, summed, plays = range(len(record.seats)), None, 0
    for moment in moments_of(len(seats), record.log):
        if isinstance(moment.event, events.Revealed):
            if plays % len(seats) == 0:
                totals = [sum(ledger.parts(seat)) for seat in seats]
                assert summed is None or totals == [summed[s] + ledger.recent(s) for s in seats]
                summed = totals
            plays += 1
        ledger.add(moment)
