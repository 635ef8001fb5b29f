"""What decides the game is in sight, and a round shows one thing at a time."""

import re
from dataclasses import replace

import pygame
import pytest

import sprites
from game.coach.decisions import decisions, plays_to_grade
from game.play.cards_to_come import Where, cards_to_come
from game.play.live_game import LiveGame, practice_record
from game.play.stand_in import StandIn
from game.rules import (
    Action,
    Letter,
    MoveToken,
    Phase,
    Play,
    read_record,
)
from game.rules.pieces import CARDS, card_order
from game.rules.preview import forced_move, preview
from game.ui import cards
from game.ui.city.changes import Changes
from game.ui.city.ground import Survey
from game.ui.city.landscape import banks
from game.ui.city.marks import Marks
from game.ui.city.projection import Projection
from game.ui.city.skyline import Skyline, mask_of
from game.ui.i18n import signed
from game.ui.kit.text import plain
from game.ui.scenes.pause import PauseDialog
from game.ui.wording import words
from tests.ui.support import game_against
from tests.ui.test_table import FIVE, RECORDS, THREE, midgame, written

LEGAL = [read_record(path) for path in sorted(RECORDS.glob("legal/*.json"))]


def late(start, record, size):
    builds = [each for each in plays_to_grade(record, 0) if each.move.tile]
    robot = midgame(start, record, builds[-2].entry, size=size)
    robot.pick(builds[-2].move)
    return robot, builds[-2].move


def pieces_in(robot, rect):
    canvas = robot.app.canvas
    within = [each[0] for each in canvas.strokes if canvas.box(rect).contains(each[1])]
    return tuple(within.count(sprites.icon(name, canvas.px(16))) for name in words.ITEM_ICONS)


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720)])
@pytest.mark.parametrize("record", [THREE, FIVE], ids=["three", "five"])
def test_bonuses_cards_districts_and_prices_need_no_pointing(start, monkeypatch, record, size):
    robot, play = late(start, record, size)
    view, find = robot.game.view, robot.app.controls.find
    for seat, score in enumerate(view.scores):
        assert all(find(("kept_card", seat, card)) for card, _ in score.cards)
    texts, outcome = written(robot, monkeypatch), preview(view, play)
    for seat, own in enumerate(view.seats):
        assert all(find(("bonus", seat, action)) for action in Action)
        for action in Action:
            if max(own.bonus(action)) <= 3:
                assert pieces_in(robot, find(("bonus", seat, action)).rect) == own.bonus(action)
        assert not find(("bonus", seat, Action.FLOOR)).rect.colliderect(robot.table.layout.city)
        if change := outcome.total_change(seat):
            named = f"{robot.game.seating.label(seat)}\u00a0{signed(change)}"
            assert any(named in text for text in texts)
    assert find(("district", sum(bool(each.claims) for each in view.city.districts) - 1))
    for tile in view.me.tiles:
        priced = preview(view, replace(play, tile=tile))
        said = "needs" if priced.refusal else signed(priced.lead_change())
        assert any(
            text.removeprefix("lead ").removeprefix("[crown]").startswith(said) for text in texts
        )
    assert robot.app.canvas.overflows == []


def test_the_lead_is_over_the_strongest_rival_and_behind_screens_tells_no_total():
    differs = set()
    for decision in plays_to_grade(FIVE, 0):
        view = decision.view
        richer = replace(view.seats[2], points=view.seats[2].points + 99)
        other = replace(view, seats=(*view.seats[:2], richer, *view.seats[3:]))
        for play in view.legal_plays():
            outcome = preview(view, play)
            then, now = ([each.total for each in it] for it in (outcome.before, outcome.after))
            assert outcome.lead_change() == (now[0] - max(now[1:])) - (then[0] - max(then[1:]))
            assert outcome.lead_change(False) == preview(other, play).lead_change(False)
            assert outcome.lead_change(False) <= outcome.lead_change()
            differs.add(outcome.lead_change() - outcome.total_change(0))
    assert min(differs) < 0 < max(differs)


def test_a_tile_and_a_building_say_what_their_cards_give(start):
    robot, _play = late(start, THREE, (1280, 720))
    view, find = robot.game.view, robot.app.controls.find
    things = {("tile", tile): tile for tile in view.me.tiles}
    things |= {("space", at): each.top for at, each in view.city.buildings.items()}
    for id, card in things.items():
        if card not in view.me.hand:
            tip = plain(find(id).tip())
            assert plain(words.effect_words(card)) in tip
            assert ("9\xa0points" in tip) >= (card.number == 20)


def test_every_card_in_play_is_listed_once_and_where_it_can_be():
    for record in LEGAL[:4]:
        for decision in plays_to_grade(record, 0):
            state, groups = record.replay(decision.entry).state, cards_to_come(decision.view, 0)
            listed = sorted((card for each in groups for card in each.cards), key=card_order)
            assert listed == [card for card in CARDS if state.city.find(card) is not None]
            held = {card for seat in state.seats for card in seat.hand}
            for where, named, seat in groups:
                assert where is not Where.SOME_HAND or len(state.seats) > 2
                if where in (Where.HAND, Where.SOME_HAND):
                    assert set(named) <= (held if seat is None else set(state.seats[seat].hand))


def test_pointing_at_a_card_to_come_lights_its_building(start):
    robot = midgame(start)
    robot.click("to_come")
    card = robot.game.view.seats[1].hand[0]
    robot.hover(("to_come", True, card))
    assert list(robot.table.marks.lit) == [robot.game.view.city.space_of(card)]


def test_only_cards_that_were_passed_on_come_back():
    record, held, returned = LEGAL[0], set(), 0
    for decision in plays_to_grade(record, 0):
        view = decision.view
        assert set(view.came_back) <= held & set(view.me.hand)
        held, returned = held | set(view.me.hand), returned + len(view.came_back)
    assert returned > 10


def test_esc_closes_the_topmost_thing_and_only_then_pauses(start):
    robot = midgame(start)
    for id, drawer in ((("points", 1), "scores_sheet"), (("seat", 2), "details")):
        robot.click("hint")
        robot.click(id)
        for panel in (drawer, "hints"):
            assert robot.app.controls.find(panel)
            robot.key(pygame.K_ESCAPE)
            assert robot.at_table and not robot.app.controls.find(panel)
    robot = start(game_against(("easy",), 3))
    robot.key(pygame.K_ESCAPE)
    assert isinstance(robot.app.scene, PauseDialog)


def test_with_an_empty_pool_a_letter_offers_no_resource():
    view = plays_to_grade(THREE, 0)[0].view
    view = replace(view, seats=(replace(view.me, pool=0), *view.seats[1:]))
    lines = cards.hand_text(view, 0, Letter("A")).lines
    assert re.fullmatch(r"\+\d\[tile](.\d\[point])?", plain(lines[0].result))
    assert plain(lines[1].result).startswith("−1[resource]")


def test_a_token_is_moved_for_the_person_just_when_the_round_is_known_to_be_the_last():
    spared = 0
    for record in LEGAL:
        last = record.replay().round
        for seat in range(len(record.seats)):
            for each in decisions(record, seat):
                if isinstance(each.move, MoveToken) and len(each.view.legal_moves()) > 1:
                    assert not forced_move(each.view) or each.view.round == last
                    assert forced_move(each.view) or not each.view.ending
                    if forced_move(each.view):
                        players = [
                            None if at == seat else StandIn() for at in range(len(record.seats))
                        ]
                        live = LiveGame(practice_record(record, seat, each.entry), players)
                        assert (live.awaits_person, live.advance()) == (False, True)
                        assert isinstance(live.game.log[each.entry], MoveToken)
                        spared += 1
    assert spared > 2


def test_no_plot_lies_in_the_river():
    extreme = read_record(RECORDS / "extreme/wide-tall-long.json")
    cities = [record.replay().state.city for record in (*LEGAL, extreme)]
    plots = [(city, space) for city in cities for space in (*city.buildings, *city.tokens.values())]
    assert any(banks(space.x)[1] > space.y - 0.5 for _, space in plots)
    bends = {id(city): Survey(city, Projection(60)).bends for city in cities}
    for city, (x, y) in plots:
        assert all(banks(x + side, bends[id(city)])[1] < y - 0.7 for side in (-0.5, 0, 0.5))


def test_no_crane_hides_a_token_that_would_be_seen():
    lifted = 0
    for decision in (each for record in LEGAL[:4] for each in plays_to_grade(record, 0)):
        city = decision.view.city
        pieces = Skyline(city, Projection(60), Marks(), Changes(), 13).pieces
        for at, token in enumerate(pieces):
            if token.space in city.buildings:
                continue
            mask, hidden = mask_of(token.surface), {True: 0, False: 0}
            for over in pieces[at + 1 :]:
                offset = over.box.x - token.box.x, over.box.y - token.box.y
                hidden[over.solid] += mask.overlap_area(mask_of(over.surface), offset)
            assert not hidden[False] or hidden[True] >= 0.3 * mask.count()
            lifted += any(
                not each.solid and each.box.colliderect(token.box) for each in pieces[:at]
            )
    assert lifted


def test_preset_characters_are_shown_until_the_first_play(start, monkeypatch):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.await_decision()
    texts = " ".join(written(robot, monkeypatch))
    assert all(words.character_name(each) in texts for each in robot.game.view.me.characters)
    robot.play_until(lambda: robot.game.view.round == 2)
    assert not robot.app.controls.find("characters")


def test_after_continue_one_click_replays_the_last_round(start):
    robot = start(game_against(("easy", "easy"), 3), draft=False)
    robot.play_until(lambda: robot.game.view.round == 4)
    robot = start(speed="fast")
    robot.click("continue")
    robot.await_decision()
    robot.until(lambda: not robot.game.waiting and not robot.game.director.busy)
    game, shown = robot.game, {}
    before, told = game.view, game.journal.texts
    robot.after_step = lambda: game.on_stage and shown.setdefault(game.on_stage.outcome.play)
    robot.click("last_round")
    robot.await_decision()
    assert set(shown) == set([each for each in game.live.game.log if isinstance(each, Play)][6:9])
    assert (game.view, game.journal.texts, game.live.record.undone) == (before, told, False)


def test_a_round_of_two_takes_at_most_five_seconds_and_leaves_the_hand_in_sight(start):
    """In the animation's own time. A banner for the supply or the end comes on top."""
    robot = start(game_against(("easy",), 4), draft=False, speed="normal")
    game, seconds = robot.game, {}
    while not game.live.over:
        if game.pending and game.live.awaits_person and not game.director.busy:
            game.submit(robot.best_move())
        game.update(1 / 60)
        while game.live.thinking is not None:
            game.update(0)
        if game.director.busy and not game.director.banner and game.view.round:
            seconds[game.view.round] = seconds.get(game.view.round, 0) + 1 / 60
    longest = max(seconds.values())
    assert 3.5 < longest <= 5
    robot.step(0)
    assert robot.table.layout.stage.collidelist(robot.table.layout.cards) < 0


def test_the_screen_is_told_of_a_move_only_when_it_is_whole():
    live, phases = LiveGame(replace(THREE, log=(), seed=1), [StandIn()] * 3), set()
    live.on_move = lambda beats: phases.add(live.game.phase)
    while not live.over:
        live.advance(1)
    assert Phase.BUSY not in phases and Phase.CHOOSE in phases
