"""Choosing the players, for a game or a demo."""

from functools import partial

from pygame import FRect

import sprites
from game.play.seats import COMPUTER_NAMES, LEVELS, specs
from game.rules.record_reader import MAX_SEED, clean_name
from game.ui import routes
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text, bold
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import LABEL_WIDTH, button, choice, field, labelled, rule_line, spread
from game.ui.scene import Dialog, Host
from game.ui.wording import words
from sprites import palette

_ROW, _STEP = 38, 44
_WIDTH = 760


class _PlayersDialog(Dialog):
    first_seat = 0
    """The seat of the first computer player."""

    def __init__(self, app: Host, levels: tuple[str, ...]) -> None:
        super().__init__(app)
        self.levels = list(levels)
        self._deal = ""

    @property
    def seed(self) -> int | None:
        return int(self._deal) if self._deal else None

    def draw_players(self, canvas: Canvas, room: FRect, heading: str) -> FRect:
        """Returns the first free row."""
        row = FRect(room.topleft, (room.width, _ROW))
        counts = range(2 - self.first_seat, 6 - self.first_seat)
        options: dict[int, Text] = {count: str(count) for count in counts}
        choice(
            canvas, "count", labelled(canvas, row, heading), options, len(self.levels), self._count
        )
        names: dict[str, Text] = {level: words.level_name(level) for level in LEVELS}
        tips: dict[str, Text] = {level: words.level_description(level) for level in LEVELS}
        for at in range(counts[-1]):
            row = row.move(0, _STEP)
            seat = at + self.first_seat
            if at < len(self.levels):
                canvas.emblem(seat, (row.x + 26, row.centery), 28)
                name = FRect(row.x + 46, row.y, LABEL_WIDTH - 46, row.height)
                canvas.text(COMPUTER_NAMES[seat], name, Type.LEAD)
                pick = partial(self.levels.__setitem__, at)
                choice(
                    canvas,
                    ("level", at),
                    labelled(canvas, row, ""),
                    names,
                    self.levels[at],
                    pick,
                    tips,
                )
            elif at == len(self.levels):
                add, place = partial(self._count, at + 1), labelled(canvas, row, "")
                button(
                    canvas,
                    "add",
                    place,
                    _("Add a player"),
                    add,
                    "paper",
                    glyph="plus",
                    size=Type.BODY,
                )
            if at >= len(self.levels):
                canvas.picture(sprites.emblem(seat, canvas.px(28)), (row.x + 26, row.centery), 0.25)
        well = FRect(room.x, row.bottom + 10, room.width, 16 + 21 * len(LEVELS))
        canvas.panel(well, "paper_inset")
        for at, level in enumerate(LEVELS):
            line = FRect(well.x + 14, well.y + 8 + at * 21, LABEL_WIDTH - 14, 21)
            ink = palette.INK if level in self.levels else palette.INK_SOFT
            canvas.text(bold(names[level]), line, Type.BODY, ink)
            line = FRect(line.right, line.y, well.width - LABEL_WIDTH - 10, line.height)
            canvas.text(tips[level], line, Type.BODY, ink)
        return FRect(room.x, well.bottom + 12, room.width, _ROW)

    def draw_deal(self, canvas: Canvas, rect: FRect) -> None:
        longest = len(str(MAX_SEED)) - 1
        is_digit = "0123456789".__contains__
        field(canvas, "deal", rect, self._deal, _("a new deal"), self._set_deal, longest, is_digit)

    def draw_start(self, canvas: Canvas, room: FRect, label: str) -> None:
        row = FRect(room.x, room.bottom - 50, room.width, 50)
        rule_line(canvas, (row.x, row.y - 12), row.width)
        start = FRect(row.right - 260, row.y, 260, row.height)
        button(
            canvas, "start", start, label, self.start, "primary", size=Type.HEADING, default=True
        )

    def start(self) -> routes.Route:
        raise NotImplementedError

    def _set_deal(self, text: str) -> None:
        self._deal = text

    def _count(self, count: int) -> None:
        self.levels = (self.levels + self.levels[-1:] * count)[:count]


class NewGameDialog(_PlayersDialog):
    first_seat = 1

    def __init__(self, app: Host) -> None:
        super().__init__(app, app.settings.opponents)
        self._draft, self._name = app.settings.draft, app.settings.name

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, _WIDTH, 625, _("New game"))
        row = self.draw_players(canvas, room, _("Opponents"))
        options: dict[bool, Text] = {True: _("Draft them"), False: _("Preset sets")}
        tips: dict[bool, Text] = {
            True: _("Everyone picks three characters from cards passed round."),
            False: _("Everyone gets a balanced set of three. Best for a first game."),
        }
        place = labelled(canvas, row, _("Characters"))
        choice(canvas, "draft", place, options, self._draft, self._set_draft, tips)
        name, deal = spread(row.move(0, _STEP), 2, Gap.WIDE)
        name.width += 20
        place = labelled(canvas, name, _("Your name"))
        field(canvas, "name", place, self._name, _("optional"), self._set_name, 24)
        deal.x, deal.width = deal.x + 20, deal.width - 20
        self.draw_deal(canvas, labelled(canvas, deal, _("Deal number"), 130))
        self.draw_start(canvas, room, _("Start the game"))

    def start(self) -> routes.Route:
        settings = self.app.settings
        settings.opponents, settings.draft = tuple(self.levels), self._draft
        settings.name = clean_name(self._name)
        self.app.store.save_settings()
        return routes.StartGame(specs(self.levels), self._draft, self.seed)

    def _set_draft(self, draft: bool) -> None:
        self._draft = draft

    def _set_name(self, name: str) -> None:
        self._name = name


class DemoDialog(_PlayersDialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app, app.settings.demo_players)

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, _WIDTH, 625, _("Watch the computer play"))
        row = self.draw_players(canvas, room, _("Players"))
        self.draw_deal(canvas, labelled(canvas, row, _("Deal number")))
        self.draw_start(canvas, room, _("Watch"))

    def start(self) -> routes.Route:
        self.app.settings.demo_players = tuple(self.levels)
        self.app.store.save_settings()
        return routes.StartDemo(specs(self.levels), self.seed)
