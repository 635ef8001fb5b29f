"""The history's page of rivals: the person's rating over time, and each rival's record."""

from collections.abc import Sequence

from pygame import FRect

from game.career import FinishedGame
from game.career.rating import ratings, suggested_rival
from game.career.statistics import against
from game.play.rivals import RIVAL_NAMES
from game.play.seats import PlayerSpec
from game.ui import routes
from game.ui.i18n import _, date_and_time, signed
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import spread
from game.ui.rival_card import RIVAL_CARD_HEIGHT, draw_rival_card
from game.ui.scene import Host
from game.ui.wording.rivals import rival_line
from game.ui.wording.words import rating_words
from sprites import palette

_PLOTTED = 60


class LadderPage:
    def __init__(self, app: Host, history: Sequence[FinishedGame]) -> None:
        self._app, self._table = app, app.career.rating_table
        self.rated = ratings(history)
        self.suggested = suggested_rival(self.rated, self._table)
        self._wins = {name: against(name, history) for name in RIVAL_NAMES}

    def draw(self, canvas: Canvas, room: FRect) -> None:
        row = FRect(room.x, room.bottom - RIVAL_CARD_HEIGHT - 26, room.width, RIVAL_CARD_HEIGHT)
        for name, rect in zip(RIVAL_NAMES, spread(row, len(RIVAL_NAMES)), strict=True):
            self._draw_rival(canvas, rect, name)
        top = FRect(room.x, room.y, 270, row.y - room.y - Gap.MARGIN)
        self._draw_rating(canvas, top)
        left = top.right + Gap.USUAL
        self._draw_plot(canvas, FRect(left, top.y, room.right - left, top.height))

    def _draw_rival(self, canvas: Canvas, rect: FRect, name: str) -> None:
        start = routes.going(
            routes.StartGame([PlayerSpec(name)], self._app.settings.draft, casual=False)
        )
        badge = _("Next for you") if name == self.suggested else ""
        tip = fill(_("“{line}”\n*Click to play.*"), line=rival_line(name))
        rating = self._table.get(name)
        draw_rival_card(canvas, ("rival", name), rect, name, rating, start, bool(badge), badge, tip)
        wins, games = self._wins[name]
        if games:
            won = fill(_("Won *{wins}* of {games}"), wins=wins, games=games)
            canvas.text(won, FRect(rect.bottomleft, (rect.width, 26)), Type.BODY, align="centre")

    def _draw_rating(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "forest")
        line = FRect(rect.x + Gap.WIDE, rect.y + 36, rect.width - 2 * Gap.WIDE, 30)
        canvas.text(_("Your rating"), line, Type.HEADING, palette.CREAM, "bold", "centre")
        figure = rating_words(self.rated[-1]) if self.rated else "–"
        canvas.text(
            figure,
            FRect(line.x, line.bottom, line.width, 60),
            Type.FIGURE,
            palette.GOLD,
            "bold",
            "centre",
        )
        text = _("A rated game counts if you win it with no help, and if you lose or resign it.")
        if self.rated and self.rated[-1].provisional:
            text += "\n\n" + _("The question mark goes after a few more games.")
        body = FRect(line.x, line.bottom + 70, line.width, rect.bottom - line.bottom - 84)
        canvas.text(text, body, Type.BODY, palette.CREAM_SOFT, align="centre", middle=False)

    def _draw_plot(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "paper_inset")
        shown = self.rated[-_PLOTTED:]
        if not shown:
            text = _("Your rating is plotted here, from your first game that counts.")
            canvas.text(text, rect.inflate(-80, 0), Type.LEAD, palette.INK_SOFT, align="centre")
            return
        plot = FRect(rect.x + 130, rect.y + 22, rect.width - 154, rect.height - 44)
        values = [shown[0].value - shown[0].change, *(each.value for each in shown)]
        low, high = min(values) - 120, max(values) + 120

        def y_of(value: float) -> float:
            return plot.bottom - plot.height * (value - low) / (high - low)

        for name in RIVAL_NAMES:
            if low <= (rating := self._table.get(name, low - 1)) <= high:
                canvas.fill(FRect(plot.x, y_of(rating), plot.width, 1), (*palette.INK, 44))
                label = FRect(rect.x + Gap.USUAL, y_of(rating) - 10, 108, 20)
                canvas.text(
                    f"{name.title()} {rating:.0f}",
                    label,
                    Type.SMALL,
                    palette.INK_SOFT,
                    align="right",
                )
        step = plot.width / max(10, len(shown))
        points = tuple((plot.x + at * step, y_of(value)) for at, value in enumerate(values))
        polyline(canvas, points, palette.FOREST)
        for at, (point, each) in enumerate(zip(points[1:], shown, strict=True)):
            canvas.fill(centred(point, 9, 9), palette.FOREST, 5)
            when, change = date_and_time(each.game.ended), signed(each.change)
            tip = f"{when}\n{rating_words(each)} ({change})"
            spot = centred(point, min(step, 26), 26)
            canvas.add(Region(("rating", at), spot, tip=tip, focusable=True, live=True))
