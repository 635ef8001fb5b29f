"""The learner's path, and whether the puzzles agree with the lessons."""

from pathlib import Path

import pytest

from game.coach.maxims import Maxims
from game.coach.path import Duel, LearnersPath, Mark, Task
from game.coach.progress import Progress
from game.coach.puzzles import EXAMPLES, GENTLE, LESSONS, STARTER, shipped
from game.play.rivals import RIVAL_NAMES
from game.ui.wording.lessons import LESSON_WORDS

STAGES = LearnersPath(Progress(), []).stages


def ids(stage):
    return [step.puzzle.id for step in STAGES[stage][:-1]]


def duel(rival, won=True, id="game"):
    return Duel(id, rival, won, guided=False)


def next_after(solved=(), missed=(), duels=()):
    step = LearnersPath(Progress(solved, missed), duels).next
    return step and (step.stage, step.task)


def test_each_lesson_has_its_puzzles_and_the_rivals_grow_stronger():
    assert [stage[0].puzzle.id for stage in STAGES[1:]] == list(LESSON_WORDS)
    for lesson, *puzzles, game in STAGES[1:]:
        assert (lesson.task, game.task) == (Task.LESSON, Task.GAME)
        assert len(puzzles) in (2, 3)
        assert {each.puzzle.difficulty for each in puzzles} == {GENTLE}
    strengths = [RIVAL_NAMES.index(stage[-1].rival) for stage in STAGES[1:]]
    assert strengths == sorted(strengths)


def test_gentle_puzzles_are_many_and_have_two_seats_and_a_small_city():
    gentle = [each for each in shipped() if each.difficulty == GENTLE]
    assert sum(not each.lesson for each in gentle) >= 24
    for puzzle in gentle:
        assert len(puzzle.seats) == 2
        assert len(puzzle.view().city.buildings) <= 15


def test_the_first_puzzles_are_early_and_small_and_each_shows_one_idea():
    first = shipped()[:10]
    assert {each.difficulty for each in first} == {STARTER}
    assert len({each.theme for each in first[:4]}) == 4
    for puzzle in first:
        view = puzzle.view()
        assert view.round <= 7 and len(view.city.buildings) <= 11 and len(view.me.tiles) <= 3
        assert Maxims(view).shows_plainly(puzzle.theme, puzzle.answers[0]), puzzle.id
        assert not puzzle.departures


def test_each_lesson_has_an_example_that_follows_it_in_a_position_of_its_own():
    assert [each.id for each in shipped(EXAMPLES)] == list(LESSON_WORDS)
    asked = {each.log for each in (*shipped(), *shipped(LESSONS))}
    for example in shipped(EXAMPLES):
        example.record.replay().check(example.answers[0])
        assert Maxims(example.view()).follows(example.id, example.answers[0])
        assert example.log not in asked


def test_every_puzzle_that_stored_progress_can_name_still_ships():
    released = Path(__file__).with_name("released_puzzles.txt").read_text().split()
    assert set(released) <= {each.id for each in shipped()}


def test_no_answer_goes_against_a_lesson_unless_it_is_set_as_the_exception():
    for puzzle in (each for each in (*shipped(), *shipped(LESSONS)) if each.answers):
        maxims = Maxims(puzzle.view())
        assert maxims.broken_by(puzzle.answers) == [each.lesson for each in puzzle.departures]
        assert all(maxims.follows(each.lesson, each.move) for each in puzzle.departures)
        if lesson := puzzle.lesson or (puzzle.id in LESSON_WORDS and puzzle.id):
            assert maxims.follows(lesson, puzzle.answers[0]), puzzle.id
            assert lesson == "ending" or not puzzle.departures


@pytest.mark.parametrize(
    "lesson", [each for each in shipped(LESSONS) if each.id != "returning"], ids=lambda it: it.id
)
def test_each_lesson_can_be_gone_against_in_its_own_position(lesson):
    view = lesson.view()
    maxims = Maxims(view)
    assert any(lesson.id in maxims.broken_by([move]) for move in view.legal_moves())


def test_returning_all_or_none_goes_against_that_lesson():
    view = next(each for each in shipped(LESSONS) if each.id == "returning").view()
    kept = {
        len(view.returnable_tiles()) - len(move.tiles)
        for move in view.legal_moves()
        if not Maxims(view).broken_by([move])
    }
    assert kept == {3, 4, 5, 6, 7}


def test_the_path_leads_on_after_a_miss_and_after_a_loss():
    guided = Duel("first", "easy", False, guided=True)
    assert next_after() == (0, Task.GUIDED_GAME)
    assert next_after(duels=[guided]) == (1, Task.LESSON)
    assert next_after(missed=ids(1)[:1]) == (1, Task.PUZZLE)
    assert next_after(ids(1)[:2], ids(1)[2:]) == (1, Task.GAME)
    assert next_after(ids(1), duels=[duel("clover", won=False)]) == (2, Task.LESSON)


def test_a_game_that_was_passed_over_does_not_hold_the_learner_back():
    assert next_after([*ids(1), ids(2)[0]]) == (2, Task.PUZZLE)


def test_someone_who_solved_the_lessons_of_the_last_release_begins_with_the_first_puzzles():
    assert next_after(list(LESSON_WORDS)) == (1, Task.PUZZLE)


def test_what_went_wrong_comes_back_at_the_end_and_then_the_path_is_over():
    first, *rest = (id for stage in range(1, len(STAGES)) for id in ids(stage))
    wins = [duel(stage[-1].rival) for stage in STAGES[1:]]
    assert next_after(rest, [first], wins) == (1, Task.LESSON)
    assert next_after([first, *rest], duels=wins[1:]) == (1, Task.GAME)
    assert next_after([first, *rest], duels=wins) is None


def test_a_rivals_second_step_takes_a_second_game_and_a_second_win():
    def marks(*duels):
        path = LearnersPath(Progress(), duels)
        return [stage[-1].mark for stage in path.stages if stage[-1].rival == "hazel"]

    won, lost = duel("hazel"), duel("hazel", won=False)
    assert marks(won) == [Mark.DONE, Mark.OPEN]
    assert marks(lost, won) == [Mark.DONE, Mark.TRIED]
    assert marks(won, lost, won) == [Mark.DONE, Mark.DONE]


def test_only_the_game_after_a_lesson_leads_on_to_the_next():
    duels = [duel("clover", id="first"), duel("clover", id="second"), duel("hazel", id="third")]
    path = LearnersPath(Progress(ids(1)), duels)
    assert [path.leads_on_from(each.id) for each in duels] == [True, False, False]
