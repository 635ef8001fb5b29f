"""Finished pictures, kept up to a budget of bytes."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import NamedTuple, ParamSpec, Protocol, TypeVar, cast

from pygame import Surface


class Sprite(NamedTuple):
    surface: Surface
    anchor: tuple[int, int]
    """The pixel that goes on the centre of the cell."""


class Mounted(Protocol):
    """A picture with a few facts about it."""

    @property
    def surface(self) -> Surface: ...


P = ParamSpec("P")
Picture = TypeVar("Picture", bound=Surface | Mounted)

_MEGABYTE = 1_000_000
_USUAL_PIXELS = 1920 * 1080
_BOOKKEEPING = 600  # so that tiny pictures cannot pile up without end


class Shelf:
    """A decorator that caches. The least recently used picture goes first; the newest stays.

    Threads share the pictures. One that is being scaled or measured cannot be blitted, so do
    either to a copy.
    """

    def __init__(self, budget: int) -> None:
        self.budget = self.usual = budget
        self.used = 0
        self._pictures: OrderedDict[Hashable, Surface | Mounted] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, draw: Callable[P, Picture]) -> Callable[P, Picture]:
        @wraps(draw)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Picture:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if (picture := self._pictures.get(key)) is not None:
                    self._pictures.move_to_end(key)
                    return cast(Picture, picture)
            return cast(Picture, self._keep(key, draw(*args, **kwargs)))

        return fetch

    def _keep(self, key: Hashable, drawn: Surface | Mounted) -> Surface | Mounted:
        with self._lock:
            if (picture := self._pictures.setdefault(key, drawn)) is drawn:
                self.used += _weight(picture)
            while self.used > self.budget and len(self._pictures) > 1:
                self.used -= _weight(self._pictures.popitem(last=False)[1])
            return picture

    def clear(self) -> None:
        with self._lock:
            self._pictures.clear()
            self.used = 0


def _weight(picture: Surface | Mounted) -> int:
    surface = picture if isinstance(picture, Surface) else picture.surface
    return surface.width * surface.height * 4 + _BOOKKEEPING


# Apart, so that zooming the city cannot push out the backdrop or the panels.
backdrops = Shelf(18 * _MEGABYTE)
furniture = Shelf(9 * _MEGABYTE)
pieces = Shelf(14 * _MEGABYTE)
city = Shelf(24 * _MEGABYTE)
models = Shelf(10 * _MEGABYTE)
cards = Shelf(7 * _MEGABYTE)
lines = Shelf(6 * _MEGABYTE)
SHELVES = (backdrops, furniture, pieces, city, models, cards, lines)


def clear_caches() -> None:
    for shelf in SHELVES:
        shelf.clear()


def fit_caches(size: tuple[int, int]) -> None:
    """To a window of that size, whose pictures are so much larger."""
    for shelf in SHELVES:
        shelf.budget = round(shelf.usual * max(1.0, size[0] * size[1] / _USUAL_PIXELS) ** 0.74)
