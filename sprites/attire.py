"""Things that several of the portraits wear."""

from sprites import palette as p
from sprites.anatomy import sheen, stroke
from sprites.hair import arc, lock
from sprites.palette import RGB
from sprites.svg import circle, line, paired, ring


def spectacles(colour: RGB) -> str:
    lens = circle(7.6, -6.8, 5.7, p.WHITE, 0.1) + line(
        ring(7.6, -6.8, 5.7) + "M13.3-8L16-9", colour, 0.9
    )
    glints = "".join(
        stroke((x - 4.2, -7, x - 4, -10.6, x, -11.2), p.WHITE, 0.8, 0.55) for x in (-7.6, 7.6)
    )
    return paired(lens) + glints + line("M-2-8Q0-9.5 2-8", colour, 0.9)


def wrap(colour: RGB) -> str:
    """A scarf."""
    tail = lock((-11, 22, -13, 32, -16, 40, -15, 52), (-2, 24, -3, 34, -6, 42, -5, 54), colour, 2)
    return tail + lock((-9, 14, -4, 21, 4, 21, 9, 14), (-13, 22, -8, 33, 8, 32, 13, 22), colour, 3)


def beads(half: float, top: float, drop: float, colour: RGB) -> str:
    places = arc(top, half, -drop, 84, round(half * 1.25))
    return "".join(circle(x, y, 1.3, sheen(colour)) for x, y in places)
