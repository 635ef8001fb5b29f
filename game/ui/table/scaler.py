"""Keeps zooming smooth: a sprite is stretched at first, and drawn anew when there is time."""

import time
from collections.abc import Callable, Hashable

import pygame

from sprites import Sprite

_SECONDS_A_FRAME = 0.003
_MOST = 400


class Scaler:
    def __init__(self) -> None:
        self._sharp: dict[Hashable, tuple[int, Sprite]] = {}
        self._stretched: dict[Hashable, Sprite] = {}
        self._cell = 0
        self._budget = 0.0
        self.moving = False
        self.blurred: dict[Hashable, Callable[[int], Sprite]] = {}
        """The sprites that this frame has had stretched."""

    def begin(self, cell: int, moving: bool) -> None:
        if cell != self._cell:
            self._stretched.clear()
        if len(self._sharp) > _MOST:
            self._sharp = dict(list(self._sharp.items())[_MOST // 2 :])
        self._cell, self.moving, self.blurred = cell, moving, {}
        self._budget = 0.0 if moving else _SECONDS_A_FRAME

    def get(self, key: Hashable, draw: Callable[[int], Sprite]) -> Sprite:
        # Taken out and put back, so that the longest unused are first to go.
        cell, sprite = self._sharp.pop(key, (0, None))
        if sprite is None or (cell != self._cell and self._budget > 0):
            began = time.perf_counter()
            cell, sprite = self._cell, draw(self._cell)
            self._budget -= time.perf_counter() - began
        self._sharp[key] = cell, sprite
        if cell == self._cell:
            return sprite
        self.blurred[key] = draw
        if key not in self._stretched:
            factor = self._cell / cell
            stretch = pygame.transform.scale if self.moving else pygame.transform.smoothscale
            size = [max(1, round(side * factor)) for side in sprite.surface.size]
            anchor = round(sprite.anchor[0] * factor), round(sprite.anchor[1] * factor)
            self._stretched[key] = Sprite(stretch(sprite.surface, size), anchor)
        return self._stretched[key]


def place(surface: pygame.Surface, sprite: Sprite, pixel: tuple[float, float]) -> None:
    surface.blit(sprite.surface, (pixel[0] - sprite.anchor[0], pixel[1] - sprite.anchor[1]))
