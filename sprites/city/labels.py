"""The city's lettering: buildings' signs and tokens' letters. `px` is the size of the type."""

from typing import NamedTuple

from pygame import Surface

from sprites import palette as p
from sprites.cache import pieces
from sprites.lettering import stamp
from sprites.models import small_square
from sprites.palette import lit
from sprites.signs import SHAPES, Arms, figure, plain_leaf
from sprites.svg import across, blank, circle, line, moved, oval, path, rect, render, ring, rounded

QUIET_TOKEN = 62, 112, 72
_DIGIT = 0.53
"""A digit's width, as a share of the type's size."""


@pieces
def sign(
    colour: int, number: int, px: int, owner: tuple[Arms, int] | None = None, in_hand: bool = False
) -> Surface:
    """The colour's shape and the number, and then the owner's figure and the height.

    With its card in hand, it has a card's tab.
    """
    arms, floors = (owner[0], str(owner[1])) if owner else (None, "")
    blank_sign, (left, middle) = plate(colour, len(str(number)), px, arms, len(floors), in_hand)
    surface, digits = blank_sign.copy(), len(str(number)) * px * _DIGIT
    stamp(surface, str(number), (left + px * 0.92 + digits / 2, middle), px, p.SIGN_INK[colour])
    if arms:
        x = round(px * 1.14 + digits) + px * 1.13 + len(floors) * px * _DIGIT / 2
        stamp(surface, floors, (left + x, middle), px, p.ink_on(p.SEAT[arms.colour]))
    return surface


class Plate(NamedTuple):
    surface: Surface
    start: tuple[float, float]
    """The middle of its left edge, not counting the tab."""


@pieces
def plate(
    colour: int, digits: int, px: int, arms: Arms | None, floor_digits: int, in_hand: bool
) -> Plate:
    """A sign with room for its numbers. There are few enough to draw them all ahead."""
    high, rim = round(px * 1.25), max(1, round(px / 12))
    half = round(px * 1.14 + digits * px * _DIGIT)
    wide = half + (round(px * 1.36 + floor_digits * px * _DIGIT) if arms else rim)
    ground, ink, corner = p.SIGN[colour], p.SIGN_INK[colour], high * 0.3
    tab, drop = (round(px * 0.95), round(px * 0.3)) if in_hand else (0, 0)
    body = rect(0, rim, wide, high, p.SHADE, corner, 0.6) + rect(0, 0, wide, high, p.CREAM, corner)
    inner = high - 2 * rim
    body += rect(rim, rim, wide - 2 * rim, inner, ground, corner - rim)
    body += moved(path(SHAPES[colour], ink), px * 0.52, high / 2, px * 0.0062)
    if arms:
        field = p.SEAT[arms.colour]
        body += rect(half, rim, wide - half - rim, inner, field, corner - rim)
        body += rect(half, rim, corner, inner, field) + rect(half, rim, rim, inner, p.CREAM)
        body += moved(figure(arms), half + px * 0.62, high / 2, px * 0.0142)
    body += line(rounded(0.5, 0.5, wide - 1, high - 1, corner), p.FOREST_DARK, 0.8, 0.75)
    if in_hand:
        card = rect(-50, -68, 100, 136, p.FOREST_DARK, 18) + rect(-43, -61, 86, 122, p.WHITE, 13)
        card += rect(-33, -51, 66, 102, p.FOREST, 7) + moved(plain_leaf(p.GOLD), scale=0.62)
        body += moved(card, -px * 0.32, high / 2, px * 0.0102, -10)
    surface = render(moved(body, tab, drop), (wide + tab, high + rim + 2 * drop))
    return Plate(surface, (tab, drop + high / 2))


@pieces
def tile_name(colour: int, number: int, px: int) -> Surface:
    """The colour's shape and the number, in the ink of its sign."""
    digits, ink = len(str(number)) * px * _DIGIT, p.SIGN_INK[colour]
    surface, side = blank((round(px * 0.76 + digits), px)), round(px * 0.66)
    surface.blit(small_square(path(SHAPES[colour], ink), side), (0, (px - side) // 2))
    stamp(surface, str(number), (px * 0.74 + digits / 2, px / 2), px, ink)
    return surface


def token_disc(in_hand: bool = True) -> str:
    """A wooden counter, with the centre of its face at (0, -3)."""
    wood = across(lit(p.TIMBER, 0.1), lit(p.TIMBER, -0.15), lit(p.TIMBER, -0.45))
    if not in_hand:
        return oval(1, 0, 19, 16, p.PINE, 0.3) + oval(0, -3, 18, 15.5, QUIET_TOKEN)
    return (
        oval(4, 5, 25, 20, p.SHADE, 0.25)
        + path("M-23-3V3A23 19 0 0 0 23 3V-3Z", wood)
        + oval(0, -3, 23, 19, p.WHITE)
        + oval(0, -3, 19.6, 16, p.FOREST)
        + line(ring(0, -3, 17.6, 14.2), p.GOLD, 0.7, 0.8)
    )


@pieces
def token(letter: str, px: int, in_hand: bool) -> Surface:
    """Quiet, until a card in hand points at it."""
    side = round(px * 2.7)
    surface = render(token_disc(in_hand), (side, side), (-30, -33, 60, 60))
    stamp(surface, letter, (side / 2, side / 2), px * (1.12 if in_hand else 1), p.CREAM)
    return surface


@pieces
def target(key: str, px: int) -> Surface:
    """An empty space to choose, with the key that picks it."""
    side = round(px * 2.4)
    body = circle(1, 3, 26, p.SHADE, 0.3) + circle(0, 0, 26, p.FOREST) + circle(0, 0, 23, p.GOLD)
    surface = render(body, (side, side), (-30, -30, 60, 60))
    stamp(surface, key, (side / 2, side / 2), px * 1.2, p.FOREST_DARK)
    return surface
