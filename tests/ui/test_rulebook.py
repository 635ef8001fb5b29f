"""The rules in the window."""

import gettext

import pygame
import pytest

from game.rules import Item, Letter
from game.rules.actions import Cost
from game.rules.pieces import CARDS, CHARACTERS
from game.rules.scoring import score_of
from game.storage import Store
from game.ui import i18n
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import plain
from game.ui.launch import make_app
from game.ui.openings import OpenMenu
from game.ui.rulebook import RulesDialog, examples
from game.ui.rulebook.chapters import CHAPTERS
from game.ui.scenes.inspection import CardDialog
from scripts.window.robot import Robot
from tests.ui.support import QuickEngine, game_against


@pytest.fixture
def open_rules(home, unpainted):
    apps = []

    def open_rules(opening=None, size=(1280, 720)):
        store = Store(home)
        store.settings.tutorial_offered = True
        apps.append(make_app(QuickEngine(), store, opening or OpenMenu(), size))
        robot = Robot(apps[-1])
        robot.key(pygame.K_F1)
        return robot

    yield open_rules
    for app in apps:
        app.close()


def read(robot, chapter, monkeypatch):
    """The words on a chapter's page."""
    robot.click(("chapter", chapter))
    drawn, text = [], Canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", lambda *a, **k: drawn.append(plain(a[1])) or text(*a, **k))
        robot.app.frames.compose()
    return drawn


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768)])
def test_every_page_fits_and_every_card_is_shown(open_rules, size):
    robot, cards = open_rules(size=size), set()
    for chapter in CHAPTERS:
        assert robot.app.scene.chapter is chapter
        assert robot.app.canvas.overflows == []
        assert robot.app.controls.find("page") is None, f"{chapter.id} needs scrolling"
        ids = [region.id for region in robot.app.controls.regions]
        cards |= {id[1] for id in ids if id[0] == "card"}
        robot.click("next")
    assert cards == {*CARDS, *CHARACTERS}


@pytest.mark.pixels
def test_longer_words_flow_and_scroll(open_rules, monkeypatch):
    class Wordy(gettext.NullTranslations):
        def gettext(self, message):
            return message + " word" * (len(message) // 4) if len(message) > 40 else message

    robot = open_rules()
    robot.click(("chapter", "rulings"))
    monkeypatch.setattr(i18n, "_catalogue", lambda code: Wordy())
    robot.click(("chapter", "rulings"))
    assert robot.app.canvas.overflows == []
    page = robot.app.canvas.box(robot.app.controls.find("page").rect)
    before = pygame.image.tobytes(robot.app.display.surface.subsurface(page), "RGB")
    robot.key(pygame.K_DOWN)
    assert pygame.image.tobytes(robot.app.display.surface.subsurface(page), "RGB") != before


def test_the_keyboard_reaches_a_card_and_comes_back_to_it(open_rules):
    robot = open_rules()
    robot.key(pygame.K_RIGHT)
    assert robot.app.scene.chapter.id == "set_up"
    robot.key(pygame.K_TAB)
    for _ in range(12):
        robot.key(pygame.K_DOWN)
    assert robot.app.scene.chapter.id == "letters"
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_RIGHT)
    robot.key(pygame.K_RETURN)
    assert isinstance(robot.app.scene, CardDialog)
    assert robot.app.scene.card == Letter("B")
    robot.key(pygame.K_ESCAPE)
    assert robot.app.controls.focus.id == ("card", Letter("B"))


def test_the_rules_reopen_where_they_were_closed(open_rules):
    robot = open_rules(game_against(("easy",), 7))
    robot.click(("chapter", "districts"))
    robot.key(pygame.K_F1)
    assert robot.at_table
    robot.key(pygame.K_F1)
    assert isinstance(robot.app.scene, RulesDialog)
    assert robot.app.scene.chapter.id == "districts"


def test_the_worked_examples_show_the_engines_figures(open_rules, monkeypatch):
    robot = open_rules()
    assert {"−3[point]", "−1[resource]", "−3[resource]"} <= {*read(robot, "floor", monkeypatch)}
    assert {"+2[resource]", "+1[point]"} <= {*read(robot, "urbanize", monkeypatch)}
    total = score_of(examples.FINAL_CITY, examples.YOU, examples.FINAL_SEAT).total
    assert f"{total}[score]" in read(robot, "ending", monkeypatch)
    about = " ".join(read(robot, "about", monkeypatch))
    assert all(word in about for word in ("Xavier Georges", "Pearl Games", "unofficial"))


def test_a_newcomers_questions_are_answered(open_rules, monkeypatch):
    robot = open_rules()
    answers = {
        "goal": ("common supply", "your own pool into your stock"),
        "set_up": ("7 cards of each new deck",),
        "exploit": ("is discarded", "neither gains nor loses", "counts as exploiting"),
        "floor": ("your own building", "into your pool", "High numbers"),
        "districts": ("Corners do not count", "lone building", "Third place gets nothing"),
        "ending": (
            "left over score nothing",
            "Tied players share the win",
        ),
    }
    for chapter, phrases in answers.items():
        page = " ".join(read(robot, chapter, monkeypatch))
        assert [phrase for phrase in phrases if phrase not in page] == []


def test_each_example_shows_what_its_words_say():
    assert examples.FLOOR.cost == Cost(placed=3, colour_fee=1, points=3)
    assert [(gain.item, gain.amount) for gain in examples.EXPLOIT.gains] == [(Item.TILE, 3)]
    assert examples.BONUSES.before.buildings[examples.BONUSES.space].height == 2
    assert examples.URBANIZE.after.tokens[Letter("D")].distance(examples.URBANIZE.space) == 1
    assert {len(district.claims) for district in examples.DISTRICTS.districts} == {1, 3}
    first, second = examples.TIE_BY_HEIGHT.districts[0].claims
    assert first.resources == second.resources
    assert first.tallest > second.tallest and first.number < second.number
    first, second = examples.TIE_BY_NUMBER.districts[0].claims
    assert (first.resources, first.tallest) == (second.resources, second.tallest)
