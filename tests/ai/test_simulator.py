"""The simulator against the rules."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ai.core.jit import blank
from ai.core.sim import stepping
from ai.core.sim.memory import MEMORY
from ai.core.sim.moves import MOVES
from ai.core.sim.playout import random_games
from ai.core.sim.state import OVER, STATE
from ai.measure.lockstep import Disagreement, play_in_lockstep
from game.rules import Keep, MoveToken, Play, Redraw, Return, Take, flow, scoring, view
from game.rules.actions import Cost


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_both_engines_agree_at_every_step(seats):
    games = [play_in_lockstep(seats, seed) for seed in range(20)]
    assert all(game.finished for game in games)
    made = {type(entry) for game in games for entry in game.log}
    assert made >= {Keep, Redraw, Play, Take, MoveToken, Return}


def test_a_difference_in_scoring_is_noticed(monkeypatch):
    monkeypatch.setattr(scoring, "NEW_HAND_POINTS", 3)
    with pytest.raises(Disagreement, match="scores"):
        play_in_lockstep(2, seed=0)


def test_a_difference_in_costs_is_noticed(monkeypatch):
    monkeypatch.setattr(flow, "cost_of", lambda city, play: Cost())
    with pytest.raises(Disagreement, match="stock"):
        play_in_lockstep(2, seed=0)


def test_a_difference_in_what_a_seat_remembers_is_noticed(monkeypatch):
    def forgetful(state, number, viewer, visible):
        seat = seat_view(state, number, viewer, visible)
        return seat if visible else replace(seat, hand=())

    seat_view = view._seat_view
    monkeypatch.setattr(view, "_seat_view", forgetful)
    with pytest.raises(Disagreement, match="sampled"):
        play_in_lockstep(2, seed=0)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_timed_playout_is_the_one_that_is_checked(seats):
    timed, stepped, moves = blank(STATE), blank(STATE), blank(MOVES)
    random_games(timed, blank(STATE), moves, seats, 1, 99)
    stepping.new_game(stepped, seats, False, 99)
    memory = blank(MEMORY)
    while stepped["phase"] != OVER:
        stepping.step(stepped, memory, moves, -1)
    for field in ("rng", "round", "score", "top", "grid"):
        assert np.array_equal(timed[field], stepped[field])


@pytest.mark.parametrize(("seats", "rounds", "score"), [(2, 27, 75), (4, 16, 39)])
def test_random_games_are_of_the_usual_length_and_score(seats, rounds, score):
    room = blank(STATE), blank(STATE), blank(MOVES)
    totals = random_games(*room, seats, 20_000, 1)
    assert np.divide(totals, 20_000) == pytest.approx([rounds, score], abs=0.7)


CHECKED = """
from ai.measure.lockstep import play_in_lockstep
from ai.players.advisor import make_advisor
from numba import config
from tests.ai.positions import decisions_of, extreme_views, player_called

assert config.BOUNDSCHECK
views = extreme_views()
for seats in range(2, 6):
    for seed in range(100, 106):
        play_in_lockstep(seats, seed)
    views += [game.view(game.waiting_for[0]) for game in decisions_of(seats, seed=1)]
for view in views:
    for name in ("easy", "moss", "fern"):
        player_called(name).think(view, seed=1)
    make_advisor(1).books(view, None, 1, range(2))
make_advisor(1).books(views[0], None, 1, range(33))
"""


@pytest.mark.soak
def test_no_index_is_out_of_bounds():
    done = subprocess.run(
        [sys.executable, "-c", CHECKED],
        cwd=Path(__file__).parents[2],
        # More optimising would take longer than it saves.
        env={**os.environ, "NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
