"""Draws the cards that coming frames will need, one at a time, in the time between frames."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from game.rules import View
from game.ui.cards import hand_card_picture, hand_text, mini_card_picture
from game.ui.i18n import language
from game.ui.kit.canvas import Canvas
from game.ui.wording.seating import Seating
from sprites.city import towers
from sprites.faces import MODEL_CELL

_MOST = 80
"""About what the cache of cards holds."""


class SpritePrefetch:
    def __init__(self) -> None:
        self._drawn: set[Hashable] = set()
        self._seen: dict[int, View] = {}
        self._drawn_for: Hashable = None
        self._parts = list(towers.ALL_PARTS)

    def draw_one(
        self, scale: float, views: Iterable[View], seating: Seating, previews: bool
    ) -> bool:
        """Returns whether there was anything left to draw."""
        key = scale, language(), previews
        if key != self._drawn_for or len(self._drawn) > _MOST:
            self._drawn_for, self._drawn, self._seen = key, set(), {}
        seen, self._seen, canvas = self._seen, {}, Canvas((1, 1), scale=scale)
        for view in views:
            play = None if seating.acting is None else view.resolving
            seat = play.seat if play else seating.hand
            for thing, draw in () if id(view) in seen else _pictures(canvas, view, seat, previews):
                if thing not in self._drawn:
                    self._drawn.add(thing)
                    draw()
                    return True
            self._seen[id(view)] = view
        return bool(self._parts and towers.part(self._parts.pop(), MODEL_CELL))


def _pictures(
    canvas: Canvas, view: View, seat: int, previews: bool
) -> Iterator[tuple[Hashable, Callable[[], object]]]:
    if view.resolving:
        yield (
            ("played", view.resolving.card),
            partial(mini_card_picture, canvas, view.resolving.card),
        )
    for card in view.seats[seat].hand:
        yield (
            (card, hand_text(view, seat, card)) if view.city.find(card) is not None else card,
            partial(hand_card_picture, canvas, view, seat, card, previews),
        )
