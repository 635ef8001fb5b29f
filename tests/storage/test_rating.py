"""The person's rating."""

from dataclasses import replace
from datetime import datetime
from random import Random

import pytest

from ai.engine import network_id
from game.play.rivals import RIVAL_NAMES, ratings_with
from game.play.seats import PlayerSpec, seats_for, specs
from game.storage.finished import FinishedGame, Parts
from game.storage.rating import ratings, suggested_rival

NETWORK = network_id(PlayerSpec("hard"))
TABLE = ratings_with(NETWORK)


def game(against, *scores, **changes):
    seats, parts = seats_for((None, *specs(against.split()))), Parts(0, 0, 0, 0)
    made = FinishedGame("id", datetime(2026, 3, 1), 1, True, seats, 0, scores, parts, 20)
    return replace(made, **{"network": NETWORK} | changes)


def change(*arguments, **changes):
    return ratings([game(*arguments, **changes)])[0].change


def test_a_win_counts_for_more_and_a_loss_for_less_against_a_stronger_rival():
    assert change("yew", 9, 1) > change("clover", 9, 1) > 0
    assert change("clover", 1, 9) < change("yew", 1, 9) < 0


def test_places_count_at_a_larger_table_and_resigning_is_last():
    first, second, last = (change("clover hazel", own, 50, 70) for own in (80, 60, 40))
    assert first > second > last == change("clover hazel", 80, 50, 70, resigned=True)


@pytest.mark.parametrize(
    "changes",
    [{name: True} for name in ("hints", "undone", "known_deal", "tutorial", "retry")]
    + [{"network": None}, {"network": "unknown"}],
    ids=str,
)
def test_only_a_fair_game_against_a_measured_network_is_rated(changes):
    assert ratings([game("moss", 9, 1, **changes)]) == []


def test_a_baseline_is_not_rated():
    assert ratings([game("random", 9, 1)]) == []


def test_it_settles_near_a_players_true_strength_by_following_its_own_suggestions():
    luck, strength, history = Random(1), TABLE["rowan"], []
    assert suggested_rival([], TABLE) == RIVAL_NAMES[0]
    for _ in range(80):
        rival = suggested_rival(ratings(history), TABLE)
        wins = luck.random() < 1 / (1 + 10 ** ((TABLE[rival] - strength) / 400))
        history.insert(0, game(rival, *((9, 1) if wins else (1, 9))))
    found = ratings(history)
    assert found[0].provisional
    assert not found[-1].provisional
    assert found[-1].value == pytest.approx(strength, abs=150)
