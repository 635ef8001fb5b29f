"""The campaign's map: a terraced hill above the lake, and the eight quarters on it.

The hill fills `MAP`, and the country goes on round it as far as the window does.
"""

import math
from random import Random

import pygame
from pygame import Surface

from sprites import flora, skyline
from sprites import palette as p
from sprites.cache import Sprite, backdrops, city
from sprites.landmarks import LANDMARKS
from sprites.palette import RGB, lit, mix
from sprites.svg import (
    Box,
    Point,
    Size,
    circle,
    down,
    haze,
    line,
    moved,
    path,
    polygon,
    rect,
    render,
)

MAP = 870, 720
_FEET = 618, 428, 240
_HALF_WIDTHS = 425, 405, 290
_MIDDLE, _SHORE, _WALL = 435, 676, 44
PLACES: tuple[Point, ...] = (
    *((x, _FEET[0]) for x in (160, 435, 710)),
    *((x, _FEET[1]) for x in (695, 435, 175)),
    *((x, _FEET[2]) for x in (290, 575)),
)
"""Where each quarter stands, along the way up."""

_SCALE = 0.5
_ROOM: Box = -280, -440, 560, 470
_MIST: RGB = (250, 218, 164)
_CROWNS = (p.FOLIAGE, p.PINE, flora.LIME, p.FOLIAGE)
# The landmark's place, and then each challenge's tower: its place and colour.
_PLANS = (
    (-55, (-190, 2), (75, 0), (178, 1)),
    (55, (-185, 0), (-80, 1), (190, 2)),
    (-55, (-190, 1), (82, 2), (184, 0)),
    (52, (-186, 2), (-84, 0), (190, 1)),
    (-42, (-160, 0), (66, 1), (172, 2)),
    (54, (-188, 1), (-86, 2), (192, 0)),
    (-52, (-184, 0), (88, 2), (188, 1)),
    (38, (-205, 1), (-116, 0), (200, 2)),
)
_TIERS = (
    ((), (2,), (3, 2), (4, 3, 2)),
    ((), (3,), (4, 2), (3, 3, 2)),
    ((), (2,), (3, 3), (4, 3, 2)),
)
"""By challenge, then by medal."""


@backdrops
def country(size: Size, view: Box) -> Surface:
    """`view` is the window, in the map's units."""
    left, top, wide, high = view
    rng, right = Random(2212), left + wide
    sky = down((52, 122, 138), (126, 182, 176), (244, 216, 160), (252, 192, 124))
    body = rect(left, top, wide, 520 - top, sky) + haze(110, 250, 330, 230, (255, 242, 200), 0.8)
    body += circle(96, 246, 62, p.SUNLIGHT, 0.35) + circle(96, 246, 46, (255, 252, 232))
    body += _clouds() + moved(skyline.airship(), 770, 92, 0.62, -3)
    body += _ridges(left, right, rng)
    for level in reversed(range(len(_FEET))):
        body += _terrace(level, rng)
    return render(body + _lake(left, right, top + high, rng), size, view)


def _clouds() -> str:
    cloud = "M-150 0Q-140-16-104-14Q-92-38-50-32Q-24-62 22-43Q62-50 74-22Q116-26 128-8Q160-8 170 0Z"
    shape = path(cloud, down((255, 248, 226), (252, 220, 180)), 0.6)
    places = ((40, 190, 0.6), (470, 70, 0.5), (850, 190, 0.7), (1150, 90, 0.8), (-260, 110, 0.8))
    bird = line("M-9-3Q-4-6 0 0Q4-6 9-3", (52, 84, 92), 1.7)
    birds = "".join(moved(bird, x, y, 0.7) for x, y in ((96, 150), (118, 138), (124, 160)))
    return "".join(moved(shape, *place) for place in places) + birds


def _ridges(left: float, right: float, rng: Random) -> str:
    body = ""
    layers = ((330, 36, (190, 190, 164)), (400, 24, (144, 172, 144)), (500, 14, (92, 146, 108)))
    xs = range(int(left) // 12 * 12 - 12, int(right) + 24, 12)
    for at, (level, swell, colour) in enumerate(layers):
        ridge = [
            (x, level - swell * (math.sin(x / 130 + at * 2) + 0.35 * math.sin(x / 47 + at)))
            for x in xs
        ]
        d = f"M{xs[0]} {_SHORE}L" + " ".join(f"{x} {y:.1f}" for x, y in ridge) + f"V{_SHORE}Z"
        body += path(d, down(colour, mix(colour, _MIST if at < 2 else p.PINE, 0.5)))
        for x, y in ridge:
            if at == 0 and x % 84 == 24:
                body += flora.turbine(x, y + 3, 34, x * 7 % 120, p.SUNLIGHT)
            if at == 2:
                body += circle(x, y + x % 5, 7 + x % 7 * 0.6, colour)
    return body


def _terrace(level: int, rng: Random) -> str:
    """A lawn on an arcade, with the wooded slope that falls from it."""
    foot, half = _FEET[level], _HALF_WIDTHS[level]
    left, right, low = _MIDDLE - half, _MIDDLE + half, foot + _WALL
    mist = 0.1 * level
    grass = [mix(each, _MIST, mist) for each in ((112, 166, 96), (150, 186, 112))]
    slope = f"M{left + 8} {foot}C{left - 50} {low} {left - 90} {foot + 170} {left - 190} {_SHORE}"
    slope += f"H{right + 190}C{right + 90} {foot + 170} {right + 50} {low} {right - 8} {foot}Z"
    body = path(slope, down(grass[0], grass[1], grass[0], p.FOLIAGE))
    body += _meadows(level, mist, rng) if level else ""
    for x in range(left + 14, right, 17):
        crown = mix(rng.choice(_CROWNS), _MIST, 0.3 + mist)
        body += flora.shrub(x, foot - 8, rng.uniform(9, 16), crown)
    stone = down(mix((244, 216, 170), _MIST, mist), mix((196, 160, 120), _MIST, mist))
    body += rect(left, foot, 2 * half, _WALL, stone)
    count = round(half / 19)
    pitch = 2 * half / count
    arch = f"v-17a{pitch / 2 - 6:.1f} 14 0 0 1 {pitch - 12:.1f} 0v17Z"
    arches = "".join(f"M{left + pitch * at + 6:.1f} {low}{arch}" for at in range(count))
    body += path(arches, mix((52, 92, 76), _MIST, mist * 1.5))
    body += rect(left - 2, foot - 11, 2 * half + 4, 13, down(grass[0], p.LAWN), 6)
    body += rect(left - 5, foot + 1, 2 * half + 10, 5, (252, 234, 196), 2)
    for x in range(left - 12, right + 20, 15):
        body += flora.shrub(x, low + 5, rng.uniform(6, 11), mix(rng.choice(_CROWNS), _MIST, mist))
    for side, edge in ((-1, left), (1, right)):
        for step in range(9):
            x, y = edge + side * (step * 9 + rng.randint(-8, 12)), foot + 26 + step * 19
            if y < _SHORE:
                plant = rng.choice((flora.tree, flora.conifer, flora.poplar))
                body += plant(x, y, rng.uniform(11, 16), mix(rng.choice(_CROWNS), _MIST, mist))
    return body + (_road(level) if level else "")


def _meadows(level: int, mist: float, rng: Random) -> str:
    """Rolling ground under a terrace, with a stream down to each gap between two quarters."""
    top, low, half = _FEET[level] + _WALL, _FEET[level - 1], _HALF_WIDTHS[level]
    body = ""
    for band, tone in enumerate(((176, 198, 122), (128, 174, 104), (160, 190, 110), p.LAWN)):
        reach, y = half + 26 + band * 16, top + 28 + band * 27
        crest = [
            (x, y + 11 * math.sin(x / 70 + band * 2.2 + level) + 22 * ((x - _MIDDLE) / reach) ** 8)
            for x in range(_MIDDLE - reach, _MIDDLE + reach, 10)
        ]
        colour = mix(tone, _MIST, mist + 0.08)
        ground = [*crest, (crest[-1][0], low), (crest[0][0], low)]
        body += polygon(ground, down(colour, mix(colour, p.FOLIAGE, 0.45)))
        for x, level_there in crest:
            if math.sin(x / 37 + band * 4) > 0.55:
                plant = rng.choice((flora.tree, flora.tree, flora.conifer, flora.poplar))
                crown = mix(rng.choice(_CROWNS), _MIST, 0.3 + mist)
                body += plant(x, level_there + rng.uniform(2, 8), rng.uniform(3.5, 5) + band, crown)
    for x in (298, 573) if level == 1 else (300, 566):
        stream = f"M{x} {top}c-16 30 18 44 2 72s12 44-2 {low - top - 72}"
        body += line(stream, (214, 208, 156), 12, 0.7) + line(stream, p.WATER, 8)
        body += line(stream, p.GLASS, 2.4, 0.8)
    return body


def _road(level: int) -> str:
    """Down to the terrace below, at the end where the way turns."""
    top, low = _FEET[level] + 3, _FEET[level - 1] - 10
    start, bend = ((826, 1), (160, -1))[level - 1]
    way = (
        f"M{start} {top + _WALL}q{bend * 36} 30 {bend * 14} 62t{bend * 6} {low - top - _WALL - 62}"
    )
    return line(way, (150, 140, 96), 11, 0.5, "butt") + line(way, (244, 226, 186), 8, 1, "butt")


def _lake(left: float, right: float, bottom: float, rng: Random) -> str:
    wide = right - left
    body = rect(left, _SHORE, wide, bottom - _SHORE + 1, down((120, 184, 172), (24, 100, 116)))
    glints = "".join(
        f"M{rng.uniform(left, right):.0f} {rng.uniform(_SHORE + 8, bottom):.0f}"
        f"h{rng.uniform(10, 40):.0f}"
        for _ in range(int(wide / 22))
    )
    body += line(glints, p.SUNLIGHT, 1.2, 0.4) + rect(left, _SHORE - 3, wide, 4, (252, 234, 196))
    body += moved(skyline.boat(p.BUILDING[0]), 300, 706, 0.8)
    return body + moved(skyline.boat(p.GOLD), 580, 698, 0.55)


def _site(colour: int) -> str:
    """A tower's first stones, under a crane."""
    base, steel = p.BUILDING[colour], (240, 150, 60)
    crane = "M22 0V-112M-40-96H44M22-112L-34-96M22-112L42-96"
    body = line(crane, lit(steel, -0.55), 5.5) + line(crane, steel, 3)
    body += line("M-24-96v30", p.INK, 1.4) + rect(-36, -66, 24, 11, base, 2)
    body += path("M-40 0V-26H-14V-17H10V-30H36V0Z", down(lit(base, 0.2), lit(base, -0.25)))
    return body + line("M-44 0V-44M-14 0V-44M40 0V-44M-48-36H44M-44-36L-14-4", p.TIMBER, 2.6)


def _tower(colour: int, tiers: tuple[int, ...], seed: int) -> str:
    body = skyline.tower(colour, 40, tiers, 0, Random(seed))
    if len(tiers) > 2:
        top = -25 * sum(tiers) - 36
        body += line(f"M0 {top}v-28", p.CREAM, 2.4) + path(f"M1 {top - 28}l30 8l-30 9Z", p.GOLD)
    return body


@city
def quarter(number: int, medals: tuple[int, ...] | None, scale: float) -> Sprite:
    """A tower for each challenge, a tier higher for each medal. None is a wood in the mist."""
    rng, (middle, *towers) = Random(number), _PLANS[number]
    body = ""
    won = sum(map(bool, medals or ()))
    for at in range(3 * won):
        x, crown = (at * 197 + number * 61) % 470 - 235, rng.choice((*_CROWNS, flora.GINKGO))
        body += rng.choice((flora.tree, flora.poplar))(x, -8, rng.uniform(26, 36), crown)
    landmark = moved(LANDMARKS[number](rng), middle, -4)
    for at, (x, colour) in enumerate(towers):
        if medals is None:
            for by, size, plant in (
                (-26, 24, flora.conifer),
                (24, 22, flora.poplar),
                (0, 27, flora.tree),
            ):
                body += plant(x + by, -4, size + rng.uniform(-4, 4), rng.choice(_CROWNS))
        else:
            tiers = _TIERS[(at + number) % 3][medals[at]]
            body += moved(_tower(colour, tiers, number + at) if tiers else _site(colour), x, -4)
    body += landmark
    for (x, _colour), medal in zip(towers, medals or (), strict=False):
        crown = (p.FOLIAGE, flora.LIME, p.BLOSSOM, flora.GINKGO)[medal]
        body += (
            flora.tree(x + 46, 0, 15 + 2 * medal, crown) + flora.shrub(x - 40, 0, 11)
            if medal
            else ""
        )
    zoom = scale * _SCALE
    picture = render(body, (round(_ROOM[2] * zoom), round(_ROOM[3] * zoom)), _ROOM)
    if medals is None:
        picture.fill((128, 130, 132), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill((106, 112, 90), special_flags=pygame.BLEND_RGB_ADD)
    used = picture.get_bounding_rect(1)
    anchor = round(-_ROOM[0] * zoom) - used.x, round(-_ROOM[1] * zoom) - used.y
    return Sprite(picture.subsurface(used).copy(), anchor)
