"""The catalogues, the choice of language, and whether every language fits the window."""

import re
from string import Formatter

import pygame
import pytest

from game.play.rivals import RIVAL_NAMES
from game.play.seats import COMPUTER_NAMES
from game.rules import Item, Take
from game.rules.pieces import CARDS, CHARACTERS
from game.storage import Store
from game.ui import cards, i18n
from game.ui.commands import COMMANDS
from game.ui.i18n import LANGUAGES, LOCALES, set_language
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import fill, plain, rich
from game.ui.tutorial import Tutor
from game.ui.tutorial.progress import FREE
from game.ui.wording import words
from game.ui.wording.narration import move_words
from scripts.content import update_catalogue as catalogues
from scripts.content.update_catalogue import forms
from scripts.window.tour import tour
from sprites import cache
from tests.ui.test_history import game, show

SIZES = (1280, 720), (1024, 640), (1920, 1080)
CZECH = LOCALES / "cs.po"
MESSAGES = [message for message in catalogues.load(CZECH) if message.id]
KEYS = "Alt Backspace Ctrl Delete End Enter Esc Home PgDn PgUp Shift Tab"
NAMES = "Ada Bo English Čeština Xavier Georges Pearl Games"


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def pairs():
    """Each Czech form, with the English that it stands for."""
    for message in MESSAGES:
        english = forms(message.id)
        for at, czech in enumerate(forms(message.string)):
            yield english[min(at, len(english) - 1)], czech


class Proofreader:
    """Notes all that is written on any canvas, and all that does not fit."""

    def __init__(self, monkeypatch):
        self.written, self.overflows = set(), set()
        write = Canvas.text

        def noted(canvas, text, *arguments, **named):
            self.written.add(text)
            used = write(canvas, text, *arguments, **named)
            self.overflows.update((canvas.size, each) for each in canvas.overflows)
            return used

        monkeypatch.setattr(Canvas, "text", noted)

    def read(self, app):
        """The scene at every size, and its tooltips."""
        for size in SIZES[1:]:
            canvas = Canvas(size)
            app.scene.lay_out(canvas.bounds, canvas.scale)
            app.scene.draw(canvas)
        app.frames.compose()
        tips = (region.tip for region in app.controls.regions if region.tip)
        self.written.update(tip() if callable(tip) else tip for tip in tips)

    def foreign_words(self, home):
        """Those that no Czech message has."""
        known = [KEYS, NAMES, *COMPUTER_NAMES, *RIVAL_NAMES, str(home / "finished")]
        known += [re.sub(r"{.*?}", " ", czech) for _, czech in pairs()]
        spans = {span.text for text in self.written for span in rich(text)}
        return words_in(" ".join(spans)) - words_in(" ".join(known))

    def check(self, language, home):
        assert self.written
        assert self.overflows == set()
        if language == "cs":
            assert self.foreign_words(home) == set()


@pytest.fixture
def proofreader(monkeypatch):
    return Proofreader(monkeypatch)


@pytest.fixture
def czech():
    set_language("cs")
    yield
    set_language("en")


# The catalogue


def test_the_catalogue_has_exactly_the_messages_of_the_source():
    source = {(each.context, forms(each.id)) for each in catalogues.extracted() if each.id}
    held = {(each.context, forms(each.id)) for each in MESSAGES}
    assert source == held, "run: uv run python -m scripts.content.update_catalogue"
    assert not catalogues.load(CZECH).obsolete


def test_every_message_is_translated_in_all_its_forms():
    assert catalogues.missing(catalogues.load(CZECH)) == []
    assert {len(each.string) for each in MESSAGES if each.pluralizable} == {3}


def test_translations_keep_their_placeholders_and_bold_words():
    for english, czech in pairs():
        assert fields(czech) == fields(english), czech
        assert czech.count("*") == english.count("*"), czech
        values = dict.fromkeys(fields(english), 7)
        assert not {"{", "}"} & {*czech.format(**values), *plain(fill(czech, **values))}, czech


def test_czech_is_typeset_as_czech():
    for _, czech in pairs():
        assert not re.search(r"(?<![^\s*(])[ksvzouai] ", czech, re.IGNORECASE), czech
        assert not re.search(r"[\"']|\.\.\.", czech), czech


def test_updating_keeps_translations_drops_the_unused_and_lists_the_new(tmp_path):
    source, path = tmp_path / "scene.py", tmp_path / "cs.po"
    source.write_text('_("Tile"); _("Gone")')
    assert len(catalogues.update(path, catalogues.extracted(tmp_path))) == 2
    text = path.read_text("utf-8").replace('"Tile"\nmsgstr ""', '"Tile"\nmsgstr "Destička"')
    path.write_text(text, "utf-8")

    source.write_text('_("Tile"); pgettext("verb", "Tile"); ngettext("{n} day", "{n} days", n)')
    left = catalogues.update(path, catalogues.extracted(tmp_path))
    assert [(each.context, each.string) for each in left] == [("verb", ""), (None, ("", "", ""))]
    text = path.read_text("utf-8")
    assert "Destička" in text and "Gone" not in text and "scene.py" not in text
    catalogues.update(path, catalogues.extracted(tmp_path))
    assert path.read_text("utf-8") == text


@pytest.mark.usefixtures("czech")
def test_czech_amounts_take_their_number_and_case():
    said = [words.item_word(Item.RESOURCE, count) for count in (0, 1, 2, 4, 5, 22)]
    assert said == ["surovin", "surovina", "suroviny", "suroviny", "surovin", "surovin"]
    assert plain(move_words(Take(0, Item.TILE))) == "Vzít si 1\u00a0destičku"
    assert (i18n.signed(-1.5, 1), i18n.percent(0.5)) == ("−1,5", "50\u00a0%")


# The choice of language


@pytest.mark.parametrize(
    ("variables", "preferred", "expected"),
    [
        ({"LANG": "cs_CZ.UTF-8"}, ["en"], "cs"),
        ({"LANGUAGE": "sk:cs:en", "LANG": "en_GB.UTF-8"}, [], "cs"),
        ({"LC_ALL": "C", "LANG": "cs_CZ.UTF-8"}, [], "en"),
        ({"LANG": "de_DE.UTF-8"}, [], "en"),
        ({}, ["de", "cs", "en"], "cs"),
        ({"LANG": "csb_PL.UTF-8"}, [], "en"),
        ({"LANGUAGE": "csb:enm:cs_CZ@euro"}, [], "cs"),
        ({}, ["csb"], "en"),
        ({}, [], "en"),
    ],
)
def test_the_window_follows_the_system(start, monkeypatch, variables, preferred, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    locales = [{"language": code, "country": None} for code in preferred]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    start()
    assert words.level_name("easy") == {"en": "Easy", "cs": "Lehký"}[expected]


def test_the_settings_switch_the_language_at_once_and_for_good(start, proofreader, home):
    def shown():
        return set(map(plain, proofreader.written))

    robot = start()
    robot.click("settings")
    assert "Settings" in shown() and "Nastavení" not in shown()
    assert "settings" in proofreader.foreign_words(home)
    robot.click(("language", "cs"))
    assert {"Jazyk", "Nová hra"} <= shown(), "the menu behind it changes too"
    robot.key(pygame.K_ESCAPE)
    assert Store(home).settings.language == "cs"

    proofreader.written.clear()
    robot = start()
    assert "Nová hra" in shown() and "New game" not in shown()
    robot.click("settings")
    robot.click(("language", ""))
    assert "Language" in shown()


# Room for the words


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_face_fits(start, proofreader, home, language):
    start(language=language)
    cache.cards.clear()
    for size in SIZES:
        canvas = Canvas(size)
        for card in (*CARDS, *CHARACTERS):
            cards.card_picture(canvas, card, cards.CARD_WIDTH)
            proofreader.written.add(cards.card_tip(card))
    proofreader.check(language, home)


def commands_at_hand(robot):
    """Their ids, once it is checked that a button names its command's key."""
    for each in robot.app.inputs.commands():
        yield each.id
        button = robot.app.controls.find(each.id)
        if each.id in ("undo", "hint", "speed", "fit") and button:
            assert (button.tip, bool(button.click)) == (each.tip, each.enabled)
    if robot.at_table and robot.app.controls.find(("card", 0)):
        robot.hover(("card", 0))
        yield from (each.id for each in robot.app.inputs.commands())


@pytest.mark.parametrize(("language", "seats"), [("en", 2), ("cs", 5)])
def test_every_scene_fits_and_every_command_is_bound(start, proofreader, home, language, seats):
    robot = start(language=language, tutorial_offered=False, speed="normal")
    stops, bound = set(), set()
    for stop in tour(robot, seats, seed=7):
        stops.add(stop)
        proofreader.read(robot.app)
        bound.update(commands_at_hand(robot))
    assert {"rules-goal", "rules-about", "hint", "results", "review", "demo"} <= stops
    # Those of the history's list need a row in focus.
    assert {id for group in COMMANDS.values() for id in group} - bound == {"rows_up", "rows_down"}
    proofreader.check(language, home)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tutorial_step_fits(start, proofreader, home, language):
    robot, steps = start(language=language), set()
    robot.click("tutorial")
    scene = robot.game.part(Tutor)
    while True:
        robot.until(lambda: scene.pointer or not scene.step)
        if not scene.step:
            break
        steps.add(scene.index)
        proofreader.read(robot.app)
        robot.click(scene.pointer.regions[-1])
        if not robot.at_table:
            robot.click("redraw")
    assert len(steps) == FREE
    proofreader.check(language, home)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_history_and_its_statistics_fit(start, proofreader, home, language):
    robot = start(language=language)
    games = [
        *(game(at, ("normal", "easy"), (80, 70, 60)) for at in range(3)),
        game(3, ("expert",) * 4, (10, 120, 90, 80, 70), seed=None, hints=True, undone=True),
        game(4, ("easy",), (50, 50)),
        game(5, tutorial=True),
        *(game(at) for at in range(6, 40)),
    ]
    show(robot, games)
    proofreader.read(robot.app)
    robot.click(("tab", "statistics"))
    assert robot.app.controls.find("next_level")
    proofreader.read(robot.app)
    proofreader.check(language, home)
