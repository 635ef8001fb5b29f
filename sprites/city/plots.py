"""What lies on a cell: streets, a building's plot and its shadow, an empty site, and dust.

`flat` draws for the plan, from straight above.
"""

import math

from sprites import palette as p
from sprites.cache import Sprite, city
from sprites.city.floors import HALF
from sprites.city.slant import slanted
from sprites.city.solids import laid, sprite
from sprites.palette import RGB, lit, mix
from sprites.svg import circle, faint, haze, line, oval, path, polygon, rect, rounded

Joins = frozenset[tuple[int, int]]
"""The steps, diagonal ones too, that lead to cells of the same district."""

_ROOM = (-96, -70, 192, 140)
_ROAD: RGB = (236, 226, 200)
_PAVING: tuple[RGB, ...] = ((238, 164, 142), (160, 206, 234), (252, 226, 144))
_PLOT = 42.5
SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
DUST_STEPS, PASSERS_BY = 6, 15
BORDERS = (p.FOREST_DARK, 10), (p.GOLD, 6)
"""The colour and width of a district's outline: its edge, and its middle."""


@city
def kerb(cell: int, flat: bool) -> Sprite:
    """The city's edge. Every kerb is laid before any street, so that only the outer ones show."""
    body = rect(-62, -62, 125, 126, p.PINE, 17, 0.16) + rect(
        -58.5, -58.5, 118, 119.5, (168, 152, 122), 13
    )
    return sprite(laid(body, flat), cell, _ROOM)


@city
def street(cell: int, flat: bool) -> Sprite:
    return sprite(laid(rect(-57.5, -57.5, 115, 115, _ROAD, 12), flat), cell, _ROOM)


def _spread(joins: Joins, half: float, reach: float, colour: RGB) -> str:
    """A square that runs on into the cells that it joins."""
    body = rect(-half, -half, 2 * half, 2 * half, colour, 7)
    for x, y in joins:
        if x and y and not {(x, 0), (0, y)} <= joins:
            continue
        left, wide = (min(0, x * reach), reach) if x else (-half, 2 * half)
        top, high = (min(0, y * reach), reach) if y else (-half, 2 * half)
        body += rect(left, top, wide, high, colour)
    return body


@city
def plot(colour: int, joins: Joins, cell: int, flat: bool) -> Sprite:
    """A district is one piece of paving in its colour. A lone building stands on a lawn."""
    ground = _PAVING[colour] if joins else p.LAWN
    rim = lit(p.BUILDING[colour], -0.12) if joins else lit(p.LAWN, -0.2)
    rails = "".join(
        f"M{50 * x - 46 * y} {50 * y - 46 * x}l{92 * y} {92 * x}"
        for x, y in SIDES
        if (x, y) not in joins
    )
    body = line(rails, mix(_ROAD, p.TIMBER_DARK, 0.16), 1)
    body += _spread(joins, _PLOT + 1, 50.2, rim) + _spread(joins, _PLOT - 1.6, 51.4, ground)
    pale = lit(ground, 0.42)
    for x, y in SIDES:
        if (x, y) in joins:
            body += line(f"M0 0L{51.4 * x} {51.4 * y}", pale, 11, cap="butt")
    body += line(f"M0 0V{_PLOT - 1.6}", pale if joins else _ROAD, 11, cap="butt")
    body += rect(-HALF - 5, -HALF - 5, 2 * HALF + 10, 2 * HALF + 10, pale, 9)
    return sprite(laid(body, flat), cell, _ROOM)


@city
def shadow(height: int, cell: int) -> Sprite:
    """Soft at the foot, and longer for every floor."""
    far, body = 14 + 11 * min(height, 12), ""
    for half in (HALF + 3, HALF, HALF - 3):
        x, y = far * 0.8 + half - HALF, -far * 0.42
        end = half * 0.8
        corners = [(-half, -half), (x - end, y - end), (x + end, y - end), (x + end, y + end)]
        corners += [(half, half), (-half, half)]
        body += polygon((slanted(*each) for each in corners), (24, 44, 84), 0.105)
    return sprite(body + haze(2, 3, 50, 33, p.SHADE, 0.3), cell, (-56, -50, 120 + far, 92))


@city
def site(cell: int, flat: bool, colour: RGB | None = None) -> Sprite:
    """An empty plot: mown grass, or pegged out in a colour."""
    square = rounded(-40, -40, 80, 80, 9)
    if colour is None:
        body = path(square, (214, 230, 150), 0.2)
    else:
        body = (
            path(square, colour, 0.38)
            + line(square, p.FOREST, 4.4, 0.5)
            + line(square, colour, 2.6)
        )
    return sprite(laid(body, flat), cell, _ROOM)


@city
def plot_ring(cell: int, flat: bool, colour: RGB) -> Sprite:
    square = rounded(-46, -46, 92, 92, 10)
    body = line(square, colour, 12, 0.25) + line(square, p.FOREST_DARK, 6, 0.7)
    return sprite(laid(body + line(square, colour, 3.8), flat), cell, _ROOM)


@city
def border(side: tuple[int, int], cell: int, flat: bool, colour: RGB, width: float) -> Sprite:
    """One side of a cell, as a piece of a district's outline."""
    x, y = side
    edge = f"M{50 * x - 50 * y} {50 * y - 50 * x}l{100 * y} {100 * x}"
    return sprite(laid(line(edge, colour, width), flat), cell, _ROOM)


@city
def dust(step: int, cell: int) -> Sprite:
    """It rolls out from under a floor that has just landed."""
    share, body = (step + 1) / DUST_STEPS, ""
    for at in range(11):
        turn = at * 0.4 - 0.9
        far = HALF + 6 + (14 + at % 3 * 5) * share**0.6
        x, y = slanted(far * math.cos(turn), far * math.sin(turn), 6 * share)
        r = 4 + 5 * share + at % 2 * 2
        body += oval(x, y, r, r * 0.8, p.CREAM)
    return sprite(faint(body, 0.9 - 0.78 * share), cell, _ROOM)


@city
def passer_by(kind: int, cell: int) -> Sprite:
    """A person on foot, small enough not to be taken for a piece."""
    coat = ((70, 96, 120), (190, 96, 84), (250, 246, 236), (60, 128, 96), (150, 110, 160))[kind % 5]
    skin = ((240, 200, 160), (150, 100, 70), (206, 156, 112))[kind % 3]
    body = oval(1.5, 0, 3, 1.1, p.SHADE, 0.3) + line("M-0.7 0v-2.5M0.7 0v-2.5", p.INK, 0.9)
    body += rect(-1.7, -6, 3.4, 4.2, coat, 1.4) + circle(0, -7.2, 1.4, skin)
    if kind % 4 == 0:
        body += line("M1.6-4v-6", p.INK, 0.4) + path("M-3-9.4q4.6-5 9 0Z", p.BLOSSOM)
    return sprite(body, cell, (-6, -15, 14, 18))
