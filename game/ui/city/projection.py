"""From the city's grid to the screen's pixels, and back. Nothing else here knows the slant."""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from pygame.typing import Point

from game.rules import Space
from sprites.city.slant import FLOOR, on_the_ground, slanted

Grid = NDArray[np.float64]
Number = TypeVar("Number", float, Grid)


class Projection(NamedTuple):
    cell: int
    """A cell's side, in pixels."""
    quarter: int = 0
    """Quarter turns of the view."""
    plan: bool = False
    """From straight above."""

    def turned_space(self, space: Space) -> Space:
        return Space(*map(round, _turned(space.x, space.y, self.quarter)))

    def to_screen(self, place: Point, height: float = 0) -> tuple[float, float]:
        """From the middle of space 0,0. `height` is in floors."""
        x, y = _turned(place[0], place[1], self.quarter)
        if not self.plan:
            x, y = slanted(x, y, height * FLOOR)
        return x * self.cell, y * self.cell

    def pixel(self, place: Point, height: float = 0) -> tuple[int, int]:
        x, y = self.to_screen(place, height)
        return round(x), round(y)

    def to_ground(self, x: Number, y: Number) -> tuple[Number, Number]:
        x, y = x / self.cell, y / self.cell
        if not self.plan:
            (a, b), (c, d) = on_the_ground(1, 0), on_the_ground(0, 1)
            x, y = a * x + c * y, b * x + d * y
        return _turned(x, y, -self.quarter)

    def space_at(self, pixel: Point) -> Space:
        x, y = self.to_ground(float(pixel[0]), float(pixel[1]))
        return Space(round(x), round(y))

    def depth(self, place: Point) -> tuple[float, float]:
        """Sorts from the back to the front."""
        return self.to_screen(place)[::-1]


def _turned(x: Number, y: Number, quarters: int) -> tuple[Number, Number]:
    for _ in range(quarters % 4):
        x, y = -y, x
    return x, y
