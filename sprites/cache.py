"""Finished pictures, kept up to a budget of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import NamedTuple, ParamSpec, TypeVar, cast

from pygame import Surface


class Sprite(NamedTuple):
    surface: Surface
    anchor: tuple[int, int]
    """The pixel that goes on the centre of the cell."""


P = ParamSpec("P")
Picture = TypeVar("Picture", Surface, Sprite)

_MEGABYTE = 1_000_000
_BOOKKEEPING = 600  # so that tiny pictures cannot pile up without end


class Shelf:
    """A decorator that caches. The least recently used picture goes first; the newest stays."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._pictures: OrderedDict[Hashable, Surface | Sprite] = OrderedDict()

    def __call__(self, draw: Callable[P, Picture]) -> Callable[P, Picture]:
        @wraps(draw)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Picture:
            key = (draw, args, *kwargs.items())
            if key in self._pictures:
                self._pictures.move_to_end(key)
                return cast(Picture, self._pictures[key])
            picture = self._pictures[key] = draw(*args, **kwargs)
            self.used += _weight(picture)
            while self.used > self.budget and len(self._pictures) > 1:
                self.used -= _weight(self._pictures.popitem(last=False)[1])
            return picture

        return fetch

    def clear(self) -> None:
        self._pictures.clear()
        self.used = 0


def _weight(picture: Surface | Sprite) -> int:
    surface = picture.surface if isinstance(picture, Sprite) else picture
    return surface.width * surface.height * 4 + _BOOKKEEPING


# Apart, so that zooming the city cannot push out the backdrop or the panels.
backdrops = Shelf(34 * _MEGABYTE)
furniture = Shelf(34 * _MEGABYTE)
pieces = Shelf(12 * _MEGABYTE)
city = Shelf(39 * _MEGABYTE)
SHELVES = (backdrops, furniture, pieces, city)


def clear_caches() -> None:
    for shelf in SHELVES:
        shelf.clear()
