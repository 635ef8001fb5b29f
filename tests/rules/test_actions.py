"""Exploiting, urbanizing and building a floor. `support.CITY` shows the map."""

import pytest

from game.rules import Item, Phase, Rule, events
from tests.rules.support import (
    act,
    build,
    give,
    holdings,
    names,
    only,
    piece,
    play,
    refusal,
    scene,
    space,
)


class TestExploit:
    @pytest.mark.parametrize("owner", [None, 0, 1])
    @pytest.mark.parametrize(
        ("top", "items"), [("R7", (3, 0, 0)), ("B7", (0, 3, 0)), ("Y7", (0, 0, 3))]
    )
    def test_a_building_yields_its_height_whoever_owns_it(self, top, items, owner):
        game = scene(hand=f"{top} A B C")
        build(game, "0,0", f"Y2 R5 {top}", owner)
        act(game, top)
        assert holdings(game) == items
        assert holdings(game, 1) == (0, 0, 1)
        assert names(game.state.discard) == f"{top} Y3"

    @pytest.mark.parametrize(("item", "items"), [("resource", (1, 0, 1)), ("tile", (0, 1, 1))])
    def test_a_letter_gives_a_resource_or_a_tile_and_exploit_bonuses(self, item, items):
        game = scene(kept="Y1")
        act(game, "A", f"take {item}")
        assert holdings(game) == items

    def test_a_gain_from_an_empty_pool_is_lost(self):
        game = scene(pool=1, kept="R4")
        build(game, "-1,-1", "B5 R1")
        gains = only(events.Gained, act(game, "R1"))
        assert [(each.amount, each.lost) for each in gains if each.seat == 0] == [(1, 1), (0, 1)]
        assert (holdings(game), game.state.seats[0].pool) == ((1, 0, 0), 0)

    def test_a_resource_may_be_chosen_when_none_is_left(self):
        game = scene(pool=0, stock=2)
        act(game, "A", "take resource")
        assert holdings(game) == (2, 0, 0)


class TestUrbanize:
    def test_the_tile_takes_the_tokens_space_with_one_resource(self):
        game = scene(hand="C A B D", tiles="R9", stock=2)
        act(game, "C R9", "token 2,-2")
        city = game.state.city
        built = city.buildings[space("1,-2")]
        assert (names(built.floors), built.owner, built.under_construction) == ("R9", 0, True)
        assert city.tokens[piece("C")] == (2, -2)
        assert holdings(game) == (1, 0, 1)
        assert names(game.state.discard) == "C Y3"

    def test_each_building_that_shares_an_edge_yields(self):
        game = scene(tiles="R9", stock=1)
        build(game, "-2,-2", "B4 B5", owner=1)
        build(game, "-1,-3", "Y4 Y5 Y6")
        build(game, "0,-3", "R4 R5")
        act(game, "A R9", "token -2,-3")
        assert holdings(game) == (1, 2, 3)

    def test_those_yields_trigger_no_exploit_bonus(self):
        game = scene(tiles="R9", stock=1, kept="Y7 B7")
        act(game, "A R9", "token -1,-3")
        assert holdings(game) == (1, 0, 0)

    def test_ruling_a_play_must_be_affordable_before_what_it_yields(self):
        assert refusal(scene(tiles="R9", kept="R2"), "0 play A R9") is Rule.URBANIZE_COST

    def test_the_token_goes_to_a_free_space_beside_the_new_building(self):
        game = scene(tiles="R9", stock=1)
        act(game, "A R9")
        assert names(game.view(0).token_spaces()) == "-2,-2 -1,-3"
        assert refusal(game, "0 token 0,-3") is Rule.TOKEN_TOO_FAR
        assert refusal(game, "0 token 0,-2") is Rule.TOKEN_SPACE_TAKEN
        assert refusal(game, "0 token -1,-2") is Rule.TOKEN_SPACE_TAKEN
        assert refusal(game, "1 token -1,-3") is Rule.OUT_OF_TURN

    def test_a_single_free_space_is_still_a_decision(self):
        game = scene(hand="B A C D", tiles="R9", stock=1)
        act(game, "B R9")
        assert names(game.view(0).legal_moves()) == "0 token 0,-3"

    def test_ruling_a_blocked_token_goes_to_a_nearest_space_beside_any_building(self):
        game = scene(tiles="R9", stock=1)
        build(game, "-2,-2", "Y4")
        build(game, "-1,-3", "Y5")
        act(game, "A R9")
        assert names(game.view(0).token_spaces()) == "-3,-2 -2,-3 -1,-4 0,-3"
        assert refusal(game, "0 token 1,-3") is Rule.TOKEN_TOO_FAR
        (moved,) = only(events.TokenMoved, play(game, "0 token 0,-3"))
        assert moved.blocked

    def test_a_blocked_token_may_not_go_where_no_building_is_adjacent(self):
        game = scene(tiles="R9", stock=1)
        build(game, "-2,-2", "Y4")
        game.state.city = game.state.city.with_token(piece("G"), space("-1,-3"))
        act(game, "A R9")
        assert names(game.view(0).token_spaces()) == "-3,-2 -2,-3"


class TestFloor:
    def test_it_takes_resources_for_the_new_height_and_wins_the_card(self):
        game = scene(tiles="R9", stock=3)
        act(game, "R1 R9")
        built = game.state.city.buildings[space("-1,-1")]
        assert (names(built.floors), built.owner, built.resources) == ("R1 R9", 0, 2)
        assert built.under_construction
        assert holdings(game) == (1, 0, 0)
        assert (names(game.state.seats[0].kept), names(game.state.discard)) == ("R1", "Y3")

    def test_a_rival_gets_its_resources_back_and_a_point_for_each(self):
        game = scene(tiles="R9", stock=3)
        build(game, "-1,-1", "B5 R1", owner=1)
        act(game, "R1 R9")
        assert holdings(game) == (0, 0, 0)
        assert holdings(game, 1) == (2, 0, 2 + 1)

    def test_the_builders_own_resources_pay_and_earn_no_points(self):
        game = scene(tiles="R9", stock=1)
        build(game, "-1,-1", "B5 R1", owner=0)
        act(game, "R1 R9")
        assert holdings(game) == (0, 0, 0)
        assert game.state.city.buildings[space("-1,-1")].resources == 3

    @pytest.mark.parametrize(
        ("tile", "stock", "pool", "points"),
        [("Y11", 3, 10, 6), ("Y4", 3, 10, 0), ("R10", 2, 11, 6), ("B7", 2, 11, 3)],
    )
    def test_a_lower_number_costs_points_and_another_colour_a_resource(
        self, tile, stock, pool, points
    ):
        game = scene(hand="Y10 A B C", tiles=tile, stock=5, points=6)
        build(game, "0,0", "Y10")
        act(game, f"Y10 {tile}")
        seat = game.state.seats[0]
        assert (seat.stock, seat.pool, seat.points) == (stock, pool, points)

    @pytest.mark.parametrize(
        ("tile", "stock", "points", "rule"),
        [
            ("Y11", 1, 0, Rule.FLOOR_COST),
            ("R11", 2, 0, Rule.COLOUR_COST),
            ("Y4", 2, 5, Rule.NUMBER_COST),
        ],
    )
    def test_ruling_bonuses_come_after_costs(self, tile, stock, points, rule):
        game = scene(hand="Y10 A B C", tiles=tile, stock=stock, points=points, kept="R3 Y9")
        build(game, "0,0", "Y10", owner=1)
        assert refusal(game, f"0 play Y10 {tile}") is rule

    def test_ruling_the_card_won_pays_only_for_later_floors(self):
        game = scene(hand="Y9 A B C", tiles="Y10 R10", stock=4)
        build(game, "0,0", "Y9")
        act(game, "Y9 Y10")
        assert holdings(game) == (2, 1, 0)
        play(game, "0 play R3 R10", "1 play A", "1 take resource")
        assert holdings(game) == (0, 0, 2)

    def test_the_colour_fee_can_come_straight_back_as_a_bonus(self):
        game = scene(tiles="B9", stock=3, pool=0, kept="R3")
        act(game, "R1 B9")
        assert (holdings(game), game.state.seats[0].pool) == ((1, 0, 0), 0)

    def test_ruling_a_refund_due_earlier_in_the_round_cannot_be_counted_on(self):
        game = scene(tiles="R9", stock=2)
        build(game, "-1,-1", "R1", owner=1)
        give(game, 1, tiles="Y9")
        play(game, "0 play R1 R9")
        assert refusal(game, "1 play L Y9") is Rule.URBANIZE_COST


def test_a_later_seat_sees_the_city_as_earlier_seats_left_it():
    game = scene(tiles="Y9", stock=3)
    give(game, 1, tiles="B9", stock=1)
    play(game, "1 play L B9", "0 play R1 Y9", "1 token -3,-1")
    assert holdings(game, 1) == (0, 0, 2)


def test_tiles_are_drawn_after_all_other_gains():
    game = scene(supply="B11", kept="R7")
    gains = only(events.Gained, act(game, "B1"))
    assert [each.item for each in gains] == [Item.RESOURCE, Item.POINT, Item.TILE]
    assert (game.phase, holdings(game)) == (Phase.RETURN, (1, 1, 1))
