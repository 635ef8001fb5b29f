import json
from dataclasses import replace

from ai.measure import bench
from ai.players.levels import BUDGETS
from game.cli.bench import bench_report
from game.play.seats import LEVELS


def test_the_bench_has_its_figures_and_a_checksum_that_follows_the_search(monkeypatch):
    monkeypatch.setattr(bench, "_SECONDS", 0.02)
    for level in ("expert", "master"):
        monkeypatch.setitem(BUDGETS, level, BUDGETS["hard"])
    result = json.loads(json.dumps(bench.run_bench()))
    assert list(result["random_playouts_per_s"]) == ["2", "4"]
    assert list(result["simulations_per_s"]) == list(LEVELS)
    assert min(*result["random_playouts_per_s"].values(), result["two_threads_over_one"]) > 0
    assert result["checksum"] in bench_report(result).text
    assert bench.run_bench()["checksum"] == result["checksum"]
    monkeypatch.setitem(BUDGETS, "master", replace(BUDGETS["hard"], horizon=2))
    assert bench.run_bench()["checksum"] != result["checksum"]


def test_the_checksum_is_that_of_the_players_that_were_rated(monkeypatch):
    """A change to the simulator, a network or the search needs a match before this is changed."""
    monkeypatch.setattr(bench, "_TIMED_ON_TWO", "easy")  # it is no part of the checksum
    monkeypatch.setattr(bench, "_SECONDS", 0.02)
    assert bench.run_bench()["checksum"] == "dcabe268689b"
