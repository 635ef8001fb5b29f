"""The history's page on how well the person plays, from the games that were reviewed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from pygame import FRect

from game.career import FinishedGame
from game.coach.progress import Reviewed
from game.ui.i18n import _, date_and_time, percent
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import meter, rule_line, section
from game.ui.wording.ideas import theme_advice
from game.ui.wording.reasons import theme_name
from sprites import palette

_GAMES, _LEFT, _HABIT = 40, 720, 120


class AccuracyPage:
    def __init__(self, reviewed: Mapping[str, Reviewed], history: Sequence[FinishedGame]) -> None:
        games = [game for game in history if game.stakes.counts and game.id in reviewed]
        self.points = [(game, reviewed[game.id].accuracy) for game in games[:_GAMES][::-1]]
        errors = Counter(kind for game in games for kind in reviewed[game.id].errors)
        self.errors = errors.most_common()

    def draw(self, canvas: Canvas, room: FRect) -> None:
        if not self.points:
            canvas.icon("chart", (room.centerx, room.centery - 70), 64, palette.FOREST)
            text = _("Review a game, and your accuracy and your commonest mistakes show here.")
            canvas.text(text, room, Type.HEADING, align="centre")
            return
        height = room.height - _HABIT - Gap.USUAL
        self._draw_graph(canvas, FRect(room.topleft, (_LEFT, height)))
        left = room.x + _LEFT + Gap.USUAL
        self._draw_errors(canvas, FRect(left, room.y, room.right - left, height))
        foot = FRect(room.x, room.bottom - _HABIT, room.width, _HABIT)
        canvas.panel(foot, "forest")
        title, text = _("No mistakes"), _("Every decision was sound. Try a stronger rival.")
        if self.errors:
            theme = self.errors[0][0]
            title = _("Your commonest kind of mistake: {theme}").format(theme=theme_name(theme))
            text = theme_advice(theme)
        line = FRect(foot.x + 20, foot.y + 16, foot.width - 40, 30)
        canvas.text(title, line, Type.HEADING, palette.GOLD, "bold")
        canvas.text(text, FRect(line.bottomleft, (line.width, 62)), Type.LEAD, palette.CREAM)

    def _draw_graph(self, canvas: Canvas, rect: FRect) -> None:
        shares = [share for _game, share in self.points]
        mean = fill(_("On average *{share}*"), share=percent(fmean(shares)))
        room = section(canvas, rect, _("Accuracy of your reviewed games, oldest first"), mean)
        plot = FRect(room.x + 48, room.y + 14, room.width - 56, room.height - 30)
        lowest = min(6, int(min(shares) * 10))

        def y_of(share: float) -> float:
            return plot.y + plot.height * (1 - share) / (1 - lowest / 10)

        for tenth in range(lowest, 11):
            rule_line(canvas, (plot.x, y_of(tenth / 10)), plot.width)
            label = FRect(room.x - 4, y_of(tenth / 10) - 9, 46, 18)
            canvas.text(percent(tenth / 10), label, Type.SMALL, palette.INK_SOFT, align="right")
        step = plot.width / len(shares)
        points = tuple((plot.x + (at + 0.5) * step, y_of(share)) for at, share in enumerate(shares))
        polyline(canvas, points, palette.FOREST, plot.bottom)
        for at, (point, (game, share)) in enumerate(zip(points, self.points, strict=True)):
            canvas.fill(centred(point, 10, 10), palette.FOREST, 5)
            tip = f"{date_and_time(game.ended)}: {percent(share)}"
            canvas.add(
                Region(("accuracy", at), centred(point, min(step, 30), 30), tip=tip, focusable=True)
            )

    def _draw_errors(self, canvas: Canvas, rect: FRect) -> None:
        room = section(canvas, rect, _("Mistakes, by kind"))
        for at, (theme, count) in enumerate(self.errors):
            line = FRect(room.x, room.y + at * 38, room.width, 24)
            canvas.text(theme_name(theme), line, Type.BODY)
            canvas.text(str(count), line, Type.LEAD, weight="bold", align="right")
            bar = FRect(line.x, line.bottom + 1, line.width, 7)
            meter(canvas, bar, count / self.errors[0][1], palette.FOREST, palette.PAPER)
