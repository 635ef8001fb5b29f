"""Mono voices, modelled on the modes of tines, bars, strings and blocks, and on paper."""

from collections.abc import Callable

import numpy as np

from sounds.synth import Random, Wave, fade, frames, hertz, noise, ring

# An instrument takes a MIDI pitch and the seconds for which the note may ring.
Instrument = Callable[[Random, float, float], Wave]

# Each mode: its frequency and its decay as multiples of the lowest mode's, and its level.
_Modes = tuple[tuple[float, float, float], ...]
_TINE: _Modes = ((1, 1, 0.75), (1.002, 0.6, 0.2), (2, 0.4, 0.1), (3, 0.2, 0.03), (6.1, 0.06, 0.16))
_BAR: _Modes = ((1, 1, 0.9), (2, 0.3, 0.04), (3.98, 0.2, 0.24), (9.7, 0.05, 0.06))
_BLOCK: _Modes = (
    (1, 1, 0.6),
    (1.59, 0.75, 0.42),
    (2.41, 0.55, 0.36),
    (3.37, 0.4, 0.24),
    (4.83, 0.28, 0.16),
    (6.9, 0.18, 0.09),
    (9.6, 0.12, 0.05),
)


def _strike(rng: Random, modes: _Modes, frequency: float, decay: float, seconds: float) -> Wave:
    ratios, decays, levels = np.array(modes).T
    # No two blows land on the same spot, and a soft beater leaves out the shrill modes.
    levels[1:] *= rng.uniform(0.7, 1.2, len(modes) - 1)
    levels /= 1 + (ratios * frequency / 5500) ** 4
    return ring(ratios * frequency, levels, decays * decay, seconds)


def _sustain(pitch: float) -> float:
    """Low notes ring longer than high ones."""
    return float(2 ** ((69 - pitch) / 26))


def kalimba(rng: Random, pitch: float, seconds: float) -> Wave:
    decay = min(0.8 * _sustain(pitch), seconds / 3)
    return fade(_strike(rng, _TINE, hertz(pitch), decay, seconds), 0.003, seconds / 3)


def marimba(rng: Random, pitch: float, seconds: float) -> Wave:
    decay = min(0.42 * _sustain(pitch), seconds / 4)
    return fade(_strike(rng, _BAR, hertz(pitch), decay, seconds), 0.003, seconds / 3)


def koto(rng: Random, pitch: float, seconds: float) -> Wave:
    harmonics = np.arange(1, 10)
    # A stiff string runs sharp, and lacks the harmonics with a node where it is plucked.
    frequencies = hertz(pitch) * harmonics * np.sqrt(1 + 0.00012 * (harmonics**2 - 1))
    levels = np.sin(np.pi * harmonics * rng.uniform(0.14, 0.22)) / harmonics**1.35
    levels *= 1.2 / (1 + (frequencies / 3200) ** 3)
    decays = min(0.9 * _sustain(pitch), seconds / 3) / harmonics**0.8
    return fade(ring(frequencies, levels, decays, seconds), 0.004, seconds / 3)


def bass(rng: Random, pitch: float, seconds: float) -> Wave:
    """A thumbed string, with enough overtones to be heard on a laptop."""
    modes = ((1, 1, 0.7), (2, 0.7, 0.36), (3, 0.45, 0.15), (4, 0.25, 0.06))
    return fade(_strike(rng, modes, hertz(pitch), 1.4, seconds), 0.014, seconds / 3)


def glass(rng: Random, pitch: float, seconds: float) -> Wave:
    """A rubbed rim: it swells, beats slowly against itself and dies away."""
    beating = 1 + rng.uniform(0.3, 0.7) / hertz(pitch)
    modes = ((1, 1, 0.7), (beating, 1, 0.25), (2, 0.8, 0.14), (3, 0.5, 0.04))
    return fade(_strike(rng, modes, hertz(pitch), 12, seconds), seconds * 0.4, seconds * 0.55)


def wood(rng: Random, frequency: float, decay: float) -> Wave:
    """A knock on a block: larger pieces are lower and ring longer."""
    modes = tuple((ratio * rng.uniform(0.96, 1.04), life, level) for ratio, life, level in _BLOCK)
    seconds = decay * 7
    body = _strike(rng, modes, frequency, decay, seconds)
    time = np.arange(len(body), dtype=np.float32) / frames(decay)
    body += 0.16 * noise(rng, seconds, min(frequency * 4, 2600), 1.2) * np.exp(-4 * time)
    return fade(body, 0.0012, decay * 2)


def rub(rng: Random, seconds: float, start: float, end: float, swell: float = 0.4) -> Wave:
    """Paper, leaves or felt sliding, its band moving from `start` to `end` hertz."""
    progress = np.linspace(0, 1, frames(seconds), dtype=np.float32)
    wave = noise(rng, seconds, start, 1.0) * (1 - progress)
    wave += noise(rng, seconds, end, 1.0) * progress
    # Fibres catch and slip, which is what tells paper from steam.
    knots = np.linspace(0, 1, round(seconds * 170) + 2)
    wave *= 0.25 * np.interp(progress, knots, rng.uniform(0.35, 1.2, len(knots)))
    return fade(wave, seconds * swell, seconds * (1 - swell))
