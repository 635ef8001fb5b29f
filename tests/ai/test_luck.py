"""Results with the luck taken out."""

from itertools import pairwise
from statistics import fmean

import numpy as np
import pytest

from ai.core.jit import blank
from ai.core.net.scratch import NET_SCRATCH
from ai.core.playing_out import POLICYS_OWN, play_out
from ai.core.sim.state import STATE
from ai.measure.arena import Match
from ai.players.levels import load_network
from ai.search.encoding import decode_move, encode_move
from game.play.seats import PlayerSpec
from game.rules import Dealer, Game, Keep, Play, Return
from game.rules.record import Record, SeatInfo
from scripts.luck import true_state, without_luck


def played_out(game, seat, move=POLICYS_OWN):
    room = blank(STATE), blank(NET_SCRATCH), load_network().compiled
    scores = np.zeros((3, game.seats), np.int64)
    return play_out(true_state(game, seat), *room, move, 1, scores), scores.tolist()


def one_game(*names, number=0):
    match = Match(tuple(map(PlayerSpec, names)), 1)
    return match.play_game(number, match.make_players(threads=1))


@pytest.mark.parametrize("seats", [2, 4])
def test_a_game_of_the_policy_is_all_luck(seats):
    game, dealer = Game(seats), Dealer(3)
    dealer.deal(game)
    while not game.finished:
        seat = game.waiting_for[0]
        game.apply(decode_move(game.view(seat), played_out(game, seat)[0]))
        dealer.deal(game)
    record = Record((SeatInfo("Policy", "hard"),) * seats, tuple(game.log))
    assert without_luck(record, 1, worlds=2) == (1 / seats, 0)


def test_each_secret_choice_leads_to_the_state_that_the_next_is_measured_from():
    """Else the steps would not add up to the result."""
    game, kinds = Game(2), set()
    for entry, following in pairwise(one_game("hard", "hard").record.log):
        secret = isinstance(entry, Keep | Play | Return) and len(game.waiting_for) == 2
        before = played_out(game, entry.seat, encode_move(entry))[1] if secret else None
        game.apply(entry)
        if secret:
            assert played_out(game, following.seat)[1] == before
            kinds.add(type(entry))
    assert kinds == {Keep, Play, Return}


def test_one_seat_gains_what_the_others_lose():
    record = one_game("easy", "normal", "hard").record
    shares, leads = zip(*(without_luck(record, seat, worlds=2) for seat in range(3)), strict=True)
    assert (sum(shares), sum(leads)) == pytest.approx((1, 0))
    assert any(leads)


def test_a_large_lead_stays_when_the_luck_is_gone():
    results = [one_game("hard", "easy", number=number) for number in range(12)]
    lead = fmean(each.scores[0] - each.scores[1] for each in results)
    estimate = fmean(without_luck(each.record, each.number % 2, worlds=12)[1] for each in results)
    assert estimate == pytest.approx(lead, rel=0.25)
