"""The menu that Esc opens at a table."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.theme import Type
from game.ui.kit.widgets import ButtonStyle, button
from game.ui.routes import Answer, Back, Page, going
from game.ui.scene import Dialog, Host
from game.ui.wording.stakes import deal_meaning
from sprites import palette

_STEP = 56


class PauseDialog(Dialog):
    def __init__(
        self, app: Host, seed: int | None, saved: bool = False, more: Sequence[Answer] = ()
    ) -> None:
        super().__init__(app)
        self._seed, self._saved, self._more = seed, saved, more
        app.store.flush()

    def draw(self, canvas: Canvas) -> None:
        choices = [
            Answer("resume", _("Resume"), going(Back())),
            *self._more,
            Answer("rules", _("Rules"), going(Page.RULES)),
            Answer("settings", _("Settings"), going(Page.SETTINGS)),
            Answer("main_menu", _("Main menu"), going(Page.HOME)),
            Answer("quit", _("Quit"), going(Page.QUIT)),
        ]
        room = self.sheet(canvas, 400, len(choices) * _STEP + 138, _("Paused"))
        for at, each in enumerate(choices):
            rect = FRect(room.x, room.y + at * _STEP, room.width, 46)
            style: ButtonStyle = "paper" if at else "primary"
            button(
                canvas, each.id, rect, each.label, each.act, style, size=Type.LEAD, default=not at
            )
        notes = (
            [_("Deal number {number}.").format(number=self._seed)] if self._seed is not None else []
        )
        unsaved = self.app.store.unsaved
        if self._saved:
            saved = _("The game is saved after every decision.")
            notes.append(_("The latest moves could not be saved.") if unsaved else saved)
        foot = FRect(room.x, room.bottom - 42, room.width, 42)
        if self._seed is not None:
            canvas.add(Region("deal", foot, tip=deal_meaning()))
        canvas.text(
            "\n".join(notes),
            foot,
            Type.BODY,
            palette.BAD if unsaved else palette.INK_SOFT,
            align="centre",
        )
