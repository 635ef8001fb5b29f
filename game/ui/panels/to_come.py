"""The drawer that lists where each card is or may be, and the tiles that are still unseen."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from game.play.cards_to_come import Cards, Where, cards_to_come
from game.rules import Card
from game.ui.cards import draw_chip
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller
from game.ui.panels.frame import HEADING, Frame
from game.ui.routes import ShowCard, going
from sprites import palette

_ACROSS, _ROW, _TITLE = 7, 23, 23


def _title(group: Cards, frame: Frame) -> Text:
    seating = frame.seating
    if group.where is Where.UNSEEN and frame.view.unseen_discards:
        return _("Unseen, in a pile or a rival's hand")
    if group.seat is None:
        return {
            Where.SOME_HAND: _("Unseen, in a rival's hand"),
            Where.UNSEEN: _("Unseen, in the deck or a rival's hand"),
            Where.DISCARDED: _("Discarded, until the next deck"),
            Where.UNDER_CONSTRUCTION: _("Under construction, until the next deck"),
        }[group.where]
    if group.seat == seating.you:
        return _("In your hand")
    return fill(_("In a hand: {name}"), name=seating.name(group.seat))


def _groups(frame: Frame) -> Iterator[tuple[Text, Sequence[Card], bool]]:
    """Each with whether it is of cards, not tiles."""
    view = frame.view
    for group in cards_to_come(view, frame.seating.home):
        yield _title(group, frame), group.cards, True
    if tiles := view.unseen_tiles():
        yield _("Tiles in the supply, held or out of play"), tiles, False
    if view.returned:
        yield _("Tiles that you returned"), view.returned, False


def draw_to_come(frame: Frame, shut: Callable[[], object], scroller: Scroller) -> None:
    canvas, rect, groups = frame.canvas, frame.layout.drawer.copy(), list(_groups(frame))
    heights = [_TITLE + -(-len(cards) // _ACROSS) * _ROW for _title, cards, _kind in groups]
    rect.height = min(rect.height, HEADING + sum(heights) + Gap.NEAR)
    room = frame.sheet("to_come_sheet", rect, _("Cards to come"), shut)
    step = (room.width + 2) / _ACROSS
    with scroller.showing(canvas, "to_come_rows", room, sum(heights)) as y:
        for (title, cards, are_cards), height in zip(groups, heights, strict=True):
            line = FRect(room.x, y + 1, room.width, _TITLE - 2)
            canvas.text(title, line, Type.BODY, palette.INK, "semibold", may_cut=True)
            for at, card in enumerate(cards):
                row, column = divmod(at, _ACROSS)
                place = FRect(room.x + column * step, y + _TITLE + row * _ROW, step - 2, _ROW - 3)
                draw_chip(canvas, card, place)
                show, id = going(ShowCard(card)), ("to_come", are_cards, card)
                about = card if are_cards else None
                canvas.add(Region(id, place, show, show, about=about, focusable=True, live=True))
            y += height
