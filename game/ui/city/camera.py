"""Which part of the city shows, how large, and from which side. It works in pixels."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules import Space
from game.rules.city import City
from game.ui.city.projection import Projection

SMALLEST_CELL, _LARGEST_CELL, _LARGEST_FIT = 26, 280, 224
"""In layout units."""
_HEADROOM = 0.5
"""Over a top floor, for its roof. In cells."""
_UNIT = 1000
_SLACK = 0.93
"""A city that has outgrown its room gets this much to spare, so that the view seldom changes."""
_GLIDE, _WHEEL_STEP, _LEAN = 11.0, 1.16, 0.16


class Aim(NamedTuple):
    origin: Vector2
    """Where the middle of space 0,0 is."""
    cell: float


def extent(city: City, also: Iterable[Space], quarter: int = 0, plan: bool = False) -> FRect:
    """All that must show, in cells."""
    rects = _outlines(city, also, quarter, plan)
    return rects[0].unionall(rects[1:]) if rects else FRect(-3.1, -2.1, 6.2, 4)


def _outlines(city: City, also: Iterable[Space], quarter: int, plan: bool) -> list[FRect]:
    projection, rects = Projection(_UNIT, quarter, plan), []
    wide, deep = (0.6, 0.6) if plan else (0.74, 0.5)
    for space, building in city.buildings.items():
        x, y = Vector2(projection.to_screen(space)) / _UNIT
        top = (
            y - deep
            if plan
            else projection.to_screen(space, building.height)[1] / _UNIT - _HEADROOM
        )
        rects.append(FRect(x - wide, top, 2 * wide, y + deep - top))
    # A token's whole plot, which is outlined when its card is in the hand.
    plot = FRect(-0.42, -0.45, 0.84, 0.87) if plan else FRect(-0.54, -0.45, 1.08, 0.8)
    for space in (*city.tokens.values(), *also):
        rects.append(plot.move(Vector2(projection.to_screen(space)) / _UNIT))
    return rects


def fitted(room: FRect, extent: FRect, largest: float) -> int:
    return math.floor(min(largest, room.width / extent.width, room.height / extent.height))


class Camera:
    """Fits the city until the person zooms or drags, and again on `refit`."""

    def __init__(self) -> None:
        self.free = self.plan = False
        self.quarter = 0
        self.now = self.aim = Aim(Vector2(), 0)
        self._scale = 1.0
        self._room = FRect(0, 0, 1, 1)
        self._extent = extent(City(), ())
        self._followed: Space | None = None
        self._fitted_for: object = None

    @property
    def moving(self) -> bool:
        return self.now != self.aim

    @property
    def projection(self) -> Projection:
        """The one that it is on its way to."""
        return Projection(round(self.aim.cell), self.quarter, self.plan)

    def frame(
        self,
        room: FRect,
        scale: float,
        city: City,
        also: Sequence[Space] = (),
        panels: Sequence[FRect] = (),
    ) -> None:
        """`room` and the panels that reach into it are in layout units."""
        self._scale, self._extent = scale, extent(city, also, self.quarter, self.plan)
        room = self._clear_of(panels, room, _outlines(city, also, self.quarter, self.plan))
        self._room = room = FRect([side * scale for side in room])
        if self.free:
            return
        cell, shown = fitted(room, self._extent, _LARGEST_FIT * scale), self.aim.cell
        fitted_for = room, self.quarter, self.plan, bool(city.tokens)
        if fitted_for == self._fitted_for and cell * _SLACK**2 <= shown:
            cell = round(shown if shown <= cell else cell * (1 + _SLACK) / 2)
        self._fitted_for, cell = fitted_for, max(cell, round(SMALLEST_CELL * scale))
        origin = room.center - Vector2(self._extent.center) * cell
        if self._followed is not None:
            there = origin + Projection(cell, self.quarter, self.plan).to_screen(self._followed)
            origin += (room.center - there) * _LEAN
        self.aim = Aim(round(origin), cell)

    def _clear_of(self, panels: Sequence[FRect], room: FRect, outlines: list[FRect]) -> FRect:
        """A city seldom fills a corner, so it gives up a panel's strip only if it must."""
        for panel in (*panels, *panels):  # one strip less may bring it under the other panel
            cell = max(1, fitted(room, self._extent, _LARGEST_FIT))
            corner = (Vector2(panel.topleft) - room.center) / cell + self._extent.center
            if FRect(corner, Vector2(panel.size) / cell).collidelist(outlines) >= 0:
                top, bottom = room.top, min(room.bottom, panel.top)
                if panel.centery < room.centery:
                    top, bottom = max(room.top, panel.bottom), room.bottom
                room = FRect(room.x, top, room.width, bottom - top)
        return room

    def follow(self, space: Space | None) -> None:
        """Leans toward it, while the view is fitted."""
        self._followed = space

    def update(self, seconds: float) -> bool:
        if not self.moving:
            return False
        share = 1 - math.exp(-_GLIDE * min(seconds, 0.05) * (0.4 if self._followed else 1))
        now, aim = self.now, self.aim
        self.now = Aim(now.origin.lerp(aim.origin, share), now.cell + (aim.cell - now.cell) * share)
        if now.origin.distance_to(aim.origin) < 1 and abs(now.cell - aim.cell) < 0.4:
            self.arrive()
        return True

    def arrive(self) -> None:
        self.now = self.aim

    def refit(self) -> None:
        self.free, self._fitted_for = False, None

    def turn(self, quarters: int) -> None:
        self._change_view((self.quarter + quarters) % 4, self.plan)

    def toggle_plan(self) -> None:
        self._change_view(self.quarter, not self.plan)

    def _change_view(self, quarter: int, plan: bool) -> None:
        """What was in the middle stays there."""
        middle = Vector2(self._room.center)
        place = self.projection.to_ground(*(middle - self.aim.origin))
        self.quarter, self.plan = quarter, plan
        if self.free:
            self.aim = Aim(round(middle - self.projection.to_screen(place)), self.aim.cell)

    def zoom(self, steps: float, about: Vector2 | None = None) -> None:
        origin, cell = self.aim
        about = Vector2(self._room.center) if about is None else about * self._scale
        wanted = cell * _WHEEL_STEP ** max(-8.0, min(8.0, steps)) / self._scale
        new = round(min(_LARGEST_CELL, max(SMALLEST_CELL, wanted)) * self._scale)
        self._point_at(about + (origin - about) * (new / cell), new)

    def pan(self, by: Vector2) -> None:
        before = self.aim.origin
        self._point_at(before + by * self._scale, self.aim.cell)
        self.now = Aim(self.now.origin + self.aim.origin - before, self.now.cell)

    def _point_at(self, origin: Vector2, cell: float) -> None:
        """Never so far that the city leaves the middle of the room."""
        least = self._room.center - Vector2(self._extent.bottomright) * cell
        most = self._room.center - Vector2(self._extent.topleft) * cell
        x, y = (min(most[axis], max(least[axis], origin[axis])) for axis in (0, 1))
        self.aim, self.free = Aim(round(Vector2(x, y)), cell), True
