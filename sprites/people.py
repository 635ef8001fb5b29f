"""The faces that a person can choose, as busts drawn from -50 to 50."""

from collections.abc import Callable

from pygame import Surface

from sprites import palette as p
from sprites.anatomy import (
    BLACK,
    BROWN,
    DEEP,
    FAIR,
    OLIVE,
    SILVER,
    WARM,
    Face,
    head,
    sheen,
    stroke,
    tilted,
    torso,
)
from sprites.attire import beads, spectacles, wrap
from sprites.cache import pieces
from sprites.hair import arc, beard, braid, curls, lock, moustache
from sprites.medallion import BRASS, backdrop, medallion, sitter
from sprites.onlooker import onlooker
from sprites.palette import RGB, lit
from sprites.signs import ginkgo
from sprites.svg import circle, line, moved, oval, paired, path, rect, ring


def _parted(hair: RGB, drop: float) -> str:
    """Combed from the middle to both sides, down to `drop`."""
    return paired(
        lock((0, -34, 18, -35, 22, -18, 17.4, drop), (0, -26, 8, -23, 15, -18, 15.6, drop), hair, 5)
    )


def _pilot() -> str:
    """Of an airship."""
    hair, leather = (222, 176, 92), (128, 78, 48)
    face = Face(FAIR, lit(hair, -0.45), (64, 124, 176), mouth="laugh", soft=True, turn=1)
    cap = path("M-18.6 2C-25-46 25-46 18.6 2L15.4 1Q17-19 0-20T-15.4 1Z", sheen(leather))
    lens = circle(8, -26, 6.6, BRASS) + circle(8, -26, 5, sheen(p.GLASS))
    goggles = line("M-18-22Q0-29 18-22", lit(leather, -0.5), 3) + paired(lens)
    goggles += stroke((-11, -26, -11, -29, -8, -29.6), p.WHITE, 1.2)
    tail = lock((14, -2, 27, 2, 22, 14, 29, 21), (10, 6, 17, 10, 16, 19, 29, 21), hair, 4)
    return (
        tilted(paired(tail), -4)
        + torso(FAIR, leather)
        + wrap(p.CREAM)
        + moved(ginkgo(), 23, 32, 0.1)
        + tilted(head(face) + cap + goggles, -4)
    )


def _painter() -> str:
    hair, beret, shirt = BLACK, (196, 62, 46), (240, 236, 226)
    face = Face(OLIVE, hair, jaw=12, chin=16, nose=1.1, brows=(1.2, 0), turn=-1)
    stripes = line("M-34 33H-10M10 33H34M-40 39H40M-42 45H42", (48, 84, 140), 2.4, cap="butt")
    hat = path("M-17-21C-34-28-14-44 6-41S27-28 17-23Q0-29-17-21Z", sheen(beret))
    hat += line("M2-41l1.6-3.4", lit(beret, -0.3), 1.8)
    return (
        torso(OLIVE, shirt)
        + stripes
        + tilted(
            paired(curls([(17, -19), (18.4, -14), (17.6, -10)], 3.4, hair))
            + head(face, moustache(hair, 10.6, 4) + path("M-2.4 12H2.4L0 17Z", hair))
            + curls([(-11, -22), (-5, -24), (1, -24.6)], 3, hair)
            + hat,
            4,
        )
    )


def _beekeeper() -> str:
    hair, coat = SILVER, (226, 168, 52)
    face = Face(DEEP, (170, 166, 164), jaw=13, nose=1.1, mouth="laugh", soft=True, age=2)
    wings = oval(-1.6, -3, 1.7, 2.8, p.WHITE, 0.9) + oval(1.4, -3, 1.7, 2.8, p.WHITE, 0.9)
    bee = wings + oval(0, 0, 3.8, 2.5, p.GOLD) + line("M-1.2-2V2M1.4-2V2", BLACK, 1.1, cap="butt")
    return (
        tilted(oval(0, -16, 20, 18, hair) + curls(arc(-13, 19.6, 20, 108, 15), 4.2, hair), 3)
        + torso(DEEP, coat)
        + beads(9.6, 19, 7.6, (40, 138, 132))
        + tilted(
            head(face)
            + curls(arc(-11, 15, 15.4, 72, 9), 3.4, hair)
            + paired(circle(17.8, 2.6, 1.9, sheen(p.GOLD))),
            3,
        )
        + moved(bee, 29, -6, 1.1, -20)
    )


def _diver() -> str:
    """Who tends the river's gardens."""
    hair, suit = (36, 40, 58), (28, 112, 140)
    face = Face(WARM, hair, jaw=11.6, eyes=0.8, nose=0.9, mouth="smirk", turn=1)
    crop = lock((10, -31, 21, -29, 19, -16, 16, -6), (8, -24, 14, -22, 14, -14, 15.4, -6), hair, 3)
    crop += lock((14, -28, 4, -44, -26, -36, -17, -5), (12, -21, 0, -26, -14, -22, -16, -5), hair)
    crop += lock((11, -30, -2, -37, -13, -26, -10, -14), (12, -21, 3, -24, -5, -20, -10, -14), hair)
    streak = lock(
        (9, -31, 0, -33, -5, -25, -3, -16), (11, -26, 3, -26, -1, -22, -3, -16), p.WATER, 2
    )
    collar = path("M-8.4 15Q0 20 8.4 15L11 23Q0 31-11 23Z", sheen(lit(suit, -0.3)))
    return (
        torso(WARM, suit)
        + collar
        + paired(line("M14 25Q24 34 22 56", (250, 140, 80), 2.4))
        + line("M0 19V56", SILVER, 0.9)
        + tilted(head(face) + crop + streak + line(ring(-18, 1.6, 1.6), SILVER, 0.8), -3)
    )


def _piper() -> str:
    hair, coat = (190, 84, 40), (70, 110, 72)
    face = Face(FAIR, hair, (84, 140, 96), jaw=14, nose=1.1, freckled=True, brows=(0.6, 0.6))
    waves = lock(
        (-6, -33, -22, -30, -19, -14, -16, -5), (-6, -24, -14, -22, -14, -12, -15, -5), hair
    )
    waves += lock((-11, -29, -4, -46, 28, -36, 17, -5), (-9, -23, 2, -28, 15, -22, 15.6, -5), hair)
    sash = line("M-24 25L14 58", (150, 44, 52), 9, cap="butt")
    sash += line("M-26 27L12 60M-22 23L16 56", p.GOLD, 0.7) + circle(-17, 31, 3, sheen(SILVER))
    return torso(FAIR, coat) + sash + tilted(head(face, beard(hair, 21)) + waves, 3)


def _scholar() -> str:
    hair, robe = (40, 30, 36), (116, 66, 150)
    face = Face(BROWN, hair, jaw=10, eyes=1.05, nose=0.92, soft=True, turn=-0.8)
    blooms = "".join(
        circle(x, y, 2.3, p.CREAM) + circle(x, y, 0.8, p.GOLD)
        for x, y in ((-17, -21), (-19, -16.6), (-13.6, -24.6))
    )
    return (
        tilted(oval(0, -10, 19.6, 22, lit(hair, -0.2)), -3)
        + torso(BROWN, robe)
        + paired(line("M11 20Q9 30 0 33", p.GOLD, 1.4))
        + tilted(
            braid((15, 2, 21, 12, 20, 24, 17, 40), 9.6, 12, hair)
            + head(face)
            + moved(spectacles(BRASS), -0.9)
            + _parted(hair, -2)
            + blooms,
            -3,
        )
    )


def _runner() -> str:
    """A courier of the roof paths."""
    hair, coat = (40, 30, 32), (232, 96, 72)
    face = Face(DEEP, BLACK, jaw=13, chin=15.6, nose=1.15, mouth="laugh", brows=(0.5, 0.5), turn=1)
    hood = path(
        "M-9 15C-24 8-27 26-10 33L0 37L10 33C27 26 24 8 9 15Q11 27 0 31Q-11 27-9 15Z",
        sheen(lit(coat, 0.15)),
    )
    top = rect(-15, -36, 30, 14, hair, 6) + curls(arc(-24, 14, 12, 88, 9), 4, hair)
    top += curls(arc(-23, 9, 5, 70, 5), 3.4, hair)
    band = path("M-17-14Q0-21 17-14L16.6-19.6Q0-26.6-16.6-19.6Z", sheen(p.CREAM))
    band += line("M-16.6-17Q0-23.8 16.6-17", (0, 130, 120), 1.4, cap="butt")
    return (
        torso(DEEP, coat)
        + hood
        + paired(line("M5 35V46", p.CREAM, 1))
        + tilted(head(face) + top + moved(band, y=-1.6), -4)
    )


# The bust, the sky and the light behind it.
_PEOPLE: dict[str, tuple[Callable[[], str], RGB, RGB]] = {
    "pilot": (_pilot, (86, 164, 216), (232, 244, 244)),
    "painter": (_painter, (232, 184, 84), (255, 242, 200)),
    "beekeeper": (_beekeeper, (96, 160, 116), (226, 244, 200)),
    "diver": (_diver, (236, 150, 112), (255, 232, 200)),
    "piper": (_piper, (110, 136, 196), (222, 230, 246)),
    "scholar": (_scholar, (226, 150, 176), (255, 234, 216)),
    "runner": (_runner, (72, 176, 170), (222, 248, 226)),
}
PERSON_FACES = ("onlooker", *_PEOPLE)


@pieces
def person_portrait(name: str, px: int) -> Surface:
    """A round medallion of one of `PERSON_FACES`."""
    if name not in _PEOPLE:
        return onlooker(px)
    bust, sky, glow = _PEOPLE[name]
    return medallion(backdrop(sky, glow) + sitter(bust(), px), BRASS, px)
