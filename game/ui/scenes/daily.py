"""The daily deal: its rivals, par, the streak, and a line to share."""

from datetime import date
from functools import partial

from pygame import FRect

import sprites
from game.career import FinishedGame
from game.play.daily import daily_seats
from game.ui.i18n import _, day_words, signed
from game.ui.kit import clipboard
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button, choice, spread
from game.ui.routes import StartDaily, going
from game.ui.scene import Dialog, Host
from game.ui.wording.rivals import style_name
from game.ui.wording.saves import result_words
from sprites import palette

_PORTRAIT = 104
_LOOK_AGAIN = 2.0
"""Seconds, while the game is open in another window."""


def share_line(game: FinishedGame, par: int | None, days: int) -> str:
    parts = [_("score {n}").format(n=game.score)]
    if par is not None:
        parts.append(_("par {n} ({gap})").format(n=par, gap=signed(game.score - par)))
    parts += [_("resigned")] if game.resigned else [_("won")] if game.win_share else []
    parts += [_("with help")] if game.stakes.help else []
    parts.append(_("streak {n}").format(n=days))
    return f"Ginkgopolis {game.stakes.day}: {', '.join(parts)}"


class DailyDialog(Dialog):
    def __init__(self, app: Host, day: date | None = None) -> None:
        super().__init__(app)
        self._show(day or date.today())

    def _show(self, day: date) -> None:
        store = self.app.store
        self.day, self._today = day, date.today()
        self._daily = daily = self.app.career.daily(day)
        self.game, self.streak, self.par = daily.result, daily.streak, store.dailies.par(day)
        self._job = self.app.pars.job_for(day) if self.par is None else None
        self._round, self._shown_for = 0, 0.0

    @property
    def _elsewhere(self) -> bool:
        return bool(self._daily.going_on and self._daily.going_on.elsewhere)

    @property
    def waiting(self) -> bool:
        return self._job is not None

    def update(self, seconds: float) -> bool:
        self._shown_for += seconds
        if self._elsewhere and self._shown_for > _LOOK_AGAIN:
            self._show(self.day)
            return True
        if date.today() != self._today:
            self._show(date.today())
            return True
        before, self._round = self._round, self.app.pars.round
        if not (self._job and self._job.done):
            return before != self._round
        par, self._job = self._job.result, None
        if par is not None:
            self.par = par
            self.app.store.dailies.keep_par(self.day, par)
        return True

    def _copy(self, line: str) -> None:
        if clipboard.put(line, self.app.tell):
            self.app.tell(_("Copied. Paste it wherever you like."))

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 760, 540, _("Daily deal: {day}").format(day=day_words(self.day)))
        rivals = [seat.computer.name for seat in daily_seats(self.day) if seat.computer]
        for at, name in enumerate(rivals):
            x = room.centerx + (at - (len(rivals) - 1) / 2) * 150
            canvas.picture(
                sprites.rival_portrait(name, canvas.px(_PORTRAIT)), (x, room.y + _PORTRAIT / 2)
            )
            line = FRect(x - 72, room.y + _PORTRAIT + 2, 144, 24)
            canvas.text(name.title(), line, Type.LEAD, weight="bold", align="centre")
            canvas.text(
                style_name(name), line.move(0, 20), Type.SMALL, palette.INK_SOFT, align="centre"
            )
        self._draw_figures(canvas, FRect(room.x, room.y + 168, room.width, 116))
        row = FRect(room.x, room.y + 298, room.width, 62)
        if self.game:
            shared = share_line(self.game, self.par, self.streak)
            place = FRect(row.x, row.y + 6, row.width - 150, 50)
            canvas.panel(place, "paper_inset")
            canvas.text(shared, place.inflate(-24, 0), Type.BODY)
            copy = FRect(row.right - 140, place.y, 140, place.height)
            button(
                canvas,
                "copy",
                copy,
                _("Copy"),
                partial(self._copy, shared),
                "primary",
                default=True,
            )
        else:
            text = _(
                "Everyone gets the same cards and the same rivals today. Only your first try "
                "counts."
            )
            if self._daily.known and not self._daily.going_on:
                text = _(
                    "You have seen this deal by its number, so your try counts as one with help."
                )
            if self._daily.spent:
                text = _("Your first try today was left unfinished. There is a new deal tomorrow.")
            if self._elsewhere:
                text = _("Your first try is being played in another window.")
            canvas.text(text, row, Type.LEAD, align="centre")
        label = (
            _("Continue")
            if self._daily.going_on
            else _("Play again, for practice")
            if self._daily.spent
            else _("Play today's deal")
        )
        place = FRect(room.centerx - 170, room.bottom - 56, 340, 56)
        if not (self._daily.going_on or self._daily.spent or self._daily.known):
            place.right = room.right
            names: dict[bool, Text] = {False: _("Rated"), True: _("Casual")}
            rated, settings = FRect(room.x, place.centery - 19, 280, 38), self.app.settings
            choice(
                canvas,
                "casual",
                rated,
                names,
                settings.casual,
                partial(setattr, settings, "casual"),
            )
        style: ButtonStyle = "paper" if self._daily.spent else "primary"
        button(
            canvas,
            "play_daily",
            place,
            label,
            None if self._elsewhere else going(StartDaily(self.day)),
            style,
            size=Type.HEADING,
            default=not self.game,
        )

    def _draw_figures(self, canvas: Canvas, rect: FRect) -> None:
        par, about_par = (
            "–" if self.par is None else str(self.par),
            _("What Master scores in your seat"),
        )
        if self._job:
            par, about_par = "…", _("Master is playing it: round {n}").format(n=max(1, self._round))
        result = (
            result_words(self.game)
            if self.game
            else _("Not finished yet")
            if self._daily.going_on
            else ""
        )
        figures = (
            (str(self.game.score) if self.game else "–", _("Your score"), result),
            (par, _("Par"), about_par),
            (
                str(self.streak),
                _("Days in a row"),
                _("Your best: {n}").format(n=self._daily.best_streak),
            ),
        )
        canvas.panel(rect, "forest")
        for (figure, name, note), place in zip(figures, spread(rect, len(figures), 0), strict=True):
            line = FRect(place.x + Gap.TIGHT, place.y + 10, place.width - Gap.NEAR, 46)
            canvas.text(figure, line, Type.FIGURE, palette.GOLD, "bold", "centre")
            canvas.text(
                name,
                FRect(line.x, line.bottom - 2, line.width, 24),
                Type.LEAD,
                palette.CREAM,
                "semibold",
                "centre",
            )
            canvas.text(
                note,
                FRect(line.x, line.bottom + 22, line.width, 24),
                Type.SMALL,
                palette.CREAM_SOFT,
                align="centre",
            )
