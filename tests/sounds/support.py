"""Ways to measure sound, and a set of takes that the tests share."""

import time
from functools import cache

import numpy as np

from sounds.effects import RECIPES, render, small_room
from sounds.synth import FULL_SCALE, RATE
from sounds.voices import Take

PATIENCE = 20
"""Seconds. Only a failing test waits this long."""


@cache
def takes():
    rng = np.random.default_rng(1)
    room = small_room(rng)
    return {
        effect: [Take.of(render(effect, take, rng, room)) for take in range(recipe.takes)]
        for effect, recipe in RECIPES.items()
    }


def wave_of(pcm):
    return pcm.T / FULL_SCALE


def jump(wave):
    """The size of the worst break in a wave, as a share of full scale.

    A sixth difference all but ignores what lies under 5 kHz, and turns a step of 1 into 10.
    """
    return np.abs(np.diff(wave, 6)).max() / 10


def between_silences(wave):
    return np.pad(wave, ((0, 0), (8, 8)))


def power_above(wave, hertz):
    """As a share of all its power."""
    power = np.abs(np.fft.rfft(wave)) ** 2
    return power[:, np.fft.rfftfreq(wave.shape[1], 1 / RATE) > hertz].sum() / power.sum()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result
