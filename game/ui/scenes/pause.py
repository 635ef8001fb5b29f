"""The menu that Esc opens at a table."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui import router as routes
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import ButtonStyle, button
from game.ui.scene import Dialog
from game.ui.scenes.question import Answer
from sprites import palette

if TYPE_CHECKING:
    from game.ui.app import App

_STEP = 56


class PauseDialog(Dialog):
    def __init__(
        self, app: "App", seed: int | None, saved: bool = False, more: Sequence[Answer] = ()
    ) -> None:
        super().__init__(app)
        self._seed, self._saved, self._more = seed, saved, more

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        choices = [
            Answer("resume", _("Resume"), app.pop),
            *self._more,
            Answer("rules", _("Rules"), partial(routes.open_rules, app)),
            Answer("settings", _("Settings"), partial(routes.open_settings, app)),
            Answer("main_menu", _("Main menu"), app.home),
            Answer("quit", _("Quit"), app.quit),
        ]
        room = self.sheet(canvas, 400, len(choices) * _STEP + 138, _("Paused"))
        for at, each in enumerate(choices):
            rect = FRect(room.x, room.y + at * _STEP, room.width, 46)
            style: ButtonStyle = "paper" if at else "primary"
            button(canvas, each.id, rect, each.label, each.act, style, size=19, default=not at)
        notes = (
            [_("Deal number {number}.").format(number=self._seed)] if self._seed is not None else []
        )
        notes += [_("The game is saved after every decision.")] if self._saved else []
        foot = FRect(room.x, room.bottom - 42, room.width, 42)
        canvas.text("\n".join(notes), foot, 15, palette.INK_SOFT, align="centre")
