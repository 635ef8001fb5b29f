"""What lies under the buildings: meadow, trees, streets and the outlines of districts."""

import zlib
from collections.abc import Callable, Hashable, Set
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

import sprites
from game.rules import Space
from game.rules.city import City, District
from game.ui.kit.canvas import RGBA
from game.ui.table.camera import Grid
from game.ui.table.scaler import Scaler, place
from sprites import Sprite, palette

_STREETS, _VERGES, _SCENERIES = 4, 6, 16
_SCENERY_SHARE = 0.3
_SCENERY_REACH = 14
"""In cells from the middle of the screen, so that zooming far out stays cheap."""


class Ground:
    """Painted again only when the city's plan or the camera has changed."""

    def __init__(self) -> None:
        self._surface = Surface((0, 0))
        self._key: Hashable = None
        self._blurred: dict[Hashable, Callable[[int], Sprite]] = {}

    def draw(
        self, target: Surface, grid: Grid, city: City, scaler: Scaler, only: frozenset[Space] | None
    ) -> None:
        """With `only`, no other district is outlined."""
        plan = frozenset((space, each.colour) for space, each in city.buildings.items())
        key = target.size, grid, plan, frozenset(city.tokens.values()), only
        if key == self._key and not self._sharpened(scaler):
            target.blit(self._surface)
            return
        _paint(target, grid, city, scaler)
        for district in city.districts:
            if only in (None, district.spaces):
                _outline_district(target, grid, district)
        self._key, self._blurred = None if scaler.moving else key, dict(scaler.blurred)
        if self._key:
            if self._surface.size != target.size:
                self._surface = target.copy()
            self._surface.blit(target)

    def _sharpened(self, scaler: Scaler) -> bool:
        """Whether the last of the stretched sprites in it has now been drawn anew."""
        for key, draw in self._blurred.items():
            scaler.get(key, draw)
        return bool(self._blurred) and not scaler.blurred


def _paint(surface: Surface, grid: Grid, city: City, scaler: Scaler) -> None:
    surface.blit(_meadow(surface.size))
    seen = surface.get_rect().inflate(2 * grid.cell, 2 * grid.cell)
    built = [space for space in city.buildings if seen.collidepoint(grid.pixel(space))]
    for space in built:
        # Only those at the edge show.
        if not all(near in city.buildings for near in space.neighbours()):
            kind = _chance(space, "verge") % _VERGES
            verge = scaler.get(("verge", kind), partial(sprites.verge, variant=kind))
            place(surface, verge, grid.pixel(space))
    for space in _wild_spaces(surface.size, grid, city):
        kind = _chance(space, "kind") % _SCENERIES
        x, y = grid.pixel(space)
        x += (_chance(space, "x") % 41 - 20) * grid.cell // 100
        y += (_chance(space, "y") % 41 - 20) * grid.cell // 100
        tree = scaler.get(("scenery", kind), partial(sprites.scenery, variant=kind))
        place(surface, tree, (x, y))
    for space in built:
        kind = _chance(space, "street") % _STREETS
        street = scaler.get(("street", kind), partial(sprites.street, variant=kind))
        place(surface, street, grid.pixel(space))


def _outline_district(surface: Surface, grid: Grid, district: District) -> None:
    line, tint = palette.BUILDING[district.colour], palette.BUILDING_LIGHT[district.colour]
    outline(surface, grid, district.spaces, (*line, 255), (*tint, 170))


@lru_cache(maxsize=1)
def _meadow(size: tuple[int, int]) -> Surface:
    # Without an alpha channel it is copied, not blended.
    meadow = Surface(size, 0, 32)
    meadow.blit(sprites.landscape(size))
    return meadow


@lru_cache(maxsize=20_000)
def _chance(space: Space, purpose: str) -> int:
    return zlib.crc32(f"{purpose} {space.x * 7919} {space.y * 104729}".encode()) >> 4


def _wild_spaces(size: tuple[int, int], grid: Grid, city: City) -> list[Space]:
    cleared = {near for space in city.buildings for near in space.neighbours()}
    cleared.update(city.tokens.values())
    across = min(_SCENERY_REACH, size[0] // grid.cell // 2 + 2)
    down = min(_SCENERY_REACH, size[1] // grid.row // 2 + 2)
    left, top = (size[0] // 2 - grid.x) // grid.cell, (size[1] // 2 - grid.y) // grid.row
    spaces = (
        Space(left + x, top + y) for y in range(-down, down + 1) for x in range(-across, across + 1)
    )
    return [
        space
        for space in spaces
        if _chance(space, "wild") % 100 < _SCENERY_SHARE * 100
        and space not in cleared
        and max(abs(space.x), abs(space.y)) > 2
    ]


def outline(surface: Surface, grid: Grid, spaces: Set[Space], line: RGBA, inside: RGBA) -> None:
    """One line round a group of spaces, in the street."""
    cells = {space: Rect((0, 0), (grid.cell, grid.row)) for space in spaces}
    for space, rect in cells.items():
        rect.center = grid.pixel(space)
    first, *others = cells.values()
    bounds = first.unionall(others).clip(surface.get_rect())
    layer = Surface(bounds.size, pygame.SRCALPHA)
    gap, width = max(1, round(grid.cell * 0.012)), max(2, round(grid.cell * 0.04))
    for colour, inset in ((line, gap), (inside, gap + width)):
        radius = max(0, round(grid.cell * 0.11) - inset)
        for space, rect in cells.items():
            right, below = Space(space.x + 1, space.y), Space(space.x, space.y + 1)
            shapes = [rect.union(cells[near]) for near in (right, below) if near in cells]
            if len(shapes) == 2 and Space(right.x, below.y) in cells:
                shapes = [shapes[0].union(shapes[1])]
            for shape in shapes:
                inner = shape.inflate(-2 * inset, -2 * inset).move(-bounds.x, -bounds.y)
                pygame.draw.rect(layer, colour, inner, border_radius=radius)
    surface.blit(layer, bounds)
