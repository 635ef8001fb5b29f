"""Room for a picture as large as the window. Fresh memory of that size would cost a frame."""

from pygame import Rect, Surface

from sprites.early import takes_time

_MARGIN = 32


class Easel:
    def __init__(self, surface: Surface | None = None) -> None:
        self._surface = surface

    def take(self, size: tuple[int, int], window: tuple[int, int]) -> Surface:
        """It spoils the one before, and is a new picture to the painter."""
        box = Rect((0, 0), size)
        if not (self._surface and self._surface.get_rect().contains(box)):
            takes_time()
            self._surface = Surface(box.union((0, 0), window).inflate(_MARGIN, _MARGIN).size, 0, 32)
        return self._surface.subsurface(box)
