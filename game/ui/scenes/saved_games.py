"""The unfinished games, to continue or to throw away."""

from functools import partial

from pygame import FRect

from game.career import GameKind, UnfinishedGame
from game.ui import routes
from game.ui.i18n import _, date_and_time
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import joined
from game.ui.kit.theme import Type
from game.ui.kit.widgets import Scroller, button
from game.ui.routes import Answer, Route, going
from game.ui.scene import Dialog, Host
from game.ui.wording.saves import describe
from game.ui.wording.stakes import rated_label, resignation_words
from sprites import palette

_ROW = 68


class SavedGamesDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._saved = app.career.unfinished()
        self._scroller = Scroller()

    def resumed(self) -> None:
        self._saved = self.app.career.unfinished()

    def draw(self, canvas: Canvas) -> None:
        height = max(1, min(7, len(self._saved))) * _ROW
        room = self.sheet(canvas, 720, height + 96, _("Unfinished games"))
        if not self._saved:
            canvas.text(_("None left."), room, Type.LEAD, palette.INK_SOFT, "italic", "centre")
        with self._scroller.showing(canvas, "saves", room, len(self._saved) * _ROW) as top:
            for at, saved in enumerate(self._saved):
                row = FRect(room.x, top + at * _ROW, room.width, _ROW - 8)
                if row.colliderect(room):
                    self._draw_row(canvas, row, at, saved)

    def _draw_row(self, canvas: Canvas, row: FRect, at: int, saved: UnfinishedGame) -> None:
        canvas.panel(row, "paper_inset")
        line = FRect(row.x + 14, row.y + 6, row.width - 220, 26)
        canvas.text(describe(saved), line, Type.LEAD, weight="semibold", may_cut=True)
        when = f"{date_and_time(saved.modified)} · {rated_label(saved.stakes)}"
        canvas.text(when, line.move(0, 23), Type.SMALL, palette.INK_SOFT)
        resume = going(routes.ContinueGame(saved.id))
        place = FRect(row.right - 198, row.y + 10, 140, 40)
        button(canvas, ("resume", at), place, _("Continue"), resume, "primary", default=not at)
        place = FRect(row.right - 50, row.y + 10, 40, 40)
        discard, tip = partial(self._ask_to_discard, saved), _("Throw this game away")
        button(canvas, ("discard", at), place, "", discard, "paper", glyph="close", tip=tip)

    def _ask_to_discard(self, saved: UnfinishedGame) -> Route:
        def discard() -> None:
            self.app.career.give_up(saved.id)
            if saved.stakes.kind is GameKind.TUTORIAL:
                self.app.settings.tutorial_step = 0
            self.resumed()

        cost = resignation_words(saved.stakes) if saved.giving_up_resigns else ""
        label = _("Resign") if cost else _("Throw it away")
        answers = [Answer("discard", label, discard), Answer("keep", _("Keep it"))]
        text = joined([describe(saved), cost], "\n\n")
        return routes.Ask(_("Throw this game away?"), text, answers)
