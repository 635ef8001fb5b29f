"""After a game between people: whose seat to review."""

from pygame import FRect

from game.play.seats import people_in
from game.rules.record import Record
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import spread
from game.ui.portraits import draw_portrait
from game.ui.routes import Analyse, Back, going
from game.ui.scene import SHEET_TRIM, Dialog, Host, seating_for
from sprites import palette

_CARD, _FACE = 176, 104


class WhoseReviewDialog(Dialog):
    def __init__(self, app: Host, record: Record) -> None:
        super().__init__(app)
        self._record = record
        self._seating = seating_for(app, record)

    def draw(self, canvas: Canvas) -> None:
        people = people_in(self._seating.seats)
        width = max(520, len(people) * _CARD + 2 * Gap.MARGIN)
        room = self.sheet(canvas, width, SHEET_TRIM + _CARD, _("Whose game to review?"))
        for seat, rect in zip(people, spread(room, len(people), Gap.USUAL), strict=True):
            id, review = (
                ("review", seat),
                going(Back(going(Analyse(self._record, seat, review=True)))),
            )
            canvas.panel(rect, "paper_inset")
            if canvas.hovered(id):
                canvas.outline(rect, palette.FOREST, width=1.5)
            face = centred((rect.centerx, rect.y + 16 + _FACE / 2), _FACE, _FACE)
            draw_portrait(canvas, self._seating, seat, face)
            line = FRect(rect.x + 6, rect.bottom - 42, rect.width - 12, 30)
            name = self._seating.label(seat)
            canvas.text(name, line, Type.HEADING, weight="bold", align="centre", may_cut=True)
            canvas.add(Region(id, rect, review, focusable=True, is_button=True))
