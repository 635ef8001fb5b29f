"""Policy iteration: the value function learns how the policy's games end, and the policy learns
which of its moves lead to the best values.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from ai.core.jit import Struct, blank
from ai.core.net.networks import NET_SCRATCH, VALUE_INPUTS, WEIGHTS
from ai.core.selfplay import POLICY_SAMPLE, POSITION, write_lessons, write_positions
from ai.core.sim.state import STATE
from ai.training.learners import PolicyLearner, ValueLearner

TABLES = (2, 2, 2, 3, 4, 5)
"""The seat counts of one generation's batches of games."""
_POSITIONS = 8_000
"""For each of the tables, counted by seat."""
_LESSONS = 1_200
_LOOK_FURTHER_FROM = 0.7
"""Lessons look one round ahead at first. Two are noisier, but show what a rival is passed."""
_VALUE_BATCHES = 24
_POLICY_BATCH = 360
_REPLAYED = 2
"""The policy trains on the lessons of so many generations."""
_TOP_RATE = 2e-3


class Progress(NamedTuple):
    mean_score: float
    """In two-seat games."""
    value_error: float
    policy_error: float


class _Course:
    """The training of one network. It shares nothing that changes, so it can have a thread."""

    def __init__(self, random: np.random.Generator, weights: Struct) -> None:
        self._random, self._weights = random, weights
        self._game, self._empty, self._scratch = blank(STATE), blank(STATE), blank(NET_SCRATCH)

    def _seed(self) -> int:
        return int(self._random.integers(1 << 62))


class _ValueCourse(_Course):
    def __init__(self, random: np.random.Generator, weights: Struct) -> None:
        super().__init__(random, weights)
        rows = [self._new_positions(seats)[0]["inputs"][:, :seats] for seats in TABLES]
        flat = np.concatenate([each.reshape(-1, VALUE_INPUTS) for each in rows])
        self.learner = ValueLearner(random, flat)

    def learn(self, rate: float) -> tuple[float, float]:
        """Returns the mean score at the first table, and the error."""
        tables, scores = zip(*map(self._new_positions, TABLES), strict=True)
        orders = [self._random.permutation(len(positions)) for positions in tables]
        errors = []
        for batch in range(_VALUE_BATCHES):
            results = [
                self.learner.gradients(positions.take(order[batch::_VALUE_BATCHES]), seats)
                for positions, order, seats in zip(tables, orders, TABLES, strict=True)
            ]
            parts = [gradients for gradients, _ in results]
            total = {name: np.sum([part[name] for part in parts], 0) for name in parts[0]}
            self.learner.descend(total, rate)
            errors += [error for _, error in results]
        return scores[0], math.sqrt(np.mean(errors))

    def _new_positions(self, seats: int) -> tuple[Any, float]:
        positions = np.zeros(_POSITIONS // seats, POSITION)
        count, games, points = write_positions(
            positions, self._game, self._empty, self._scratch, self._weights, seats, self._seed()
        )
        return positions[:count], points / games


class _PolicyCourse(_Course):
    def __init__(self, random: np.random.Generator, weights: Struct) -> None:
        super().__init__(random, weights)
        self._trial = blank(STATE)
        self._lessons = [self._new_lessons(horizon=1)]
        self.learner = PolicyLearner(random, self._lessons[0])

    def learn(self, rate: float, horizon: int) -> float:
        """Returns the error."""
        self._lessons = [*self._lessons, self._new_lessons(horizon)][-_REPLAYED:]
        lessons = np.concatenate(self._lessons)
        order = self._random.permutation(len(lessons))
        errors = []
        for start in range(0, len(order), _POLICY_BATCH):
            batch = lessons.take(order[start : start + _POLICY_BATCH])
            gradients, error = self.learner.gradients(batch)
            self.learner.descend(gradients, rate)
            errors.append(error)
        return math.sqrt(np.mean(errors))

    def _new_lessons(self, horizon: int) -> Any:
        lessons = np.zeros((len(TABLES), _LESSONS), POLICY_SAMPLE)
        room = self._game, self._trial, self._empty, self._scratch
        for part, seats in zip(lessons, TABLES, strict=True):
            write_lessons(part, *room, self._weights, seats, horizon, self._seed())
        return lessons.ravel()


class Trainer:
    def __init__(self, seed: int) -> None:
        # Weights of zero play at random, which is enough to show how large each input is.
        self.weights = blank(WEIGHTS)
        for_value, for_policy = np.random.default_rng(seed).spawn(2)
        self._value = _ValueCourse(for_value, self.weights)
        self._policy = _PolicyCourse(for_policy, self.weights)

    def generation(self, done: float) -> Progress:
        """Plays and learns once. `done` is the part of the training that is over, 0 to 1."""
        rate = _TOP_RATE * (0.01 + 0.99 * (1 + math.cos(math.pi * done)) / 2)
        with ThreadPoolExecutor(1) as beside:
            policy = beside.submit(self._policy.learn, rate, 1 if done < _LOOK_FURTHER_FROM else 2)
            progress = Progress(*self._value.learn(rate / 2), policy.result())
        # Only now do the weights change, so the threads' timing has no effect.
        self._value.learner.export(self.weights)
        self._policy.learner.export(self.weights)
        return progress
