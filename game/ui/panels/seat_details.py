"""A seat's cards in full: what each character and won card gives, and those seen in its hand."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Character, Letter, Tile
from game.ui.cards import card_tip, draw_chip
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller
from game.ui.panels.frame import HEADING, Frame
from game.ui.routes import ShowCard, going
from game.ui.wording import words
from sprites import palette

_HAND, _CHIP, _FIGURE = 30, 42, 34


def draw_details(frame: Frame, seat: int, shut: Callable[[], object], scroller: Scroller) -> None:
    canvas, room, seating = frame.canvas, frame.layout.drawer, frame.seating
    width, worth = room.width - 2 * Gap.USUAL - _FIGURE, dict(frame.view.scores[seat].cards)
    cards = sorted(frame.view.seats[seat].cards, key=lambda card: card in worth)
    texts = [rich(words.tag(card), ": ", words.effect_words(card)) for card in cards]
    heights = [canvas.measure(text, Type.BODY, width).y + Gap.TIGHT for text in texts]
    known = [slot for slot in frame.slots(seat) if isinstance(slot, Tile | Letter | Character)]
    hand = _HAND if known and seat != seating.hand else 0
    height = sum(heights) + hand
    rect = FRect(room.topleft, (room.width, min(room.height, height + HEADING + Gap.NEAR)))
    level = tinted(seating.level(seat), palette.INK_SOFT) if seating.seats[seat].computer else ""
    inner = frame.sheet("details", rect, joined([seating.name(seat), level], "  "), shut)
    with scroller.showing(canvas, "details_rows", inner, height) as y:
        if hand:
            _draw_hand(frame, seat, known, FRect(inner.x, y + 2, inner.width, hand - Gap.NEAR))
        y += hand
        for at, (card, text, high) in enumerate(zip(cards, texts, heights, strict=True)):
            row, show = FRect(inner.x, y, inner.width, high), going(ShowCard(card))
            canvas.paragraph(text, row.topleft, width, Type.BODY)
            if isinstance(card, Tile) and card in worth:
                canvas.text(str(worth[card]), row, weight="bold", align="right", middle=False)
            canvas.add(Region(("owned", seat, at), row, show, show, live=True))
            y += high


def _draw_hand(frame: Frame, seat: int, known: list[Tile | Letter | Character], row: FRect) -> None:
    canvas, view = frame.canvas, frame.view
    left = row.right - len(known) * (_CHIP + 2)
    canvas.text(_("Known to hold"), FRect(row.topleft, (left - row.x, row.height)), Type.BODY)
    for at, card in enumerate(known):
        place, show = (
            FRect(left + at * (_CHIP + 2), row.y, _CHIP, row.height),
            going(ShowCard(card)),
        )
        draw_chip(canvas, card, place)
        passed = frame.seating.you == view.seat and card in view.passed
        tip = joined([_("You passed that card on.") if passed else "", card_tip(card)], "\n")
        canvas.add(
            Region(("slot", seat, at), place, show, show, tip, card, focusable=True, live=True)
        )
