"""The networks learn, and the search runs the same networks that were trained."""

import numpy as np
import pytest

from ai.core import simulation
from ai.core.jit import blank
from ai.core.net.networks import MOVE_INPUTS, NET_SCRATCH, VALUE_INPUTS, WEIGHTS
from ai.core.selfplay import POLICY_SAMPLE, POSITION, TRIED
from ai.players.weights import load_weights, save_weights
from ai.search.encoding import known_state
from ai.search.hidden import hidden_things
from ai.training import trainer
from ai.training.learners import PolicyLearner, ValueLearner
from tests.rules.support import started


def random_lessons(random, count=40):
    lessons = np.zeros(count, POLICY_SAMPLE)
    lessons["seat_inputs"] = random.integers(0, 6, lessons["seat_inputs"].shape)
    lessons["move_inputs"] = random.integers(0, 4, (count, TRIED, MOVE_INPUTS))
    lessons["sorts"] = random.integers(0, 4, (count, TRIED))
    lessons["margin"] = random.normal(size=(count, TRIED))
    lessons["tried"] = 1
    return lessons


def slope(learner, name, direction, loss):
    losses = []
    for step in (1e-3, -2e-3):
        learner.weights[name] += step * direction
        losses.append(loss())
    learner.weights[name] += 1e-3 * direction
    return (losses[0] - losses[1]) / 2e-3


@pytest.mark.parametrize("name", ["seat", "seat_bias", "shift", "gate", "move"])
def test_the_policys_gradients_are_its_errors_slopes(name):
    random = np.random.default_rng(1)
    lessons = random_lessons(random)
    learner = PolicyLearner(random, lessons)
    gradient = learner.gradients(lessons)[0][name]
    size = np.linalg.norm(gradient)
    found = slope(learner, name, gradient / size, lambda: learner.gradients(lessons)[1] * TRIED / 2)
    assert found == pytest.approx(size, rel=0.03)


@pytest.mark.parametrize("name", ["value", "top", "gain"])
def test_the_value_functions_gradients_are_its_errors_slopes(name):
    random = np.random.default_rng(1)
    positions = np.zeros(40, POSITION)
    positions["inputs"] = random.integers(0, 6, positions["inputs"].shape)
    positions["target"] = random.normal(size=positions["target"].shape)
    learner = ValueLearner(random, positions["inputs"].reshape(-1, VALUE_INPUTS))
    learner.weights["doubt"][:] = 0
    gradient = learner.gradients(positions, 2)[0][name]
    size = np.linalg.norm(gradient)
    found = slope(learner, name, gradient / size, lambda: learner.gradients(positions, 2)[1] / 10)
    assert found == pytest.approx(size, rel=0.03)


def test_the_compiled_policy_gives_the_merits_that_were_trained():
    random, weights, scratch = np.random.default_rng(1), blank(WEIGHTS), blank(NET_SCRATCH)
    learner = PolicyLearner(random, random_lessons(random))
    learner.export(weights)
    scratch["recording"] = 1
    view = started().view(0)
    simulation.score_moves(
        blank(simulation.LANE), scratch, weights, known_state(view), hidden_things(view)
    )
    lesson = np.zeros(1, POLICY_SAMPLE)
    lesson["seat_inputs"], lesson["tried"] = scratch["seat_inputs"], 1
    lesson["move_inputs"], lesson["sorts"] = scratch["move_rows"][:TRIED], scratch["sorts"][:TRIED]
    assert learner.gradients(lesson)[1] > 0.01
    lesson["margin"] = scratch["prior"][:TRIED]
    assert learner.gradients(lesson)[1] < 1e-8


def test_training_is_repeatable_and_soon_beats_random_play(monkeypatch, tmp_path):
    monkeypatch.setattr(trainer, "TABLES", (2, 4))
    first, second = trainer.Trainer(seed=3), trainer.Trainer(seed=3)
    at_random = first.generation(0).mean_score
    second.generation(0)
    save_weights(second.weights, tmp_path / "weights.npz")
    assert load_weights(tmp_path / "weights.npz").tobytes() == first.weights.tobytes()
    learned = [first.generation(0).mean_score for _ in range(8)][-1]
    assert learned > at_random + 15
