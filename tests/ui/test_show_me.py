"""'Show me' and the story's hindsight, through the window and on the real search."""

import re
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from ai.players.advisor import make_advisor
from game.coach.account.kinds import Kind
from game.coach.analysis import Analysis
from game.coach.decisions import decisions
from game.coach.hindsight import Luck, largest_plays, slow_loss, swing_at
from game.coach.puzzles import shipped
from game.coach.review import Review, TurningPoint
from game.play.move_list import move_rows
from game.rules import Part, Play, read_record
from game.rules.position import Position
from game.ui import routes
from game.ui.kit.text import plain
from game.ui.panels.comparison import Comparison, PointedRow, row_tip
from game.ui.panels.hints import standing
from game.ui.table.board.showing import Showing
from game.ui.table.hinting import Hinting
from game.ui.table.puzzle_mode import PuzzleMode
from game.ui.wording.seating import Seating
from game.ui.wording.story import swing_words
from scripts.measure.reviewing import review_of
from scripts.window.stage import show_position
from tests.ui.support import QuickAdvisor, QuickEngine, game_against, seated, toasts
from tests.ui.test_learning import reviewed, try_move

pytestmark = pytest.mark.usefixtures("compiled")

RECORD = read_record(Path(__file__).parents[1] / "records" / "coach" / "a.json")
MADE = [each for each in decisions(RECORD, 0) if not each.forced]


class Coach(QuickEngine):
    def advisor(self):
        return make_advisor()


def watched(robot):
    robot.until(lambda: robot.at_table)
    mode = robot.board.part(Showing)
    robot.until(lambda: mode.finished)
    assert not any(step.play for step in mode.line.steps[mode.seen :])
    assert {step.space for step in mode.line.told} <= robot.table.marks.lit.keys()
    assert not robot.app.canvas.overflows
    return mode


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_hint_shows_its_line_and_the_better_one_and_then_all_goes_back(start, language):
    robot = start(engine=Coach(), language=language)
    show_position(robot, RECORD, 50)
    game, log = robot.game, list(robot.game.live.game.log)
    robot.key(pygame.K_h)
    robot.until(lambda: game.part(Hinting).hints.ready)
    first, _, third = found = game.part(Hinting).hints.found
    assert re.findall(r"\d+", plain(standing(third, found))) == [str(round(third.account.gap))]
    robot.click((("hint", 2), "show"))
    assert watched(robot).line.move == third.move
    robot.key(pygame.K_RETURN)
    assert watched(robot).line.move == first.move
    robot.key(pygame.K_RETURN)
    assert (robot.game, game.live.game.log, game.part(Hinting).hints.ready) == (game, log, True)


def test_a_rivals_build_with_a_card_that_is_played_says_how_the_card_comes_back():
    made = next(each for each in MADE if each.entry == 50)
    account = Analysis(make_advisor(), made.view).judge(made.move).account
    row = next(each for each in account.rows if each.kind is Kind.RIVALS_BUILD)
    assert row.subject.card == account.best.move.card

    def tip(share):
        shown, often = Comparison(account, made.view, ("", "")), replace(row.best, share=share)
        return plain(row_tip(replace(row, best=often), shown, Seating(seated("human", "easy"))))

    assert "/ 20%" in tip(0.2) and "next shuffle" in tip(0.2)
    assert "next shuffle" not in tip(0)


def test_behind_screens_a_line_can_be_watched_and_no_key_takes_the_board_over(start):
    robot = start(game_against(("easy",), 3), draft=False, screens=True)
    robot.play_until(lambda: robot.game.view.round == 4)
    robot.await_decision()
    robot.key(pygame.K_h)
    robot.until(lambda: robot.game.part(Hinting).hints.ready)
    robot.click((("hint", 2), "show"))
    showing = watched(robot)
    assert {each.id for each in robot.board.commands()} == {
        "skip",
        "show_me",
        "show_better",
        "back",
    }
    assert not robot.app.controls.find(("line", "explore"))
    for key in (pygame.K_HOME, pygame.K_LEFT, pygame.K_v, pygame.K_o, pygame.K_e):
        robot.key(key)
        assert showing.active and robot.board.seating.hides(1)


def test_a_position_with_unknown_discards_has_its_lines(start):
    view = next(each.view for each in MADE if each.is_play and each.view.round == 8)
    robot = start(engine=Coach())
    robot.app.go(routes.Analyse.position(replace(Position.of(view, ("A", "B")), discard=None)))
    robot.step()
    robot.make(robot.board.pending.view.legal_plays()[0])
    robot.until(lambda: robot.app.controls.find(("verdict", "show")))
    robot.click(("verdict", "show"))
    robot.until(lambda: len(robot.app.scenes) == 3)
    assert watched(robot).line.view.unseen_discards


def test_a_wrong_try_is_shown_without_the_answer(start):
    robot = start(engine=Coach())
    puzzle = next(each for each in shipped() if isinstance(each.answers[0], Play))
    robot.app.go(routes.Solve([puzzle]))
    wrong = next(it for it in puzzle.view().legal_plays() if it.card != puzzle.answers[0].card)
    assert not try_move(robot, wrong).right
    robot.key(pygame.K_y)
    robot.key(pygame.K_y, pygame.KMOD_SHIFT)
    assert watched(robot).line.move == wrong
    robot.key(pygame.K_ESCAPE)
    assert robot.mode(PuzzleMode).attempt.outcome.verdict.played.move == wrong


def test_where_the_search_fails_the_review_comes_back_and_says_so(start, home, monkeypatch):
    robot = start()
    robot.app.go(routes.Analyse(RECORD, 0, review=True))
    reviewed(robot)
    robot.click(("decision", 10))
    monkeypatch.setattr(QuickAdvisor, "books", None)
    robot.click(("verdict", "show"))
    robot.until(lambda: robot.at_table)
    assert len(robot.app.scenes) == 2
    assert "No line could be found" in toasts(robot.app)
    assert len(list((home / "logs").iterdir())) == 1


def test_the_play_that_gains_most_at_once_and_is_no_hint_says_why_not(start):
    robot = start(engine=Coach())
    show_position(robot, RECORD, 42)
    hinting = robot.game.part(Hinting)
    robot.key(pygame.K_h)
    robot.until(lambda: not hinting.waiting)
    hints, why_not = hinting.hints, ("hint", "why_not")
    assert hints.why_not.move == hints.lure not in [each.move for each in hints.found]
    assert "ends worse than the 1st.\nThe 1st " in plain(robot.app.controls.find(why_not).tip())
    robot.click(why_not)
    rows = {it.about.row for it in robot.app.controls.regions if isinstance(it.about, PointedRow)}
    assert rows and rows <= set(hints.why_not.account.rows)
    assert not robot.app.canvas.overflows


def test_one_click_compares_a_hint_and_pointing_at_a_row_lights_its_place(start):
    robot = start(engine=Coach())
    show_position(robot, RECORD, 50)
    hinting = robot.game.part(Hinting)
    robot.key(pygame.K_h)
    robot.until(lambda: hinting.hints.ready)
    robot.click((("hint", 2), "compare"))
    rows = [region for region in robot.app.controls.regions if isinstance(region.about, PointedRow)]
    assert {each.about.row for each in rows} <= set(hinting.hints.found[2].account.rows)
    placed = [each for each in rows if each.about.row.spaces]
    assert placed and not robot.app.canvas.overflows
    for region in placed:
        robot.hover(region.id)
        assert set(region.about.row.spaces) <= robot.table.marks.lit.keys()
    robot.key(pygame.K_ESCAPE)
    assert robot.app.controls.find(("hint", 2))


def test_the_story_names_the_largest_plays():
    record = read_record(Path(__file__).parents[1] / "records" / "coach" / "d.json")
    made = list(decisions(record, 0))
    named = {
        (made[at].view.round, it.play.seat, it.total_change(it.play.seat))
        for at, it in largest_plays(record, Review(made))
    }
    assert {(16, 1, 25), (18, 1, 27)} <= named


def test_the_slow_loss_points_at_cards_that_went_through_the_hand(start):
    loss = slow_loss(RECORD, Review(MADE))
    assert (loss.part, loss.rival, loss.theirs, loss.own) == (Part.CARDS, 1, 51, 24)
    won = dict(RECORD.replay().scores()[1].cards)
    assert [each.points for each in loss.passed] == [won[each.card] for each in loss.passed]
    assert slow_loss(RECORD, Review(list(decisions(RECORD, 1)))) is None
    robot = start()
    robot.app.go(routes.Analyse(RECORD, 0, review=True))
    reviewed(robot)
    robot.click(("passed", loss.passed[1]))
    mode = robot.board
    assert loss.passed[1].card in mode.view.me.hand
    assert mode.view.city.space_of(loss.passed[1].card) in [it[0] for it in robot.table.marks.moves]


def test_a_swing_by_luck_names_its_card():
    review, seating = review_of(MADE, QuickAdvisor()), Seating(seated("human", "hard"), 0, 0)
    plays = [at for at, each in enumerate(MADE) if each.is_play]
    points = [TurningPoint(at, 0.5, after, False) for at in plays for after in (0.2, 0.8)]
    swings = [swing_at(RECORD, review, each) for each in points]
    assert {each.luck for each in swings} >= {Luck.BLOW, Luck.GOOD_CARD, Luck.GOOD_TILE}
    for swing in swings:
        name = str(swing.play.card).lstrip("RBY") or str(swing.play.card)
        assert name in plain(swing_words(swing, 0, seating))


@pytest.mark.parametrize("round", [4, 7, 10])
def test_exploring_begins_at_the_move_that_names_each_line(start, round):
    robot = start(engine=Coach())
    view = next(it.view for it in MADE if it.view.round == round)
    moves = view.legal_moves()[-1], view.legal_moves()[0]
    robot.app.go(routes.ShowLine(view, *moves, Seating(seated("human", "hard"), 0, 0)))
    watched(robot)
    robot.click(("line", "explore"))
    board = robot.board.board
    assert board.move == moves[0]
    assert [row.move for row in move_rows(board) if row.first][-1] == moves[1]
    robot.click("back")
    assert not robot.at_table
