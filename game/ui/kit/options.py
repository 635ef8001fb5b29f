"""A column of large buttons, each with a line on what it does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button
from sprites import palette


class Option(NamedTuple):
    id: str
    glyph: str
    label: Text
    about: Text
    act: Callable[[], object]


def draw_options(canvas: Canvas, room: FRect, options: Sequence[Option]) -> None:
    """The first is the one that Enter gives."""
    step = (room.height + Gap.NEAR) / len(options)
    for at, each in enumerate(options):
        rect = FRect(room.x, room.y + at * step, room.width, step - Gap.NEAR)
        button(canvas, each.id, rect, "", each.act, "paper", default=not at)
        canvas.icon(each.glyph, (rect.x + 38, rect.centery - 1), 32, palette.FOREST)
        width = rect.width - 88
        about = canvas.measure(each.about, Type.BODY, width).y
        line = FRect(rect.x + 74, rect.centery - (28 + about) / 2 - 3, width, 28)
        canvas.text(each.label, line, Type.HEADING, palette.FOREST, "bold")
        canvas.text(each.about, FRect(line.bottomleft, (width, about)), Type.BODY, palette.INK_SOFT)
