"""Results with the luck taken out."""

from statistics import fmean

import pytest

from ai.measure.arena import Match
from ai.players.levels import BUDGETS, load_network
from ai.search.encoding import decode_move
from ai.search.simulations import Simulations
from game.play.protocols import Thought
from game.play.seats import PlayerSpec
from scripts.luck import without_luck


class BarePolicy:
    def think(self, view, seed, stop=None):
        likeliest = Simulations(view, BUDGETS["yardstick"], load_network(), seed).moves()[0]
        return Thought(decode_move(view, likeliest.move))


def one_game(*names, number=0):
    match = Match(tuple(map(PlayerSpec, names)), 1)
    return match.play_game(number, match.make_players(threads=1))


@pytest.mark.parametrize("seats", [2, 4])
def test_a_game_of_the_policy_is_all_luck(seats):
    result = Match((PlayerSpec("yardstick"),) * seats, 1).play_game(0, [BarePolicy()] * seats)
    assert without_luck(result.record, 1, worlds=2) == (1 / seats, 0)


def test_one_seat_gains_what_the_others_lose():
    record = one_game("easy", "normal", "yardstick").record
    shares, leads = zip(*(without_luck(record, seat, worlds=2) for seat in range(3)), strict=True)
    assert (sum(shares), sum(leads)) == pytest.approx((1, 0), abs=1e-6)
    assert any(leads)


def test_a_large_lead_stays_when_the_luck_is_gone():
    results = [one_game("yardstick", "easy", number=number) for number in range(12)]
    lead = fmean(each.scores[0] - each.scores[1] for each in results)
    estimate = fmean(without_luck(each.record, each.number % 2, worlds=12)[1] for each in results)
    assert estimate == pytest.approx(lead, rel=0.25)
