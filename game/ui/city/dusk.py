"""Evening over the finished city, with some of its buildings lit."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.rules import Space
from game.ui.city.skyline import Piece, Skyline, halo
from game.ui.kit.canvas import Canvas
from sprites import lamplight, palette

_NIGHT, _DEPTH = (8, 16, 70), 0.7
_darkened: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()


class Dusk(NamedTuple):
    fallen: float
    """From 0 to 1."""
    lit: Mapping[Space, float]
    """How brightly, up to 1."""


def draw_veil(canvas: Canvas, dusk: Dusk) -> None:
    canvas.tile(_veil(round(255 * dusk.fallen * _DEPTH)))


@lru_cache(maxsize=1)
def _veil(alpha: int) -> Surface:
    veil = Surface((512, 512), pygame.SRCALPHA)
    veil.fill((*_NIGHT, alpha))
    return veil


def _dark(surface: Surface) -> Surface:
    """As it would look under the veil."""
    if surface not in _darkened:
        dark = _darkened[surface] = surface.copy()
        dark.fill([round(255 * (1 - _DEPTH))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        dark.fill([round(each * _DEPTH) for each in _NIGHT], special_flags=pygame.BLEND_RGB_ADD)
    return _darkened[surface]


def at_dusk(skyline: Skyline, dusk: Dusk) -> Iterator[Piece]:
    """What goes over the veiled ground, from the back to the front."""
    cell = skyline.projection.cell
    pool, width = lamplight(cell * 2), max(2, cell // 48)
    for space, light in dusk.lit.items():
        yield Piece(space, pool, pool.get_rect(center=skyline.projection.pixel(space)), light)
    for piece in skyline.pieces:
        light = dusk.lit.get(piece.space, 0)
        if light:
            rim = halo(piece.surface, palette.LAMP, width)
            yield Piece(piece.space, rim, piece.box.inflate(2 * width, 2 * width), light)
        dark = dusk.fallen * (1 - light)
        if dark < 1:
            yield piece
        if dark:
            yield piece._replace(surface=_dark(piece.surface), opacity=dark)
