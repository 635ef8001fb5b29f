"""Policy iteration: the value function learns how the policy's games end, and the policy learns
which of its moves lead to the best values.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from ai.core.jit import blank
from ai.core.networks import MIND, VALUE_INPUTS, WEIGHTS
from ai.core.selfplay import LESSON, POSITION, write_lessons, write_positions
from ai.core.state import STATE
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


class Trainer:
    def __init__(self, seed: int) -> None:
        self.weights = blank(WEIGHTS)
        self._random = np.random.default_rng(seed)
        self._game, self._trial, self._empty = blank(STATE), blank(STATE), blank(STATE)
        self._mind = blank(MIND)
        self._lessons = [self._new_lessons(horizon=1)]
        # Weights of zero play at random, which is enough to show how large each input is.
        rows = [self._new_positions(seats)[0]["inputs"][:, :seats] for seats in TABLES]
        flat = np.concatenate([each.reshape(-1, VALUE_INPUTS) for each in rows])
        self._value = ValueLearner(self._random, flat)
        self._policy = PolicyLearner(self._random, self._lessons[0])

    def generation(self, done: float) -> Progress:
        """Plays and learns once. `done` is the part of the training that is over, 0 to 1."""
        rate = _TOP_RATE * (0.01 + 0.99 * (1 + math.cos(math.pi * done)) / 2)
        played = [self._new_positions(seats) for seats in TABLES]
        value_error = self._learn_values([positions for positions, _ in played], rate / 2)
        horizon = 1 if done < _LOOK_FURTHER_FROM else 2
        self._lessons = [*self._lessons, self._new_lessons(horizon)][-_REPLAYED:]
        return Progress(played[0][1], value_error, self._learn_policy(rate))

    def _learn_values(self, tables: list[Any], rate: float) -> float:
        orders = [self._random.permutation(len(positions)) for positions in tables]
        errors = []
        for batch in range(_VALUE_BATCHES):
            results = [
                self._value.gradients(positions.take(order[batch::_VALUE_BATCHES]), seats)
                for positions, order, seats in zip(tables, orders, TABLES, strict=True)
            ]
            parts = [gradients for gradients, _ in results]
            total = {name: np.sum([part[name] for part in parts], 0) for name in parts[0]}
            self._value.descend(total, rate)
            errors += [error for _, error in results]
        self._value.export(self.weights)
        return math.sqrt(np.mean(errors))

    def _learn_policy(self, rate: float) -> float:
        lessons = np.concatenate(self._lessons)
        order = self._random.permutation(len(lessons))
        errors = []
        for start in range(0, len(order), _POLICY_BATCH):
            batch = lessons.take(order[start : start + _POLICY_BATCH])
            gradients, error = self._policy.gradients(batch)
            self._policy.descend(gradients, rate)
            errors.append(error)
        self._policy.export(self.weights)
        return math.sqrt(np.mean(errors))

    def _seed(self) -> int:
        return int(self._random.integers(1 << 62))

    def _new_positions(self, seats: int) -> tuple[Any, float]:
        positions = np.zeros(_POSITIONS // seats, POSITION)
        count, games, points = write_positions(
            positions, self._game, self._empty, self._mind, self.weights, seats, self._seed()
        )
        return positions[:count], points / games

    def _new_lessons(self, horizon: int) -> Any:
        lessons = np.zeros((len(TABLES), _LESSONS), LESSON)
        room = self._game, self._trial, self._empty, self._mind
        for part, seats in zip(lessons, TABLES, strict=True):
            write_lessons(part, *room, self.weights, seats, horizon, self._seed())
        return lessons.ravel()
