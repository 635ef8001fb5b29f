"""The log of what everyone did."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from pygame import FRect

from game.rules import Play
from game.rules.events import Event, Gained, Revealed, RoundBegan
from game.ui.i18n import _, language
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.widgets import Scroller
from game.ui.wording.narration import log_line
from game.ui.wording.seating import Seating
from sprites import palette

_MOST_LINES = 600
_SIZE = 14
_FADE, _PANEL_TOP = 7, (30, 72, 60)
_UNSEEN = 16.0
"""The height allowed for a line that has never been scrolled to."""


@dataclass
class _Line:
    events: list[Event]
    text: Text = ""
    height: float = _UNSEEN
    set_for: Hashable = None


class Journal:
    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self._lines: list[_Line] = []
        self._last: Event | None = None
        self.last_plays: dict[int, Play] = {}
        self._scroller = Scroller()
        self._back = 0.0
        """How far it is scrolled up from the newest line."""

    def add(self, event: Event) -> None:
        last, self._last = self._last, event
        if isinstance(event, Revealed):
            self.last_plays[event.play.seat] = event.play
        if isinstance(event, Gained) and isinstance(last, Gained) and last.seat == event.seat:
            self._lines[-1] = _Line([*self._lines[-1].events, event])
        elif log_line([event], self.seating):
            self._lines.append(_Line([event]))
            del self._lines[:-_MOST_LINES]
            self._back = 0.0

    def retell(self, events: Iterable[Event]) -> None:
        self._lines, self._last, self.last_plays = [], None, {}
        for event in list(events)[-4 * _MOST_LINES :]:
            self.add(event)

    @property
    def events(self) -> list[Event]:
        return [event for line in self._lines for event in line.events]

    @property
    def texts(self) -> list[Text]:
        return [log_line(line.events, self.seating) for line in self._lines]

    def draw(self, canvas: Canvas, rect: FRect, enlarge: Command | None = None) -> None:
        if rect.height < 50:
            return
        canvas.panel(rect, "forest", blur=8)
        tip, read = (enlarge.tip, enlarge.run) if enlarge else (None, None)
        canvas.add(Region("log", rect, read, read, tip, live=True))
        inner = rect.inflate(-22, -14)
        if not self._lines:
            hint = _("What everyone does is written here.")
            canvas.text(hint, inner, _SIZE, palette.CREAM_SOFT, "italic", "centre")
            return
        shown = self._typeset(canvas, inner)
        height = sum(line.height for line in self._lines)
        spare = max(0.0, height - inner.height)
        self._back = min(self._back, spare)
        self._scroller.offset = spare - self._back
        with self._scroller.showing(canvas, "log_lines", inner, height, self._scrolled) as top:
            y = top + height
            for line in shown:
                text_height = line.height - _space_above(line)
                if y - text_height < inner.bottom:
                    ink = palette.CREAM if _space_above(line) else palette.CREAM_SOFT
                    place = FRect(inner.x, y - text_height, inner.width, text_height)
                    canvas.text(line.text, place, _SIZE, ink, middle=False, may_cut=True)
                y -= line.height
        if y < inner.y:
            # The line that the top edge cuts fades out.
            for step in range(_FADE):
                strip = FRect(inner.x, inner.y - 1 + 2 * step, inner.width, 2)
                canvas.fill(strip, (*_PANEL_TOP, 255 - 255 * step // _FADE))
        # Over the lines, which only scroll, and clear of their bar.
        canvas.add(Region("log_text", inner.inflate(-6, 0), read, read, tip, live=True))

    def _scrolled(self, by: float) -> None:
        self._back = max(0.0, self._back - by)

    def _typeset(self, canvas: Canvas, inner: FRect) -> list[_Line]:
        """The newest lines, newest first, as far up as shows."""
        key = language(), canvas.scale, self.seating, inner.width
        shown, height = [], 0.0
        for line in reversed(self._lines):
            if height > inner.height + self._back:
                break
            if line.set_for != key:
                line.text, line.set_for = log_line(line.events, self.seating), key
                line.height = canvas.measure(line.text, _SIZE, inner.width).y + _space_above(line)
            shown.append(line)
            height += line.height
        return shown


def _space_above(line: _Line) -> float:
    return 5.0 if isinstance(line.events[0], Revealed | RoundBegan) else 0.0
