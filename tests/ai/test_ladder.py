"""The ladder's rungs: what a weak one overlooks, and where `master` spends its time."""

from dataclasses import replace
from hashlib import sha256

import pytest

from ai.measure.arena import Match
from ai.players.ladder import LADDER_BUDGETS, rung
from ai.players.levels import BUDGETS, SearchingPlayer, load_network
from ai.search.search import Search
from game.play.rivals import LADDER, plays_as_today
from game.play.seats import specs
from game.rules import Dealer, Game
from tests.ai.positions import last_round, settle
from tests.rules.support import build, give, scene

MASTER = BUDGETS["master"]


def test_the_budgets_are_those_that_the_ratings_were_measured_with():
    budgets = sha256(ascii(sorted(LADDER_BUDGETS.items())).encode()).hexdigest()[:12]
    assert (LADDER, budgets) == (2, "9f3b0cfdf744"), "a changed budget needs a new `LADDER`"


def test_the_unchanged_players_play_the_game_that_they_played_in_release_1_1():
    match = Match(specs(("easy", "clover", "hazel")), 1, seed=5)
    assert match.play_game(0, match.make_players(threads=1)).scores == (58, 83, 86)


def test_only_the_unchanged_players_count_as_met_on_the_first_ladder():
    assert {name for name in LADDER_BUDGETS if plays_as_today(name, 1)} == {
        "easy",
        "clover",
        "hazel",
    }


def test_a_forgetful_player_sees_no_point_in_keeping_a_card_from_its_rival():
    game = scene(hand="A R1 Y2 Y20", points=30, new_hands=0, supply="B17 B18")
    game.state.supply_ran_out = True
    build(game, "1,1", "Y20")
    build(game, "0,0", "R4 Y2")
    tiles = "Y10 Y11 Y12 Y13 Y14 Y15 Y16 Y17 Y18 Y19"
    give(game, 1, points=30, stock=8, tiles=tiles, new_hands=0)
    settle(game)

    def lag_of_denial(forgetfulness):
        budget = replace(rung(0.9), forgetfulness=forgetfulness, noise=0)
        listed = SearchingPlayer(budget, load_network(), 1).think(game.view(0), 1).candidates
        [denial] = (each for each in listed if str(each.move) == "0 play Y20")
        return listed[0].margin - denial.margin

    assert lag_of_denial(forgetfulness=0) < 0.5
    assert lag_of_denial(forgetfulness=1) > 1


@pytest.mark.parametrize(("seats", "rounds"), [(2, 8), (3, 7), (4, 5), (5, 4)])
def test_master_looks_far_once_the_end_is_in_sight_and_less_far_at_a_larger_table(seats, rounds):
    game = Game(seats)
    Dealer(1, draft=False).deal(game)
    view = game.view(0)
    nearly_built = (*view.seats[:-1], replace(view.seats[-1], stock=2, pool=3))
    assert MASTER.suited_to(view).horizon == MASTER.glance
    for late in ({"supply_size": 9}, {"supply_ran_out": True}, {"seats": nearly_built}):
        assert MASTER.suited_to(replace(view, **late)).horizon == rounds


def test_master_settles_a_plain_decision_at_a_glance():
    game = last_round(hand="A R1 B1 Y20", tiles="Y19", stock=2, points=30)
    build(game, "0,0", "Y20")
    settle(game)
    search = Search(game.view(0), MASTER, load_network(), seed=1)
    search.run()
    assert search.simulations.count < MASTER.simulations / 20
