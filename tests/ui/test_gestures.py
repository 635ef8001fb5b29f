"""One gesture is one action, on any keyboard; and what the window asks of the desktop."""

import ctypes
import struct
import sys
from collections import defaultdict
from dataclasses import replace

import pygame
import pytest

from game.rules import Phase, read_record
from game.rules.record import SeatInfo
from game.storage import Store
from game.ui import routes
from game.ui.kit import clipboard
from game.ui.kit.keys import key_of
from game.ui.kit.text import measure, plain
from game.ui.openings import OpenReplay
from game.ui.scenes.pause import PauseDialog
from game.ui.scenes.settings import SettingsDialog
from tests.storage.support import career
from tests.storage.test_disk_failures import full_disk
from tests.ui.support import demo_of, game_against, toasts
from tests.ui.test_desktop import RECORD, post


def double_click(robot, id):
    point = robot.point_of(id) * robot.app.canvas.scale
    for clicks in (1, 2):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            post(kind, pos=tuple(point), button=1, clicks=clicks)
            robot.run_for(0.05)


def at_a_decision(start, **settings):
    robot = start(game_against(["easy"], 3), draft=False, **settings)
    robot.await_decision()
    return robot


def own_moves(robot):
    return [each for each in robot.game.live.game.log if getattr(each, "seat", None) == 0]


def test_a_double_click_on_a_menu_button_leaves_its_dialog_open(start):
    robot = start()
    double_click(robot, "settings")
    assert isinstance(robot.app.scene, SettingsDialog)


def test_a_double_click_on_confirm_makes_one_decision(start):
    robot = at_a_decision(start)
    letter = next(at for at, card in enumerate(robot.game.view.me.hand) if len(str(card)) == 1)
    double_click(robot, ("card", letter))
    robot.until(lambda: not robot.game.waiting)
    before = len(own_moves(robot))
    double_click(robot, "confirm")
    robot.await_decision()
    assert (len(own_moves(robot)), robot.game.view.phase) == (before + 1, Phase.TAKE)


def steps_taken(robot):
    board = robot.board.board
    return board.stops.index(board.at)


def test_quick_clicks_on_a_step_button_all_count(start):
    robot = start(OpenReplay(RECORD))
    before = steps_taken(robot)
    double_click(robot, "step")
    assert steps_taken(robot) == before + 2


@pytest.fixture
def hold(monkeypatch):
    def hold_key(robot, key):
        down = defaultdict(bool, {key: True})
        monkeypatch.setattr(pygame.key, "get_pressed", lambda: down)
        robot.key(key)
        robot.run_for(1, 0.02)
        down.clear()
        robot.run_for(1, 0.02)

    return hold_key


def test_only_moving_and_zooming_repeat(start, hold):
    robot = start()
    assert pygame.key.get_repeat() == (0, 0)
    robot.click("own_seat")
    hold(robot, pygame.K_RETURN)  # one closes the dialog, and a second would start a game
    assert len(robot.app.scenes) == 1
    robot = at_a_decision(start)
    hold(robot, pygame.K_ESCAPE)
    assert isinstance(robot.app.scene, PauseDialog)
    robot = start(OpenReplay(RECORD))
    before = steps_taken(robot)
    hold(robot, pygame.K_RIGHT)
    assert 8 <= steps_taken(robot) - before <= 12


@pytest.mark.parametrize(
    "alt", [pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_RALT | pygame.KMOD_LCTRL]
)
def test_the_right_alt_with_enter_plays_no_card(start, alt):
    robot = at_a_decision(start)
    robot.key(pygame.K_1)
    before = own_moves(robot)
    robot.key(pygame.K_RETURN, alt)
    assert (own_moves(robot), robot.app.settings.fullscreen) == (before, True)


def test_a_macs_key_for_minimising_does_not_mute(start):
    robot = start()
    robot.key(pygame.K_m, pygame.KMOD_LGUI)
    assert not robot.app.settings.muted


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "name"),
    [
        pytest.param(pygame.K_MINUS, pygame.KSCAN_6, 0, "minus", id="French -"),
        pytest.param(pygame.K_6, pygame.KSCAN_6, 0, "minus", id="French - as SDL gives it"),
        pytest.param(pygame.K_AMPERSAND, pygame.KSCAN_1, 0, "1", id="French &"),
        pytest.param(pygame.K_PLUS, pygame.KSCAN_1, 0, "plus", id="Czech +"),
        pytest.param(pygame.K_PLUS, pygame.KSCAN_1, pygame.KMOD_LSHIFT, "1", id="Czech 1"),
        pytest.param(ord("ě"), pygame.KSCAN_2, 0, "2", id="Czech ě"),
        pytest.param(pygame.K_KP_4, pygame.KSCAN_KP_4, pygame.KMOD_NUM, "4", id="keypad 4"),
        pytest.param(pygame.K_KP_4, pygame.KSCAN_KP_4, 0, "left", id="keypad left"),
    ],
)
def test_a_key_means_what_is_printed_on_it(key, scancode, mod, name, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    assert key_of(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)).name == name


def test_the_first_click_after_minimising_in_mid_drag_counts(start):
    robot = at_a_decision(start)
    robot.mouse(pygame.MOUSEBUTTONDOWN, robot.point_of(("tile", robot.game.view.me.tiles[0])))
    for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        post(kind)
    robot.hover(("card", 1))
    robot.mouse(pygame.MOUSEBUTTONUP, robot.point_of(("card", 1)))  # SDL reports no press
    assert robot.game.pending.card == robot.game.view.me.hand[1]


def test_text_input_is_on_only_in_a_field(start, monkeypatch):
    states = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: states.append(True))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: states.append("placed"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: states.append(False))
    robot = start()
    robot.click("new_game")
    assert states == [False]
    robot.click(("slot", -1))
    robot.click("name")
    assert states == [False, True, "placed"]
    robot.click("start")
    assert states == [False, True, "placed", False]


def push_to_sdl(kind, layout, *fields):
    """As the system would, so that it goes through pygame's own filter and decoding."""
    event = struct.pack(f"II{layout}", kind, 0, *fields).ljust(56, b"\0")
    ctypes.CDLL(pygame.event.__file__).SDL_PushEvent(event)


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="SDL is reached the Linux way")


@on_linux
def test_a_touchpad_scrolls_as_far_as_a_wheel(start):
    def zoomed(*turns):
        robot = at_a_decision(start)
        robot.hover("board")
        for x, y, precise_y in turns:
            push_to_sdl(pygame.MOUSEWHEEL, "IIiiIff", 0, 0, x, y, 0, x, precise_y)
        robot.step()
        return robot.table.city.camera.free and robot.table.city.camera.aim.cell

    gliding = [(0, 0, 0.25)] * 3 + [(0, 1, 0.25)]
    assert zoomed(*gliding * 2) == zoomed(*[(0, 1, 1.0)] * 2) > zoomed((0, 1, 1.0))
    assert not zoomed((1, 0, 0.1)), "a sideways swipe is no zoom"


@on_linux
def test_a_dropped_file_whose_name_is_not_utf_8_opens(start, tmp_path):
    robot, file = start(), tmp_path / "hra-\udcf8.json"
    file.write_text(RECORD.to_json(), encoding="utf-8")
    copy = ctypes.CDLL(pygame.event.__file__).SDL_strdup
    copy.restype = ctypes.c_void_p
    push_to_sdl(pygame.DROPTEXT, "P", copy(b"\xd8eho\xf8"))
    push_to_sdl(pygame.DROPFILE, "P", copy(bytes(file)))
    robot.step()
    assert (robot.board.board.record, toasts(robot.app)) == (RECORD, "")


def test_only_a_demo_keeps_the_screen_saver_away(start):
    robot = start(demo_of(["easy", "easy"]))
    assert not pygame.display.get_allow_screensaver()
    robot.app.home()
    robot.step()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("size_first", [True, False])
def test_a_window_left_maximised_comes_back_so_and_keeps_its_own_size(
    start, home, size_first, monkeypatch
):
    robot = start(window_size=(1300, 750))
    robot.app.display.window.size = 1900, 1000
    pygame.event.clear()
    for kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWSIZECHANGED)[:: -1 if size_first else 1]:
        post(kind)
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        post(kind)
    robot.step()
    asked, window = [], pygame.Window
    monkeypatch.setattr(
        pygame, "Window", lambda *a, **k: (asked.append(k["maximized"]), window(*a, **k))[1]
    )
    start()
    assert (asked, Store(home).settings.window_size) == ([True], (1300, 750))


def test_a_name_that_cannot_be_drawn_is_refused_with_the_reason(start):
    robot = start()
    robot.click("new_game")
    robot.click(("slot", -1))
    robot.click("name")
    robot.write("Řehoř Ж李🌱")
    assert "only Latin, Greek and Cyrillic" in toasts(robot.app)
    robot.click("start")
    assert robot.app.settings.name == "Řehoř Ж"


def test_such_names_in_a_record_and_in_a_path_are_told_apart(start):
    seats = (SeatInfo("李华", "human"), SeatInfo("Ada 🌱", "easy"))
    robot = start(
        OpenReplay(
            replace(RECORD, seats=seats + (SeatInfo("지우", "easy"),) * (len(RECORD.seats) - 2))
        )
    )
    assert [robot.table.mode.seating.label(seat) for seat in (0, 1)] == ["Player #1", "Ada #2"]
    assert measure("李", 20, "regular", 500) == measure("[674E]", 20, "regular", 500)


def play_on_a_full_disk(robot, monkeypatch, rounds):
    robot.play_until(lambda: robot.game.view.round == 2)
    with full_disk(monkeypatch):
        robot.play_until(lambda: robot.game.view.round == rounds)
        robot.until(lambda: not robot.app.scene.waiting)
        assert robot.app.store.unsaved
    return robot.game.live.record


@pytest.mark.parametrize("then", ["quit", "wait", "pause"])
def test_moves_that_a_full_disk_refused_are_written_once_there_is_room(
    start, home, monkeypatch, then
):
    robot = at_a_decision(start)
    record = play_on_a_full_disk(robot, monkeypatch, 5)
    if then == "quit":
        post(pygame.QUIT)
    elif then == "pause":
        robot.click("menu")
    robot.run_for(6 if then == "wait" else 0.1, 0.1)
    [file] = (home / "saves").glob("*.json")
    assert read_record(file) == record
    assert robot.app.running == (then != "quit")


def test_a_game_that_ended_on_a_full_disk_reaches_the_history(start, home, monkeypatch):
    robot = at_a_decision(start)
    play_on_a_full_disk(robot, monkeypatch, None)
    start()
    assert (len(career(Store(home)).history()), career(Store(home)).unfinished()) == (1, [])


def test_quitting_with_unsaved_moves_asks_first(start, monkeypatch):
    robot = at_a_decision(start)
    with full_disk(monkeypatch):
        robot.play_until(lambda: robot.game.view.round == 3)
        robot.app.go(routes.Page.QUIT)
        robot.step()
        robot.click("try_again")
        assert robot.app.running
        assert "could not be written" in plain(robot.app.scene.text)
        robot.click("quit_anyway")
        assert not robot.app.running


def test_a_refused_puzzle_try_is_asked_about_and_written_later(start, monkeypatch):
    robot = start()
    robot.app.store.save_settings()
    with full_disk(monkeypatch):
        robot.app.store.progress.note_try("a", True)
        post(pygame.WINDOWCLOSE)
        robot.step()
        assert "could not be written" in plain(robot.app.scene.text)
    robot.run_for(6, 0.5)
    assert Store().progress.read().solved == ["a"]


CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT
EDITS = {
    "paste": ([(pygame.K_v, CTRL)], "Ada LoveEva Nová"),
    "paste over all": ([(pygame.K_a, CTRL), (pygame.K_INSERT, SHIFT)], "Eva Nová"),
    "home": ([(pygame.K_HOME, 0), "X", (pygame.K_DELETE, 0), (pygame.K_END, 0), "Y"], "Xda LoveY"),
    "arrows": ([(pygame.K_LEFT, 0), (pygame.K_LEFT, SHIFT), "s"], "Ada Lose"),
    "a word": ([(pygame.K_BACKSPACE, CTRL), "B"], "Ada B"),
    "cut": (
        [(pygame.K_LEFT, CTRL | SHIFT), (pygame.K_x, CTRL), *[(pygame.K_v, CTRL)] * 2],
        "Ada LoveLove",
    ),
}


def a_field(start, monkeypatch, id, copied):
    held = [copied]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    robot = start(name="Ada Love")
    robot.click("new_game")
    robot.click(("slot", -1))
    robot.click(id)
    return robot


@pytest.mark.parametrize("edit", EDITS)
def test_a_field_is_edited_as_any_other(start, monkeypatch, edit):
    robot, (steps, name) = a_field(start, monkeypatch, "name", " Eva\tNova\u0301\r\n"), EDITS[edit]
    for step in steps:
        robot.write(step) if isinstance(step, str) else robot.key(*step)
    robot.click("start")
    assert robot.app.settings.name == name


@pytest.mark.parametrize(
    ("pasted", "seed"),
    [
        ("4711\n", 4711),
        ("Deal number 448670.", 448670),
        ("448\u00a0670", 448670),
        ("2027-03-01: 5", None),
        ("9" * 19, None),
    ],
)
def test_a_pasted_deal_number_is_taken_whole_or_refused(start, monkeypatch, pasted, seed):
    robot = a_field(start, monkeypatch, "deal", pasted)
    robot.key(pygame.K_v, CTRL)
    assert (robot.app.scene.seed, "one number" in toasts(robot.app)) == (seed, seed is None)


def held_by_another_program(*text):
    raise pygame.error("Couldn't open clipboard")


@pytest.mark.parametrize(
    ("reading", "cause"),
    [(held_by_another_program, "Another program"), (b"\xd8eho\xf8".decode, "not text")],
)
def test_a_paste_that_fails_says_why_and_keeps_the_selection(start, monkeypatch, reading, cause):
    robot = a_field(start, monkeypatch, "name", "")
    monkeypatch.setattr(pygame.scrap, "get_text", reading)
    robot.key(pygame.K_a, CTRL)
    robot.key(pygame.K_v, CTRL)
    assert (robot.app.settings.name, cause in toasts(robot.app)) == ("Ada Love", True)


def test_a_cut_that_fails_says_so_and_takes_nothing_away(start, monkeypatch):
    robot = a_field(start, monkeypatch, "name", "")
    monkeypatch.setattr(pygame.scrap, "put_text", held_by_another_program)
    robot.key(pygame.K_a, CTRL)
    robot.key(pygame.K_x, CTRL)
    assert robot.app.settings.name == "Ada Love"
    assert "Nothing was copied" in toasts(robot.app)


def test_any_text_can_be_copied(start):
    start()
    assert clipboard.put("Řehoř 🌱\n\0\udcff", pytest.fail)
    assert clipboard.get(pytest.fail) == "Řehoř 🌱\n??"
