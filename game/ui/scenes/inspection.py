"""Closer looks: one card, a pile of cards, a seat, and the scores."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.rules import Action, Card, Character, Tile, View
from game.rules.events import Event
from game.rules.pieces import card_order
from game.ui.cards import CARD_HEIGHT, CARD_WIDTH, card_rect, card_tip, draw_card
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, rich
from game.ui.kit.theme import Type
from game.ui.kit.widgets import Scroller, rule_line
from game.ui.panels.journal import Journal
from game.ui.panels.score_sheet import score_parts
from game.ui.routes import ShowCard, going
from game.ui.scene import Dialog, Host
from game.ui.wording import words
from game.ui.wording.seating import Seating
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
    notes: dict[Tile, Text] | None = None,
) -> None:
    """Rows of cards that scroll, and enlarge on a click. With `notes`, they are a seat's own."""
    across = max(1, int((room.width - 4) // _STEP_X))
    height = -(-len(cards) // across) * _STEP_Y + 6
    with scroller.showing(canvas, id, room, height) as top:
        for at, card in enumerate(cards):
            row, column = divmod(at, across)
            corner = room.x + 6 + column * _STEP_X, top + 6 + row * _STEP_Y
            rect = FRect(corner, (CARD_WIDTH, CARD_HEIGHT))
            if not rect.colliderect(room):
                continue
            draw_card(canvas, card, rect, kept=notes is not None)
            if notes and isinstance(card, Tile) and card in notes:
                canvas.label(notes[card], (rect.right - 24, rect.y + 16), "gold")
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


class LogDialog(Dialog):
    def __init__(self, app: Host, events: Sequence[Event], seating: Seating) -> None:
        super().__init__(app)
        self._journal = Journal(seating)
        self._journal.retell(events)

    def draw(self, canvas: Canvas) -> None:
        self._journal.draw(canvas, self.sheet(canvas, 560, 680, _("What everyone did")))


class SeatDialog(Dialog):
    def __init__(self, app: Host, view: View, seating: Seating, seat: int) -> None:
        super().__init__(app)
        self._view, self._seating, self._seat = view, seating, seat
        self._scroller = Scroller()

    def draw(self, canvas: Canvas) -> None:
        own, score = self._view.seats[self._seat], self._view.scores[self._seat]
        room = self.sheet(canvas, 1060, 560, self._seating.name(self._seat))
        left = FRect(room.topleft, (296, 26))
        canvas.text(_("Bonus with each action"), left, Type.LEAD, palette.FOREST, "bold")
        for action in Action:
            left.y += 28
            name = rich(icon(words.ACTION_ICONS[action]), " ", words.action_name(action))
            _row(canvas, left, name, words.counted_icons(own.bonus(action)) or "–")
        left.y += 46
        canvas.text(_("If the game ended now"), left, Type.LEAD, palette.FOREST, "bold")
        for name, points in score_parts(score):
            left.y += 28
            _row(canvas, left, name, str(points))
        rule_line(canvas, left.bottomleft, left.width)
        left.y += 30
        _row(canvas, left, bold(_("Total")), bold(str(score.total)))
        left.y += 46
        counts = fill(
            _(
                "{resource} {stock} in stock, {pool_size} in the pool\n"
                "{tile} {tiles} held\n{new_hand} {tokens} unspent"
            ),
            stock=own.stock,
            pool_size=own.pool,
            tiles=own.tile_count,
            tokens=own.new_hands,
        )
        canvas.paragraph(counts, left.topleft, left.width, Type.BODY)

        cards = FRect(room.x + 320, room.y, room.width - 320, room.height)
        notes: dict[Tile, Text] = {
            card: rich(str(points), icon("point")) for card, points in score.cards
        }
        if not own.cards:
            hidden = _("Characters are shown once the draft is over.")
            canvas.text(hidden, cards, Type.LEAD, palette.INK_SOFT, "italic", "centre")
        card_grid(canvas, "kept", cards, own.cards, self._scroller, notes)


def _row(canvas: Canvas, rect: FRect, name: Text, value: Text) -> None:
    used = canvas.text(value, rect, Type.BODY, weight="semibold", align="right")
    canvas.text(name, FRect(rect.topleft, (used.x - rect.x - 6, rect.height)), Type.BODY)
