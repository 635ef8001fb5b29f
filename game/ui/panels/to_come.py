"""The drawer that lists where each card is or may be, and the tiles that are still unseen."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.play.cards_to_come import Cards, Where, cards_to_come
from game.rules import Card, View
from game.ui.cards import draw_chip
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller
from game.ui.panels.frame import HEADING, Frame
from game.ui.routes import ShowCard, going
from sprites import palette

_ACROSS, _ROW, _TITLE = 7, 23, 23


class _Group(NamedTuple):
    title: Text
    cards: Sequence[Card]
    note: Text = ""
    """How they came to be there, where the title leaves that open."""
    are_cards: bool = True


def _of_cards(group: Cards, frame: Frame) -> _Group:
    seating, seat = frame.seating, group.seat
    if group.where is Where.UNSEEN and frame.view.unseen_discards:
        return _Group(_("In a pile or a rival's hand"), group.cards)
    if seat is None:
        title = {
            Where.SOME_HAND: _("With one rival or another"),
            Where.UNSEEN: _("In the deck or a rival's hand"),
            Where.DISCARDED: _("Discarded, until the next deck"),
            Where.UNDER_CONSTRUCTION: _("Under a crane, until the next deck"),
        }[group.where]
        return _Group(title, group.cards)
    if seat == seating.you:
        return _Group(_("In your hand"), group.cards)
    deduced = len(group.cards) > len(frame.view.seats[seat].hand)
    note = _("Seen when passed on, or the only ones left.") if deduced else ""
    return _Group(fill(_("In a hand: {name}"), name=seating.name(seat)), group.cards, note)


def where_tiles_are(view: View) -> Text:
    """Those that the viewer has not seen."""
    hidden = sum(seat.tile_count - len(seat.tiles) for seat in view.seats)
    if len(view.unseen_tiles()) + len(view.returned) > view.supply_size + hidden:
        return _("In the supply, with a rival, or put aside face down before the game began.")
    return _("In the supply or with a rival.")


def _groups(frame: Frame) -> Iterator[_Group]:
    view = frame.view
    for group in cards_to_come(view, frame.seating.home):
        yield _of_cards(group, frame)
    if tiles := view.unseen_tiles():
        yield _Group(_("Tiles that have not turned up"), tiles, where_tiles_are(view), False)
    if view.returned:
        yield _Group(_("Tiles that you returned"), view.returned, are_cards=False)


def draw_to_come(frame: Frame, shut: Callable[[], object], scroller: Scroller) -> None:
    canvas, rect, groups = frame.canvas, frame.layout.drawer.copy(), list(_groups(frame))
    wide = rect.width - 2 * Gap.USUAL
    heads = [
        _TITLE + (canvas.measure(each.note, Type.SMALL, wide).y + 2 if each.note else 0)
        for each in groups
    ]
    heights = [
        head + -(-len(each.cards) // _ACROSS) * _ROW
        for each, head in zip(groups, heads, strict=True)
    ]
    rect.height = min(rect.height, HEADING + sum(heights) + Gap.NEAR)
    room = frame.sheet("to_come_sheet", rect, _("Cards to come"), shut)
    step = (room.width + 2) / _ACROSS
    with scroller.showing(canvas, "to_come_rows", room, sum(heights)) as y:
        for (title, cards, note, are_cards), head, height in zip(
            groups, heads, heights, strict=True
        ):
            line = FRect(room.x, y + 1, room.width, _TITLE - 2)
            canvas.text(title, line, Type.BODY, palette.INK, "semibold", may_cut=True)
            if note:
                canvas.paragraph(tinted(note, palette.INK_SOFT), line.bottomleft, wide, Type.SMALL)
            for at, card in enumerate(cards):
                row, column = divmod(at, _ACROSS)
                place = FRect(room.x + column * step, y + head + row * _ROW, step - 2, _ROW - 3)
                draw_chip(canvas, card, place)
                show, id = going(ShowCard(card)), ("to_come", are_cards, card)
                about = card if are_cards else None
                canvas.add(Region(id, place, show, show, about=about, focusable=True, live=True))
            y += height
