"""The part of the tour in which a position is set up."""

from collections.abc import Iterator

import pygame

from game.rules import ONLOOKER, Record, Space
from game.rules.position import Position
from game.ui import routes
from game.ui.editor.fields import Cursor, Field
from scripts.window.robot import Robot


def editor(robot: Robot, finished: Record) -> Iterator[str]:
    """From the menu."""
    robot.app.go(routes.EditPosition())
    robot.settle()
    yield "editor"
    robot.key(pygame.K_ESCAPE)
    position = Position.of(finished.replay().view(ONLOOKER), ("",) * len(finished.seats))
    robot.app.go(routes.EditPosition(position))
    robot.settle()
    yield "editor-position"
    robot.click("count")
    yield "editor-count"
    robot.key(pygame.K_ESCAPE)
    robot.click(("open_seat", 0))
    for cursor in (*(Cursor(field, 0) for field in Field), *map(Cursor, Field)):
        if robot.app.controls.find(cursor):
            robot.click(cursor)
            yield f"editor-{cursor.field.value}"
    robot.click(Cursor(Field.CARDS, 0))
    robot.click(("pick", position.plots[Space(0, 0)].tile))
    robot.click(Cursor(Field.PLOT, Space(0, 0)))
    robot.settle()
    yield "editor-fault"
    robot.click("close")
