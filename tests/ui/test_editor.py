"""The editor of positions, worked with the mouse and with the keys."""

import random
from dataclasses import replace

import pygame
import pytest

from game.rules import ONLOOKER, Space, read_record
from game.rules.pieces import LETTERS, STARTING_SPACES, STARTING_TILES
from game.rules.position import Position
from game.rules.position_reader import ImpossiblePosition, read_game
from game.storage import Store
from game.storage.drafts import MOST_DRAFTS
from game.ui import routes
from game.ui.editor import edits, wording
from game.ui.editor.editor import Editor
from game.ui.editor.fields import DONE, Cursor, Field
from game.ui.editor.scene import EditorScene
from game.ui.kit.text import plain
from scripts.measure.editor_clicks import mid_game
from scripts.system import ROOT
from scripts.window.entering import Enterer
from tests.ui.test_desktop import flail
from tests.ui.test_stakes import click, drop

RECORDS = ROOT / "tests/records"
RECORD = read_record(RECORDS / "legal/12-2-seats.json")
POSITION = mid_game(RECORD)


def editing(start, position=None):
    robot = start(reduced_motion=True)
    robot.app.go(routes.EditPosition(position))
    robot.step()
    return robot, robot.app.scene.editor


def press(robot, key, times=1, mod=0):
    for _ in range(times):
        robot.key(key, mod)


def said_at(editor, cursor):
    return plain(wording.fault_words(editor.checks.wrong_at(cursor), wording.seating_of(POSITION)))


def test_eighteen_buildings_and_two_seats_take_at_most_120_clicks(start):
    robot = start(reduced_motion=True)
    click(robot, "analyse", "set_up")
    enterer = Enterer(robot, POSITION)
    enterer.enter()
    assert enterer.clicks <= 120
    assert robot.at_table


def test_the_keys_enter_tiles_heights_owners_and_seats(start):
    robot, editor = editing(start)
    robot.write("r17+ocb1y12")
    first, second, third = (editor.position.plots[space] for space in STARTING_SPACES[:3])
    assert tuple(map(str, vars(first).values())) == ("R17", "3", "1", "True")
    assert (str(second.tile), second.owner, str(third.tile), third.height) == ("B1", None, "Y12", 2)
    robot.click(Cursor(Field.CHARACTERS, 0))
    robot.write("rebuyf r1 y2")
    press(robot, pygame.K_RETURN)
    robot.write("27")
    press(robot, pygame.K_BACKSPACE)
    robot.write("9")
    seat = editor.position.seats[0]
    assert list(map(str, seat.characters)) == ["red-exploit", "blue-urbanize", "yellow-floor"]
    assert (set(map(str, seat.cards)), seat.points) == ({"R1", "Y2"}, 29)


def test_a_token_is_dragged_and_makes_way_for_a_building(start):
    robot, editor = editing(start)
    first, second = (editor.position.tokens[letter] for letter in LETTERS[:2])
    robot.drag(Cursor(Field.PLOT, first), Cursor(Field.PLOT, second))
    assert [editor.position.tokens[letter] for letter in LETTERS[:2]] == [second, first]
    robot.click(Cursor(Field.PLOT, first))
    robot.write("r9")
    assert first in editor.position.plots and first not in editor.position.tokens.values()
    assert not editor.checks.wrong


def test_a_tile_in_two_places_is_told_at_both_and_blocks_the_analysis(start):
    robot, editor = editing(start, POSITION)
    space, cards = Space(0, 0), Cursor(Field.CARDS, 1)
    robot.click(cards)
    robot.click(("pick", POSITION.plots[space].tile))
    assert "is also among the cards of" in said_at(editor, Cursor(Field.PLOT, space))
    assert "is also on a building" in said_at(editor, cards)
    robot.click("analyse")
    assert isinstance(robot.app.scene, EditorScene) and editor.checks.wrong_at(editor.cursor)
    robot.click("undo")
    assert editor.position == POSITION


def test_every_impossible_file_opens_with_its_fault_in_words(start):
    robot, files = start(reduced_motion=True), sorted(RECORDS.glob("positions/impossible/*"))
    assert files
    for file in files:
        with pytest.raises(ImpossiblePosition) as refusal:
            read_game(file)
        drop(robot, file)
        editor = robot.app.scene.editor
        assert editor.position == refusal.value.position
        assert editor.cursor == editor.checks.notes[0].cursor
        assert robot.app.canvas.overflows == []
    assert len(robot.app.scenes) == 2


def test_a_number_is_undone_whole_and_starting_afresh_can_be_undone(start):
    robot, editor = editing(start, POSITION)
    robot.click(Cursor(Field.POINTS, 1))
    robot.write("123")
    press(robot, pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert editor.position == POSITION
    press(robot, pygame.K_y, mod=pygame.KMOD_LCTRL)
    robot.click("new_position")
    assert editor.position == edits.opening()
    assert "Undo brings back" in plain(wording.advice(editor))
    robot.click("undo")
    assert editor.position.seats[1].points == 123


def test_each_key_is_on_the_disk_at_once_even_if_impossible(start, home):
    robot, editor = editing(start)
    for key in "r7+r7":
        robot.write(key)
        assert Editor(Store(home).drafts.load()).position == editor.position
    assert editor.checks.wrong
    robot.click(Cursor(Field.NAME, 0))
    robot.write("Žofie")
    left = editor.position
    assert left.seats[0].name == "Žofie"
    assert editing(start)[1].position == left


def test_positions_that_were_only_opened_never_push_typed_work_out(home):
    stored = Store(home).drafts
    editor = Editor(None, stored.save)
    editor.pick_tile(POSITION.seats[0].tiles[0])
    typed = editor.position
    for round in range(1, 2 * MOST_DRAFTS):
        editor.open(replace(POSITION, round=round))
    again = Editor(Store(home).drafts.load())
    while again.can_undo:
        again.undo()
    assert again.position == typed


def test_two_windows_keep_each_others_work(home):
    stores = [Store(home).drafts for _ in range(2)]
    editors = [Editor(stored.load(), stored.save) for stored in stores]
    for editor, tile in zip(editors, STARTING_TILES[3:5], strict=True):
        editor.pick_tile(tile)
    kept = [draft.position for draft in Store(home).drafts.load().all]
    assert editors[0].position != editors[1].position
    assert all(editor.position in kept for editor in editors)


def test_the_final_count_needs_no_hand(start):
    game = RECORD.replay()
    robot, editor = editing(start, Position.of(game.view(ONLOOKER), ("", "")))
    assert editor.position.viewer is None and editor.cursor == DONE
    assert editor.checks.scores == game.scores()
    robot.click("count")
    assert robot.app.canvas.overflows == []


def test_no_input_breaks_it_and_undo_leads_back(start):
    robot, _editor = editing(start, POSITION)
    scene, chance = robot.app.scene, random.Random(1)
    for _ in range(60):
        flail(robot.app, chance)
        robot.write(chance.choice("rby1270+-oce "))
        if robot.app.scene is not scene:
            robot.app.home()
            robot.app.push(scene)
    seen = [scene.editor.position]
    while scene.editor.can_undo:
        scene.editor.undo()
        seen.append(scene.editor.position)
    assert len(seen) > 5 and POSITION in seen
