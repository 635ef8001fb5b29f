"""Matches, with players that need no compiling."""

import os
from dataclasses import replace

import pytest

from ai.measure.arena import Match, player_results, wilson_interval
from game.play.live_game import LiveGame
from game.play.stand_in import StandIn
from game.rules.record import Record
from scripts.system import workers_of
from tests.ai.players import make, specs


def played(match, jobs=1):
    return sorted(match.play(jobs), key=lambda result: result.number)


def test_each_player_has_each_seat_of_each_deal():
    results = played(Match(specs("greedy", "idle", "dice"), 6, make=make))
    seatings = [" ".join(seat.player for seat in result.record.seats) for result in results]
    assert seatings == ["greedy idle dice", "dice greedy idle", "idle dice greedy"] * 2
    deals = [result.record.log[:4] for result in results]
    assert deals == [deals[0]] * 3 + [deals[3]] * 3
    assert deals[0] != deals[3]
    for result in results:
        seats = [seat.player for seat in result.record.seats]
        totals = [score.total for score in result.record.replay().scores()]
        assert result.scores == tuple(totals[seats.index(n)] for n in ("greedy", "idle", "dice"))


def test_neighbouring_seeds_share_no_deal():
    first, second = (
        played(
            Match(
                specs(
                    "dice",
                )
                * 2,
                6,
                seed,
                1,
                make,
            )
        )
        for seed in (1, 2)
    )
    assert len({result.record.seed for result in first + second}) == 6


def test_processes_play_the_same_games_and_then_are_gone():
    match = Match(specs("greedy", "dice"), 6, make=make)
    alone, shared = played(match), played(match, jobs=2)
    assert [result.record for result in alone] == [result.record for result in shared]
    assert workers_of(os.getpid()) == []
    greedy, dice = player_results(match.players, shared)
    assert greedy.win_share + dice.win_share == 1
    assert greedy.interval[1] > greedy.win_share > 0.5 > dice.win_share > dice.interval[0]
    assert greedy.mean_score == sum(result.scores[0] for result in alone) / 6
    assert greedy.seconds_per_move > dice.seconds_per_move > 0


def test_a_match_game_is_the_game_at_the_table_with_that_deal():
    [result] = played(Match(specs("greedy", "greedy"), 1, make=make))
    table = LiveGame(Record(result.record.seats, seed=result.record.seed), [StandIn(), StandIn()])
    while not table.game.finished:
        table.advance(wait=5)
    assert table.record == result.record


def test_a_game_that_would_never_end_is_stopped():
    [result] = played(Match(specs("idle", "idle"), 1, max_rounds=4, make=make))
    assert not result.finished
    assert result.record.replay().round == 5


def test_a_shared_win_is_split():
    [result] = played(
        Match(
            specs(
                "dice",
            )
            * 3,
            1,
            make=make,
        )
    )
    results = [replace(result, scores=(50, 50, 10)), replace(result, scores=(9, 50, 10))]
    assert [each.win_share for each in player_results(specs(*"abc"), results)] == [0.25, 0.75, 0]


def test_a_worker_that_dies_ends_the_match():
    with pytest.raises(RuntimeError, match="ended before it was done"):
        played(Match(specs("dice", "crash"), 4, make=make), jobs=2)
    assert workers_of(os.getpid()) == []


def test_a_match_given_up_leaves_no_process():
    games = Match(specs("greedy", "dice"), 2000, make=make).play(jobs=2)
    next(games)
    games.close()
    assert workers_of(os.getpid()) == []


@pytest.mark.parametrize(
    ("share", "games", "interval"),
    [(0.5, 100, (0.4038, 0.5962)), (0.0, 10, (0, 0.2775)), (0.71, 200, (0.6436, 0.7685))],
)
def test_the_interval_is_wilsons(share, games, interval):
    assert wilson_interval(share, games) == pytest.approx(interval, abs=1e-4)
