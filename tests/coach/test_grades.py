"""Grades, a review's story and the pile of puzzles, from made-up figures."""

from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from game.coach.account.noise import sure_lead
from game.coach.decisions import plays_to_grade
from game.coach.grades import Grade, Prospect, Verdict
from game.coach.progress import Reviewed, mistakes_in, pile
from game.coach.puzzles import GENTLE, LESSONS, STARTER, TOUGH, TRICKY, shipped
from game.coach.review import Review
from game.coach.themes import Idea
from game.rules import Redraw, read_record
from game.storage import Store
from game.ui.wording.lessons import LESSON_WORDS

RECORDS = Path(__file__).parents[1] / "records"
RECORD = read_record(sorted((RECORDS / "legal").glob("*.json"))[0])
PLAYS = plays_to_grade(RECORD, 0)[:6]


def verdict(decision, cost=0.0, chance=0.5, best_chance=None, idea=Idea.SCORE_POINTS):
    played = Prospect(decision.move, 0.0, chance)
    best = Prospect(Redraw(0), cost, best_chance or chance) if cost else played
    return Verdict(played, best, cost, idea=idea)


@pytest.mark.parametrize(
    ("cost", "grade"),
    [
        (0, Grade.BEST),
        (1, Grade.GOOD),
        (2, Grade.INACCURACY),
        (4, Grade.MISTAKE),
        (6, Grade.BLUNDER),
    ],
)
def test_the_grade_follows_the_cost(cost, grade):
    assert verdict(PLAYS[0], cost).grade is grade


def test_a_game_thrown_away_is_a_blunder_even_with_more_points():
    thrown = Verdict(Prospect(PLAYS[0].move, 5, 0.05), Prospect(Redraw(0), -3, 0.37), 2.4)
    assert (thrown.grade, thrown.loss) == (Grade.BLUNDER, 0)


def test_a_difference_within_the_noise_costs_nothing():
    noise = np.resize([30.0, -30.0], 400)
    assert (sure_lead(noise + 2), sure_lead(noise / 10 + 2)) == (0, 2)


def test_the_story_has_the_worst_error_the_greatest_swing_and_the_habit():
    verdicts = (
        verdict(PLAYS[0], 2, idea=Idea.RESTOCK),
        verdict(PLAYS[1], 8, 0.3, 0.6, Idea.WITHHOLD),
        verdict(PLAYS[2], chance=0.3),
        verdict(PLAYS[3], 2, 0.8, idea=Idea.RESTOCK),
        verdict(PLAYS[4], chance=0.8),
        verdict(PLAYS[5], chance=0.8),
    )
    review = Review(PLAYS, verdicts, result=0.0)
    points = [(each.at, each.after, each.own_error) for each in review.turning_points]
    assert points == [(1, 0.3, True), (2, 0.8, False), (5, 0.0, False)]
    assert (review.habit, review.errors) == ((Idea.RESTOCK, (0, 3)), [0, 1, 3])
    assert review.accuracy < Review(PLAYS, tuple(map(verdict, PLAYS))).accuracy == 1


def test_an_error_in_a_settled_game_is_graded_but_never_leads():
    review = Review(PLAYS[:2], (verdict(PLAYS[0], 9, 0.001, 0.03), verdict(PLAYS[1], 2, 0.4, 0.43)))
    assert review.verdicts[0].grade is Grade.BLUNDER
    assert [each.at for each in review.turning_points if each.own_error] == [1]
    assert review.errors_to_study == [1, 0]


def test_each_turning_points_figures_are_on_the_graph():
    chances = (0.5, 0.52), (0.3, 0.6), (0.7, 0.79), (0.2, 0.21)
    verdicts = map(verdict, PLAYS, (1, 8, 1, 1), *zip(*chances, strict=True))
    review = Review(PLAYS[:4], tuple(verdicts))
    assert review.chances == [(0.5, 0.5), (0.6, 0.3), (0.7, 0.7), (0.2, 0.2)]
    assert [each[1:3] for each in review.turning_points] == [(0.6, 0.3), (0.3, 0.7), (0.7, 0.2)]


def test_errors_that_go_opposite_ways_are_no_habit():
    ideas = Idea.KEEP_TILES, Idea.RETURN_TILES
    verdicts = (verdict(each, 4, idea=idea) for each, idea in zip(PLAYS, ideas, strict=False))
    assert Review(PLAYS[:2], tuple(verdicts)).habit is None


def test_one_error_is_no_habit():
    assert Review(PLAYS[:1], (verdict(PLAYS[0], 2, idea=Idea.SAVE_NEW_HAND),)).habit is None


def test_own_mistakes_join_the_pile_and_return_until_they_are_solved():
    progress = Store().progress
    review = Review(PLAYS[:2], (verdict(PLAYS[0], 2), verdict(PLAYS[1], 8)))
    for game in ("game", "the same game"):
        progress.note_review(game, Reviewed.of(review), mistakes_in(RECORD, review))
    [mistake] = progress.mistakes(progress.read().mistakes)
    assert (mistake.view(), mistake.played) == (PLAYS[1].view, PLAYS[1].move)
    progress.note_try(mistake.id, right=False)
    assert mistake in pile(shipped(), progress.mistakes(progress.read().next_mistakes))[:3]
    progress.note_try(mistake.id, right=True)
    progress.note_review("once more", Reviewed.of(review), mistakes_in(RECORD, review))
    assert progress.read().next_mistakes == []


def test_a_missed_puzzle_goes_to_the_back_and_a_solved_one_leaves():
    progress, (first, second, third) = Store().progress, shipped()[:3]
    progress.note_try(first.id, right=False)
    progress.note_try(second.id, right=True)
    assert progress.read().open_ones([first, second, third]) == [third, first]


def test_the_puzzles_that_ship_cover_every_size_of_table_difficulty_and_many_themes():
    puzzles = shipped()
    assert len({each.id for each in puzzles}) == len(puzzles) >= 120
    shelves = Counter((len(each.seats), each.difficulty) for each in puzzles)
    assert set(shelves) == {(2, STARTER), (2, GENTLE), *product(range(2, 6), (TRICKY, TOUGH))}
    assert len({each.theme for each in puzzles}) >= 5
    for puzzle in puzzles:
        game = puzzle.record.replay()
        assert puzzle.answers or puzzle.lesson == "returning"
        for answer in puzzle.answers:
            game.check(answer)


def test_every_lesson_has_a_position():
    assert [each.id for each in shipped(LESSONS)] == list(LESSON_WORDS)
