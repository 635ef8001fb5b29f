"""Tiles and cards. The lower part of a card is left blank for the window's words."""

import math
from random import Random

import pygame
from pygame import Surface

from sprites import flora
from sprites import palette as p
from sprites.cache import pieces
from sprites.chrome import rounded_off
from sprites.city.labels import token_disc
from sprites.city.solids import laid
from sprites.city.towers import tower
from sprites.lettering import letter_name, stamp
from sprites.palette import RGB, lit, mix
from sprites.portraits import bust
from sprites.signs import SHAPES, ginkgo, plain_leaf, shape
from sprites.svg import (
    Point,
    Size,
    circle,
    down,
    faint,
    haze,
    line,
    moved,
    path,
    rect,
    render,
    ring,
    rounded,
    slant,
    square,
)

CARD_ART, CHARACTER_ART = 0.745, 0.61
"""The share of a card's height that its picture has."""
_WIDE, _HIGH = 136, 184
_MORE_SKY = 16
_CARD = (0, 0, _WIDE, _HIGH)
_SKIES: tuple[tuple[RGB, RGB], ...] = (
    ((236, 138, 112), (255, 226, 184)),
    ((104, 176, 226), (222, 242, 240)),
    ((248, 200, 92), (255, 244, 204)),
)
MODEL_CELL = 104
_TALLEST = 6
_PICTURED_TILE = 32
_PATTERNED_BACK = 56


@pieces
def tile(colour: int, number: int, px: int) -> Surface:
    """The shape is in a corner above the number, where it cannot be read as a decimal point."""
    base = p.BUILDING[colour]
    ink = p.SIGN_INK[colour]
    deep = lit(base, -0.22) if colour != 2 else base
    body = _slab(base, deep)
    if px < _PICTURED_TILE:
        surface = square(body + moved(path(SHAPES[colour], ink), 0, -28, 0.32), px)
        stamp(surface, str(number), (px / 2, px * 0.63), px * 0.58, ink)
        return surface
    surface = square(body + rect(-44, -44.5, 88, 56, down((206, 234, 236), p.CREAM), 9), px)
    surface.set_clip((px * 0.06, px * 0.055, px * 0.88, px * 0.55))
    _stand(surface, colour, number, 1, (px * 0.63, px * 0.55), px * 0.74)
    surface.set_clip(None)
    band = path("M-46.5 5H46.5V30Q46.5 42 34.5 42H-34.5Q-46.5 42-46.5 30Z", deep)
    band += path("M-46.5-12V-34Q-46.5-46-34.5-46H-13V-22Q-13-12-23-12Z", deep)
    surface.blit(square(band + moved(path(SHAPES[colour], ink), -30, -29, 0.27), px))
    stamp(surface, str(number), (px / 2, px * 0.735), max(15, px * 0.4), ink)
    return surface


def _stand(
    picture: Surface, colour: int, number: int, height: int, foot: Point, cell: float
) -> None:
    """Shrinking a tower of one of a few sizes is far quicker than drawing it anew."""
    drawn = MODEL_CELL * math.ceil(cell / MODEL_CELL)
    surface, (x, y) = tower(colour, number, height, drawn)
    by = cell / drawn
    picture.blit(
        pygame.transform.smoothscale_by(surface.copy(), by), (foot[0] - x * by, foot[1] - y * by)
    )


@pieces
def tile_back(px: int) -> Surface:
    body = _slab((54, 116, 92), p.FOREST) + line(rounded(-38, -39, 76, 72, 7), p.GOLD, 2, 0.6)
    return square(body + moved(ginkgo(), 0, -3, 0.6), px)


def _slab(top: RGB, bottom: RGB) -> str:
    return (
        rect(-50, -50, 100, 100, lit(bottom, -0.5), 15)
        + rect(-48, -48.5, 96, 91, down(lit(top, 0.5), bottom), 13)
        + rect(-46.5, -46, 93, 88, down(top, bottom, bottom), 12)
    )


@pieces
def building_card(colour: int, number: int, size: Size, height: int = 1) -> Surface:
    """It shows the building as tall as it now is."""
    shown = min(height, _TALLEST)
    zoom, by = min(1.12, 108 / (64 + 20 * shown)), size[0] / _WIDE
    surface = _building_ground(colour, size).copy()
    _stand(surface, colour, number, shown, (80 * by, (112 - 22 * zoom) * by), 100 * zoom * by)
    surface.blit(_building_frame(colour, size))
    _mark(surface, str(number), 21, 17, 24, p.SIGN_INK[colour])
    return _rounded_off(surface)


@pieces
def _building_ground(colour: int, size: Size) -> Surface:
    plot = laid(rect(-40, -40, 80, 80, p.STONE, 9) + rect(-36, -36, 72, 72, p.LAWN, 7))
    plot += haze(10, 0, 44, 24, p.SHADE, 0.4)
    scene = _country(_SKIES[colour], Random(colour)) + moved(plot, 80, 76, 1.02)
    return render(_lowered(scene, _SKIES[colour]), size, _CARD)


@pieces
def _building_frame(colour: int, size: Size) -> Surface:
    shape = moved(path(SHAPES[colour], p.SIGN_INK[colour]), 21, 38, 0.17)
    return render(_frame(_pennant(p.SIGN[colour]) + shape, p.BUILDING[colour]), size, _CARD)


@pieces
def letter_card(letter: str | int, size: Size) -> Surface:
    surface, name = _site_card(size).copy(), letter_name(letter)
    _mark(surface, name, 21, 17, 24, p.CREAM)
    _mark(surface, name, 72, 91, 23, p.CREAM)
    return surface


@pieces
def _site_card(size: Size) -> Surface:
    sky = (150, 204, 190), (244, 244, 206)
    art = _country(sky, Random(0))
    site = rounded(-36, -36, 72, 72, 7)
    art += moved(laid(path(site, p.CREAM, 0.45) + line(site, p.CREAM, 2.4)), 72, 78)
    art += moved(token_disc(), 72, 78, 0.95)
    for x, y in ((56, 47), (119, 68), (25, 88)):
        art += line(f"M{x} {y}v-13", p.TIMBER_DARK, 1.3) + path(
            f"M{x} {y - 14}l8 2.6l-8 3.6Z", p.GOLD
        )
    pennant = _pennant(p.FOREST) + moved(plain_leaf(p.GOLD), 21, 38, 0.17)
    return _rounded_off(render(_lowered(art, sky) + _frame(pennant, (62, 126, 96)), size, _CARD))


@pieces
def character_card(colour: int, action: int, size: Size) -> Surface:
    art = _country(_SKIES[colour], Random(colour * 3 + action))
    art += haze(68, 52, 64, 60, p.SUNLIGHT, 0.8) + moved(bust(colour, action), 68, 62, 1.2)
    badge = circle(17, 17, 10.5, p.CREAM) + moved(
        shape(colour), 17, 16.2 if colour == 0 else 17, 0.16
    )
    return _rounded_off(render(art + _frame(badge, p.BUILDING[colour], CHARACTER_ART), size, _CARD))


@pieces
def card_back(size: Size) -> Surface:
    body = rect(0, 0, _WIDE, _HIGH, p.PAPER_DARK, 9)
    body += rect(3, 3, _WIDE - 6, _HIGH - 6, slant((44, 104, 82), p.FOREST_DARK), 6.5)
    if size[0] < _PATTERNED_BACK:
        body += rect(7, 7, _WIDE - 14, _HIGH - 14, (46, 112, 86), 6)
        return render(body + moved(plain_leaf(p.GOLD), 68, 94, 0.95), size, _CARD)
    sprig = plain_leaf(p.CREAM_SOFT)
    pattern = "".join(
        moved(sprig, 26 + column * 28 + row % 2 * 14, 26 + row * 22, 0.17, row % 2 * 180)
        for row in range(7)
        for column in range(4 - row % 2)
    )
    body += faint(pattern, 0.13) + line(rounded(8, 8, _WIDE - 16, _HIGH - 16, 4), p.GOLD, 1, 0.8)
    body += circle(68, 92, 36, p.FOREST_DARK) + line(ring(68, 92, 36), p.GOLD, 1.6)
    body += line(ring(68, 92, 32.5), p.GOLD, 0.6, 0.7) + moved(ginkgo(), 68, 93, 0.55)
    return render(body, size, _CARD)


def _country(sky: tuple[RGB, RGB], rng: Random) -> str:
    """Sky, a far skyline and a lawn."""
    far = mix(sky[0], sky[1], 0.4)
    body = rect(0, 0, _WIDE, 72, down(*sky)) + haze(rng.uniform(50, 120), 26, 36, 30, p.WHITE, 0.5)
    for x in range(2, _WIDE, 11):
        body += rect(x, rng.uniform(22, 46), rng.uniform(6, 10), 50, far, 3.5, 0.75)
    crest = rng.uniform(44, 54)
    body += path(f"M0 56Q34 {crest:.0f} 68 54T136 50V76H0Z", mix(p.MEADOW, sky[1], 0.45))
    body += path("M0 63Q54 52 136 60V126H0Z", down((158, 192, 108), (100, 156, 84)))
    body += flora.poplar(128, 66, 8) + flora.tree(13, 84, 9, rng.choice((flora.LIME, p.FOLIAGE)))
    return body + flora.shrub(126, 112, 7, rng.choice((flora.GINKGO, p.BLOSSOM)))


def _lowered(scene: str, sky: tuple[RGB, RGB]) -> str:
    return rect(0, 0, _WIDE, _MORE_SKY + 1, sky[0]) + moved(scene, y=_MORE_SKY)


def _pennant(colour: RGB) -> str:
    d = "M6 1H36V47L21 54L6 47Z"
    return moved(path(d, p.SHADE, 0.3), 1.2, 1.5) + path(d, colour) + line(d, p.CREAM, 1.1)


def _frame(badge: str, colour: RGB, art: float = CARD_ART) -> str:
    top = _HIGH * art
    paper = rect(0, top, _WIDE, _HIGH - top, down(mix(p.PAPER, colour, 0.12), *[p.PAPER] * 3))
    rule = rect(0, top - 1.6, _WIDE, 1.6, colour)
    frame = line(rounded(1, 1, _WIDE - 2, _HIGH - 2, 8), colour, 3.4)
    edge = line(rounded(0, 0, _WIDE, _HIGH, 9), lit(colour, -0.45), 1.4)
    return paper + rule + frame + badge + edge


def _rounded_off(card: Surface) -> Surface:
    pygame.surfarray.pixels_alpha(card)[:] = 255
    return rounded_off(card, round(9 * card.width / _WIDE))


def _mark(card: Surface, text: str, x: float, y: float, size: float, ink: RGB) -> None:
    across, downward = card.width / _WIDE, card.height / _HIGH
    stamp(card, text, (x * across, y * downward), size * min(across, downward), ink)
