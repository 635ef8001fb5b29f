"""Which part of the city shows, and how large."""

import math
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from game.rules import Space
from game.rules.city import City
from game.ui.kit.canvas import centred
from sprites import CELL_ASPECT

_SMALLEST_CELL, _LARGEST_CELL, _LARGEST_FIT = 16.0, 200.0, 118.0
_BUILDING_REACH, _ROOF_REACH, _GHOST_REACH = 0.56, 0.3, 0.5
_GLIDE = 11.0
_WHEEL_STEP = 1.16


class Grid(NamedTuple):
    """The camera in whole pixels, so that streets meet without seams."""

    x: int
    y: int
    cell: int
    row: int
    scale: float

    def pixel(self, space: Space) -> tuple[int, int]:
        return self.x + space.x * self.cell, self.y + space.y * self.row

    def rect(self, space: Space) -> FRect:
        """In layout units."""
        centre = Vector2(self.pixel(space)) / self.scale
        return centred(centre, self.cell / self.scale, self.row / self.scale)

    def reach(self, size: tuple[int, int]) -> Rect:
        """The pixels from which a sprite can still show on a canvas of that size."""
        return Rect((0, 0), size).inflate(2 * self.cell, 2 * self.cell)


class _Aim(NamedTuple):
    origin: Vector2
    """Where the centre of space 0,0 is, in layout units."""
    cell: float


class Camera:
    """Fits the city until the person zooms or drags, and again on `refit`."""

    def __init__(self) -> None:
        self.free = False
        self._now = self._aim = _Aim(Vector2(), 0.0)
        self._room = FRect(0, 0, 1, 1)
        self._extent = FRect(-2.5, -2.5, 5, 5)

    @property
    def moving(self) -> bool:
        return self._now != self._aim

    def frame(self, room: FRect, city: City, also: tuple[Space, ...] = ()) -> None:
        self._room = room
        if city.buildings:
            self._extent = _extent(city, also)
        if not self.free:
            extent = self._extent
            cell = min(room.width / extent.width, room.height / extent.height / CELL_ASPECT)
            cell = min(_LARGEST_FIT, max(_SMALLEST_CELL, math.floor(cell)))
            self._aim = _Aim(room.center - _sized(extent.center, cell), cell)

    def grid(self, scale: float) -> Grid:
        origin, cell = self._now
        pixels = max(8, round(cell * scale))
        return Grid(
            round(origin.x * scale),
            round(origin.y * scale),
            pixels,
            round(pixels * CELL_ASPECT),
            scale,
        )

    def update(self, seconds: float) -> bool:
        if not self.moving:
            return False
        share = 1 - math.exp(-_GLIDE * min(seconds, 0.05))
        now, aim = self._now, self._aim
        self._now = _Aim(
            now.origin.lerp(aim.origin, share), now.cell + (aim.cell - now.cell) * share
        )
        if now.origin.distance_to(aim.origin) < 0.8 and abs(now.cell - aim.cell) < 0.3:
            self.arrive()
        return True

    def arrive(self) -> None:
        self._now = self._aim

    def refit(self) -> None:
        self.free = False

    def zoom(self, steps: float, about: Vector2 | None = None) -> None:
        origin, cell = self._aim
        if not cell:
            return
        about = Vector2(self._room.center) if about is None else about
        wanted = cell * _WHEEL_STEP ** max(-8.0, min(8.0, steps))
        new = min(_LARGEST_CELL, max(_SMALLEST_CELL, wanted))
        self._point_at(about + (origin - about) * (new / cell), new)

    def pan(self, by: Vector2) -> None:
        self._point_at(self._aim.origin + by, self._aim.cell)
        self.arrive()

    def _point_at(self, origin: Vector2, cell: float) -> None:
        """Never so far that the city leaves the middle of the room."""
        least = self._room.center - _sized(self._extent.bottomright, cell)
        most = self._room.center - _sized(self._extent.topleft, cell)
        x, y = (min(most[axis], max(least[axis], origin[axis])) for axis in (0, 1))
        self._aim, self.free = _Aim(Vector2(x, y), cell), True


def _sized(point: tuple[float, float], cell: float) -> Vector2:
    return Vector2(point[0] * cell, point[1] * cell * CELL_ASPECT)


def _extent(city: City, also: tuple[Space, ...]) -> FRect:
    """In cells."""
    built, marked = 2 * _BUILDING_REACH, 2 * _GHOST_REACH
    rects = [
        FRect(x - built / 2, y - built / 2 - _ROOF_REACH, built, built + _ROOF_REACH)
        for x, y in city.buildings
    ]
    # A token's space needs room for the ghost of a building.
    rects += [centred(space, marked, marked) for space in (*city.tokens.values(), *also)]
    return rects[0].unionall(rects[1:])
