"""Whatever is in a name or a path can be measured and drawn."""

import shutil
import sys
import unicodedata
from pathlib import Path

import pygame
import pytest

import sprites
from game.ui.kit.text import advance, measure, render
from tests.ui.support import toasts

HEART = Path(__file__).parents[1] / "records/saves/heart-in-a-name.json"
ODD = "\0\t\r\x7f\x85\xad\u0301\u034f\u200b\u200d\u202e\u2028\ufe0f\ufeff\uffff\udcff\U000e0067"


def drawn(text, width=300, lines=1):
    surface = render(text, 20, (0, 0, 0), "regular", width, lines, "left").surface
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def test_every_mark_and_control_character_is_known_to_show_or_not():
    kinds = ("Cc", "Cf", "Cs", "Mn", "Me", "Zs", "Zl", "Zp")
    everything = map(chr, range(sys.maxunicode + 1))
    letters = [each for each in everything if unicodedata.category(each) in kinds]
    shown = set(filter(sprites.can_draw, letters))
    assert shown >= {" ", "\xa0", "\u0301"}
    assert shown & set(ODD) == {"\u0301"}


@pytest.mark.parametrize("odd", ODD, ids=ascii)
def test_an_odd_character_is_measured_wrapped_and_cut(odd):
    for text in (odd, f"A {odd}", f"{odd} {odd}\n{odd}", f"long{odd}word" * 9):
        for width in (60, 900):
            assert measure(text, 20, "regular", width)[0] <= width
            assert drawn(text, width, lines=2)[0][0] <= width + 2
        assert advance(text + "x", 20) > 0


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("A ❤\ufe0f", "A [2764]"),
        ("\ufeffAda\u200b Lo\xadve", "Ada Love"),
        ("hra-\udcf8\0.json", "hra-??.json"),
        ("R\u030cehor\u030c", "Řehoř"),
    ],
    ids=ascii,
)
def test_what_an_odd_text_looks_like(text, shown):
    assert drawn(text) == drawn(shown)


def test_a_heart_pasted_as_a_name_is_left_out_with_the_reason(start):
    robot = start(name="")
    robot.click("own_seat")
    robot.click("name")
    robot.write("A ❤\ufe0f")
    assert robot.app.settings.name == "A"
    assert "only Latin, Greek and Cyrillic" in toasts(robot.app)


def test_a_save_with_a_heart_in_a_name_is_continued(start, home):
    (home / "saves").mkdir()
    shutil.copy(HEART, home / "saves")
    robot = start()
    robot.click("continue")
    assert robot.table.mode.seating.label(0) == "A #1"


@pytest.mark.parametrize("name", ["A ❤\ufe0f.json", "hra-\udcf8.json"], ids=ascii)
def test_a_dropped_file_that_cannot_be_opened_may_have_any_name(start, home, name):
    robot = start()
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(home / name)))
    robot.step()
    assert "no such file" in toasts(robot.app)
