"""What is written in the city: numbers, flags and tokens' letters. `px` is the size of the type."""

from pygame import Surface

from sprites import palette as p
from sprites.cache import Sprite, pieces
from sprites.lettering import stamp
from sprites.palette import lit
from sprites.signs import SHAPES, figure, plain_leaf
from sprites.svg import across, circle, line, moved, oval, path, rect, render, ring

QUIET_TOKEN = 62, 112, 72
_DIGIT = 0.53
"""A digit's width, as a share of the type's size."""


@pieces
def number_plate(colour: int, number: int, px: int, in_hand: bool = False) -> Surface:
    """The colour's shape and the number. With its card in hand, it has a card's tab."""
    high, digits = round(px * 1.2), len(str(number)) * px * _DIGIT
    wide, rim = round(px * 1.25 + digits), max(1, round(px / 12))
    ground, ink = p.SIGN[colour], p.SIGN_INK[colour]
    # The tab has its twin in empty space on the right, so that the plate stays in the middle.
    tab, drop = (round(px * 1.15), round(px * 0.3)) if in_hand else (0, 0)
    body = rect(0, rim, wide, high, p.SHADE, high * 0.3, 0.5)
    body += rect(0, 0, wide, high, p.CREAM if colour != 2 else p.BUILDING_DARK[2], high * 0.3)
    body += rect(rim, rim, wide - 2 * rim, high - 2 * rim, ground, high * 0.3 - rim)
    body += moved(path(SHAPES[colour], ink), px * 0.56, high / 2, px * 0.0066)
    if in_hand:
        card = rect(-50, -68, 100, 136, p.FOREST_DARK, 18) + rect(-43, -61, 86, 122, p.WHITE, 13)
        card += rect(-33, -51, 66, 102, p.FOREST, 7) + moved(plain_leaf(p.GOLD), scale=0.62)
        body += moved(card, -px * 0.42, high / 2, px * 0.0112, -10)
    surface = render(moved(body, tab, drop), (wide + 2 * tab, high + rim + 2 * drop))
    stamp(surface, str(number), (tab + px * 0.98 + digits / 2, drop + high / 2), px, ink)
    return surface


@pieces
def flag(owner: int, count: int, px: int) -> Sprite:
    """The owner's emblem and resources, anchored at the foot of the cloth's pole."""
    colour, digits = p.SEAT[owner], len(str(count)) * px * _DIGIT
    wide, high, pole = px * 1.75 + digits, px * 1.2, px * 0.55
    cloth = f"M0 0H{wide:.1f}l{-px * 0.3:.1f} {high / 2:.1f}L{wide:.1f} {high:.1f}H0Z"
    rim = p.CREAM if p.luminance(colour) < 0.25 else p.FOREST_DARK
    body = moved(path(cloth, p.SHADE, 0.35), 1, 2) + path(cloth, colour) + line(cloth, rim, px / 13)
    body += moved(figure(owner), px * 0.62, high / 2, px * 0.0135)
    mast = f"M0-1V{high + pole:.1f}"
    body += line(mast, p.FOREST_DARK, px / 6) + line(mast, p.CREAM, px / 14)
    margin = px // 6 + 2
    size = round(wide) + 2 * margin, round(high + pole) + 2 * margin
    surface = render(moved(body, margin, margin), size)
    centre = margin + px * 1.2 + digits / 2, margin + high / 2
    stamp(surface, str(count), centre, px, p.ink_on(colour))
    return Sprite(surface, (margin, size[1] - margin))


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
