import pytest

from game.rules.scoring import Part, winners
from tests.rules.support import build, give, scene, started


def district_points(*row):
    """Four seats' points for a row of (floors, owner), away from the starting city."""
    game = started(4)
    for x, (floors, owner) in enumerate(row):
        build(game, f"{x},10", floors, owner)
    return [score.district_points for score in game.scores()]


def test_a_single_building_is_no_district():
    assert district_points(("B4 R4", 0), ("B5", 0), ("R5", 0)) == [0, 0, 0, 0]


def test_buildings_that_touch_at_a_corner_are_no_district():
    game = scene()
    build(game, "0,10", "R4", owner=0)
    build(game, "1,11", "R5", owner=0)
    assert game.state.city.districts == ()


def test_first_scores_all_second_its_own_and_third_nothing():
    row = [("B4 B5 R4", 2), ("B6 R5", 0), ("R6", 1), ("R7", 2)]
    assert district_points(*row) == [2, 0, 7, 0]


def test_a_seat_alone_scores_both_places():
    assert district_points(("B4 R4", 1), ("R5", 1)) == [0, 6, 0, 0]


def test_unowned_buildings_make_and_join_districts_but_hold_no_resources():
    assert district_points(("R4", 0), ("R5", None)) == [2, 0, 0, 0]
    assert district_points(("B4 R4", 0), ("R5", None), ("R6", 1)) == [3, 1, 0, 0]
    assert district_points(("R4", None), ("R5", None)) == [0, 0, 0, 0]


def test_more_resources_beat_a_taller_building():
    assert district_points(("B4 R20", 0), ("R4", 1), ("R5", 1), ("R6", 1)) == [2, 5, 0, 0]


def test_with_equal_resources_the_taller_building_wins():
    assert district_points(("R19", 0), ("R20", 0), ("B4 R4", 1)) == [2, 4, 0, 0]


def test_with_equal_heights_the_higher_number_wins():
    assert district_points(("B20 R5", 0), ("B4 R6", 1)) == [2, 4, 0, 0]


def test_only_numbers_on_the_tallest_buildings_break_a_tie():
    assert district_points(("B4 R5", 0), ("R20", 0), ("B5 R6", 1), ("R4", 1)) == [3, 6, 0, 0]


def test_the_best_of_several_tallest_buildings_breaks_a_tie():
    assert district_points(("R6", 0), ("R7", 0), ("R4", 1), ("R8", 1)) == [2, 4, 0, 0]


def test_second_place_has_the_same_tie_breaks():
    assert district_points(("B4 R4", 0), ("R5", 1), ("R7", 2), ("R6", 3)) == [5, 0, 1, 0]


def test_each_district_scores_apart():
    row = [("R4", 0), ("R5", 1), ("B4", 0), ("B5", 0), ("R6", 1), ("R7", 0)]
    assert district_points(*row) == [1 + 4 + 2, 2 + 1, 0, 0]


def test_the_score_is_itemised_and_leftovers_count_for_nothing():
    game = scene(points=11, kept="R20 R7", stock=5, tiles="Y9")
    give(game, 1, new_hands=1)
    build(game, "0,0", "Y2 R4 R5", owner=0)
    own, rival = game.scores()
    assert (own.in_play, own.card_points, own.new_hands, own.district_points) == (11, 9, 4, 6)
    by_part = {Part.POINTS: 11, Part.CARDS: 9, Part.NEW_HANDS: 4, Part.DISTRICTS: 6}
    assert dict(zip(Part, own.parts, strict=True)) == by_part
    assert (own.total, rival.total) == (30, 2)


@pytest.mark.parametrize(("totals", "seats"), [([50, 61, 60], (1,)), ([61, 50, 61], (0, 2))])
def test_ruling_equal_totals_share_the_win(totals, seats):
    assert winners(totals) == seats
