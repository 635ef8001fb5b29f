"""A building's body: its plot, its floors and the scaffolding round them.

Lengths are hundredths of a cell's width. A house stands corner first on the origin, which leaves
the near corners of its plot free for labels.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from random import Random

from sprites import palette as p
from sprites.flora import GINKGO, LIME, bush, conifer, flowers, poplar, shrub, tree
from sprites.palette import RGB, lit
from sprites.roofs import roof
from sprites.solids import SLANT, flat, trace
from sprites.svg import Point, across, down, line, moved, path, polygon, rect, through

FOOT = 7
"""How far below the cell's centre the house stands."""

_LIFTS = (0.0, 13.0, 23.0, 29.5, 33.0)
_HIGHEST = 35.0
PLANTINGS = 3

# The near half of each family's outline, from left to right: square, round and eight-sided.
_FRONTS: tuple[tuple[Point, ...], ...] = (
    ((-35, 0), (0, 35 * SLANT), (35, 0)),
    tuple(
        (-33 * math.cos(at * math.pi / 10), 33 * SLANT * math.sin(at * math.pi / 10))
        for at in range(11)
    ),
    ((-33, 0), (-33, 9 * SLANT), (-9, 33 * SLANT), (9, 33 * SLANT), (33, 9 * SLANT), (33, 0)),
)
# For each colour: the space between windows, their share of it, their sill and their height.
_WINDOWS = ((12, 0.4, 0.22, 0.42), (10.3, 0.86, 0.28, 0.34), (11, 0.42, 0.08, 0.38))
_PANES: tuple[RGB, ...] = (p.LAMP, (196, 236, 250), (142, 84, 28))
_COURTS: tuple[RGB, ...] = ((244, 184, 156), (176, 214, 234), (252, 230, 156))


def lift(height: int) -> float:
    """Each floor adds less than the last, so that no building hides another."""
    if height < len(_LIFTS):
        return _LIFTS[max(0, height)]
    return _HIGHEST - (_HIGHEST - _LIFTS[-1]) * 0.6 ** (height - len(_LIFTS) + 1)


def _front(family: int, grow: float = 0) -> list[Point]:
    return [(x * (1 + grow / 33), y * (1 + grow / 33)) for x, y in _FRONTS[family]]


def _plan(family: int, grow: float = 0) -> list[Point]:
    front = _front(family, grow)
    return front + [(x, -y) for x, y in reversed(front)]


def _band(edge: Sequence[Point], top: float, bottom: float) -> list[Point]:
    return [(x, y + top) for x, y in edge] + [(x, y + bottom) for x, y in reversed(edge)]


@cache
def plot(colour: int, planting: int, near: bool) -> str:
    """A garden round a court that is paved in the building's colour. From afar it is barer."""
    court = _COURTS[colour]
    body = rect(-43, -37, 86, 76, (84, 132, 78), 9)
    body += rect(-43, -38, 86, 75, down((124, 172, 96), (160, 198, 108)), 9)
    body += rect(-7, 20, 14, 19, court) + moved(polygon(_plan(colour, 7.5), court), 0, FOOT + 1)
    if not near:
        return body + tree(-33, -16, 8.5) + (tree, poplar, conifer)[planting](34, -16, 7.5)
    crowns = (p.FOLIAGE, LIME, (GINKGO, p.BLOSSOM, p.BLOSSOM)[colour])
    body += shrub(-20, -29, 6, p.PINE) + shrub(21, -29, 6, LIME)
    body += tree(-33, -14, 10, crowns[planting]) + (tree, poplar, conifer)[planting](34, -14, 8.5)
    body += shrub(-38, 22, 5, LIME) + shrub(38, 22, 5)
    return body + flowers(27, 30, 9, p.BUILDING_LIGHT[colour], Random(planting))


@lru_cache(maxsize=256)
def _walls(family: int, colour: int, high: float) -> str:
    """One floor, in the shape of the top tile's family and with the windows of its own colour."""
    pitch, share, sill, tall = _WINDOWS[colour]
    body, posts, panes = "", "", ["", ""]
    for (x0, y0), (x1, y1) in pairwise(_FRONTS[family]):
        if x0 == x1:
            continue
        length = math.hypot(x1 - x0, (y1 - y0) / SLANT)
        sun = (y1 - y0) / SLANT / length
        wall = lit(p.BUILDING[colour], sun * (0.2 if sun > 0 else 0.46) - 0.02)
        body += polygon(_band(((x0, y0), (min(x1 + 0.4, 35), y1)), 0, -high), wall)
        count = round(length / pitch) if high > 4.5 else 0
        for at in range(count):
            if colour == 0:
                posts += f"M{x0 + (x1 - x0) * at / count:.1f} {y0 + (y1 - y0) * at / count:.1f}"
                posts += f"v{-high:.1f}"
            start = (at + 0.5 - share / 2) / count
            dx, dy = (x1 - x0) * share / count, (y1 - y0) * share / count
            head = f"q{dx / 2:.1f} {dy / 2 - high * 0.36:.1f} " if colour == 2 else "l"
            panes[sun < -0.2] += (
                f"M{x0 + (x1 - x0) * start:.1f} {y0 + (y1 - y0) * start - high * sill:.1f}"
                f"v{-high * tall:.1f}{head}{dx:.1f} {dy:.1f}v{high * tall:.1f}Z"
            )
    if posts:
        body += line(posts, p.TIMBER, 1.1, 0.7, "butt")
    return body + path(panes[0], _PANES[colour], 0.92) + path(panes[1], _PANES[colour], 0.62)


@lru_cache(maxsize=64)
def _ledge(family: int, thick: float) -> str:
    """The slab that tops a floor, and the shade under it."""
    under = polygon(_band(_front(family), 0, thick * 1.4), p.SHADE, 0.3)
    slab = across((255, 238, 200), (255, 238, 200), (216, 176, 126), (196, 152, 108))
    return under + polygon(_band(_front(family, 1.4), -thick - 0.4, 0), slab)


@cache
def terrace(colour: int, design: int) -> str:
    """The roof garden and what stands in it."""
    base = p.BUILDING[colour]
    return (
        moved(polygon(_plan(colour, 1.4), lit(base, 0.1)), 0, -1.6)
        + moved(polygon(_plan(colour, -3.2), p.PINE), 0, -1.6)
        + moved(polygon(_plan(colour, -4.2), (146, 192, 100)), 0, -1)
        + moved(roof(colour, design), 0, -1.5)
        + moved(_vines(colour, (design + 1) % 4), 0, -1.5, 1.02)
    )


@lru_cache(maxsize=64)
def _vines(family: int, turn: int) -> str:
    """Greenery that spills over a ledge."""
    x = (-24, 14, -12, 25)[turn]
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(_FRONTS[family]) if pair[1][0] > x)
    slope = (y1 - y0) / (x1 - x0)
    y = y0 + (x - x0) * slope + 1
    return (
        bush(x - 4, y - 4 * slope, 2.7)
        + bush(x + 4, y + 4 * slope, 2.5)
        + bush(x, y + 1.4, 3.3, LIME)
    )


def house(colour: int, design: int) -> str:
    """One floor and its roof, as on a tile or a card."""
    return stack((colour,), design, 15) + moved(terrace(colour, design), 0, -15)


def stack(floors: tuple[int, ...], design: int, total: float) -> str:
    """The floors, `total` high in all, and their shadow."""
    family = floors[-1]
    # The top floor is the one that counts, so it keeps its height as the others are squeezed.
    top = max(total / len(floors), min(total, 10.0))
    high = round((total - top) / max(1, len(floors) - 1), 2)
    body = ""
    for reach in (4 + total * 0.26, 2 + total * 0.14):
        swept = (
            (x + reach, y + reach * SLANT) if x + y / SLANT > 0 else (x, y)
            for x, y in _plan(family, 1.5)
        )
        body += polygon(swept, p.SHADE, 0.2)
    contour = _front(family, 1.2)
    contour += [(x, -y - total - 1.6) for x, y in reversed(_front(family, 2.2))]
    body += polygon(contour, lit(p.BUILDING[family], -0.75), 0.75)
    for level, colour in enumerate(floors):
        tall = top if level == len(floors) - 1 else high
        storey = _walls(family, colour, tall) + moved(
            _ledge(family, min(1.6, tall * 0.16)), 0, -tall
        )
        body += moved(storey, 0, -level * high)
    for level in range(min(len(floors), 2) if high > 8 else 1):
        body += moved(_vines(family, (design + level) % 4), 0, -level * high)
    return body


def scaffolding(height: int, near: bool) -> str:
    """Poles and a striped barrier round the top, and a crane beside them."""
    top = lift(height) + 2
    _, right, front, left = flat((-19.75, -19.75, 19.75, 19.75))
    posts = (left, (0, left[1], 0), front, (front[0], 0, 0), right)
    poles = "".join(trace(((u, v, 0), (u, v, top + 4))) for u, v, _ in posts)
    braces = trace((u, v, top - 2 if at % 2 else 2) for at, (u, v, _) in enumerate(posts))
    poles += braces if near else ""
    barrier = trace((u, v, top) for u, v, _ in (left, front, right))
    stripes = "".join(
        through((x, (39.5 - abs(x)) * SLANT - top) for x in (side * start, side * (start + 6.5)))
        for side in (-1, 1)
        for start in range(3, 36, 13)
    )
    orange, dark = (255, 146, 32), (62, 40, 26)
    jib = -min(top + 27, 50)
    rungs = int((-jib - 4) / 8)
    crane = f"M31 -2V{jib}m5 0V-2" + "l-5-4l5-4" * rungs * near + f"M43 {jib}H-4L33.5 {jib - 7}Z"
    body = line(crane, dark, 3) + line(crane, orange, 1.6) + rect(37, jib, 7, 5, dark, 1)
    body += line(f"M2 {jib}v7", dark, 0.9) + rect(-5, jib + 6, 14, 5, dark, 1)
    body += rect(-4.2, jib + 6.8, 12.4, 3.4, p.TIMBER)
    body += line(poles, dark, 2.2) + line(poles, (244, 212, 156), 1.1)
    body += line(barrier, dark, 5.4) + line(barrier, p.WHITE, 3.8)
    return body + line(stripes, (244, 104, 16), 3.8, cap="butt")
