"""The coach on the real search: hints, grades and reasons."""

from pathlib import Path
from statistics import fmean
from threading import Event

import pytest

from ai.players.advisor import make_advisor
from game.cli.reasons import reason_text
from game.coach.analysis import Analysis, idea_of
from game.coach.decisions import decisions
from game.coach.departures import excuses
from game.coach.grades import Grade
from game.coach.maxims import Maxims
from game.coach.puzzles import LESSONS, shipped
from game.coach.sayings import Kind, Step, Why
from game.play.protocols import Stopped
from game.rules import Dealer, Game, Part, Phase, Return, parse_entry, read_record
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
    assert hints[0].merits[0].why is Why.WINS_PRIZE
    assert hints[0].verdict.played.margin > hints[1].verdict.played.margin + 3


def test_a_mistake_loses_the_points_that_it_gives_up_and_is_told_why(nine_points_on_offer):
    verdict = nine_points_on_offer.judge(parse_entry("0 play Y20"))
    assert str(verdict.best.move) == "0 play Y20 Y19"
    # The card's 9 points, less 1 for the lower number and the 1 that exploiting gains.
    assert verdict.loss == pytest.approx(7, abs=0.01)
    said = [reason_text(each, []) for each in verdict.reasons]
    assert "Best: It wins card yellow 20, which scores 9 points at the end." in said
    assert sum(each.points for each in verdict.reasons) == pytest.approx(verdict.loss)


def test_futures_forecast_each_seats_score_by_part(nine_points_on_offer):
    futures = nine_points_on_offer.futures(parse_entry("0 play Y20 Y19"))
    own = futures.parts[:, 0].mean(0)
    # It is the last round: the card's 9 points, and 30 less 1 for the lower number.
    assert own[[Part.POINTS, Part.CARDS, Part.NEW_HANDS]] == pytest.approx((29, 9, 0))
    assert (futures.chance.mean(), futures.rounds.max()) == (1, 0)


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
        assert study(view).judge(study(view).hints()[0].move).grade is Grade.BEST


def test_hard_loses_under_a_third_of_what_random_does():
    game, dealer, losses = Game(2), Dealer(seed=4), {"hard": [], "random": []}
    while game.round <= 16:
        dealer.deal(game)
        view = game.view(game.waiting_for[0])
        moves = {name: player_called(name).think(view, len(game.log)).move for name in losses}
        if view.phase is Phase.CHOOSE and view.seat == 0 and view.round % 2:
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
        for departure, reasons in excuses(analysis, puzzle):
            assert analysis.cost(departure.move, puzzle.answers[0]) > 0, puzzle.id
            assert reasons[0].step is not Step.SUM, puzzle.id


def test_a_card_passed_on_is_named_as_the_cause():
    lesson = next(each for each in shipped(LESSONS) if each.id == "passing")
    analysis = study(lesson.view())
    [reason] = (each for each in analysis.judge(analysis.ranked[1]).reasons if each.reply)
    assert (reason.kind, reason.card) == (Kind.PASSED, lesson.answers[0].card)
    assert reason.spaces == (analysis.view.city.space_of(reason.card),)
    assert "who builds over you there" in reason_text(reason, ["Ada", "Moss"])


def test_it_can_be_stopped():
    stop, view = Event(), started().view(0)
    stop.set()
    with pytest.raises(Stopped):
        make_advisor().nominate(view, 1, stop)
    with pytest.raises(Stopped):
        make_advisor().foresee(view, view.legal_plays()[0], 1, False, stop)
