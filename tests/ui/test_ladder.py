"""Rivals and the rating in the window."""

import json

import pygame
import pytest

from game.career import Help, Unrated
from game.career.rating import ratings
from game.play.rivals import RIVAL_NAMES
from game.ui import routes
from game.ui.kit.text import plain
from game.ui.table.hinting import Hinting
from tests.storage.support import career
from tests.ui.support import MeasuredEngine, QuickPlayer, game_against
from tests.ui.test_learning import DAY, written


def test_any_rival_can_be_seated_and_is_remembered(start):
    robot = start()
    robot.click("new_game")
    robot.seat(["yew", "hard", "clover"])
    robot.click("start")
    assert [seat.player for seat in robot.game.live.record.seats[1:]] == ["yew", "hard", "clover"]
    assert start().app.settings.opponents == ("yew", "hard", "clover")


def test_a_new_deal_is_rated_and_the_same_deal_again_is_not(start):
    robot = start(game_against(["moss"]), engine=MeasuredEngine(), draft=False)
    run = robot.app.career
    for button in ("same_deal", "main_menu"):
        robot.play_until(lambda: robot.game.view.round == 2)
        robot.click("menu")
        robot.click("resign")
        robot.click("give_up")
        robot.until(lambda: not robot.at_table)
        robot.click(button)
    again, first = run.history()
    assert (again.seed, again.stakes.help, first.stakes.help) == (
        first.seed,
        Help.KNOWN_DEAL,
        Help(0),
    )
    assert [(each.game, each.change < 0) for each in ratings(run.history())] == [(first, True)]
    robot.click("history")
    robot.click(("tab", "ladder"))
    assert robot.app.controls.find(("rating", 0))
    assert robot.app.canvas.overflows == []
    robot.click(("rival", RIVAL_NAMES[-1]))
    assert robot.game.live.record.seats[1].player == RIVAL_NAMES[-1]


def rated_game(start, round):
    robot = start(game_against(["moss"]), engine=MeasuredEngine(), draft=False)
    robot.play_until(lambda: robot.game.view.round == round)
    return robot


def unrated(robot):
    """As the table says."""
    return robot.app.controls.find("rated").about.unrated


@pytest.mark.parametrize("round", [2, 3])
@pytest.mark.parametrize("way", ["restart", "discard", "daily"])
def test_from_round_three_giving_a_rated_game_up_is_a_resignation(start, way, round):
    robot = rated_game(start, 1 if way == "daily" else round)
    if way == "daily":
        robot.app.go(routes.StartDaily(DAY))
        robot.play_until(lambda: robot.game.view.round == round)
        robot.game.game.take(Help.HINTS)
    if way == "restart":
        robot.click("menu")
        robot.click("restart")
    else:
        robot = start(engine=MeasuredEngine())
        assert robot.app.career.history() == [], "a game that is only left costs nothing"
        robot.app.go(routes.Page.SAVED_GAMES)
        robot.step()
        robot.click(("discard", 0))
    assert ("resignation" in plain(robot.app.scene.text)) == (round == 3)
    robot.click("restart_deal" if way == "restart" else "discard")
    history = robot.app.career.history()
    assert [each.game.resigned for each in ratings(history)] == [True] * (round == 3)
    assert robot.app.career.unfinished() == []


@pytest.mark.parametrize("help", ["hint", "undo"])
def test_help_asks_once_before_it_makes_a_game_unrated(start, help):
    robot = rated_game(start, 3)
    robot.click(help)
    robot.key(pygame.K_RETURN)
    robot.run_for(0.3, 0.1)
    assert (unrated(robot), robot.game.view.round, robot.game.part(Hinting).hints) == (
        None,
        3,
        None,
    )
    robot.click(help)
    robot.click("unrate")
    robot.until(lambda: unrated(robot) is Unrated.HELP)
    robot.click("undo")
    assert robot.at_table


def test_a_game_with_a_stand_in_is_marked_and_not_rated(start, monkeypatch):
    robot = rated_game(start, 2)
    monkeypatch.setattr(QuickPlayer, "think", None)
    robot.play_until(lambda: robot.game.view.round == 4)
    assert unrated(robot) is Unrated.STAND_IN
    robot.game.live.resign()
    store = start().app.store
    [game] = career(store).history()
    assert (store.history.load(game.id).stand_in, ratings([game])) == (True, [])


@pytest.mark.parametrize("changed", [{"ladder": 0}, {"network": "older"}, {}])
def test_a_game_continued_against_changed_players_is_not_rated(start, home, changed):
    rated_game(start, 2)
    robot = start(engine=MeasuredEngine())
    [file] = home.glob("saves/*.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | changed))
    robot.click("continue")
    assert unrated(robot) is (Unrated.OPPONENTS_CHANGED if changed else None)


def test_the_results_give_the_rating_after_a_game_dated_in_the_future(start, home, monkeypatch):
    rated_game(start, 2).game.live.resign()
    [file] = home.glob("finished/*.json")
    fields = json.loads(file.read_bytes())
    fields["summary"]["ended"] = "2212-01-01T00:00:00+00:00"
    file.write_text(json.dumps(fields))
    robot = rated_game(start, 2)
    robot.resign()
    first, second = ratings(robot.app.career.history())
    assert f"rating: about {second.value} (−{first.value - second.value})" in written(
        robot, monkeypatch
    )


def test_undoing_the_only_decision_of_a_continued_game_is_saved(start):
    robot = start(game_against(["easy"], 3))
    robot.await_decision()
    robot.make(robot.best_move())
    robot = start()
    robot.click("continue")
    robot.click("undo")
    [saved] = start().app.career.unfinished()
    assert (saved.record.undone, saved.record.replay().view(0).me.characters) == (True, ())
