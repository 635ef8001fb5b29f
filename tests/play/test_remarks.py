"""When the rivals speak."""

from collections import Counter

import pytest

from game.play.remarks import Occasion, Remarks
from game.play.seats import players_of, seats_for
from game.play.stand_in import StandIn
from game.rules import Dealer, Game, events


def heard(players, seed):
    """Each remark in play, with its event and the seat that was playing."""
    seats = seats_for(players_of(players.split()))
    game, dealer, remarks = Game(len(seats)), Dealer(seed, draft=False), Remarks(seats, seed)
    said = []

    def watch(event):
        if remark := remarks.hear(event):
            said.append((remark, event, game.state.resolving.seat))

    while not game.finished:
        if game.needs_shuffle:
            game.apply(dealer.shuffle(game), watch)
        else:
            view = game.view(game.waiting_for[0])
            game.apply(StandIn().think(view, len(game.log)).move, watch)
    return said


def test_a_game_has_at_most_one_remark_in_play_and_it_is_true():
    occasions = Counter()
    for seed in range(12):
        said = heard("human moss hard", seed)
        assert len(said) <= 1
        for remark, event, builder in said:
            occasions[remark.occasion] += 1
            assert (remark.seat, remark.rival) == (1, "moss")
            if remark.occasion is Occasion.BUILT_OVER:
                assert (type(event), event.seat, builder) == (events.Refunded, 1, 0)
                continue
            taker, loser = (1, 0) if remark.occasion is Occasion.TAKES_DISTRICT else (0, 1)
            district = event.after.district_at(event.space)
            before = (each for each in event.before.districts if each.spaces & district.spaces)
            assert district.claims[0].seat == builder == taker
            assert loser in [each.claims[0].seat for each in before if each.claims]
    assert len(occasions) == 3


@pytest.mark.parametrize(
    ("totals", "seat", "occasion"),
    [
        ((9, 5, 7, 8), 2, Occasion.LOSES),
        ((5, 9, 7, 1), 1, Occasion.WINS),
        ((9, 1, 9, 1), 2, Occasion.WINS),
        ((1, 3, 2, 9), 1, Occasion.LOSES),
    ],
)
def test_the_best_rival_has_the_last_word(totals, seat, occasion):
    remark = Remarks(seats_for(players_of(["human", "fern", "yew", "hard"])), 1).farewell(totals)
    assert (remark.seat, remark.occasion) == (seat, occasion)


def test_a_plain_level_has_no_voice():
    remarks = Remarks(seats_for(players_of(["human", "hard"])), 1)
    assert (remarks.greeting(), remarks.farewell([1, 2]), heard("human hard", 1)) == (
        None,
        None,
        [],
    )
