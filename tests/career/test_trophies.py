"""Medals and figures outlast the loss of either the database or the games."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from game.campaign.achievements import figures_in
from game.campaign.challenges import CHALLENGES
from game.campaign.deals import proofs
from game.campaign.goals import Medal
from game.career import Stakes, Unrated, trophies
from game.career.statistics import statistics
from game.coach.puzzles import LESSONS, shipped
from game.rules.record import SeatInfo
from game.storage import Store, disk
from game.storage.campaign import Won
from tests.campaign.test_challenges import FORMER
from tests.storage.support import SEATS, WHOLE, career, finished, told

WON = {"topping-out": Medal.GOLD, "early-bird": Medal.SILVER}


@pytest.fixture
def store(home):
    store = Store()
    finished(store, proofs("topping-out")[0])
    finished(store, replace(proofs("topping-out")[1], hints=True))
    finished(store, replace(proofs("early-bird")[0], undone=True))
    assert career(store).trophies().medals() == WON
    return store


def test_a_short_game_outside_the_campaign_is_practice(home):
    record = replace(proofs("room-to-grow")[0], challenge=None, start=0)
    finished(Store(), record)
    [game] = career(Store()).history()
    for stakes in (Stakes.of(record), game.stakes):
        assert stakes.unrated is Unrated.PRACTICE
        assert not (stakes.loss_counts or stakes.counts or stakes.earns_achievements)
    assert figures_in(record) == {}


def test_a_damaged_database_is_set_aside_and_the_medals_come_back(store, home):
    (home / "progress.db").write_bytes(b"not a database" * 100)
    again = Store()
    assert (career(again).trophies().medals(), told(again)) == (WON, [disk.RESTORED])
    assert len(list(home.glob("damaged/*"))) == 1


@pytest.mark.parametrize("value", ['{"challenge": "cuckoo", "medal": "tin"}', "3", "{"])
def test_a_damaged_medal_is_set_aside_alone(store, home, value):
    with closing(sqlite3.connect(home / "progress.db")) as link, link:
        link.execute("UPDATE facts SET value = ? WHERE key = 'topping-out gold'", (value,))
    again = Store()
    assert (career(again).trophies().medals(), told(again)) == (WON, [disk.SET_ASIDE])


def test_medals_outlast_their_games(store, home):
    shutil.rmtree(home / "finished")
    assert career(Store()).trophies().medals() == WON


def test_achievements_outlast_their_games(store, home):
    won = {id for id, each in career(store).trophies().achievements().items() if each.won}
    shutil.rmtree(home / "finished")
    after = career(Store()).trophies().achievements()
    assert {id for id, each in after.items() if each.won} == won >= {"first-win"}
    assert (after["first-win"].game, after["first-win"].day) == (None, date.today())


def test_a_collection_stays_won_whichever_of_its_games_goes(home):
    store = Store()
    tables = ("home-for-supper", "early-bird", "cuckoo", "flying-start")
    first, *_others = [finished(store, proofs(id)[0]) for id in tables]
    assert career(store).trophies().achievements()["every-table"].won
    store.record_path(first.id).unlink()
    assert career(Store()).trophies().achievements()["every-table"].won


def test_the_golden_city_goes_by_the_medals_that_the_page_counts(home):
    store = Store()
    store.campaign.keep_medals(Won(id, Medal.GOLD) for id in list(CHALLENGES)[1:])
    assert career(store).trophies().achievements()["golden-city"][:2] == (
        len(CHALLENGES) - 1,
        False,
    )
    finished(store, proofs(next(iter(CHALLENGES)))[0])
    assert career(store).trophies().achievements()["golden-city"][:2] == (len(CHALLENGES), True)


def test_challenges_are_neither_rated_nor_in_the_statistics(store):
    assert [(game.stakes.rated, game.stakes.counts) for game in career(store).history()] == [
        (False, False)
    ] * 3
    assert statistics(career(store).history()) == statistics([])


def test_a_former_editions_medal_is_worked_out_from_its_record_by_its_own_goals(home):
    shutil.copytree(FORMER, home / "finished")
    expected = {file.stem: Medal.GOLD for file in FORMER.iterdir()}
    assert career(Store()).trophies().medals() == expected


def test_a_first_medal_lesson_and_puzzle_each_earn_an_achievement(home):
    store = Store()

    def won():
        return {id for id, each in career(store).trophies().achievements().items() if each.won}

    def announced(puzzle, right=True):
        return [each.id for each in career(store).note_try(puzzle.id, right)]

    first, second, *_ = shipped(LESSONS)
    assert (announced(first, right=False), won()) == ([], set())
    assert (announced(first), announced(second), won()) == (["first-lesson"], [], {"first-lesson"})
    assert announced(shipped()[0]) == ["first-puzzle"]
    store.campaign.keep_medals([Won("bumper-crop", Medal.BRONZE)])
    assert won() == {"first-lesson", "first-puzzle", "first-medal"}


def test_tries_are_counted_across_runs(home):
    assert [Store().campaign.count_try(id) for id in ("a", "a", "b", "a")] == [0, 1, 0, 2]


def scores(store):
    trophies = career(store).trophies()
    trophies.work_out(60)
    return [each.figures.get("score") for each in trophies.played()]


def test_only_whole_games_of_ones_own_have_figures_and_each_is_replayed_once(home, monkeypatch):
    store, people = Store(), (*SEATS[:2], SeatInfo("Bo", "human"))
    for at, changed in enumerate(({}, {"tutorial": True}, {"retry": True}, {"seats": people})):
        finished(store, replace(WHOLE, seed=at, **changed))
    finished(store, proofs("topping-out")[0])
    expected = [WHOLE.replay().scores()[0].total, None, None, None, None]
    assert scores(store) == expected
    monkeypatch.delattr(trophies, "figures_in")
    assert scores(Store()) == expected
