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
_NEAR = 640
"""Where the things in front of the lake begin."""
_MIST: RGB = (250, 218, 164)

# Place, foot, colour, half width, storeys of each tier and scale; the farthest first.
_TOWERS = (
    (-240, 720, 2, 50, (5, 4, 3), 0.85),
    (265, 720, 0, 52, (6, 5, 3), 0.88),
    (395, 730, 1, 46, (5, 4), 0.85),
    (-375, 735, 1, 44, (4, 3), 0.85),
    (30, 750, 1, 92, (8, 5, 4, 3), 1.0),
    (-125, 765, 0, 68, (5, 4, 3), 1.0),
    (175, 770, 2, 66, (4, 4, 2), 1.0),
    (-300, 785, 0, 52, (3, 2), 1.0),
    (335, 785, 2, 46, (3, 2), 1.0),
    (-440, 790, 2, 34, (3,), 0.9),
    (430, 790, 0, 36, (3,), 0.95),
    (-195, 800, 1, 46, (3,), 0.95),
    (250, 800, 1, 42, (2,), 0.95),
)


@backdrops
def title(size: Size) -> Surface:
    """The left part is dark and calm, for the logo and the menu."""
    surface = blank(size)
    wide = 1000 * surface.width / surface.height
    centre = wide * 0.695
    pygame.transform.smoothscale(_sky(wide, centre - 250), surface.size, surface)
    rng = Random(2212)
    fit = min(1.05, wide * 0.62 / 1000)
    city = moved(moved(_city(rng), 0, -_SHORE), centre, _SHORE, fit)
    land = _heavens(wide, centre, rng) + _hills(wide, rng) + city + _bough(wide, rng)
    shore = round(surface.height * _SHORE / 1000)
    surface.blit(render(land, (surface.width, shore), (0, 0, wide, _SHORE)))
    _reflect(surface, shore)
    top = round(surface.height * _NEAR / 1000)
    near = _lake(wide, centre, rng) + _bank(wide, rng)
    view = 0, _NEAR, wide, 1000 - _NEAR
    surface.blit(render(near, (surface.width, surface.height - top), view), (0, top))
    surface.blit(_dusk(surface.size), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _reflect(surface: Surface, shore: int) -> None:
    """Mirrors the city in the lake, row by row, each shifted by the ripples."""
    depth = surface.height - shore
    water = blank((surface.width, depth))
    for row in range(depth):
        far = row / depth
        ripple = math.sin(far**0.7 * 120) + 0.6 * math.sin(far * 47)
        source = 0, max(0, shore - 1 - round(row * 1.7)), surface.width, 1
        water.blit(surface, (ripple * depth * (0.008 + 0.035 * far), row), source)
    water = pygame.transform.smoothscale(
        pygame.transform.smoothscale(water, (water.width // 8 + 1, water.height)), water.size
    )
    water.set_alpha(104)
    surface.blit(water, (0, shore))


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
            (120, 184, 172),
            (24, 100, 116),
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
    for share, y, scale in ((0.5, 250, 0.8), (0.9, 400, 1.0), (0.77, 250, 0.5), (0.2, 440, 1.0)):
        shape = squashed(path(cloud, down((255, 248, 226), (252, 220, 180)), 0.6), 1.2, 0.8)
        body += moved(shape, wide * share, y, scale)
    bird = line("M-9-3Q-4-6 0 0Q4-6 9-3", (52, 84, 92), 1.7)
    for left, level in ((390, 330), (358, 312), (352, 346), (322, 296), (316, 330)):
        body += moved(bird, centre - left, level, rng.uniform(0.7, 1.1), rng.uniform(-15, 15))
    return body + moved(skyline.airship(), centre - 190, 130, 0.95, -3)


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
    for colour, tallest, offset in (((206, 204, 172), 440, 0), ((152, 180, 162), 340, 40)):
        for x in range(-420 + offset, 520, 84):
            high = tallest * (1 - (x / 680) ** 2) * rng.uniform(0.65, 1)
            body += moved(skyline.distant(rng.uniform(22, 32), high, colour, rng), x, 740)
    body += path(f"M-620 {_SHORE}Q-380 700 0 700T660 {_SHORE}Z", down(p.FOLIAGE, p.PINE))
    for x0, x1, y in ((-240, 30, 500), (30, 265, 430)):
        span = f"M{x0} {y + 46}Q{(x0 + x1) / 2} {y - 34} {x1} {y + 46}M{x0} {y}H{x1}"
        body += line(span, (236, 200, 150), 6)
        body += "".join(flora.bush(x, y - 3, rng.uniform(4, 8)) for x in range(x0, x1, 10))
    for x, foot, family, half, tiers, scale in _TOWERS:
        mist = max(0.0, (765 - foot) / 130)
        body += moved(skyline.tower(family, half, tiers, mist, rng), x, foot, scale)
        for side in (-1, 1):
            crown = rng.choice((p.FOLIAGE, LIME, GINKGO, p.PINE))
            body += flora.tree(x + side * (half + 8), foot + 6, rng.uniform(17, 26), crown)
    body += moved(skyline.great_ginkgo(rng), 20, _SHORE)
    for x in range(-600, 660, 27):
        crown = rng.choice((p.FOLIAGE, p.PINE, p.FOLIAGE, LIME))
        body += flora.shrub(x, _SHORE + 2, rng.uniform(11, 19), crown)
    return body


def _lake(wide: float, centre: float, rng: Random) -> str:
    glints = "".join(
        f"M{rng.uniform(wide * 0.3, wide):.0f} {rng.uniform(855, 990):.0f}"
        f"h{rng.uniform(14, 60):.0f}"
        for _ in range(36)
    )
    piers = "".join(
        f"M{x - 50} 804q46 0 46 42h8q0-42 46-42Z" for x in range(0, int(wide) + 99, 100)
    )
    body = line(glints, p.SUNLIGHT, 1.6, 0.4) + path(piers, down((240, 210, 164), (176, 140, 104)))
    body += rect(0, 797, wide, 8, (252, 234, 196)) + moved(skyline.tram(), centre - 230, 798, 1.1)
    body += moved(skyline.boat(p.BUILDING[0]), centre - 130, 935, 1.15)
    return body + moved(skyline.boat(p.GOLD), centre + 170, 885, 0.7)


def _bank(wide: float, rng: Random) -> str:
    """The near shore, in shade."""
    edge, dark = wide * 0.52, (26, 84, 68)
    body = ""
    for share, y, r in ((0.13, 830, 46), (0.03, 840, 62), (0.24, 860, 52), (0.36, 880, 38)):
        body += flora.conifer(edge * share, y, r, (44, 110, 88))
    slope = f"C{edge * 0.45:.0f} 790 {edge * 0.6:.0f} 950 {edge:.0f} 1000"
    body += path(f"M0 810{slope}H0Z", down((70, 140, 100), dark))
    body += path(f"M{wide - 380:.0f} 1000Q{wide - 160:.0f} 950 {wide:.0f} 945V1000Z", dark)
    reeds = ""
    for start, end in ((edge * 1.12, edge * 0.62), (wide - 430, wide)):
        for _ in range(44):
            along = rng.random()
            x, lean = start + (end - start) * along, rng.uniform(-26, 26)
            high = rng.uniform(30, 70) * (0.5 + 1.8 * along)
            reeds += f"M{x:.0f} 1002q0 {-high * 0.6:.0f} {lean:.0f} {-high:.0f}"
            reeds += f"Q{x + 5:.0f} {1000 - high * 0.6:.0f} {x + 7:.0f} 1002Z"
    return body + path(reeds, dark)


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
    for x, y in ((-90, 330), (-250, 290), (-60, 520), (-430, 190)):
        body += moved(ginkgo(), x, y, rng.uniform(0.26, 0.4), rng.uniform(0, 360))
    return moved(body, wide, 0)


def _dusk(size: Size) -> Surface:
    """To multiply by. It darkens through teal, because grey would muddy the warm sky."""
    shares = (0, _CALM - 0.1, _CALM - 0.02, _CALM + 0.05, _CALM + 0.12, _CALM + 0.2)
    tones = np.array(
        ((22, 70, 84), (26, 80, 94), (46, 104, 118), (130, 180, 184), (218, 234, 232), p.WHITE)
    )
    strip = blank((round(size[0] * shares[-1]), 1))
    strip.fill(p.WHITE)
    x = np.linspace(0, shares[-1], strip.width)
    for channel in range(3):
        # Averaging rounds the corners between the tones, which would show as bands.
        shifted = (np.interp(x + by, shares, tones[:, channel]) for by in np.linspace(0, 0.04, 9))
        pygame.surfarray.pixels3d(strip)[:, 0, channel] = sum(shifted) / 9
    return pygame.transform.scale(strip, (strip.width, size[1]))


@pieces
def logo(width: int) -> Surface:
    """The name under a fan of leaves, for a dark ground."""
    unit = width / 100
    fan = "".join(
        moved(moved(ginkgo(colour), -3, -50), 50, 18.4, scale, turn)
        for colour, scale, turn in ((LIME, 0.115, -66), (LIME, 0.115, 66), (p.GOLD, 0.185, 0))
    )
    rules = line("M3 15H35M65 15H97", p.GOLD, 0.35, 0.8)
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
