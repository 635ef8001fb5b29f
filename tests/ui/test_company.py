"""My own seat, the screens, the rivals' voices, the ending and the menu."""

import json
from dataclasses import replace

import pygame
import pytest

from game.play.live_game import LiveGame
from game.play.looks import Look
from game.play.remarks import Occasion, Remarks
from game.play.rivals import LADDER, RIVAL_NAMES
from game.play.seats import infos_of
from game.rules import Phase, Play, Record
from game.rules.scoring import winners
from game.storage import Store
from game.ui.kit.text import plain
from game.ui.panels.tips import TIPS
from game.ui.scenes.results import ResultsDialog
from game.ui.table.voices import Voices
from game.ui.wording.remarks import LINES
from scripts.window.tour_company import resume_at
from sounds import Effect
from sprites import Arms
from tests.career.test_rating import NETWORK
from tests.ui.support import MeasuredEngine, QuickPlayer, game_against, seated


def test_my_seat_is_kept_and_a_rival_gives_way(start):
    robot = start()
    robot.click("own_seat")
    for id in (("portrait", "scholar"), ("colour", "white"), ("emblem", "bird"), "done"):
        robot.click(id)
    robot = start(game_against(["moss", "fern"], 3))
    assert robot.game.seating.look(0) == Look("scholar", "white", "bird")
    assert robot.game.seating.arms == (Arms(1, 2), Arms(0, 1), Arms(2, 0))
    assert robot.table.marks.arms == robot.game.seating.arms

    for id in ("menu", "settings", "own_seat", ("colour", "black"), "done", "close", "resume"):
        robot.click(id)
    assert [arms.colour for arms in robot.table.marks.arms] == [4, 0, 2], "the rivals keep theirs"


@pytest.mark.parametrize(
    "wrong",
    [
        {"look": {"colour": "red"}},
        {"look": "pilot"},
        {"guests": [{}] * 5},
        {"guests": [{"name": 3}]},
    ],
)
def test_a_look_that_makes_no_sense_gives_way_to_the_default(home, wrong):
    stored = {"format": "ginkgopolis-settings", "version": 1, "name": "Ada"} | wrong
    (home / "settings.json").write_text(json.dumps(stored))
    settings = Store(home).settings
    assert (settings.name, settings.look, settings.guests) == ("Ada", Look(), ())


def everything_shown(robot):
    """The pixels and the tooltips, with each thing that can be opened, and a play picked."""
    shown = []
    for id in (("card", 0), "account", ("points", 1), ("points", 0), "log", "to_come", ("seat", 1)):
        robot.click(id)
        robot.mouse(pygame.MOUSEMOTION, (2, 2))
        robot.settle()
        tips = [each.tip for each in robot.app.canvas.regions if each.tip]
        shown.append([plain(tip() if callable(tip) else tip) for tip in tips])
        shown.append(robot.app.display.surface.get_buffer().raw)
    robot.click(("card", 0))
    robot.key(pygame.K_ESCAPE)
    return shown


@pytest.mark.parametrize("screens", [True, False])
@pytest.mark.pixels
def test_behind_screens_nothing_shown_depends_on_a_rivals_totals(start, screens):
    settings = {"screens": screens, "reduced_motion": True, "draft": False, "tips_seen": TIPS}
    robot = start(game_against(["easy", "easy"], 3), (1024, 640), **settings)
    game = robot.game
    robot.play_until(lambda: game.view.round == 3)
    robot.until(lambda: not game.waiting)
    before = everything_shown(robot)
    rival = game.live.game.state.seats[1]
    rival.points, rival.stock, rival.pool, rival.tiles = rival.points + 40, 1, 1, rival.tiles * 2
    game.director.reset(game.live.view(), 0)
    same = [one == other for one, other in zip(before, everything_shown(robot), strict=True)]
    assert same == [screens] * len(same)


def test_the_tutorial_has_no_screens(start):
    robot = start(screens=True)
    robot.click("tutorial")
    assert not robot.game.seating.screens


def test_every_rival_has_lines_of_its_own_for_every_occasion():
    assert [*LINES] == [*RIVAL_NAMES]
    assert all(set(lines) == set(Occasion) for lines in LINES.values())
    said = [line for lines in LINES.values() for each in lines.values() for line in each]
    assert len(set(said)) == len(said)
    assert max(map(len, said)) <= 70


@pytest.fixture
def finished():
    """Against Moss, who loses."""
    seats = seated("human", "moss")
    record = Record(infos_of(seats), seed=3, draft=False, network=NETWORK, ladder=LADDER)
    live = LiveGame(record, [QuickPlayer()] * 2)
    while not live.over:
        live.advance(10)
    return live.record


def last_decision(record):
    return max(
        at for at, each in enumerate(record.log) if isinstance(each, Play) and each.seat == 0
    )


def test_a_rival_greets_once_and_not_after_an_undo_or_on_continue(start):
    robot = start(game_against(["moss"], 3), draft=False)
    robot.await_decision()
    assert robot.game.part(Voices).saying.occasion is Occasion.SITS_DOWN
    speaking = len(robot.app.canvas.strokes), [each.id for each in robot.app.canvas.regions]
    robot.app.settings.remarks = False
    robot.app.frames.compose()
    assert len(robot.app.canvas.strokes) < speaking[0]
    assert [each.id for each in robot.app.canvas.regions] == speaking[1]
    robot.run_for(7, 0.5)
    robot.play_until(lambda: robot.game.view.round == 2)
    robot.click("undo")
    robot.step()
    assert not robot.game.part(Voices).saying
    robot.play_until(lambda: robot.game.view.round == 2)
    robot = start()
    robot.click("continue")
    robot.await_decision()
    assert not robot.game.part(Voices).saying


def test_the_remark_in_play_is_not_made_again_on_continue(finished):
    assert Remarks.after(finished).spoken
    assert not Remarks.after(replace(finished, start=len(finished.log))).spoken


def at_the_ending(start, record, monkeypatch, **settings):
    robot, heard = start(size=(1024, 640), engine=MeasuredEngine(), speed="fast", **settings), []
    monkeypatch.setattr(robot.app.mixer, "play", heard.append)
    resume_at(robot, record, last_decision(record))
    game = robot.game
    assert game.seating.screens == robot.app.settings.screens
    while not game.finale:
        robot.until(lambda: game.finale or game.pending or game.animating)
        if game.animating:
            robot.key(pygame.K_SPACE)
        elif game.pending:
            robot.make(robot.best_move())
    return robot, heard


def test_the_ending_lights_the_winners_buildings_and_then_gives_the_rating(
    start, finished, monkeypatch
):
    robot, heard = at_the_ending(start, finished, monkeypatch, screens=True)
    finale, view = robot.game.finale, robot.game.view
    assert (view.phase, robot.game.seating.screens) == (Phase.OVER, False)
    assert (finale.dusk.lit, finale.verdict) == ({}, 0)
    robot.until(lambda: finale.dusk.lit)
    assert robot.table.city.sharp  # a stretched picture cannot be lit
    robot.until(lambda: not robot.at_table)
    [winner] = winners([score.total for score in finale.results.view.scores])
    owned = {space for space, each in view.city.buildings.items() if each.owner == winner}
    assert (winner, set(finale.dusk.lit)) == (0, owned)
    order = [*dict.fromkeys(heard[heard.index(Effect.DUSK) :])]
    assert order == [Effect.DUSK, Effect.POINT, Effect.VICTORY, Effect.AWARD]
    results = robot.app.scene
    assert plain(results.results.awards[-1].title).startswith("Your rating")
    assert results.results.remark.occasion is Occasion.LOSES
    assert plain(results.against_rivals) == "Your wins: 1 of 1 against Moss."
    assert robot.app.canvas.overflows == []
    robot.click("see_city")
    assert not robot.game.finale
    robot.click("results")
    assert robot.app.scene.results.awards == results.results.awards


@pytest.mark.parametrize("how", [pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_RETURN, "finale"])
def test_the_ending_is_skipped_at_once_and_the_results_lose_nothing(
    start, finished, monkeypatch, how
):
    robot, heard = at_the_ending(start, finished, monkeypatch, remarks=False)
    robot.click(how) if isinstance(how, str) else robot.key(how)
    assert isinstance(robot.app.scene, ResultsDialog)
    assert robot.app.scene.results.awards
    assert (robot.app.scene.results.remark, heard.count(Effect.VICTORY)) == (None, 1)


def test_with_reduced_motion_the_ending_stands_still(start, finished, monkeypatch):
    robot, _heard = at_the_ending(start, finished, monkeypatch, reduced_motion=True)
    robot.settle()
    assert (robot.at_table, robot.game.finale.verdict) == (True, 1)
    assert not robot.app.step(0.1)
    robot.until(lambda: not robot.at_table)


def test_one_click_plays_the_suggested_rival(start, finished, monkeypatch):
    robot, _heard = at_the_ending(start, finished, monkeypatch)
    assert robot.app.scenes[0].rival == "clover"
    robot.click("skip")
    robot.click("main_menu")
    rival = robot.app.scene.rival
    robot.click("play_rival")
    assert rival != "clover"
    assert [seat.player for seat in robot.game.live.record.seats] == ["human", rival]
    assert robot.game.game.stakes.rated
