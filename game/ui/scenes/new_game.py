"""Choosing the players, for a game or a demo."""

import re
from functools import partial

from pygame import FRect

import sprites
from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS, seats_for, specs
from game.rules.pieces import SEAT_COUNTS
from game.rules.record_reader import MAX_SEED, clean_name
from game.storage.rating import ratings, suggested_rival
from game.ui import routes
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill
from game.ui.kit.text_field import TextField
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import (
    ButtonStyle,
    button,
    choice,
    labelled,
    rule_line,
    spread,
)
from game.ui.portraits import draw_portrait
from game.ui.rival_card import RIVAL_CARD_HEIGHT, draw_rival_card
from game.ui.scene import Dialog, Host, rating_table
from game.ui.wording import words
from game.ui.wording.rivals import rival_line
from game.ui.wording.seating import Seating
from sprites import palette

_ROW, _STEP = 38, 44
_LONGEST_NAME = 24
_WIDTH, _HEIGHT = 1120, 624


class _PlayersDialog(Dialog):
    first_seat = 0
    """The seat of the first computer player."""

    def __init__(self, app: Host, levels: tuple[str, ...]) -> None:
        super().__init__(app)
        self.levels = list(levels)
        self._slot = 0
        """The player that a click on a rival or a level replaces."""
        self._deal = TextField("", len(str(MAX_SEED)) - 1, self._admit_digits)
        self._ratings = rating_table(app)
        self._suggested = ""

    @property
    def seed(self) -> int | None:
        return int(self._deal.value) if self._deal.value else None

    def draw_players(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the first free row."""
        self._draw_seats(canvas, FRect(room.topleft, (room.width, 62)))
        chosen = self.levels[self._slot]
        row = FRect(room.x, room.y + 88, room.width, RIVAL_CARD_HEIGHT)
        for name, rect in zip(RIVAL_NAMES, spread(row, len(RIVAL_NAMES)), strict=True):
            badge, pick = _("Next for you") * (name == self._suggested), partial(self._pick, name)
            rating = self._ratings.get(name)
            draw_rival_card(
                canvas, ("player", name), rect, name, rating, pick, name == chosen, badge
            )
        meant = canvas.about if canvas.about in RIVAL_NAMES else chosen
        line: Text = words.level_description(chosen)
        if meant in RIVAL_NAMES:
            name = str(meant)
            line = fill(_("*{name}:* “{line}”"), name=name.title(), line=rival_line(name))
        row = FRect(room.x, row.bottom + Gap.NEAR, room.width, _ROW)
        canvas.text(line, row, Type.LEAD, align="centre")
        row = row.move(0, _STEP + Gap.NEAR)
        names: dict[str, Text] = {level: words.level_name(level) for level in LEVELS}
        tips: dict[str, Text] = {level: words.level_description(level) for level in LEVELS}
        choice(
            canvas,
            "player",
            labelled(canvas, row, _("Or a level")),
            names,
            chosen,
            self._pick,
            tips,
        )
        return row.move(0, _STEP)

    def _draw_seats(self, canvas: Canvas, row: FRect) -> None:
        seats = seats_for([*[None] * self.first_seat, *specs(self.levels)], self.app.settings.name)
        seating = Seating(seats, you=0)
        for seat, rect in enumerate(spread(row, max(SEAT_COUNTS))):
            at, id = seat - self.first_seat, ("slot", seat - self.first_seat)
            if seat == len(seats):
                button(
                    canvas,
                    "add",
                    rect,
                    _("Add a player"),
                    self._add,
                    "paper",
                    glyph="plus",
                    size=Type.BODY,
                )
            if seat >= len(seats):
                continue
            canvas.panel(rect, "forest" if at == self._slot else "paper_inset")
            ink = palette.CREAM if at == self._slot else palette.INK
            draw_portrait(canvas, seating, seat, FRect(rect.x + 7, rect.y + 7, 48, 48))
            line = FRect(rect.x + 64, rect.y + 8, rect.width - 98, 24)
            canvas.text(seating.label(seat), line, Type.LEAD, ink, "bold", may_cut=True)
            canvas.text(seating.level(seat), line.move(0, 22), Type.SMALL, ink)
            if at >= 0:
                canvas.add(
                    Region(id, rect, partial(self._point_at, at), focusable=True, is_button=True)
                )
            if at >= 0 and len(seats) > min(SEAT_COUNTS):
                place, remove = (
                    FRect(rect.right - 34, rect.y + 6, 28, 28),
                    partial(self._remove, at),
                )
                style: ButtonStyle = "quiet" if at == self._slot else "paper"
                button(
                    canvas,
                    ("remove", at),
                    place,
                    "",
                    remove,
                    style,
                    glyph="close",
                    tip=_("Remove this player"),
                )

    def draw_deal(self, canvas: Canvas, rect: FRect) -> None:
        self._deal.draw(canvas, "deal", rect, _("a new deal"))

    def draw_start(self, canvas: Canvas, room: FRect, label: str) -> None:
        row = FRect(room.x, room.bottom - 50, room.width, 50)
        rule_line(canvas, (row.x, row.y - 12), row.width)
        start = FRect(row.right - 260, row.y, 260, row.height)
        button(
            canvas, "start", start, label, self.start, "primary", size=Type.HEADING, default=True
        )

    def start(self) -> routes.Route:
        raise NotImplementedError

    def _admit_digits(self, text: str, room: int) -> str:
        """A pasted number may have words round it and its thousands set apart, but is never cut."""
        numbers = re.findall(r"[0-9]+(?:[ ,.'][0-9]{3}(?![0-9]))*", text)
        digits = re.sub("[^0-9]", "", numbers[0]) if len(numbers) == 1 else ""
        if len(text) > 1 and not 0 < len(digits) <= room:
            self.app.tell(_("A deal number is one number of at most 18 digits."))
        return digits if len(digits) <= room else ""

    def _point_at(self, slot: int) -> None:
        self._slot = slot

    def _pick(self, name: str) -> None:
        self.levels[self._slot] = name

    def _add(self) -> None:
        """Beside a rival comes the nearest one in strength that is not yet seated."""
        name = self.levels[-1]
        if name in RIVAL_NAMES:
            free = (each for each in RIVAL_NAMES if each not in self.levels)
            rung = RIVAL_NAMES.index(name)
            name = min(free, key=lambda each: abs(RIVAL_NAMES.index(each) - rung))
        self._slot = len(self.levels)
        self.levels.append(name)

    def _remove(self, slot: int) -> None:
        del self.levels[slot]
        self._slot = min(self._slot, len(self.levels) - 1)


class NewGameDialog(_PlayersDialog):
    first_seat = 1

    def __init__(self, app: Host) -> None:
        super().__init__(app, app.settings.opponents)
        self._draft = app.settings.draft
        self._name = TextField(app.settings.name, _LONGEST_NAME, self._admit_letters)
        self._suggested = suggested_rival(ratings(app.store.history()), self._ratings)

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, _WIDTH, _HEIGHT, _("New game"))
        row = self.draw_players(canvas, room)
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
        self._name.draw(canvas, "name", place, _("optional"))
        deal.x, deal.width = deal.x + 20, deal.width - 20
        self.draw_deal(canvas, labelled(canvas, deal, _("Deal number"), 130))
        self.draw_start(canvas, room, _("Start the game"))

    def start(self) -> routes.Route:
        settings = self.app.settings
        settings.opponents, settings.draft = tuple(self.levels), self._draft
        settings.name = clean_name(self._name.value)
        self.app.store.save_settings()
        return routes.StartGame(specs(self.levels), self._draft, self.seed)

    def _set_draft(self, draft: bool) -> None:
        self._draft = draft

    def _admit_letters(self, text: str, room: int) -> str:
        letters = "".join(each for each in text if each.isprintable() and sprites.can_draw(each))
        if letters != text:
            self.app.tell(
                _(
                    "The game's font has only Latin, Greek and Cyrillic letters, so a name cannot "
                    "have others."
                )
            )
        return letters[: max(0, room)]


class DemoDialog(_PlayersDialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app, app.settings.demo_players)

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, _WIDTH, _HEIGHT, _("Watch the computer play"))
        row = self.draw_players(canvas, room)
        self.draw_deal(canvas, labelled(canvas, row, _("Deal number")))
        self.draw_start(canvas, room, _("Watch"))

    def start(self) -> routes.Route:
        self.app.settings.demo_players = tuple(self.levels)
        self.app.store.save_settings()
        return routes.StartDemo(specs(self.levels), self.seed)
