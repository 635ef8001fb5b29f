"""All that is known of a seat: its bonuses, the cards it has won, and those seen in its hand."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules import Action, Card, Character, Item, Letter, Tile, View
from game.ui.cards import card_tip, draw_chip
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller, button
from game.ui.motion.slots import Empty
from game.ui.panels.frame import HEADING, Frame
from game.ui.routes import ShowCard, going
from game.ui.wording import words
from sprites import palette

_CHIP = 34, 46
_FIGURE = 34


class _Row(NamedTuple):
    id: Hashable
    text: Text
    figure: str = ""
    card: Tile | None = None
    heads: bool = False


def hand_note(view: View, card: Card | Character) -> str:
    """How the viewer knows of a card in a rival's hand, if it was by passing it."""
    return _("You passed this card on.") if card in view.passed else ""


def _rows(view: View, seat: int) -> Iterator[_Row]:
    own = view.seats[seat]
    pool = fill(_("{pool} {items} still in the pool"), items=words.amount(Item.RESOURCE, own.pool))
    yield _Row(("pool", seat), pool)
    yield _Row(
        ("spendable", seat),
        fill(_("{point} {items} to pay with"), items=words.amount(Item.POINT, own.points)),
    )
    yield _Row(("new_hands", seat), fill(_("{new_hand} New Hand tokens: {n}"), n=own.new_hands))
    yield _Row(("bonuses", seat), _("Bonus with each action"), heads=True)
    for action in Action:
        cards = joined((words.tag(card) for card, _items in own.bonuses(action)), ", ")
        name = rich(
            icon(words.ACTION_ICONS[action]), " ", bold(words.short_action_name(action) + ": ")
        )
        gives = words.amounts(own.bonus(action)) or tinted(_("none yet"), palette.INK_SOFT)
        yield _Row(("bonus", seat, action), joined([rich(name, gives), cards], "\n"))
    if cards_won := view.scores[seat].cards:
        yield _Row(("end_cards", seat), _("End-game cards"), heads=True)
    for card, points in cards_won:
        text = rich(words.tag(card), " ", words.short_effect(card))
        yield _Row(("kept_card", seat, card), text, str(points), card)


def draw_details(
    frame: Frame, seat: int, pinned: bool, pin: Callable[[int], object], scroller: Scroller
) -> None:
    canvas, room = frame.canvas, frame.layout.details
    width = room.width - 2 * Gap.USUAL
    rows = list(_rows(frame.view, seat))
    heights = [
        canvas.measure(row.text, Type.BODY, width - _FIGURE * bool(row.figure)).y
        + (10 if row.heads else 3)
        for row in rows
    ]
    with_hand = seat != frame.seating.home
    height = sum(heights) + (_CHIP[1] + 8 if with_hand else 0)
    rect = FRect(
        room.x, frame.layout.seats[seat].y, room.width, min(room.height, height + HEADING + 10)
    )
    rect.clamp_ip(room)
    level = (
        tinted(frame.seating.level(seat), palette.INK_SOFT)
        if frame.seating.seats[seat].computer
        else ""
    )
    inner = frame.sheet("details", rect, joined([frame.seating.name(seat), level], "  "))
    tip = _("Unpin") if pinned else _("Click the seat to pin this.")
    place = FRect(rect.right - 36, rect.y + 7, 28, 28)
    button(
        canvas,
        "pin",
        place,
        "",
        partial(pin, seat),
        "selected" if pinned else "paper",
        glyph="pin",
        tip=tip,
        live=True,
    )
    with scroller.showing(canvas, "details_rows", inner, height) as y:
        if with_hand:
            _draw_hand(frame, seat, FRect(inner.x, y + 2, inner.width, _CHIP[1]))
            y += _CHIP[1] + 8
        for row, high in zip(rows, heights, strict=True):
            _draw_row(frame, row, FRect(inner.x, y, width, high))
            y += high


def _draw_row(frame: Frame, row: _Row, rect: FRect) -> None:
    canvas = frame.canvas
    if row.heads:
        canvas.text(row.text, rect.move(0, 3), Type.BODY, palette.FOREST, "bold")
        return
    canvas.paragraph(row.text, rect.topleft, rect.width - _FIGURE * bool(row.figure), Type.BODY)
    if row.figure:
        canvas.text(row.figure, rect, Type.BODY, weight="bold", align="right", middle=False)
    show = going(ShowCard(row.card)) if row.card else None
    canvas.add(Region(row.id, rect, show, show, live=True))


def _draw_hand(frame: Frame, seat: int, row: FRect) -> None:
    canvas, slots = frame.canvas, frame.slots(seat)
    left = row.right - 4 * (_CHIP[0] + Gap.TIGHT)
    known = any(isinstance(slot, Tile | Letter | Character) for slot in slots)
    text = _("Cards known to be in this hand") if known else _("No card of this hand is known")
    canvas.text(text, FRect(row.topleft, (left - row.x - Gap.NEAR, row.height)), Type.BODY)
    for at, slot in enumerate(slots):
        id, rect = (
            ("slot", seat, at),
            FRect((left + Gap.TIGHT + at * (_CHIP[0] + Gap.TIGHT), row.y), _CHIP),
        )
        if isinstance(slot, Empty):
            continue
        draw_chip(canvas, slot, rect)
        if slot is None:
            canvas.add(Region(id, rect, tip=_("A card that you have not seen."), live=True))
            continue
        yours = frame.seating.you == frame.view.seat
        tip = joined([hand_note(frame.view, slot) if yours else "", card_tip(slot)], "\n")
        show = going(ShowCard(slot))
        canvas.add(Region(id, rect, show, show, tip, slot, focusable=True, live=True))
