"""The ways onto the analysis board: a game of one's own, a position, the clipboard or a file."""

from functools import partial

from pygame import FRect

from game.career import FinishedGame
from game.ui import routes
from game.ui.commands import command
from game.ui.i18n import _, date_and_time
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.options import Option, draw_options
from game.ui.kit.text import fill, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, section, spread
from game.ui.routes import Page, Route, going
from game.ui.scene import SHEET_TRIM, Dialog, Host, finished_record
from game.ui.wording.saves import result_words
from game.ui.wording.seating import Seating
from sprites import palette

_WIDTH, _HEIGHT, _ROW, _LATEST = 960, 356, 62, 4


class AnalyseDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        self.games = self.app.career.history()[:_LATEST]
        drafts = self.app.store.drafts.load()
        self._begun = bool(drafts and drafts.all[drafts.current].edited)

    def commands(self) -> list[Command]:
        return [*super().commands(), command("paste", going(routes.Paste()))]

    def _open(self, game: FinishedGame) -> Route | None:
        if record := finished_record(self.app, game.id):
            return routes.Analyse(record)
        self.resumed()
        return None

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, _WIDTH, SHEET_TRIM + _HEIGHT, _("Analyse"))
        left, right = spread(room, 2, Gap.WIDE)
        draw_options(canvas, left, self._options())
        self._draw_games(canvas, section(canvas, right, _("Your latest games")))

    def _options(self) -> list[Option]:
        label = _("Set up a position")
        about = _("From a real table, for the best move or the final count.")
        if self._begun:
            label, about = _("Go on with your position"), _("The editor has it as you left it.")
        pasted = _("A game, a position or a challenge that a friend has sent.")
        dropped = _("Or drop it on the window, at any time.")
        return [
            Option("set_up", "plan", label, about, going(routes.EditPosition())),
            Option("paste", "paste", _("Paste"), pasted, going(routes.Paste())),
            Option("open_file", "folder", _("Open a file"), dropped, going(Page.FILES)),
        ]

    def _draw_games(self, canvas: Canvas, room: FRect) -> None:
        if not self.games:
            text = _("Each game that you finish will be here, to try other moves in.")
            canvas.text(text, room.inflate(-80, 0), Type.LEAD, palette.INK_SOFT, "italic", "centre")
            return
        for at, game in enumerate(self.games):
            row = FRect(room.x, room.y + 4 + at * _ROW, room.width, _ROW - 6)
            button(canvas, ("game", at), row, "", partial(self._open, game), "paper")
            _draw_game(canvas, row.inflate(-28, -12), game)
        place = FRect(room.x, room.bottom - 40, room.width, 40)
        label, history = _("All games and statistics"), going(Page.HISTORY)
        button(canvas, "history", place, label, history, "paper", glyph="chart", size=Type.BODY)


def _draw_game(canvas: Canvas, rect: FRect, game: FinishedGame) -> None:
    seating = Seating(game.seats)
    if game.stakes.people == 1:
        who = fill(_("Against {names}"), names=seating.opponents)
        result = result_words(game)
    else:
        who, result = joined(seating.labels), ""
    line = FRect(rect.x, rect.y - 1, rect.width - 120, 24)
    canvas.text(who, line, Type.BODY, weight="semibold", may_cut=True)
    when = date_and_time(game.ended)
    canvas.text(when, FRect(line.bottomleft, (line.width, 18)), Type.SMALL, palette.INK_SOFT)
    place = FRect(line.right, rect.y, rect.right - line.right, rect.height)
    canvas.text(result, place, Type.BODY, palette.FOREST, "bold", "right")
