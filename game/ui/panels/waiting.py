"""How a wait looks, above all that for the opponents of a first start."""

from pygame import FRect

from game.play.protocols import Readiness
from game.ui.i18n import percent
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import meter
from game.ui.panels.frame import Frame
from game.ui.wording.words import readiness_words
from sprites import palette

BAR_HEIGHT = 34
_METER, _FIGURE = 8, 48
_TRACK = palette.mix(palette.FOREST, palette.CREAM, 0.25)


def draw_compiling(canvas: Canvas, room: FRect, readiness: Readiness, paper: bool = False) -> None:
    """The one bar, in the middle of the room."""
    share, top = readiness.compiled or 0.0, room.centery - BAR_HEIGHT / 2
    line = FRect(room.x, top, room.width, BAR_HEIGHT - _METER - Gap.TIGHT)
    ink, track = (palette.INK, palette.PAPER_DARK) if paper else (palette.CREAM, _TRACK)
    label = FRect(line.topleft, (line.width - _FIGURE, line.height))
    canvas.text(readiness_words(readiness), label, Type.BODY, ink, "semibold")
    canvas.text(percent(share), line, Type.BODY, ink, "bold", "right")
    bar = FRect(room.x, line.bottom + Gap.TIGHT, room.width, _METER)
    meter(canvas, bar, share, palette.GOLD, track)


def draw_wait(frame: Frame, room: FRect, note: Text) -> None:
    """In the place of what a search will find. While none can begin, it says so instead."""
    if frame.readiness.compiling:
        draw_compiling(frame.canvas, room.inflate(-2 * Gap.TIGHT, 0), frame.readiness)
    else:
        text = readiness_words(frame.readiness) if frame.readiness.pending else note
        frame.canvas.text(text, room, Type.BODY, palette.CREAM_SOFT, "italic", "centre")
