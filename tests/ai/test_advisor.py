"""The coach on the real search: hints, grades and reasons."""

from pathlib import Path
from statistics import fmean
from threading import Event

import pytest

from ai.players.advisor import make_advisor
from game.cli.phrases import written
from game.coach.analysis import Analysis, idea_of
from game.coach.decisions import decisions
from game.coach.grades import Grade
from game.coach.maxims import Maxims
from game.coach.puzzles import LESSONS, shipped
from game.coach.reasons import reasons_for
from game.coach.themes import Idea
from game.play.protocols import Stopped
from game.rules import Dealer, Game, Phase, Return, parse_entry, read_record
from scripts.content.mine_lessons import is_named, teaches
from tests.ai.positions import last_round, one_of_each_kind, player_called, settle
from tests.rules.support import build, started
from tests.ui.test_lessons import lessons_played, record_of

RECORDS = Path(__file__).parents[1] / "records"


def study(view, threads=2, **named):
    return Analysis(make_advisor(threads), view, **named)


@pytest.fixture
def nine_points_on_offer():
    game = last_round(hand="A R1 B1 Y20", tiles="Y19", stock=2, points=30)
    build(game, "0,0", "Y20")
    settle(game)
    return study(game.view(0))


def test_hints_are_different_ideas_with_the_best_first(nine_points_on_offer):
    hints = nine_points_on_offer.hints()
    assert str(hints[0].move) == "0 play Y20 Y19"
    assert len({idea_of(hint.move) for hint in hints}) == 3
    assert hints[1].idea is Idea.SCORE_CARDS
    assert hints[0].played.margin > hints[1].played.margin + 3


def test_a_mistake_loses_the_points_that_it_gives_up_and_is_told_why(nine_points_on_offer):
    verdict = nine_points_on_offer.judge(parse_entry("0 play Y20"))
    assert str(verdict.best.move) == "0 play Y20 Y19"
    # The card's 9 points, less 1 for the lower number and the 1 that exploiting gains.
    assert verdict.loss == pytest.approx(7, abs=0.01)
    reasons = reasons_for(verdict.account, nine_points_on_offer.view)
    assert [written(each.sentence, ["Ada", "Moss"]) for each in reasons] == [
        "The better move gains 8 points on the best rival at once, where the other gains 1.",
        "It wins card yellow 20 (9 points), worth 9 points already.",
    ]


def test_throwing_the_game_away_is_a_blunder_though_it_gains_points():
    record = read_record(RECORDS / "legal" / "07-5-seats.json")
    decision = next(each for each in decisions(record, 0) if each.entry == 108)
    verdict = study(decision.view).judge(parse_entry("0 play Y17 Y20"))
    assert verdict.grade is Grade.BLUNDER
    assert verdict.chance_loss > 0.2


def test_noise_does_not_pass_for_a_mistake():
    view = started().view(0)
    best = study(view).ranked[0]
    assert not any(study(view, salt=salt).judge(best).grade.is_error for salt in range(1, 4))


def test_every_kind_of_decision_is_graded_alike_on_any_number_of_threads():
    for view in one_of_each_kind(2, seed=2).values():
        played = view.legal_moves()[-1]
        verdict = study(view).judge(played)
        assert verdict.played.move == played
        assert study(view, threads=1).judge(played) == verdict
        hints = study(view).hints()
        assert study(view).judge(hints[0].move).grade is Grade.BEST
        costs = [each.counted_cost for each in hints]
        assert costs == sorted(costs)


def test_hard_loses_under_a_third_of_what_random_does():
    game, dealer, losses = Game(2), Dealer(seed=4), {"hard": [], "random": []}
    while game.round <= 16:
        dealer.deal(game)
        view = game.view(game.waiting_for[0])
        moves = {name: player_called(name).think(view, len(game.log)).move for name in losses}
        if view.phase is Phase.CHOOSE and view.seat == 0:
            analysis = study(view)
            for name, move in moves.items():
                losses[name].append(analysis.judge(move).loss)
        game.apply(moves["hard"])
    assert fmean(losses["hard"]) < fmean(losses["random"]) / 3


def test_no_move_of_the_tutorial_is_an_error():
    for each in decisions(record_of(lessons_played()[0].log), 0):
        assert not study(each.view).judge(each.move).grade.is_error, each.move


@pytest.mark.parametrize("lesson", shipped(LESSONS), ids=lambda lesson: lesson.id)
def test_the_search_agrees_with_each_lesson_and_its_first_puzzle(lesson):
    for puzzle in lesson, next(each for each in shipped() if each.lesson == lesson.id):
        analysis = study(puzzle.view(), salt=7)
        best = analysis.ranked[0]
        assert teaches(lesson.id, Maxims(analysis.view), best)
        if puzzle.answers:
            assert best in puzzle.answers
            assert is_named(lesson.id, study(puzzle.view()), puzzle, puzzle.answers[0])
        else:
            assert not puzzle.is_solved_by(analysis.judge(Return(puzzle.seat, ())))


def test_the_search_solves_the_puzzles():
    for puzzle in [each for each in shipped() if not each.lesson][::7]:
        assert study(puzzle.view(), salt=7).ranked[0] in puzzle.answers, puzzle.id


def test_every_exception_to_a_lesson_is_given_a_cause():
    for puzzle in (each for each in shipped() if each.departures):
        analysis = study(puzzle.view())
        for departure in puzzle.departures:
            verdict = analysis.judge(departure.move, puzzle.answers[0])
            assert verdict.is_explained, puzzle.id
            first = reasons_for(verdict.account, analysis.view)[0]
            assert "no one cause" not in first.sentence.template, puzzle.id


def test_a_card_passed_on_is_named_as_the_cause():
    lesson = next(each for each in shipped(LESSONS) if each.id == "passing")
    analysis = study(lesson.view())
    reason = reasons_for(analysis.judge(analysis.ranked[1]).account, analysis.view)[0]
    assert (reason.idea, reason.row.reply.card) == (Idea.WITHHOLD, lesson.answers[0].card)
    assert reason.row.spaces == (analysis.view.city.space_of(lesson.answers[0].card),)
    assert "keeps red 19 from Ada, who would build" in written(reason.sentence, ["Ada", "Moss"])


def test_it_can_be_stopped():
    stop, view = Event(), started().view(0)
    stop.set()
    with pytest.raises(Stopped):
        make_advisor().nominate(view, 1, stop)
    with pytest.raises(Stopped):
        make_advisor().foresee(view, view.legal_plays()[0], 1, stop)
