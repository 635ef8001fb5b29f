"""Undo and redo, through every change and back into the positions that were set up before."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.position import Position
from game.storage.drafts import MOST_DRAFTS, Draft
from game.ui.editor.fields import DONE, Cursor


class _Step(NamedTuple):
    position: Position
    cursor: Cursor = DONE
    """Where the change was made."""


@dataclass(eq=False)
class _Line:
    """The changes to one draft."""

    steps: list[_Step]
    came_edited: bool = False
    at: int = 0

    @property
    def draft(self) -> Draft:
        return Draft(self.steps[self.at].position, self.came_edited or self.at > 0)


class History:
    def __init__(self, drafts: Sequence[Draft], current: int) -> None:
        self._lines = [_Line([_Step(position)], edited) for position, edited in drafts]
        self._line = self._lines[current]
        self._run: Hashable = None

    @property
    def position(self) -> Position:
        return self._line.draft.position

    @property
    def drafts(self) -> tuple[Draft, ...]:
        """Each as it was left, oldest first."""
        return tuple(line.draft for line in self._lines)

    @property
    def current(self) -> int:
        return self._lines.index(self._line)

    def change(self, position: Position, cursor: Cursor, run: Hashable = None) -> None:
        """Changes of one `run`, such as the digits of a number, are undone as one."""
        if position == self.position:
            return
        line = self._line
        if run is None or run != self._run:
            line.at += 1
        line.steps[line.at :], self._run = [_Step(position, cursor)], run
        if position == line.steps[line.at - 1].position:  # the run has come to nothing
            line.steps.pop()
            line.at, self._run = line.at - 1, None

    def begin(self, position: Position) -> None:
        """A new draft. Undo leads back to the one that is open now."""
        if position == self.position:
            return
        older = [line for line in self._lines if line is not self._line]
        while len(older) > MOST_DRAFTS - 2:
            older.remove(min(older, key=lambda line: line.draft.edited))
        self._lines = [*older, self._line, _Line([_Step(position)])]
        self._line, self._run = self._lines[-1], None

    @property
    def can_undo(self) -> bool:
        return bool(self._line.at or self.current)

    @property
    def can_redo(self) -> bool:
        return self._line.at + 1 < len(self._line.steps) or self._line is not self._lines[-1]

    def step(self, by: int) -> Cursor:
        """Undo is -1 and redo 1. Returns the place of the change."""
        line, self._run = self._line, None
        if not 0 <= line.at + by < len(line.steps):
            self._line = self._lines[self.current + by]
            return DONE
        line.at += by
        return line.steps[max(line.at, line.at - by)].cursor
