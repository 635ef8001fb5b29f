"""The panel above the hand in which the tutorial speaks."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.widgets import button, meter
from sprites import palette

_PANEL, _ROOM_FOR_POINTER = 112, 34
SPEECH_HEIGHT = _PANEL + _ROOM_FOR_POINTER
_WIDEST, _SIDE, _PAD = 820, 148, 14


class Speech(NamedTuple):
    icon: str
    title: str
    text: Text
    number: int
    total: int
    asks_for_move: bool = False


class Buttons(NamedTuple):
    skip: Callable[[], object]
    back: Callable[[], object] | None = None
    next: Callable[[], object] | None = None


def draw_speech(canvas: Canvas, room: FRect, speech: Speech, buttons: Buttons) -> None:
    rect = centred((room.centerx, room.y + _PANEL / 2), min(room.width, _WIDEST), _PANEL)
    canvas.panel(rect, "paper", 16, blur=12)
    canvas.add(Region("speech", rect))
    side = FRect(rect.right - _PAD - _SIDE, rect.y + 8, _SIDE, rect.height - 16)
    left = rect.x + _PAD + 4
    canvas.icon(speech.icon, (left + 12, rect.y + 22), 26, palette.FOREST)
    heading = FRect(left + 32, rect.y + 7, side.x - left - 32 - _PAD, 30)
    canvas.text(speech.title, heading, 20, palette.FOREST, "bold")
    body = FRect(left, heading.bottom + 2, side.x - left - _PAD, 68)
    canvas.text(speech.text, body, 18, middle=False)
    _draw_side(canvas, side, speech, buttons)


def _draw_side(canvas: Canvas, side: FRect, speech: Speech, buttons: Buttons) -> None:
    count = _("Step {number} of {total}").format(number=speech.number, total=speech.total)
    line = FRect(side.topleft, (side.width, 18))
    canvas.text(count, line, 13, palette.INK_SOFT, "semibold", "centre")
    bar = FRect(side.x, line.bottom + 1, side.width, 5)
    meter(canvas, bar, speech.number / speech.total, palette.FOREST, palette.PAPER_DARK)

    row = FRect(side.x, bar.bottom + 6, side.width, 38)
    if buttons.back:
        place, tip = FRect(row.topleft, (34, row.height)), _("The step before")
        button(canvas, "back", place, "", buttons.back, "paper", glyph="left", tip=tip)
        row = FRect(place.right + 4, row.y, row.width - place.width - 4, row.height)
    if buttons.next:
        label = _("Play on") if speech.number == speech.total else _("Next")
        button(canvas, "next", row, label, buttons.next, "primary", size=18, default=True)
    if speech.asks_for_move:
        canvas.text(_("Your move"), row, 17, palette.INK_SOFT, "italic", "centre")
    if speech.number < speech.total:
        place = FRect(side.x, side.bottom - 24, side.width, 24)
        skip = _("Skip the lessons")
        button(canvas, "ask_to_skip", place, skip, buttons.skip, "paper", size=13, live=True)
