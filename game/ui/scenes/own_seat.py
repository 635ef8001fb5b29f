"""How the computer's owner appears at every table."""

from pygame import FRect

from game.play.seats import seats_for
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, rule_line
from game.ui.panels.seat_editor import SEAT_EDITOR_HEIGHT, SeatEditor
from game.ui.portraits import draw_portrait
from game.ui.routes import Back, going
from game.ui.scene import SHEET_TRIM, Dialog, Host
from game.ui.wording.seating import Seating
from sprites import palette

_FOOT = 76


class OwnSeatDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._editor = SeatEditor(app.settings, 0, app.tell)

    def close(self) -> None:
        self.app.store.save_settings()

    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        room = self.sheet(canvas, 1120, SHEET_TRIM + SEAT_EDITOR_HEIGHT + _FOOT + 36, _("My seat"))
        self._editor.draw(canvas, room)
        foot = FRect(room.x, room.bottom - _FOOT, room.width, _FOOT)
        rule_line(canvas, (foot.x, foot.y - Gap.WIDE), foot.width)
        seating = Seating(seats_for((None,), settings.name), you=0, looks=(settings.look,))
        draw_portrait(canvas, seating, 0, FRect(foot.topleft, (_FOOT, _FOOT)))
        line = FRect(foot.x + _FOOT + Gap.WIDE, foot.y + 8, 680, 32)
        canvas.text(seating.label(0), line, Type.HEADING, weight="bold", may_cut=True)
        note = _("A rival who has your colour or emblem takes another.")
        canvas.text(note, line.move(0, 28), Type.BODY, palette.INK_SOFT)
        done = FRect(foot.right - 220, foot.centery - 25, 220, 50)
        button(canvas, "done", done, _("Done"), going(Back()), "primary", default=True)
