"""Returning tiles, and the two ways that a game ends."""

from game.rules import Item, Phase, Rule, events
from game.rules.state import Ending
from tests.rules.support import act, build, give, holdings, names, only, play, refusal, scene


def owed_three_with_one_left(rival="Y3"):
    game = scene(supply="B11", tiles="R10 R11")
    build(game, "0,-1", "R4 R5 B1")
    give(game, 1, tiles="Y10 Y11", stock=2)
    play(game, "0 play B1", f"1 play {rival}")
    return game


def test_ruling_returns_interrupt_a_draw_which_then_goes_on():
    game = owed_three_with_one_left()
    assert (game.phase, game.waiting_for, game.view(0).tiles_owed) == (Phase.RETURN, (0, 1), 2)

    play(game, "1 return Y11", "0 return R11 R10")
    assert [seat.points for seat in game.state.seats] == [2, 1]
    assert refusal(game, "supply Y11 R10") is Rule.RETURNED_TILES

    play(game, "supply Y11 R10 R11")
    assert names(game.state.seats[0].tiles) == "B11 Y11 R10"
    assert (game.round, game.state.ending) == (2, None)


def test_returns_begin_as_soon_as_the_last_tile_is_drawn():
    game = scene(supply="B11")
    act(game, "B1")
    assert (game.phase, game.view(0).tiles_owed) == (Phase.RETURN, 0)


def test_a_tile_just_drawn_can_be_returned_but_not_one_chosen_with_a_card():
    game = owed_three_with_one_left(rival="Y3 Y10")
    assert refusal(game, "1 return Y10") is Rule.RETURN_CHOSEN
    assert refusal(game, "1 return B11") is Rule.TILE_NOT_HELD
    assert names(game.view(1).returnable_tiles()) == "Y11"
    play(game, "0 return B11")
    assert refusal(game, "0 return R10") is Rule.ALREADY_CHOSEN


def test_the_game_ends_after_the_round_if_nobody_returns_a_tile():
    game = owed_three_with_one_left()
    happened = play(game, "0 return", "1 return")
    assert (game.finished, game.state.ending) == (True, Ending.SUPPLY_EMPTY)
    assert [each.lost for each in only(events.Gained, happened) if each.item is Item.TILE] == [2]
    assert holdings(game, 1) == (2, 2, 1)
    assert only(events.CardsPassed | events.CardsDrawn, happened) == []
    assert happened[-1] == events.GameEnded(game.scores())


def test_the_game_ends_when_the_supply_is_empty_a_second_time():
    game = owed_three_with_one_left()
    happened = play(game, "0 return R10 R11", "1 return", "supply R11 R10")
    assert only(events.LastRound, happened) == [events.LastRound(Ending.SUPPLY_EMPTY, 0)]
    assert (game.finished, holdings(game)) == (True, (0, 3, 2))


def test_a_tile_may_be_chosen_when_none_is_left():
    game = owed_three_with_one_left(rival="L")
    play(game, "0 return", "1 return", "1 take tile")
    assert (game.finished, holdings(game, 1)) == (True, (2, 2, 0))


def test_the_game_ends_after_the_round_in_which_a_seat_places_its_last_resource():
    game = scene(tiles="R9", stock=2, pool=0)
    act(game, "R1 R9")
    assert (game.finished, game.state.ending) == (True, Ending.ALL_RESOURCES_PLACED)
    assert holdings(game, 1) == (0, 0, 1)
    assert refusal(game, "0 redraw") is Rule.GAME_OVER


def test_that_ending_stands_even_if_resources_come_back():
    game = scene(tiles="R9", stock=2, pool=0)
    build(game, "0,1", "R3", owner=0)
    give(game, 1, tiles="R10", stock=2)
    play(game, "0 play R1 R9", "1 play R3 R10")
    assert (game.finished, holdings(game)) == (True, (1, 0, 1))


def test_a_resource_paid_into_the_pool_keeps_the_game_going():
    game = scene(tiles="B9", stock=3, pool=0)
    act(game, "R1 B9")
    assert (game.round, holdings(game), game.state.ending) == (2, (0, 0, 0), None)
