"""Trees and other small things of the landscape. Each stands on (x, y), lit from the left."""

import math
from functools import lru_cache
from random import Random

from sprites import palette as p
from sprites.palette import RGB, lit, mix
from sprites.svg import circle, line, moved, oval, path, ring, slant

GINKGO: RGB = (232, 190, 62)
LIME: RGB = (126, 176, 70)
_DEEP: RGB = (16, 66, 62)
_FRESH: RGB = (236, 244, 150)


def leafy(colour: RGB, light: float) -> RGB:
    """Green leaves turn teal in the shade and lime in the sun; others as any paint does."""
    if colour[0] > colour[1]:
        return lit(colour, light * (1.4 if light > 0 else 0.7))
    return mix(colour, _FRESH if light > 0 else _DEEP, abs(light))


def _cloud(x: float, y: float, r: float, lobes: int, turn: float) -> str:
    """Path data for a disc with a scalloped rim."""
    rim = []
    for at in range(lobes + 1):
        angle = turn + math.tau * (at + 0.22 * math.sin(at % lobes * 2.4)) / lobes
        rim.append(f"{x + r * math.cos(angle):.1f} {y + r * 0.92 * math.sin(angle):.1f}")
    bulge = r * 3.7 / lobes
    return "M" + f"A{bulge:.1f} {bulge:.1f} 0 0 1 ".join(rim) + "Z"


@lru_cache(maxsize=64)
def _crown(colour: RGB) -> str:
    return (
        path(_cloud(0, 0, 9.2, 9, 0.2), leafy(colour, -0.42))
        + path(_cloud(-1.3, -1.8, 7.2, 8, 0.7), colour)
        + path(_cloud(-2.8, -4, 4, 6, 0.1), leafy(colour, 0.28))
    )


def tree(x: float, y: float, r: float, colour: RGB = p.FOLIAGE) -> str:
    """`r` is the radius of its crown."""
    body = oval(4, 0, 10, 4, p.SHADE, 0.22) + path("M-1.4 0L-1-9H1L1.4 0Z", p.TIMBER_DARK)
    return moved(body + moved(_crown(colour), 0, -13), x, y, r / 10)


def bush(x: float, y: float, r: float, colour: RGB = p.FOLIAGE) -> str:
    return circle(x, y - r * 0.5, r, leafy(colour, -0.3)) + circle(
        x - r * 0.2, y - r * 0.75, r * 0.72, leafy(colour, 0.15)
    )


def shrub(x: float, y: float, r: float, colour: RGB = p.FOLIAGE) -> str:
    """A crown without a trunk."""
    return moved(_crown(colour), x, y - r * 0.6, r / 10)


def conifer(x: float, y: float, r: float, colour: RGB = p.PINE) -> str:
    body = (
        oval(4, 0, 9, 3.4, p.SHADE, 0.22)
        + path("M-1.2 0V-6H1.2V0Z", p.TIMBER_DARK)
        + path("M0-30L5-20H3.5L8-12H6L10-4Q0 0-10-4L-6-12H-8L-3.5-20H-5Z", leafy(colour, -0.3))
        + path("M0-30L1-2Q-5-2-10-4L-6-12H-8L-3.5-20H-5Z", leafy(colour, 0.1))
    )
    return moved(body, x, y, r / 10)


def poplar(x: float, y: float, r: float, colour: RGB = p.FOLIAGE) -> str:
    body = (
        oval(4, 0, 7, 2.6, p.SHADE, 0.22)
        + path("M-1 0V-6H1V0Z", p.TIMBER_DARK)
        + path("M0-32C7-22 9-3 0-3S-7-22 0-32Z", leafy(colour, -0.3))
        + path("M0-32C3-22 3-8-1-3.2C-9-5-7-22 0-32Z", leafy(colour, 0.15))
    )
    return moved(body, x, y, r / 10)


def flowers(x: float, y: float, r: float, colour: RGB, rng: Random, dot: float = 1) -> str:
    spots = ((rng.uniform(0, math.tau), r * math.sqrt(rng.random())) for _ in range(9))
    d = "".join(ring(x + far * math.cos(a), y + far * math.sin(a) * 0.6, dot) for a, far in spots)
    return path(d, colour, 0.9)


def tuft(x: float, y: float, size: float) -> str:
    """Path data for three blades of grass."""
    a, b = size * 0.5, size * 0.75
    return f"M{x - a:.1f} {y:.1f}l{-a:.1f} {-b:.1f}M{x:.1f} {y:.1f}v{-size:.1f}" + (
        f"M{x + a:.1f} {y:.1f}l{a:.1f} {-b:.1f}"
    )


def sheep(x: float, y: float) -> str:
    body = (
        oval(1, 0, 4.5, 1.4, p.SHADE, 0.2)
        + line("M-2 0v-2M2 0v-2", p.INK, 0.8)
        + oval(0, -3.4, 3.8, 2.6, slant(p.WHITE, p.STONE))
        + oval(-3.8, -3.6, 1.4, 1.2, p.INK_SOFT)
    )
    return moved(body, x, y)


def turbine(x: float, y: float, height: float, angle: float = 20, colour: RGB = p.WHITE) -> str:
    blade = path("M0 0C-2.6-3-1.4-9 0-15C1-9 1.4-3 0 0Z", colour)
    rotor = "".join(moved(blade, angle=angle + 120 * at) for at in range(3))
    body = path("M-1.4 0L-0.6-28H0.6L1.4 0Z", lit(colour, -0.12)) + moved(rotor, 0, -28)
    return moved(body + circle(0, -28, 1.4, lit(colour, -0.25)), x, y, height / 28)
