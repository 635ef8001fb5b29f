"""Pictures of the whole city that stand in for it: stretched in a zoom, or fading after a turn."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import without
from sprites.early import takes_time

Size = tuple[int, int]
_DISSOLVE_SECONDS = 0.22
_MARGIN = 32
_COARSE = 4
"""What lies round a still is drawn with pixels so many times as large."""


class Snapshot(NamedTuple):
    surface: Surface
    origin: Vector2
    shows: object


def placing(snapshot: Snapshot, origin: Vector2, by: float, size: Size) -> tuple[Rect, Rect]:
    """The part of it that a window shows when it is stretched, and where that goes."""
    corner = origin - snapshot.origin * by
    seen = Rect(-corner / by, Vector2(size) / by).inflate(4, 4).clip(snapshot.surface.get_rect())
    return seen, Rect(corner + Vector2(seen.topleft) * by, Vector2(seen.size) * by)


def _enlarged(coarse: Rect) -> Rect:
    return Rect([side * _COARSE for side in coarse])


class _Easel:
    """Room for a picture as large as the window. Fresh memory of that size would cost a frame."""

    def __init__(self, surface: Surface | None = None) -> None:
        self._surface = surface

    def take(self, size: Size, window: Size) -> Surface:
        """It spoils the one before, and is a new picture to the painter."""
        box = Rect((0, 0), size)
        if not (self._surface and self._surface.get_rect().contains(box)):
            takes_time()
            self._surface = Surface(box.union((0, 0), window).inflate(_MARGIN, _MARGIN).size, 0, 32)
        return self._surface.subsurface(box)


class Stills:
    def __init__(self) -> None:
        self.snapshot: Snapshot | None = None
        self.foreseen: Snapshot | None = None
        """For the glide that is about to begin. Another thread leaves it here."""
        self._for_stills, self._for_stretches = _Easel(), _Easel()
        self._stretched: tuple[Hashable, Surface, Rect] | None = None
        self._dissolving: tuple[Surface, float] | None = None

    def blank(self, size: Size) -> Surface:
        """To paint on. There is one at a time."""
        self.snapshot = self._dissolving = None
        return self._for_stills.take(size, size)

    def make_room(self) -> None:
        """For a foreseen one."""
        if not self.snapshot:
            self._for_stills = _Easel()

    def take_foreseen(self) -> None:
        self.snapshot, self.foreseen = self.foreseen, None
        if self.snapshot:
            self._for_stills = _Easel(self.snapshot.surface)

    # Stretching

    @property
    def stretched(self) -> bool:
        return self._stretched is not None

    def stretch(
        self,
        snapshot: Snapshot,
        origin: Vector2,
        by: float,
        size: Size,
        around: Callable[[Surface, float], None],
    ) -> None:
        """`around` paints the whole view at a smaller scale, for where the still does not reach."""
        self.snapshot, key = snapshot, (snapshot.surface, tuple(origin), by)
        if self._stretched and self._stretched[0] == key:
            return
        seen, box = placing(snapshot, origin, by, size)
        small = Rect(0, 0, -(-size[0] // _COARSE), -(-size[1] // _COARSE))
        whole = box.union(_enlarged(small)) if box else _enlarged(small)
        picture, shift = self._for_stretches.take(whole.size, size), -Vector2(whole.topleft)
        if not box.contains((0, 0), size):
            around(coarse := Surface(small.size, 0, 32), 1 / _COARSE)
            for part in without([small], Rect([side // _COARSE for side in box]).inflate(-4, -4)):
                place = picture.subsurface(_enlarged(part).move(shift))
                pygame.transform.scale(coarse.subsurface(part), place.size, place)
        if box:
            place = picture.subsurface(box.move(shift))
            pygame.transform.scale(snapshot.surface.subsurface(seen), box.size, place)
        self._stretched = key, picture, whole

    def stop_stretching(self, keep_snapshot: bool) -> None:
        self._stretched, self.snapshot = None, self.snapshot if keep_snapshot else None

    def draw_stretched(self, canvas: Canvas) -> None:
        assert self._stretched
        _key, picture, box = self._stretched
        canvas.paste(picture, box, solid=box)

    # Dissolving

    @property
    def dissolving(self) -> bool:
        return self._dissolving is not None

    def dissolve(self, picture: Surface) -> None:
        self._dissolving = picture, _DISSOLVE_SECONDS

    def update(self, seconds: float) -> None:
        if self._dissolving:
            picture, left = self._dissolving
            self._dissolving = (picture, left - seconds) if left > seconds else None

    def draw_dissolving(self, canvas: Canvas) -> None:
        if self._dissolving:
            canvas.paste(self._dissolving[0], (0, 0), self._dissolving[1] / _DISSOLVE_SECONDS)
