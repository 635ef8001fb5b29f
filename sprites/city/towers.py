"""Whole buildings, put together from floors and a roof. `cell` is in pixels."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import pygame
from pygame import Rect

from sprites import palette as p
from sprites.cache import Sprite, city
from sprites.city import floors
from sprites.city.floors import DESIGNS, HALF
from sprites.city.roofs import roof
from sprites.city.slant import FLOOR, slanted
from sprites.city.solids import Plan, sprite
from sprites.palette import lit
from sprites.svg import blank, line, moved, path, rect, rounded, through

_VARIANTS = 4
_FLOOR_ROOM, _ROOF_ROOM = (-62, -50, 124, 90), (-48, -44, 96, 74)
_BAND_ROOM = -44, -30, 88, 62
_RIM = (70, 50, 60, 150)
_STEEL = (255, 150, 60)

Part = tuple[int, int, int]
"""Colour, design, and a floor's variant or -1 for the roof."""


def parts(colour: int, number: int, height: int) -> list[Part]:
    """From the street up. The tile decides the look, so a building keeps it."""
    design = number % DESIGNS
    upper = (1 + (level + number // DESIGNS) % _VARIANTS for level in range(1, height))
    return [(colour, design, variant) for variant in (0, *upper, -1)]


ALL_PARTS: tuple[Part, ...] = tuple(product(range(3), range(DESIGNS), range(-1, _VARIANTS + 1)))


@cache
def _drawn(colour: int, design: int, variant: int) -> str:
    if variant < 0:
        return roof(colour, design)
    return floors.floor(colour, design, variant) + floors.greenery(colour, design, variant)


@city
def part(which: Part, cell: int) -> Sprite:
    return sprite(_drawn(*which), cell, _ROOF_ROOM if which[2] < 0 else _FLOOR_ROOM)


@city
def band(plan: Plan, owner: int, cell: int) -> Sprite:
    return sprite(floors.band(plan, owner), cell, _BAND_ROOM)


@city
def tower(
    colour: int,
    number: int,
    height: int,
    cell: int,
    levels: range | None = None,
    owner: int | None = None,
) -> Sprite:
    """Anchored at the middle of its plot. `levels` picks floors; the roof is the last.

    `owner` is a seat's colour. Each floor wears it, as each holds one of that seat's resources.
    """
    stack, placed = parts(colour, number, height), []
    for level in range(len(stack)) if levels is None else levels:
        lift = round(level * FLOOR * cell)
        placed.append((part(stack[level], cell), lift))
        if owner is not None and level < height:
            placed.append((band(floors.PLANS[colour][number % DESIGNS], owner, cell), lift))
    return _stacked(placed)


def _stacked(placed: Sequence[tuple[Sprite, int]]) -> Sprite:
    boxes = [Rect((-x, -y - lift), surface.size) for (surface, (x, y)), lift in placed]
    whole = boxes[0].unionall(boxes[1:])
    picture = blank(whole.size)
    for (each, _lift), box in zip(placed, boxes, strict=True):
        picture.blit(each.surface, (box.x - whole.x, box.y - whole.y))
    # A dark rim parts a tower from those of its colour behind it.
    shape, rimmed = picture.copy(), blank((whole.width + 2, whole.height + 2))
    shape.fill(_RIM, special_flags=pygame.BLEND_RGBA_MULT)
    rimmed.blits([(shape, (0, 1)), (shape, (2, 1)), (shape, (1, 0)), (picture, (1, 1))], False)
    return Sprite(rimmed, (1 - whole.x, 1 - whole.y))


@city
def crane(cell: int) -> Sprite:
    """On the left corner of a roof, and anchored at the roof's middle."""
    mast = "M-1.8 0V-33M1.8 0V-33" + through(
        (1.8 if at % 2 else -1.8, -at * 3.3) for at in range(11)
    )
    jib = "M-17-31.5H13M-14-34.5H9" + through(
        (at * 2.7 - 17, -34.5 if at % 2 else -31.5) for at in range(12)
    )
    stays = "M-14-34.5L0-41L11-33M0-41V-33M-13-31v11"
    body = line(mast + jib, lit(_STEEL, -0.7), 1.9) + line(stays, p.INK, 0.55)
    body += line(mast + jib, _STEEL, 0.95) + rect(8, -32, 5.5, 5, p.INK_SOFT, 0.8)
    body += rect(-3, -31, 6, 5, p.CREAM, 1) + rect(-2.2, -30, 2.8, 2.2, p.GLASS_DARK)
    body += rect(-17.5, -20, 9, 3.4, p.TIMBER, 0.5) + line("M-17-20l4-2.6l4 2.6", p.INK, 0.5)
    return sprite(moved(body, *slanted(4 - HALF, HALF - 8)), cell, (-54, -42, 44, 50))


@city
def flat_tower(colour: int, height: int, cell: int, owner: int | None = None) -> Sprite:
    """For the plan: a stack of tiles, seen from above."""
    base, body, shown = p.BUILDING[colour], "", min(height, 8)
    for level in range(shown):
        top = -33 + (shown - 1) * 1.25 - level * 2.5
        body += path(rounded(-34, top + 2.5, 68, 64, 8), lit(base, -0.55))
        body += path(rounded(-34, top + 1, 68, 64, 8), p.CREAM)
    body += path(rounded(-34, top, 68, 64, 8), base)
    edge = rounded(-29, top + 5, 58, 54, 5)
    if owner is None:
        body += line(edge, lit(base, 0.45), 1)
    else:
        body += line(edge, p.SEAT_RIM[owner], 7.4) + line(edge, p.SEAT[owner], 5.6)
    return sprite(body, cell, (-40, -50, 80, 100))
