"""The panels on the left: all that is entered for the game and for each seat. A click picks one."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

import sprites
from game.rules import Character
from game.rules.flow import DRAFT_STEPS
from game.rules.pieces import HAND_SIZE, SEAT_COUNTS
from game.rules.position import PositionSeat
from game.ui.cards import draw_chip
from game.ui.editor import edits, fields
from game.ui.editor.fields import Cursor, Field, Piece
from game.ui.editor.frame import BETWEEN, Frame
from game.ui.i18n import _, pgettext
from game.ui.kit.canvas import centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, icon, joined, rich, tinted
from game.ui.kit.theme import Type
from game.ui.kit.widgets import button, plate, spread
from game.ui.panels.seat_panel import PointedSeat
from game.ui.portraits import draw_portrait
from game.ui.wording import words
from sprites import palette

_GAME, _HEAD, _ADD = 102, 44, 32
_PAD, _GAP, _ROW, _FACES = 8, 3, 28, 34
_LABEL, _CHIP_ROW, _CHIPS_A_ROW, _MOST_CHIP_ROWS = 56, 22, 5, 4
_CELL, _POINTED, _SLOT = (*palette.CREAM, 22), (*palette.CREAM, 48), (*palette.FOREST_DARK, 120)
_UNKNOWN = "?"


def draw_forms(frame: Frame) -> None:
    room, seats = frame.layout.forms, frame.position.seats
    _draw_game(frame, FRect(room.topleft, (room.width, _GAME)))
    top = room.y + _GAME + BETWEEN
    can_add = len(seats) < max(SEAT_COUNTS)
    for seat, height in enumerate(_heights(frame, room.bottom - top - can_add * _ADD)):
        _draw_seat(frame, seat, FRect(room.x, top, room.width, height))
        top += height + BETWEEN
    if can_add:
        place, add = FRect(room.x, top, room.width, _ADD), frame.editor.add_seat
        button(frame.canvas, "add_seat", place, _("Add a seat"), add, glyph="plus", size=Type.BODY)


def _heights(frame: Frame, room: float) -> list[float]:
    """As many seats as fit are unfolded: first the cursor's, and those with a fault."""
    seats, at = frame.position.seats, frame.editor.cursor.at
    wrong = {note.cursor.at for note in frame.editor.checks.wrong}
    heights = [float(_HEAD)] * len(seats)
    for number in sorted(range(len(seats)), key=lambda it: (it != at, it not in wrong)):
        more = sum(height + _GAP for _field, height in _rows(seats[number])) + _PAD - _GAP
        if number == at or sum(heights) + more + len(seats) * BETWEEN <= room:
            heights[number] += more
    return heights


def _rows(seat: PositionSeat) -> list[tuple[Field, float]]:
    def chips(things: Sequence[Piece]) -> float:
        rows = min(_MOST_CHIP_ROWS, max(1, ceil(len(things) / _CHIPS_A_ROW)))
        return _ROW + (rows - 1) * _CHIP_ROW

    rows = [(Field.CHARACTERS, _FACES), (Field.CARDS, chips(seat.cards)), (Field.POINTS, _ROW)]
    secrets = [(Field.HAND, chips(seat.hand)), (Field.TILES, chips(seat.known_tiles))]
    return rows + secrets if edits.is_open(seat) else rows


def _cell(frame: Frame, cursor: Cursor, rect: FRect, tip: Text | None = None) -> None:
    """The ground of a field, and its region."""
    canvas, editor = frame.canvas, frame.editor
    canvas.fill(rect, _POINTED if canvas.hovered(cursor) else _CELL, 6)
    if editor.checks.wrong_at(cursor):
        canvas.fill(rect, (*palette.BAD, 170), 6)
    if cursor == editor.cursor:
        canvas.outline(rect.inflate(2, 2), palette.GOLD, 7, 2)
    canvas.add(Region(cursor, rect.copy(), partial(editor.select, cursor), tip=tip, focusable=True))


def _figure(frame: Frame, cursor: Cursor, rect: FRect, text: Text, tip: Text | None = None) -> None:
    _cell(frame, cursor, rect, tip)
    inner = rect.inflate(-4, 0)
    frame.canvas.text(text, inner, Type.BODY, palette.CREAM, align="centre", may_cut=True)


def _named(label: str, figure: Text) -> Text:
    return joined([tinted(label, palette.CREAM_SOFT), bold(figure)], " ")


def _draw_game(frame: Frame, rect: FRect) -> None:
    canvas, position = frame.canvas, frame.position
    plate(canvas, "game", rect)
    title = FRect(rect.x + 12, rect.y + 4, rect.width - 24, 28)
    canvas.text(_("Set up a position"), title, Type.HEADING, palette.CREAM, "bold")
    row = FRect(rect.x + _PAD, title.bottom + _GAP, rect.width - 2 * _PAD, _ROW)
    first, round_, passed = spread(row, 3, _GAP)
    supply, discard = spread(row.move(0, _ROW + _GAP), 2, _GAP)
    left = rich(str(max(0, position.supply_size)), icon("tile"))
    supply_name = _("New supply") if position.supply_ran_out else pgettext("field", "Supply")
    discards = _UNKNOWN if position.discard is None else str(len(position.discard))
    for field, place, label, figure in (
        (Field.FIRST, first, pgettext("field", "First"), frame.seating.emblem(position.first)),
        (Field.ROUND, round_, pgettext("field", "Round"), str(position.round or _UNKNOWN)),
        (Field.PASSED, passed, pgettext("field", "Passed"), str(len(position.passed) or _UNKNOWN)),
        (Field.SUPPLY, supply, supply_name, left),
        (Field.DISCARD, discard, pgettext("field", "Discards"), discards),
    ):
        _figure(frame, Cursor(field), place, _named(label, figure))


def _draw_seat(frame: Frame, number: int, rect: FRect) -> None:
    canvas, editor, folded = frame.canvas, frame.editor, rect.height <= _HEAD
    wrong = [note.cursor for note in editor.checks.wrong if note.cursor.at == number]
    canvas.panel(rect, "forest", blur=8)
    unfold = partial(editor.select, wrong[0] if wrong else Cursor(Field.CHARACTERS, number))
    id, about = ("seat", number), PointedSeat(number)
    canvas.add(Region(id, rect, unfold if folded else None, about=about, focusable=folded))
    if folded and (wrong or canvas.hovered(id)):
        canvas.outline(rect, palette.BAD_LIGHT if wrong else palette.CREAM_SOFT)
    _draw_head(frame, number, FRect(rect.x + _PAD, rect.y, rect.width - 2 * _PAD, _HEAD), folded)
    top = rect.y + _HEAD
    for field, height in () if folded else _rows(frame.position.seats[number]):
        row = FRect(rect.x + _PAD, top, rect.width - 2 * _PAD, height)
        if field is Field.POINTS:
            _draw_counters(frame, number, row)
        elif field is Field.CHARACTERS:
            _draw_characters(frame, Cursor(field, number), row)
        else:
            _draw_list(frame, Cursor(field, number), row)
        top += height + _GAP


def _draw_head(frame: Frame, number: int, rect: FRect, folded: bool) -> None:
    canvas, editor, seats = frame.canvas, frame.editor, frame.position.seats
    draw_portrait(canvas, frame.seating, number, centred((rect.x + 16, rect.centery - 1), 32, 32))
    removable = len(seats) > min(SEAT_COUNTS)
    buttons = (1 + removable) * (_ROW + _GAP)
    name = FRect(rect.x + 42, rect.centery - _ROW / 2, rect.width - 42 - buttons, _ROW)
    last = FRect(rect.right - _ROW, name.y, _ROW, _ROW)
    if folded:
        canvas.icon("down", last.center, 16, palette.CREAM_SOFT)
    else:
        _cell(frame, Cursor(Field.NAME, number), name, _("Name"))
        is_open = edits.is_open(seats[number])
        show = partial(editor.select, Cursor(Field.HAND, number))
        button(
            canvas,
            ("open_seat", number),
            FRect(name.right + _GAP, name.y, _ROW, _ROW),
            "",
            show if is_open else partial(editor.open_seat, number),
            "selected" if is_open else "quiet",
            glyph="eye" if is_open else "eye_off",
            tip=_("Enter the hand and the tiles of this seat"),
        )
        if removable:
            remove, tip = partial(editor.remove_seat, number), _("Remove this seat")
            button(
                canvas, ("remove_seat", number), last, "", remove, "quiet", glyph="close", tip=tip
            )
    label = frame.seating.label(number)
    canvas.text(label, name.inflate(-14, 0), Type.LEAD, palette.CREAM, "bold", may_cut=True)


def _draw_counters(frame: Frame, number: int, row: FRect) -> None:
    counters = (
        (Field.POINTS, "point", _("Points in play")),
        (Field.STOCK, "resource", _("Resources in stock")),
        (Field.NEW_HANDS, "new_hand", _("New Hand tokens")),
        (Field.TILE_COUNT, "tile", _("Tiles held")),
    )
    for (field, sign, tip), place in zip(counters, spread(row, len(counters), _GAP), strict=True):
        cursor = Cursor(field, number)
        figure = rich(icon(sign), " ", bold(str(fields.value(frame.position, cursor))))
        _figure(frame, cursor, place, figure, tip)


def _label(frame: Frame, row: FRect, text: str, width: float = _LABEL) -> None:
    place = FRect(row.x + 6, row.y, width - 6, min(row.height, _FACES if width > _LABEL else _ROW))
    frame.canvas.text(text, place, Type.SMALL, palette.CREAM_SOFT)


def _draw_characters(frame: Frame, cursor: Cursor, row: FRect) -> None:
    canvas, held = frame.canvas, frame.position.seats[cursor.seat].characters
    _cell(frame, cursor, row, joined(map(words.tag, held), "\n") or None)
    _label(frame, row, pgettext("field", "Characters"), 76)
    room = FRect(row.x + 78, row.y + 3, row.width - 81, row.height - 6)
    for at, place in enumerate(spread(room, DRAFT_STEPS, _GAP)):
        canvas.fill(place, _SLOT, place.height / 2)
        if at < len(held):
            _draw_character(frame, held[at], place)


def _draw_character(frame: Frame, character: Character, rect: FRect) -> None:
    canvas, half = frame.canvas, rect.height / 2
    canvas.fill(rect, palette.SIGN[character.colour], half)
    face = sprites.portrait(character.colour, character.action, canvas.px(rect.height))
    canvas.picture(face, (rect.x + half, rect.centery))
    action = words.ACTION_ICONS[character.action]
    canvas.icon(action, (rect.right - half - 2, rect.centery), rect.height - 8)


def _draw_list(frame: Frame, cursor: Cursor, row: FRect) -> None:
    canvas, held = frame.canvas, fields.pieces(frame.position, cursor)
    _cell(frame, cursor, row)
    names = {
        Field.CARDS: pgettext("field", "Cards"),
        Field.HAND: pgettext("field", "Hand"),
        Field.TILES: pgettext("field", "Tiles"),
    }
    _label(frame, row, names[cursor.field], _LABEL)
    line = FRect(row.x + _LABEL + 2, row.y + 4, row.width - _LABEL - 5, _CHIP_ROW - 2)
    lines = (line.move(0, at * _CHIP_ROW) for at in range(_MOST_CHIP_ROWS))
    places = [place for each in lines for place in spread(each, _CHIPS_A_ROW, 2)]
    if len(held) > len(places):
        more, last = f"+{len(held) - len(places) + 1}", places.pop()
        canvas.text(more, last, Type.BODY, palette.CREAM, "bold", "centre")
    for piece, place in zip(held, places, strict=False):
        draw_chip(canvas, piece, place)
    for place in places[len(held) : HAND_SIZE] if cursor.field is Field.HAND else ():
        canvas.fill(place, _SLOT, 5)
