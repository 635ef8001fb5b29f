"""The fit behind the rivals' ratings."""

import pytest

from scripts.measure.ratings import fit


def test_ratings_are_found_again_from_the_wins_that_they_predict():
    true = {"easy": 1000, "clover": 880, "hard": 1650, "moss": 1200}
    pairs = ("easy", "clover"), ("moss", "easy"), ("hard", "moss"), ("clover", "moss")
    wins = {(a, b): (100 / (1 + 10 ** ((true[b] - true[a]) / 400)), 100) for a, b in pairs}
    found = fit(wins, "easy", 1000)
    assert {name: rating for name, (rating, _) in found.items()} == pytest.approx(true)
    assert found["easy"][1] == 0 < found["moss"][1] < found["hard"][1]


def test_four_hundred_even_games_resolve_34_points():
    assert fit({("a", "b"): (200, 400)}, "a", 0)["b"] == pytest.approx((0, 34), abs=0.1)
