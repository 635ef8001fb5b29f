"""Picks a file to open. pygame has no dialog of the system's for that."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs
from pygame import FRect

from game.storage.folders import Listed, drives, listing
from game.ui import routes
from game.ui.commands import command
from game.ui.i18n import _, date_and_time
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller, button, choice
from game.ui.routes import going
from game.ui.scene import SHEET_TRIM, Dialog, Host
from sprites import palette

_WIDTH, _BAR, _ROW, _ROWS = 760, 48, 42, 8


def usual_places() -> dict[Path, Text]:
    """Those that this computer has."""
    places: dict[Path, Text] = {
        platformdirs.user_downloads_path(): _("Downloads"),
        platformdirs.user_desktop_path(): _("Desktop"),
        platformdirs.user_documents_path(): _("Documents"),
        Path(os.path.expanduser("~")): _("Home folder"),
    }
    return {path: name for path, name in places.items() if os.path.isdir(path)}


class FilesDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._places, self._drives = usual_places(), drives()
        self._enter(next(iter(self._places), app.store.history.folder.parent))

    def _enter(self, folder: Path | None) -> None:
        """None is the list of drives."""
        self.folder, self._scroller = folder, Scroller()
        self.app.controls.focus_id = None
        self._empty = _("There is no game or position in this folder.")
        try:
            self.listed = listing(folder) if folder else self._drives
        except OSError:
            self.listed, self._empty = [], _("This folder cannot be read.")

    def _way_up(self) -> Callable[[], None] | None:
        if self.folder and self.folder.parent != self.folder:
            return partial(self._enter, self.folder.parent)
        return partial(self._enter, None) if self.folder and self._drives else None

    def commands(self) -> list[Command]:
        """The arrows reach rows that are scrolled out of sight, and so have no regions yet."""
        rows = {"row_down": 0}
        match self.app.controls.focus_id:
            case ("file", int(at)):
                rows = {"row_up": at - 1, "row_down": min(at + 1, len(self.listed) - 1)}
        return [
            *super().commands(),
            *(
                command(id, partial(self._focus, row), 0 <= row < len(self.listed), over_focus=True)
                for id, row in rows.items()
            ),
        ]

    def _focus(self, row: int) -> None:
        controls = self.app.controls
        controls.focus_id, controls.by_keyboard = ("file", row), True
        self._scroller.reveal(row * _ROW, _ROW, _ROWS * _ROW)

    def draw(self, canvas: Canvas) -> None:
        height = SHEET_TRIM + 2 * _BAR + _ROWS * _ROW
        room = self.sheet(canvas, _WIDTH, height, _("Open a file"))
        bar = FRect(room.topleft, (room.width, _BAR - Gap.NEAR))
        if self._places:
            choice(canvas, "place", bar, self._places, self.folder or Path(), self._enter)
        up, leave = FRect(bar.x, bar.y + _BAR, bar.height, bar.height), self._way_up()
        button(canvas, "up", up, "", leave, "paper", glyph="up", tip=_("The folder above"))
        line = FRect(up.right + Gap.USUAL, up.y, bar.right - up.right - Gap.USUAL, up.height)
        canvas.text(
            str(self.folder or _("This computer")), line, Type.BODY, palette.INK_SOFT, may_cut=True
        )
        rows = FRect(room.x, room.y + 2 * _BAR, room.width, _ROWS * _ROW)
        if not self.listed:
            canvas.text(self._empty, rows, Type.LEAD, palette.INK_SOFT, "italic", "centre")
        with self._scroller.showing(canvas, "files", rows, len(self.listed) * _ROW) as top:
            first = int((rows.y - top) // _ROW)
            for at, each in enumerate(self.listed[first : first + _ROWS + 1], first):
                row = FRect(rows.x, top + at * _ROW, rows.width, _ROW - 4)
                self._draw_row(canvas, row, at, each)

    def _draw_row(self, canvas: Canvas, row: FRect, at: int, listed: Listed) -> None:
        path, modified = listed
        act = going(routes.OpenFile(str(path))) if modified else partial(self._enter, path)
        button(canvas, ("file", at), row, "", act, "paper")
        glyph = "list" if modified else "folder"
        canvas.icon(glyph, (row.x + 24, row.centery - 1), 20, palette.FOREST)
        name = FRect(row.x + 46, row.y, row.width - 240, row.height - 2)
        canvas.text(path.name or str(path), name, Type.BODY, weight="semibold", may_cut=True)
        if modified:
            when = FRect(name.right, name.y, row.right - name.right - 14, name.height)
            canvas.text(date_and_time(modified), when, Type.SMALL, palette.INK_SOFT, align="right")
