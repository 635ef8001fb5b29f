"""A seat's cards in full: what each character and won card gives, and those seen in its hand."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.rules import Action, Character, Letter, Tile, View
from game.rules.cards import EFFECTS, EndBonus
from game.ui.cards import card_tip, draw_chip
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, joined, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller, rule_line
from game.ui.panels.frame import HEADING, Frame
from game.ui.routes import ShowCard, going
from game.ui.wording import words
from sprites import palette

_HAND, _CHIP, _FIGURE = 30, 42, 50
_PICTURE, _CHIP_ROW, _CHIPS_A_ROW = 40, 24, 5


class _Entry(NamedTuple):
    """An end-game card, or all the cards that pay for one action."""

    picture: str
    text: Text
    cards: list[Tile | Character]
    worth: Text = ""


def _entries(view: View, seat: int) -> Iterator[_Entry]:
    for card, worth in view.scores[seat].cards:
        effect = EFFECTS[card]
        assert isinstance(effect, EndBonus)
        figure = words.score_figure(worth)
        yield _Entry(words.counted_icon(effect), words.effect_words(card), [card], figure)
    own = view.seats[seat]
    for action in Action:
        if cards := [card for card, _items in own.bonuses(action)]:
            text = words.each_action(action, words.amounts(own.bonus(action)))
            yield _Entry(words.ACTION_ICONS[action], text, cards)


def draw_details(frame: Frame, seat: int, shut: Callable[[], object], scroller: Scroller) -> None:
    canvas, room, seating = frame.canvas, frame.layout.drawer, frame.seating
    entries = list(_entries(frame.view, seat))
    heights = [_height(canvas, entry, room.width - 2 * Gap.USUAL) for entry in entries]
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
        for at, (entry, high) in enumerate(zip(entries, heights, strict=True)):
            _draw_entry(canvas, ("owned", seat, at), entry, FRect(inner.x, y, inner.width, high))
            y += high


def _words_width(entry: _Entry, width: float) -> float:
    return width - _PICTURE - (_FIGURE if entry.worth else 0)


def _height(canvas: Canvas, entry: _Entry, width: float) -> float:
    chips = 0 if entry.worth else ceil(len(entry.cards) / _CHIPS_A_ROW) * _CHIP_ROW
    text = canvas.measure(entry.text, Type.BODY, _words_width(entry, width)).y
    return max(_PICTURE - Gap.NEAR, text + chips) + Gap.NEAR


def _draw_entry(canvas: Canvas, id: Hashable, entry: _Entry, row: FRect) -> None:
    rule_line(canvas, row.topleft, row.width)
    canvas.icon(entry.picture, (row.x + 16, row.centery), 32)
    corner = row.x + _PICTURE, row.y + Gap.TIGHT
    top = corner[1] + canvas.paragraph(entry.text, corner, _words_width(entry, row.width))
    if entry.worth:
        canvas.text(entry.worth, row, Type.LEAD, weight="bold", align="right")
    for at, card in enumerate(entry.cards):
        place, (down, across) = row, divmod(at, _CHIPS_A_ROW)
        if not entry.worth:
            place = FRect(corner[0] + across * (_CHIP + 2), top + 2 + down * _CHIP_ROW, _CHIP, 22)
            draw_chip(canvas, card, place)
        show = going(ShowCard(card))
        canvas.add(Region((id, at), place, show, show, partial(card_tip, card), live=True))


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
            Region(
                ("slot", seat, at), place, show, show, tip, about=card, focusable=True, live=True
            )
        )
