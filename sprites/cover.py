"""The title screen, the logo and the window's icon.

The scene is 1000 units high, and as wide as the window's shape makes it.
"""

import math
from random import Random

import numpy as np
import pygame
from pygame import Surface

from sprites import flora, skyline
from sprites import palette as p
from sprites.cache import backdrops, pieces
from sprites.flora import GINKGO, LIME
from sprites.lettering import font
from sprites.palette import RGB, mix
from sprites.signs import ginkgo
from sprites.svg import (
    Size,
    blank,
    circle,
    down,
    line,
    moved,
    path,
    rect,
    render,
    ring,
    rounded,
    slant,
    square,
    squashed,
)

_CALM = 0.36
_HORIZON = 640
_SHORE = 800
_MIST: RGB = (250, 218, 164)
_NIGHT: RGB = (12, 44, 42)

# Place, foot, colour, half width, storeys of each tier and scale; the farthest first.
_TOWERS = (
    (-215, 720, 2, 50, (5, 4, 3), 0.85),
    (250, 720, 0, 52, (6, 4, 3), 0.88),
    (410, 740, 1, 46, (5, 4), 0.85),
    (-370, 750, 1, 44, (4, 3), 0.85),
    (30, 730, 1, 92, (7, 5, 4, 3), 1.0),
    (-115, 765, 0, 68, (5, 4, 3), 1.0),
    (165, 770, 2, 70, (4, 4, 2), 1.0),
    (-285, 785, 0, 52, (3, 2), 1.0),
    (335, 785, 2, 50, (3, 2), 1.0),
    (-440, 790, 2, 34, (3,), 0.9),
    (480, 790, 0, 40, (3,), 0.95),
    (20, 795, 2, 56, (2, 2), 0.95),
    (-185, 800, 1, 46, (3,), 0.95),
    (245, 800, 1, 42, (2,), 0.95),
)


@backdrops
def title(size: Size) -> Surface:
    """The left part is dark and calm, for the logo and the menu."""
    surface = blank(size)
    wide = 1000 * surface.width / surface.height
    centre = wide * 0.69
    pygame.transform.smoothscale(_sky(wide, centre - 250), surface.size, surface)
    rng = Random(2212)
    fit = min(1.05, wide * 0.64 / 1000)
    city = moved(moved(_city(rng), 0, -_SHORE), centre, _SHORE, fit)
    body = _heavens(wide, centre, rng) + _hills(wide, rng) + city
    body += _lake(wide, centre, fit, rng) + _bank(wide, rng) + _bough(wide, rng)
    surface.blit(render(body, surface.size, (0, 0, wide, 1000)))
    surface.blit(_veil(surface.size))
    return surface


def _sky(wide: float, sun: float) -> Surface:
    """Evening light in the sky and on the lake, drawn small and enlarged."""
    x = np.linspace(0, wide, 160)[:, None]
    y = np.linspace(0, 1000, 200)[None, :]
    heights = (0, 240, 460, 620, _SHORE - 10, _SHORE, 1000)
    tones = np.array(
        (
            (52, 122, 138),
            (126, 182, 176),
            (244, 216, 160),
            (252, 192, 124),
            _MIST,
            (168, 204, 176),
            (40, 116, 124),
        )
    )
    colours = np.stack([np.interp(y, heights, tones[:, at]) for at in range(3)], axis=-1)
    glow = np.exp(-(((x - sun) / 380) ** 2) - ((y - 440) / 260) ** 2)[..., None] * 0.85
    small = blank((160, 200))
    small.fill(_MIST)
    pygame.surfarray.pixels3d(small)[:] = colours * (1 - glow) + np.array((255, 242, 200)) * glow
    return small


def _heavens(wide: float, centre: float, rng: Random) -> str:
    body = circle(centre - 250, 420, 104, p.SUNLIGHT, 0.35) + circle(
        centre - 250, 420, 78, (255, 252, 232)
    )
    cloud = (
        "M-150 0Q-140-20-104-18Q-92-48-50-40Q-24-78 22-54Q62-62 74-28Q116-32 128-10Q160-10 170 0Z"
    )
    for share, y, scale in ((0.5, 250, 0.8), (0.9, 400, 1.0), (0.74, 170, 0.6), (0.28, 420, 1.0)):
        shape = squashed(path(cloud, down((255, 248, 226), (252, 220, 180)), 0.6), 1.2, 0.8)
        body += moved(shape, wide * share, y, scale)
    for _ in range(7):
        bird = line("M-9-3Q-4-6 0 0Q4-6 9-3", (52, 84, 92), 1.7)
        x, y = centre - 330 + rng.uniform(-70, 90), rng.uniform(290, 360)
        body += moved(bird, x, y, rng.uniform(0.6, 1.1), rng.uniform(-15, 15))
    return body + moved(skyline.airship(), centre - 235, 165, 0.95, -3)


def _hills(wide: float, rng: Random) -> str:
    body = ""
    layers: tuple[tuple[int, int, RGB], ...] = (
        (_HORIZON - 60, 62, (190, 190, 164)),
        (_HORIZON + 10, 36, (144, 172, 144)),
        (_HORIZON + 85, 20, (92, 146, 108)),
    )
    for at, (level, swell, colour) in enumerate(layers):
        phase = rng.uniform(0, 6)
        ridge = [
            (x, level - swell * (math.sin(x / 170 + phase) + 0.35 * math.sin(x / 61 + phase * 2)))
            for x in range(0, int(wide) + 16, 16)
        ]
        foot = min(_SHORE, level + 150)
        d = f"M0 {foot}L" + " ".join(f"{x} {y:.1f}" for x, y in ridge) + f"V{foot}Z"
        body += path(d, down(colour, mix(colour, _MIST, 0.4 if at < 2 else 0)))
        if at == 1:
            for x, y in ridge[5::13]:
                body += flora.turbine(x, y + 4, 52, rng.uniform(0, 120), p.SUNLIGHT)
        if at == 2:
            woods = "".join(ring(x, y + rng.uniform(0, 8), rng.uniform(7, 14)) for x, y in ridge)
            body += path(woods, colour)
    return body


def _city(rng: Random) -> str:
    body = ""
    for colour, tallest, offset in (((176, 192, 176), 430, 0), ((128, 166, 156), 330, 40)):
        for x in range(-420 + offset, 520, 84):
            high = tallest * (1 - (x / 680) ** 2) * rng.uniform(0.65, 1)
            body += moved(skyline.distant(rng.uniform(22, 32), high, colour, rng), x, 740)
    body += path(f"M-620 {_SHORE}Q-380 700 0 700T660 {_SHORE}Z", down(p.FOLIAGE, p.PINE))
    for x0, x1, y in ((-215, 30, 500), (30, 250, 455)):
        span = f"M{x0} {y + 46}Q{(x0 + x1) / 2} {y - 34} {x1} {y + 46}M{x0} {y}H{x1}"
        body += line(span, (246, 220, 174), 6) + line(f"M{x0} {y - 9}H{x1}", p.TIMBER_DARK, 1.4)
    for x, foot, colour, half, tiers, scale in _TOWERS:
        body += moved(skyline.tower(colour, half, tiers, rng), x, foot, scale)
        for side in (-1, 1):
            crown = rng.choice((p.FOLIAGE, LIME, GINKGO, p.PINE))
            body += flora.tree(x + side * (half + 8), foot + 6, rng.uniform(17, 26), crown)
    for x in range(-600, 660, 27):
        crown = rng.choice((p.FOLIAGE, p.PINE, p.FOLIAGE, LIME))
        body += flora.shrub(x, _SHORE + 2, rng.uniform(11, 19), crown)
    return body


def _lake(wide: float, centre: float, fit: float, rng: Random) -> str:
    body = rect(0, _SHORE, wide, 22, p.PINE, opacity=0.35)
    for x, _, colour, half, tiers, _ in _TOWERS[4:]:
        for row in range(sum(tiers) + 3):
            reach = half * fit * rng.uniform(0.5, 1.05) * (1 - row * 0.03)
            left = centre + x * fit - reach + rng.uniform(-9, 9)
            strength = 0.42 * (1 - row / (sum(tiers) + 4))
            body += rect(left, _SHORE + 48 + row * 9, 2 * reach, 5, p.BUILDING[colour], 3, strength)
    glints = "".join(
        f"M{rng.uniform(wide * 0.3, wide):.0f} {rng.uniform(850, 990):.0f}h{rng.uniform(14, 60):.0f}"
        for _ in range(46)
    )
    body += line(glints, p.SUNLIGHT, 2, 0.4)
    arches = "".join(
        f"M{x} 846Q{x + 2} 806 {x + 50} 806T{x + 100} 846" for x in range(0, int(wide), 100)
    )
    body += line(arches, (214, 178, 128), 6) + rect(0, 797, wide, 9, (250, 230, 190))
    body += rect(0, 806, wide, 2.5, p.TIMBER_DARK, opacity=0.5)
    body += moved(skyline.tram(), centre - 70, 798, 1.1)
    body += moved(skyline.boat(p.BUILDING[0]), centre - 200, 925, 1.1)
    return body + moved(skyline.boat(p.GOLD), centre + 130, 890, 0.7)


def _bank(wide: float, rng: Random) -> str:
    """The near shore, in shade."""
    edge = wide * 0.56
    body = path(
        f"M0 770C{edge * 0.5:.0f} 760 {edge * 0.6:.0f} 930 {edge:.0f} 1000H0Z", (24, 76, 62)
    )
    for share, y, r in ((0.06, 800, 90), (0.2, 815, 70), (0.34, 845, 58), (0.48, 885, 42)):
        body += flora.conifer(edge * share, y, r, (30, 86, 70))
    for at in range(9):
        body += flora.shrub(edge * (0.55 + at * 0.06), 915 + at * 14, rng.uniform(24, 36), p.PINE)
    for at in range(8):
        body += flora.shrub(wide - at * 42, 965 + at * at * 1.3, rng.uniform(38, 54), p.PINE)
    return body


def _bough(wide: float, rng: Random) -> str:
    """A ginkgo branch over the top right corner, and leaves on the wind."""
    wood = "M20 30C-80 70-170 40-330 70M-60 52C-90 110-130 130-170 170M-190 54C-230 20-280 14-330 4"
    body = line(wood, (70, 50, 40), 7) + line("M20 30C-30 50-70 54-110 55", (70, 50, 40), 13)
    buds = (
        (-330, 70),
        (-270, 60),
        (-205, 55),
        (-140, 55),
        (-170, 170),
        (-125, 130),
        (-85, 90),
        (-30, 48),
        (-300, 10),
        (-70, 52),
    )
    for x, y in buds:
        for turn in (rng.uniform(95, 150), rng.uniform(175, 250), rng.uniform(-50, 50)):
            colour = mix(p.GOLD, rng.choice(((226, 150, 36), (250, 214, 96), (190, 190, 70))), 0.6)
            body += moved(moved(ginkgo(colour), -6, -45), x, y, rng.uniform(0.5, 0.78), turn)
    for x, y in ((-90, 330), (-250, 290), (-60, 520), (-640, 90), (-420, 880), (-150, 860)):
        body += moved(ginkgo(), x, y, rng.uniform(0.26, 0.4), rng.uniform(0, 360))
    return moved(body, wide, 0)


def _veil(size: Size) -> Surface:
    reach = _CALM + 0.13
    strip = blank((max(1, round(size[0] * reach)), 1))
    strip.fill(_NIGHT)
    near = ((reach - np.linspace(0, reach, strip.width)) / 0.24).clip(0, 1)
    pygame.surfarray.pixels_alpha(strip)[:, 0] = 226 * near * near * (3 - 2 * near)
    return pygame.transform.scale(strip, (strip.width, size[1]))


@pieces
def logo(width: int) -> Surface:
    """The name under a fan of leaves, for a dark ground."""
    unit = width / 100
    fan = "".join(
        moved(moved(ginkgo(colour), -2, -44), 50, 19, scale, turn)
        for colour, scale, turn in ((LIME, 0.135, -62), (LIME, 0.135, 62), (p.GOLD, 0.2, 0))
    )
    rules = line("M6 17H31M69 17H94", p.GOLD, 0.35, 0.8)
    surface = render(rules + fan, (width, round(42 * unit)), (0, 0, 100, 42))
    face = font(round(17.6 * unit), "bold")
    for colour, drop in ((p.FOREST_DARK, 0.6), (p.CREAM, 0.0)):
        word = face.render("Ginkgopolis", True, colour)
        surface.blit(word, ((width - word.width) // 2, (35 + drop) * unit - face.get_ascent()))
    return surface


@pieces
def window_icon(px: int) -> Surface:
    body = rect(-48, -48, 96, 96, slant((52, 120, 92), p.FOREST_DARK), 22)
    body += line(rounded(-44, -44, 88, 88, 18.5), p.GOLD, 1.4, 0.6)
    return square(body + moved(ginkgo(), 0, 1, 0.78), px)
