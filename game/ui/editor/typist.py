"""What the keys do in the editor.

What is typed counts at once, so `R1` is red 1 until a `7` makes it red 17.
"""

import re

from game.rules import Action, Character, Colour, Letter, Space, Tile
from game.rules.pieces import LETTERS, TILES
from game.rules.position import Position
from game.ui.editor import edits, fields
from game.ui.editor.editor import Editor
from game.ui.editor.fields import Cursor, Field, Piece

COLOUR_KEYS = dict(zip("RBY", Colour, strict=True))
ACTION_KEYS = dict(zip("EUF", Action, strict=True))
_TILES = {str(tile): tile for tile in TILES}
_LETTERS = {letter.name: letter for letter in LETTERS}
_CHARACTERS = {
    first + second: Character(colour, action)
    for first, colour in COLOUR_KEYS.items()
    for second, action in ACTION_KEYS.items()
}
_STEPS = {"+": 1, "=": 1, "-": -1}


class Typist:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._word, self._words = "", 0
        self._before = self._after = editor.position
        self._visit = editor.visits
        self._answered_in = -1
        """The visit whose question has been answered, so that another word is for the next."""

    @property
    def word(self) -> str:
        """What the next key may add to."""
        editor = self._editor
        return self._word if (editor.visits, editor.position) == (self._visit, self._after) else ""

    def type(self, text: str) -> None:
        for key in text.upper():
            self._type(key)

    def _type(self, key: str) -> None:
        editor, field = self._editor, self._editor.cursor.field
        if self.word and self._begins_something(self.word + key):
            self._enter(self.word + key)
        elif self._begins_something(key):
            if self._answered_in == editor.visits and not editor.checks.wrong_at(editor.cursor):
                editor.go_on()
            if self._begins_something(key):
                self._before, self._words = editor.position, self._words + 1
                self._enter(key)
        elif key in " ,":
            self._word = ""
        elif field is Field.PLOT:
            self._change_building(key)
        elif field is Field.TOKEN and key in _LETTERS:
            editor.select(Cursor(Field.TOKEN, _LETTERS[key]))
        elif key in _STEPS:
            self._step(_STEPS[key])

    def _names(self) -> dict[str, Piece]:
        """All that can be typed here, but for numbers."""
        field = self._editor.cursor.field
        if field is Field.CHARACTERS:
            return {**_CHARACTERS}
        if field in fields.WITH_LETTERS:
            return {**_TILES, **_LETTERS}
        return {**_TILES} if field is Field.PLOT or field in fields.LISTS else {}

    def _numbers(self) -> range:
        editor = self._editor
        if editor.cursor.field is Field.FIRST:
            return range(1, len(editor.position.seats) + 1)
        return fields.NUMBERS.get(editor.cursor.field, range(0))

    def _begins_something(self, word: str) -> bool:
        if re.fullmatch("0|[1-9][0-9]*", word):
            return int(word) in self._numbers()
        return any(name.startswith(word) for name in self._names())

    def _enter(self, word: str) -> None:
        """In place of what the word meant a key ago."""
        editor, position = self._editor, self._before
        cursor, piece = editor.cursor, self._names().get(word)
        if word.isdigit():
            position = fields.with_value(
                position, cursor, int(word) - (cursor.field is Field.FIRST)
            )
        elif isinstance(piece, Tile) and cursor.field is Field.PLOT:
            position = edits.with_tile(position, cursor.space, piece, editor.owner)
        elif piece:
            position = editor.with_piece(position, piece)
        self._answered_in = editor.visits if piece and self._answers(position) else -1
        editor.change(position, ("word", self._words))
        self._word, self._visit, self._after = word, editor.visits, editor.position

    def _answers(self, position: Position) -> bool:
        editor = self._editor
        if editor.cursor.field in (Field.CHARACTERS, Field.HAND):
            return editor.is_whole(position) and not editor.is_whole(self._before)
        return editor.next_plot is not None

    def _change_building(self, key: str) -> None:
        editor, plot = self._editor, self._editor.plot
        if not (plot and editor.can_be_owned):
            return
        if key == "O":
            seats = len(editor.position.seats)
            editor.change_building(owner=0 if plot.owner is None else (plot.owner + 1) % seats)
        elif key == "C":
            editor.toggle_construction()
        elif key in _STEPS and 1 <= plot.height + _STEPS[key] <= len(TILES):
            editor.change_building(height=plot.height + _STEPS[key])

    def _step(self, by: int) -> None:
        editor, field = self._editor, self._editor.cursor.field
        if field is Field.SUPPLY:
            editor.set_value(by > 0)
        elif field is Field.FIRST:
            editor.set_value((editor.position.first + by) % len(editor.position.seats))
        elif field in fields.NUMBERS:
            number = (fields.value(editor.position, editor.cursor) or 0) + by
            if number in fields.NUMBERS[field]:
                editor.set_value(number)

    def backspace(self) -> None:
        editor = self._editor
        cursor, position = editor.cursor, editor.position
        if self.word:
            self._enter(self.word[:-1])
        elif cursor.field in fields.LISTS and (held := fields.pieces(position, cursor)):
            self._answered_in = -1
            editor.set_value(held[:-1])
        elif cursor.field not in fields.LISTS:
            editor.clear()

    def arrow(self, way: Space) -> None:
        """It moves the cursor over the city, or a token round it, or else from field to field."""
        editor = self._editor
        cursor, position = editor.cursor, editor.position
        if cursor.field is Field.CITY:
            editor.select(Cursor(Field.PLOT, max(position.plots, default=Space(0, 0))))
        elif cursor.field is Field.PLOT:
            if space := _nearest(cursor.space, way, {*position.plots, *edits.edge(position)}):
                editor.select(Cursor(Field.PLOT, space))
        elif cursor.field is Field.TOKEN:
            self._move_token(cursor.letter, way)
        elif way.x + way.y > 0:
            editor.go_on()
        else:
            editor.go_back()

    def _move_token(self, letter: Letter, way: Space) -> None:
        position = self._editor.position
        free = edits.edge(position) - set(position.tokens.values())
        if space := _nearest(position.tokens.get(letter, Space(0, 0)), way, free):
            self._editor.move_token(letter, space)


def _nearest(start: Space, way: Space, among: set[Space]) -> Space | None:
    def ahead(space: Space) -> int:
        return (space.x - start.x) * way.x + (space.y - start.y) * way.y

    ranked = sorted((2 * start.distance(at) - ahead(at), at) for at in among if ahead(at) > 0)
    return ranked[0][1] if ranked else None
