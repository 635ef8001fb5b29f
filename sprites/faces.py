"""Tiles and cards. The lower part of a card is left blank for the window's words."""

from random import Random

import pygame
from pygame import Surface

from sprites import flora
from sprites import palette as p
from sprites.cache import pieces
from sprites.ground import token_disc
from sprites.lettering import letter_name, stamp
from sprites.palette import RGB, lit, mix
from sprites.portraits import bust
from sprites.roofs import design_of
from sprites.signs import SHAPES, ginkgo, plain_leaf, shape
from sprites.storeys import house
from sprites.svg import (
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

CARD_ART = 0.44
_WIDE, _HIGH = 124, 172
_ART = _HIGH * CARD_ART
_CARD = (0, 0, _WIDE, _HIGH)
_SKIES: tuple[tuple[RGB, RGB], ...] = (
    ((236, 138, 112), (255, 226, 184)),
    ((104, 176, 226), (222, 242, 240)),
    ((248, 200, 92), (255, 244, 204)),
)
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
    sky = mix(*_SKIES[colour], 0.6), _SKIES[colour][1]
    body += rect(-44, -44.5, 88, 56, down(*sky), 9) + rect(-44, -7, 88, 14, p.LAWN)
    body += moved(house(colour, design_of(number)), 11, -5, 0.86)
    body += path("M-46.5 5H46.5V30Q46.5 42 34.5 42H-34.5Q-46.5 42-46.5 30Z", deep)
    body += path("M-46.5-12V-34Q-46.5-46-34.5-46H-13V-22Q-13-12-23-12Z", deep)
    surface = square(body + moved(path(SHAPES[colour], ink), -30, -29, 0.27), px)
    stamp(surface, str(number), (px / 2, px * 0.735), max(15, px * 0.4), ink)
    return surface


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


def building_card(colour: int, number: int, size: Size) -> Surface:
    art = _country(_SKIES[colour], Random(colour * 20 + number))
    art += moved(house(colour, design_of(number)), 77, 51.5, 0.98)
    ground, ink = p.SIGN[colour], p.SIGN_INK[colour]
    pennant = _pennant(ground) + moved(path(SHAPES[colour], ink), 21, 38, 0.17)
    surface = _framed(art, pennant, p.BUILDING[colour], size)
    _mark(surface, str(number), 21, 17, 24, ink)
    return surface


def letter_card(letter: str | int, size: Size) -> Surface:
    name = letter_name(letter)
    art = _country(((150, 204, 190), (244, 244, 206)), Random(name))
    site = "M46 41H102L112 62H36Z"
    art += path(site, (206, 196, 140), 0.85) + line(site, p.CREAM, 1.2)
    for x, y in ((46, 41), (102, 41), (112, 62), (36, 62)):
        art += line(f"M{x} {y}v-8", p.TIMBER_DARK, 1.3) + path(f"M{x} {y - 9}l6 2l-6 3Z", p.CREAM)
    art += moved(token_disc(), 74, 32, 0.86)
    surface = _framed(
        art, _pennant(p.FOREST) + moved(plain_leaf(p.GOLD), 21, 38, 0.17), (62, 126, 96), size
    )
    _mark(surface, name, 21, 17, 24, p.CREAM)
    _mark(surface, name, 74, 29.3, 24, p.CREAM)
    return surface


def character_card(colour: int, action: int, size: Size) -> Surface:
    art = _country(_SKIES[colour], Random(colour * 3 + action))
    art += haze(62, 38, 52, 46, p.SUNLIGHT, 0.8) + moved(bust(colour, action), 62, 44, 0.88)
    badge = circle(17, 17, 10.5, p.CREAM) + moved(
        shape(colour), 17, 16.2 if colour == 0 else 17, 0.16
    )
    return _framed(art, badge, p.BUILDING[colour], size)


@pieces
def card_back(size: Size) -> Surface:
    body = rect(0, 0, _WIDE, _HIGH, p.PAPER_DARK, 9)
    body += rect(3, 3, _WIDE - 6, _HIGH - 6, slant((44, 104, 82), p.FOREST_DARK), 6.5)
    if size[0] < _PATTERNED_BACK:
        body += rect(7, 7, _WIDE - 14, _HIGH - 14, (46, 112, 86), 6)
        return render(body + moved(plain_leaf(p.GOLD), 62, 88, 0.9), size, _CARD)
    sprig = plain_leaf(p.CREAM_SOFT)
    pattern = "".join(
        moved(sprig, 24 + column * 25.3 + row % 2 * 12.6, 23 + row * 21, 0.17, row % 2 * 180)
        for row in range(7)
        for column in range(4 - row % 2)
    )
    body += faint(pattern, 0.13) + line(rounded(8, 8, _WIDE - 16, _HIGH - 16, 4), p.GOLD, 1, 0.8)
    body += circle(62, 86, 36, p.FOREST_DARK) + line(ring(62, 86, 36), p.GOLD, 1.6)
    body += line(ring(62, 86, 32.5), p.GOLD, 0.6, 0.7) + moved(ginkgo(), 62, 87, 0.55)
    return render(body, size, _CARD)


def _country(sky: tuple[RGB, RGB], rng: Random) -> str:
    """Sky, a far skyline and a lawn."""
    far = mix(sky[0], sky[1], 0.4)
    body = rect(0, 0, _WIDE, 52, down(*sky)) + haze(rng.uniform(50, 110), 22, 30, 26, p.WHITE, 0.5)
    for x in range(2, _WIDE, 11):
        body += rect(x, rng.uniform(16, 36), rng.uniform(6, 10), 40, far, 3.5, 0.75)
    crest = rng.uniform(32, 42)
    body += path(f"M0 44Q30 {crest:.0f} 62 42T124 38V60H0Z", mix(p.MEADOW, sky[1], 0.45))
    body += path("M0 50Q50 40 124 48V80H0Z", down((158, 192, 108), (100, 156, 84)))
    body += flora.poplar(116, 54, 8) + flora.tree(12, 68, 8, rng.choice((flora.LIME, p.FOLIAGE)))
    return body + flora.shrub(25, 72, 5, rng.choice((flora.GINKGO, p.BLOSSOM)))


def _pennant(colour: RGB) -> str:
    d = "M6 1H36V47L21 54L6 47Z"
    return moved(path(d, p.SHADE, 0.3), 1.2, 1.5) + path(d, colour) + line(d, p.CREAM, 1.1)


def _framed(art: str, badge: str, colour: RGB, size: Size) -> Surface:
    paper = rect(0, _ART, _WIDE, _HIGH - _ART, down(mix(p.PAPER, colour, 0.12), *[p.PAPER] * 3))
    rule = rect(0, _ART - 1.6, _WIDE, 1.6, colour)
    frame = line(rounded(1, 1, _WIDE - 2, _HIGH - 2, 8), colour, 3.4)
    edge = line(rounded(0, 0, _WIDE, _HIGH, 9), lit(colour, -0.45), 1.4)
    surface = render(art + paper + rule + frame + badge + edge, size, _CARD)
    corners = render(rect(*_CARD, p.WHITE, 9), size, _CARD)
    pygame.surfarray.pixels_alpha(surface)[:] = pygame.surfarray.pixels_alpha(corners)
    return surface


def _mark(card: Surface, text: str, x: float, y: float, size: float, ink: RGB) -> None:
    across, downward = card.width / _WIDE, card.height / _HIGH
    stamp(card, text, (x * across, y * downward), size * min(across, downward), ink)
