"""The one list of commands, and all that reads it."""

from pathlib import Path

import pygame

from game.ui.commands import Group, key_rows
from game.ui.rulebook import KeysDialog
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


def test_a_question_mark_opens_and_closes_the_key_list(start):
    robot = start(game_against(("easy",), 3))
    for shown in (True, False):
        robot.key(pygame.K_SLASH, pygame.KMOD_LSHIFT, pygame.KSCAN_SLASH)
        assert isinstance(robot.app.scene, KeysDialog) == shown
        assert robot.app.canvas.overflows == []


def test_redo_with_nothing_to_redo_is_not_taken_for_undo(start):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.play_until(lambda: robot.game.view.round == 2)
    robot.key(pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    assert robot.game.view.round == 2
