"""Solids at the city's slant, as SVG. A cell is 100 wide, and the sun stands to the left."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sprites.cache import Sprite
from sprites.city.slant import TURN, slanted
from sprites.palette import RGB, lit
from sprites.svg import Box, Point, line, path, render, through

CELL = 100
Plan = tuple[Point, ...]
"""A convex outline on the ground, clockwise on the screen."""
_SUN = -0.74, 0.67
_VIEWER = math.sin(TURN), math.cos(TURN)


def oblong(half: float, deep: float | None = None, cut: float = 0) -> Plan:
    """`cut` takes off the corners."""
    x, y = half, half if deep is None else deep
    if not cut:
        return (-x, -y), (x, -y), (x, y), (-x, y)
    back = (-x, cut - y), (cut - x, -y), (x - cut, -y), (x, cut - y)
    return (*back, *((-a, -b) for a, b in back))


def regular(radius: float, corners: int) -> Plan:
    turns = ((at + 0.5) * math.tau / corners for at in range(corners))
    return tuple((radius * math.cos(turn), radius * math.sin(turn)) for turn in turns)


def scaled(plan: Plan, by: float, x: float = 0, y: float = 0) -> Plan:
    return tuple((x + a * by, y + b * by) for a, b in plan)


def outline(plan: Plan, z: float) -> str:
    """Path data."""
    return through(slanted(x, y, z) for x, y in plan) + "Z"


def _outward(a: Point, b: Point) -> Point:
    length = math.dist(a, b)
    return (b[1] - a[1]) / length, (a[0] - b[0]) / length


def _light(facing: Point) -> float:
    sun = facing[0] * _SUN[0] + facing[1] * _SUN[1]
    return (sun - 0.5) * (0.3 if sun > 0.5 else 0.36)


class Wall(NamedTuple):
    left: Point
    right: Point
    light: float

    @property
    def length(self) -> float:
        return math.dist(self.left, self.right)

    def spot(self, share: float, z: float, out: float = 0) -> Point:
        """On the screen; `out` is the distance in front of the wall."""
        (ax, ay), (bx, by), (nx, ny) = self.left, self.right, _outward(self.right, self.left)
        return slanted(ax + (bx - ax) * share + nx * out, ay + (by - ay) * share + ny * out, z)

    def painted(self, body: str, top: float) -> str:
        """Lays on the wall what was drawn flat, from its top left corner."""
        (x, y), (right, low) = self.spot(0, top), self.spot(1, top)
        along = f"{(right - x) / self.length:.4f} {(low - y) / self.length:.4f}"
        return f'<g transform="matrix({along} 0 1 {x:.2f} {y:.2f})">{body}</g>'


def walls(plan: Plan) -> Iterator[Wall]:
    """Those that face the viewer."""
    for a, b in pairwise((*plan, plan[0])):
        facing = _outward(a, b)
        if facing[0] * _VIEWER[0] + facing[1] * _VIEWER[1] > 0.02:
            yield Wall(b, a, _light(facing))


def prism(plan: Plan, low: float, high: float, colour: RGB, top: RGB | None = None) -> str:
    sides = "".join(
        path(
            through((wall.spot(0, low), wall.spot(1, low), wall.spot(1, high), wall.spot(0, high)))
            + "Z",
            lit(colour, wall.light),
            seam=0.3,
        )
        for wall in walls(plan)
    )
    return sides + path(outline(plan, high), top or lit(colour, 0.3))


def swept(
    plan: Plan,
    profile: Sequence[Point],
    colour: RGB,
    ribs: RGB | None = None,
    at: Point = (0, 0),
    opacity: float = 1,
) -> str:
    """A roof or a dome. The profile gives the plan's scale at each height, from the eaves up."""
    body = ""
    for (wide, low), (narrow, high) in pairwise(profile):
        under, over = scaled(plan, wide, *at), scaled(plan, narrow, *at)
        flatness = math.atan2((wide - narrow) * math.hypot(*plan[0]), high - low) / (math.pi / 2)
        edges = ""
        for one, other in pairwise((*range(len(plan)), 0)):
            face = [slanted(*under[one], low), slanted(*under[other], low)]
            face += [slanted(*over[other], high), slanted(*over[one], high)]
            if sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*face, face[0]))) > 0:
                light = _light(_outward(plan[one], plan[other])) * (1.25 - 0.6 * abs(flatness))
                paint = lit(colour, light + 0.16 * flatness)
                body += path(through(face) + "Z", paint, opacity, 0.35 if opacity == 1 else 0)
                edges += through((face[0], face[3])) + through(face[1:3])
        if ribs and edges:
            body += line(edges, ribs, 0.9 if len(plan) < 9 else 0.5)
    return body


def laid(body: str, flat: bool = False) -> str:
    """What was drawn from above, lying on the ground. `flat` leaves it as it is."""
    (a, b), (c, d) = slanted(1, 0), slanted(0, 1)
    return (
        body if flat else f'<g transform="matrix({a:.4f} {b:.4f} {c:.4f} {d:.4f} 0 0)">{body}</g>'
    )


def sprite(body: str, cell: int, room: Box) -> Sprite:
    """Rendered with (0, 0) as its anchor, and cut to what is drawn."""
    by = cell / CELL
    left, top = math.floor(room[0] * by), math.floor(room[1] * by)
    size = math.ceil(room[2] * by) + 1, math.ceil(room[3] * by) + 1
    surface = render(body, size, (left / by, top / by, size[0] / by, size[1] / by))
    used = surface.get_bounding_rect(1)
    return Sprite(surface.subsurface(used).copy(), (-left - used.x, -top - used.y))
