"""Several people at one computer: whose view is shown, and how far undo goes."""

import pytest

from game.play.live_game import new_record
from game.play.seats import players_of, seats_for
from game.play.shared_game import SharedGame
from game.play.stand_in import StandIn
from game.rules import IllegalMove, Phase, Play, Redraw, Return, events
from game.rules.view import ONLOOKER

PATIENCE = 10


def shared(players="human human human", seed=3, draft=False):
    seats = seats_for(players_of(players.split()))
    live = SharedGame(new_record(seats, draft, seed), [s.computer and StandIn() for s in seats])
    wait_for_all(live)
    return live


def wait_for_all(live):
    while live.advance(PATIENCE):
        pass


def decide(live, move=None):
    if live.secret:
        live.hand_over()
    live.submit(move or StandIn().think(live.view_to_decide(), len(live.game.log)).move)
    wait_for_all(live)


@pytest.mark.parametrize("players", ["human human", "human easy human", "human " * 5])
def test_every_move_is_shown_as_an_onlooker_sees_it(players):
    live, beats = shared(players, draft=True), []
    live.on_move = beats.extend
    while not live.over:
        assert live.view() == live.game.view(ONLOOKER)
        assert not (live.view_to_decide().me.hand or live.view_to_decide().me.tiles)
        decide(live)
    assert {beat.view.seat for beat in beats} == {ONLOOKER}
    assert isinstance(beats[-1].event, events.GameEnded)


@pytest.mark.parametrize("players", ["human human human", "human easy human"])
def test_undo_takes_back_face_down_choices_and_nothing_that_was_shown(players):
    live, undone = shared(players, draft=True), 0
    while not live.over:
        log, shown = list(live.game.log), live.game.view(ONLOOKER)
        live.hand_over()
        steps = 0
        while live.can_undo:
            live.undo()
            steps += 1
            now = live.view()
            assert now.seat == ONLOOKER
            assert vars(now) | {"waiting_for": ()} == vars(shown) | {"waiting_for": ()}
        for _ in range(steps):
            live.redo()
        assert live.game.log == log
        undone += steps
        decide(live)
    assert undone > 10


def test_a_new_hand_keeps_the_screen_and_bars_undo():
    live = shared()
    decide(live)
    second = live.due
    assert live.can_undo
    decide(live, Redraw(second))
    assert (live.seat, live.due, live.can_undo) == (second, second, False)


def test_a_refused_move_leaves_the_screen_with_its_seat():
    live = shared()
    live.hand_over()
    other = live.game.view((live.due + 1) % 3)
    with pytest.raises(IllegalMove):
        live.submit(Play(live.due, other.me.hand[0]))
    assert live.seat == live.due


def test_a_seat_whose_only_tile_is_chosen_is_asked_for_returns_like_any_other():
    asked = []
    for seed in range(12):
        live = shared("human " * 5, seed)
        while not live.over and not live.game.state.supply_ran_out:
            if live.game.phase is Phase.RETURN:
                view = live.game.view(live.due)
                asked.append((view.me.tile_count, view.legal_moves() == [Return(view.seat, ())]))
            decide(live)
    assert (1, True) in asked
    assert all(tiles for tiles, _nothing in asked)
