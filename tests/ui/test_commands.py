"""The one list of commands, and all that reads it."""

from pathlib import Path

import pygame

from game.ui.commands import COMMANDS, Group, key_rows
from game.ui.rulebook import KeysDialog
from scripts.tour import tour
from tests.ui.support import game_against

PAGE = Path(__file__).parents[2] / "docs/window.md"


def test_the_docs_list_exactly_the_keys_of_the_commands():
    section = PAGE.read_text("utf-8").partition("\n## Keys\n")[2].partition("\n## ")[0]
    documented = [line for line in section.splitlines() if line.startswith("| ")]
    listed = []
    for group in Group:
        rows = (f"| {', '.join(caps)} | {label} |" for caps, label in key_rows(group))
        listed += [f"| Key | {group.value} |", *rows]
    assert documented == listed


def test_every_command_is_bound_somewhere_and_its_button_names_its_key(start):
    robot, bound = start(), set()
    for _ in tour(robot, 2, seed=7):
        for each in robot.app.commands():
            bound.add(each.id)
            button = robot.app.controls.find(each.id)
            if each.id in ("undo", "hint", "speed", "fit") and button:
                assert (button.tip, bool(button.click)) == (each.tip, each.enabled)
        if robot.at_table and robot.app.controls.find(("card", 0)):
            robot.hover(("card", 0))
            bound.update(each.id for each in robot.app.commands())
    # Those of the history's list need a row in focus.
    assert {id for group in COMMANDS.values() for id in group} - bound == {"rows_up", "rows_down"}


def test_a_question_mark_opens_and_closes_the_key_list_on_any_layout(start):
    robot = start(game_against(("easy",), 3))
    for shown in (True, False):
        press = {"key": pygame.K_COMMA, "mod": pygame.KMOD_LSHIFT, "unicode": "?"}
        pygame.event.post(pygame.Event(pygame.KEYDOWN, **press))
        robot.step()
        assert isinstance(robot.app.scene, KeysDialog) == shown
        assert robot.app.canvas.overflows == []


def test_redo_with_nothing_to_redo_is_not_taken_for_undo(start):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.play_until(lambda: robot.game.view.round == 2)
    robot.key(pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    assert robot.game.view.round == 2
