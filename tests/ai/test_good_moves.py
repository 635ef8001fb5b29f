"""Positions with one clearly right answer, of each kind of decision."""

import pytest

from game.rules import Game, Letter, Phase, Redraw
from game.rules.city import City
from tests.ai.positions import last_round, player_called, settle
from tests.rules.support import build, give, opening, pieces, play, scene, space

EVERY_LEVEL = pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert", "master"])
STRONG_LEVELS = pytest.mark.parametrize("level", ["hard", "expert", "yardstick", "master"])


def answers(level, game):
    """Seat 0's moves for a few seeds."""
    if game.phase is Phase.CHOOSE:
        settle(game)
    seeds = range(1 if level == "master" else 4)
    return {str(player_called(level).think(game.view(0), seed).move) for seed in seeds}


@EVERY_LEVEL
@pytest.mark.parametrize("rivals_points", [0, 35, 90])
def test_nine_points_are_taken_whether_the_game_is_won_close_or_lost(level, rivals_points):
    game = last_round(hand="A R1 B1 Y20", tiles="Y19", stock=2, points=30)
    build(game, "0,0", "Y20")
    give(game, 1, points=rivals_points)
    assert answers(level, game) == {"0 play Y20 Y19"}


@EVERY_LEVEL
def test_the_tile_that_takes_a_district_is_chosen(level):
    game = last_round(hand="A R1 B1 Y2", tiles="R8 B9 Y9", stock=3)
    build(game, "1,0", "R2 R4 R5 R6", owner=0)
    build(game, "0,1", "R3 B4 B5 B6 R7", owner=1)
    assert answers(level, game) == {"0 play Y2 R8"}


def one_resource_left(points):
    game = scene(hand="A R1 B1 Y2", tiles="R9", stock=1, pool=0, points=points, new_hands=0)
    give(game, 1, points=20, stock=6, tiles="B9 Y9", characters="yellow-exploit yellow-floor")
    return game


@STRONG_LEVELS
def test_the_game_is_ended_when_ahead(level):
    assert answers(level, one_resource_left(points=36)) == {"0 play A R9"}


@STRONG_LEVELS
def test_the_game_is_not_ended_when_that_loses(level):
    game = scene(hand="A R1 B1 Y2", tiles="R9", stock=1, pool=0, points=10, new_hands=0)
    give(game, 0, characters="yellow-exploit yellow-exploit", kept="Y1 Y4 Y7")
    give(game, 1, points=20)
    assert "0 play A R9" not in answers(level, game)


@EVERY_LEVEL
def test_a_useless_hand_is_changed_when_the_deck_is_rich(level):
    game = last_round(hand="A B C D")
    give(game, 0, new_hands=1)
    build(game, "0,0", "Y2 R4 R5 R6 R7 R8 R9 R10 R11 Y12", owner=1)
    game.state.discard = [*pieces("E F G H I J K"), *pieces("R1 B1 B2")]
    game.state.seats[0].seen.update(game.state.seats[1].hand)
    assert answers(level, game) == {str(Redraw(0))}


@EVERY_LEVEL
def test_a_new_hand_is_not_spent_for_less_than_its_two_points(level):
    game = last_round(hand="A R1 B1 Y2")
    give(game, 0, new_hands=2)
    assert answers(level, game) == {"0 play Y2"}


@EVERY_LEVEL
@pytest.mark.parametrize(
    ("has", "item"),
    [({"tiles": "R9 B9 Y9 R8 B8 Y8", "stock": 1}, "resource"), ({"stock": 9, "pool": 0}, "tile")],
)
def test_what_is_lacking_is_taken(level, has, item):
    game = scene(supply="B10 B11 B12 B13 B14 B15 B16 B17 B18 Y10 Y11 Y12 Y13 Y14 Y15 Y16", **has)
    settle(game)
    play(game, "0 play A", "1 play Y3")
    assert answers(level, game) == {f"0 take {item}"}


@STRONG_LEVELS
@pytest.mark.parametrize(("builder", "answer"), [(0, "0 token 1,-2"), (1, "0 token 0,-3")])
def test_a_token_goes_beside_a_tower_only_if_the_rival_cannot_build_there(level, builder, answer):
    game = scene(hand="B R1 B1 Y2", tiles="R9", stock=1, pool=1, points=20)
    city = game.state.city
    game.state.city = City(city.buildings, {**city.tokens, Letter("C"): space("2,-2")})
    build(game, "1,-1", "Y1 R4 R5 R6 R7 R8 R10 R11 R12 R13 R14 Y20")
    give(game, 1, points=20, pool=1)
    give(game, builder, tiles="R9 B9 Y9 B8 Y8", stock=9)
    game.state.discard = pieces("C D E F G H I J K R2 B2 A Y20")
    settle(game)
    play(game, "0 play B R9", "1 play Y3")
    assert answers(level, game) == {answer}


def returns(points, **seat_0):
    """Seat 0 draws the last tile, and seat 1 has none to return."""
    game = scene(supply="B18", points=points, **seat_0)
    give(game, 1, points=30)
    settle(game)
    play(game, "0 play B1", "1 play Y3")
    assert game.phase is Phase.RETURN
    return game


@EVERY_LEVEL
def test_tiles_that_can_never_be_built_are_returned(level):
    game = returns(points=30, tiles="R9 Y9 B9", stock=0, pool=0)
    assert answers(level, game) == {"0 return R9 B9 B18 Y9"}


@STRONG_LEVELS
def test_nothing_is_returned_when_that_ends_the_game_with_a_win(level):
    game = scene(supply="B18", points=36)
    give(game, 1, points=30, characters="yellow-exploit yellow-exploit", kept="Y4 Y7", stock=5)
    settle(game)
    play(game, "0 play B1", "1 play Y3")
    assert answers(level, game) == {"0 return"}


@EVERY_LEVEL
def test_a_seat_with_no_tile_drafts_a_character_that_brings_one(level):
    first = "blue-floor red-urbanize red-urbanize blue-floor"
    second = "blue-floor red-floor red-floor red-floor"
    game = Game(2, [*opening(), f"offers {first} {second}"])
    play(game, "0 keep blue-floor", "1 keep red-floor", "0 keep blue-floor", "1 keep red-urbanize")
    assert answers(level, game) == {"0 keep red-urbanize"}
