"""The demo and the replay viewer."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.play.protocols import Stopped, Thought
from game.rules.record_reader import read_record
from game.ui.kit.text import joined, plain
from game.ui.openings import OpenReplay
from game.ui.scenes.menu import MenuScene
from game.ui.table.board.mode import BoardMode
from tests.ui.support import QuickAdvisor, QuickEngine, demo_of, toasts, weigh
from tests.ui.test_table import written

RECORDS = Path(__file__).parents[1] / "records"
LEGAL = sorted((RECORDS / "legal").glob("*.json"))


def drop(robot, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    robot.step()


def plays_told(scene):
    verbs = (" exploits ", " urbanizes ", " builds ")
    return sum(any(verb in plain(text) for verb in verbs) for text in scene.journal.texts)


def test_the_demo_goes_on_game_after_game(start):
    robot = start(demo_of(("easy", "hard"), 5))
    demo = robot.table.mode
    robot.until(lambda: demo.games_finished == 2, step=1)
    assert demo.live.record.seed == 6
    assert robot.app.running
    assert robot.app.career.history() == robot.app.career.unfinished() == []


def test_a_demo_of_one_game_ends_the_program(start):
    robot = start(demo_of(("easy",) * 5, 5, once=True))
    robot.until(lambda: not robot.app.running, step=1)
    assert robot.table.mode.games_finished == 1


def test_a_paused_demo_steps_one_play_at_a_time(start):
    robot = start(demo_of(("easy",) * 3, 5))
    demo = robot.table.mode
    robot.until(lambda: demo.view.round >= 2)
    robot.key(pygame.K_SPACE)
    robot.until(lambda: not demo.waiting)
    told = plays_told(demo)
    robot.run_for(1, 0.25)
    for step in range(1, 5):
        robot.click("step")
        robot.until(lambda: not demo.waiting)
        assert plays_told(demo) == told + step


def test_hidden_hands_show_no_card_and_no_tile(start):
    robot = start(demo_of(("easy",) * 3, 5))
    robot.until(lambda: robot.table.mode.view.round >= 2)
    robot.click("play")
    robot.until(lambda: not robot.table.mode.waiting)
    # Where the pause falls depends on the players' threads.
    mode = robot.table.mode
    while mode.seating.hand == 1 or mode.view.seats[1].hand_size < 4:  # two hands are to show
        robot.key(pygame.K_RIGHT)
        robot.until(lambda: not robot.table.mode.waiting)

    def faces():
        regions = robot.app.controls.regions
        return [r for r in regions if r.id[0] in ("card", "tile", "slot") and r.about]

    robot.click(("seat", 1))
    assert len(faces()) >= 7
    robot.click("hands")
    assert faces() == []


def test_each_play_of_a_demo_stays_long_enough_to_be_read(start):
    """In the animation's own time, so the machine's speed is no part of it."""
    demo, seconds = start(demo_of(("easy",) * 3, 2, "normal")).table.mode, Counter()
    shown = {}
    while demo.view.round < 9:
        if demo.director.backlog < 30 and demo.live.advance(wait=1):
            continue
        demo.update(0.1)
        if (staged := demo.on_stage) and demo.view.round < 9:
            shown[id(staged)] = staged
            seconds[id(staged)] += 0.1
    assert len(shown) == 24 and any(each.highlight.matters for each in shown.values())
    for key, staged in shown.items():
        count = sum(len(plain(line).split()) for line in staged.lines(demo.seating))
        assert seconds[key] > count / 4.5 + 3 * staged.highlight.matters


def test_no_line_of_a_demo_only_flashes_by(start):
    demo, lines = start(demo_of(("easy",) * 3, 2, "normal")).table.mode, []
    while not demo.games_finished:
        if demo.director.backlog < 30 and demo.live.advance(wait=1):
            continue
        demo.update(0.1)
        staged = demo.on_stage
        lines.append(plain(joined(staged.lines(demo.seating)) if staged else demo.prompt()))
    stays = [(line, len([*same]) / 10) for line, same in groupby(lines) if line][:-1]
    assert min(seconds for _line, seconds in stays) >= 1.2
    for topic in ("one city", "deck is rebuilt", "to the supply", "lower number", "district:"):
        line, seconds = next(each for each in stays if topic in each[0])
        assert seconds > len(line.split()) / 4.5


def test_a_demo_steps_back_to_the_same_tables(start):
    robot = start(demo_of(("easy",) * 3, 5))
    demo, seen = robot.table.mode, []
    robot.until(lambda: demo.view.round >= 2)
    robot.key(pygame.K_SPACE)
    for _ in range(5):
        robot.key(pygame.K_RIGHT)
        robot.until(lambda: not demo.waiting)
        seen.append((demo.view, demo.journal.texts, demo.on_stage, demo.forecasting.why))
    for earlier in seen[-2::-1]:
        robot.click("back_step")
        assert (demo.view, demo.journal.texts, demo.on_stage, demo.forecasting.why) == earlier
    robot.key(pygame.K_SPACE)
    robot.until(lambda: demo.games_finished, step=1)


@pytest.mark.pixels
def test_what_flies_leaves_no_trace(start):
    robot = start(demo_of(("easy",) * 3, 5, "normal"))
    app, demo = robot.app, robot.table.mode
    robot.until(lambda: demo.view.round == 1)
    compared = 0
    while compared < 12:
        canvas = app.canvas
        for _ in range(3):
            robot.step(0.03)
        if app.canvas is canvas and list(demo.director.flights()):
            patched = pygame.image.tobytes(app.display.surface, "RGB")
            app.frames.compose()
            whole = app.canvas.paint_on(pygame.Surface(app.canvas.size, 0, 32))
            assert pygame.image.tobytes(whole, "RGB") == patched
            compared += 1


@pytest.mark.parametrize("path", LEGAL[::9], ids=lambda path: path.stem)
def test_stepping_and_scrubbing_reach_the_same_tables(start, path):
    record = read_record(path)
    robot = start(OpenReplay(record))
    replay, stepped = robot.table.mode, []
    assert replay.view.round == 1
    robot.key(pygame.K_HOME)
    while not replay.board.at_end:
        replay.forward()
        replay.skip()
        stepped.append((replay.board.place, replay.view, replay.journal.texts))
    for place, *shown in (stepped[at] for at in (-1, 7, 0, -2)):
        replay.go(place)
        assert [replay.view, replay.journal.texts] == shown
    robot.key(pygame.K_END)
    totals = [score.total for score in record.replay().scores()]
    assert [seat.points for seat in replay.view.seats] == totals


def test_a_replay_plays_by_itself_and_shows_any_seats_view(start):
    robot = start(OpenReplay(read_record(LEGAL[0])))
    replay = robot.table.mode
    robot.click("play")
    robot.until(lambda: replay.view.round == 3, step=0.3)
    robot.click("play")
    assert all(len(seat.hand) == seat.hand_size for seat in replay.view.seats)
    robot.click("more")
    robot.click("hands")
    robot.click(("seat_in_view", 1))
    assert replay.view.seat == 1
    assert replay.view.seats[0].tiles == ()
    robot.click(("round", 9))
    assert replay.view.round == 9


@pytest.mark.parametrize("entries", [0, 1, 2, 4, 5, 9, 30])
def test_a_record_may_stop_anywhere(start, entries):
    record = read_record(LEGAL[0])
    record = replace(record, log=record.log[:entries])
    robot = start(OpenReplay(record))
    for key in (pygame.K_END, pygame.K_LEFT, pygame.K_END):
        robot.key(key)
    assert robot.table.mode.view.city == record.replay().state.city
    robot.key(pygame.K_RIGHT)
    robot.until(lambda: robot.board.pending)


@pytest.mark.parametrize("path", sorted((RECORDS / "extreme").glob("*.json")), ids=lambda p: p.stem)
def test_an_extreme_city_fits_the_window(start, path):
    robot = start(OpenReplay(read_record(path)))
    robot.key(pygame.K_END)
    robot.key(pygame.K_LEFT)
    robot.settle()
    city, room = robot.table.mode.view.city, robot.app.controls.find("board").rect
    assert all(room.contains(robot.table.city.rect(space)) for space in city.buildings)
    assert robot.app.canvas.overflows == []


def test_a_dropped_file_opens_or_says_what_is_wrong(start, tmp_path):
    robot = start()
    illegal = sorted((RECORDS / "illegal").glob("*.json"))[0]
    odd = tmp_path / "{tile} *é*.json"
    odd.write_bytes(b"")
    drop(robot, illegal)
    drop(robot, odd)
    assert isinstance(robot.app.scene, MenuScene)
    assert f"{illegal.name} cannot be opened. Entry " in toasts(robot.app)
    assert "{tile} *é*.json cannot be opened: the file is empty" in toasts(robot.app)
    drop(robot, LEGAL[0])
    assert isinstance(robot.app.scene.mode, BoardMode)


class TwoMoves(QuickEngine):
    """Its players weigh their best move and their worst."""

    def player(self, spec):
        def think(view, seed, stop=None):
            moves = QuickAdvisor().nominate(view, seed)
            return Thought(moves[0], (weigh(view, moves[0]), weigh(view, moves[-1])))

        return SimpleNamespace(think=think)


def test_thoughts_name_the_second_move_only_with_open_hands(start, monkeypatch):
    robot = start(demo_of(("easy",) * 2, 5), engine=TwoMoves())
    demo = robot.table.mode
    robot.key(pygame.K_c)
    robot.until(lambda: demo.view.round >= 2)
    robot.key(pygame.K_SPACE)
    robot.key(pygame.K_RIGHT)
    robot.until(lambda: not demo.waiting)
    shown = " ".join(written(robot, monkeypatch))
    assert "Next best: " in shown and "a hidden move" not in shown and "for the lead" in shown
    robot.click("hands")
    shown = " ".join(written(robot, monkeypatch))
    assert "Next best: a hidden move" in shown and "Chosen: a hidden" not in shown


def test_a_demo_never_waits_for_its_forecast(start):
    class Stuck(QuickEngine):
        def advisor(self):
            return SimpleNamespace(books=books)

    def books(view, move, seed, worlds, stop):
        stop.wait()
        raise Stopped

    robot = start(demo_of(("easy",) * 2, 5), engine=Stuck())
    robot.until(lambda: robot.table.mode.games_finished, step=1)
    assert robot.table.mode.forecasting.why == ""


def test_a_demo_shows_the_hand_of_the_seat_that_acts_unless_one_is_chosen(start):
    robot = start(demo_of(("easy",) * 3, 5))
    demo = robot.table.mode
    robot.until(lambda: demo.view.round >= 2)
    robot.key(pygame.K_SPACE)

    def step():
        robot.key(pygame.K_RIGHT)
        robot.until(lambda: not demo.waiting)
        shown = [each.about for each in robot.app.controls.regions if each.id[0] == "card"]
        holders = [at for at, seat in enumerate(demo.view.seats) if list(seat.hand) == shown]
        return *holders, demo.staged.outcome.play.seat

    assert {step() for _ in range(3)} == {(0, 0), (1, 1), (2, 2)}
    robot.key(pygame.K_v)
    robot.key(pygame.K_v)
    assert {step()[0] for _ in range(3)} == {1}
    robot.key(pygame.K_v)
    robot.key(pygame.K_v)
    assert all(holder == actor for holder, actor in (step(), step()))
