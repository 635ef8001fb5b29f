"""A building on the board, with its number plate and its owner's badge."""

import math

from pygame import Surface

from sprites import palette as p
from sprites.cache import Sprite, pieces
from sprites.lettering import stamp
from sprites.roofs import design_of
from sprites.signs import SHAPES, shield
from sprites.storeys import FOOT, PLANTINGS, lift, plot, scaffolding, stack, terrace
from sprites.svg import Box, moved, path, rect, render

CELL_ASPECT = 0.9
_NEAR = 125
"""In a smaller cell, fine detail is only noise."""


def on_cell(body: str, cell: float, reach: Box) -> Sprite:
    """Renders shapes given in hundredths of a cell, with the cell's centre on a whole pixel."""
    unit = max(1, cell) / 100
    x, y, w, h = reach
    left, top = math.ceil(-x * unit), math.ceil(-y * unit)
    size = left + math.ceil((x + w) * unit), top + math.ceil((y + h) * unit)
    return Sprite(render(moved(body, left, top, unit), size), (left, top))


def roof_lift(height: int, cell: int) -> int:
    """How many pixels the roof is drawn above the ground."""
    return round(lift(height) * cell / 100)


@pieces
def building(
    floors: tuple[int, ...],
    number: int,
    cell: int,
    owner: int | None = None,
    scaffold: bool = False,
) -> Sprite:
    """`floors` are colours, bottom first; `number` is the top tile's."""
    colour, design, height = floors[-1], design_of(number), len(floors)
    rise = roof_lift(height, cell)
    total = rise * 100 / max(1, cell)
    top = min(-43, FOOT - total - 42)
    sprite = on_cell("", cell, (-48, top, 99, 48 - top))
    # Plots and roofs recur all over the city, so they are drawn once and pasted.
    _paste(sprite, _plot(colour, design % PLANTINGS, cell))
    walls = moved(stack(floors, design, total), 0, FOOT)
    _paste(sprite, on_cell(walls, cell, (-39, -14 - total, 90, 54 + total)))
    _paste(sprite, _roof(colour, design, cell), rise)
    if scaffold:
        _paste(sprite, _scaffold(height, cell))
    x, y = sprite.anchor
    # Labels grow more slowly than the cell: legible when far, modest when near.
    high = max(4, round(min(cell * 0.26, 7.8 + cell * 0.1)))
    level = y + round(cell * 0.42 - high / 2)
    reach = round(cell * 0.45)
    if owner is not None:
        label = _holding(owner, height, high)
        sprite.surface.blit(label, label.get_rect(midright=(x + reach, level)))
    label = _plate(colour, number, high)
    sprite.surface.blit(label, label.get_rect(midleft=(x - reach, level)))
    return sprite


def _paste(onto: Sprite, part: Sprite, rise: int = 0) -> None:
    corner = onto.anchor[0] - part.anchor[0], onto.anchor[1] - part.anchor[1] - rise
    onto.surface.blit(part.surface, corner)


@pieces
def _plot(colour: int, planting: int, cell: int) -> Sprite:
    return on_cell(plot(colour, planting, cell >= _NEAR), cell, (-47, -43, 95, 83))


@pieces
def _roof(colour: int, design: int, cell: int) -> Sprite:
    return on_cell(moved(terrace(colour, design), 0, FOOT), cell, (-39, FOOT - 42, 78, 66))


@pieces
def _scaffold(height: int, cell: int) -> Sprite:
    return on_cell(moved(scaffolding(height, cell >= _NEAR), 0, FOOT), cell, (-44, -52, 90, 86))


@pieces
def _plate(colour: int, number: int, high: int) -> Surface:
    """The colour's shape and the number, on a sign of that colour."""
    digits = len(str(number)) * high * 0.47
    wide = round(high * 0.92 + digits)
    rim = max(1, round(high / 16))
    ground, ink = p.SIGN[colour], p.SIGN_INK[colour]
    body = rect(0, rim, wide, high, p.SHADE, high * 0.3, 0.5)
    body += rect(0, 0, wide, high, p.CREAM if colour != 2 else p.BUILDING_DARK[2], high * 0.3)
    body += rect(rim, rim, wide - 2 * rim, high - 2 * rim, ground, high * 0.3 - rim)
    body += moved(path(SHAPES[colour], ink), high * 0.42, high / 2, high * 0.0052)
    surface = render(body, (wide, high + rim))
    stamp(surface, str(number), (high * 0.71 + digits / 2, high / 2), high * 0.92, ink)
    return surface


@pieces
def _holding(owner: int, count: int, high: int) -> Surface:
    """The owner's emblem and how many of their resources stand on the building."""
    colour = p.SEAT[owner]
    digits = len(str(count)) * high * 0.47
    tall = round(high * 1.2)
    wide = round(tall * 0.9 + digits + high * 0.26)
    rim, top = max(1, round(high / 16)), (tall - high) // 2
    left = tall * 0.4
    edge = p.CREAM if p.luminance(colour) < 0.2 else p.FOREST_DARK
    body = rect(left, top + rim, wide - left, high, p.SHADE, high * 0.4, 0.5)
    body += rect(left, top, wide - left, high, edge, high * 0.4)
    body += rect(left, top + rim, wide - left - rim, high - 2 * rim, colour, high * 0.4 - rim)
    body += moved(shield(owner), tall * 0.46, tall / 2, tall / 100)
    surface = render(body, (wide, tall + rim))
    stamp(
        surface,
        str(count),
        (tall * 0.92 + digits / 2, top + high / 2),
        high * 0.92,
        p.ink_on(colour),
    )
    return surface
