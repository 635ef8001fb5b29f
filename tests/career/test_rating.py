"""The person's rating."""

import math
from dataclasses import replace
from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest

from ai.engine import network_id
from game.career.rating import ratings, suggested_rival
from game.play import rivals
from game.play.rivals import LADDER, RIVAL_NAMES, ratings_with
from game.play.seats import PlayerSpec, seats_for, specs
from tests.storage.support import finished_game

NETWORK = network_id(PlayerSpec("hard"))
TABLE = ratings_with(NETWORK)


def game(against, *scores, **changes):
    seats = seats_for((None, *specs(against.split())))
    return finished_game(seats, scores, **{"network": NETWORK} | changes)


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
    [{name: True} for name in ("hints", "undone", "known_deal", "tutorial", "retry", "stand_in")]
    + [{"casual": True}, {"open_hands": True}]
    + [{"network": None}, {"network": "unknown"}, {"ladder": 0}],
    ids=str,
)
def test_only_a_fair_game_against_a_measured_network_is_rated(changes):
    assert ratings([game("moss", 9, 1, **changes)]) == []


@pytest.mark.parametrize("help", ["hints", "undone", "open_hands"])
def test_late_help_leaves_only_what_lowers_the_rating(help):
    late = {help: True, "loss_counts": True}
    assert change("moss", 1, 9, **late) == change("moss", 1, 9) < 0
    assert change("moss", 9, 1, resigned=True, **late) == change("moss", 1, 9)
    assert change("yew yew yew", 5, 9, 1, 1) > 0 > change("clover", 5, 5) - 1
    for against, *scores in (("moss", 9, 1), ("clover", 5, 5), ("yew yew yew", 5, 9, 1, 1)):
        assert ratings([game(against, *scores, **late)]) == []
    assert ratings([game("moss", 1, 9, **{help: True})]) == [], "as release 1.2 stored it"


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


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_higher_score_never_gives_a_lower_rating_whoever_else_is_tied(seats):
    against = " ".join(["yew", "clover", "rowan", "moss"][: seats - 1])
    for scores in product((2, 4, 6), repeat=seats - 1):
        changes = [change(against, own, *scores) for own in range(1, 8)]
        assert changes == sorted(changes)
        assert changes[0] < changes[-1]
        assert max(map(abs, changes)) <= 250


def test_the_change_is_the_difference_of_the_ratings_as_shown():
    luck = Random(2)
    found = ratings([game("moss fern", *luck.sample(range(9), 3)) for _ in range(60)])
    assert all(now.value - before.value == now.change for before, now in pairwise(found))


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
@pytest.mark.parametrize(("strength", "rival"), [(1700, 1420), (1100, 1400), (1500, 1800)])
def test_the_scale_is_the_same_at_every_table(monkeypatch, seats, strength, rival):
    monkeypatch.setitem(rivals._RATINGS, (NETWORK, LADDER), {**TABLE, "rowan": rival})
    luck, made = Random(seats), game("rowan " * (seats - 1), *[0] * seats)

    def played():
        """Gumbel noise gives Elo's odds for every pair."""
        noises = (-math.log(luck.expovariate(1)) * 400 / math.log(10) for _ in range(seats))
        means = [strength, *[rival] * (seats - 1)]
        return replace(made, scores=tuple(map(sum, zip(means, noises, strict=True))))

    finals = [ratings([played() for _ in range(120)])[-1].value for _ in range(30)]
    assert fmean(finals) == pytest.approx(strength, abs=45)
