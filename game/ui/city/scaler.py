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
        self._to_draw: dict[Hashable, Callable[[int], Sprite]] = {}
        self.sharpenings = 0

    def begin(self, cell: int) -> None:
        if cell != self._cell:
            self._cell, self._stretched, self._to_draw = cell, {}, {}
        if len(self._sharp) > _MOST:
            self._sharp = dict(list(self._sharp.items())[_MOST // 2 :])

    def get(self, key: Hashable, draw: Callable[[int], Sprite]) -> Sprite:
        # Taken out and put back, so that the longest unused are first to go.
        known = key in self._sharp
        cell, sprite = self._sharp.pop(key) if known else (self._cell, draw(self._cell))
        self._sharp[key] = cell, sprite
        if cell == self._cell:
            return sprite
        self._to_draw[key] = draw
        if key not in self._stretched:
            factor = self._cell / cell
            size = [max(1, round(side * factor)) for side in sprite.surface.size]
            anchor = round(sprite.anchor[0] * factor), round(sprite.anchor[1] * factor)
            self._stretched[key] = Sprite(pygame.transform.scale(sprite.surface, size), anchor)
        return self._stretched[key]

    @property
    def blurred(self) -> bool:
        return bool(self._stretched)

    def sharpen(self) -> bool:
        """Draws a few anew. Returns True once all are ready, from a call that drew none."""
        if self._stretched and not self._to_draw:
            self._stretched = {}
            self.sharpenings += 1
            return True
        enough = time.perf_counter() + _SECONDS_A_FRAME
        while self._to_draw and time.perf_counter() < enough:
            key, draw = self._to_draw.popitem()
            self._sharp[key] = self._cell, draw(self._cell)
        return False
