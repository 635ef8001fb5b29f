"""A seat at rest: a portrait, a name, one score, a line in words, and what it did last."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

import sprites
from game.play.seats import Seat
from game.rules import Item, Phase, View
from game.ui.cards import draw_mini_card, tile_picture
from game.ui.i18n import _, signed
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Type
from game.ui.panels.frame import Frame
from game.ui.panels.journal import Journal
from game.ui.panels.layout import SEAT_HEAD
from game.ui.wording import words
from sprites import palette


class PointedSeat(NamedTuple):
    """Pointing at a seat opens its details, and picks out its buildings."""

    seat: int


class SeatActions(NamedTuple):
    pin: Callable[[int], object]
    trace: Callable[[int], object]


def shown_score(view: View, seat: int) -> int:
    """As if the game ended now. In the final count it is built up again, step by step."""
    return view.seats[seat].points if view.phase is Phase.OVER else view.scores[seat].total


def draw_portrait(canvas: Canvas, who: Seat, seat: int, rect: FRect) -> None:
    """In a ring of the seat's colour, with its emblem."""
    canvas.fill(rect.inflate(2, 2), palette.SEAT_RIM[seat], rect.width)
    canvas.fill(rect, palette.SEAT[seat], rect.width)
    px = canvas.px(rect.width - 7)
    if who.is_person:
        canvas.picture(sprites.person_portrait(px), rect.center)
    elif who.info.player in sprites.RIVAL_FACES:
        canvas.picture(sprites.rival_portrait(who.info.player, px), rect.center)
    else:  # a plain level borrows a character's face
        canvas.picture(sprites.portrait(seat % 3, (seat + seat // 3) % 3, px), rect.center)
    canvas.emblem(seat, (rect.right - 6, rect.bottom - 7), 20)


def draw_seat(frame: Frame, seat: int, journal: Journal, doing: Text, actions: SeatActions) -> None:
    canvas, view, rect = frame.canvas, frame.view, frame.layout.seats[seat]
    canvas.panel(rect, "forest", blur=8)
    pin, pointed = partial(actions.pin, seat), PointedSeat(seat)
    canvas.add(Region(("seat", seat), rect, pin, about=pointed, focusable=True, live=True))
    if view.resolving and view.resolving.seat == seat:
        canvas.outline(rect, palette.GOLD, width=2.5)
    face = frame.layout.portrait(seat)
    draw_portrait(canvas, frame.seating.seats[seat], seat, face)

    score = FRect(rect.right - 66, rect.y + 3, 56, 32)
    used = canvas.text(
        str(shown_score(view, seat)), score, Type.TITLE, palette.GOLD, "bold", "right"
    )
    name = FRect(face.right + 9, rect.y + 7, used.x - face.right - 14, 24)
    used = canvas.text(
        frame.seating.label(seat), name, Type.LEAD, palette.CREAM, "bold", may_cut=True
    )
    beside = FRect(used.right + 6, name.y + 2, name.right - used.right - 6, name.height)
    if doing and canvas.measure(doing, Type.SMALL).x <= beside.width:
        canvas.text(doing, beside, Type.SMALL, palette.CREAM_SOFT)
    trace, tip = (
        partial(actions.trace, seat),
        _("The score if the game ended now. Click to see why."),
    )
    canvas.add(Region(("points", seat), score, trace, tip=tip, focusable=True, live=True))

    own, x = view.seats[seat], name.x - 2
    for item, count, width in ((Item.RESOURCE, own.stock, 100), (Item.TILE, own.tile_count, 76)):
        place = FRect(x, rect.y + 34, width, 22)
        canvas.text(words.shown_amount(item, count), place, Type.BODY, palette.CREAM, may_cut=True)
        canvas.add(Region(("item", seat, item), place, pin, about=pointed, live=True))
        x += width
    _draw_last_play(frame, seat, journal, trace)
    if (
        view.first == seat
        and view.round
        and view.phase is not Phase.OVER
        and "first" not in frame.hidden
    ):
        first = centred(face.topleft, 20, 20)
        canvas.icon("first", first.center, 21)
        tip = _("First to act this round. The marker moves left each round.")
        canvas.add(Region(("first", seat), first, tip=tip, live=True))


def _draw_last_play(frame: Frame, seat: int, journal: Journal, trace: Callable[[], object]) -> None:
    canvas, rect = frame.canvas, frame.layout.seats[seat]
    line = FRect(rect.x + 10, rect.y + SEAT_HEAD + 1, rect.width - 20, rect.height - SEAT_HEAD - 4)
    text = journal.last_play(seat)
    if not text and not frame.seating.seats[seat].is_person and frame.view.round <= 1:
        text = frame.seating.level(seat)
    if text:
        canvas.fill(FRect(line.x, line.y - 1, line.width, 1), (*palette.CREAM, 34))
    change = journal.ledger.recent(seat) if frame.view.phase is not Phase.OVER else 0
    canvas.add(
        Region(("last_play", seat), line, trace, tip=_("Click to trace the score."), live=True)
    )
    if change:
        ink = palette.GOOD_LIGHT if change > 0 else palette.BAD_LIGHT
        line.width -= canvas.text(signed(change), line, Type.BODY, ink, "bold", "right").width + 4
    canvas.text(text, line, Type.SMALL, palette.CREAM_SOFT, may_cut=True)


def draw_stage(frame: Frame) -> None:
    """The card and tile being played, beside their seat."""
    canvas, play = frame.canvas, frame.view.resolving
    if not play:
        return
    card, tile = frame.spot(("stage", play.seat)), frame.spot(("stage_tile", play.seat))
    if card and "stage" not in frame.hidden:
        draw_mini_card(canvas, play.card, card)
    unbuilt = play.tile and frame.view.city.find(play.tile) is None
    if tile and unbuilt and "stage_tile" not in frame.hidden:
        canvas.picture(tile_picture(canvas, play.tile, tile.width), tile.center)
