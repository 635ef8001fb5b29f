"""Several people at one screen, through real input. Nobody sees another's secrets."""

import zlib
from dataclasses import replace

import pygame
import pytest

from game.play.seats import infos_of, players_of, seats_for
from game.rules import Dealer, Game, Phase, Play, Record, Redraw, parse_entry
from game.rules.view import ONLOOKER
from game.ui import routes
from game.ui.motion.flights import FlyingCard
from game.ui.openings import OpenGame
from game.ui.panels.tips import TIPS
from game.ui.table.board.grading import Grading
from game.ui.table.hinting import Hinting
from game.ui.table.tips import Tips
from game.ui.wording.seating import Seating
from scripts.window.tour_company import resume_at
from tests.ui.test_table import written


class Witness:
    """Looks at every frame that is composed. It knows who has the screen from the clicks alone."""

    def __init__(self, robot, monkeypatch):
        self.robot, self.holder, self.frames, self.hand_overs = robot, None, 0, 0
        compose, go = robot.app.frames._compose, robot.app.inputs.controls._activate
        monkeypatch.setattr(robot.app.frames, "_compose", lambda *it: (compose(*it), self.check()))
        monkeypatch.setattr(robot.app.controls, "_activate", lambda r: (self.clicked(r), go(r)))

    def clicked(self, region):
        id = region.id if region and region.click else None
        if id == "hand_over":
            self.holder, self.hand_overs = self.robot.game.live.due, self.hand_overs + 1
        elif id in ("confirm", "undo", "redo") or str(id).startswith(("('take'", "('target'")):
            self.holder = None

    def check(self):
        if not self.robot.at_table:
            return
        mode, self.frames = self.robot.game, self.frames + 1
        drawn = [mode.pending, mode.staged, mode.part(Hinting).hints]
        for view in [mode.view, *mode.director.upcoming(), *(each.view for each in drawn if each)]:
            for seat, each in enumerate(view.seats):
                if seat != self.holder:
                    assert not (each.tiles or each.offer or each.choice)
                    assert not (each.characters and view.draft_step)
                    assert self.holder is not None or not each.hand
            assert view.seat == self.holder or not (view.passed or view.returned)
        if self.holder is None:
            ids = [each.id for each in self.robot.app.canvas.regions]
            assert not [id for id in ids if isinstance(id, tuple) and id[0] in ("card", "tile")]
            for flight, _share in mode.director.flights():
                if isinstance(flight.thing, FlyingCard) and flight.end[0] == "slot":
                    assert flight.thing == FlyingCard(None, None)


def test_a_whole_game_shows_no_secret_in_any_frame(start, monkeypatch):
    robot = start(size=(1024, 640), tips_seen=TIPS)
    robot.click("new_game")
    robot.seat(["human", "moss"])
    robot.click("deal")
    robot.write("5")
    robot.click("start")
    witness, met, robot.hurries = Witness(robot, monkeypatch), set(), False
    while robot.await_decision():
        game, hand_overs = robot.game, witness.hand_overs
        view, move = game.pending.view, robot.best_move()
        assert (witness.holder is None) == (view.phase in (Phase.TAKE, Phase.TOKEN))
        robot.app.settings.speed = "fast" if view.round == 2 else "instant"
        if game.live.can_undo and (view.phase, "undo") not in met:
            met.add((view.phase, "undo"))
            robot.click("undo")
            assert not game.pending
        elif view.round == 3 and view.phase is Phase.CHOOSE and "new hand" not in met:
            met.add("new hand")
            robot.make(Redraw(view.seat))
            robot.await_decision()
            assert witness.hand_overs == hand_overs
        elif view.round == 4 and game.live.can_undo and "continue" not in met:
            met.add("continue")
            log, witness.holder = game.live.record.log, None
            robot.app.home()
            robot.step()
            robot.click("continue")
            assert robot.game.live.record.log[: len(log)] == log
        else:
            met.add(view.phase)
            robot.make(move)
    assert met >= {Phase.TAKE, Phase.TOKEN, "new hand", "continue"}
    assert met >= {(phase, "undo") for phase in (Phase.DRAFT, Phase.CHOOSE, Phase.RETURN)}
    assert witness.frames > 500

    [finished] = robot.app.career.history()
    assert not (finished.stakes.rated or finished.stakes.counts or robot.app.career.unfinished())
    monkeypatch.undo()
    robot.click("review")
    robot.click(("review", 1))
    assert list(robot.board.part(Grading).reviewers) == [1]


def dealt(other_secrets):
    """Round 1 for two people. The deals differ in nothing that is public."""
    game, dealer = Game(2), Dealer(4, draft=False)
    dealer.deal(game)
    log = [str(entry).split() for entry in game.log]
    for words in log if other_secrets else ():
        face_up = {"supply": 1, "deck": 8}.get(words[0], len(words))
        words[face_up:] = reversed(words[face_up:])
    seats = infos_of(seats_for(players_of(["human", "human"]), "Ada", "Bo"))
    return Record(seats, tuple(parse_entry(" ".join(words)) for words in log), 4, False)


@pytest.mark.pixels
def test_what_everybody_sees_is_the_same_to_the_pixel_whatever_the_secrets(start):
    def frames(other_secrets):
        robot, seen = start(size=(1024, 640), speed="normal", tips_seen=TIPS), []

        def look(steps=3):
            for _ in range(steps):
                seen.append(zlib.crc32(robot.app.display.surface.get_buffer()))
                robot.step()

        def choose():
            robot.await_decision()
            view = robot.game.pending.view
            play = [each for each in view.legal_plays() if each.tile][-1]
            robot.pick(play)
            robot.click("account")
            robot.key(pygame.K_PLUS)
            robot.run_for(0.05)  # the zoom stretches a picture that has the ghost in it
            robot.mouse(pygame.MOUSEMOTION, (2, 2))
            robot.key(pygame.K_RETURN)
            return play

        record = dealt(other_secrets)
        resume_at(robot, record, len(record.log))
        look()
        play = choose()
        look(8)
        robot.key(pygame.K_k)
        look()
        robot.key(pygame.K_u)
        look()
        choose()
        robot.app.go(routes.ContinueGame(robot.game.game.id))
        robot.step()
        look()
        robot.app.go(routes.Page.HOME)
        robot.app.career.give_up(robot.app.career.unfinished()[0].id)
        return play, seen

    (one, first), (other, second) = frames(False), frames(True)
    assert one.card != other.card
    assert one.tile != other.tile
    assert first == second
    assert len(set(first)) > 3


def two_people(start, **settings):
    robot = start(OpenGame((None,), 4), draft=False, tips_seen=TIPS, **settings)
    robot.await_decision()
    return robot


def test_one_enter_too_many_does_not_show_the_next_hand(start):
    robot = two_people(start)
    first = robot.game.live.seat
    for key in (pygame.K_1, pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE, pygame.K_RETURN):
        robot.key(key)
    assert robot.game.live.seat == ONLOOKER
    robot.run_for(1, 0.25)
    robot.key(pygame.K_RETURN)
    assert robot.game.live.seat == robot.game.seating.home == 1 - first


def test_in_a_public_decision_the_cards_and_the_hint_take_a_hand_over(start):
    robot = two_people(start)
    robot.play_until(lambda: robot.game.view.phase in (Phase.TAKE, Phase.TOKEN))
    game, seat = robot.game, robot.game.live.due
    robot.key(pygame.K_h)
    assert not robot.table.frame(robot.app.canvas).commands["hint"].on
    robot.click("look")
    assert (game.live.seat, game.pending) == (ONLOOKER, None)
    robot.key(pygame.K_ESCAPE)
    assert robot.at_table
    assert game.pending
    robot.click("look")
    robot.await_decision()
    assert game.view == game.live.game.view(seat)
    robot.make(robot.best_move())
    assert game.view.seat == ONLOOKER


def test_the_round_waits_until_everyone_looks(start, monkeypatch):
    robot = two_people(start)
    game = robot.game
    robot.make(robot.best_move())
    robot.until(lambda: robot.called)
    assert not robot.app.controls.find("everyone")
    robot.await_decision()
    for key in (pygame.K_1, pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE):
        robot.key(key)
    robot.run_for(5, 0.25)
    assert robot.all_called and not robot.called
    assert "Play the round" in written(robot, monkeypatch)
    assert (game.view.round, game.view.resolving, game.staged) == (1, None, None)
    robot.key(pygame.K_RETURN)
    robot.until(lambda: game.view.round == 2 or game.pending)
    assert not robot.all_called


@pytest.mark.parametrize("way", ["hide_cards", "menu"])
def test_hiding_and_pausing_put_the_cards_away_until_a_hand_over(start, way):
    robot = two_people(start)
    game, seat = robot.game, robot.game.live.seat
    robot.pick(robot.best_move())
    robot.click(way)
    assert not game.pending
    assert not any(each.hand or each.tiles for each in game.view.seats)
    if way == "menu":
        robot.run_for(1, 0.25)
        robot.key(pygame.K_RETURN)
    robot.key(pygame.K_RETURN)
    assert robot.at_table and game.view.seat == ONLOOKER
    robot.await_decision()
    assert game.view == game.live.game.view(seat)


def test_restarting_keeps_the_people_and_nobody_can_resign(start):
    robot = two_people(start)
    robot.make(robot.best_move())
    robot.click("menu")
    assert not robot.app.controls.find("resign")
    robot.click("restart")
    robot.click("restart_deal")
    assert robot.game.live.people == (0, 1)
    assert not any(isinstance(each, Play) for each in robot.game.live.game.log)


def test_people_keep_their_names_and_looks_as_others_come_and_go(start):
    robot = start(name="Ada")
    robot.click("new_game")
    for name, portrait in (("Bo", "piper"), ("Cy", "diver"), ("Ada", "runner")):
        robot.click("add_person")
        robot.click(("portrait", portrait))
        robot.click("name")
        robot.write(name)
    robot.click(("remove", 1))
    robot.click("start")

    robot = start(OpenGame())
    seating = robot.game.seating
    assert [seating.label(seat) for seat in range(4)] == ["Ada", "Clover", "Cy", "Ada 2"]
    assert [seating.look(seat).portrait for seat in (2, 3)] == ["diver", "runner"]
    assert len({arms.colour for arms in seating.arms}) == 4
    robot.app.home()
    robot.step()
    robot.click("new_game")
    robot.click("add_person")
    robot.click("start")
    assert (robot.game.seating.label(4), robot.game.seating.look(4).portrait) == ("Bo", "piper")


@pytest.mark.parametrize(("language", "name"), [("en", "Player 2"), ("cs", "Hráč 2")])
def test_people_without_names_are_told_apart(start, language, name):
    seating = two_people(start, language=language).game.seating
    assert seating.label(1) == replace(seating, you=1).label(1) == name


def test_a_long_name_gives_way_to_the_figures_beside_it():
    names = "Žofie Nováková", "Jan Novotný", "Jan Svoboda", "Maximiliana", "Bo Ek"
    seating = Seating(seats_for([None] * 5, *names))
    emblems = [seating.emblem(seat) for seat in (1, 2, 3)]
    assert [seating.short(seat) for seat in range(5)] == ["Žofie", *emblems, "Bo Ek"]


def test_a_tip_about_a_hidden_stock_goes_with_the_cards(start):
    robot = two_people(start)
    robot.app.settings.tips_seen = ()
    robot.game.live.game.state.seats[robot.game.live.seat].pool = 0
    robot.game.show_now()
    robot.app.frames.compose()
    robot.await_decision()
    assert robot.game.part(Tips).shown == "pool_empty"
    robot.click("hide_cards")
    assert robot.game.part(Tips).shown is None
    robot.await_decision()
    robot.click("got_it")
    assert robot.app.settings.tips_seen == ("pool_empty",)
