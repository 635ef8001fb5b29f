"""Who takes which seat in a practice game that begins on the analysis board."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.play.live_game import practice_record
from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS, PlayerSpec, practice_seats
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, choice, spread
from game.ui.portraits import draw_portrait
from game.ui.routes import Back, ChoosePlayers, PlayOut, Route, going
from game.ui.scene import Dialog, Host
from game.ui.wording.rivals import style_name
from game.ui.wording.seating import Seating
from game.ui.wording.words import level_name
from sprites import palette

_SEAT, _WIDEST_SEAT, _ROW, _RIVALS_A_ROW = 142, 170, 40, 4


class PlayFromHereDialog(Dialog):
    def __init__(self, app: Host, route: ChoosePlayers) -> None:
        super().__init__(app)
        self._route, self._mine = route, route.seating.home
        self._players: dict[int, PlayerSpec] = {}
        """Those that are not the ones who sat there."""
        self._chosen = route.seating.rivals[0]

    @property
    def _seating(self) -> Seating:
        seating = self._route.seating
        seats = practice_seats(seating.seats, self._mine, self._players)
        return replace(seating, seats=seats, home=self._mine, you=self._mine)

    def _choose(self, seat: int) -> None:
        self._chosen = seat

    def _take_seat(self) -> None:
        self._mine = self._chosen

    def _seat(self, name: str) -> None:
        self._players[self._chosen] = PlayerSpec(name)

    def _start(self) -> Route:
        record = self._route.record
        practice = practice_record(record, self._mine, len(record.log), self._players)
        return Back(going(PlayOut(practice, self._seating)))

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 800, 530, _("Play from here"))
        seating = self._seating
        width = min(room.width, len(seating.seats) * _WIDEST_SEAT)
        row = centred((room.centerx, room.y + _SEAT / 2), width, _SEAT)
        for seat, cell in enumerate(spread(row, len(seating.seats))):
            self._draw_seat(canvas, seating, seat, cell)
        self._draw_players(canvas, seating, FRect(room.x, row.bottom + Gap.USUAL, room.width, _ROW))
        foot = FRect(room.x, room.bottom - 48, room.width - 220, 48)
        note = _("This is practice: it is not rated, and not kept.")
        canvas.text(note, foot, Type.BODY, palette.INK_SOFT)
        place = FRect(room.right - 200, foot.y, 200, foot.height)
        button(canvas, "start", place, _("Play"), self._start, "primary", default=True)

    def _draw_seat(self, canvas: Canvas, seating: Seating, seat: int, cell: FRect) -> None:
        id, chosen = ("seat", seat), seat == self._chosen
        canvas.panel(cell, "gold" if chosen else "paper_inset", 10)
        if chosen or canvas.hovered(id):
            canvas.outline(cell, palette.FOREST, 10, 2.5 if chosen else 1.5)
        draw_portrait(canvas, seating, seat, centred((cell.centerx, cell.y + 48), 72, 72))
        line = FRect(cell.x + 6, cell.y + 90, cell.width - 12, 24)
        canvas.text(
            seating.label(seat), line, Type.LEAD, weight="bold", align="centre", may_cut=True
        )
        who = _("You play here") if seat == self._mine else seating.level(seat)
        canvas.text(who, line.move(0, 22), Type.BODY, align="centre", may_cut=True)
        canvas.add(Region(id, cell, partial(self._choose, seat), focusable=True, is_button=True))

    def _draw_players(self, canvas: Canvas, seating: Seating, row: FRect) -> None:
        if not (computer := seating.seats[self._chosen].computer):
            text = _("This seat is yours. Pick another to change who plays it, or to move there.")
            canvas.text(text, row.move(0, 70), Type.LEAD, palette.INK_SOFT, align="centre")
            return
        question = fill(_("Who plays {seat}?"), seat=seating.emblem(self._chosen))
        canvas.text(question, row, Type.LEAD, palette.FOREST, "bold")
        place = FRect(row.right - 200, row.y, 200, row.height)
        button(canvas, "take_seat", place, _("I do"), self._take_seat, "paper", glyph="person")
        groups: list[dict[str, Text]] = [{name: level_name(name) for name in LEVELS}]
        for at in range(0, len(RIVAL_NAMES), _RIVALS_A_ROW):
            groups.append({name: name.title() for name in RIVAL_NAMES[at : at + _RIVALS_A_ROW]})
        tips: dict[str, Text] = {name: style_name(name) for name in RIVAL_NAMES}
        for at, options in enumerate(groups, 1):
            line = row.move(0, at * (_ROW + Gap.TIGHT) + Gap.TIGHT)
            choice(canvas, "player", line, options, computer.name, self._seat, tips)
