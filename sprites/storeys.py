"""A building's body: its plot, its floors and the scaffolding round them.

In hundredths of a cell's width, from the cell's centre.
"""

from functools import cache, lru_cache
from itertools import pairwise

from sprites import palette as p
from sprites.flora import GINKGO, LIME, bush, poplar, shrub, tree
from sprites.palette import RGB, lit, mix
from sprites.roofs import DESIGNS, roof
from sprites.svg import Point, line, moved, path, polygon, rect, through

FRONT = 33
_DEPTH = 46
_LIFTS = (0.0, 12.0, 21.0, 28.0, 32.0)
_HIGHEST = 35.0

# The right half of each family's front wall, from its middle: square, round and eight-sided.
_HALVES: tuple[tuple[Point, ...], ...] = (
    ((32, 0), (37, -4)),
    ((10, 0), (20, -1.8), (28, -5.6), (34.5, -11.5), (38, -19)),
    ((22, 0), (38, -12)),
)
_FRONTS = tuple((*((-x, y) for x, y in reversed(half)), *half) for half in _HALVES)
_PANES: tuple[RGB, ...] = (p.LAMP, (206, 240, 248), (104, 62, 34))


def lift(height: int) -> float:
    """Each floor adds less than the last, so that no building hides another."""
    if height < len(_LIFTS):
        return _LIFTS[max(0, height)]
    return _HIGHEST - (_HIGHEST - _LIFTS[-1]) * 0.6 ** (height - len(_LIFTS) + 1)


def plan(family: int, y: float, grow: float = 0) -> list[Point]:
    """The outline of a floor whose front is at `y`."""
    wide, deep = 1 + grow / 38, 1 + grow / 23
    front = [(x * wide, (dy + _DEPTH / 2) * deep) for x, dy in _FRONTS[family]]
    back = [(x, -dy) for x, dy in reversed(front)]
    return [(x, y - _DEPTH / 2 + dy) for x, dy in front + back]


@cache
def plot(colour: int, design: int) -> str:
    """Planted ground with a kerb of the building's colour."""
    base = p.BUILDING[colour]
    body = rect(-43, -37, 86, 76, lit(base, -0.4), 7) + rect(-43, -38, 86, 75.5, base, 7)
    body += rect(-41, -36, 82, 71.5, mix(p.LAWN, p.FOLIAGE, 0.25), 5.5)
    body += rect(-5, -36, 10, 30, p.STONE, opacity=0.8)
    crowns = (p.FOLIAGE, LIME, GINKGO, p.FOLIAGE, p.BLOSSOM, p.PINE)
    left, right = crowns[(design + colour) % 6], crowns[(design * 2 + 1) % 6]
    body += tree(-31, -24, 8, left) + shrub(-17, -29, 5) + shrub(18, -29, 5, LIME)
    return body + (poplar(33, -22, 7) if design % 2 else tree(31, -24, 7.5, right))


@lru_cache(maxsize=256)
def _walls(family: int, colour: int, high: float) -> str:
    """One floor with its front foot at y = 0, windowed in the manner of its own colour."""
    body, panes = "", ""
    for (x0, y0), (x1, y1) in pairwise(_FRONTS[family]):
        length = ((x1 - x0) ** 2 + (y1 - y0) ** 2) ** 0.5
        turn = (y1 - y0) / length
        wall = lit(p.BUILDING[colour], turn * (0.3 if turn > 0 else 0.5) - 0.06)
        body += polygon(((x0, y0), (x1 + 0.3, y1), (x1 + 0.3, y1 - high), (x0, y0 - high)), wall)
        count = round(length / (9, 10, 7.4)[colour]) if high > 4 else 0
        for at in range(count):
            half = (0.24, 0.4, 0.24)[colour]
            a, b = (at + 0.5 - half) / count, (at + 0.5 + half) / count
            ax, ay, bx, by = (
                x0 + (x1 - x0) * a,
                y0 + (y1 - y0) * a,
                x0 + (x1 - x0) * b,
                y0 + (y1 - y0) * b,
            )
            sill, tall = high * (0.2, 0.26, 0.1)[colour], high * (0.4, 0.3, 0.36)[colour]
            head = f"q{(bx - ax) / 2:.1f} {-high * 0.34:.1f} " if colour == 2 else "l"
            panes += f"M{ax:.1f} {ay - sill:.1f}v{-tall:.1f}{head}{bx - ax:.1f} {by - ay:.1f}v{tall:.1f}Z"
    return body + (path(panes, _PANES[colour], 0.92) if panes else "")


@lru_cache(maxsize=64)
def _ledge(family: int, thick: float) -> str:
    """The slab that tops a floor, and the shade under it."""
    edge = plan(family, 0, 1.3)[: len(_FRONTS[family])]

    def band(top: float, bottom: float) -> list[Point]:
        return [(x, y + top) for x, y in edge] + [(x, y + bottom) for x, y in reversed(edge)]

    return polygon(band(0, thick * 0.7), p.SHADE, 0.35) + polygon(band(-thick - 0.2, 0), p.CREAM)


@cache
def _terrace(colour: int, design: int) -> str:
    base = p.BUILDING[colour]
    deck = mix(p.BUILDING_LIGHT[colour], (p.TIMBER, base, p.CREAM)[colour], 0.35)
    return (
        polygon(plan(colour, -1.2, 1.2), lit(base, -0.35))
        + polygon(plan(colour, -2.4, 1.0), lit(base, 0.1))
        + polygon(plan(colour, -2.4, -2.0), lit(deck, -0.3))
        + polygon(plan(colour, -1.6, -2.8), deck)
        + moved(roof(colour, design), 0, -3)
    )


def _vines(family: int, y: float, turn: int) -> str:
    """Greenery that spills over a ledge."""
    x = (-16, 6, -4, 14, -20, 0)[turn % DESIGNS] * (1.4, 0.6, 0.9)[family]
    return bush(x - 3, y + 1.6, 2.1) + bush(x + 3, y + 1.6, 1.9) + bush(x, y + 2.4, 2.5, LIME)


def house(floors: tuple[int, ...], design: int, total: float | None = None) -> str:
    """The floors and the roof. `total` overrides their height, where nothing stands behind."""
    family = floors[-1]
    total = lift(len(floors)) if total is None else total
    high = round(total / len(floors), 2)
    body = ""
    for reach in (1.0, 0.6):
        shade = plan(family, FRONT + 3.5 * reach, 1.5)
        body += polygon(((x + (3 + total * 0.2) * reach, y) for x, y in shade), p.SHADE, 0.2)
    for level, colour in enumerate(floors):
        foot = FRONT - level * high
        body += moved(_walls(family, colour, high), 0, foot)
        body += moved(_ledge(family, min(1.7, high * 0.22)), 0, foot - high)
    body += moved(_terrace(family, design), 0, FRONT - total)
    if high > 6:
        body += "".join(
            _vines(family, FRONT - level * high, design + level) for level in range(1, len(floors))
        )
    return (
        body
        + shrub(-35, FRONT + 2, 5)
        + bush(-28, FRONT + 3, 2.8, LIME)
        + shrub(36, FRONT + 2, 4.5)
    )


def scaffolding(height: int) -> str:
    """Poles and planks over the front, and a crane on the roof."""
    top, foot = FRONT - lift(height) - 7, FRONT + 3
    posts = (-40, -20, 0, 20, 40)
    frame = "".join(f"M{x} {foot}V{top - 3:.1f}" for x in posts)
    frame += through((x, top + 2 if at % 2 else foot - 2) for at, x in enumerate(posts))
    mast = f"M27 {top - 2:.1f}v-38m5 0v38" + "l-5-5l5-5" * 3
    jib = f"M42 {top - 36:.1f}H-14L29.5 {top - 45:.1f}Z"
    orange, dark = (255, 150, 40), (62, 40, 26)
    body = line(frame, dark, 2.6) + line(frame, (240, 206, 150), 1.3)
    body += line(f"M-8 {top - 36:.1f}v9", dark, 0.9) + line(mast + jib, dark, 3.2)
    body += line(mast + jib, orange, 1.7) + rect(35, top - 36, 8, 6, dark, 1)
    body += rect(-16, top - 28, 16, 5, dark, 1) + rect(-15, top - 27.2, 14, 3.2, p.TIMBER)
    stripes = "".join(f"M{x} {top + 4:.1f}l3-4h4.5l-3 4Z" for x in range(-41, 36, 9))
    body += rect(-43, top - 0.9, 86, 5.8, dark, 1.2) + rect(-42, top, 84, 4, p.WHITE)
    return body + path(stripes, (240, 110, 20))
