"""The history and the statistics in the window."""

import time
from datetime import datetime, timedelta

import pygame
import pytest

from game.play.seats import seats_of
from game.rules.record import SeatInfo
from game.storage import Store
from game.ui.kit.text import plain
from game.ui.launch import make_app
from game.ui.openings import OpenMenu
from game.ui.scenes.history import HistoryDialog
from game.ui.scenes.new_game import NewGameDialog
from game.ui.table.board.grading import Grading
from scripts.window.robot import Robot
from tests.storage.support import WHOLE, finished, finished_game
from tests.ui.support import QuickEngine, seated, toasts


@pytest.fixture
def robot(home, unpainted):
    store = Store(home)
    store.settings.tutorial_offered = True
    app = make_app(QuickEngine(), store, OpenMenu(), (1280, 720))
    yield Robot(app)
    app.close()


def game(at=0, against=("easy",), scores=(80, 70), **changes):
    date = datetime(2026, 3, 1) - timedelta(hours=at)
    seats = seated("human", *against)
    usual = {"id": str(at), "ended": date, "seed": at + 1, "parts": (40, 10, 4, 26)}
    return finished_game(**{"seats": seats, "scores": scores} | usual | changes)


def show(robot, games):
    robot.app.career.history = lambda: games
    robot.click("history")


def tip(robot, id):
    text = robot.app.controls.find(id).tip
    return plain(text() if callable(text) else text)


def test_an_empty_history_invites_to_play(robot):
    robot.click("history")
    assert robot.app.canvas.overflows == []
    robot.key(pygame.K_RETURN)
    assert isinstance(robot.app.scene, NewGameDialog)


def test_a_game_is_replayed_reviewed_and_dealt_again(robot):
    finished(robot.app.store)
    robot.click("history")
    for button in ("replay", "review"):
        robot.click((button, 0))
        if not robot.at_table:  # a review opens on its story
            robot.click("every_move")
        assert bool(robot.board.part(Grading).review) == (button == "review")
        robot.key(pygame.K_ESCAPE)
        assert isinstance(robot.app.scene, HistoryDialog)
    robot.click(("deal_again", 0))
    record = robot.game.live.record
    assert (record.seed, record.seats, record.draft) == (WHOLE.seed, WHOLE.seats, WHOLE.draft)


def test_a_vanished_record_is_reported_and_leaves_the_list(robot):
    save = finished(robot.app.store)
    robot.click("history")
    robot.app.store.record_path(save.id).unlink()
    robot.click(("replay", 0))
    assert "gone" in toasts(robot.app)
    assert robot.app.scene.games == []


def test_odd_games_fit_and_names_stay_text(robot):
    name = "*{tile}* Žofie 银杏 " * 10
    odd = seats_of((SeatInfo(name, "human"), SeatInfo("\x00", "x" * 200)))
    show(
        robot,
        [
            game(0, seats=odd, seed=2**63 - 1, hints=True, undone=True),
            game(1, ("expert",) * 4, (0, 999_999, 3, 2, 1), seed=None, parts=(0, 0, 0, 0)),
            game(2, ("random",), (50, 50)),
            game(3, tutorial=True, hints=True, undone=True),
        ],
    )
    assert robot.app.canvas.overflows == []
    assert "*{tile}* Žofie" in tip(robot, ("seats", 0))
    assert tip(robot, ("hint", 0)) == "Played with hints"
    again = [bool(robot.app.controls.find(("deal_again", at)).click) for at in range(4)]
    assert again == [True, False, True, False]
    robot.click(("tab", "statistics"))
    assert robot.app.canvas.overflows == []
    assert "Win rate: 75%" in tip(robot, ("results", "others", 2))


def test_statistics_mark_help_and_leave_out_the_tutorial(robot):
    games = [game(0, hints=True, scores=(99, 60)), game(1, scores=(61, 70)), game(2, tutorial=True)]
    show(robot, games)
    robot.key(pygame.K_RIGHT)
    results = tip(robot, ("results", "easy", 2))
    assert all(part in results for part in ("50%", "score: 80", "+15.0", "help: 1"))
    assert "99 points" in tip(robot, ("best", 2))
    assert "hints" in tip(robot, ("trend", 1)) and "2nd place" in tip(robot, ("trend", 0))
    assert not robot.app.controls.find(("trend", 2))
    assert not robot.app.controls.find("next_level")


def test_the_tutorial_alone_has_no_statistics(robot):
    show(robot, [game(tutorial=True)])
    robot.click(("tab", "statistics"))
    assert robot.app.canvas.overflows == []
    assert not robot.app.controls.find("wins")


def test_the_suggested_level_starts_with_a_click(robot):
    show(robot, [game(at, ("normal", "easy"), (80, 70, 60)) for at in range(3)])
    robot.click(("tab", "statistics"))
    robot.click("next_level")
    assert [seat.player for seat in robot.game.live.record.seats] == ["human", "hard", "hard"]


def test_five_thousand_games_open_at_once_and_the_keys_reach_them_all(robot):
    games = [game(at, hints=at % 2 == 0) for at in range(5000)]
    began = time.process_time()
    show(robot, games)
    assert time.process_time() - began < 1
    controls = robot.app.controls
    assert len(controls.regions) < 100
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_RIGHT)
    for _ in range(12):
        robot.key(pygame.K_DOWN)
    assert controls.focus.id == ("review", 12)
    robot.key(pygame.K_END)
    assert controls.focus.id == ("review", 4999)
    robot.key(pygame.K_HOME)
    robot.key(pygame.K_UP)
    assert controls.focus.id in (("tab", "statistics"), ("tab", "ladder"), "close")
    robot.click(("tab", "statistics"))
    assert robot.app.canvas.overflows == []
