"""A person's first medallion: anyone at all, under a sun hat, looking out over the city."""

from pygame import Surface

from sprites import palette as p
from sprites.anatomy import sheen, stroke
from sprites.medallion import BRASS, medallion
from sprites.palette import RGB, lit, mix
from sprites.signs import ginkgo
from sprites.svg import (
    across,
    circle,
    down,
    edged,
    haze,
    line,
    moved,
    oval,
    paired,
    path,
    rect,
    ring,
)

_DAWN: RGB = (255, 226, 168)
_COAT: RGB = (34, 96, 78)
# Place, top and haze of each tower; the farthest first.
_TOWERS = (
    (-12, -22, 0.7),
    (14, -25, 0.7),
    (-41, -10, 0.6),
    (41, -12, 0.6),
    (-24, -28, 0.25),
    (26, -21, 0.25),
    (-36, 0, 0),
    (37, 3, 0),
)


def _tower(top: float, far: float) -> str:
    timber, glass, green = (mix(each, _DAWN, far) for each in (p.TIMBER, (70, 150, 176), p.FOLIAGE))
    body = ""
    for tier in range(4):
        half, y = 3.6 + tier * 1.5, top + tier * 9
        body += paired(
            circle(half - 1.4, y - 1.2, 2.2, green)
            + circle(half - 3.6, y - 1, 1.6, lit(green, 0.25))
        )
        body += rect(-half, y, 2 * half, 9, across(lit(glass, 0.5), glass))
        body += paired(line(f"M{half} {y}v9M{half / 3:.1f} {y}v9M0 {y + 5}h{half}", timber, 0.6))
        body += rect(-half - 0.8, y - 0.4, 2 * half + 1.6, 1.5, lit(timber, 0.35), 0.6)
    return body


def _view() -> str:
    body = rect(-50, -50, 100, 100, down((70, 156, 200), (176, 218, 220), _DAWN))
    body += haze(0, -12, 30, 26, p.SUNLIGHT, 0.85)
    body += "".join(moved(_tower(top, far), x) for x, top, far in _TOWERS)
    for y, colour in ((17, mix(p.LAWN, _DAWN, 0.25)), (24, p.FOLIAGE)):
        for x in range(-48, 49, 6):
            body += circle(x, y + x * x % 5 + abs(x) * 0.12, 5.4, sheen(colour))
    return body + rect(-50, 29, 100, 22, p.PINE) + rect(-50, 28, 100, 3, sheen(p.TIMBER))


def _figure() -> str:
    coat = "M-29 56C-28 30-27 19-9 13H9C27 19 28 30 29 56Z"
    dark, straw = lit(_COAT, -0.6), (236, 196, 116)
    plans = rect(-3, -20, 6, 44, across(p.WHITE, p.PAPER_DARK)) + rect(-3.2, -11, 6.4, 2.4, p.BAD)
    plans += oval(0, -20, 3, 1.4, p.PAPER_DARK) + oval(0, -20, 1.7, 0.7, p.TIMBER_DARK)
    # Tipped back, so that the brim hides hair and skin.
    weave = "".join(ring(0, 0, 22 - at, 13 - at * 0.6) for at in (1.6, 4.2, 6.8))
    hat = edged(ring(0, 0, 22, 13), sheen(straw), p.TIMBER_DARK, 0.6)
    hat += line(weave, p.TIMBER_DARK, 0.4, 0.45) + haze(2, 2, 15, 9, p.TIMBER_DARK, 0.5)
    hat += edged(
        "M-11-1C-12-22 12-22 11-1C8 6-8 6-11-1Z", sheen(lit(straw, 0.1)), p.TIMBER_DARK, 0.4
    )
    hat += path("M-11-5C-7 1 7 1 11-5V-1C8 6-8 6-11-1Z", _COAT)
    hat += stroke((0, 3, -3, 10, -2, 20), _COAT, 3) + stroke((0, 3, 5, 9, 5, 18), _COAT, 2.6)
    return (
        line(coat, p.SUNLIGHT, 1.6, 0.9)
        + path(coat, sheen(_COAT))
        + paired(stroke((19, 24, 21, 36, 19, 52), dark, 1.8, 0.5))
        + haze(1, 18, 17, 8, dark, 0.6)
        + line("M-18 17.6L8 46", p.TIMBER_DARK, 2.6, cap="butt")
        + moved(plans, 17, 29, 1, 32)
        + moved(hat, 0, 3, 1, -8)
    )


def onlooker(px: int) -> Surface:
    leaves = moved(ginkgo(), -9, -35, 0.08, -30) + moved(ginkgo(), 17, -34, 0.06, 40)
    return medallion(_view() + leaves + _figure(), BRASS, px)
