"""What each event of the game sounds like. Every take of an effect is played afresh."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

import numpy as np

from sounds.harmony import degree
from sounds.instruments import Instrument, bass, glass, kalimba, koto, marimba, rub, wood
from sounds.synth import Random, Room, Wave, fade, frames, panned


class Effect(StrEnum):
    CLICK = auto()
    SELECT = auto()
    CARD = auto()
    PASS = auto()
    SHUFFLE = auto()
    TILE = auto()
    TOKEN = auto()
    RESOURCE = auto()
    DRAW = auto()
    POINT = auto()
    PAY = auto()
    KEEP = auto()
    TURN = auto()
    REFUSAL = auto()
    WARNING = auto()
    COUNT = auto()
    DUSK = auto()
    AWARD = auto()
    VICTORY = auto()
    DEFEAT = auto()


class _Part(NamedTuple):
    start: float
    wave: Wave
    level: float = 1.0
    pan: float = 0.0


_Parts = Iterator[_Part]


def _run(
    rng: Random, voice: Instrument, steps: Sequence[int], start: float, gap: float, ring: float
) -> _Parts:
    """Notes of the scale in turn, a little unevenly, low ones to the left."""
    for index, step in enumerate(steps):
        time = start + gap * (index + rng.uniform(0, 0.12)) if index else start
        pan = max(-0.4, min(0.4, (step - 5) / 14))
        yield _Part(time, voice(rng, degree(step), ring), rng.uniform(0.8, 1), pan)


def _click(rng: Random, take: int) -> _Parts:
    yield _Part(0, wood(rng, 820, 0.008))


def _select(rng: Random, take: int) -> _Parts:
    yield _Part(0, wood(rng, 640, 0.008), 0.7)
    yield _Part(0.004, marimba(rng, degree(5), 0.2))


def _card(rng: Random, take: int) -> _Parts:
    slide = rng.uniform(0.085, 0.12)
    yield _Part(0, rub(rng, slide, 1400, 2900, 0.55), 0.8, -0.15)
    yield _Part(slide * 0.75, rub(rng, 0.045, 1700, 700, 0.08), 1.2, 0.1)
    yield _Part(slide * 0.78, wood(rng, 210, 0.009), 0.4, 0.1)


def _pass(rng: Random, take: int) -> _Parts:
    # Hands travel to the left.
    for index, pan in enumerate((0.5, 0.0, -0.5)):
        yield _Part(index * rng.uniform(0.08, 0.1), rub(rng, 0.3, 2200, 950), 1 - index / 6, pan)


def _shuffle(rng: Random, take: int) -> _Parts:
    time = 0.0
    for index in range(22):
        level = min(1, (index + 2) / 7) * rng.uniform(0.5, 1)
        yield _Part(time, rub(rng, 0.03, 2500, 1400, 0.1), level, 0.3 if index % 2 else -0.3)
        time += (0.036 - 0.0009 * index) * rng.uniform(0.8, 1.2)
    yield _Part(time - 0.03, rub(rng, 0.26, 2000, 900), 0.6)
    for delay, level in ((0.26, 0.55), (0.38, 0.4)):
        yield _Part(time + delay, wood(rng, 240, 0.012), level)


def _tile(rng: Random, take: int) -> _Parts:
    # The table answers under the slab, and the slab's far edge lands a moment later.
    yield _Part(0, wood(rng, 294, 0.024))
    yield _Part(0.002, marimba(rng, degree(-5), 0.22), 0.55)
    yield _Part(rng.uniform(0.05, 0.07), wood(rng, 440, 0.013), 0.3, 0.15)
    yield _Part(0.03, rub(rng, 0.3, 3200, 2000, 0.25), 0.05, -0.2)


def _token(rng: Random, take: int) -> _Parts:
    slide = rng.uniform(0.22, 0.28)
    yield _Part(0, rub(rng, slide, 520, 950, 0.45), 0.8, -0.15)
    yield _Part(slide * 0.85, wood(rng, 494, 0.012), 0.9, 0.15)


def _resource(rng: Random, take: int) -> _Parts:
    yield _Part(0, wood(rng, 740, 0.011), 0.8)
    yield _Part(0.003, marimba(rng, degree(3 + take % 2), 0.3), 0.8)
    yield _Part(rng.uniform(0.045, 0.06), wood(rng, 990, 0.008), 0.3, 0.2)


def _draw(rng: Random, take: int) -> _Parts:
    yield _Part(0, rub(rng, 0.11, 900, 1900, 0.5), 0.5)
    yield _Part(0.07, wood(rng, 370, 0.012), 0.5)
    yield from _run(rng, koto, (0, 3), 0.07, 0.06, 0.4)


def _point(rng: Random, take: int) -> _Parts:
    yield _Part(0, kalimba(rng, degree(5 + take), 0.65))
    yield _Part(0.012, kalimba(rng, degree(10 + take), 0.3), 0.14, 0.3)


def _pay(rng: Random, take: int) -> _Parts:
    for index, frequency in enumerate((660, 554, 440)):
        time = index * rng.uniform(0.05, 0.06)
        yield _Part(time, wood(rng, frequency, 0.011), 1 - index / 5, 0.2 - index / 5)
    yield _Part(0.11, marimba(rng, degree(-2), 0.3), 0.45)


def _keep(rng: Random, take: int) -> _Parts:
    yield _Part(0, rub(rng, 0.16, 1300, 2700, 0.5), 0.6)
    yield from _run(rng, koto, (2, 3, 5, 7), 0.07, 0.055, 0.9)


def _turn(rng: Random, take: int) -> _Parts:
    yield _Part(0, marimba(rng, degree(0), 0.7), 0.4)
    yield from _run(rng, kalimba, (3, 5), 0, 0.14, 1.1)


def _refusal(rng: Random, take: int) -> _Parts:
    for time, step in ((0, -1), (rng.uniform(0.11, 0.125), -3)):
        yield _Part(time, marimba(rng, degree(step), 0.2))
        yield _Part(time, wood(rng, 250, 0.012), 0.5)


def _warning(rng: Random, take: int) -> _Parts:
    # Three strokes on a suspended chord: something is about to be settled.
    yield _Part(0, bass(rng, degree(-6), 1.8), 0.6)
    yield from _run(rng, koto, (4, 4, 6), 0, 0.3, 1.4)
    yield from _run(rng, marimba, (1, 1, -1), 0.008, 0.3, 1.0)


def _count(rng: Random, take: int) -> _Parts:
    yield _Part(0, marimba(rng, degree(3 + take), 0.16))
    yield _Part(0, wood(rng, 900, 0.005), 0.35)


def _dusk(rng: Random, take: int) -> _Parts:
    # An open fifth swells, and a breeze goes through the leaves.
    yield _Part(0, bass(rng, degree(-5), 1.3), 0.5)
    for start, step, pan in ((0.0, 0, -0.4), (0.1, 3, 0.4), (0.2, 5, 0.0)):
        yield _Part(start, glass(rng, degree(step), 1.2), 0.6, pan)
    yield _Part(0, rub(rng, 1.2, 2600, 1300), 0.12)


def _award(rng: Random, take: int) -> _Parts:
    yield _Part(0, wood(rng, 587, 0.012), 0.5)
    yield from _run(rng, koto, (0, 3, 5), 0, 0.03, 1.1)
    yield from _run(rng, kalimba, (8, 10), 0.12, 0.11, 1.1)


def _victory(rng: Random, take: int) -> _Parts:
    yield from _run(rng, marimba, (0, 2, 3, 5), 0, 0.12, 0.8)
    yield from _run(rng, kalimba, (4, 5, 6, 8), 0.56, 0.15, 1.0)
    yield _Part(0.56, bass(rng, 55, 0.8), 0.7)
    yield _Part(1.25, bass(rng, degree(-5), 2.4))
    yield from _run(rng, koto, (0, 3, 5, 7), 1.25, 0.035, 2.4)
    yield _Part(1.39, kalimba(rng, degree(10), 2.0), 0.9)
    for step, pan in ((2, -0.5), (3, 0.5), (5, 0.0)):
        yield _Part(1.0, glass(rng, degree(step), 2.8), 0.2, pan)
    for part in _run(rng, kalimba, (13, 11, 12, 10), 1.85, 0.14, 0.9):
        yield part._replace(level=0.18, pan=rng.uniform(-0.6, 0.6))
    yield _Part(1.2, rub(rng, 1.3, 3800, 2400, 0.3), 0.1)


def _defeat(rng: Random, take: int) -> _Parts:
    # It falls, but comes to rest on the major chord: well played all the same.
    yield _Part(0, bass(rng, degree(-6), 1.2), 0.6)
    yield from _run(rng, kalimba, (5, 4, 2, 1), 0, 0.28, 1.3)
    yield _Part(1.25, bass(rng, degree(-5), 2.0), 0.6)
    for part in _run(rng, koto, (-2, 0, 2), 1.25, 0.07, 2.0):
        yield part._replace(level=0.6)


class Recipe(NamedTuple):
    parts: Callable[[Random, int], _Parts]
    peak: float
    spacing: float  # The shortest time between two plays, in seconds.
    takes: int = 4
    climbs: bool = False  # The takes rise up the scale, and a run of plays follows them.
    signal: bool = False  # It tells the player something, so it must get through a crowd.


RECIPES = {
    Effect.CLICK: Recipe(_click, 0.16, 0.04),
    Effect.SELECT: Recipe(_select, 0.16, 0.05),
    Effect.CARD: Recipe(_card, 0.2, 0.05, takes=6),
    Effect.PASS: Recipe(_pass, 0.14, 0.3),
    Effect.SHUFFLE: Recipe(_shuffle, 0.2, 0.9, takes=3),
    Effect.TILE: Recipe(_tile, 0.36, 0.08, takes=6),
    Effect.TOKEN: Recipe(_token, 0.22, 0.15),
    Effect.RESOURCE: Recipe(_resource, 0.2, 0.06),
    Effect.DRAW: Recipe(_draw, 0.2, 0.08),
    Effect.POINT: Recipe(_point, 0.15, 0.06, takes=6, climbs=True),
    Effect.PAY: Recipe(_pay, 0.2, 0.12),
    Effect.KEEP: Recipe(_keep, 0.24, 0.25, takes=3),
    Effect.TURN: Recipe(_turn, 0.22, 0.8, takes=3, signal=True),
    Effect.REFUSAL: Recipe(_refusal, 0.24, 0.3, takes=3, signal=True),
    Effect.WARNING: Recipe(_warning, 0.3, 1.5, takes=2, signal=True),
    Effect.COUNT: Recipe(_count, 0.15, 0.045, takes=8, climbs=True),
    Effect.DUSK: Recipe(_dusk, 0.18, 2.0, takes=2),
    Effect.AWARD: Recipe(_award, 0.24, 0.8, takes=2),
    Effect.VICTORY: Recipe(_victory, 0.42, 3.0, takes=2, signal=True),
    Effect.DEFEAT: Recipe(_defeat, 0.26, 3.0, takes=2, signal=True),
}


def small_room(rng: Random) -> Room:
    return Room(rng, blocks=3, wetness=0.22)


def render(effect: Effect, take: int, rng: Random, room: Room) -> Wave:
    """One take of an effect in stereo, at its recipe's peak, silent at both ends."""
    recipe = RECIPES[effect]
    parts = list(recipe.parts(rng, take))
    dry = np.zeros((2, max(frames(part.start) + len(part.wave) for part in parts)), np.float32)
    for part in parts:
        start = frames(part.start)
        dry[:, start : start + len(part.wave)] += panned(part.wave * part.level, part.pan)
    wave = room.surround(dry)
    size = np.abs(wave).max(axis=0)
    # An inaudible tail would only hold a channel.
    end = int(np.flatnonzero(size > size.max() / 1500)[-1])
    return fade(wave[:, :end] * (recipe.peak / size.max()), 0.0005, 0.04)
