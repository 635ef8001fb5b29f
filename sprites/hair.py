"""Hair and beards for the portraits: locks, curls and braids."""

import math
from collections.abc import Iterable
from random import Random

from sprites.anatomy import sheen, stroke
from sprites.palette import RGB, lit, mix
from sprites.svg import Point, circle, line, moved, oval, paired, path, polygon, ring

Curve = tuple[float, float, float, float, float, float, float, float]
"""A cubic Bézier curve: its start, two control points and its end."""


def _gloss(colour: RGB) -> RGB:
    # In proportion, or black hair would be streaked with grey.
    red, green, blue = (min(255, round(value * 1.3) + 30) for value in colour)
    return red, green, blue


def _at(curve: Iterable[float], t: float) -> Point:
    x0, y0, x1, y1, x2, y2, x3, y3 = curve
    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def lock(one: Curve, other: Curve, colour: RGB, strands: int = 7) -> str:
    """The hair between two curves that run the same way, combed along them."""
    rng = Random(sum(one))

    def band(share: float, width: float, start: float, end: float) -> list[Point]:
        edges: tuple[list[Point], list[Point]] = [], []
        for step in range(13):
            t = start + (end - start) * step / 12
            (x0, y0), (x1, y1) = _at(one, t), _at(other, t)
            for edge, side in zip(edges, (-1, 1), strict=True):
                at = share + side * width * math.sin(math.pi * step / 12)
                edge.append((x0 + (x1 - x0) * at, y0 + (y1 - y0) * at))
        return edges[0] + edges[1][::-1]

    back = other[6:], other[4:6], other[2:4], other[:2]
    outline = "M{} {}C{} {} {} {} {} {}".format(*one)
    outline += "L{} {}C{} {} {} {} {} {}Z".format(*(value for point in back for value in point))
    body = path(outline, sheen(colour))
    for at in range(strands):
        groove = band((at + 0.15) / strands, 0.1 / strands, rng.uniform(0, 0.3), 1)
        start = rng.uniform(0.08, 0.3)
        shine = band((at + 0.6) / strands, 0.22 / strands, start, start + rng.uniform(0.3, 0.55))
        body += polygon(groove, lit(colour, -0.5), 0.4) + polygon(shine, _gloss(colour), 0.55)
    return body


def curls(spots: Iterable[Point], size: float, colour: RGB) -> str:
    rng = Random(size)
    under = over = ""
    for x, y in spots:
        r = size * rng.uniform(0.85, 1.15)
        tone = mix(colour, _gloss(colour), min(0.4, max(0, (-x - y - 15) / 110)))
        coil = stroke((-0.75, 0.1, -0.5, -1.1, 0.55, -0.5), _gloss(tone), 0.26, 0.6)
        coil += stroke((-0.3, 0.6, 0.8, 0.8, 0.6, -0.2), lit(colour, -0.55), 0.2, 0.5)
        under += ring(x, y + 0.4, r + 0.25)
        over += circle(x, y, r, tone) + moved(coil, x, y, r, rng.uniform(-40, 40))
    return path(under, lit(colour, -0.3)) + over


def arc(y: float, rx: float, ry: float, sweep: float, count: int) -> list[Point]:
    """Places round the crown, up to `sweep` degrees to each side."""
    turns = (math.radians(sweep * (2 * at / (count - 1) - 1)) for at in range(count))
    return [(rx * math.sin(turn), y - ry * math.cos(turn)) for turn in turns]


def braid(curve: Curve, width: float, count: int, colour: RGB) -> str:
    plait = oval(0, 0, 3.1, 5.6, lit(colour, -0.4)) + oval(0, -0.2, 2.6, 5.1, colour)
    plait += line("M-0.9-3Q-1.6 0-0.8 2.6M0.7-3.4V1", _gloss(colour), 0.55, 0.65)
    body = ""
    for at in reversed(range(count)):
        side = at % 2 * 2 - 1
        piece = moved(plait, side * 1.7, 0, angle=side * 36)
        body += moved(piece, *_at(curve, at / (count - 1)), width / 10 * (1 - 0.3 * at / count))
    return body


def beard(colour: RGB, length: float) -> str:
    """From ear to ear, with room for the mouth."""
    cheek = lock(
        (16.8, -8, 21, 10, 14, length - 2, 0, length),
        (15, -8, 13, 6, 2, -4, -0.2, length - 6),
        colour,
        4,
    )
    chin = lock(
        (-8, 9.6, -9, 14, -6, length, 0, length + 0.6),
        (8, 9.6, 9, 14, 6, length, 0, length + 0.6),
        colour,
        5,
    )
    return paired(cheek) + chin + moustache(colour)


def moustache(colour: RGB, reach: float = 9.5, droop: float = 8) -> str:
    top = (0, 2.6, 4, 0.6, reach - 1.5, 3, reach, droop)
    return paired(lock(top, (0, 5.2, 3, 5.8, reach - 4, 5, reach, droop), colour, 2))
