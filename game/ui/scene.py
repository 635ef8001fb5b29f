"""What every screen and dialog is to the loop."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.keys import Key
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.widgets import button
from sprites import palette

if TYPE_CHECKING:
    from game.ui.app import App

MARGIN = 28


class Scene:
    """Only the top scene runs. It is drawn after input, and whenever `update` says so."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_moving(self, canvas: Canvas) -> None:
        """What moves over the finished frame, drawn with nothing but `paste`."""

    @property
    def moving(self) -> bool:
        """Whether `draw_moving` has anything to draw."""
        return False

    def update(self, seconds: float) -> bool:
        """Moves on by so much time. Returns whether `draw` would now differ."""
        return False

    @property
    def waiting(self) -> bool:
        """Whether work in the background needs to be looked in on often."""
        return False

    @property
    def animating(self) -> bool:
        """Whether there is an animation that a click would skip."""
        return False

    @property
    def shows_tooltips(self) -> bool:
        return True

    def prepare(self) -> bool:
        """Uses a few spare milliseconds on work for later frames. Returns whether it had any."""
        return False

    def skip(self) -> None:
        pass

    def key(self, key: Key) -> bool:
        """Returns whether the key was a shortcut of this scene."""
        return False

    def escape(self) -> None:
        self.app.pop()

    def cancel(self) -> None:
        """A right click on nothing."""

    def resumed(self) -> None:
        """The scene above it has gone."""

    def close(self) -> None:
        """The scene leaves for good."""


class Dialog(Scene):
    """A sheet of paper over the dimmed scene below."""

    def sheet(self, canvas: Canvas, width: float, height: float, title: Text) -> FRect:
        """Draws the sheet with its title and close button; returns the room inside."""
        rect = centred(canvas.bounds.center, width, height)
        canvas.add(Region("outside", canvas.bounds, self.escape))
        canvas.panel(rect, "paper", 18, blur=22)
        canvas.add(Region("sheet", rect))
        heading = FRect(rect.x + MARGIN, rect.y + 16, width - 2 * MARGIN - 44, 44)
        canvas.text(title, heading, 28, palette.FOREST, "bold", may_cut=True)
        close = FRect(rect.right - 56, rect.y + 20, 36, 36)
        tip = _("Close (Esc)")
        button(canvas, "close", close, "", self.escape, "paper", glyph="close", tip=tip, live=True)
        return FRect(heading.x, rect.y + 72, width - 2 * MARGIN, height - 72 - MARGIN + 4)
