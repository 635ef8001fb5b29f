"""The history's second page: results, best scores, the trend and where points came from."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.career import FinishedGame
from game.career.statistics import EARLIER, OTHERS, RIVALS, TREND_GAMES, statistics
from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS, PlayerSpec
from game.rules import Part
from game.rules.pieces import SEAT_COUNTS
from game.ui import routes
from game.ui.i18n import _, date_and_time, language, ngettext, percent, pgettext, signed
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.painter import Stroke
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import Rich, Text, bold, fill, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, meter, rule_line, section, spread
from game.ui.panels.score_sheet import part_name
from game.ui.scene import Host
from game.ui.wording import words
from game.ui.wording.saves import result_words
from game.ui.wording.seating import Seating
from game.ui.wording.stakes import help_marks
from sprites import palette

_LEFT, _GAP = 660, 12
_TRACK = palette.mix(palette.PAPER_DARK, palette.INK_SOFT, 0.18)


def _figure(number: float) -> str:
    """To one decimal place, if it needs one."""
    return f"{number:.1f}".removesuffix(".0").replace(".", pgettext("decimal mark", "."))


def _summary(game: FinishedGame) -> Rich:
    against = _("{score} points against {names}, margin {margin}")
    names, margin = Seating(game.seats).opponents, signed(game.margin)
    return joined(
        [
            bold(result_words(game)),
            date_and_time(game.ended),
            fill(against, score=game.score, names=names, margin=margin),
            *(rich(icon(glyph), " ", text) for glyph, text in help_marks(game.stakes)),
        ],
        "\n",
    )


class _Sheet(NamedTuple):
    """The figures as last drawn. They never change, and take half a frame to set."""

    key: Hashable
    strokes: list[Stroke]
    regions: list[Region]
    overflows: list[str]


class StatisticsPage:
    def __init__(self, app: Host, history: Sequence[FinishedGame]) -> None:
        self._app = app
        self._sheet: _Sheet | None = None
        self.statistics = statistics(history)
        games = [game for game in history if game.stakes.counts]
        self._latest = games[:TREND_GAMES][::-1]
        self._helped = sum(bool(game.stakes.help) for game in games)
        self._groups = list(dict.fromkeys(group for group, _seats in self.statistics.results))

    def draw(self, canvas: Canvas, room: FRect) -> None:
        if not self.statistics.games:
            text = _("Statistics begin with your first game after the tutorial.")
            canvas.icon("chart", (room.centerx, room.centery - 70), 64, palette.FOREST)
            canvas.text(text, room, Type.HEADING, align="centre")
            return
        key = canvas.size, language()
        if not self._sheet or self._sheet.key != key:
            own = Canvas(canvas.size)
            self._draw_figures(own, room)
            self._sheet = _Sheet(key, own.strokes, own.regions, own.overflows)
        canvas.strokes += self._sheet.strokes
        canvas.regions += self._sheet.regions
        canvas.overflows += self._sheet.overflows
        self._draw_advice(
            canvas, FRect(room.x + _LEFT + _GAP, room.y, room.width - _LEFT - _GAP, 88)
        )
        if canvas.target and isinstance(game := canvas.about, FinishedGame):
            _dot(canvas, canvas.target.rect.center, bool(game.stakes.help), 15)

    def _draw_figures(self, canvas: Canvas, room: FRect) -> None:
        left, right = _LEFT, room.width - _LEFT - _GAP
        x, upper, lower = room.right - right, room.y + 88 + _GAP, room.y + 372
        self._draw_totals(canvas, FRect(room.x, room.y, left, 88))
        self._draw_results(canvas, FRect(room.x, upper, left, lower - upper - _GAP))
        self._draw_parts(canvas, FRect(x, upper, right, lower - upper - _GAP))
        self._draw_trend(canvas, FRect(room.x, lower, left, room.bottom - lower))
        self._draw_best(canvas, FRect(x, lower, right, room.bottom - lower))

    def _draw_totals(self, canvas: Canvas, rect: FRect) -> None:
        games, wins = self.statistics.games, self.statistics.wins
        totals: tuple[tuple[str, Text], ...] = (
            (str(games), _("Games played")),
            (_figure(wins), _("Wins")),
            (percent(wins / games), _("Win rate")),
            (str(self._helped), fill(_("{hint} With help"))),
        )
        canvas.panel(rect, "forest")
        for (figure, name), place in zip(totals, spread(rect, len(totals), 0), strict=True):
            top = FRect(place.x, place.y + 8, place.width, 44)
            canvas.text(figure, top, Type.FIGURE, palette.GOLD, "bold", "centre")
            low = FRect(place.x + 4, top.bottom - 4, place.width - 8, 34)
            canvas.text(name, low, Type.BODY, palette.CREAM, align="centre")
            if name == _("Wins"):
                tip = _("A shared win counts in part.")
                canvas.add(Region("wins", place, tip=tip, focusable=True, live=True))
            if place.x > rect.x:
                canvas.fill(FRect(place.x, place.y + 18, 1, 52), (*palette.CREAM, 50))

    def _draw_advice(self, canvas: Canvas, rect: FRect) -> None:
        level = self.statistics.next_level
        canvas.panel(rect, "gold" if level else "paper_inset")
        canvas.icon("trophy" if level else "leaf", (rect.x + 34, rect.centery), 36, palette.FOREST)
        line = FRect(rect.x + 64, rect.y + 6, rect.width - 78, rect.height - 12)
        if not level:
            text = _(
                "Win three of five games without hints or undo, and you are ready for "
                "the next level."
            )
            if self._latest[-1].level in RIVAL_NAMES:
                text = _("Your rating, on the last page, suggests which rival to play next.")
            if self._latest[-1].level == LEVELS[-1]:
                text = _(
                    "You are playing the strongest level. A review shows where points slip away."
                )
            canvas.text(text, line, Type.BODY)
            return
        name = words.level_name(level)
        line.width -= 160
        canvas.text(
            fill(_("You win often now: time to try {level}."), level=bold(name)), line, Type.LEAD
        )
        rivals = [PlayerSpec(level)] * (len(self._latest[-1].seats) - 1)
        start = routes.going(routes.StartGame(rivals, self._app.settings.draft))
        place = FRect(rect.right - 164, rect.centery - 23, 150, 46)
        label = _("Play {level}").format(level=name)
        button(canvas, "next_level", place, label, start, tip=words.level_description(level))

    def _draw_results(self, canvas: Canvas, rect: FRect) -> None:
        room = section(canvas, rect, _("Results"), _("Wins, by the strongest opponent"))
        columns = spread(
            FRect(room.x + 90, room.y, room.width - 90, 22), len(SEAT_COUNTS), Gap.WIDE
        )
        for seats, column in zip(SEAT_COUNTS, columns, strict=True):
            canvas.text(_players(seats), column, Type.SMALL, palette.INK_SOFT, "semibold")
        levels = self._groups
        step = (room.height - 24) / max(4, len(levels))
        for at, level in enumerate(levels):
            y = room.y + 26 + at * step
            rule_line(canvas, (room.x, y), room.width)
            names = {RIVALS: _("Rivals"), EARLIER: _("Older AI"), OTHERS: _("Others")}
            name = names.get(level) or words.level_name(level)
            if level == EARLIER:
                tip = _("Games against levels and rivals whose strength has changed since.")
                canvas.add(Region("earlier", FRect(room.x, y, 86, step), tip=tip, live=True))
            canvas.text(name, FRect(room.x, y, 86, step), Type.BODY, weight="semibold")
            for seats, column in zip(SEAT_COUNTS, columns, strict=True):
                self._draw_cell(canvas, FRect(column.x, y, column.width, step), level, seats)

    def _draw_cell(self, canvas: Canvas, cell: FRect, level: str, seats: int) -> None:
        results = self.statistics.results.get((level, seats))
        if not results:
            canvas.text("–", cell, Type.BODY, palette.INK_SOFT)
            return
        helped, share = results.helped, results.wins / results.games
        won = fill(_("*{wins}* of {games}"), wins=_figure(results.wins), games=results.games)
        line = FRect(cell.x, cell.centery - 15, cell.width, 20)
        used = canvas.text(won, line, Type.BODY)
        if helped:
            mark = rich(icon("hint"), str(helped))
            if used.width + canvas.measure(mark, Type.SMALL).x > line.width - 4:
                mark = icon("hint")
            canvas.text(mark, line, Type.SMALL, palette.INK_SOFT, align="right")
        meter(canvas, FRect(cell.x, line.bottom + 1, cell.width, 6), share, palette.GOOD, _TRACK)
        tip = fill(
            _(
                "Win rate: *{rate}*\nAverage score: *{score}*\nAverage margin: *{margin}*\n"
                "{hint} With help: *{helped}*"
            ),
            rate=percent(share),
            score=_figure(results.mean_score),
            margin=signed(results.mean_margin, 1),
            helped=helped,
        )
        canvas.add(Region(("results", level, seats), cell, tip=tip, focusable=True, live=True))

    def _draw_parts(self, canvas: Canvas, rect: FRect) -> None:
        room = section(canvas, rect, _("Where your points came from"), _("Per game"))
        parts = self.statistics.mean_parts
        step = room.height / len(parts)
        for at, (name, points) in enumerate(zip(map(part_name, Part), parts, strict=True)):
            line = FRect(room.x, room.y + at * step + 4, room.width, 24)
            share = points / (sum(parts) or 1)
            canvas.text(name, line, Type.BODY)
            canvas.text(percent(share), line, Type.SMALL, palette.INK_SOFT, align="right")
            canvas.text(_figure(points), line.move(-50, 0), Type.LEAD, weight="bold", align="right")
            meter(
                canvas, FRect(line.x, line.bottom + 4, line.width, 10), share, palette.GOOD, _TRACK
            )

    def _draw_best(self, canvas: Canvas, rect: FRect) -> None:
        room = section(canvas, rect, _("Best scores"))
        for seats, place in zip(SEAT_COUNTS, spread(room, len(SEAT_COUNTS)), strict=True):
            place.height -= 4
            canvas.panel(place, "paper", 10)
            line = FRect(place.x + 4, place.y + 12, place.width - 8, 20)
            canvas.text(_players(seats), line, Type.SMALL, palette.INK_SOFT, "semibold", "centre")
            figure = FRect(line.x, line.y + 56, line.width, 44)
            game = self.statistics.best_scores.get(seats)
            if not game:
                canvas.text("–", place, Type.TITLE, palette.INK_SOFT, align="centre")
                continue
            canvas.icon("score", (place.centerx, line.y + 42), 30)
            canvas.text(str(game.score), figure, Type.FIGURE, palette.FOREST, "bold", "centre")
            marks = (icon(glyph) for glyph, _text in help_marks(game.stakes))
            level = joined([words.level_name(game.level), rich(*marks)], " ")
            canvas.text(
                level, line.move(0, 102), Type.SMALL, palette.INK_SOFT, align="centre", may_cut=True
            )
            canvas.add(
                Region(("best", seats), place, tip=_summary(game), focusable=True, live=True)
            )

    def _draw_trend(self, canvas: Canvas, rect: FRect) -> None:
        room = section(canvas, rect, _("Trend"), _("Your score less the best rival's"))
        plot = FRect(room.x + 40, room.y + 8, room.width - 40, room.height - 40)
        margins = self.statistics.trend
        top, bottom = (
            10 * math.ceil(max(1, *side) / 10) for side in (margins, [-m for m in margins])
        )
        # Neither side so thin that its figure would touch the zero.
        top, bottom = max(top, bottom // 50 * 10 + 10), max(bottom, top // 50 * 10 + 10)

        def y_of(margin: float) -> float:
            return plot.y + plot.height * (top - margin) / (top + bottom)

        for mark in (top, 0, -bottom):
            y = y_of(mark)
            canvas.fill(FRect(plot.x, y, plot.width, 1), (*palette.INK, 36 if mark else 130))
            label = FRect(room.x - 8, y - 9, 42, 18)
            canvas.text(
                signed(mark), label, Type.SMALL, palette.INK_SOFT, align="right", may_cut=True
            )
        step = plot.width / len(margins)
        points = tuple((plot.x + (at + 0.5) * step, y_of(each)) for at, each in enumerate(margins))
        polyline(canvas, points, palette.FOREST, y_of(0))
        for at, (point, game) in enumerate(zip(points, self._latest, strict=True)):
            _dot(canvas, point, bool(game.stakes.help), 10)
            spot, tip = centred(point, min(step, 30), 30), partial(_summary, game)
            canvas.add(Region(("trend", at), spot, tip=tip, about=game, focusable=True, live=True))
        foot = FRect(plot.x, room.bottom - 20, plot.width, 20)
        count = ngettext("Your last game", "Your last {n} games, oldest first", len(margins))
        canvas.text(fill(count, n=len(margins)), foot, Type.SMALL, palette.INK_SOFT)
        used = canvas.text(_("With help"), foot, Type.SMALL, palette.INK_SOFT, align="right")
        _dot(canvas, (used.x - 11, foot.centery), True, 10)


def _players(seats: int) -> str:
    return ngettext("{n} player", "{n} players", seats).format(n=seats)


def _dot(canvas: Canvas, centre: tuple[float, float], hollow: bool, size: float) -> None:
    rect = centred(centre, size, size)
    canvas.fill(rect, palette.WHITE if hollow else palette.FOREST, size / 2)
    canvas.outline(rect, palette.FOREST, size / 2, 2)
