"""A building on the board, with its number plate and its owner's banner."""

import math

from sprites.cache import Sprite, pieces
from sprites.plates import banner, plate, type_size
from sprites.plots import PLANTINGS, forecourt, garden, resources
from sprites.roofs import design_of
from sprites.storeys import crane, lift, on_plot, scaffolding, terrace, tower
from sprites.svg import Box, moved, render

CELL_ASPECT = 0.9
_NEAR = 85
"""In a smaller cell, fine detail is only noise."""
_CRAMPED = 60
"""In a smaller cell, the plate takes most of the plot's width."""
_ROOF: Box = (-43, -18, 74, 45)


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
    sprite = on_cell("", cell, (-48, -52, 97, 100))
    # Plots and roofs recur all over the city, so they are drawn once and pasted.
    _paste(sprite, _garden(colour if cell >= _NEAR else 0, design % PLANTINGS, cell))
    if owner is not None:
        _paste(sprite, _forecourt(owner, cell))
    _paste(sprite, on_cell(tower(floors, total, cell), cell, (-41, -8 - total, 88, 40 + total)))
    _paste(sprite, _site(colour, cell) if scaffold else _roof(colour, design, cell), rise)
    if scaffold:
        _paste(sprite, _crane(cell))
    x, y = sprite.anchor
    px, reach = type_size(cell), round(cell * 0.43)
    if owner is not None:
        _paste(sprite, _holding(owner, height, cell))
        label = banner(owner, height, px)
        foot = x + round(cell * 0.44), y + round(cell * 0.12)
        sprite.surface.blit(label, label.get_rect(bottomright=foot))
    label = plate(colour, number, px)
    # Level with the cell's edge, which no roof in front reaches.
    sprite.surface.blit(label, label.get_rect(bottomleft=(x - reach, y + round(cell * 0.44))))
    return sprite


def _paste(onto: Sprite, part: Sprite, rise: int = 0) -> None:
    corner = onto.anchor[0] - part.anchor[0], onto.anchor[1] - part.anchor[1] - rise
    onto.surface.blit(part.surface, corner)


@pieces
def _garden(colour: int, planting: int, cell: int) -> Sprite:
    return on_cell(garden(colour, planting, cell >= _NEAR), cell, (-47, -43, 95, 84))


@pieces
def _forecourt(owner: int, cell: int) -> Sprite:
    return on_cell(forecourt(owner, cell >= _NEAR), cell, (-46, -17, 92, 58))


@pieces
def _roof(colour: int, design: int, cell: int) -> Sprite:
    return on_cell(on_plot(terrace(colour, design)), cell, _ROOF)


@pieces
def _site(colour: int, cell: int) -> Sprite:
    return on_cell(on_plot(scaffolding(colour, cell >= _NEAR)), cell, _ROOF)


@pieces
def _crane(cell: int) -> Sprite:
    return on_cell(crane(cell >= _NEAR), cell, (-46, -48, 68, 65))


@pieces
def _holding(owner: int, count: int, cell: int) -> Sprite:
    return on_cell(resources(owner, count, cell < _CRAMPED), cell, (0, 4, 44, 36))
