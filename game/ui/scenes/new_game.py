"""Choosing the players, for a game or a demo."""

import re
from functools import partial

from pygame import FRect

from game.career.rating import Rating, suggested_rival
from game.play.looks import looks_at
from game.play.rivals import RIVAL_NAMES
from game.play.seats import HUMAN, players_of, seats_for, specs
from game.rules.pieces import SEAT_COUNTS
from game.rules.record_reader import MAX_SEED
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
from game.ui.panels.seat_editor import SeatEditor, make_room
from game.ui.portraits import draw_portrait
from game.ui.rating_scale import SCALE_HEIGHT, draw_rating_scale
from game.ui.rival_card import RIVAL_CARD_HEIGHT, draw_rival_card
from game.ui.scene import Dialog, Host
from game.ui.wording import words
from game.ui.wording.rivals import rival_line
from game.ui.wording.seating import Seating, screens_choices
from sprites import palette

_ROW, _STEP = 38, 44
_OTHER_KIND, _DEAL = 230, 380
_WIDTH, _HEIGHT = 1120, 646


class _PlayersDialog(Dialog):
    first_seat = 0
    """The seat of the first of `players`."""

    def __init__(self, app: Host, players: tuple[str, ...]) -> None:
        super().__init__(app)
        self.players = list(players)
        self.slot = 0
        """The player that a click on a rival or a level replaces. Before the first, the owner."""
        self._deal = TextField("", len(str(MAX_SEED)) - 1, self._admit_digits, app.tell)
        self._ratings = app.career.rating_table
        self._suggested = ""
        self._own_rating: Rating | None = None

    @property
    def seed(self) -> int | None:
        return int(self._deal.value) if self._deal.value else None

    def draw_rivals(self, canvas: Canvas, room: FRect) -> None:
        chosen = self.players[self.slot]
        row = FRect(room.topleft, (room.width, RIVAL_CARD_HEIGHT))
        cards = spread(row, len(RIVAL_NAMES))
        for name, rect in zip(RIVAL_NAMES, cards, strict=True):
            badge, pick = _("Next for you") * (name == self._suggested), partial(self.pick, name)
            rating = self._ratings.get(name)
            draw_rival_card(
                canvas, ("player", name), rect, name, rating, pick, name == chosen, badge
            )
        draw_rating_scale(canvas, cards, self._ratings, self._own_rating, chosen, self.pick)
        meant = canvas.about if canvas.about in RIVAL_NAMES else chosen
        line: Text = words.level_description(chosen)
        if meant in RIVAL_NAMES:
            name = str(meant)
            line = fill(_("*{name}:* “{line}”"), name=name.title(), line=rival_line(name))
        top = row.bottom + SCALE_HEIGHT + Gap.NEAR
        canvas.text(line, FRect(room.x, top, room.width - _OTHER_KIND - Gap.WIDE, _ROW), Type.LEAD)

    def draw_seats(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the room for the chosen seat's player."""
        people = self.app.settings.people
        players = players_of([*[HUMAN] * self.first_seat, *self.players])
        seats = seats_for(players, *(person.name for person in people))
        seating = Seating(seats, you=0, looks=looks_at(seats, (), people))
        places = spread(FRect(room.topleft, (room.width, 62)), max(SEAT_COUNTS))
        for seat, rect in enumerate(places[: len(seats)]):
            self._draw_seat(canvas, rect, seating, seat)
        if len(seats) < len(places):
            self.draw_free_seat(canvas, places[len(seats)])
        return FRect(
            room.x, room.y + 88, room.width, RIVAL_CARD_HEIGHT + SCALE_HEIGHT + _ROW + 2 * Gap.NEAR
        )

    def _draw_seat(self, canvas: Canvas, rect: FRect, seating: Seating, seat: int) -> None:
        at = seat - self.first_seat
        id, chosen = ("slot", at), at == self.slot
        canvas.panel(rect, "forest" if chosen else "paper_inset")
        if canvas.hovered(id) and not chosen:
            canvas.outline(rect, palette.FOREST, width=1.5)
        ink = palette.CREAM if chosen else palette.INK
        draw_portrait(canvas, seating, seat, FRect(rect.x + 7, rect.y + 7, 48, 48))
        line = FRect(rect.x + 64, rect.y + 8, rect.width - (70 if at < 0 else 98), 24)
        name = seating.label(seat)
        if canvas.measure(name, Type.SMALL, weight="bold").x > line.width:
            line.height *= 2  # it takes the second line too
        else:
            about = _("Change my seat") if at < 0 and not chosen else seating.level(seat, True)
            canvas.text(about, line.move(0, 22), Type.SMALL, ink)
        canvas.text(name, line, Type.LEAD, ink, "bold", may_cut=True)
        canvas.add(Region(id, rect, partial(self.point_at, at), focusable=True, is_button=True))
        if at >= 0 and len(seating.seats) > min(SEAT_COUNTS):
            place, remove = FRect(rect.right - 34, rect.y + 6, 28, 28), partial(self.remove, at)
            style: ButtonStyle = "quiet" if chosen else "paper"
            tip = _("Remove this player")
            button(canvas, ("remove", at), place, "", remove, style, glyph="close", tip=tip)

    def draw_free_seat(self, canvas: Canvas, rect: FRect) -> None:
        label = _("Add a player")
        button(canvas, "add", rect, label, self.add_rival, "paper", glyph="plus", size=Type.BODY)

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

    def point_at(self, slot: int) -> None:
        self.slot = slot

    def pick(self, name: str) -> None:
        self.players[self.slot] = name

    def add_rival(self) -> None:
        self.players.append(self.another_computer())
        self.point_at(len(self.players) - 1)

    def another_computer(self) -> str:
        """Beside a rival comes the nearest one in strength that is not yet seated."""
        name = next((each for each in reversed(self.players) if each != HUMAN), self._suggested)
        if name not in RIVAL_NAMES:
            return name
        free = (each for each in RIVAL_NAMES if each not in self.players)
        return min(free, key=lambda each: abs(RIVAL_NAMES.index(each) - RIVAL_NAMES.index(name)))

    def remove(self, slot: int) -> None:
        del self.players[slot]
        self.point_at(min(self.slot, len(self.players) - 1))


class NewGameDialog(_PlayersDialog):
    first_seat = 1

    def __init__(self, app: Host) -> None:
        super().__init__(app, app.settings.opponents)
        self._draft = app.settings.draft
        rated = app.career.ratings()
        self._suggested = suggested_rival(rated, self._ratings)
        self._own_rating = rated[-1] if rated else None
        self._editor: SeatEditor | None = None
        self.point_at(0)

    def close(self) -> None:
        self.app.store.save_settings()

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, _WIDTH, _HEIGHT, _("New game"))
        middle = self.draw_seats(canvas, room)
        row = FRect(room.x, middle.bottom + Gap.TIGHT, room.width, _ROW)
        if self._editor:
            self._editor.draw(canvas, middle)
        else:
            self.draw_rivals(canvas, middle)
        self._draw_who_plays(canvas, row.move(0, -_STEP - Gap.TIGHT))
        self._draw_options(canvas, row)
        self.draw_start(canvas, room, _("Start the game"))
        self._draw_stakes(canvas, FRect(room.x, room.bottom - 50, room.width - 280, 50))

    def draw_free_seat(self, canvas: Canvas, rect: FRect) -> None:
        upper = FRect(rect.topleft, (rect.width, rect.height / 2 - 1))
        lower = upper.move_to(bottom=rect.bottom)
        for id, place, label, add, glyph in (
            ("add", upper, _("Add a rival"), self.add_rival, "computer"),
            ("add_person", lower, _("Add a person"), self._add_person, "person"),
        ):
            button(canvas, id, place, label, add, "paper", glyph=glyph, size=Type.BODY)

    def _draw_who_plays(self, canvas: Canvas, row: FRect) -> None:
        if self.slot < 0:
            note = _("A rival who has your colour or emblem takes another.")
            canvas.text(note, row, Type.BODY, palette.INK_SOFT, align="centre")
            return
        place = FRect(row.right - _OTHER_KIND, row.y, _OTHER_KIND, row.height)
        if self._editor:
            id, label, glyph = "computer", _("Seat a rival instead"), "computer"
            name = self.another_computer()
        else:
            id, label, glyph, name = HUMAN, _("Seat a person instead"), "person", HUMAN
        pick = partial(self.pick, name)
        button(canvas, ("player", id), place, label, pick, "paper", glyph=glyph, size=Type.BODY)

    def _draw_options(self, canvas: Canvas, row: FRect) -> None:
        options: dict[bool, Text] = {True: _("Draft them"), False: _("Preset sets")}
        tips: dict[bool, Text] = {
            True: _("Everyone picks three characters from cards passed round."),
            False: _("Everyone gets a balanced set of three. Best for a first game."),
        }
        right = FRect(row.right - _DEAL, row.y, _DEAL, row.height)
        left = FRect(row.topleft, (right.x - Gap.WIDE - row.x, row.height))
        place = labelled(canvas, left, _("Characters"))
        choice(canvas, "draft", place, options, self._draft, self._set_draft, tips)
        self.draw_deal(canvas, labelled(canvas, right, _("Deal number"), 130))
        place, (names, tips) = labelled(canvas, left.move(0, _STEP), _("Scores")), screens_choices()
        choice(canvas, "screens", place, names, self.app.settings.screens, self._set_screens, tips)

    def _draw_stakes(self, canvas: Canvas, row: FRect) -> None:
        casual, note = self.app.settings.casual, row
        if HUMAN in self.players:
            text = _("Pass and play: you take turns at this computer. The game is not rated.")
        elif self.seed is not None:
            text = _("A known deal is not rated.")
        else:
            place = FRect(row.x, row.centery - _ROW / 2, 280, _ROW)
            names: dict[bool, Text] = {False: _("Rated"), True: _("Casual")}
            choice(canvas, "casual", place, names, casual, self._set_casual)
            note = FRect(place.right + Gap.WIDE, row.y, row.width - 300, row.height)
            text = _("It counts for your rating. From round 3 on, a loss stands.")
            if casual:
                text = _("Nothing is at stake: use hints and undo freely.")
        canvas.text(text, note, Type.LEAD, palette.INK_SOFT)

    def start(self) -> routes.Route:
        settings = self.app.settings
        settings.opponents, settings.draft = tuple(self.players), self._draft
        return routes.StartGame(players_of(self.players), self._draft, self.seed)

    def point_at(self, slot: int) -> None:
        super().point_at(slot)
        make_room(self.app.settings, 1 + self.players.count(HUMAN))
        self._editor = None
        if slot < 0 or self.players[slot] == HUMAN:
            self._editor = SeatEditor(self.app.settings, self._person_at(slot), self.app.tell)

    def pick(self, name: str) -> None:
        self._stand_up(self.slot)
        super().pick(name)
        if name == HUMAN:
            self._sit_down(self.slot)
        self.point_at(self.slot)

    def remove(self, slot: int) -> None:
        self._stand_up(slot)
        super().remove(slot)

    def _add_person(self) -> None:
        self.players.append(HUMAN)
        self.point_at(len(self.players) - 1)

    def _person_at(self, slot: int) -> int:
        """Among `settings.people`, where those who are seated come first, in their order."""
        return self.players[: slot + 1].count(HUMAN)

    def _stand_up(self, slot: int) -> None:
        if self.players[slot] == HUMAN:
            self._move_person(self._person_at(slot), self.players.count(HUMAN))

    def _sit_down(self, slot: int) -> None:
        make_room(self.app.settings, 1 + self.players.count(HUMAN))
        self._move_person(self.players.count(HUMAN), self._person_at(slot))

    def _move_person(self, start: int, end: int) -> None:
        people = [*self.app.settings.people]
        people.insert(end, people.pop(start))
        self.app.settings.people = tuple(people)

    def _set_draft(self, draft: bool) -> None:
        self._draft = draft

    def _set_casual(self, casual: bool) -> None:
        self.app.settings.casual = casual

    def _set_screens(self, screens: bool) -> None:
        self.app.settings.screens = screens


class DemoDialog(_PlayersDialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app, app.settings.demo_players)

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, _WIDTH, _HEIGHT - _STEP, _("Watch the computer play"))
        middle = self.draw_seats(canvas, room)
        self.draw_rivals(canvas, middle)
        row = FRect(room.x, middle.bottom + Gap.TIGHT, room.width, _ROW)
        self.draw_deal(canvas, labelled(canvas, row, _("Deal number")))
        self.draw_start(canvas, room, _("Watch"))

    def start(self) -> routes.Route:
        self.app.settings.demo_players = tuple(self.players)
        self.app.store.save_settings()
        return routes.StartDemo(specs(self.players), self.seed)
