"""Closer looks: one card, or a pile of cards."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.rules import Card, Character
from game.rules.pieces import card_order
from game.ui.cards import CARD_HEIGHT, CARD_WIDTH, card_rect, card_tip, draw_card
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.theme import Type
from game.ui.kit.widgets import Scroller
from game.ui.routes import ShowCard, going
from game.ui.scene import Dialog, Host
from game.ui.wording import words
from sprites import palette

_STEP_X, _STEP_Y = CARD_WIDTH + 10, CARD_HEIGHT + 12


class CardDialog(Dialog):
    def __init__(self, app: Host, card: Card | Character) -> None:
        super().__init__(app)
        self.card = card

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 700, 520, words.card_name(self.card))
        draw_card(canvas, self.card, card_rect((room.x + 150, room.centery), 296))
        corner, width = (room.x + 330, room.y + 12), room.width - 330
        spaced = tuple(
            span._replace(text=span.text.replace("\n", "\n\n"))
            for span in words.card_explanation(self.card)
        )
        canvas.text(spaced, FRect(corner, (width, room.height - 24)), Type.HEADING)


def card_grid(
    canvas: Canvas,
    id: Hashable,
    room: FRect,
    cards: Sequence[Card | Character],
    scroller: Scroller,
) -> None:
    """Rows of cards that scroll, and enlarge on a click."""
    across = max(1, int((room.width - 4) // _STEP_X))
    height = -(-len(cards) // across) * _STEP_Y + 6
    with scroller.showing(canvas, id, room, height) as top:
        for at, card in enumerate(cards):
            row, column = divmod(at, across)
            corner = room.x + 6 + column * _STEP_X, top + 6 + row * _STEP_Y
            rect = FRect(corner, (CARD_WIDTH, CARD_HEIGHT))
            if not rect.colliderect(room):
                continue
            draw_card(canvas, card, rect)
            enlarge = going(ShowCard(card))
            canvas.add(Region((id, at), rect, enlarge, enlarge, card_tip(card), focusable=True))


class PileDialog(Dialog):
    def __init__(self, app: Host, title: str, cards: Sequence[Card]) -> None:
        super().__init__(app)
        self._title = title
        self._cards = sorted(cards, key=card_order)
        self._scroller = Scroller()

    def draw(self, canvas: Canvas) -> None:
        across = min(7, max(3, len(self._cards)))
        rows = min(3, max(1, -(-len(self._cards) // across)))
        room = self.sheet(canvas, across * _STEP_X + 62, rows * _STEP_Y + 104, self._title)
        if not self._cards:
            canvas.text(_("No cards here."), room, Type.LEAD, palette.INK_SOFT, "italic", "centre")
        card_grid(canvas, "pile", room, self._cards, self._scroller)
