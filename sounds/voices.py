"""Decides whether an effect sounds, in which take and how loudly, so that a crowd never clips."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from sounds.effects import RECIPES, Effect
from sounds.music import CEILING
from sounds.synth import Pcm, Random, Wave, frames, to_pcm

# SDL adds its channels up with no limiter, so the effects share what the music leaves.
_HEADROOM = 0.96 - CEILING
_KEPT_FOR_SIGNALS = 0.14
_FAINTEST = 0.25
_SLICE = 0.02
# A sound starts a buffer or two after it is asked for.
_LATENESS = 0.06
# Plays closer together than this belong to one run.
_RUN_GAP = 0.7


class Take(NamedTuple):
    pcm: Pcm
    peaks: list[float]  # For each slice of time, the highest peak that is yet to come.

    @classmethod
    def of(cls, wave: Wave) -> Self:
        starts = np.arange(0, wave.shape[1], frames(_SLICE))
        peaks = np.maximum.reduceat(np.abs(wave).max(axis=0), starts)
        return cls(to_pcm(wave), np.maximum.accumulate(peaks[::-1])[::-1].tolist())


class Voice(NamedTuple):
    take: Take
    gain: float
    start: float

    def peak_to_come(self, now: float) -> float:
        index = max(0, int((now - self.start - _LATENESS) / _SLICE))
        return self.gain * self.take.peaks[index] if index < len(self.take.peaks) else 0.0


class Voices:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._sounding: list[Voice] = []
        self._last: dict[Effect, tuple[float, int]] = {}

    def admit(self, effect: Effect, takes: Sequence[Take], now: float) -> Voice | None:
        """How to play an effect now, or None if it is better left out."""
        recipe = RECIPES[effect]
        then, previous = self._last.get(effect, (-math.inf, -1))
        if not takes or now - then < recipe.spacing:
            return None
        if recipe.climbs:
            index = _climb(previous, len(takes)) if now - then < _RUN_GAP else 0
        else:
            others = [index for index in range(len(takes)) if index != previous] or [0]
            index = others[self._rng.integers(len(others))]

        self._sounding = [voice for voice in self._sounding if voice.peak_to_come(now)]
        room = _HEADROOM - sum(voice.peak_to_come(now) for voice in self._sounding)
        if not recipe.signal:
            room -= _KEPT_FOR_SIGNALS
        gain = min(self._rng.uniform(0.82, 1), room / takes[index].peaks[0])
        if gain < _FAINTEST:
            return None
        self._last[effect] = now, index
        self._sounding.append(Voice(takes[index], gain, now))
        return self._sounding[-1]


def _climb(previous: int, rungs: int) -> int:
    """Up the scale, and then round its top three notes."""
    return previous + 1 if previous + 1 < rungs else max(0, rungs - 3)
