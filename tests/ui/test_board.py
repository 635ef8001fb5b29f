"""The analysis board, through real input."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from game.career.friend import FriendsChallenge
from game.play.daily import daily_seats, daily_seed
from game.play.live_game import new_record
from game.play.move_list import move_rows
from game.play.seats import specs
from game.play.variations import Place
from game.rules import Dealer, Game, Item, Letter, Move, Phase, Play, Take, read_record
from game.rules.position import Position
from game.ui import routes
from game.ui.city.marks import Marks
from game.ui.editor.scene import EditorScene
from game.ui.kit.text import plain
from game.ui.panels.advice import tag_moves
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.question import Question
from game.ui.table.board.advising import Advising
from game.ui.table.board.grading import Grading
from game.ui.table.board.leading_on import LeadingOn
from game.ui.table.demo_mode import DemoMode
from tests.ui.support import MeasuredEngine, QuickAdvisor, demo_of, game_against, toasts
from tests.ui.test_history import WHOLE, finished

RECORD = read_record(Path(__file__).parents[1] / "records" / "coach" / "d.json")


def opened(start, record=RECORD, round=5, **settings):
    robot = start(**settings)
    robot.app.go(routes.Analyse(record, 0, round))
    robot.step()
    return robot


def settled(robot):
    robot.until(lambda: robot.board.pending and not robot.board.waiting)
    assert not robot.app.canvas.overflows


def try_another(robot, rounds=1):
    """Returns the first move."""
    board, made = robot.board.board, []
    until = board.game.round + rounds
    while board.game.round < until:
        view = robot.board.pending.view
        moves = view.legal_plays() if view.phase is Phase.CHOOSE else view.legal_moves()
        made.append(next(each for each in moves if each != board.move))
        robot.until(lambda: not robot.table.city.moving)
        robot.make(made[-1])
        settled(robot)
    return made[0]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_two_variations_are_explored_listed_and_played_on_from(start, size):
    robot = opened(start, size=size)
    board, firsts = robot.board.board, []
    for round in (5, 9):
        robot.click(("round", round))
        firsts.append(try_another(robot, 3))
        assert robot.board.view.round == round + 3
    one, other = board.variations.lines[1:]
    assert [line.log[line.fork] for line in (one, other)] == firsts
    assert [row.move for row in move_rows(board) if row.first] == firsts
    robot.click(("round", 5))
    robot.click(("move", Place(one, one.fork)))
    robot.key(pygame.K_END)
    assert robot.board.view == one.game.view(0, True)
    robot.click("play_from_here")
    robot.click("take_seat")
    robot.click(("seat", 0))
    robot.click(("player", "moss"))
    robot.click("start")
    live = robot.game.live
    assert (live.game.log[: len(one.log)], live.people) == (one.log, (1,))
    assert (live.seats[0].name, robot.game.game.stakes.rated) == ("Moss", False)


def test_a_move_that_is_tried_gets_a_verdict_and_keeps_it(start):
    robot = opened(start)
    grading, place = robot.board.part(Grading), robot.board.board.place
    assert not robot.app.controls.find("verdict")
    move = next(it for it in robot.board.pending.view.legal_plays() if it != robot.board.board.move)
    robot.make(move)
    settled(robot)
    assert (grading.verdict.move, bool(robot.app.controls.find(("graded", 0)))) == (move, True)
    robot.click(("graded", 0))
    assert (robot.board.board.at, robot.board.pending.move) == (place.at, move)


def test_the_engine_knows_only_what_the_seat_knows(start, monkeypatch):
    asked, nominate = [], QuickAdvisor.nominate
    monkeypatch.setattr(
        QuickAdvisor,
        "nominate",
        lambda it, view, *rest: asked.append(view) or nominate(it, view, *rest),
    )
    robot = opened(start, open_hands=True)
    assert robot.board.view.seats[1].tiles
    for seat in (0, 1):
        robot.click("engine" if seat == 0 else ("seat_in_view", 1))
        settled(robot)
        assert asked[-1] == robot.board.board.game.view(seat)
        best = robot.board.part(Advising).best
        assert [each.move.seat for each in best] == [seat] * 3 and robot.table.marks.labels
    robot.click(("best", 1))
    assert robot.board.pending.move == best[1].move
    robot.click("clear")
    assert robot.app.controls.find("best_moves")
    robot.key(pygame.K_h)
    assert not robot.app.controls.find("best_moves")


def test_i_can_choose_for_the_others(start):
    robot = opened(start)
    robot.click("more")
    robot.click("for_others")
    board, made = robot.board.board, []
    for seat in (0, 1):
        assert robot.board.seating.home == robot.board.pending.view.seat == seat
        made.append(next(it for it in robot.board.pending.view.legal_plays() if it != board.move))
        robot.make(made[-1])
        settled(robot)
    assert set(made) <= set(board.line.log[board.line.fork :])


def test_a_review_begins_where_the_board_stands(start):
    robot = opened(start, round=16)
    robot.click("review")
    settled(robot)
    assert robot.at_table and robot.board.view.round == 16
    assert robot.board.part(Grading).verdict.move == robot.board.board.move


def test_two_moves_on_one_building_get_a_label_each():
    view = next(
        view
        for at in range(40, 90)
        if (view := RECORD.replay(at).view(0)).phase is Phase.CHOOSE
        and any(play.tile for play in view.legal_plays())
    )
    built, marks = next(play for play in view.legal_plays() if play.tile), Marks()
    tag_moves(marks, [(built, "Better", True), (Play(0, built.card), "Played", False)], view)
    (space, better, _), (same, played, _) = marks.moves
    assert space == same and plain(better).endswith(str(built.tile.number))
    assert plain(played) == "Played: no tile"


def test_a_kept_game_stores_its_variations_until_they_are_deleted(start):
    robot = start()
    finished(robot.app.store)
    robot.app.go(routes.Analyse(WHOLE, 0, 5))
    robot.step()
    move = try_another(robot, 2)
    robot.key(pygame.K_ESCAPE)
    assert isinstance(robot.app.scene, MenuScene)
    robot = opened(start, WHOLE)
    [line] = robot.board.board.variations.lines[1:]
    assert line.log[line.fork] == move and line.game.round == 7
    robot.click(("delete", Place(line, line.fork)))
    robot.click("delete")
    robot = opened(start, WHOLE)
    assert len(robot.board.board.variations.lines) == 1
    [game] = robot.app.career.history()
    assert robot.app.store.history.load(game.id).log == WHOLE.log


def test_what_is_not_kept_is_asked_about_on_leaving_and_on_quitting(start):
    robot = opened(start)
    try_another(robot)
    robot.click("play_from_here")
    robot.click("start")
    robot.await_decision()
    robot.make(robot.best_move())
    for tables, button in ((3, "back"), (2, "close")):
        robot.app.quit()
        robot.step()
        robot.click("stay")
        robot.click(button)
        assert robot.app.running and isinstance(robot.app.scene, Question)
        robot.click("stay")
        assert len(robot.app.scenes) == tables
        robot.click(button)
        robot.click("leave")
    assert isinstance(robot.app.scene, MenuScene)


def test_an_unfinished_game_that_is_opened_has_had_help(start):
    robot = start(game_against(("easy",)), engine=MeasuredEngine(), draft=False)
    robot.play_until(lambda: robot.game.view.round == 2)
    for answer, helped in (("stay_rated", False), ("look", True)):
        robot.app.go(routes.Analyse(robot.game.live.record))
        robot.step()
        assert "which is help" in plain(robot.app.scene.text)
        robot.click(answer)
        if helped:
            robot.click("close")
        assert robot.game.live.record.open_hands == helped


def test_a_position_goes_to_the_editor_and_comes_to_the_board_with_its_own_seat(start):
    robot = opened(start, round=12)
    robot.click(("seat_in_view", 1))
    view = robot.board.pending.view
    robot.click("more")
    robot.click("set_up")
    assert isinstance(robot.app.scene, EditorScene)
    robot.click("analyse")
    settled(robot)
    there = robot.board.pending.view
    assert (there.seat, there.me.hand, there.scores) == (1, view.me.hand, view.scores)
    assert there.seats[0].hand != robot.board.board.game.view(0).me.hand
    try_another(robot, 2)
    assert Position.of(robot.board.pending.view, ("A", "B")).round == 14


def test_a_demo_opens_at_the_round_on_show(start):
    robot = start(demo_of(("easy",) * 2, 5, "fast"))
    demo = robot.mode(DemoMode)
    robot.until(lambda: demo.view.round == 3, step=0.3)
    robot.click("analyse")
    assert robot.board.view.round == 3
    robot.click("close")
    assert robot.app.scene.mode is demo


def test_a_variation_says_when_its_shuffles_are_a_guess(start):
    robot = opened(start, replace(RECORD, seed=None))
    board = robot.board.board
    assert not board.guessing
    while not board.guessing:
        try_another(robot)
    assert "guess" in plain(robot.board.side().draw.args[0].note)


@pytest.mark.parametrize(
    "route",
    [
        routes.Page.HOME,
        routes.Page.TUTORIAL,
        routes.Page.LESSONS,
        routes.ShowCampaign(),
        routes.StartGame(specs(["easy"]), False, 77),
        routes.StartDemo(specs(["easy"] * 2), 77),
        routes.TakeChallenge(FriendsChallenge(77, False, ("easy",), 50)),
    ],
    ids=lambda route: getattr(route, "name", type(route).__name__),
)
def test_every_way_past_the_menu_asks_before_a_line_is_lost(start, route):
    robot = opened(start)
    try_another(robot)
    board = robot.app.scene
    for answer in ("stay", "leave"):
        assert robot.app.scene is board and 77 not in robot.app.store.known_deals
        robot.app.go(route)
        robot.step()
        if isinstance(route, routes.TakeChallenge):
            robot.click("take_on")
        robot.click(answer)
    assert board not in robot.app.scenes
    assert isinstance(robot.app.scene, MenuScene) == (route is routes.Page.HOME)


def practised(robot, other_seat=False):
    robot.click("play_from_here")
    if other_seat:
        robot.click("take_seat")
    robot.click("start")
    robot.await_decision()
    return robot.game.live


@pytest.mark.parametrize("round", [8, 9])
def test_practice_begins_at_the_round_on_show_with_nothing_to_undo(start, round):
    live = practised(robot := opened(start, round=round), other_seat=True)
    assert (live.game.round, live.can_undo) == (round, False)
    robot.make(robot.best_move())
    robot.await_decision()
    robot.app.go(routes.Analyse(live.record, review=True))
    assert {
        each.view.round for each in robot.app.scenes[-2].mode.part(Grading).review.decisions
    } == {round}


def test_practice_has_the_shuffles_of_a_record_with_no_seed(start):
    live = practised(opened(start, replace(RECORD, seed=None), round=1))
    record = live.record
    game, dealer = RECORD.replay(record.start), Dealer(record.seed, record.draft, record.shuffles)
    for entry in RECORD.log[record.start :]:
        game.apply(entry if isinstance(entry, Move) else dealer.shuffle(game))
    assert game.log == list(RECORD.log) and live._dealer == dealer


@pytest.mark.parametrize("ahead", [0, 1, 2])
def test_a_daily_deal_that_is_still_to_come_is_not_shown_unasked(start, ahead):
    robot, day = start(), date.today() + timedelta(ahead)
    record = new_record(daily_seats(day), True, daily_seed(day))
    Dealer(record.seed).deal(game := Game(len(record.seats)))
    demo = routes.StartDemo(specs(["easy"] * 2), record.seed)
    analyse = routes.Analyse(replace(record, log=tuple(game.log)))
    for route, answer in ((demo, "later"), (analyse, "later"), (analyse, "look")):
        assert not robot.app.career.daily(day).known
        robot.app.go(route)
        robot.step()
        robot.click(answer)
    assert robot.at_table and robot.app.career.daily(day).known


def test_a_friends_variations_on_my_game_are_kept_with_it(start):
    robot = opened(start, WHOLE)
    try_another(robot)
    sent = replace(WHOLE, variations=robot.board.board.variations.for_the_record())
    robot = start()
    finished(robot.app.store)
    for told in (True, False):
        robot.app.go(routes.Analyse(sent))
        assert robot.app.career.kept_variations(WHOLE) == sent.variations
        assert ("now kept" in toasts(robot.app)) == told
        robot = start()


def test_what_a_position_leaves_out_is_not_handed_on_as_entered(start):
    whole = Position.of(opened(start, round=12).board.pending.view, ("A", "B"))
    entered = replace(whole, round=None, discard=None, passed=())
    robot = start()
    robot.app.go(routes.Analyse.position(entered))
    robot.step()

    def handed_on():
        [command] = (it for it in robot.board.part(LeadingOn).commands() if it.id == "set_up")
        return command.run().position

    assert handed_on() == entered
    robot.click(("seat_in_view", 1))
    assert handed_on() == entered
    try_another(robot)
    later = handed_on()
    assert (later.round, later.viewer, later.seats[1].known_tiles) == (None, None, ())


def at_position(start, round=12):
    view = opened(start, round=round).board.pending.view
    robot = start()
    robot.app.go(routes.Analyse.position(Position.of(view, ("", ""))))
    robot.step()
    return robot


def test_the_arrows_lead_from_a_position_into_its_variation_and_leave_the_focus_alone(start):
    robot = at_position(start)
    try_another(robot)
    board, end = robot.board.board, robot.board.board.place
    robot.key(pygame.K_HOME)
    assert board.line is board.variations.main
    for key, on_variation in ((pygame.K_DOWN, True), (pygame.K_LEFT, None), (pygame.K_END, True)):
        before = board.at
        robot.key(key)
        assert board.at != before and on_variation in (None, board.line is end.line)
    assert board.place == end


def test_the_computers_answer_has_a_row_and_the_games_own_has_none(start):
    robot = at_position(start)
    try_another(robot)
    rows = [row for row in move_rows(robot.board.board) if isinstance(row.move, Play)]
    assert [(row.move.seat, row.computed) for row in rows] == [(0, False), (1, True)]
    robot = opened(start)
    try_another(robot)
    rows = [row for row in move_rows(robot.board.board) if isinstance(row.move, Play)]
    assert {row.move.seat for row in rows} == {0}


def test_a_letter_cards_verdict_outlasts_its_take(start):
    robot = opened(start, round=6)
    letter = next(it for it in robot.board.pending.view.me.hand if isinstance(it, Letter))
    for move in (Play(0, letter), Take(0, Item.TILE)):
        robot.make(move)
        settled(robot)
        assert robot.board.part(Grading).verdict.move == Play(0, letter)


def test_the_list_keeps_its_rows_beside_the_engine_and_a_verdict(start):
    robot = opened(start, size=(1280, 720))
    robot.click("engine")
    try_another(robot)
    robot.step()
    ids = [region.id for region in robot.app.controls.regions]
    assert {"verdict", ("best", 2)} <= set(ids)
    assert sum(isinstance(id, tuple) and id[0] == "move" for id in ids) >= 4


def test_open_hands_lie_beside_the_rivals(start):
    robot = opened(start, open_hands=True)
    shown = [robot.app.controls.find(("open_card", 1, at)).click().card for at in range(4)]
    assert set(shown) == set(robot.board.board.game.view(1).me.hand)
    robot.key(pygame.K_o)
    assert not robot.app.controls.find(("open_card", 1, 0))


def test_a_review_opens_with_its_game(start):
    robot = opened(start)
    assert not robot.board.part(Grading).review
    robot.click("review")
    settled(robot)
    review = robot.board.part(Grading).review
    assert opened(start).board.part(Grading).review.verdicts == review.verdicts


def test_practice_keeps_the_seats_names(start):
    robot = at_position(start)
    practised(robot)
    assert robot.game.seating.labels == ("Player 1", "Player 2")


def test_the_views_that_are_drawn_ahead_are_those_that_the_arrows_show(start):
    robot = opened(start)
    after, before = robot.board.upcoming()
    for keys, view in (([pygame.K_RIGHT], after), ([pygame.K_LEFT] * 2, before)):
        for key in keys:
            robot.key(key)
        assert robot.board.view == view
