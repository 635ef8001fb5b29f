"""A seat keeps its name, face and colour on every screen."""

from dataclasses import replace

import pygame

from game.coach.puzzles import shipped
from game.play.looks import Look, Person
from game.play.seats import PlayerSpec, Seat
from game.rules.record import SeatInfo
from game.ui import routes
from game.ui.openings import OpenGame
from game.ui.wording.saves import describe
from game.ui.wording.seating import Seating
from tests.storage.support import WHOLE, finished
from tests.ui.support import game_against
from tests.ui.test_learning import written

MINE = Look("diver", "white", "fish")


def test_a_guest_cannot_take_the_owners_face(start):
    robot = start(look=MINE)
    for id in ("new_game", "add_person", ("portrait", "diver"), ("colour", "white")):
        robot.click(id)
    robot.click(("portrait", "piper"))
    robot.click("start")
    assert robot.game.seating.looks[0] == start().app.settings.look == MINE
    assert robot.app.settings.guests[0].look.portrait == "piper"


def test_a_guest_keeps_their_look_when_somebody_else_has_sat_down(start):
    guest = Look("piper", "pink", "leaf")
    robot = start(OpenGame((None,)), draft=False, guests=(Person("Ota", guest),))
    robot.play_until(lambda: robot.game.view.round == 2)
    robot = start(look=guest, guests=(Person("Eva", Look("runner", "black", "fox")),))
    robot.click("continue")
    assert (robot.game.seating.label(1), robot.game.seating.looks[1]) == ("Ota", guest)


def test_puzzles_and_playing_out_have_the_same_colours(start):
    robot, puzzles = start(look=MINE), [each for each in shipped() if each.seat][:2]
    robot.app.go(routes.Solve(puzzles))
    for puzzle in puzzles:
        robot.step()
        looks = robot.table.mode.seating.looks
        assert looks[puzzle.seat] == MINE
        robot.key(pygame.K_h, pygame.KMOD_SHIFT)
        robot.until(lambda: robot.table.mode.attempt.outcome)
        robot.key(pygame.K_p)
        assert robot.board.seating.looks == looks
        robot.app.go(routes.Back())
        robot.key(pygame.K_g)


def test_only_my_own_game_calls_a_seat_you(start):
    record = replace(WHOLE, seats=(SeatInfo("Player", "human"), *WHOLE.seats[1:]))
    robot = start(look=MINE)
    for label, look in (("Player", Look()), ("You", MINE)):
        for route in (routes.Analyse(record), routes.Analyse(record, 0, review=True)):
            robot.app.go(route)
            seating = robot.table.mode.seating
            assert (seating.label(0), seating.look(0)) == (label, look)
        finished(robot.app.store, record)


def test_the_lists_name_the_opponent_that_was_played(start, monkeypatch):
    robot = start(game_against(["hard", "moss"]), draft=False)
    robot.play_until(lambda: robot.game.view.round == 2)
    assert describe(robot.app.career.unfinished()[0]) == "Round 2, against Birch (Hard), Moss"
    robot.resign()
    for id in ("main_menu", "history"):
        robot.click(id)
    assert "Birch" in written(robot, monkeypatch)


def test_no_two_seats_have_one_label():
    names = [f"Bartholomew Smith-Jones the {it}" for it in ("Elder", "Younger")] + ["Ada"] * 2
    labels = Seating((*map(Seat, names), Seat("Ada", PlayerSpec("easy")))).labels
    assert labels == (
        "Bartholomew…es the Elder",
        "Bartholomew… the Younger",
        "Ada #3",
        "Ada #4",
        "Ada #5",
    )


def test_a_name_that_can_be_typed_is_not_cut_before_it_is_drawn():
    name = "Maximiliana Svobodová II"
    assert Seating((Seat(name), Seat("Bo"))).label(0) == name
