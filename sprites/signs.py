"""The ginkgo leaf, the colours' shapes and the seats' emblems, each drawn from -50 to 50."""

import math
from typing import NamedTuple

from pygame import Surface

from sprites import palette as p
from sprites.cache import pieces
from sprites.models import small_square
from sprites.palette import RGB, lit, mix
from sprites.svg import circle, down, edged, haze, line, moved, path, ring, square, through

BLADE = (
    "M-1.6 22C-6 9-28 9-46-6C-49-12-45-19-41-22C-40-30-33-35-27-36C-22-43-11-46-5-43"
    "C-2-38-1-30 0-21C1-30 2-38 5-43C11-46 22-43 27-36C33-35 40-30 41-22C45-19 49-12 46-6"
    "C28 9 6 9 1.6 22Z"
)
_STEM = "M0 17C0 29 1 38 6 45"
_VEINS = "".join(
    f"M0 16Q{side * x * 0.16:.1f} {y * 0.25 + 2:.1f} {side * x} {y}"
    for side in (-1, 1)
    for x, y in ((40, -9), (35, -21), (26, -30), (16, -36), (7, -35))
)

SHAPES = (
    "M-7-39Q0-50 7-39L43 27Q48 38 36 38H-36Q-48 38-43 27Z",
    ring(0, 0, 40),
    "M0-47Q15-20 37 0Q15 20 0 47Q-15 20-37 0Q-15-20 0-47Z",
)
"""Triangle for red, circle for blue, diamond for yellow."""

_CUBE = "M0-43L38-23V23L0 43L-38 23V-23Z"
_CUBE_TOP = "M0-43L38-23L0-3L-38-23Z"
_CUBE_SIDE = "M0-3L38-23V23L0 43Z"
_NIGHT: RGB = (10, 12, 26)

_SHIELD = "M0-45C14-40 28-39 40-39V2C40 24 20 38 0 46C-20 38-40 24-40 2V-39C-28-39-14-40 0-45Z"
_FOX, _BLOSSOM, _FISH, _MOUNTAIN = 1, 3, 6, 7
_FOX_FACE = "M-19-4L-6 0L-8 7ZM19-4L6 0L8 7ZM-6 18H6L0 28ZM-22-21L-14-14L-22-9ZM22-21L14-14L22-9Z"
_FIGURES = (
    # Moon, fox, bird, blossom, lightning, leaf, fish, mountain.
    "M6-29A28 28 0 1 0 27 9A22 22 0 0 1 6-29Z",
    "M-26-29L-9-15H9L26-29L27-5L31 2L12 15L0 30L-12 15L-31 2L-27-5Z",
    "M-32-22C-18-22-6-16 1-7C2-20 16-26 24-17L33-14L25-8C26 8 14 17 0 17L-14 31L-15 19"
    "L-28 17L-11 7C-24 3-30-8-32-22Z",
    "".join(
        ring(17.5 * math.sin(turn * math.tau / 5), -2 - 17.5 * math.cos(turn * math.tau / 5), 11.5)
        for turn in range(5)
    ),
    "M-6-31H18L7-9H24L-11 35L-3 5H-21Z",
    "M-3 32V14C-8 6-22 5-33-5C-31-19-18-29-5-29L0-14L5-29C18-29 31-19 33-5C22 5 8 6 3 14V32Z",
    "M33-3C24-23 0-26-15-9L-32-21L-27-3L-32 15L-15 3C0 20 24 17 33-3Z",
    "M-33 19L-9-28L5-3L13-15L33 19Z",
)


def star_points(points: int, outer: float, inner: float) -> str:
    turns = ((at * math.pi / points, inner if at % 2 else outer) for at in range(2 * points))
    return through((r * math.sin(turn), -r * math.cos(turn)) for turn, r in turns) + "Z"


def plain_leaf(colour: RGB) -> str:
    return line(_STEM, colour, 4.5) + path(BLADE, colour)


def ginkgo(colour: RGB = p.GOLD, edge: float = 0) -> str:
    dark = lit(colour, -0.62)
    rim = line(_STEM, dark, 4.5 + 2 * edge) + line(BLADE, dark, 2 * edge) if edge else ""
    return (
        rim
        + line(_STEM, lit(colour, -0.15), 4.5)
        + path(BLADE, down(lit(colour, 0.3), colour, lit(colour, -0.15)))
        + line(_VEINS, lit(colour, -0.45), 1.1, 0.4)
    )


def shape(colour: int, edge: RGB | None = None) -> str:
    base = p.BUILDING[colour]
    fill = down(lit(base, 0.2), base)
    return moved(edged(SHAPES[colour], fill, edge or p.BUILDING_DARK[colour], 6), scale=0.94)


def cube(colour: RGB, edge: RGB | None = None, width: float = 5, shade: float = 0.2) -> str:
    """A resource."""
    return (
        edged(_CUBE, lit(colour, 0.28 - shade), edge or lit(colour, -0.65), width)
        + path(_CUBE_TOP, lit(colour, 0.5))
        + path(_CUBE_SIDE, lit(colour, -shade))
    )


class Arms(NamedTuple):
    """What marks a seat: one of the palette's seat colours, and a figure."""

    colour: int
    figure: int


ARMS = tuple(Arms(at, at) for at in range(len(p.SEAT)))
"""By seat, unless a person has chosen."""


def figure(arms: Arms) -> str:
    """An emblem without its shield. Always white, so it adds no second hue."""
    d, rim = _FIGURES[arms.figure], p.SEAT_RIM[arms.colour]
    dark = min(rim, p.SEAT_DARK[arms.colour], key=p.luminance)
    d += ring(0, -2, 12) if arms.figure == _BLOSSOM else ""
    marks = {
        _FOX: path(_FOX_FACE, dark),
        _BLOSSOM: circle(0, -2, 7.5, dark),
        _FISH: circle(18, -6, 3.6, dark),
        _MOUNTAIN: line("M-17-5L-12-1L-8-7L-3 0", dark, 3),
    }.get(arms.figure, "")
    # On a pale field it is outlined: a dark figure would make the white seat look like the black.
    edge = {1: 4.5, 3: 2.5}.get(arms.colour)
    return moved((edged(d, p.WHITE, dark, edge) if edge else path(d, p.WHITE)) + marks, scale=0.94)


def shield(arms: Arms) -> str:
    colour = p.SEAT[arms.colour]
    field = down(mix(colour, p.WHITE, 0.12), mix(colour, _NIGHT, 0.08))
    # A light band inside a dark edge, so that it shows on any ground.
    edge = min(colour, p.SEAT_RIM[arms.colour], key=p.luminance)
    return (
        edged(_SHIELD, mix(p.SEAT_LIGHT[arms.colour], p.WHITE, 0.45), edge, 3.5)
        + moved(path(_SHIELD, field), scale=0.89)
        + moved(figure(arms), y=-1, scale=0.9)
    )


@pieces
def emblem(arms: Arms, px: int) -> Surface:
    return small_square(shield(arms), px)


def leaf(px: int, angle: float = 0) -> Surface:
    """Turned clockwise by `angle` degrees."""
    return _leaf(px, round(angle) % 360)


@pieces
def _leaf(px: int, angle: int) -> Surface:
    return square(moved(ginkgo(), angle=angle), px)


@pieces
def speech_tail(px: int) -> Surface:
    """Points left from a sheet of paper."""
    return square(path("M50-46Q14-14-50-8Q0 32 50 40Z", p.PAPER), px)


@pieces
def lamplight(px: int) -> Surface:
    """A pool of it on the ground."""
    return square(haze(0, 0, 50, 33, p.LAMP, 0.62), px)
