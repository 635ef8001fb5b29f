"""Small cases of what a seat is shown. `test_random_games` checks views all through games."""

import pytest

from game.coach.decisions import decisions, plays_to_grade
from game.rules import ONLOOKER, Action, Game, Play
from game.rules.record import Record, SeatInfo
from tests.rules.support import build, give, names, opening, play, random_game, scene, started


def test_only_a_seats_own_offer_is_shown():
    own = "red-floor red-floor red-floor red-exploit"
    game = Game(2, [*opening(), f"offers {own} blue-floor blue-floor yellow-floor yellow-floor"])
    assert [names(seat.offer) for seat in game.view(0).seats] == [own, ""]
    assert [seat.offer for seat in game.view(ONLOOKER).seats] == [(), ()]


def test_the_order_of_a_rivals_hand_is_not_shown():
    game = started()
    play(game, "0 play H", "1 play R1", "0 take resource")
    before = game.view(0)
    game.state.seats[1].hand.reverse()
    assert len(before.seats[1].hand) == 3
    assert game.view(0) == before


def test_a_seat_follows_the_tiles_it_returned_until_it_sees_them_built():
    game = scene(supply="B11", tiles="R10 R11 R12")
    give(game, 1, tiles="Y10", stock=2)
    play(game, "0 play B1", "1 play B3", "0 return R10 R11 R12", "1 return", "supply R10 R11 R12")
    view = game.view(0)
    assert (names(view.returned), view.seats[1].may_hold_returned) == ("R10 R11 R12", 1)

    play(game, "1 play R1 R10", "0 play Y3")
    view = game.view(0)
    assert (names(view.returned), view.seats[1].may_hold_returned) == ("R11 R12", 0)


def test_a_seats_bonuses_are_summed_by_action():
    me = scene(kept="R1 Y7 B9 R20", characters="red-exploit blue-floor").view(0).me
    assert [me.bonus(action) for action in Action] == [(2, 0, 2), (0, 0, 0), (0, 2, 1)]


def test_a_space_is_in_a_district_or_in_none():
    game = scene()
    build(game, "0,0", "Y2 R4", owner=0)
    city = game.view(0).city
    assert city.district_at((0, 1)).spaces == {(0, 0), (1, 0), (0, 1)}
    assert city.district_at((-1, -1)) is None


def test_there_is_no_view_for_a_missing_seat_and_no_seat_for_an_onlooker():
    with pytest.raises(ValueError, match="no seat 2"):
        started().view(2)
    with pytest.raises(ValueError, match="onlooker"):
        started().view(ONLOOKER).legal_plays()


def test_each_decision_in_a_record_comes_with_the_view_just_before_it():
    *_, game = random_game(2, seed=4, draft=True)
    record = Record((SeatInfo("Seat", "human"),) * 2, log=tuple(game.log))
    made = list(decisions(record, 1))
    assert [str(each.move) for each in made] == [e for e in map(str, game.log) if e[0] == "1"]
    for each in made[::10]:
        assert each.view == Game(2, game.log[: each.entry]).view(1)

    graded = plays_to_grade(record, 1)
    assert {type(each.move) for each in graded} == {Play}
    assert [each.view.round for each in graded] == list(range(1, game.round + 1))
