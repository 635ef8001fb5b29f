"""The named rivals, their styles and their ratings."""

import pytest

from ai.core.mcts.styles import STYLES
from ai.players.levels import BUDGETS, load_network
from ai.search.budget import Budget
from ai.search.encoding import decode_move
from ai.search.simulations import Simulations
from game.play.rivals import RIVAL_NAMES, RIVALS, Style, ratings_with
from game.play.seats import LEVELS
from tests.ai.positions import settle
from tests.rules.support import build, scene


def test_the_last_rival_is_master():
    assert BUDGETS[RIVALS[-1].name] == BUDGETS["master"]


def test_each_rival_searches_in_its_style():
    assert {style.value for style in Style} <= set(STYLES)
    assert [BUDGETS[rival.name].style for rival in RIVALS] == [r.style.value for r in RIVALS]


def test_the_shipped_network_has_ratings_that_rise_with_the_ladder():
    ratings = ratings_with(load_network().id)
    assert set(ratings) == {*LEVELS, *RIVAL_NAMES}, "run `scripts.measure.strength ratings`"
    for ladder in (LEVELS, RIVAL_NAMES):
        assert sorted(ladder, key=ratings.get) == list(ladder)
    assert ratings[RIVAL_NAMES[-1]] == ratings["master"]


@pytest.mark.parametrize("network_id", [None, "", "0123456789ab"])
def test_another_network_has_no_ratings(network_id):
    assert ratings_with(network_id) == {}


def leanings(style):
    game = scene(hand="A R1 B12 Y14", tiles="R19 Y19", stock=9, points=20)
    build(game, "0,0", "Y2 R4 R5 Y14", owner=0)
    build(game, "0,-1", "B1 R6 B12", owner=0)
    build(game, "1,0", "R2 R7", owner=1)
    build(game, "0,1", "R3 R8", owner=1)
    build(game, "1,1", "Y1 R9", owner=1)
    game.state.seats[1].hand[1] = game.state.city.buildings[0, 1].top
    settle(game)
    view, budget = game.view(0), Budget(0, 0, 0, style=style)
    trials = Simulations(view, budget, load_network(), seed=1).moves()
    return {str(decode_move(view, trial.move))[2:]: trial.bias for trial in trials}


@pytest.mark.parametrize(
    ("style", "favourites"),
    [
        ("towers", {"play Y14 R19", "play Y14 Y19"}),
        ("bonuses", {"play R1 R19", "play R1 Y19"}),
        ("districts", {"play B12 Y19"}),
        ("quick_end", {"play B12"}),
    ],
)
def test_a_style_leans_toward_its_own_kind_of_play(style, favourites):
    leaning = leanings(style)
    assert {move for move in leaning if leaning[move] == max(leaning.values())} == favourites


def test_no_style_leans_nowhere():
    assert set(leanings("none").values()) == {0}
