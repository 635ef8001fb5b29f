"""The learner's path, walked through the window."""

import re
from dataclasses import replace

import pygame
import pytest

from game.coach.analysis import tidy
from game.coach.path import Mark, Task
from game.coach.puzzles import GENTLE, LESSONS, STARTER, shipped
from game.rules import Play, Return
from game.rules.preview import preview
from game.ui import routes
from game.ui.kit.text import plain
from game.ui.scenes.lessons import LessonsDialog
from game.ui.table.example_mode import ExampleMode
from game.ui.table.puzzle_mode import PuzzleMode
from game.ui.wording.lessons import LESSON_WORDS
from game.ui.wording.tries import plain_praise
from tests.ui.test_learning import try_move, written


def upcoming(robot):
    assert isinstance(robot.app.scene, LessonsDialog)
    assert not robot.app.canvas.overflows
    step = robot.app.scene.next
    return step.stage, step.task


def read_example(robot):
    for shows_move in (False, True):
        mode = robot.mode(ExampleMode)
        assert mode.shows_move == shows_move and not robot.app.canvas.overflows
        built = shows_move and getattr(mode.move, "tile", None)
        assert bool(robot.table.marks.ghosts) == bool(built)
        robot.settle()
        robot.key(pygame.K_RETURN)


def solve_stage(robot):
    while robot.at_table:
        assert not robot.app.canvas.overflows
        assert try_move(robot, robot.mode(PuzzleMode).attempt.puzzle.answers[0]).right
        robot.key(pygame.K_RETURN)


def test_enter_leads_from_a_lesson_through_its_puzzles_and_a_game_to_the_next(start):
    robot = start()
    robot.click("lessons")
    assert upcoming(robot) == (0, Task.GUIDED_GAME)
    robot.click(("step", 1, 0))
    read_example(robot)
    solve_stage(robot)
    assert upcoming(robot) == (1, Task.GAME)
    assert {each.mark for each in robot.app.scene.path.stages[1][:-1]} == {Mark.DONE}
    robot.key(pygame.K_RETURN)
    robot.play_until(lambda: robot.game.view.round == 2)
    record = robot.game.live.record
    assert (record.seats[1].player, record.draft) == ("clover", False)

    robot = start()
    robot.click("lessons")
    robot.key(pygame.K_RETURN)
    assert robot.game.live.record.seed == record.seed
    robot.play_until()
    robot.key(pygame.K_RETURN)
    assert upcoming(robot) == (2, Task.LESSON)
    assert len(robot.app.scenes) == 2


def test_the_games_have_a_draft_from_its_lesson_on(start):
    robot = start()
    stage = list(LESSON_WORDS).index("draft") + 1
    robot.click("lessons")
    robot.click(("step", stage, len(robot.app.scene.path.stages[stage]) - 1))
    assert robot.game.live.record.draft


@pytest.mark.parametrize("language", ["en", "cs"])
def test_every_step_can_be_read_and_every_lesson_solved(start, language):
    robot = start(language=language)
    robot.click("lessons")
    dialog = robot.app.scene
    for step in (*dialog.path.steps, None):
        if not (step and step.task is Task.PUZZLE):
            dialog.next = step
            robot.app.frames.compose()
            assert not robot.app.canvas.overflows
    for stage, lesson in enumerate(shipped(LESSONS), 1):
        robot.click(("step", stage, 0))
        read_example(robot)
        assert not robot.app.canvas.overflows
        if lesson.answers:
            assert try_move(robot, lesson.answers[0]).right
        robot.key(pygame.K_g)
        assert robot.mode(PuzzleMode).attempt.puzzle.lesson == lesson.id
        assert not robot.app.canvas.overflows
        robot.click("close")
    solved = [each.id for each in shipped(LESSONS) if each.answers]
    assert robot.app.store.progress.read().solved == solved


def test_an_exception_is_said_with_the_answer_and_not_before(start, monkeypatch):
    robot, puzzle = start(), max(shipped(), key=lambda each: len(each.departures))
    robot.app.go(routes.Solve([puzzle]))
    robot.step()
    assert "exception" not in written(robot, monkeypatch)
    try_move(robot, puzzle.answers[0])
    for each in puzzle.departures:
        assert f"An exception to “{LESSON_WORDS[each.lesson].title}”" in written(robot, monkeypatch)


def test_the_answer_to_a_return_names_its_tiles(start, monkeypatch):
    robot = start()
    puzzle = next(each for each in shipped() if each.lesson == "returning")
    answer = Return(puzzle.seat, puzzle.view().returnable_tiles()[:2])
    robot.app.go(routes.Solve([replace(puzzle, answers=(tidy(answer),))]))
    assert try_move(robot, answer).right
    said = written(robot, monkeypatch).partition("The tiles returned:")[2].partition(".")[0]
    assert sorted(map(int, re.findall(r"\d+", said))) == sorted(it.number for it in answer.tiles)


def test_an_example_can_be_skipped_or_closed_and_counts_for_nothing(start):
    robot = start()
    robot.click("lessons")
    robot.click(("step", 1, 0))
    robot.click("close")
    assert upcoming(robot) == (0, Task.GUIDED_GAME)
    robot.click(("step", 1, 0))
    robot.click("skip_example")
    assert robot.mode(PuzzleMode).attempt.puzzle.id == "bonuses"
    robot.click("close")
    assert upcoming(robot) == (0, Task.GUIDED_GAME)


@pytest.mark.parametrize(
    "puzzle", [*shipped(LESSONS)[:3], *shipped()[:2], shipped()[-1]], ids=lambda each: each.id
)
def test_only_a_beginners_greedy_try_is_spared_a_grade_and_figures(start, monkeypatch, puzzle):
    robot, view = start(), puzzle.view()
    wrong = [each for each in view.legal_moves() if each not in puzzle.answers]
    plays = [each for each in wrong if isinstance(each, Play)]
    greedy = max(plays, key=lambda it: preview(view, it).total_change(it.seat), default=wrong[0])
    robot.app.go(routes.Solve([puzzle]))
    assert not try_move(robot, greedy).right
    said = written(robot, monkeypatch)
    graded = re.search(r"Blunder|Mistake|Inaccuracy|Not bad|%|is possible", said)
    kind = re.search("A fair try|The right (card|idea)", said)
    beginner = puzzle.difficulty <= STARTER
    assert (bool(kind), bool(graded)) == (beginner, not beginner)


def test_a_gentle_puzzle_is_praised_without_the_coachs_figures(start, monkeypatch):
    robot = start()
    gentle = [
        it for it in shipped() if it.difficulty == GENTLE and not (it.lesson or it.departures)
    ]
    for puzzle in {each.theme: each for each in reversed(gentle)}.values():
        robot.app.go(routes.Solve([puzzle]))
        outcome = try_move(robot, puzzle.answers[0])
        praise = plain(plain_praise(puzzle, outcome, puzzle.view(), robot.table.mode.seating))
        assert praise and f"| {praise} |" in written(robot, monkeypatch)
        assert not robot.app.canvas.overflows
        robot.click("close")
