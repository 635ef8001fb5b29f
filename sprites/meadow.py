"""The backdrop of the table: a calm meadow that darkens into woods at the window's edge."""

import math
from random import Random

import numpy as np
import pygame
from pygame import Surface

from sprites import flora
from sprites import palette as p
from sprites.svg import Size, blank, line, polygon, render

_COARSE = 128, 80
_PATCH = 360


def landscape(size: Size) -> Surface:
    surface = blank(size)
    pygame.transform.smoothscale(_light(), surface.size, surface)
    surface.blit(render(_swells(), surface.size, (0, 0, 1600, 900)))
    side = max(16, round(_PATCH * max(surface.height / 720, 0.5)))
    patch = _grass(side)
    for row, y in enumerate(range(0, surface.height, side)):
        for x in range(-(row * side * 3 // 7 % side), surface.width, side):
            surface.blit(patch, (x, y))
    return surface


def _light() -> Surface:
    """Sun and shade on rolling ground, small enough to be cheap and smooth when enlarged."""
    rng = Random(2212)
    x = np.linspace(-1, 1, _COARSE[0])[:, None]
    y = np.linspace(-1, 1, _COARSE[1])[None, :]
    roll = np.zeros(_COARSE)
    for pitch in (3, 4, 6, 8, 11, 15, 20, 26):
        turn, phase = rng.uniform(0, math.tau), rng.uniform(0, math.tau)
        along = x * math.cos(turn) * 1.4 + y * math.sin(turn)
        roll += np.sin(pitch * along + phase + 1.5 * np.sin(pitch * 0.4 * (x - y))) / pitch**0.7
    light = 0.76 - 0.33 * (x * x + y * y) + 0.075 * roll
    tones = np.array(((62, 116, 84), (108, 154, 94), p.MEADOW, (170, 194, 116)))
    channels = [np.interp(light, (0, 0.4, 0.7, 1), tones[:, at]) for at in range(3)]
    coarse = blank(_COARSE)
    coarse.fill(p.MEADOW)
    pygame.surfarray.pixels3d(coarse)[:] = np.stack(channels, axis=-1)
    return coarse


def _swells() -> str:
    """Low rises in the ground, each with a sunny top and a shaded foot."""
    rng = Random(5)
    body = ""
    rises = (
        (150, 110, 300), (760, -30, 260), (1420, 150, 280), (330, 560, 210),
        (1290, 610, 250), (60, 860, 240), (800, 900, 290), (860, 400, 150),
    )  # fmt: skip
    for x, y, r in rises:
        phases = [rng.uniform(0, math.tau) for _ in range(3)]
        for share in (1, 0.58):
            rim = []
            for step in range(73):
                turn = step * math.tau / 72
                wobble = sum(
                    math.sin(turn * n + at) / n for n, at in zip((2, 3, 5), phases, strict=True)
                )
                far = r * share * (1 + 0.26 * wobble)
                rim.append((x + far * math.cos(turn), y + far * 0.56 * math.sin(turn)))
            body += polygon(rim, (214, 226, 136), 0.11)
            foot = rim[:37]
            below = [(a + 2, b + 8 * math.sin(at * math.pi / 36)) for at, (a, b) in enumerate(foot)]
            body += polygon(foot + below[::-1], p.PINE, 0.14)
    return body


def _grass(px: int) -> Surface:
    rng = Random(12)

    def spot() -> tuple[float, float]:
        return rng.uniform(12, _PATCH - 12), rng.uniform(10, _PATCH - 8)

    body = ""
    for colour, opacity in ((p.PINE, 0.2), (p.SUNLIGHT, 0.2)):
        tufts = "".join(flora.tuft(*spot(), rng.uniform(2.4, 4)) for _ in range(46))
        body += line(tufts, colour, 0.9, opacity)
    for bloom in ((214, 224, 176), (214, 210, 124), (200, 214, 170)):
        body += flora.flowers(*spot(), 10, bloom, rng, 0.8)
    return render(body, (px, px), (0, 0, _PATCH, _PATCH))
