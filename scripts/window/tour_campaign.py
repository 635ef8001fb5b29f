"""The part of the tour with the campaign's map, a challenge and the achievements."""

from collections.abc import Iterator
from contextlib import closing

import pygame

from game.campaign.challenges import QUARTERS
from game.campaign.deals import proofs
from game.career import Earned
from game.rules import Record
from game.ui.app import App
from scripts.window.robot import Robot

_QUARTERS_WON = 4


def campaign(robot: Robot) -> Iterator[str]:
    """From the menu."""
    robot.app.settings.speed = "instant"
    robot.click("campaign")
    yield "campaign"
    robot.click("play")
    robot.await_decision()
    robot.pick(robot.game.view.legal_plays()[1])
    robot.settle()
    yield "challenge"
    robot.play_until()
    robot.settle()
    yield "challenge-results"
    for quarter in QUARTERS[:_QUARTERS_WON]:
        for each in quarter.challenges[1:]:
            add_to_history(robot.app, proofs(each.id)[0])
    robot.click("to_map")
    robot.click(("quarter", _QUARTERS_WON))
    robot.settle()
    yield "campaign-grown"
    robot.click("achievements")
    robot.settle()
    yield "achievements"
    robot.key(pygame.K_ESCAPE)
    robot.key(pygame.K_ESCAPE)


def add_to_history(app: App, record: Record) -> Earned:
    with closing(app.store.saves.new()) as save:
        return app.career.finish(save, record, record.replay())
