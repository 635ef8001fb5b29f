"""Hints and grades."""

from statistics import fmean
from threading import Event

import pytest

from ai.players.advisor import make_advisor
from game.play.protocols import Stopped
from game.rules import Dealer, Game, Phase, parse_entry
from tests.ai.positions import last_round, one_of_each_kind, player_called, settle
from tests.rules.support import build, started


@pytest.fixture
def nine_points_on_offer():
    game = last_round(hand="A R1 B1 Y20", tiles="Y19", stock=2, points=30)
    build(game, "0,0", "Y20")
    settle(game)
    return game.view(0)


def test_hints_are_different_legal_moves_with_the_best_first(nine_points_on_offer):
    hints = make_advisor().rank(nine_points_on_offer, seed=1)
    assert str(hints[0].move) == "0 play Y20 Y19"
    assert len({hint.move for hint in hints} & set(nine_points_on_offer.legal_moves())) >= 3
    assert hints[0].margin > hints[1].margin + 3


def test_a_mistake_loses_the_points_that_it_gives_up(nine_points_on_offer):
    played = parse_entry("0 play Y20")
    grade = make_advisor().grade(nine_points_on_offer, played, seed=1)
    assert (grade.played.move, str(grade.best.move)) == (played, "0 play Y20 Y19")
    # The card's 9 points, less 1 for the lower number and the 1 that exploiting gains.
    assert grade.loss == pytest.approx(7, abs=0.01)
    assert grade.loss == grade.best.margin - grade.played.margin


def test_a_hint_forecasts_each_seats_score_by_part(nine_points_on_offer):
    own, rival = make_advisor().rank(nine_points_on_offer, seed=1)[0].forecasts
    # It is the last round: the card's 9 points, and 30 less 1 for the lower number.
    assert (own.points, own.cards, own.new_hands) == pytest.approx((29, 9, 0))
    assert (own.chance, rival.chance) == pytest.approx((1, 0))


def test_the_best_move_loses_nothing(nine_points_on_offer):
    grade = make_advisor().grade(nine_points_on_offer, parse_entry("0 play Y20 Y19"), seed=1)
    assert (grade.loss, grade.best) == (0, grade.played)


def test_noise_does_not_pass_for_a_mistake():
    advisor, view = make_advisor(), started().view(0)
    best = advisor.rank(view, seed=0)[0].move
    assert max(advisor.grade(view, best, seed).loss for seed in range(1, 4)) < 0.5


def test_every_kind_of_decision_is_graded_alike_on_any_number_of_threads():
    for view in one_of_each_kind(2, seed=2).values():
        played = view.legal_moves()[-1]
        grade = make_advisor(threads=2).grade(view, played, seed=1)
        assert grade.played.move == played
        assert grade.loss >= 0
        if view.phase is Phase.CHOOSE:
            assert make_advisor(threads=1).grade(view, played, seed=1) == grade


def test_hard_loses_under_a_third_of_what_random_does():
    advisor, game, dealer = make_advisor(), Game(2), Dealer(seed=4)
    losses = {"hard": [], "random": []}
    while game.round <= 16:
        dealer.deal(game)
        view = game.view(game.waiting_for[0])
        moves = {name: player_called(name).think(view, len(game.log)).move for name in losses}
        if view.phase is Phase.CHOOSE and view.seat == 0 and view.round % 2:
            for name, move in moves.items():
                losses[name].append(advisor.grade(view, move, seed=1).loss)
        game.apply(moves["hard"])
    assert fmean(losses["hard"]) < fmean(losses["random"]) / 3


def test_it_can_be_stopped():
    stop, view = Event(), started().view(0)
    stop.set()
    with pytest.raises(Stopped):
        make_advisor().rank(view, 1, stop)
    with pytest.raises(Stopped):
        make_advisor().grade(view, view.legal_plays()[0], 1, stop)
