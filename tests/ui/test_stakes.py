"""Rated games, help and medals at the table: each has one answer, on every screen."""

import json
import os
import shutil
from dataclasses import replace

import pygame
import pytest

from game.campaign.deals import proofs
from game.campaign.goals import Medal, Status
from game.career import GameKind, Help, Unrated
from game.career.rating import ratings
from game.play.seats import specs
from game.rules import Phase, Return
from game.rules.record import SeatInfo
from game.storage import Store
from game.ui import routes
from game.ui.campaign import Goals
from game.ui.kit.text import plain
from game.ui.panels.tips import TIPS
from game.ui.scenes.daily import DailyDialog
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.question import Question
from game.ui.table.demo_mode import DemoMode
from game.ui.table.hinting import Hinting
from scripts.system import ROOT
from scripts.window.tour_company import resume_at
from tests.storage.support import career, finished
from tests.storage.test_samples import SAMPLES
from tests.ui.support import MeasuredEngine, game_against
from tests.ui.test_campaign import Retracing, at_challenge
from tests.ui.test_ladder import rated_game
from tests.ui.test_learning import DAY, written


def stakes(robot):
    """As the table says."""
    return robot.app.controls.find("rated").about


def click(robot, *ids):
    for id in ids:
        robot.click(id)


def drop(robot, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    robot.step()


def own_save(robot):
    return robot.app.store.record_path(robot.game.game.id)


@pytest.mark.parametrize("round", [2, 3])
@pytest.mark.parametrize("help", ["hint", "undo", "drop"])
def test_from_round_three_help_cannot_erase_a_loss(start, help, round):
    robot = rated_game(start, round)
    if help == "drop":
        drop(robot, own_save(robot))
    else:
        robot.click(help)
    assert ("a loss still does" in plain(robot.app.scene.text)) == (round == 3)
    click(robot, *(["look", "close"] if help == "drop" else ["unrate"]))
    robot.until(lambda: not stakes(robot).rated)
    assert stakes(robot).loss_counts == (round == 3)
    robot.resign()
    found = ratings(robot.app.career.history())
    assert [each.change < 0 for each in found] == [True] * (round == 3)
    assert robot.app.scene.results.earned.rating == next(iter(found), None)


def test_a_hint_costs_what_its_question_said_though_it_comes_a_round_later(start):
    robot = rated_game(start, 2)
    robot.game.close_pending()
    robot.game.part(Hinting).toggle()
    robot.game.submit(robot.player.think(robot.game.live.view(), 0).move)
    while robot.game.live.game.round < 3:
        if not robot.game.live.advance(5):
            robot.game.submit(robot.player.think(robot.game.live.view(), 0).move)
    robot.until(lambda: robot.game.game.stakes.help)
    assert not stakes(robot).loss_counts


def test_undoing_back_before_round_three_does_not_free_the_game(start):
    robot = rated_game(start, 3)
    click(robot, "undo", "unrate", "undo")
    assert robot.game.view.round < 3
    robot.app.home()
    robot.app.career.give_up(robot.app.career.unfinished()[0].id)
    assert len(ratings(robot.app.career.history())) == 1


def test_a_deal_watched_as_a_demo_cannot_be_thrown_away_for_nothing(start):
    robot = rated_game(start, 3)
    robot.app.go(routes.StartDemo(specs(["easy", "easy"]), robot.game.live.record.seed))
    robot.step()
    robot.click("look")
    assert robot.mode(DemoMode)
    robot = start(engine=MeasuredEngine())
    robot.app.go(routes.Page.SAVED_GAMES)
    robot.step()
    click(robot, ("discard", 0), "discard")
    [rating] = ratings(robot.app.career.history())
    assert (rating.game.stakes.help, rating.change < 0) == (Help.OPEN_HANDS, True)


def test_a_file_shows_the_deal_even_without_its_number(start, tmp_path):
    robot = rated_game(start, 2)
    (tmp_path / "a.json").write_text(replace(robot.game.live.record, seed=None).to_json(), "utf-8")
    drop(robot, tmp_path / "a.json")
    robot.click("stay_rated")
    assert stakes(robot).rated
    drop(robot, tmp_path / "a.json")
    click(robot, "look", "close")
    assert stakes(robot).unrated is Unrated.HELP


def test_resigning_says_what_it_costs_and_offers_the_free_way_out(start):
    robot = rated_game(start, 2)
    click(robot, "menu", "resign")
    assert "lowers your rating" in plain(robot.app.scene.text)
    robot.click("discard")
    assert (robot.app.career.history(), robot.app.career.unfinished()) == ([], [])


def test_the_daily_deal_can_be_casual_and_is_named_before_it_is_given_up(start):
    robot = start(engine=MeasuredEngine())
    click(robot, "daily", ("casual", True), "play_daily")
    assert (stakes(robot).kind, stakes(robot).unrated) == (GameKind.DAILY, Unrated.CASUAL)
    robot.app.settings.casual = False
    robot.app.go(routes.StartDaily(DAY))
    robot.app.home()
    robot.step()
    robot.click("play_rival")
    assert "your one try" in plain(robot.app.scene.text)


def test_a_casual_game_asks_nothing_and_is_not_rated(start):
    robot = start(engine=MeasuredEngine(), draft=False)
    click(robot, "new_game", ("casual", True), "start")
    robot.play_until(lambda: robot.game.view.round == 4)
    robot.click("undo")
    assert stakes(robot).unrated is Unrated.CASUAL
    click(robot, "menu", "restart", "restart_deal")
    robot.resign()
    robot.click("again")
    assert (stakes(robot).unrated, ratings(robot.app.career.history())) == (Unrated.CASUAL, [])


@pytest.mark.parametrize(
    ("answer", "round", "unrated", "losses"),
    [("continue", 3, None, 0), ("casual", 0, Unrated.CASUAL, 0), ("give_up", 0, None, 1)],
)
def test_there_is_one_rated_game_at_a_time(start, answer, round, unrated, losses):
    rated_game(start, 3)
    robot = start(engine=MeasuredEngine(), draft=True)
    click(robot, "play_rival", answer)
    assert (robot.game.live.game.round, stakes(robot).unrated) == (round, unrated)
    assert len(ratings(robot.app.career.history())) == losses


@pytest.mark.parametrize("way", ["restart", "discard"])
def test_an_old_save_that_is_not_rated_costs_nothing_to_give_up(start, home, way):
    robot = start(game_against(["moss", "fern"]), engine=MeasuredEngine(), draft=False)
    robot.play_until(lambda: robot.game.view.round == 4)
    robot = start(engine=MeasuredEngine())
    [file] = home.glob("saves/*.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"ladder": 1}))
    if way == "restart":
        robot.click("continue")
        assert stakes(robot).unrated is Unrated.OPPONENTS_CHANGED
        click(robot, "menu", "restart", "restart_deal")
    else:
        robot.app.career.give_up(file.stem)
    assert (robot.app.career.history(), file.exists()) == ([], False)


def test_a_second_copy_leaves_the_daily_deal_alone(start, home, monkeypatch):
    first = career(Store(home))
    game = first.start_daily(DAY)
    robot = start()
    robot.app.go(routes.ShowDaily(DAY))
    robot.step()
    assert "being played in another window" in written(robot, monkeypatch)
    robot.click("play_daily")
    assert isinstance(robot.app.scene, DailyDialog)
    assert robot.app.career.start_daily(DAY) is None
    game.live.resign()
    assert (game.earned.game.stakes.kind, game.earned.game.stakes.help) == (GameKind.DAILY, Help(0))


@pytest.mark.parametrize("screens", [True, False])
def test_screens_belong_to_the_game(start, screens):
    robot = start(game_against(["easy"]), draft=False, screens=screens)
    robot.play_until(lambda: robot.game.view.round == 2)
    click(robot, "menu", "settings", ("screens", not screens), "close", "resume")
    assert robot.game.seating.screens == screens
    robot = start()
    robot.click("continue")
    assert (robot.game.seating.screens, robot.app.settings.screens) == (screens, not screens)


def test_replaying_the_round_before_a_challenge_counts_nothing(start):
    engine = Retracing(proofs("takeover")[0])
    robot = at_challenge(start, "takeover", engine=engine, speed="fast")
    goals = robot.game.part(Goals)
    robot.key(pygame.K_j)
    robot.after_step = lambda: seen.add(goals.tally.best_haul)
    seen = set()
    robot.await_decision()
    assert seen == {0}


def test_a_challenge_whose_save_was_opened_earns_silver(start):
    engine = Retracing(proofs("topping-out")[0])
    robot = at_challenge(start, "topping-out", engine=engine)
    robot.player = engine
    robot.make(robot.best_move())
    drop(robot, own_save(robot))
    click(robot, "look", "close")
    robot.play_until()
    assert robot.app.scene.results.earned.medal is Medal.SILVER
    assert robot.app.career.trophies().medals() == {"topping-out": Medal.SILVER}


def test_a_challenge_deal_that_was_met_before_gives_gold_but_is_known(home):
    run, deals = career(Store(home)), proofs("great-ginkgo")
    assert not run.start_challenge("great-ginkgo").stakes.help
    run.reveal(deals[1])
    known = run.start_challenge("great-ginkgo").stakes
    assert (known.help, known.best_medal) == (Help.KNOWN_DEAL, Medal.GOLD)
    finished(store := Store(home), replace(deals[1], known_deal=True))
    trophies = career(store).trophies()
    assert trophies.medals() == {"great-ginkgo": Medal.GOLD}
    assert not trophies.achievements()["old-growth"].won


def test_the_goal_has_the_lead_that_the_table_shows_and_waits_for_the_count(start, monkeypatch):
    engine = Retracing(proofs("takeover")[0])
    robot = at_challenge(start, "takeover", engine=engine, speed="fast")
    robot.player, game, counted = engine, robot.game, []

    def check():
        tally = game.part(Goals).tally
        if game.count_step:
            counted.append(tally.over)
        elif game.view.phase is not Phase.OVER:
            own, rival = (score.total for score in game.view.scores)
            assert tally.lead == own - rival

    robot.after_step = check
    robot.play_until(lambda: game.live.over)
    assert set(counted) == {False}
    assert game.part(Goals).tally.over


def test_returning_too_few_tiles_is_asked_about(start):
    robot, proof = start(tips_seen=TIPS), proofs("market-day")[0]
    at = next(at for at, it in enumerate(proof.log) if isinstance(it, Return) and not it.seat)
    resume_at(robot, proof, at)
    robot.await_decision()
    robot.make(Return(0, proof.log[at].tiles[:2]))
    assert plain(robot.app.scene.title) == "Give up every medal?"
    robot.click("think_again")
    robot.make(proof.log[at])
    assert not isinstance(robot.app.scene, Question)
    robot.until(lambda: robot.app.controls.find(("goal", 0)).about is Status.MET)


def test_after_help_the_gold_says_why_it_is_gone(start, monkeypatch):
    robot = at_challenge(start, "bumper-crop")
    robot.game.game.take(Help.HINTS)
    assert "No gold with help" in written(robot, monkeypatch)


def test_a_save_with_a_summary_of_another_kind_goes_on(start, home):
    (home / "saves").mkdir()
    shutil.copy(ROOT / "tests/records/saves/summary-as-text.json", home / "saves")
    robot = start(engine=MeasuredEngine())
    robot.click("continue")
    assert (robot.game.live.over, robot.app.career.history()) == (False, [])


def test_two_people_are_in_no_challenge(start):
    robot, proof = start(), proofs("topping-out")[0]
    people = (SeatInfo("Ada", "human"), SeatInfo("Bo", "human"))
    resume_at(robot, replace(proof, seats=people), proof.start)
    robot.play_until()
    assert robot.app.scene.results.earned.game.stakes.kind is GameKind.FREE
    assert robot.app.career.trophies().medals() == {}


@pytest.mark.parametrize("folder", ["saves", "finished", "reviews", "locks", "."])
def test_no_file_in_the_home_stops_the_menu_or_its_pages(start, home, folder):
    shutil.copytree(SAMPLES / "release-1.2", home, dirs_exist_ok=True)
    place = home / folder
    place.mkdir(exist_ok=True)
    record = json.loads(next(home.glob("finished/*.json")).read_bytes())
    odd = {"looks": [7, "a b c"], "daily": "0001-01-01", "date": "9999-12-31T23:59-23:00"}
    files = {
        "\udcff\udcfe.json": json.dumps(record | {"seed": 1}),
        "odd.json": json.dumps(record | odd | {"summary": 7, "challenge": "❤️"}),
        "part.json": json.dumps(record | odd | {"summary": None, "log": record["log"][:2]}),
        "empty.json": "",
        **{
            f"{key} {year}.json": json.dumps(
                record | {"summary": record["summary"] | {key: f"{year}{zone}"}}
            )
            for key in ("ended", "sorts_as")
            for year, zone in (("0001-01-01", "T00:00+23:00"), ("9999-12-31", "T23:59-23:59"))
        },
        "x" * 250 + ".json": json.dumps(record | {"seed": 2}),
    }
    for name, text in files.items():
        (place / name).write_text(text)
    (place / "folder.json").mkdir()
    os.mkfifo(place / "pipe.json")
    (place / "loop.json").symlink_to("loop.json")
    robot = start()
    for page in ("continue", "history", "achievements", "campaign", "daily", "lessons", "puzzles"):
        robot.click(page)
        assert not isinstance(robot.app.scene, MenuScene)
        robot.key(pygame.K_ESCAPE)
