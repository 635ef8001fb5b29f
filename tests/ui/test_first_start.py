"""The window while the opponents are compiled."""

import time
from threading import Event

import pygame
import pytest

from game.career import GameKind
from game.play.protocols import FAILED, READY, Readiness, Stopped
from game.play.seats import PlayerSpec
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import plain
from game.ui.openings import OpenDemo
from game.ui.rulebook import RulesDialog
from game.ui.scenes.awaiting import AwaitingDialog
from tests.ui.support import MeasuredEngine, QuickAdvisor, QuickPlayer


class Compiling(MeasuredEngine):
    def __init__(self):
        self.reach(0.4)

    def reach(self, share):
        self.readiness = Readiness(pending=True, compiled=share)

    def wait(self, stop):
        while self.readiness.pending:
            if (stop or Event()).is_set():
                raise Stopped
            time.sleep(0.005)
        if self.readiness.failed:
            raise RuntimeError("no compiler")

    def player(self, spec):
        return self

    def think(self, view, seed, stop=None):
        self.wait(stop)
        return QuickPlayer().think(view, seed)

    def advisor(self):
        advisor = QuickAdvisor()
        nominate = advisor.nominate
        advisor.nominate = lambda view, seed, stop: self.wait(stop) or nominate(view, seed, stop)
        return advisor


@pytest.fixture
def figures(monkeypatch):
    """Gives the percentages that the next frame shows, after the compile has moved on."""
    texts, usual = [], Canvas.text

    def text(canvas, words, *more, **options):
        texts.append(plain(words))
        return usual(canvas, words, *more, **options)

    def after(robot, share):
        robot.app.engine.reach(share)
        texts.clear()
        robot.step()
        return [each for each in texts if each.endswith("%")]

    monkeypatch.setattr(Canvas, "text", text)
    return after


def waiting(robot):
    robot.until(lambda: isinstance(robot.app.scene, AwaitingDialog))
    return robot


def at_a_rated_game(start):
    robot = start(engine=Compiling())
    robot.click("play_rival")
    assert waiting(robot).game.game.stakes.rated
    return robot


def test_the_menu_follows_the_compile(start, figures):
    robot = start(engine=Compiling())
    assert figures(robot, 0.41) == ["41%"]
    assert figures(robot, 0.41) == []  # no frame is drawn for nothing


def test_a_game_waits_with_the_bar_and_then_begins(start, figures):
    robot = at_a_rated_game(start)
    assert figures(robot, 0.5) == ["50%"]
    robot.click("rules")
    assert isinstance(robot.app.scene, RulesDialog)
    robot.app.engine.readiness = READY
    robot.key(pygame.K_ESCAPE)
    robot.until(lambda: robot.at_table)
    robot.play_until(lambda: robot.game.view.round == 1)
    assert robot.game.game.stakes.rated


def test_the_person_may_look_at_the_table_where_a_hint_and_the_next_move_wait(start, figures):
    robot = at_a_rated_game(start)
    robot.key(pygame.K_ESCAPE)
    robot.await_decision()
    robot.click("hint")
    robot.click("unrate")
    robot.step()
    assert figures(robot, 0.6) == ["60%"]
    robot.make(robot.best_move())
    robot.until(lambda: robot.game.held_up)
    assert robot.at_table
    assert figures(robot, 0.7) == ["70%"]


def test_the_guided_game_needs_no_opponents_and_the_game_left_for_it_stays_rated(start):
    robot = at_a_rated_game(start)
    left = robot.game.live.record
    robot.click("learn")
    assert robot.game.game.stakes.kind is GameKind.TUTORIAL
    robot.until(lambda: robot.app.controls.find("next"))
    assert robot.at_table
    kept = robot.app.career.open_rated_game()
    assert (kept.record.log, kept.giving_up_resigns) == (left.log, False)
    assert robot.app.career.history() == []
    robot.app.engine.readiness = READY
    robot.app.go(routes.ContinueGame(kept.id))
    robot.play_until(lambda: robot.game.view.round == 1)
    assert robot.game.game.stakes.rated


def test_a_practice_game_is_not_left_for_the_guided_one(start):
    robot = at_a_rated_game(start)
    robot.app.go(routes.PlayOut(robot.game.live.record))
    assert waiting(robot).app.controls.find("rules")
    assert not robot.app.controls.find("learn")


def test_a_demo_waits_too_and_a_failure_ends_the_wait(start, figures):
    robot = waiting(
        start(OpenDemo([PlayerSpec("easy")] * 2, None, None, False), engine=Compiling())
    )
    assert robot.app.controls.find("learn")
    assert figures(robot, 0.9) == ["90%"]
    robot.app.engine.readiness = FAILED
    robot.until(lambda: robot.at_table and robot.table.mode.view.round == 2)
