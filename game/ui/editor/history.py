"""Undo and redo, through every change and back into the positions that were set up before."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.position import Position
from game.storage.drafts import MOST_DRAFTS
from game.ui.editor.fields import DONE, Cursor


class _Step(NamedTuple):
    position: Position
    cursor: Cursor = DONE
    """Where the change was made."""


@dataclass(eq=False)
class _Draft:
    steps: list[_Step]
    at: int = 0


class History:
    def __init__(self, positions: Sequence[Position], current: int) -> None:
        self._drafts = [_Draft([_Step(position)]) for position in positions]
        self._draft = self._drafts[current]
        self._run: Hashable = None

    @property
    def position(self) -> Position:
        return self._draft.steps[self._draft.at].position

    @property
    def positions(self) -> tuple[Position, ...]:
        """Each draft as it was left, oldest first."""
        return tuple(draft.steps[draft.at].position for draft in self._drafts)

    @property
    def current(self) -> int:
        return self._drafts.index(self._draft)

    def change(self, position: Position, cursor: Cursor, run: Hashable = None) -> None:
        """Changes of one `run`, such as the digits of a number, are undone as one."""
        if position == self.position:
            return
        draft = self._draft
        if run is None or run != self._run:
            draft.at += 1
        draft.steps[draft.at :], self._run = [_Step(position, cursor)], run
        if position == draft.steps[draft.at - 1].position:
            draft.steps.pop()
            draft.at, self._run = draft.at - 1, None

    def begin(self, position: Position) -> None:
        """A new draft. Undo leads back to the one that is open now."""
        if position != self.position:
            others = [each for each in self._drafts if each is not self._draft]
            self._drafts = [*others, self._draft, _Draft([_Step(position)])][-MOST_DRAFTS:]
            self._draft, self._run = self._drafts[-1], None

    @property
    def can_undo(self) -> bool:
        return bool(self._draft.at or self.current)

    @property
    def can_redo(self) -> bool:
        return self._draft.at + 1 < len(self._draft.steps) or self._draft is not self._drafts[-1]

    def step(self, by: int) -> Cursor:
        """Undo is -1 and redo 1. Returns the place of the change."""
        draft, self._run = self._draft, None
        if not 0 <= draft.at + by < len(draft.steps):
            self._draft = self._drafts[self.current + by]
            return DONE
        draft.at += by
        return draft.steps[max(draft.at, draft.at - by)].cursor
