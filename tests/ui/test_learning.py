"""Reviews, puzzles, lessons and the daily deal, through the window."""

from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from game.career.daily import best_streak, streak
from game.coach.progress import Reviewed
from game.coach.puzzles import shipped
from game.coach.themes import Theme
from game.play.daily import daily_seats, daily_seed
from game.play.seats import specs
from game.rules import Play, read_record
from game.storage import Store
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import plain
from game.ui.scenes.accuracy import AccuracyPage
from game.ui.scenes.story import StoryDialog
from game.ui.table.board.grading import Grading
from game.ui.table.puzzle_mode import PuzzleMode
from game.ui.wording.ideas import IDEA_WORDS
from tests.ui.support import QuickAdvisor, game_against, toasts
from tests.ui.test_history import game as finished_game
from tests.ui.test_playing import Dabbler

RECORDS = Path(__file__).parents[1] / "records"
RECORD = read_record(sorted((RECORDS / "legal").glob("*.json"))[0])
DAY = date(2027, 3, 1)


def reviewed(robot):
    grading = robot.board.part(Grading)
    robot.until(lambda: not grading.waiting)
    return grading


def decision_shown(robot):
    return robot.board.part(Grading).number_of(robot.board.board.place)


def try_move(robot, move):
    attempt = robot.mode(PuzzleMode).attempt
    robot.settle()
    robot.make(move)
    robot.until(lambda: attempt.outcome)
    assert not robot.app.canvas.overflows
    return attempt.outcome


def written(robot, monkeypatch):
    texts, write = [], Canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(
            Canvas,
            "text",
            lambda canvas, text, *a, **k: (texts.append(plain(text)), write(canvas, text, *a, **k))[
                1
            ],
        )
        robot.app.frames.compose()
    return " | ".join(texts)


def test_a_review_opens_on_the_story_which_leads_to_the_table(start):
    robot = start()
    robot.app.go(routes.Analyse(RECORD, 1, review=True))
    review = reviewed(robot).review
    assert isinstance(robot.app.scene, StoryDialog)
    assert not robot.app.canvas.overflows
    point = review.turning_points[-1]
    robot.click(("turning_point", point.at))
    assert robot.board.view == review.decisions[point.at].view
    for at in range(len(review.decisions)):
        robot.click(("decision", at))
        assert (decision_shown(robot), robot.app.canvas.overflows) == (at, [])
    robot.click(("decision", review.errors_to_study[0]))
    for at in *review.errors_to_study[1:], review.errors_to_study[0]:
        robot.key(pygame.K_n)
        assert decision_shown(robot) == at
    robot.click("story")
    assert isinstance(robot.app.scene, StoryDialog)
    assert robot.app.store.progress.reviewed() == {}  # it was not this person's game


def test_a_mistake_is_tried_again_played_out_and_come_back_to(start):
    robot = start()
    robot.app.go(routes.Analyse(RECORD, 1, review=True))
    review = reviewed(robot).review
    robot.click("learn")
    mode = robot.mode(PuzzleMode)
    assert len(mode.puzzles) == len(review.errors)
    decision, verdict = review.judged[review.errors_to_study[0]]
    assert not try_move(robot, decision.move).right
    robot.click("retry")
    assert try_move(robot, verdict.best.move).right
    robot.click("play_out")
    assert robot.board.board.line.log[decision.entry] == verdict.best.move
    robot.until(lambda: robot.board.pending)
    robot.click("play_from_here")
    robot.click("start")
    assert robot.game.live.game.log[decision.entry] == verdict.best.move
    robot.play_until()
    robot.click("go_back")
    robot.click("close")
    assert robot.app.scene.mode is mode
    assert robot.app.career.history() == robot.app.career.unfinished() == []
    for _ in mode.puzzles:
        robot.key(pygame.K_g)
    assert isinstance(robot.app.scene, StoryDialog)


def own_game_reviewed(start):
    robot = start(game_against(["easy"], seed=3))
    robot.player = Dabbler(5)
    robot.play_until()
    robot.click("review")
    return robot, reviewed(robot).review


def test_a_review_is_kept_and_feeds_the_statistics_and_the_pile(start, monkeypatch):
    robot, review = own_game_reviewed(start)
    monkeypatch.setattr(QuickAdvisor, "nominate", None)
    robot = start()
    robot.click("history")
    robot.click(("review", 0))
    assert robot.board.part(Grading).review == review
    robot.key(pygame.K_ESCAPE)
    robot.key(pygame.K_ESCAPE)
    robot.click(("tab", "accuracy"))
    assert f"On average {review.accuracy:.0%}" in written(robot, monkeypatch)
    assert robot.app.store.progress.read().mistakes


DAMAGES = b"", b"{", b'{"format": "ginkgopolis-review", "version": 1, "verdicts": 3}'


def test_damaged_files_of_the_coach_are_set_aside_and_no_game_is_lost(start, home):
    robot, review = own_game_reviewed(start)
    for times, damage in enumerate(DAMAGES, start=1):
        robot = start()
        next((home / "reviews").iterdir()).write_bytes(damage)
        (home / "progress.db").write_bytes(damage + bytes(200))
        told = set()  # on a busy machine a toast is gone before the review is over
        robot.after_step = lambda told=told, app=robot.app: told.add(toasts(app))
        robot.click("history")
        robot.click(("review", 0))
        assert reviewed(robot).review == review
        assert any("A damaged file was set aside" in each for each in told)
        assert len(list((home / "damaged").iterdir())) == 2 * times
        assert len(robot.app.career.history()) == 1


def test_a_failed_search_stops_the_review_with_a_message(start, monkeypatch):
    monkeypatch.setattr(QuickAdvisor, "nominate", None)
    robot = start()
    robot.app.go(routes.Analyse(RECORD, 0, review=True))
    assert not reviewed(robot).review.verdicts
    assert "The review stopped" in toasts(robot.app)


def test_a_decision_that_cannot_be_explained_keeps_its_grade(start, home, monkeypatch):
    monkeypatch.setattr(QuickAdvisor, "books", None)
    robot = start()
    robot.app.go(routes.Analyse(RECORD, 0, review=True))
    review = reviewed(robot).review
    assert review.complete and review.errors and not toasts(robot.app)
    assert len(list((home / "logs").iterdir())) == 1
    robot.click(("decision", review.errors[0]))
    assert not robot.app.controls.find(("verdict", "compare"))


def test_a_puzzle_nudges_with_the_idea_and_then_the_card(start, home, monkeypatch):
    puzzle = next(each for each in shipped() if isinstance(each.answers[0], Play))
    robot, answer = start(), puzzle.answers[0]
    robot.app.go(routes.Solve([puzzle]))
    attempt = robot.mode(PuzzleMode).attempt
    robot.key(pygame.K_h)
    robot.until(lambda: not attempt.judging)
    assert IDEA_WORDS[attempt.clue[0]].nudge in written(robot, monkeypatch)
    assert not robot.table.marks.labels
    robot.key(pygame.K_h)
    assert list(robot.table.marks.labels) == [attempt.view.city.space_of(answer.card)]
    assert try_move(robot, answer).right
    assert Store(home).progress.read().missed == [puzzle.id]


def test_only_a_first_try_solves_a_puzzle_and_progress_is_kept(start, home):
    robot = start()
    robot.click("puzzles")
    robot.click("solve")
    first, second, third = shipped()[:3]
    assert try_move(robot, first.answers[-1]).right
    robot.key(pygame.K_RETURN)
    wrong = next(each for each in second.view().legal_moves() if each not in second.answers)
    assert not try_move(robot, wrong).right
    assert robot.table.marks.labels.keys() <= {
        second.view().city.find(getattr(wrong, "card", None))
    }
    robot.key(pygame.K_RETURN)
    assert try_move(robot, second.answers[0]).right
    robot.click("next_puzzle")
    robot.click("answer")
    robot.until(lambda: robot.table.mode.attempt.outcome)
    assert robot.table.mode.attempt.outcome.verdict.played.move == third.answers[0]
    progress = Store(home).progress.read()
    assert (progress.solved, progress.missed) == ([first.id], [second.id, third.id])


def open_daily(robot, day=DAY):
    robot.app.home()
    robot.app.go(routes.ShowDaily(day))
    robot.until(lambda: not robot.app.scene.waiting)
    return robot.app.scene


def test_the_daily_deal_counts_once_and_gives_a_line_to_share(start, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    robot = start()
    par = open_daily(robot).par
    robot.click("play_daily")
    robot.await_decision()
    offer = robot.game.view.me.offer

    robot = start()
    open_daily(robot)
    robot.click("play_daily")
    robot.await_decision()
    assert (robot.game.view.me.offer, robot.game.live.record.daily) == (offer, DAY)
    robot.play_until()
    robot.click("daily")
    robot.click("copy")
    [game] = robot.app.career.history()
    assert copied[0].startswith(f"Ginkgopolis 2027-03-01: score {game.score}, par {par} (")
    assert copied[0].endswith("streak 1")

    robot.click("play_daily")
    robot.play_until()
    assert [each.daily for each in robot.app.career.history()] == [None, DAY]
    assert open_daily(robot, DAY - timedelta(400)).streak == 0
    assert open_daily(robot, DAY + timedelta(1)).streak == 1
    assert open_daily(robot).game == game


def test_throwing_a_first_try_away_does_not_give_another(start):
    robot = start()
    robot.app.go(routes.StartDaily(DAY))
    robot.app.home()
    robot.app.career.give_up(robot.app.career.unfinished()[0].id)
    robot.app.go(routes.StartDaily(DAY))
    assert (robot.game.live.record.daily, robot.game.live.record.known_deal) == (None, True)


@pytest.mark.parametrize("when", ["before", "meanwhile"])
@pytest.mark.parametrize("rehearsal", [routes.StartGame, routes.StartDemo])
def test_a_daily_deal_that_was_rehearsed_by_its_number_is_not_unaided(start, rehearsal, when):
    robot = start()
    if when == "meanwhile":
        robot.app.go(routes.StartDaily(DAY))
        assert not robot.game.live.record.known_deal
    more = (True,) if rehearsal is routes.StartGame else ()
    robot.app.go(rehearsal(specs(["easy", "easy"]), *more, seed=daily_seed(DAY)))
    robot = start()
    robot.app.go(routes.StartDaily(DAY))
    stakes = robot.game.game.stakes
    assert (stakes.day, bool(stakes.help)) == (DAY, True)


def test_the_daily_page_turns_to_the_new_deal_at_midnight(start, monkeypatch):
    class Clock(date):
        today = staticmethod(lambda: today)

    monkeypatch.setattr("game.ui.scenes.daily.date", Clock)
    robot, today = start(), DAY
    robot.click("daily")
    today += timedelta(1)
    robot.step()
    robot.click("play_daily")
    assert robot.game.live.record.daily == date(2027, 3, 2)


def test_the_guided_game_stays_out_of_the_accuracy():
    reviewed = {"0": Reviewed(0.2, (Theme.BONUS,)), "1": Reviewed(0.9, (Theme.CARDS,))}
    page = AccuracyPage(reviewed, [finished_game(0, tutorial=True), finished_game(1)])
    assert ([share for _, share in page.points], page.errors) == ([0.9], [(Theme.CARDS, 1)])


def test_a_date_gives_the_same_deal_everywhere_and_streaks_count_days_in_a_row():
    assert (daily_seed(DAY), [seat.name for seat in daily_seats(DAY)]) == (
        423199285,
        ["Player", "Hazel"],
    )
    days = {DAY + timedelta(n) for n in (0, 1, 2, 5, 6)}
    assert [streak(days, DAY + timedelta(n)) for n in (2, 3, 4, 6)] == [3, 3, 0, 2]
    assert best_streak(days) == 3
