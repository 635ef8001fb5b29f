"""A position being set up: where the cursor is, and what each pick does. It needs no window."""

from collections.abc import Callable, Hashable
from typing import Any

from game.rules import Letter, Space, Tile
from game.rules.flow import DRAFT_STEPS
from game.rules.pieces import HAND_SIZE, LETTERS, STARTING_SPACES, STARTING_TILES
from game.rules.position import Plot, Position
from game.storage.drafts import Draft, Drafts
from game.ui.editor import edits, fields
from game.ui.editor.checks import Checks
from game.ui.editor.fields import DONE, START, Cursor, Field, Piece
from game.ui.editor.history import History

_FULL = {Field.CHARACTERS: DRAFT_STEPS, Field.HAND: HAND_SIZE, Field.PASSED: HAND_SIZE - 1}


class Editor:
    def __init__(
        self, drafts: Drafts | None = None, keep: Callable[[Drafts], None] = lambda drafts: None
    ) -> None:
        """`keep` is given the work after every change."""
        drafts = drafts or Drafts((Draft(edits.opening()),), 0, str(START))
        self._history, self._keep = History(drafts.all, drafts.current), keep
        self.cursor = DONE
        self.visits = 0
        """How often the cursor has been put somewhere."""
        self._walking = False
        """Whether the cursor goes through the nine starting buildings by itself."""
        self._owner = 0
        self._opened_over_work: Position | None = None
        self._checks = Checks(self.position)
        named = {str(cursor): cursor for cursor in fields.all_cursors(self.position)}
        self.select(named.get(drafts.cursor, DONE))

    @property
    def position(self) -> Position:
        return self._history.position

    @property
    def checks(self) -> Checks:
        if self._checks.position is not self.position:
            self._checks = Checks(self.position)
        return self._checks

    @property
    def drafts(self) -> Drafts:
        return Drafts(self._history.drafts, self._history.current, str(self.cursor))

    @property
    def plot(self) -> Plot | None:
        """The building under the cursor."""
        at = self.cursor.at
        return self.position.plots.get(at) if isinstance(at, Space) else None

    @property
    def can_be_owned(self) -> bool:
        return self.plot is not None and self.plot.tile not in STARTING_TILES

    @property
    def owner(self) -> int:
        """Of the next building: the one who was named last."""
        return min(self._owner, len(self.position.seats) - 1)

    # The cursor

    def select(self, cursor: Cursor) -> None:
        self.cursor = cursor if cursor in fields.all_cursors(self.position) else DONE
        self.visits += 1
        at = self.cursor.at
        self._walking = at in STARTING_SPACES and edits.is_untouched(self.position, cursor.space)

    @property
    def next_plot(self) -> Cursor | None:
        """Among the nine, in reading order."""
        if not self._walking:
            return None
        later = STARTING_SPACES[STARTING_SPACES.index(self.cursor.space) + 1 :]
        left = (Cursor(Field.PLOT, at) for at in later if edits.is_untouched(self.position, at))
        return next(left, Cursor(Field.CITY))

    @property
    def following(self) -> Cursor:
        return self.next_plot or fields.beside(self.position, self.cursor, 1)

    def go_on(self) -> None:
        self.select(self.following)

    def go_back(self) -> None:
        if self.cursor.field is not Field.PLOT:
            self.select(fields.beside(self.position, self.cursor, -1))

    def click_space(self, space: Space) -> None:
        if self.cursor.field is Field.TOKEN and space not in self.position.plots:
            letter = self.cursor.letter
            self.move_token(letter, space)
            later = LETTERS[LETTERS.index(letter) + 1 :]
            self.select(Cursor(Field.TOKEN, later[0]) if later else self.following)
        else:
            self.select(Cursor(Field.PLOT, space))

    # Changes

    def change(self, position: Position, run: Hashable = None) -> None:
        self._change(position, run)
        self._keep(self.drafts)

    def _change(self, position: Position, run: Hashable = None, done: bool = False) -> None:
        self._history.change(position, self.cursor, run and (self.visits, run))
        if self.plot and self.plot.owner is not None:
            self._owner = self.plot.owner
        if self.cursor not in fields.all_cursors(position):
            self.select(DONE)
        elif done and not self.checks.wrong_at(self.cursor):
            self.go_on()

    def _answer(self, position: Position, done: bool = True) -> None:
        """A change by a click, after which there may be nothing more to say here."""
        self._change(position, done=done)
        self._keep(self.drafts)

    def pick_tile(self, tile: Tile) -> None:
        """For the plot."""
        position = edits.with_tile(self.position, self.cursor.space, tile, self.owner)
        self._answer(position, self._walking and tile in STARTING_TILES)

    def pick_owner(self, owner: int, height: int) -> None:
        self._owner = owner
        position = edits.with_building(self.position, self.cursor.space, owner=owner, height=height)
        self._answer(position, self._walking)

    def change_building(self, **changes: Any) -> None:
        self.change(edits.with_building(self.position, self.cursor.space, **changes))

    def toggle_construction(self) -> None:
        if self.plot:
            self.change_building(under_construction=not self.plot.under_construction)

    def move_token(self, letter: Letter, space: Space) -> None:
        self.change(edits.with_token(self.position, letter, space))

    def set_value(self, value: object, run: Hashable = None) -> None:
        self.change(fields.with_value(self.position, self.cursor, value), run)

    def pick_value(self, value: object) -> None:
        self._answer(fields.with_value(self.position, self.cursor, value))

    def with_piece(self, position: Position, piece: Piece) -> Position:
        """In the list under the cursor. A full one drops its first."""
        held = fields.pieces(position, self.cursor)
        repeats = self.cursor.field is Field.CHARACTERS
        more = (*held, piece) if repeats else edits.added(held, piece)
        return fields.with_value(position, self.cursor, more[-_FULL.get(self.cursor.field, 0) :])

    def add(self, *pieces: Piece) -> None:
        """It moves on when that makes the list whole."""
        position = self.position
        for piece in pieces:
            position = self.with_piece(position, piece)
        self._answer(position, self.is_whole(position) and not self.is_whole(self.position))

    def is_whole(self, position: Position) -> bool:
        """The list under the cursor."""
        if self.cursor.field is Field.CARDS:
            return position.floors == position.cards_won
        return len(fields.pieces(position, self.cursor)) == _FULL.get(self.cursor.field)

    def take_out(self, piece: Piece) -> None:
        self.set_value(edits.without(fields.pieces(self.position, self.cursor), piece))

    def clear(self) -> None:
        """Whatever is under the cursor."""
        field = self.cursor.field
        if self.plot:
            self._walking = False
            self.change(edits.without_building(self.position, self.cursor.space))
        elif field in (Field.ROUND, Field.DISCARD):
            self.set_value(None)
        elif field in fields.LISTS or field in fields.NUMBERS:
            self.set_value(() if field in fields.LISTS else 0)

    def add_seat(self) -> None:
        self.change(edits.with_one_seat_more(self.position))

    def remove_seat(self, seat: int) -> None:
        if isinstance(self.cursor.at, int):
            self.select(DONE)
        self.change(edits.without_seat(self.position, seat))

    def open_seat(self, seat: int) -> None:
        self.select(Cursor(Field.HAND, seat))
        self.change(edits.with_open_seat(self.position, seat))

    # Whole positions

    def open(self, position: Position) -> None:
        had_work = self.position != position and self.drafts.all[self.drafts.current].edited
        self._opened_over_work = position if had_work else None
        self._history.begin(position)
        notes = self.checks.notes
        self.select(START if position == edits.opening() else notes[0].cursor if notes else DONE)
        self._keep(self.drafts)

    @property
    def has_put_work_aside(self) -> bool:
        """Just now, for the position that was opened."""
        return self.position is self._opened_over_work

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> None:
        self.select(self._history.step(-1))
        self._keep(self.drafts)

    def redo(self) -> None:
        self.select(self._history.step(1))
        self._keep(self.drafts)
