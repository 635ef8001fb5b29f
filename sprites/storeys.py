"""A building's body: its floors, and its roof or the scaffolding in its place.

Lengths are hundredths of a cell's width, before `on_plot`. A house stands corner first on the
origin.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from sprites import palette as p
from sprites.flora import LIME, bush
from sprites.palette import RGB, lit
from sprites.roofs import roof
from sprites.solids import SLANT, between, cast, flat, grown, trace
from sprites.svg import Point, across, edged, line, moved, path, polygon, rounded, squashed

FOOT = (-6, 9)
"""Where the house stands in its cell: clear of the banner on its right."""

# On the board a house is slim and its roof squat, so that floors make its height.
_SLIM, _SQUAT = 0.88, 0.68
_LIFTS = (0.0, 9.0, 18.0, 26.5, 34.0)
_HIGHEST = 35.0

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
_IRON: RGB = (52, 42, 40)
_PANES: tuple[RGB, ...] = (p.LAMP, (196, 236, 250), (142, 84, 28))


def lift(height: int) -> float:
    """Four floors rise evenly. More are squeezed, so that no building hides another."""
    if height < len(_LIFTS):
        return _LIFTS[max(0, height)]
    return _HIGHEST - (_HIGHEST - _LIFTS[-1]) * 0.4 ** (height - len(_LIFTS) + 1)


def _front(family: int, grow: float = 0) -> list[Point]:
    return [(x * (1 + grow / 33), y * (1 + grow / 33)) for x, y in _FRONTS[family]]


def _plan(family: int, grow: float = 0) -> list[Point]:
    front = _front(family, grow)
    return front + [(x, -y) for x, y in reversed(front)]


def _band(edge: Sequence[Point], top: float, bottom: float) -> list[Point]:
    return [(x, y + top) for x, y in edge] + [(x, y + bottom) for x, y in reversed(edge)]


def on_plot(body: str) -> str:
    return moved(squashed(body, _SLIM, _SQUAT), *FOOT)


@lru_cache(maxsize=256)
def _walls(family: int, colour: int, high: float, glow: float) -> str:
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
        count = round(length / pitch) if high > 6.5 and glow else 0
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
        body += line(posts, p.TIMBER, 1.1, 0.7 * glow, "butt")
    pane = _PANES[colour]
    return body + path(panes[0], pane, 0.92 * glow) + path(panes[1], pane, 0.62 * glow)


@lru_cache(maxsize=64)
def _ledge(family: int, thick: float) -> str:
    """The slab that tops a floor, and the shade under it."""
    under = polygon(_band(_front(family, 0.6), 0, thick * 0.9), lit(p.SHADE, -0.3), 0.72)
    slab = across((255, 250, 232), (255, 250, 232), (240, 220, 184), (226, 200, 160))
    return under + polygon(_band(_front(family, 2.2), -thick, 0), slab)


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
    walls = _stack((colour,), 15, 1.8, 1) + _vines(colour, design % 4)
    return walls + moved(terrace(colour, design), 0, -15)


def tower(floors: tuple[int, ...], total: float, cell: int) -> str:
    """The floors on their plot, `total` high in all.

    From afar the slabs stay over a pixel thick and the windows fade, or floors would blur together.
    """
    slab = max(1.7, 150 / max(1, cell))
    glow = 0 if cell < 60 else min(1, (cell - 35) / 100)
    return on_plot(_stack(floors, total / _SQUAT, slab / _SQUAT, glow))


def _stack(floors: tuple[int, ...], total: float, slab: float, glow: float) -> str:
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
        body += polygon(swept, p.SHADE, 0.16)
    body += moved(polygon(_plan(family, 3.4), p.STONE), 0, 1.2)
    contour = [(x, y + 0.6) for x, y in _front(family, 1.2)]
    contour += [(x, -y - total - 1.8) for x, y in reversed(_front(family, 2.4))]
    body += polygon(contour, lit(p.BUILDING[family], -0.75), 0.8)
    for level, colour in enumerate(floors):
        tall = top if level == len(floors) - 1 else high
        ledge = moved(_ledge(family, min(slab, tall * 0.25)), 0, 0.8 - tall)
        body += moved(_walls(family, colour, tall, glow) + ledge, 0, -level * high)
    return body


@cache
def scaffolding(colour: int, near: bool) -> str:
    """In place of a roof, under white sheets: one calm shape on any colour, above the floors."""
    base, pole = p.BUILDING[colour], (96, 104, 124)
    deck = polygon(_plan(colour, 1.4), lit(base, 0.1))
    deck += polygon(_plan(colour, -3.2), lit(base, -0.16))
    area, high = (-10, -10, 12, 12), 15
    feet, heads = flat(area), flat(area, high)
    shell = trace((heads[0], heads[1], *feet[1:], heads[3])) + "Z"
    body = moved(deck, 0, -1.6) + cast(area, 4) + edged(shell, p.WHITE, _IRON, 1.3)
    body += path(trace((heads[1], feet[1], feet[2], heads[2])) + "Z", (206, 214, 228))
    body += path(trace(flat(grown(area, -1.8), high)) + "Z", lit(base, -0.1))
    poles = trace((feet[2], heads[2]))
    for side in (1, 3):
        poles += trace((between(feet[2], feet[side], 0.5), between(heads[2], heads[side], 0.5)))
        if near:
            poles += trace((feet[2], between(heads[2], heads[side], 0.5), feet[side]))
    return body + line(poles + trace(flat(area, high / 2)[1:]), pole, 0.8 if near else 1.2, 0.8)


def crane(near: bool) -> str:
    """On the plot, left of the house, and as tall whatever the house's height."""
    orange = (255, 156, 36)
    frame = "M-38.5 14V-42h5V14ZM-43-39H16l3 4H-43Z"
    body = line("M-36-44L8-39M12-35v7", _IRON, 1.1) + edged(frame, orange, _IRON, 1.2)
    if near:
        lattice = "M-38.5 14" + "l5-4.5l-5-4.5" * 5 + "M-32-35" + "l4-4l4 4" * 6
        body += line(lattice, _IRON, 0.7, 0.8)
    body += edged("M-38.5-42L-36-44L-33.5-42Z", orange, _IRON, 1)
    body += edged(rounded(-38.5, -34, 9, 6.5, 1.5), p.GLASS, _IRON, 1.2)
    return body + edged(rounded(6, -28, 12, 3.4, 0.6), p.TIMBER, _IRON, 1.1)
