"""The tutorial, worked through posted events as a newcomer would."""

import re
import shutil

import pygame
import pytest

from game.coach.puzzles import LESSONS, shipped
from game.play.protocols import PREPARING
from game.rules import Colour, Item, Letter, Redraw, Tile, events
from game.storage import Store
from game.ui import routes
from game.ui.games import sit_down
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import plain, rich
from game.ui.launch import make_app
from game.ui.openings import OpenMenu
from game.ui.scenes.results import ResultsDialog
from game.ui.table.hinting import Hinting
from game.ui.table.tips import Tips
from game.ui.tutorial import Tutor, pointer, spotlight
from game.ui.tutorial.deal import RIVALS_MOVES
from game.ui.tutorial.lessons import STEPS
from game.ui.tutorial.progress import FREE
from game.ui.tutorial.speech_panel import Buttons, Speech, draw_speech
from game.ui.tutorial.step import LEARNER, RIVAL
from scripts.window.robot import Robot
from tests.ui.support import QuickEngine, QuickPlayer, game_against
from tests.ui.test_lessons import TITLES, lessons_played, record_of

RESOURCE, TILE, POINT = Item


class NotingEngine(QuickEngine):
    """Still compiling, and notes the rounds in which its player is asked."""

    readiness = PREPARING

    def __init__(self):
        self.asked = []

    def player(self, spec):
        assert spec.name == "easy"
        return self

    def think(self, view, seed, stop=None):
        self.asked.append(view.round)
        return QuickPlayer().think(view, seed)


@pytest.fixture
def window(tmp_path, unpainted):
    """Opens the program on a folder, closing any that it opened before."""
    apps = []

    def open_window(home=tmp_path / "home", **settings):
        while apps:
            apps.pop().close()
        store = Store(home)
        for name, value in {"tutorial_offered": True, "speed": "instant", **settings}.items():
            setattr(store.settings, name, value)
        apps.append(make_app(NotingEngine(), store, OpenMenu(), (1280, 720)))
        return Robot(apps[-1])

    yield open_window
    apps.pop().close()


def begin(robot):
    robot.click("tutorial")
    return wait(robot)


def wait(robot):
    scene = robot.game.part(Tutor)
    robot.until(lambda: scene.pointer or not scene.step)
    robot.until(lambda: not robot.table.city.moving)
    return scene


def follow(robot, until=FREE, look=lambda: None):
    """Clicks only what is pointed at."""
    while (scene := wait(robot)).index < until:
        look()
        robot.click(scene.pointer.regions[-1])
        if not robot.at_table:
            robot.click("redraw")


def test_a_newcomer_follows_the_pointer_to_the_final_score_and_can_start_again(window, monkeypatch):
    found = {}
    places_of = spotlight.places_of

    def noted(frame, subject):
        found[subject] = places_of(frame, subject)
        return found[subject]

    monkeypatch.setattr(spotlight, "places_of", noted)
    robot = window(tutorial_offered=False)
    app, seen = robot.app, []
    robot.click("learn")

    def look():
        scene = robot.game.part(Tutor)
        seen.append(scene.index)
        found.clear()
        app.frames.compose()
        assert not app.canvas.overflows
        assert app.settings.tutorial_step == scene.index + 1
        assert not robot.game.part(Tips).shown
        assert scene.step.move or all(found[subject] for subject in scene.step.subjects)
        if not scene.step.move:
            frame = robot.table.frame(app.canvas)
            holes = spotlight.holes_for(frame, scene.step.subjects)
            for token in spotlight.token_rects(frame).values():
                assert token.collidelist(holes) < 0 or any(it.contains(token) for it in holes)

    follow(robot, look=look)
    assert list(dict.fromkeys(seen)) == list(range(FREE))
    robot.await_decision()
    robot.make(robot.best_move())
    robot.await_decision()
    assert min(app.engine.asked) == max(RIVALS_MOVES) + 1
    assert robot.game.live.can_undo
    assert app.settings.tutorial_step
    assert not app.controls.find("rated")
    assert "Computer player" in plain(app.controls.find(("face", RIVAL)).tip)
    robot.play_until()
    assert isinstance(app.scene, ResultsDialog)
    assert not app.controls.find("deal")
    assert all(app.controls.find(("part", seat, row)).tip for seat in (0, 1) for row in range(4))
    assert Store(app.store.home).settings.tutorial_step == 0
    assert [game.tutorial for game in app.career.history()] == [True]
    robot.key(pygame.K_RETURN)
    assert app.scene.next.puzzle.id == "bonuses"
    robot.key(pygame.K_ESCAPE)
    assert begin(robot).index == 0


@pytest.mark.parametrize(("size", "language"), [((1280, 720), "cs"), ((1920, 1080), "en")])
def test_the_speech_covers_neither_what_it_speaks_of_nor_the_city(start, size, language):
    robot, seen = start(size=size, language=language), set()
    scene = begin(robot)

    def look():
        robot.app.frames.compose()
        seen.add(scene.index)
        frame = robot.table.frame(robot.app.canvas)
        meant = {*scene.step.subjects, *scene.pointer.regions} - {"next"}
        lit = [rect for each in meant for rect in spotlight.places_of(frame, each)]
        speech = robot.app.controls.find("speech").rect
        assert speech.collidelist([*lit, *spotlight.city_places(frame)]) == -1, scene.step.title
        assert not robot.app.canvas.overflows

    follow(robot, look=look)
    assert len(seen) == FREE


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_no_character_is_covered_by_the_draft_lesson_or_a_hint(start, size):
    def assert_clear():
        robot.app.frames.compose()
        layout = robot.table.layout
        assert layout.side.height
        assert layout.side.collidelist(layout.cards) == -1
        assert layout.status.right < layout.cards[0].x
        assert not robot.app.canvas.overflows

    robot = start(game_against(["easy"], seed=3), size=size, language="cs")
    robot.await_decision()
    robot.game.part(Hinting).toggle()
    assert_clear()
    robot.app.go(routes.Solve([each for each in shipped(LESSONS) if each.id == "draft"]))
    assert_clear()


@pytest.mark.pixels
def test_the_veil_is_whole_round_holes_that_overlap_and_needs_no_large_picture():
    canvas = Canvas((800, 600), scale=1.37)
    holes = [pygame.Rect(90, 80, 600, 300), pygame.Rect(500, 340, 120, 200)]
    spotlight.draw_veil(canvas, holes)
    assert max(each.picture.width * each.picture.height for each in canvas.strokes) <= 256**2
    layer = pygame.Surface(canvas.size, pygame.SRCALPHA)
    layer.blits([(each.picture, each.box, each.part) for each in canvas.strokes])
    alphas = pygame.surfarray.array_alpha(layer)
    assert set(alphas.flat) == {0, 125, 255}
    for hole in holes:
        inner = hole.inflate(-10, -10)
        assert not alphas[inner.left : inner.right, inner.top : inner.bottom].any()
    for hole in holes:
        alphas[hole.left : hole.right, hole.top : hole.bottom] = 255
    assert alphas.all()


def test_the_keys_that_the_pointer_names_play_every_lesson(window):
    robot = window()
    scene = begin(robot)
    for _ in range(3 * FREE):
        if not wait(robot).step:
            break
        named = re.search(r"key (\w)", plain(scene.pointer.label))
        robot.key(ord(named[1].lower()) if named else pygame.K_RETURN)
        if not robot.at_table:
            robot.key(pygame.K_RETURN)
    assert not scene.step
    assert robot.game.view.round == max(RIVALS_MOVES) + 1


@pytest.mark.parametrize(("speed", "calm"), [("slow", True), ("fast", False)])
def test_the_table_waits_for_the_coach_and_then_rests(window, speed, calm):
    robot = window(speed=speed, reduced_motion=calm)
    begin(robot)
    follow(robot, TITLES.index("Hands are passed on"))
    robot.settle()
    robot.run_for(1, 0.1)
    laid_out = robot.app.canvas
    robot.run_for(2, 0.1)
    assert robot.app.canvas is laid_out
    assert (robot.game.view.round, len(robot.game.view.me.hand)) == (1, 3)
    passed = set(robot.game.view.me.hand)
    robot.click("next")
    robot.until(lambda: isinstance(robot.game.director.event, events.CardsPassed))
    assert robot.game.seating.label(RIVAL) in plain(robot.game.prompt())
    wait(robot)
    assert set(robot.game.view.seats[RIVAL].hand) == passed


def test_skipping_an_animation_goes_only_as_far_as_the_next_step(window):
    robot = window(speed="normal")
    robot.click("tutorial")
    robot.step()
    robot.click("skip")
    assert robot.at_table
    follow(robot, TITLES.index("Exploit"))
    for id in (("card", 1), "confirm", "skip"):
        robot.click(id)
    assert robot.game.part(Tutor).speaking
    assert (robot.game.part(Tutor).step.title, robot.game.view.round) == ("Bonuses", 1)


def test_a_killed_program_resumes_at_every_step_with_the_same_table(window, tmp_path):
    robot, left = window(), {}
    scene = begin(robot)

    def shown(view):
        return view.round, view.city, view.me.hand, view.me.stock, view.me.points

    def look():
        # A copy of the files as they are now is what a kill would leave.
        if scene.index not in left:
            left[scene.index] = shown(robot.game.view)
            ignore = shutil.ignore_patterns("locks")
            shutil.copytree(robot.app.store.home, tmp_path / str(scene.index), ignore=ignore)

    follow(robot, look=look)
    for index in range(FREE):
        robot = window(tmp_path / str(index))
        robot.click("continue" if index % 2 else "tutorial")
        resumed = wait(robot)
        assert (resumed.index, shown(robot.game.view)) == (index, left[index])
        follow(robot, index + 1)
        assert resumed.index == index + 1


def test_a_log_cut_anywhere_resumes_at_a_step_that_can_be_done(window):
    robot, log = window(), lessons_played()[0].log
    app = robot.app
    for length in range(len(log) + 1):
        app.home()
        app.settings.tutorial_step = 0
        sit_down(app, app.career.start(record_of(log[:length])))
        scene = wait(robot)
        assert scene.step
        assert robot.point_of(scene.pointer.regions[0])


def test_wrong_moves_are_refused_with_what_to_do_instead(window):
    robot = window()
    scene = begin(robot)
    robot.key(pygame.K_1)
    assert robot.game.pending is None

    def refused(clicks, advice, pointed):
        before = scene.index, robot.game.view.me
        for id in clicks:
            robot.click(id)
        assert advice in plain(robot.game.pending.refusal)
        assert (scene.index, robot.game.view.me) == before
        assert robot.at_table
        assert scene.pointer.regions == (pointed,)
        assert not robot.app.canvas.overflows

    follow(robot, TITLES.index("Exploit"))
    refused([("card", 0), "confirm"], "Which colour yields them?", ("card", 1))
    follow(robot, TITLES.index("Build a floor"))
    wanted, higher = (("tile", Tile(Colour.BLUE, number)) for number in (6, 13))
    refused([("card", 2), "confirm"], "Add a tile", wanted)
    refused([higher, "confirm"], "save the high number", wanted)
    robot.key(pygame.K_z, pygame.KMOD_CTRL)
    robot.key(pygame.K_h)
    assert (robot.game.view.round, robot.game.part(Hinting).hints) == (2, None)
    follow(robot, TITLES.index("Taller yields more"))
    tile = "tile", Tile(Colour.BLUE, 13)
    refused([("card", 2), tile, "confirm"], "play a card alone", ("card", 3))
    refused(["new_hand"], "keep the token", ("card", 3))
    follow(robot, TITLES.index("Cards that score at the end"))
    wanted, lower = (("tile", Tile(Colour.BLUE, number)) for number in (13, 9))
    refused([("card", 2), lower, "confirm"], "it costs points", wanted)


@pytest.mark.parametrize("title", ["The goal", "Hands are passed on", "The token makes way"])
def test_skipping_runs_on_as_a_free_game_that_stays_free(window, title):
    robot = window()
    scene = begin(robot)
    follow(robot, TITLES.index(title))
    robot.click("ask_to_skip")
    robot.click("keep_learning")
    assert scene.step.title == title
    robot.click("ask_to_skip")
    robot.click("skip_lessons")
    robot.play_until(lambda: robot.game.view.round == 5)
    assert robot.app.engine.asked
    robot = window()
    assert begin(robot).step is None
    assert robot.await_decision()
    assert robot.game.view.round == 5


def test_a_step_back_and_starting_again_from_the_pause_menu(window):
    robot = window()
    scene = begin(robot)
    follow(robot, TITLES.index("Exploit"))
    robot.click("back")
    assert (scene.step.title, robot.game.pending) == ("Cards are places", None)
    follow(robot, TITLES.index("Districts"))
    assert robot.app.controls.find("back") is None
    robot.key(pygame.K_ESCAPE)
    robot.click("restart")
    robot.click("restart_tutorial")
    assert (wait(robot).index, robot.game.view.round) == (0, 1)
    assert len(robot.app.career.unfinished()) == 1


def test_each_step_is_two_sentences_with_room_for_a_longer_language(window):
    robot = window()
    begin(robot)
    room = robot.table.layout.side
    canvas = Canvas(robot.app.canvas.size)
    for each in STEPS:
        assert len(re.findall(r"[.!?](?: |$)", each.text)) in (1, 2)
        longer = rich(each.words(robot.game.seating), " more" * (len(each.text) // 20))
        draw_speech(canvas, room, Speech(each.icon, each.title, longer, 1, FREE), Buttons(print))
    assert not canvas.overflows


def test_the_puzzle_judges_each_try_and_points_only_after_two(window):
    robot = window()
    scene = begin(robot)
    follow(robot, TITLES.index("Choose your ground"))
    hand, tile = robot.game.view.me.hand, ("tile", scene.step.move.tile)
    wrong, right = (("card", hand.index(Letter(name))) for name in "FH")
    for clicks, reason in (([wrong], "builds nothing"), ([tile], "more floors beside it")):
        assert scene.callout is None
        for id in (*clicks, "confirm"):
            robot.click(id)
        assert reason in plain(robot.game.pending.refusal)
        assert not robot.app.canvas.overflows
    assert scene.callout.regions == (right,)
    robot.click(right)
    robot.click("confirm")
    assert wait(robot).step.title == "A good trade"


def test_a_callout_hides_nothing_in_the_city_and_no_tooltip_hides_it(window, monkeypatch):
    labels, label_place = [], pointer.label_place

    def noted(*arguments):
        labels.append(label_place(*arguments))
        return labels[-1]

    monkeypatch.setattr(pointer, "label_place", noted)
    robot = window()
    scene = begin(robot)

    def look():
        while robot.game.pending and not scene.callout:
            robot.game.pending.make(Redraw(LEARNER))
        robot.settle()
        labels.clear()
        robot.app.frames.compose()
        assert bool(labels) == bool(scene.step.move)
        assert robot.game.shows_tooltips == (not labels)
        for label, _place in labels:
            assert robot.app.canvas.bounds.contains(label)
            for space in (*robot.game.view.city.buildings, *robot.game.view.city.tokens.values()):
                cell = robot.app.controls.find(("space", space)).rect
                assert not label.colliderect(cell.scale_by(0.7)), scene.step.title

    follow(robot, look=look)
    assert robot.game.shows_tooltips


def test_the_badges_are_shown_from_the_step_that_introduces_them(window):
    robot = window()
    begin(robot)
    introduction = TITLES.index("Cards are places")
    for index in (introduction, TITLES.index("Exploit")):
        follow(robot, index)
        robot.app.frames.compose()
        assert robot.table.marks.offered == set(STEPS[introduction].subjects[1:])


def test_the_tools_that_the_guide_introduces_are_those_of_the_free_game(window):
    robot = window()
    begin(robot)
    for step in range(FREE - 2, FREE + 1):
        follow(robot, step)
        robot.app.frames.compose()
        assert robot.app.controls.find("last_round") and not robot.app.controls.find("redo")
