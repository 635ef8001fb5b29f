"""What a frame may do, and that the work done ahead of it changes no pixel."""

import math
import threading
import time
import weakref
from functools import partial
from pathlib import Path

import pygame
import pytest

import sprites
from game.rules import read_record
from game.ui import routes
from game.ui.city.ground import Survey
from game.ui.city.landscape import FAR_COUNTRY
from game.ui.city.projection import Projection
from game.ui.kit.ahead import Errand, Urgency, worker
from game.ui.kit.canvas import Canvas
from game.ui.kit.kept import KeptPanels
from scripts.window.timed_robot import TimedRobot
from sprites import palette
from sprites.early import in_a_frame
from tests.ui.no_pixels import forget_blanks
from tests.ui.support import game_against

RECORD = read_record(Path(__file__).parents[1] / "records" / "legal" / "07-5-seats.json")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def slow_drawing(monkeypatch):
    """The threads that have drawn from SVG or blurred."""
    threads = []

    def noting(real):
        return lambda *arguments: threads.append(threading.current_thread()) or real(*arguments)

    for module, name in ((pygame.image, "load_sized_svg"), (pygame.transform, "box_blur")):
        monkeypatch.setattr(module, name, noting(getattr(module, name)))
    return threads


@pytest.mark.pixels
def test_no_frame_draws_from_svg_or_shows_a_gap(start, slow_drawing):
    forget_blanks()
    app = start(game_against(("easy",), 3), draft=False, speed="fast").app
    slow_drawing.clear()
    robot, seen = TimedRobot(app), []

    def look():
        surface = app.display.surface
        seen.append(pygame.mask.from_threshold(surface, "black", (1, 1, 1)).count())

    robot.after_step = look
    robot.play_until(lambda: robot.game.view.round == 2)
    for key in (pygame.K_PLUS, pygame.K_e, pygame.K_F1, pygame.K_ESCAPE):
        robot.key(key)
        robot.run_for(0.3)
    app.display.window.size = 1200, 700
    robot.until(lambda: app.canvas.size == (1200, 700) and not robot.table.city.moving)
    shown = pixels(app.display.surface)
    assert slow_drawing and threading.main_thread() not in slow_drawing
    assert len(seen) > 60 and max(seen) == 0
    assert shown == pixels(app.canvas.paint_on(pygame.Surface(app.canvas.size, 0, 32)))


def test_input_waits_for_a_late_frame_and_is_not_lost(start, monkeypatch):
    app = start().app
    robot, go_on = TimedRobot(app), threading.Event()
    app.go(routes.Page.SETTINGS)
    draw = app.scene.draw
    monkeypatch.setattr(app.scene, "draw", lambda canvas: go_on.wait() and draw(canvas))
    monkeypatch.setattr("game.ui.late_frame.LateFrame._dim", lambda _late: None)
    app.turn(0, [])
    app.turn(0, [pygame.Event(pygame.KEYDOWN, key=pygame.K_m, mod=0, scancode=0)])
    assert app.frames.late and not app.settings.muted
    go_on.set()
    robot.run_for(0.05)
    assert app.settings.muted and not app.frames.late


def test_nothing_is_clicked_or_answered_on_a_scene_that_has_not_been_shown(start, monkeypatch):
    app = start().app
    robot, go_on = TimedRobot(app), threading.Event()
    monkeypatch.setattr(type(app.scene), "unkept", "A line would be lost.")
    app.quit()
    robot.step()
    point = robot.point_of("quit_anyway") * app.canvas.scale
    robot.click("stay")
    app.quit()
    draw = app.scene.draw
    monkeypatch.setattr(app.scene, "draw", lambda canvas: go_on.wait() and draw(canvas))
    app.turn(0, [])
    kinds = pygame.WINDOWCLOSE, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    app.turn(0, [pygame.Event(kind, pos=point, button=1) for kind in kinds])
    go_on.set()
    robot.run_for(0.05)
    assert app.running and app.controls.find("quit_anyway")


def test_an_error_on_another_thread_comes_up_in_the_window(start, monkeypatch):
    app = start().app
    robot, errand = TimedRobot(app), Errand(Urgency.AWAITED)
    with pytest.raises(ZeroDivisionError):
        while not errand.ask("it", lambda: (1 / each for each in (1, 0))):
            time.sleep(0.001)
        errand.ask("it", iter)
    app.go(routes.Page.SETTINGS)
    monkeypatch.setattr(app.scene, "draw", lambda canvas: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        robot.step()
    assert not app.frames.late
    app.close()
    assert not worker.running


@pytest.mark.pixels
def test_ground_that_is_shared_with_the_last_city_is_as_if_painted_anew(start):
    start()
    projection, area = Projection(64), pygame.Rect(-512, -512, 1024, 768)
    cities = [RECORD.replay(at).state.city for at in range(30, len(RECORD.log), 9)]
    last, shared = None, 0
    for city in cities:
        last, fresh = Survey(city, projection, last), Survey(city, projection)
        shared += len(last.pictures)
        for survey in (last, fresh):
            survey.paint(area)
        assert all(pixels(it) == pixels(last.pictures[at]) for at, it in fresh.pictures.items())
    assert shared > len(cities)


def test_a_kept_panel_is_as_if_composed_anew(start):
    robot = start(game_against(("easy",) * 2, 3), draft=False, speed="fast")
    table, same = robot.table, []

    def composed():
        canvas = Canvas(robot.app.canvas.size, robot.app.controls, robot.app.canvas.scale)
        table.draw_panels(table.frame(canvas))
        tips = [(it.id, it.rect, it.tip() if callable(it.tip) else it.tip) for it in canvas.regions]
        return canvas.strokes, tips

    def compare():
        kept, table._kept = composed(), KeptPanels()
        same.append(kept == composed())

    robot.after_step = compare
    robot.play_until(lambda: robot.game.view.round == 7)
    assert len(same) > 100 and all(same)


@pytest.mark.pixels
@pytest.mark.parametrize("size", [(1500, 40), (40, 1100), (1234, 777)])
def test_a_large_panel_in_pieces_is_the_whole_one(start, size):
    start()
    rect, canvas, whole = pygame.FRect((5, 5), size), *(Canvas((1600, 1200), scale=1) for _ in "ab")
    canvas.panel(rect, "paper", 12)
    canvas.outline(rect, palette.GOLD, 12, 3)
    whole.paste(sprites.panel(size, "paper", 12), rect.topleft)
    whole.paste(sprites.outline(size, 12, 3, palette.GOLD), rect.topleft)
    one, other = (each.paint_on(pygame.Surface(each.size, 0, 32)) for each in (canvas, whole))
    assert pixels(one) == pixels(other)


def test_what_is_awaited_gets_done_with_no_time_between_frames(start):
    TimedRobot(start().app)
    awaited, later, done = Errand(Urgency.AWAITED), Errand(Urgency.SOON), threading.Event()
    with worker.paused():
        later.ask("it", lambda: iter(range(9)))
        awaited.ask("it", lambda: (done.set() for _step in "a"))
        assert done.wait(30) and not later.ask("it", iter)


def test_a_table_that_is_out_of_sight_holds_no_ground_and_comes_back_the_same(start):
    robot = start(game_against(("easy",), 3), draft=False, speed="instant")
    robot.await_decision()
    robot.settle()
    table, before = robot.table, [each.id for each in robot.app.controls.regions]
    ground = weakref.ref(table.city._survey)
    for _board in range(2):
        assert ground()
        robot.app.go(routes.Analyse(RECORD))
        robot.step()
    assert ground() is None
    robot.app.pop()
    robot.app.pop()
    robot.settle()
    assert table.city._survey.pictures
    assert [each.id for each in robot.app.controls.regions] == before


@pytest.mark.pixels
def test_no_zoom_shows_a_gap_round_the_city(start):
    app = start(speed="normal").app
    app.go(routes.Analyse(RECORD))
    robot, flat = TimedRobot(app), []
    city = robot.table.city
    robot.until(lambda: city._overview._snapshot)

    def look():
        same = pygame.mask.from_threshold(app.display.surface, FAR_COUNTRY, (1, 1, 1))
        flat.append((same.count(), city.sharp))

    robot.after_step = look
    for move in (partial(city.camera.zoom, 3), partial(city.camera.zoom, -8), city.camera.refit):
        move()
        app.frames.stale = True
        robot.step()
        robot.until(lambda: not city.moving)
    assert sum(not sharp for _count, sharp in flat) > 30
    assert max(count for count, _sharp in flat) < 0.01 * math.prod(app.canvas.size)


def test_a_key_that_may_repeat_costs_one_frame_and_not_two(start, monkeypatch):
    robot = start()
    robot.app.go(routes.Analyse(RECORD))
    robot.settle()
    frames, draw = [], robot.table.draw
    monkeypatch.setattr(robot.table, "draw", lambda canvas: frames.append(draw(canvas)))
    robot.key(pygame.K_RIGHT)
    assert robot.board.board.can_step_back and len(frames) == 1


@pytest.mark.pixels
def test_the_next_chapter_of_the_rules_is_made_ahead_and_is_the_same(start):
    forget_blanks()
    app = start().app
    robot = TimedRobot(app)
    robot.key(pygame.K_F1)
    rules = app.scene
    robot.until(lambda: rules._set_ahead)
    (chapter,) = rules._set_ahead
    rules.open(chapter)
    with in_a_frame():
        rules.draw(ahead := Canvas(app.canvas.size))
    rules._set_ahead = {}
    rules.open(chapter)
    rules.draw(anew := Canvas(app.canvas.size))
    one, other = (each.paint_on(pygame.Surface(each.size, 0, 32)) for each in (ahead, anew))
    assert chapter.id == "set_up" and pixels(one) == pixels(other)


@pytest.mark.parametrize("turned", [False, True])
def test_a_camera_that_sets_off_as_the_city_changes_paints_no_ground_outside_a_frame(
    start, monkeypatch, turned
):
    robot = start(speed="normal")
    robot.app.go(routes.Analyse(RECORD))
    robot.settle()
    city, painted = robot.table.city, []
    city.show(RECORD.replay().state.city, animate=False)
    city.camera.turn(1) if turned else city.camera.zoom(1)
    monkeypatch.setattr(city, "_sharpen", lambda _wanted: turned)
    monkeypatch.setattr(Survey, "_painted", lambda *_arguments: painted.append(1))
    city.update(0.01)
    assert not painted and city._stills.dissolving == turned
