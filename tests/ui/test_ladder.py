"""Rivals and the rating in the window."""

import pygame

from game.play.rivals import RIVAL_NAMES
from game.storage.rating import ratings
from tests.storage.test_rating import NETWORK
from tests.ui.support import QuickEngine, game_against


class MeasuredEngine(QuickEngine):
    def network_id(self, spec):
        return NETWORK


def test_any_rival_can_be_seated_and_is_remembered(start):
    robot = start()
    robot.click("new_game")
    robot.seat(["yew", "hard", "clover"])
    robot.click("start")
    assert [seat.player for seat in robot.game.live.record.seats[1:]] == ["yew", "hard", "clover"]
    assert start().app.settings.opponents == ("yew", "hard", "clover")


def test_a_new_deal_is_rated_and_the_same_deal_again_is_not(start):
    robot = start(game_against(["moss"]), engine=MeasuredEngine(), draft=False)
    store = robot.app.store
    for button in ("same_deal", "main_menu"):
        robot.play_until(lambda: robot.game.view.round == 2)
        robot.key(pygame.K_ESCAPE)
        robot.click("resign")
        robot.click("give_up")
        robot.until(lambda: not robot.at_table)
        robot.click(button)
    again, first = store.history()
    assert (again.seed, again.assisted, first.assisted) == (first.seed, True, False)
    assert [(each.game, each.change < 0) for each in ratings(store.history())] == [(first, True)]
    robot.click("history")
    robot.click(("tab", "ladder"))
    assert robot.app.controls.find(("rating", 0))
    assert robot.app.canvas.overflows == []
    robot.click(("rival", RIVAL_NAMES[-1]))
    assert robot.game.live.record.seats[1].player == RIVAL_NAMES[-1]
