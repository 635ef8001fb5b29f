"""Commands that a table's toolbar has no room for."""

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import button
from game.ui.routes import Back, Menu, going
from game.ui.scene import SHEET_TRIM, Dialog, Host

_STEP = 56


class CommandMenu(Dialog):
    blurs = False

    def __init__(self, app: Host, menu: Menu) -> None:
        super().__init__(app)
        self._menu = menu

    def draw(self, canvas: Canvas) -> None:
        commands = self._menu.commands
        room = self.sheet(canvas, 420, len(commands) * _STEP + SHEET_TRIM - 6, self._menu.title)
        for at, each in enumerate(commands):
            button(
                canvas,
                each.id,
                FRect(room.x, room.y + at * _STEP, room.width, 46),
                each.label,
                going(Back(each.run)) if each.enabled else None,
                "selected" if each.on else "paper",
                glyph="check" if each.on else None,
                tip=each.tip if each.keys else None,
            )
