"""The tutorial, worked through posted events as a newcomer would."""

import re
import shutil
from dataclasses import replace

import pygame
import pytest

from game.rules import Dealer, Game, Item, MoveToken, Phase, Play, Space, Tile, events
from game.rules.cards import EFFECTS
from game.rules.pieces import NEW_HAND_POINTS
from game.rules.record import Record
from game.storage import Store
from game.table.protocols import HUMAN, Readiness
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import plain, rich
from game.ui.launch import make_app
from game.ui.openings import OpenMenu
from game.ui.scenes.results import ResultsDialog
from game.ui.table.layout import Layout
from game.ui.table.seating import seats_for
from game.ui.tutorial import TutorialScene, spotlight
from game.ui.tutorial.coach import Buttons, Speech, draw_coach
from game.ui.tutorial.lessons import DEAL, RIVALS_MOVES, STEPS
from game.ui.tutorial.progress import FREE, step_to_resume, steps_for
from game.ui.tutorial.step import LEARNER, RIVAL
from scripts.robot import Robot
from tests.ui.support import QuickEngine, QuickPlayer

RESOURCE, TILE, POINT = Item
TITLES = [each.title for each in STEPS]
SEATS = seats_for((HUMAN, "easy"))


class NotingEngine(QuickEngine):
    """Still compiling, and notes the rounds in which its player is asked."""

    readiness = Readiness.PREPARING

    def __init__(self):
        self.asked = []

    def player(self, name):
        assert name == "easy"
        return self

    def think(self, view, seed, stop=None):
        self.asked.append(view.round)
        return QuickPlayer().think(view, seed)


@pytest.fixture
def window(tmp_path):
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
    scene = robot.game
    robot.until(lambda: scene.pointer or not scene.step)
    return scene


def follow(robot, until=FREE, look=lambda: None):
    """Clicks only what is pointed at."""
    while (scene := wait(robot)).index < until:
        look()
        robot.click(scene.pointer.regions[-1])
        if robot.app.scene is not scene:
            robot.click("redraw")


def lessons_played(token=None):
    """The game, and for each move of the learner the log before it and the events after it."""
    game, dealer, turns = Game(2), Dealer(DEAL, draft=False), {}
    dealer.deal(game)
    for each in (each for each in STEPS if each.move):
        move = token if token and isinstance(each.move, MoveToken) else each.move
        if RIVAL in game.waiting_for:
            game.apply(RIVALS_MOVES[game.round][0])
        before = tuple(game.log)
        happened = game.apply(move) + dealer.deal(game)
        if game.phase is Phase.TOKEN and RIVAL in game.waiting_for:
            happened += game.apply(RIVALS_MOVES[game.round][1]) + dealer.deal(game)
        turns[each.title] = before, happened
    return game, turns


def record_of(log):
    return Record(SEATS, tuple(log), DEAL, draft=False, tutorial=True)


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
        scene = robot.game
        seen.append(scene.index)
        found.clear()
        app.draw()
        assert not app.canvas.overflows
        assert app.settings.tutorial_step == scene.index + 1
        assert not scene.tips.shown
        assert scene.step.move or all(found[subject] for subject in scene.step.subjects)

    follow(robot, look=look)
    assert list(dict.fromkeys(seen)) == list(range(FREE))
    robot.await_decision()
    robot.make(robot.best_move())
    robot.await_decision()
    assert min(app.engine.asked) == max(RIVALS_MOVES) + 1
    assert robot.game.may_undo
    assert app.settings.tutorial_step
    robot.play_until()
    assert isinstance(app.scene, ResultsDialog)
    assert Store(app.store.home).settings.tutorial_step == 0
    assert [game.tutorial for game in app.store.history()] == [True]
    robot.click("main_menu")
    assert begin(robot).index == 0


def test_the_keys_that_the_pointer_names_play_every_lesson(window):
    robot = window()
    scene = begin(robot)
    for _ in range(3 * FREE):
        if not wait(robot).step:
            break
        named = re.search(r"key (\w)", plain(scene.pointer.label))
        robot.key(ord(named[1].lower()) if named else pygame.K_RETURN)
        if robot.app.scene is not scene:
            robot.key(pygame.K_RETURN)
    assert not scene.step
    assert scene.view.round == max(RIVALS_MOVES) + 1


@pytest.mark.parametrize(("speed", "calm"), [("slow", True), ("fast", False)])
def test_the_table_waits_for_the_coach_and_then_rests(window, speed, calm):
    robot = window(speed=speed, reduced_motion=calm)
    scene = begin(robot)
    follow(robot, TITLES.index("Hands are passed on"))
    robot.settle()
    robot.run_for(1, 0.1)
    assert not any(robot.app.step(0.1) for _ in range(20))
    assert (scene.view.round, len(scene.view.me.hand)) == (1, 3)
    passed = set(scene.view.me.hand)
    follow(robot, scene.index + 1)
    assert set(scene.view.seats[RIVAL].hand) == passed


def test_skipping_an_animation_goes_only_as_far_as_the_next_step(window):
    robot = window(speed="normal")
    robot.click("tutorial")
    robot.step()
    robot.click("skip")
    assert robot.app.scene is robot.game
    follow(robot, TITLES.index("Exploit"))
    for id in (("card", 1), "confirm", "skip"):
        robot.click(id)
    assert robot.game.speaking
    assert (robot.game.step.title, robot.game.view.round) == ("Everyone chooses at once", 1)


def test_a_killed_program_resumes_at_every_step_with_the_same_table(window, tmp_path):
    robot, left = window(), {}
    scene = begin(robot)

    def shown(view):
        return view.round, view.city, view.me.hand, view.me.stock, view.me.points

    def look():
        # A copy of the files as they are now is what a kill would leave.
        if scene.index not in left:
            left[scene.index] = shown(scene.view)
            ignore = shutil.ignore_patterns("locks")
            shutil.copytree(robot.app.store.home, tmp_path / str(scene.index), ignore=ignore)

    follow(robot, look=look)
    for index in range(FREE):
        robot = window(tmp_path / str(index))
        robot.click("continue" if index % 2 else "tutorial")
        resumed = wait(robot)
        assert (resumed.index, shown(resumed.view)) == (index, left[index])
        follow(robot, index + 1)
        assert resumed.index == index + 1


def test_any_remembered_step_gives_way_to_the_log():
    log = lessons_played()[0].log
    for length in range(len(log) + 1):
        possible = steps_for(log[:length])
        for remembered in (-1, 0, 17, FREE - 1, FREE + 50):
            assert step_to_resume(record_of(log[:length]), remembered) in possible


def test_a_log_cut_anywhere_resumes_at_a_step_that_can_be_done(window):
    robot, log = window(), lessons_played()[0].log
    app = robot.app
    for length in range(len(log) + 1):
        app.home()
        app.settings.tutorial_step = 0
        app.push(TutorialScene(app, record_of(log[:length]), app.store.new_save()))
        scene = wait(robot)
        assert scene.step
        assert robot.point_of(scene.pointer.regions[0])


def test_a_log_that_left_the_lessons_resumes_as_a_free_game():
    log = lessons_played()[1]["Exploit"][0]
    hand = Game(2, log).view(LEARNER).me.hand
    rivals = Game(2, log[:-1]).view(RIVAL).me.hand
    assert step_to_resume(record_of((*log, Play(LEARNER, hand[0]))), 4) == FREE
    assert step_to_resume(record_of((*log[:-1], Play(RIVAL, rivals[0]))), 4) == FREE
    assert step_to_resume(replace(record_of(()), seed=1), 4) == FREE


def test_the_lessons_hold_wherever_the_token_goes():
    spaces = Game(2, lessons_played()[1]["The token makes way"][0]).view(LEARNER).token_spaces()
    games = [lessons_played(MoveToken(LEARNER, space))[0] for space in spaces]
    assert len(games) == 2
    assert games[0].scores() == games[1].scores()
    assert all(step_to_resume(record_of(game.log), FREE - 1) == FREE - 1 for game in games)


def test_wrong_moves_are_refused_with_what_to_do_instead(window):
    robot = window()
    scene = begin(robot)
    robot.key(pygame.K_1)
    assert scene.chooser is None

    def refused(clicks, advice, pointed):
        before = scene.index, scene.view.me
        for id in clicks:
            robot.click(id)
        assert advice in plain(scene.chooser.refusal)
        assert (scene.index, scene.view.me) == before
        assert robot.app.scene is scene
        assert scene.pointer.regions == (pointed,)
        assert not robot.app.canvas.overflows

    follow(robot, TITLES.index("Exploit"))
    tile = "tile", scene.view.me.tiles[0]
    refused([("card", 0), "confirm"], "card [red]1 alone", ("card", 1))
    refused([("card", 1), tile, "confirm"], "card [red]1 alone", tile)
    refused(["new_hand"], "card [red]1 alone", tile)
    follow(robot, TITLES.index("Take your pick"))
    refused([("take", TILE)], "Take the [resource]resource", ("take", RESOURCE))
    follow(robot, TITLES.index("Urbanize"))
    refused([("card", 2), "confirm"], "J with tile [blue]17", tile)
    robot.key(pygame.K_z, pygame.KMOD_CTRL)
    robot.key(pygame.K_h)
    assert (scene.view.round, scene.hints) == (3, None)
    follow(robot, TITLES.index("New Hand"))
    refused([("card", 0), "confirm"], "New Hand", "new_hand")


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
    robot.play_until(lambda: scene.view.round == 5)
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
    assert (scene.step.title, scene.chooser) == ("Cards are places", None)
    follow(robot, TITLES.index("Urbanize"))
    assert robot.app.controls.find("back") is None
    robot.key(pygame.K_ESCAPE)
    robot.click("restart")
    robot.click("restart_tutorial")
    assert (wait(robot).index, robot.game.view.round) == (0, 1)
    assert len(robot.app.store.unfinished()) == 1


def test_each_step_is_two_sentences_with_room_for_a_longer_language(window):
    robot = window()
    scene = begin(robot)
    room = Layout(robot.app.canvas.bounds, scene.seating, scene.prompt_height).prompt
    canvas = Canvas(robot.app.display.surface)
    for each in STEPS:
        assert len(re.findall(r"[.!?](?: |$)", each.text)) in (1, 2)
        longer = rich(each.words(scene.seating), " more" * (len(each.text) // 20))
        draw_coach(canvas, room, Speech(each.icon, each.title, longer, 1, FREE), Buttons(print))
    assert not canvas.overflows


def test_the_numbers_in_the_words_are_those_of_the_game():
    game, turns = lessons_played()
    start, end = Game(2, turns["Exploit"][0]).view(LEARNER).me, game.view(LEARNER)

    def of(title, kind, seat=LEARNER):
        return [each for each in turns[title][1] if isinstance(each, kind) and each.seat == seat]

    def gained(title, source=object):
        gains = of(title, events.Gained)
        return [(each.amount, each.item) for each in gains if isinstance(each.source, source)]

    def paid(title):
        return [(each.amount, each.item) for each in of(title, events.Paid)]

    def placed(title):
        return of(title, events.Built)[0].height

    ((fee, _),) = paid("Changing the colour")
    (theirs,), (mine,) = (of("A lower number", events.Refunded, seat) for seat in (RIVAL, LEARNER))
    won = EFFECTS[of("Build a floor", events.CardKept)[0].card]
    red, blue = (
        end.city.district_at(STEPS[TITLES.index(title)].subjects[0])
        for title in ("Districts", "Alone, you score twice")
    )
    token = "The token makes way"
    expected = {
        "What you have": [(start.stock, RESOURCE), (start.tile_count, TILE), (start.points, POINT)],
        "Exploit": gained("Exploit"),
        "A letter card alone": [*gained("Take your pick"), (1, TILE)],
        "Urbanize": [(placed("Urbanize"), RESOURCE)],
        "The neighbours yield": gained(token, Space),
        "Bonuses": gained(token, type(start.characters[0])),
        "Build a floor": [(placed("Build a floor"), RESOURCE), *paid("Build a floor")],
        "You keep the card": [(won.items[item], item) for item in Item if won.items[item]],
        "Changing the colour": [(fee, RESOURCE), (placed("Changing the colour") + fee, RESOURCE)],
        "Taller yields more": gained("Taller yields more"),
        "New Hand": [(NEW_HAND_POINTS, POINT)],
        "A lower number": [(placed("A lower number"), RESOURCE), *paid("A lower number")],
        "The top floor owns it": [(theirs.resources, RESOURCE)],
        "Being built over": [(mine.resources, RESOURCE), (mine.points, POINT)],
        "Cards that score at the end": [(end.scores[LEARNER].card_points, POINT)],
        "Districts": [(claim.resources, RESOURCE) for claim in red.claims],
        "Lead the districts": [(red.points(seat), POINT) for seat in (LEARNER, RIVAL)],
        "Alone, you score twice": [(blue.resources, RESOURCE), (blue.points(LEARNER), POINT)],
        "The end: no more resources": [(end.me.pool, RESOURCE)],
    }
    for each in STEPS:
        said = re.findall(r"(\d+) (resource|tile|point)", each.text)
        amounts = [(int(count), Item[word.upper()]) for count, word in said]
        assert amounts == expected.get(each.title, []), each.title
        if isinstance(each.move, Play):
            assert set(each.cards.values()) == {each.move.card, each.move.tile} - {None}
    assert red.spaces == set(STEPS[TITLES.index("Districts")].subjects)
    hand = Game(2, turns["New Hand"][0]).view(LEARNER).me.hand
    assert not any(isinstance(card, Tile) for card in hand)
