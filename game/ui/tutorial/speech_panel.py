"""The panel beside the city in which the tutorial speaks."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, meter
from sprites import palette

SPEECH_HEIGHT = 262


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


def draw_speech(canvas: Canvas, rect: FRect, speech: Speech, buttons: Buttons) -> None:
    canvas.panel(rect, "paper", blur=12)
    canvas.add(Region("speech", rect))
    room = rect.inflate(-2 * Gap.USUAL, -2 * Gap.NEAR)
    canvas.icon(speech.icon, (room.x + 12, room.y + 15), 26, palette.FOREST)
    heading = FRect(room.x + 32, room.y, room.width - 32, 30)
    canvas.text(speech.title, heading, Type.LEAD, palette.FOREST, "bold")
    bar = FRect(room.x, heading.bottom + 2, room.width, 4)
    meter(canvas, bar, speech.number / speech.total, palette.FOREST, palette.PAPER_DARK)
    row = FRect(room.x, room.bottom - 38, room.width, 36)
    body = FRect(room.x, bar.bottom + Gap.NEAR, room.width, row.y - bar.bottom - Gap.USUAL)
    canvas.text(speech.text, body, Type.LEAD, middle=False)
    _draw_buttons(canvas, row, speech, buttons)


def _draw_buttons(canvas: Canvas, row: FRect, speech: Speech, buttons: Buttons) -> None:
    if speech.number < speech.total:
        place, skip = FRect(row.topleft, (122, row.height)), _("Skip the guide")
        button(
            canvas, "ask_to_skip", place, skip, buttons.skip, "paper", size=Type.SMALL, live=True
        )
    main = FRect(row.right - 110, row.y, 110, row.height)
    if buttons.back:
        place, tip = FRect(main.x - 38, row.y, 34, row.height), _("The step before")
        button(canvas, "back", place, "", buttons.back, "paper", glyph="left", tip=tip)
    if buttons.next:
        label = _("Play on") if speech.number == speech.total else _("Next")
        button(canvas, "next", main, label, buttons.next, "primary", default=True)
    if speech.asks_for_move:
        canvas.text(_("Over to you"), main, Type.LEAD, palette.INK_SOFT, "italic", "centre")
