"""A person's game, through posted mouse and key events."""

import random
from dataclasses import replace
from threading import Event

import pygame
import pytest

from game.play.ledger import moments_of
from game.play.protocols import PREPARING, Thought
from game.play.stand_in import StandIn
from game.rules import (
    Dealer,
    Game,
    Item,
    Keep,
    Letter,
    MoveToken,
    Phase,
    Play,
    Redraw,
    Return,
    Take,
    Tile,
)
from game.rules.record_reader import read_record
from game.ui.kit.text import plain
from game.ui.panels.layout import Layout
from game.ui.scenes.pause import PauseDialog
from game.ui.scenes.results import ResultsDialog
from game.ui.table.hinting import Hinting
from game.ui.table.play_mode import PlayMode
from game.ui.table.tips import Tips
from game.ui.wording import words
from game.ui.wording.seating import Seating
from tests.storage.support import career
from tests.ui.support import QuickEngine, QuickPlayer, game_against, seated, toasts


class Dabbler:
    """Makes every kind of move."""

    def __init__(self, seed):
        self.chance = random.Random(seed)

    def think(self, view, seed, stop=None):
        if view.phase is Phase.CHOOSE and view.round == 2 and view.me.new_hands == 2:
            return Thought(Redraw(view.seat))
        return Thought(self.chance.choice(view.legal_moves()))


def at_first_play(start, seed=3, against=("easy",), **more):
    robot = start(game_against(against, seed), draft=False, **more)
    robot.await_decision()
    return robot


def own_moves(robot):
    return [entry for entry in robot.game.live.game.log[4:] if getattr(entry, "seat", None) == 0]


def play_where(robot, wanted):
    """Plays on to a decision with such a play, and returns it."""

    def found():
        view = robot.game.pending.view
        plays = [Play(0, card, tile) for card in view.me.hand for tile in view.me.tiles]
        if view.phase is Phase.CHOOSE:
            return next((play for play in plays if wanted(play, view.legal_plays())), None)
        return None

    robot.play_until(found)
    return found()


def test_a_whole_game_by_mouse_from_the_menu_to_playing_again(start):
    robot = start()
    robot.player = Dabbler(5)
    robot.click("new_game")
    robot.seat(["easy", "hard"])
    robot.click("deal")
    for letter in "1x2":
        robot.write(letter)
    robot.click("start")
    robot.play_until()

    game, store = robot.game.live.game, robot.app.store
    assert isinstance(robot.app.scene, ResultsDialog)
    assert {type(move) for move in own_moves(robot)} == {
        Keep,
        Redraw,
        Play,
        Take,
        MoveToken,
        Return,
    }
    [finished] = career(store).history()
    record = read_record(store.record_path(finished.id))
    assert (record.seed, [seat.player for seat in record.seats]) == (12, ["human", "easy", "hard"])
    assert finished.scores == tuple(score.total for score in game.scores())
    assert [seat.points for seat in robot.game.view.seats] == list(finished.scores)
    assert (finished.hints, finished.undone, finished.known_deal) == (False, False, True)
    assert career(store).unfinished() == []

    robot.click("same_deal")
    robot.await_decision()
    assert robot.game.live.game.log[:4] == game.log[:4]


def test_a_whole_game_by_keyboard_on_a_layout_without_digits(start):
    robot = start(game_against(("easy",), 8))

    def first_slot():  # on a Czech keyboard, that key types a plus sign, and 1 with Shift
        robot.key(pygame.K_PLUS, pygame.KMOD_LSHIFT, scancode=pygame.KSCAN_1)

    while robot.await_decision():
        pending, before = robot.game.pending, len(own_moves(robot))
        if pending.phase is Phase.RETURN:
            robot.key(pygame.K_TAB)
            robot.key(pygame.K_SPACE)
            assert len(pending.returning) == 1
        elif pending.phase is Phase.TOKEN:
            robot.key(pygame.K_TAB)
            robot.key(pygame.K_SPACE)
        else:
            first_slot()
            if pending.phase is Phase.CHOOSE:
                robot.key(pygame.K_t)
        if robot.game.pending is pending:
            robot.key(pygame.K_RETURN)
        assert len(own_moves(robot)) > before
    assert {type(move) for move in own_moves(robot)} >= {Keep, Play, MoveToken}
    assert robot.game.live.game.finished


def test_the_speed_of_the_animation_changes_nothing_in_the_game(start):
    logs = []
    for settings in (
        {"speed": "instant"},
        {"speed": "fast"},
        {"speed": "fast", "reduced_motion": True},
    ):
        robot = at_first_play(start, **settings)
        robot.play_until(lambda robot=robot: robot.game.view.round == 3)
        robot.until(lambda robot=robot: not robot.game.waiting)
        assert robot.game.view == robot.game.live.game.view(0)
        logs.append(sorted(map(str, robot.game.live.game.log)))
    assert logs[0] == logs[1] == logs[2]


def test_a_click_skips_the_animation_and_is_not_lost(start):
    robot = at_first_play(start, speed="slow")
    robot.make(Play(0, next(c for c in robot.game.view.me.hand if isinstance(c, Tile))))
    robot.until(lambda: robot.game.live.game.round == 2, step=0)
    assert robot.game.animating
    robot.key(pygame.K_2)
    assert robot.game.view.round == 2
    assert robot.game.pending.card == robot.game.view.me.hand[1]


def test_dragging_a_tile_onto_a_building_picks_that_play_and_a_right_click_puts_it_back(start):
    robot = at_first_play(start)
    play = play_where(robot, lambda play, legal: play in legal)
    space = robot.game.view.city.space_of(play.card)
    robot.drag(("tile", play.tile), ("space", space))
    assert robot.game.pending.move == play
    assert robot.table.outcome.city.buildings[space].top == play.tile
    robot.click("status", pygame.BUTTON_RIGHT)
    assert robot.game.pending.move is None
    assert robot.app.controls.find("confirm").click is None


def test_an_impossible_play_cannot_be_picked_and_says_why(start):
    robot = at_first_play(start)
    play = play_where(robot, lambda play, legal: play not in legal)
    pending = robot.game.pending
    robot.pick(play)
    refusal = pending.preview(play.card, play.tile).refusal
    assert pending.move == Play(0, play.card)
    assert pending.refusal == words.refusal_words(refusal)
    assert f"you have {refusal.details['have']}" in pending.refusal


def test_the_ghost_at_any_token_is_clear_of_the_prompt(start):
    robot = at_first_play(start)
    robot.play_until(lambda: robot.game.view.round == 6)
    city, prompt = robot.table.city, robot.table.layout.prompt
    tokens = robot.game.view.city.tokens.values()
    assert max(city.rect(at).bottom for at in tokens) <= prompt.top + 1


def test_a_card_and_its_place_point_at_each_other(start):
    robot = at_first_play(start)
    view = robot.game.view
    card = view.me.hand[2]
    robot.hover(("card", 2))
    assert robot.table.outcome.space == view.city.space_of(card)
    robot.click(("space", view.city.space_of(card)))
    assert robot.game.pending.card == card


def test_no_hidden_card_or_tile_is_on_the_table(start):
    robot = at_first_play(start, against=("easy", "easy"))
    robot.play_until(lambda: robot.game.view.round == 3)
    state = robot.game.live.game.state
    shown = set()
    for seat in (1, 2):
        robot.click(("seat", seat))
        shown |= {region.about for region in robot.app.controls.regions if region.id[0] == "slot"}
    assert shown - {None} == state.seats[0].seen - set(state.seats[0].hand) != set()
    assert all(not seat.tiles and not seat.choice for seat in robot.game.view.seats[1:])


@pytest.mark.parametrize("count", [1, 9, 26, 51])
def test_many_tiles_fit_the_tray_without_overlapping(count):
    seating = Seating(seated("human", "easy"))
    game = Game(2)
    Dealer(seed=1, draft=False).deal(game)
    view = game.view(0)
    view = replace(view, seats=(replace(view.me, tile_count=count), view.seats[1]))
    layout = Layout(pygame.FRect(0, 0, 1280, 720), seating, view=view)
    room, places = layout.tray, layout.tiles
    assert layout.dock.y > layout.tools.bottom
    assert all(room.contains(place) and len(place.collidelistall(places)) == 1 for place in places)
    assert places[0].width >= (32 if count <= 26 else 22)


def test_undo_and_redo_any_number_of_decisions_with_the_same_cards(start):
    robot = at_first_play(start)
    hands = []
    while robot.await_decision() and len(hands) < 6:
        hands.append((robot.game.view.me.hand, robot.game.view.phase))
        robot.make(robot.best_move())
    latest = robot.game.view.me.hand
    for earlier in reversed(hands):
        robot.click("undo")
        robot.await_decision()
        assert (robot.game.view.me.hand, robot.game.view.phase) == earlier
        game = robot.game.live.game
        assert robot.game.journal.moments == moments_of(game.seats, game.log)
    assert robot.app.controls.find("undo").click is None
    for _ in hands:
        robot.key(pygame.K_y, pygame.KMOD_LCTRL)
    robot.await_decision()
    assert robot.game.view.me.hand == latest
    robot.play_until()
    assert robot.app.career.history()[0].undone


def test_a_hint_shows_three_plays_and_marks_the_game(start):
    robot = at_first_play(start)
    robot.key(pygame.K_h)
    robot.until(lambda: robot.game.part(Hinting).hints.ready)
    candidates = robot.game.part(Hinting).hints.found
    assert len(candidates) == 3
    robot.click(("hint", 1))
    assert robot.game.pending.move == candidates[1].move
    robot.click("confirm")
    assert robot.game.part(Hinting).hints is None
    assert robot.app.career.unfinished()[0].record.hints


def test_confirming_by_key_with_the_pointer_still_on_a_hint_or_a_dragged_tile(start):
    robot = at_first_play(start)
    for _ in range(4):
        robot.play_until(lambda: robot.game.view.phase is Phase.CHOOSE)
        robot.until(lambda: not robot.game.waiting)
        robot.key(pygame.K_h)
        robot.until(lambda: robot.game.part(Hinting).hints.ready)
        robot.click(("hint", 0))
        move = robot.game.pending.move
        robot.key(pygame.K_RETURN)
        assert move in own_moves(robot)

    play = play_where(robot, lambda play, legal: play in legal)
    robot.pick(play)
    robot.mouse(pygame.MOUSEBUTTONDOWN, robot.point_of(("tile", play.tile)))
    robot.mouse(pygame.MOUSEMOTION, card := robot.point_of(("card", 0)))
    robot.key(pygame.K_RETURN)
    robot.await_decision()
    robot.mouse(pygame.MOUSEBUTTONUP, card)
    assert not robot.game.pending.picked_anything


def test_one_enter_too_many_does_not_keep_every_tile(start):
    robot = start(game_against(("easy",), 8))
    robot.player = Dabbler(2)
    robot.play_until(lambda: robot.game.view.phase is Phase.RETURN)
    pending = robot.game.pending
    robot.key(pygame.K_RETURN)
    assert robot.game.pending is pending
    robot.click("every_tile")
    robot.key(pygame.K_RETURN)
    assert Return(0, pending.view.returnable_tiles()) in own_moves(robot)


def test_pointing_at_a_seat_shows_its_buildings(start):
    robot = at_first_play(start)
    robot.play_until(lambda: robot.game.view.round == 5)
    robot.hover(("seat", 1))
    marks = robot.table.marks
    buildings = robot.game.view.city.buildings
    assert [buildings[space].owner for space in marks.only] == [1] * len(marks.only) != []


@pytest.mark.parametrize("phase", [Phase.DRAFT, Phase.CHOOSE, Phase.TAKE, Phase.TOKEN])
def test_continue_resumes_at_the_same_decision(start, phase):
    robot = start(game_against(("easy", "easy"), 4))
    robot.player = Dabbler(1)
    robot.play_until(lambda: robot.game.view.phase is phase and own_moves(robot))
    robot.until(lambda: not robot.game.waiting)
    view, lines = robot.game.view, robot.game.journal.texts
    assert view.phase is phase

    robot = start()
    robot.click("continue")
    robot.await_decision()
    assert (robot.game.view, robot.game.journal.texts) == (view, lines)


def test_another_game_or_a_demo_leaves_an_unfinished_game_alone(start):
    robot = at_first_play(start)
    for button in ("new_game", "demo"):
        robot.await_decision()
        robot.make(robot.best_move())
        robot.click("menu")
        assert isinstance(robot.app.scene, PauseDialog)
        robot.click("main_menu")
        robot.click(button)
        robot.click("start")
    robot.app.home()
    robot.step()
    robot.click("continue")
    robot.click(("discard", 0))
    robot.click("discard")
    robot.click(("resume", 0))
    assert robot.game.live.record.seed == 3
    assert len(robot.app.career.unfinished()) == 1


def test_a_new_hand_is_not_told_as_passing(start):
    robot = at_first_play(start)
    robot.until(lambda: not robot.game.waiting)
    robot.app.settings.speed, prompts = "normal", set()
    robot.after_step = lambda: prompts.add(plain(robot.game.prompt()))
    robot.make(Redraw(0))
    robot.await_decision()
    assert "You take a new hand." in prompts
    assert not [prompt for prompt in prompts if "pass" in prompt]


def test_each_tip_is_shown_once_ever(start):
    shown = []
    for _ in range(2):
        robot = at_first_play(start)
        while robot.await_decision() and robot.game.view.round < 6:
            shown += [robot.game.part(Tips).shown]
            robot.make(robot.best_move())
    assert shown.count("deck_rebuilt") == 1


def test_the_person_can_choose_while_the_opponents_get_ready(start):
    ready = Event()

    class Slow(QuickPlayer):
        def think(self, view, seed, stop=None):
            ready.wait(60)
            return super().think(view, seed)

    engine = QuickEngine()
    engine.readiness, engine.player = PREPARING, lambda name: Slow()
    robot = at_first_play(start, engine=engine)
    assert plain(robot.game.doing(1)) == "getting ready…"
    robot.make(robot.best_move())
    robot.step()
    assert "Getting ready" in plain(robot.game.prompt())
    ready.set()
    robot.play_until(lambda: robot.game.view.round == 2)
    assert isinstance(robot.app.scene.mode, PlayMode)


def test_a_failed_search_is_told_once_and_the_game_goes_on(start, home):
    class Broken(StandIn):
        def think(self, view, seed, stop=None):
            raise RuntimeError("no simulator")

        rank = think

    engine = QuickEngine()
    engine.player, engine.advisor = lambda name: Broken(), Broken
    robot = at_first_play(start, engine=engine)
    robot.play_until(lambda: robot.game.view.round == 3)
    robot.key(pygame.K_h)
    robot.until(lambda: robot.game.part(Hinting).hints is None)
    assert toasts(robot.app).count("stand-in") == 1
    assert "No hint" in toasts(robot.app)
    [log] = (home / "logs").iterdir()
    assert "no simulator" in log.read_text()
    assert not robot.game.live.record.hints


def test_a_letter_card_alone_asks_what_to_take(start):
    robot = at_first_play(start)
    letter = next(card for card in robot.game.view.me.hand if isinstance(card, Letter))
    robot.make(Play(0, letter))
    robot.await_decision()
    tiles = robot.game.view.me.tile_count + robot.game.view.me.bonus(0)[Item.TILE]
    robot.click(("take", Item.TILE))
    robot.await_decision()
    assert robot.game.view.me.tile_count == tiles + 1


def test_the_details_of_a_play_close_with_its_round(start):
    robot = at_first_play(start)
    robot.click(("card", 0))
    robot.click("account")
    assert robot.game.drawers.open
    robot.click("confirm")
    robot.play_until(lambda: robot.game.view.round == 2)
    assert not robot.game.drawers.open
