"""The ground that a building stands on, and its owner's resources. In hundredths of a cell."""

from functools import cache
from random import Random

from sprites import palette as p
from sprites.flora import GINKGO, LIME, conifer, flowers, poplar, shrub, tree
from sprites.palette import lit
from sprites.signs import cube
from sprites.svg import down, edged, line, moved, rect

PLANTINGS = 3

_FORECOURT = "M-42 15C-24 5 24 5 42 15V28Q42 37 33 37H-33Q-42 37-42 28Z"
_JOINTS = "".join(
    f"M-42 {y}H42" + "".join(f"M{x + row % 2 * 6} {y}v7" for x in range(-33, 30, 12))
    for row, y in enumerate(range(16, 31, 7))
)
# Where each resource lies, in cubes from the right and from the ground.
_WIDE_PILE = ((0, 0), (1, 0), (2, 0), (0.5, 1), (1.5, 1), (1, 2))
_NARROW_PILE = ((0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2))


@cache
def garden(colour: int, planting: int, near: bool) -> str:
    """From afar it is barer."""
    body = rect(-43, -37, 86, 76, (84, 132, 78), 9)
    body += rect(-43, -38, 86, 75, down((124, 172, 96), (160, 198, 108)), 9)
    body += shrub(34, 24, 6) + shrub(26, 30, 4.5, LIME)
    crowns = (p.FOLIAGE, LIME, (GINKGO, p.BLOSSOM, p.BLOSSOM)[colour])
    if near:
        body += shrub(-20, -28, 6, p.PINE) + shrub(19, -28, 6, LIME)
        body += flowers(10, 31, 9, p.BUILDING_LIGHT[colour], Random(planting))
    body += tree(-33, -17, 9, crowns[planting] if near else p.FOLIAGE)
    return body + (tree, poplar, conifer)[planting](33, -18, 7.5)


@cache
def forecourt(owner: int, near: bool) -> str:
    """Paves the front of a garden in its owner's colour. A fill, since lines mean districts."""
    seat = p.SEAT[owner]
    kerb = p.mix(seat, p.FOREST_DARK, 0.6)
    body = moved(edged(_FORECOURT, kerb, kerb, 1), 0, 1.6)
    body += edged(_FORECOURT, down(lit(seat, 0.16), seat), kerb, 1)
    if near:
        joint = p.WHITE if p.luminance(seat) < 0.6 else p.TIMBER_DARK
        body += line(_JOINTS, joint, 0.6, 0.2, "butt")
    return body + shrub(-38, 9, 5.5, LIME) + shrub(39, 9, 4.5)


def resources(owner: int, count: int, narrow: bool) -> str:
    """A pile of cubes in the near right corner. Past six, only the banner counts them."""
    # Lighter than the forecourt, to stand out on it.
    piece = cube(p.mix(p.SEAT_LIGHT[owner], p.WHITE, 0.1), p.FOREST_DARK, 7, shade=0.3)
    side = 14.5 if count < 3 and not narrow else 12
    return "".join(
        moved(piece, 40.5 - (along * 0.92 + 0.5) * side, 30 - up * side * 0.64, side / 84)
        for along, up in (_NARROW_PILE if narrow else _WIDE_PILE)[:count]
    )
