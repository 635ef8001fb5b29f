"""The choices for each kind of field. One click gives an answer."""

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from functools import partial

from pygame import FRect

import sprites
from game.rules import Action, Card, Character, Colour, Tile
from game.rules.flow import DRAFT_STEPS
from game.rules.pieces import LETTERS, STARTING_TILES, TILES
from game.ui.editor import fields
from game.ui.editor.fields import Cursor, Field
from game.ui.editor.frame import Frame
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import RGB, Text, bold, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import spread
from game.ui.portraits import draw_portrait
from game.ui.wording import words
from sprites import palette

OWNERS_WIDTH = 290
_GAP, _RADIUS, _SIGN = 3, 6, 28
_TALLEST_KEY = 44
_NUMBERS = len(TILES) // len(Colour)
_HEIGHTS = 8
_PLAIN = palette.mix(palette.FOREST, palette.CREAM, 0.16)
_USUAL_NUMBERS = {
    Field.STOCK: (range(13), range(13, 26)),
    Field.TILE_COUNT: (range(15), range(15, 30)),
    Field.ROUND: (range(1, 21), range(21, 41)),
}


def _rows(room: FRect, count: int) -> list[FRect]:
    height = min(_TALLEST_KEY, (room.height - _GAP * (count - 1)) / count)
    top = room.centery - (count * (height + _GAP) - _GAP) / 2
    return [FRect(room.x, top + at * (height + _GAP), room.width, height) for at in range(count)]


def _key(
    canvas: Canvas,
    id: Hashable,
    rect: FRect,
    label: Text,
    click: Callable[[], object] | None,
    chosen: bool = False,
    ground: RGB = _PLAIN,
    quiet: bool = False,
    tip: Text | None = None,
    about: object = None,
) -> None:
    """A quiet one is not likely to be meant, but can be picked."""
    ink = palette.ink_on(ground)
    if chosen:
        canvas.fill(rect.inflate(3, 3), palette.GOLD, _RADIUS + 1)
        ground, ink = palette.CREAM, palette.INK
    elif click and canvas.hovered(id):
        canvas.fill(rect.inflate(3, 3), palette.CREAM, _RADIUS + 1)
    elif quiet or not click:
        pale = palette.mix(ground, palette.CREAM_SOFT, 0.65)
        ground, ink = palette.FOREST_DARK, palette.mix(pale, palette.FOREST, 0.1 if click else 0.6)
    canvas.fill(rect.inflate(-1, -1) if chosen else rect, ground, _RADIUS)
    size = Type.LEAD if rect.height >= 30 else Type.BODY
    canvas.text(label, rect, size, ink, "bold", "centre")
    canvas.add(Region(id, rect, click, tip=tip, about=about, is_button=True))


def _draw_cards(
    frame: Frame,
    room: FRect,
    chosen: Set[object],
    likely: Set[Card],
    pick: Callable[[Card], object],
) -> None:
    """A row for each colour, and one for the letters where they can be meant."""
    canvas, field = frame.canvas, frame.editor.cursor.field
    lines: list[Sequence[Card]] = [TILES[at * _NUMBERS :][:_NUMBERS] for at in Colour]
    lines += [LETTERS] if field in fields.WITH_LETTERS else []
    for cards, row in zip(lines, _rows(room, len(lines)), strict=True):
        first = cards[0]
        sign = words.COLOUR_ICONS[first.colour] if isinstance(first, Tile) else "token"
        canvas.icon(sign, (row.x + _SIGN / 2 - 2, row.centery), 22)
        keys = FRect(row.x + _SIGN, row.y, row.width - _SIGN, row.height)
        for card, place in zip(cards, spread(keys, _NUMBERS, _GAP), strict=False):
            tile = card if isinstance(card, Tile) else None
            _key(
                canvas,
                ("pick", card),
                place,
                str(tile.number if tile else card),
                partial(pick, card),
                card in chosen,
                _ground(tile.colour) if tile else _PLAIN,
                card not in likely,
                _effect(tile) if tile and field is Field.CARDS else None,
                frame.editor.checks.city.find(card),
            )


def _ground(colour: Colour) -> RGB:
    return palette.mix(palette.SIGN[colour], palette.BUILDING[colour], 0.45)


def _effect(card: Tile | Character) -> Text:
    return rich(words.tag(card), ": ", words.effect_words(card))


def _unseen_tiles(frame: Frame) -> set[Card]:
    position = frame.position
    seen = {plot.tile for plot in position.plots.values()}
    seen.update(*((*seat.cards, *seat.known_tiles) for seat in position.seats))
    return {tile for tile in TILES if tile not in seen}


def draw_plot(frame: Frame, room: FRect) -> None:
    editor, plot = frame.editor, frame.editor.plot
    likely = _unseen_tiles(frame).union(STARTING_TILES if editor.next_plot else ())

    def pick(card: Card) -> None:
        assert isinstance(card, Tile)
        editor.pick_tile(card)

    tiles = FRect(room.topleft, (room.width - OWNERS_WIDTH - Gap.WIDE, room.height))
    _draw_cards(frame, tiles, {plot.tile} if plot else set(), likely, pick)
    _draw_owners(frame, FRect(room.right - OWNERS_WIDTH, room.y, OWNERS_WIDTH, room.height))


def _draw_owners(frame: Frame, room: FRect) -> None:
    """A row of heights for each seat, so that one click gives both."""
    canvas, editor, plot = frame.canvas, frame.editor, frame.editor.plot
    height = plot.height if plot else 1
    # The last key is always one higher than the building, so any height can be reached.
    last = min(len(TILES), max(_HEIGHTS + 1, height + 1))
    for seat, row in enumerate(_rows(room, len(frame.position.seats))):
        canvas.emblem(frame.seating.arms[seat], (row.x + 12, row.centery), min(26, row.height + 2))
        keys = spread(
            FRect(row.x + _SIGN, row.y, row.width - _SIGN, row.height), _HEIGHTS + 1, _GAP
        )
        for floors, place in zip(range(last - _HEIGHTS, last + 1), keys, strict=True):
            _key(
                canvas,
                ("owner", seat, floors),
                place,
                str(floors),
                partial(editor.pick_owner, seat, floors) if editor.can_be_owned else None,
                plot is not None and (plot.owner, plot.height) == (seat, floors),
                palette.mix(_PLAIN, frame.seating.colour(seat), 0.3),
                tip=frame.seating.name(seat),
            )


def draw_list(frame: Frame, room: FRect) -> None:
    editor, position = frame.editor, frame.position
    held = fields.pieces(position, editor.cursor)
    likely = _unseen_tiles(frame)
    if editor.cursor.field is Field.TILES:
        likely -= set(STARTING_TILES)
    elif editor.cursor.field in fields.WITH_LETTERS:
        hands = (card for seat in position.seats for card in seat.hand)
        likely = {*position.cards_in_play} - {*hands, *(position.discard or ()), *position.passed}

    def pick(card: Card) -> None:
        if card in held:
            editor.take_out(card)
        else:
            editor.add(card)

    _draw_cards(frame, room, set(held), likely, pick)


def draw_characters(frame: Frame, room: FRect) -> None:
    canvas, editor = frame.canvas, frame.editor
    held = frame.position.seats[editor.cursor.seat].characters
    grid = FRect(room.topleft, (room.width - OWNERS_WIDTH - Gap.WIDE, room.height))
    for colour, row in zip(Colour, _rows(grid, len(Colour)), strict=True):
        for action, place in zip(Action, spread(row, len(Action), _GAP), strict=True):
            each = Character(colour, action)
            add = partial(editor.add, each)
            _key(canvas, ("pick", each), place, "", add, ground=_ground(colour), tip=_effect(each))
            _write_character(canvas, each, place, palette.ink_on(_ground(colour)))
    chosen = FRect(room.right - OWNERS_WIDTH, room.y, OWNERS_WIDTH, room.height)
    for at, place in enumerate(_rows(chosen, DRAFT_STEPS)):
        if at >= len(held):
            canvas.panel(place, "inset", _RADIUS)
            continue
        out = partial(editor.take_out, held[at])
        _key(canvas, ("take_out", at), place, "", out, True, tip=_("Put back"))
        _write_character(canvas, held[at], place, palette.INK)
        canvas.icon("close", (place.right - 16, place.centery), 14, palette.INK_SOFT)


def _write_character(canvas: Canvas, character: Character, rect: FRect, ink: RGB) -> None:
    """By what its card shows in any edition: an action, and the item of its colour."""
    face = sprites.portrait(character.colour, character.action, canvas.px(rect.height - 4))
    canvas.picture(face, (rect.x + rect.height / 2 + 2, rect.centery))
    gain = rich("+1", icon(words.ITEM_ICONS[character.colour.item]))
    text = joined([bold(words.short_action_name(character.action)), gain], "  ")
    canvas.text(text, rect.inflate(-2 * rect.height, 0).move(10, 0), Type.LEAD, ink)


def _draw_numbers(frame: Frame, row: FRect, numbers: range, columns: int = 20) -> None:
    now = fields.value(frame.position, frame.editor.cursor)
    for number, place in zip(numbers, spread(row, columns, _GAP), strict=False):
        pick = partial(frame.editor.pick_value, number)
        _key(frame.canvas, ("pick", number), place, str(number), pick, number == now)


def draw_number(frame: Frame, room: FRect) -> None:
    lines = _USUAL_NUMBERS[frame.editor.cursor.field]
    for numbers, row in zip(lines, _rows(room, len(lines)), strict=True):
        _draw_numbers(frame, row, numbers, len(numbers))


def draw_points(frame: Frame, room: FRect) -> None:
    editor = frame.editor
    ten = fields.value(frame.position, editor.cursor) // 10 * 10
    tens, units = _rows(room, 2)
    for number, place in zip(range(0, 200, 10), spread(tens, 20, _GAP), strict=True):
        pick = partial(editor.set_value, number, "points")
        ground = palette.mix(palette.FOREST, palette.GOLD, 0.6 if number == ten else 0.14)
        _key(frame.canvas, ("tens", number), place, str(number), pick, ground=ground)
    _draw_numbers(frame, units, range(ten, ten + 10), 10)


def _draw_options(frame: Frame, room: FRect, options: Mapping[int, Text]) -> list[FRect]:
    now = fields.value(frame.position, frame.editor.cursor)
    row = centred(room.center, min(room.width, 300 * len(options)), room.height)
    places = spread(row, len(options), Gap.NEAR)
    for (option, label), place in zip(options.items(), places, strict=True):
        pick = partial(frame.editor.pick_value, option)
        _key(frame.canvas, ("pick", option), place, label, pick, option == now)
    return places


def draw_new_hands(frame: Frame, room: FRect) -> None:
    names = {count: rich(str(count)) for count in fields.NUMBERS[Field.NEW_HANDS]}
    _draw_options(frame, room.inflate(-room.width / 2, 0), names)


def draw_first(frame: Frame, room: FRect) -> None:
    canvas, seats = frame.canvas, range(len(frame.position.seats))
    for seat, place in enumerate(_draw_options(frame, room, dict.fromkeys(seats, ""))):
        draw_portrait(canvas, frame.seating, seat, centred((place.x + 28, place.centery), 40, 40))
        ink = palette.INK if seat == frame.position.first else palette.CREAM
        name = FRect(place.x + 58, place.y, place.width - 62, place.height)
        canvas.text(frame.seating.label(seat), name, Type.LEAD, ink, "bold", may_cut=True)


def draw_supply(frame: Frame, room: FRect) -> None:
    _draw_options(frame, room, {False: _("Not yet"), True: _("Yes, and tiles were returned")})


def draw_tokens(frame: Frame, room: FRect) -> None:
    editor = frame.editor
    row = centred(room.center, min(room.width, 64 * len(LETTERS)), room.height)
    for letter, place in zip(LETTERS, spread(row, len(LETTERS), Gap.TIGHT), strict=True):
        cursor, space = Cursor(Field.TOKEN, letter), frame.position.tokens.get(letter)
        pick = partial(editor.select, cursor)
        _key(frame.canvas, cursor, place, letter.name, pick, cursor == editor.cursor, about=space)
