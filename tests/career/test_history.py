"""Finished games, and what they add up to."""

import json
from dataclasses import replace
from datetime import datetime

import pytest

from game.career import Help
from game.career.statistics import Results, statistics
from game.play.rivals import LADDER
from game.play.seats import seats_of
from game.rules import Part
from game.rules.record import SeatInfo
from game.storage import Store, history
from tests.storage.support import SEATS, WHOLE, career, finished, finished_game, told

SCORES = WHOLE.replay().scores()


def test_a_summary_is_the_persons_own():
    store = Store()
    finished(store, replace(WHOLE, seats=(SEATS[1], SEATS[0], SEATS[2]), hints=True))
    [game] = career(Store()).history()
    assert game.scores == tuple(score.total for score in SCORES)
    assert (game.seat, game.seed, game.level, game.stakes.help) == (1, 5, "hard", Help.HINTS)
    assert game.parts[Part.DISTRICTS] == SCORES[1].district_points
    assert sum(game.parts) == game.score == SCORES[1].total
    assert game.rounds == WHOLE.replay().round


def test_the_newest_game_comes_first():
    store = Store()
    ids = [finished(store).id for _ in range(3)]
    assert [game.id for game in career(Store()).history()] == ids[::-1]


def test_the_index_saves_opening_the_records(monkeypatch):
    finished(Store())
    games = career(Store()).history()
    monkeypatch.setattr(history.History, "_parse", lambda *_: pytest.fail("a record was opened"))
    assert career(Store()).history() == games


def test_the_history_follows_the_folder(home):
    store = Store()
    removed, kept = finished(store), finished(store)
    career(store).history()
    store.record_path(removed.id).unlink()
    from_a_friend = replace(WHOLE, date="2001-02-03T04:05")
    (home / "finished" / "od Evy.json").write_bytes(from_a_friend.to_json().encode("utf-16"))
    assert [game.id for game in career(store).history()] == [kept.id, "od Evy"]
    assert career(Store()).history()[1].ended.year == 2001
    assert (store.history.load(removed.id), told(store)) == (None, [])


@pytest.mark.parametrize("copied", ["whole", "without its summary", "by another editor"])
def test_a_copied_record_is_one_game(home, copied):
    store = Store()
    id = finished(store, replace(WHOLE, date="2026-01-02T03:04:05")).id
    fields = json.loads(store.record_path(id).read_bytes())
    if copied == "without its summary":
        del fields["summary"]
    encoding = "utf-16" if copied == "by another editor" else "utf-8"
    (home / "finished" / f"{id} - Copy.json").write_text(json.dumps(fields), encoding)
    assert (
        [game.id for game in career(store).history()]
        == [game.id for game in career(Store()).history()]
        == [id]
    )


def test_a_copied_save_played_to_another_end_is_a_known_deal(home):
    store, record = Store(), replace(WHOLE, date="2026-01-02T03:04:05")
    finished(store, replace(record, log=record.log[:60]))
    finished(store, record)
    assert [game.known_deal for game in career(store).history()] == [True, False]


def test_games_keep_their_order_of_play_after_one_dated_in_the_future():
    store = Store()
    early = store.record_path(finished(store).id)
    fields = json.loads(early.read_bytes())
    fields["summary"]["ended"] = "2212-01-01T00:00:00+00:00"
    early.write_text(json.dumps(fields))
    ids = [early.stem, finished(store).id, finished(store).id]
    assert [game.id for game in career(Store()).history()] == ids[::-1]
    assert career(Store()).history()[0].ended < datetime.now().astimezone()


@pytest.mark.parametrize(
    "wrong", [{"hints": "no"}, {"seat": 0.0}, {"scores": "123"}, {"rounds": True}, {"seed": "5"}]
)
def test_a_summary_with_a_wrong_type_is_worked_out_again_from_the_log(wrong):
    store = Store()
    file = store.record_path(finished(store).id)
    [sound], fields = career(store).history(), json.loads(file.read_bytes())
    fields["summary"] |= wrong
    file.write_text(json.dumps(fields))
    [read] = career(Store()).history()
    assert repr(replace(read, ended=sound.ended)) == repr(sound)


def game(*scores, level="easy", **more):
    seats = (SeatInfo("Ada", "human"), *[SeatInfo("Moss", level)] * (len(scores) - 1))
    parts = (scores[0] - 6, 3, 2, 1)
    return finished_game(seats_of(seats), scores, parts=parts, **more)


def test_no_games_add_up_to_nothing():
    empty = statistics([])
    assert (empty.games, empty.results, empty.trend, empty.next_level) == (0, {}, (), None)


def test_results_by_level_and_seats():
    games = [game(70, 70, level="hard"), game(90, 80), game(40, 50, 45), game(60, 80)]
    totals = statistics([*games, game(200, 1, tutorial=True), game(7, 9, retry=True)])
    assert (totals.games, totals.wins) == (4, 1.5)
    assert list(totals.results.items()) == [
        (("easy", 2), Results(2, 1, 0, 75, -5)),
        (("easy", 3), Results(1, 0, 0, 40, -10)),
        (("hard", 2), Results(1, 0.5, 0, 70, 0)),
    ]
    assert totals.best_scores == {2: games[1], 3: games[2]}
    assert totals.mean_parts == (59, 3, 2, 1)
    assert totals.trend == (-20, -10, 10, 0)


def test_a_level_that_has_changed_is_not_mixed_with_todays():
    today, before = game(90, 80, level="hard"), game(90, 80, level="hard", ladder=LADDER - 1)
    totals = statistics([today, before, before, before])
    assert {key: each.games for key, each in totals.results.items()} == {
        ("hard", 2): 1,
        ("earlier", 2): 3,
    }
    assert totals.next_level is None


WIN, LOSS = game(90, 80), game(80, 90)


@pytest.mark.parametrize(
    ("newest_first", "suggested"),
    [
        ([WIN, LOSS, WIN, LOSS, WIN], "normal"),
        ([LOSS, WIN, LOSS, WIN, LOSS, WIN], None),
        ([WIN, WIN, replace(WIN, undone=True)], None),
        ([game(80, 90, level="normal"), WIN, WIN, WIN], None),
        ([game(90, 80, level="expert")] * 3, "master"),
        ([game(90, 80, level="master")] * 3, None),
    ],
)
def test_the_next_level_is_suggested_after_three_fair_wins_in_five(newest_first, suggested):
    assert statistics(newest_first).next_level == suggested
