"""Draws the pictures that coming frames will need, one at a time, in the time between frames."""

from collections.abc import Hashable, Iterable, Iterator

from game.rules import Card, Character, Play, View
from game.rules.city import Building
from game.ui.cards import CARD_WIDTH, STAGED_TILE, card_picture, tile_picture
from game.ui.city.board import building_sprite
from game.ui.i18n import language
from game.ui.kit.canvas import Canvas

_MOST = 300
"""About what the caches of pictures hold."""


class SpritePrefetch:
    def __init__(self) -> None:
        self._drawn: set[Hashable] = set()
        self._seen: dict[int, View] = {}
        self._drawn_for: Hashable = None

    def draw_one(self, canvas: Canvas, cell: int, views: Iterable[View]) -> bool:
        """Returns whether there was anything left to draw."""
        key = canvas.scale, cell, language()
        if key != self._drawn_for or len(self._drawn) > _MOST:
            self._drawn_for, self._drawn, self._seen = key, set(), {}
        seen, self._seen = self._seen, {}
        for view in views:
            for thing in () if id(view) in seen else _things(view):
                if thing not in self._drawn:
                    self._drawn.add(thing)
                    if isinstance(thing, Building):
                        building_sprite(thing, cell)
                    elif isinstance(thing, Play):
                        tile_picture(canvas, thing.tile, STAGED_TILE)
                    else:
                        card_picture(canvas, thing, CARD_WIDTH)
                    return True
            self._seen[id(view)] = view
        return False


def _things(view: View) -> Iterator[Card | Character | Building | Play]:
    if view.resolving:
        yield from (view.resolving.card, view.resolving)
    yield from view.city.buildings.values()
    for seat in view.seats:
        yield from (*seat.hand, *seat.offer)
    # Any of these may be the next card played.
    yield from view.city.tokens
    yield from (building.top for building in view.city.buildings.values())
