"""The lie of the land: the grass, the river, and where woods and fields are."""

import math
from collections.abc import Iterable
from functools import lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Rect, Surface

from game.rules import Space
from game.ui.city.projection import Grid, Number, Projection
from sprites.city.country import VARIANTS, Scenery, river
from sprites.palette import mix
from sprites.svg import render

_DARK, _LIGHT = np.array((92, 148, 88)), np.array((168, 196, 108))
_HAZE, _THICKEST = (34, 98, 88), 138
FAR_COUNTRY = mix((110, 160, 92), _HAZE, _THICKEST / 255)
_COARSE = 16
"""The grass's colour is worked out once in so many pixels."""
_BANK_STEP, _NEAREST_SHORE = 0.2, -3.3


def _waves(x: Number, y: Number, shift: float) -> Number:
    """Smooth hills and hollows, from about -1 to 1."""
    waves: Number = (
        np.sin(0.83 * x + 1.4 * np.sin(0.47 * y + shift) + shift) * 0.5
        + np.sin(0.71 * y - 1.2 * np.sin(0.59 * x - shift) + 2 * shift) * 0.5
    )
    return waves


Bends = frozenset[Space]
"""The plots that the river goes round."""


@lru_cache(maxsize=2048)
def banks(x: float, bends: Bends = frozenset()) -> tuple[float, float]:
    """The river runs behind the place where cities begin, and gives way as they grow."""
    middle = -4.9 + 0.55 * math.sin(0.62 * x + 0.9) + 0.2 * math.sin(1.5 * x)
    half = 0.62 + 0.16 * math.sin(0.9 * x + 2) + 0.04 * math.sin(3.1 * x)
    near = min((middle + half, *(_shore(x, plot) for plot in bends)))
    return near - 2 * half, near


def _shore(x: float, plot: Space) -> float:
    return plot.y - 0.8 + 0.22 * max(0.0, abs(x - plot.x) - 0.5) ** 2


def bends_for(plots: Iterable[Space]) -> Bends:
    farthest: dict[int, int] = {}
    for x, y in plots:
        farthest[x] = min(y, farthest.get(x, y))
    return frozenset(Space(x, y) for x, y in farthest.items() if y - 0.8 < _NEAREST_SHORE)


def bends_in(projection: Projection, area: Rect, bends: Bends) -> Bends:
    """Those that can show in an area, so that the rest of the land is kept when they change."""
    corners = area.topleft, area.topright, area.bottomleft, area.bottomright
    nearest = min(projection.to_ground(float(x), float(y))[1] for x, y in corners)
    return bends if nearest < _NEAREST_SHORE + 0.4 else frozenset()


@lru_cache(maxsize=8192)
def scenery_at(space: Space, bends: Bends) -> tuple[Scenery, int] | None:
    rng, (far, near) = Random(f"{space}"), banks(space.x, bends)
    variant, luck = rng.randrange(VARIANTS), rng.random()
    if far + 0.25 < space.y < near - 0.25:
        return (Scenery.BOAT, variant) if luck < 0.3 else None
    if far - 0.6 < space.y < near + 0.6:
        return None
    # Woods close in, away from the middle.
    wild = _waves(float(space.x), float(space.y), 1.0) + min(0.5, 0.16 * (math.hypot(*space) - 4.6))
    if wild > 0.3:
        return Scenery.WOOD, variant
    if wild > -0.05:
        return (Scenery.COPSE if luck < 0.7 else Scenery.FARM), variant
    if _waves(float(space.x), float(space.y), 4.0) > 0.05 and luck < 0.85:
        return Scenery.FIELD, variant
    return (
        Scenery.FARM if luck < 0.15 else Scenery.COPSE if luck < 0.4 else Scenery.GRASS
    ), variant


def _sampled(projection: Projection, area: Rect) -> tuple[Grid, Grid]:
    steps = np.arange(area.width // _COARSE + 1, dtype=np.float64) * _COARSE
    return projection.to_ground(*np.meshgrid(steps + area.x, steps + area.y, indexing="ij"))


def distance_haze(projection: Projection, area: Rect) -> Surface:
    """To lay over the country, so that far woods do not compete with the city."""
    far = np.clip((np.hypot(*_sampled(projection, area)) - 2.9) / 4.2, 0, 1)
    coarse = Surface(far.shape, pygame.SRCALPHA)
    coarse.fill(_HAZE)
    pygame.surfarray.pixels_alpha(coarse)[:] = _THICKEST * far * far * (3 - 2 * far)
    return pygame.transform.smoothscale(coarse, area.size)


def terrain(projection: Projection, area: Rect, bends: Bends) -> Surface:
    """Grass and water, for a square of pixels whose side is a multiple of 16."""
    x, y = _sampled(projection, area)
    # The city stands in a sunlit clearing.
    sun = 0.42 + 0.42 * np.exp(-(x * x + y * y) / 30)
    light = np.clip(sun + 0.2 * _waves(x, y, 2.0) + 0.1 * _waves(3.1 * y, 2.7 * x, 5.0), 0, 1)
    coarse = Surface(light.shape, 0, 32)
    pygame.surfarray.blit_array(coarse, (_DARK + (_LIGHT - _DARK) * light[..., None]).astype(int))
    picture = pygame.transform.smoothscale(coarse, area.size)
    if water := _water(projection, bends, x, y):
        picture.blit(render(water, area.size, (area.x, area.y, area.width, area.height)))
    return picture


def _water(projection: Projection, bends: Bends, x: Grid, y: Grid) -> str:
    first, last = math.floor(x.min() / _BANK_STEP) - 2, math.ceil(x.max() / _BANK_STEP) + 2
    along = [(at * _BANK_STEP, banks(at * _BANK_STEP, bends)) for at in range(first, last + 1)]
    if all(near + 0.3 < y.min() or far - 0.3 > y.max() for _x, (far, near) in along):
        return ""
    pairs = [
        (projection.to_screen((at, far)), projection.to_screen((at, near)))
        for at, (far, near) in along
    ]
    return river(pairs, projection.cell)
