"""One press too many changes nothing."""

import pygame
import pytest

from game.ui import routes
from game.ui.rulebook import RulesDialog
from game.ui.rulebook.chapters import CHAPTERS
from game.ui.scenes.new_game import NewGameDialog
from game.ui.scenes.results import ResultsDialog
from tests.ui.support import demo_of
from tests.ui.test_company import at_the_ending, finished  # noqa: F401
from tests.ui.test_desktop import RECORD, post


def keys(robot, *pressed):
    for key in pressed:
        robot.key(key)


def test_an_arrow_past_the_end_of_a_replay_leaves_the_other_stepping(start):
    robot = start()
    robot.app.go(routes.Analyse(RECORD))
    board = robot.board.board
    keys(robot, pygame.K_END, pygame.K_RIGHT, pygame.K_LEFT)
    assert board.at == board.stops[-2]
    keys(robot, pygame.K_HOME, pygame.K_LEFT, pygame.K_RIGHT)
    assert (board.at, robot.app.controls.focus) == (board.stops[1], None)
    keys(robot, pygame.K_TAB, pygame.K_LEFT)
    assert (board.at, bool(robot.app.controls.steering)) == (board.stops[1], True)


def test_and_one_in_the_rules_or_a_demo(start):
    robot = start()
    keys(robot, pygame.K_F1, pygame.K_LEFT, pygame.K_RIGHT)
    assert isinstance(robot.app.scene, RulesDialog)
    assert robot.app.scene.chapter is CHAPTERS[1]
    robot = start(demo_of(["easy", "easy"], 1, "slow"))
    robot.key(pygame.K_LEFT)
    assert robot.app.controls.focus is None


def blindly(robot, press, times, gap=0.2):
    """A key, or a click at a point, with no look at what comes up."""
    for _ in range(times):
        if isinstance(press, int):
            post(pygame.KEYDOWN, key=press, mod=0, scancode=0)
        else:
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                post(kind, pos=press, button=1)
        robot.run_for(gap, 0.05)


@pytest.mark.parametrize(("times", "gap"), [(2, 0.05), (2, 0.7), (10, 0.25)])
@pytest.mark.parametrize("press", [pygame.K_RETURN, pygame.K_ESCAPE, (20, 400)])
def test_hurrying_the_ending_stops_at_the_results(start, finished, monkeypatch, press, times, gap):  # noqa: F811
    robot, _heard = at_the_ending(start, finished, monkeypatch)
    blindly(robot, press, times, gap)
    assert isinstance(robot.app.scene, ResultsDialog)
    robot.run_for(0.8, 0.1)
    blindly(robot, press, 1)
    assert not isinstance(robot.app.scene, ResultsDialog)


def test_enter_twice_on_new_game_leaves_its_dialog_open(start):
    robot = start()
    controls = robot.app.controls
    controls.focus_id, controls.by_keyboard = "new_game", True
    blindly(robot, pygame.K_RETURN, 2)
    assert isinstance(robot.app.scene, NewGameDialog)
    robot.run_for(0.2, 0.05)
    blindly(robot, pygame.K_RETURN, 1)
    assert robot.at_table


def test_a_dialog_that_was_asked_for_takes_any_other_key_at_once(start):
    robot = start()
    controls = robot.app.controls
    controls.focus_id, controls.by_keyboard = "new_game", True
    blindly(robot, pygame.K_RETURN, 1, 0.05)
    blindly(robot, pygame.K_ESCAPE, 1, 0.05)
    assert len(robot.app.scenes) == 1
