"""The eighteen roofs: timber halls in red, glass houses in blue, gilded gardens in yellow.

The origin is the middle of the roof. Nothing rises much above y = -28, where it would hide the
labels of the building behind.
"""

from functools import cache

from sprites import palette as p
from sprites.domes import basin, chimney, dome, drum, mill, parasol, sail, turret
from sprites.flora import LIME, conifer, poplar, shrub, tree, turbine
from sprites.pavilions import gable, hip, pagoda, pyramid, sawtooth, solar, terraces, vault

DESIGNS = 6


def design_of(number: int) -> int:
    return (number - 1) % DESIGNS


def roof(colour: int, design: int) -> str:
    return "".join((_red, _blue, _yellow)[colour]()[design])


@cache
def _red() -> tuple[tuple[str, ...], ...]:
    tile = (220, 72, 48)
    return (
        (gable((-14, -12, 9, 12), 18, tile), shrub(25, 2, 4.5, LIME), shrub(3, 15, 4)),
        (pagoda((-13, -13, 13, 13), tile), shrub(-28, 3, 3.5, p.BLOSSOM)),
        (chimney(19, -2, 17), sawtooth((-15, -10, 14, 13), 3, tile), shrub(28, 2, 4, LIME)),
        (gable((-15, -13, -1, 7), 11, tile), gable((1, -13, 15, 14), 11, tile), shrub(-19, 7, 4.5)),
        (
            hip((-15, -15, 14, -2), 9, tile),
            hip((-15, 0, -2, 14), 9, tile),
            tree(3, 13, 7.5, p.BLOSSOM),
        ),
        (gable((-15, -6, -2, 15), 11, tile), mill(7, 3, tile), conifer(24, 5, 5), shrub(6, 14, 4)),
    )


@cache
def _blue() -> tuple[tuple[str, ...], ...]:
    glass, pale = (52, 150, 224), (120, 200, 236)
    return (
        (dome(0, -1, 24, glass, p.WHITE), shrub(-23, 9, 4.5, LIME), shrub(22, 10, 4)),
        (vault((-16, -11, -1, 12), glass), vault((1, -12, 16, 12), glass), shrub(-10, 14, 3.5)),
        (
            drum(3, -6, 15, 6, glass, pale),
            turbine(3, -11, 12),
            solar((-15, 1, 0, 10)),
            solar((2, -1, 18, 8)),
            solar((-6, 11, 10, 19)),
        ),
        (sail(-15, -1, 11, glass), sail(-1, 5, 14, glass), sail(14, 10, 14, glass)),
        (tree(-20, -3, 7), pyramid((-12, -14, 14, 12), 28, glass, p.WHITE)),
        (
            drum(10, -3, 16, 8, glass, pale),
            dome(10, -11, 11, glass, p.WHITE),
            dome(-16, 2, 12, glass, p.WHITE),
            basin(5, 11, 8),
        ),
    )


@cache
def _yellow() -> tuple[tuple[str, ...], ...]:
    gold, rib = (252, 194, 36), (168, 104, 16)
    return (
        (poplar(-23, 1, 6), dome(0, 0, 20, gold, rib, pointed=True), poplar(24, 5, 6)),
        (
            drum(5, 1, 15, 3, gold, p.BUILDING_LIGHT[2]),
            hip((-13, 3, -1, 15), 9, gold),
            tree(5, 0, 13, (250, 196, 44)),
            parasol(4, 14, 7, gold),
        ),
        (
            dome(1, -6, 15, gold, rib, pointed=True),
            dome(-16, 5, 11, gold, rib, pointed=True),
            dome(16, 6, 11, gold, rib, pointed=True),
            shrub(0, 13, 4),
        ),
        (vault((-14, -13, 8, 11), gold, p.CREAM), parasol(22, 6, 7, gold), parasol(9, 14, 7, gold)),
        (terraces((-14, -14, 14, 14), gold), dome(0, -15, 7.5, gold, rib, pointed=True)),
        (
            hip((-13, -13, 7, 7), 15, gold),
            turret(-20, 6, 7, 8, gold),
            turret(20, 6, 7, 8, gold),
            basin(0, 11, 7),
        ),
    )
