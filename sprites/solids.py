"""Solids that stand corner first, so that one side is in the sun and one in the shade.

On the ground, u runs down to the right and v down to the left; z is up.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from sprites import palette as p
from sprites.palette import RGB, lit
from sprites.svg import line, path, through

Spot = tuple[float, float, float]
Area = tuple[float, float, float, float]
"""From u and v at the back, to u and v at the front."""

SLANT = 0.55
_SUN = (-0.42, 0.5, 0.76)


def seen(u: float, v: float, z: float = 0) -> tuple[float, float]:
    return u - v, (u + v) * SLANT - z


def trace(spots: Iterable[Spot]) -> str:
    """Path data for straight lines."""
    return through(seen(*spot) for spot in spots)


def flat(area: Area, z: float = 0) -> list[Spot]:
    u0, v0, u1, v1 = area
    return [(u0, v0, z), (u1, v0, z), (u1, v1, z), (u0, v1, z)]


def grown(area: Area, by: float) -> Area:
    u0, v0, u1, v1 = area
    return u0 - by, v0 - by, u1 + by, v1 + by


def between(a: Spot, b: Spot, share: float) -> Spot:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def face(corners: Sequence[Spot], colour: RGB, ribs: int = 0, rib: RGB | None = None) -> str:
    """Lit by its angle to the sun. Corners run clockwise from outside; its back is not drawn."""
    edges = list(pairwise((*corners, corners[0])))
    normal = [
        sum((a[i] - b[i]) * (a[j] + b[j]) for a, b in edges) for i, j in ((1, 2), (2, 0), (0, 1))
    ]
    if normal[0] + normal[1] + 2 * SLANT * normal[2] <= 1e-6:
        return ""
    sun = sum(n * s for n, s in zip(normal, _SUN, strict=True)) / math.hypot(*normal)
    tone = lit(colour, (sun - 0.5) * 0.44)
    d = trace(corners) + "Z"
    # The hairline closes the seams that smoothing leaves between faces.
    body = path(d, tone, seam=0.3)
    if ribs:
        a, b, c, e = corners
        shares = ((at + 1) / (ribs + 1) for at in range(ribs))
        lines = "".join(trace((between(a, b, share), between(e, c, share))) for share in shares)
        body += line(lines, rib or lit(tone, -0.4), 0.55, 0.8 if rib else 0.45, "butt")
    return body


def frustum(low: Sequence[Spot], high: Sequence[Spot], colour: RGB, ribs: int = 0) -> str:
    """The sides between two rings of corners."""
    return "".join(
        face((low[at - 1], low[at], high[at], high[at - 1]), colour, ribs) for at in range(len(low))
    )


def block(area: Area, z0: float, z1: float, colour: RGB, top: RGB | None = None) -> str:
    return frustum(flat(area, z0), flat(area, z1), colour) + face(flat(area, z1), top or colour)


def cast(area: Area, reach: float = 3) -> str:
    """The shadow of something that covers the area."""
    u0, v0, u1, v1 = area
    return path(trace(flat((u0, v0, u1 + reach, v1 + 0.6))) + "Z", p.SHADE, 0.28)
