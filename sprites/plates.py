"""What is written on a building: its number plate, and its owner's banner. Sizes are in pixels."""

from pygame import Surface

from sprites import palette as p
from sprites.cache import pieces
from sprites.lettering import stamp
from sprites.signs import SHAPES, figure
from sprites.svg import moved, path, polygon, rect, render

_LEGIBLE = 13
_DIGIT = 0.53
"""A digit's width, as a share of the type's size."""


def type_size(cell: int) -> int:
    """Type grows more slowly than the cell: legible when far, modest when near."""
    return max(4, round(min(cell * 0.29, max(_LEGIBLE, 7.2 + cell * 0.095))))


@pieces
def plate(colour: int, number: int, px: int) -> Surface:
    """The colour's shape and the number, on a sign of that colour."""
    high, digits = px + px // 15, len(str(number)) * px * _DIGIT
    wide = round(px * 1.1 + digits)
    rim = max(1, round(high / 16))
    ground, ink = p.SIGN[colour], p.SIGN_INK[colour]
    body = rect(0, rim, wide, high, p.SHADE, high * 0.3, 0.5)
    body += rect(0, 0, wide, high, p.CREAM if colour != 2 else p.BUILDING_DARK[2], high * 0.3)
    body += rect(rim, rim, wide - 2 * rim, high - 2 * rim, ground, high * 0.3 - rim)
    body += moved(path(SHAPES[colour], ink), px * 0.49, high / 2, px * 0.0072)
    surface = render(body, (wide, high + rim))
    stamp(surface, str(number), (px * 0.9 + digits / 2, high / 2), px, ink)
    return surface


@pieces
def banner(owner: int, count: int, px: int) -> Surface:
    """The owner's emblem over the count of their resources. Upright, so as not to be a plate."""
    colour = p.SEAT[owner]
    wide = round(px * max(1.0, len(str(count)) * _DIGIT + 0.2))
    high, tip = round(px * 2.15), px * 0.3
    rim = max(1, round(px / 16))

    def cloth(inset: float) -> list[tuple[float, float]]:
        left, right, hem = inset, wide - inset, high - tip - inset * 0.5
        point = wide / 2, high - inset * 1.2
        return [(left, inset), (right, inset), (right, hem), point, (left, hem)]

    body = moved(polygon(cloth(0), p.SHADE, 0.5), 0, rim)
    body += polygon(cloth(0), p.CREAM if p.luminance(colour) < 0.2 else p.FOREST_DARK)
    body += polygon(cloth(rim), colour) + moved(figure(owner), wide / 2, px * 0.56, px * 0.0122)
    surface = render(body, (wide, high + rim))
    stamp(surface, str(count), (wide / 2, px * 1.42), px, p.ink_on(colour))
    return surface
