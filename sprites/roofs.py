"""The eighteen roofs: timber halls in red, glass houses in blue, gilded gardens in yellow.

A roof reaches from x = -36 to 36 and from y = 0 at the front to -44 at the back. Its front left
stays low, because the number plate goes there.
"""

from functools import cache

from sprites import palette as p
from sprites.flora import GINKGO, LIME, conifer, poplar, shrub, tree, turbine
from sprites.pavilions import (
    basin,
    bed,
    chimney,
    cone,
    dome,
    drum,
    gable,
    hip,
    pagoda,
    parasol,
    pyramid,
    sail,
    sawtooth,
    solar,
    vault,
)

DESIGNS = 6


def design_of(number: int) -> int:
    return (number - 1) % DESIGNS


@cache
def roof(colour: int, design: int) -> str:
    return "".join((_red, _blue, _yellow)[colour]()[design])


def _red() -> tuple[tuple[str, ...], ...]:
    tile = (212, 72, 50)
    return (
        (gable(-17, -19, 13, 19, 10, tile), gable(15, -7, 16, 27, 14, tile), shrub(-2, -9, 4)),
        (hip(-3, -19, 28, 24, tile), bed(10, -4, 9, p.BLOSSOM), tree(28, -7, 8, LIME)),
        (chimney(28, -30, 20), sawtooth(-7, -17, 4, 21, tile), bed(10, -4, 8), conifer(28, -5, 7)),
        (hip(-18, -22, 13, 18, tile), pagoda(15, -7, 17, tile), shrub(-4, -12, 4.5, p.BLOSSOM)),
        (
            gable(-22, -20, 10, 18, 10, tile),
            gable(0, -17, 10, 21, 12, tile),
            gable(22, -13, 10, 24, 10, tile),
            bed(18, -2, 13, GINKGO),
        ),
        (hip(-10, -20, 21, 23, tile), cone(21, -15, 11, 13, tile), shrub(4, -6, 5, LIME)),
    )


def _blue() -> tuple[tuple[str, ...], ...]:
    glass, pale = (66, 158, 222), (120, 200, 236)
    return (
        (tree(-23, -23, 8), dome(9, -21, 22, glass, p.WHITE), shrub(26, -7, 4, LIME)),
        (vault(-14, -21, 12, 16, glass), vault(15, -8, 15, 25, glass), shrub(-2, -9, 4, LIME)),
        (
            solar(-15, -31, 12),
            solar(-17, -20, 12),
            drum(14, -19, 15, 9, glass, p.LAWN),
            turbine(14, -28, 22),
            shrub(22, -27, 4),
        ),
        (sail(-17, -21, 12, glass), sail(-1, -16, 15, glass), sail(17, -9, 16, glass)),
        (pyramid(-17, -28, 13, pale, p.WHITE), pyramid(12, -18, 22, glass, p.WHITE)),
        (
            dome(-15, -29, 13, glass, p.WHITE),
            drum(15, -27, 14, 10, glass, pale),
            dome(15, -37, 8, pale, p.WHITE),
            basin(13, -9, 10),
            shrub(29, -14, 4.5, LIME),
        ),
    )


def _yellow() -> tuple[tuple[str, ...], ...]:
    gold, rib = (250, 192, 40), (168, 104, 16)
    return (
        (
            poplar(-26, -22, 7),
            poplar(-17, -27, 8),
            dome(10, -19, 20, gold, rib, pointed=True),
            shrub(29, -11, 4, LIME),
        ),
        (
            hip(-16, -23, 12, 17, gold),
            drum(14, -15, 15, 4, p.STONE, p.LAWN),
            tree(14, -18, 16, GINKGO),
        ),
        (
            dome(-17, -28, 11, gold, rib, pointed=True),
            dome(4, -32, 9, gold, rib, pointed=True),
            dome(18, -15, 14, gold, rib, pointed=True),
            shrub(-1, -14, 5),
        ),
        (
            vault(-10, -20, 16, 15, gold, p.CREAM),
            tree(20, -28, 9),
            parasol(25, -12, 9, gold),
            parasol(10, -4, 9, gold),
        ),
        (tree(-22, -24, 9, p.BLOSSOM), pyramid(8, -21, 24, gold, p.CREAM), shrub(26, -6, 4.5)),
        (
            cone(-21, -26, 8, 8, gold),
            hip(0, -21, 14, 20, gold),
            cone(22, -20, 10, 12, gold),
            basin(11, -7, 7),
        ),
    )
