"""Window sizes, interruptions, unexpected errors and frantic input."""

import gc
import random
import weakref
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from pygame.surfarray import pixels2d

import sprites
from game.play.live_game import practice_record
from game.play.seats import specs
from game.rules.record import SeatInfo
from game.rules.record_reader import read_record
from game.storage import Store
from game.ui import routes
from game.ui.display import SMALLEST, fitting_size
from game.ui.kit.text import plain
from game.ui.launch import run_guarded
from game.ui.openings import OpenMenu, OpenReplay
from game.ui.scenes.question import Question
from tests.storage.support import career
from tests.ui.support import game_against

RECORD = read_record(sorted((Path(__file__).parents[1] / "records/legal").glob("*.json"))[-1])
SIZES = [(1024, 640), (1280, 1024), (2560, 1080), (3840, 2160)]


def post(kind, **details):
    pygame.event.post(pygame.Event(kind, **details))


def resize(robot, size):
    robot.app.display.window.size = size
    robot.step()


@pytest.mark.parametrize("size", SIZES)
def test_at_any_size_everything_is_in_the_window_and_clicks_land(start, size):
    robot = start(game_against(("easy",) * 4, 3), draft=False)
    robot.await_decision()
    resize(robot, size)
    canvas = robot.app.canvas
    assert canvas.size == size
    assert all(canvas.bounds.contains(region.rect) for region in canvas.regions)
    assert canvas.overflows == []
    robot.click(("card", 3))
    assert robot.game.pending.card == robot.game.view.me.hand[3]


def test_on_a_hidpi_screen_points_are_not_pixels(start):
    display = start(size=(1920, 1080)).app.display

    class Retina:
        size, get_surface = (960, 540), display.window.get_surface

    real, display.window = display.window, Retina
    assert display.to_pixels((480, 270)) == (960, 540)
    display.window = real


@pytest.mark.parametrize(
    ("remembered", "desktop", "size"),
    [
        ((1500, 900), (1920, 1080), (1500, 900)),
        ((3800, 2100), (1920, 1080), (1904, 1000)),
        ((200, 100), (1920, 1080), SMALLEST),
        (None, (1920, 1080), (1536, 864)),
        (None, (1366, 768), (1280, 688)),
        (None, (1280, 720), (1264, 640)),
        (None, (1024, 600), (1008, 520)),
        (None, (768, 1366), (752, 720)),
    ],
)
def test_the_window_opens_within_todays_screen(remembered, desktop, size):
    assert fitting_size(remembered, desktop) == size


def test_settings_and_the_windows_size_are_remembered(start, home):
    robot = start()
    robot.click("settings")
    robot.click(("speed", "slow"))
    robot.click("effects_volume")
    robot.key(pygame.K_m)
    resize(robot, (1400, 800))
    start()
    settings = Store(home).settings
    assert (settings.speed, settings.effects_volume, settings.muted) == ("slow", 0.5, True)
    assert settings.window_size == (1400, 800)


@pytest.mark.parametrize("keys", [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_full_screen_goes_on_and_off(start, keys):
    robot = start()
    robot.key(*keys)
    assert robot.app.settings.fullscreen
    robot.key(*keys)
    assert not robot.app.settings.fullscreen


@pytest.mark.parametrize(
    "kind", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWSIZECHANGED]
)
def test_an_interruption_drops_a_drag_and_picks_nothing(start, kind):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.await_decision()
    tile = robot.game.view.me.tiles[0]
    robot.mouse(pygame.MOUSEBUTTONDOWN, robot.point_of(("tile", tile)))
    robot.mouse(pygame.MOUSEMOTION, card := robot.point_of(("card", 0)))
    assert robot.app.controls.carried == ("tile", tile)
    post(kind, x=1280, y=720)
    post(pygame.WINDOWRESTORED)
    robot.mouse(pygame.MOUSEBUTTONUP, card)
    assert not robot.game.pending.picked_anything


def test_after_a_long_stall_an_animation_goes_on_from_where_it_was(start):
    robot = start(game_against(("easy",), 3), draft=False, speed="normal")
    robot.step(600)
    assert robot.game.animating
    assert robot.game.view.round == 0


def test_nothing_is_drawn_while_nothing_changes_or_while_minimised(start):
    robot = start(game_against(("easy",), 3), draft=False, speed="normal", reduced_motion=True)
    post(pygame.WINDOWMINIMIZED)
    assert not any(robot.app.step(0.1) for _ in range(5))
    post(pygame.WINDOWRESTORED)
    robot.await_decision()
    robot.until(lambda: not robot.game.waiting)
    robot.run_for(1, 0.1)
    robot.settle()
    assert not any(robot.app.step(0.2) for _ in range(20))


def test_at_rest_only_the_people_in_the_streets_are_drawn_again_and_seldom(start):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.await_decision()
    robot.until(lambda: not robot.game.waiting)
    robot.run_for(1, 0.1)
    robot.settle()
    canvas, before = robot.app.canvas, set(robot.app.canvas.strokes)
    assert 0 < sum(robot.app.step(1 / 60) for _ in range(120)) <= 14
    moved = set(canvas.strokes) - before
    assert robot.app.canvas is canvas
    assert moved and all(stroke.picture.height < 30 for stroke in moved)


def test_the_wheel_zooms_a_drag_pans_and_f_fits_again(start):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.await_decision()
    camera = robot.table.city.camera
    fitted = camera.now
    robot.hover("board")
    post(pygame.MOUSEWHEEL, x=0, y=2)
    robot.settle()
    zoomed = camera.now
    assert zoomed.cell > fitted.cell * 1.2
    assert not robot.table.city.moving
    for kind, x in (
        (pygame.MOUSEBUTTONDOWN, 500),
        (pygame.MOUSEMOTION, 490),
        (pygame.MOUSEMOTION, 440),
    ):
        robot.mouse(kind, (x, 250))
    robot.mouse(pygame.MOUSEBUTTONUP, (440, 250))
    assert camera.now.origin.x == zoomed.origin.x - 50
    robot.key(pygame.K_f)
    robot.settle()
    assert camera.now == fitted


def test_a_city_grows_behind_an_idle_menu_with_few_frames(start):
    robot = start()
    robot.until(lambda: robot.app.scene.city.opacity == 1, step=0.5)
    robot.settle()
    assert 3 <= sum(robot.app.step(0.2) for _ in range(50)) <= 6


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(start, home):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.play_until(lambda: robot.game.view.round == 3)
    app, game = robot.app, robot.game
    game.update = lambda seconds: 1 / 0
    app.frames.on_shown = lambda seconds: app.quit()
    assert run_guarded(app) == 0
    [log] = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert isinstance(app.scene, Question)
    assert str(log) in plain(app.scene.text)
    assert app.career.unfinished()[0].record.log == tuple(game.live.game.log)


def test_an_error_that_comes_straight_back_ends_the_program(start, home, capsys):
    app = start().app
    app.toasts.update = lambda seconds: 1 / 0
    assert run_guarded(app) == 1
    assert str(home / "logs") in capsys.readouterr().err


def fail(*arguments):
    raise ZeroDivisionError


@pytest.mark.parametrize("broken", ["draw", "resumed", "close"])
def test_the_apology_shows_though_the_menu_or_the_closing_fails_too(start, home, broken):
    robot = start(game_against(("easy",), 3), draft=False)
    app, (menu, table) = robot.app, robot.app.scenes
    table.update = fail
    setattr(table if broken == "close" else menu, broken, fail)
    app.frames.on_shown = lambda seconds: app.quit()
    assert run_guarded(app) == 0
    assert app.controls.find("ok")
    assert len(list((home / "logs").iterdir())) == 2


def test_a_recovery_that_fails_ends_the_program_in_one_line(start, home, capsys, monkeypatch):
    app = start().app
    app.scene.update = fail
    monkeypatch.setattr(Question, "__init__", fail)
    assert run_guarded(app) == 1
    [message] = capsys.readouterr().err.splitlines()
    assert str(home / "logs") in message


def test_a_scene_that_cannot_close_does_not_keep_the_settings_unsaved(start, home):
    robot = start()
    robot.key(pygame.K_m)
    robot.app.scene.close = fail
    start()
    assert Store(home).settings.muted


def test_trouble_with_a_stored_file_is_told(start, home):
    (home / "settings.json").write_text("{ broken")
    assert "set aside" in plain(start().app.toasts.texts[0])


@pytest.mark.parametrize("name", ["{tile} *x* {0} %s", "\u0301", "Žofie 王 🙂 עברית", "W" * 200])
def test_a_name_is_only_ever_text(start, name):
    seats = (SeatInfo(name, "human"), SeatInfo("", "x" * 200), *RECORD.seats[2:])
    robot = start(OpenReplay(replace(RECORD, seats=seats)))
    robot.key(pygame.K_END)
    drawn = "".join(filter(sprites.can_draw, name)).strip()[:13]
    assert any(drawn in plain(text) for text in robot.table.mode.journal.texts)
    assert robot.app.canvas.overflows == []


KEYS = [
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_9 + 1),
    *[pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_1, pygame.K_t] * 4,
    *[pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN] * 2,
    *[pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_HOME, pygame.K_END, pygame.K_PAGEDOWN],
    *[pygame.K_F1, pygame.K_PLUS, pygame.K_MINUS, 0, 0x44F],
]
PLACES = {
    "menu": routes.Page.HOME,
    "game": routes.StartGame(specs(["easy", "easy"]), True, 1),
    "late game": routes.PlayOut(practice_record(RECORD, 1, len(RECORD.log) - 14)),
    "tutorial": routes.Page.TUTORIAL,
    "demo": routes.StartDemo(specs(["easy"] * 3), 1),
    "replay": routes.Analyse(RECORD),
    "review": routes.Analyse(RECORD, 0, review=True),
    "history": routes.Page.HISTORY,
    "rules": routes.Page.RULES,
    "settings": routes.Page.SETTINGS,
}


def flail(app, chance):
    """Posts a burst of events, with no frame between them."""
    for _ in range(chance.choice((1, 1, 2, 5))):
        regions = [region for region in app.controls.regions if region.click or region.slide]
        point = chance.uniform(-20, 1300), chance.uniform(-20, 740)
        if regions and chance.random() < 0.75:
            point = chance.choice(
                [r for r in regions if not r.live] or regions if chance.random() < 0.6 else regions
            ).rect.center
        pos = round(point[0] * app.canvas.scale), round(point[1] * app.canvas.scale)
        button = chance.choice((1, 1, 1, 1, 1, 2, 3))
        match chance.choices(
            ("click", "half", "key", "wheel", "text", "window"), (9, 3, 7, 1, 1, 0.3)
        )[0]:
            case "click":
                for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                    post(kind, pos=pos, button=button)
            case "half":
                kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
                post(chance.choice(kinds), pos=pos, button=button)
            case "key":
                mod = chance.choice((0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
                post(pygame.KEYDOWN, key=chance.choice(KEYS), mod=mod, scancode=0)
            case "wheel":
                post(pygame.MOUSEWHEEL, x=0, y=chance.choice((-30, -1, 1, 30)))
            case "text":
                post(pygame.TEXTINPUT, text=chance.choice(("7", "ř", "{", "*", "²", "🙂")))
            case "window":
                post(
                    chance.choice(
                        (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED)
                    )
                )


def go_frantic(start, home, place, look=lambda app: None, seed=0, turns=160):
    chance = random.Random(f"{place} {seed}")
    app = start(OpenMenu(), size=(1024, 640)).app
    app.display.set_fullscreen = lambda on: None
    for turn in range(turns):
        if turn % 80 == 0:
            app.home()
            app.settings.speed = "instant" if turn % 160 else "fast"
            app.go(PLACES[place])
        app.running = True
        if app.step(chance.choice((0, 0.016, 0.1, 5))):
            look(app)
        flail(app, chance)
    pygame.event.clear()
    app.home()
    assert not (home / "logs").exists()
    assert all(saved.record.replay() for saved in career(Store(home)).unfinished())
    assert app.store.take_notices() == []


@pytest.mark.parametrize("place", PLACES)
def test_frantic_input_breaks_nothing(start, home, place):
    go_frantic(start, home, place)


@pytest.mark.pixels
@pytest.mark.parametrize(
    "place",
    [pytest.param(each, marks=() if each == "game" else pytest.mark.soak) for each in PLACES],
)
def test_frantic_input_leaves_no_stale_pixel(start, home, place):
    def look(app):
        whole = app.canvas.paint_on(pygame.Surface(app.canvas.size, 0, 32))
        assert not ((pixels2d(whole) ^ pixels2d(app.display.surface)) & 0xFFFFFF).any()

    go_frantic(start, home, place, look)


def test_old_frames_are_freed_while_the_pointer_rests_on_a_card(start):
    robot = start(game_against(("easy",), 1))
    robot.await_decision()
    robot.hover(("card", 0))
    frames = []
    gc.disable()  # the window puts off collections too
    try:
        for _ in range(20):
            robot.app.frames.compose()
            frames.append(weakref.ref(robot.app.canvas))
        assert sum(frame() is not None for frame in frames) <= 3
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "event", [pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED]
)
@pytest.mark.pixels
def test_a_window_that_lost_its_pixels_is_painted_whole(start, event):
    robot = start(OpenMenu())
    robot.settle()
    surface = robot.app.display.surface
    before = pygame.image.tobytes(surface, "RGB")
    surface.fill("magenta")
    pygame.event.post(pygame.Event(event))
    robot.step(0)
    assert pygame.image.tobytes(surface, "RGB") == before
