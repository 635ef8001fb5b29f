"""What lies under the buildings: meadow, trees, streets and the outlines of districts."""

import zlib
from collections.abc import Hashable
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

import sprites
from game.rules import Space
from game.rules.city import City, District
from game.ui.city.flat_camera import Grid
from game.ui.city.scaler import Scaler
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Stroke
from sprites import palette

_STREETS, _VERGES, _SCENERIES = 4, 6, 16
_SCENERY_SHARE = 0.3
_SCENERY_REACH = 14
"""In cells from the middle of the screen, so that zooming far out stays cheap."""


class Ground:
    """Laid out again only when the city's plan or the camera has changed."""

    def __init__(self) -> None:
        self._strokes: list[Stroke] = []
        self._kept: Hashable = None

    def draw(
        self, canvas: Canvas, grid: Grid, city: City, scaler: Scaler, only: frozenset[Space] | None
    ) -> None:
        """With `only`, no other district is outlined."""
        plan = frozenset((space, each.colour) for space, each in city.buildings.items())
        key = canvas.size, grid, plan, frozenset(city.tokens.values()), only, scaler.sharpenings
        if key != self._kept:
            own = Canvas(canvas.size)
            _lay_out(own, grid, city, scaler)
            for district in city.districts:
                if only in (None, district.spaces):
                    outline_district(own, grid, district)
            self._strokes, self._kept = own.strokes, key
        canvas.strokes += self._strokes


def _lay_out(canvas: Canvas, grid: Grid, city: City, scaler: Scaler) -> None:
    canvas.backdrop(_meadow(canvas.size))
    seen = grid.reach(canvas.size)
    built = [space for space in city.buildings if seen.collidepoint(grid.pixel(space))]
    for space in built:
        # Only those at the edge show.
        if not all(near in city.buildings for near in space.neighbours()):
            kind = _chance(space, "verge") % _VERGES
            verge = scaler.get(("verge", kind), partial(sprites.verge, variant=kind))
            canvas.sprite(verge, grid.pixel(space))
    cleared = {near for space in city.buildings for near in space.neighbours()}
    cleared.update(city.tokens.values())
    for space, kind, across, down in _wilderness(*_in_sight(canvas.size, grid)):
        if space not in cleared:
            x, y = grid.pixel(space)
            tree = scaler.get(("scenery", kind), partial(sprites.scenery, variant=kind))
            canvas.sprite(tree, (x + across * grid.cell, y + down * grid.cell))
    for space in built:
        kind = _chance(space, "street") % _STREETS
        street = scaler.get(("street", kind), partial(sprites.street, variant=kind))
        canvas.sprite(street, grid.pixel(space))


@lru_cache(maxsize=1)
def _meadow(size: tuple[int, int]) -> Surface:
    # Without an alpha channel it is copied, not blended.
    meadow = Surface(size, 0, 32)
    meadow.blit(sprites.landscape(size))
    return meadow


@lru_cache(maxsize=20_000)
def _chance(space: Space, purpose: str) -> int:
    return zlib.crc32(f"{purpose} {space.x * 7919} {space.y * 104729}".encode()) >> 4


def _in_sight(size: tuple[int, int], grid: Grid) -> tuple[range, range]:
    across = min(_SCENERY_REACH, size[0] // grid.cell // 2 + 2)
    down = min(_SCENERY_REACH, size[1] // grid.row // 2 + 2)
    x, y = (size[0] // 2 - grid.x) // grid.cell, (size[1] // 2 - grid.y) // grid.row
    return range(x - across, x + across + 1), range(y - down, y + down + 1)


@lru_cache(maxsize=8)
def _wilderness(columns: range, rows: range) -> list[tuple[Space, int, float, float]]:
    """Each piece of scenery: its space, its kind, and how far off centre it is, in cells."""
    spaces = (Space(x, y) for y in rows for x in columns if max(abs(x), abs(y)) > 2)
    return [
        (
            space,
            _chance(space, "kind") % _SCENERIES,
            _chance(space, "x") % 41 / 100 - 0.2,
            _chance(space, "y") % 41 / 100 - 0.2,
        )
        for space in spaces
        if _chance(space, "wild") % 100 < _SCENERY_SHARE * 100
    ]


def outline_district(canvas: Canvas, grid: Grid, district: District) -> None:
    """One line round it, in the street. Its dark edge makes even yellow stand out there."""
    cells = {space: Rect((0, 0), (grid.cell, grid.row)) for space in district.spaces}
    for space, rect in cells.items():
        rect.center = grid.pixel(space)
    first, *others = cells.values()
    bounds = first.unionall(others).clip((0, 0), canvas.size)
    layer = Surface(bounds.size, pygame.SRCALPHA)
    edge, width = max(1, round(grid.cell * 0.016)), max(2, round(grid.cell * 0.036))
    for colour, inset in (
        (palette.BUILDING_DARK[district.colour], 0),
        (palette.BUILDING[district.colour], edge),
        ((*palette.BUILDING_LIGHT[district.colour], 170), edge + width),
    ):
        radius = max(0, round(grid.cell * 0.11) - inset)
        for space, rect in cells.items():
            right, below = Space(space.x + 1, space.y), Space(space.x, space.y + 1)
            shapes = [rect.union(cells[near]) for near in (right, below) if near in cells]
            if len(shapes) == 2 and Space(right.x, below.y) in cells:
                shapes = [shapes[0].union(shapes[1])]
            for shape in shapes:
                inner = shape.inflate(-2 * inset, -2 * inset).move(-bounds.x, -bounds.y)
                pygame.draw.rect(layer, colour, inner, border_radius=radius)
    canvas.paste(layer, bounds)
