"""What becomes of the variations: a kept game stores them, and any others are lost on leaving."""

from dataclasses import replace

from game.career import Career
from game.rules import Move, Record
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.table.board.mode import BoardMode
from game.ui.table.board.part import BoardPart


def with_kept_variations(career: Career, record: Record) -> Record:
    """A copy of a kept game may be older than its file."""
    kept = career.kept_variations(record)
    return replace(record, variations=tuple(dict.fromkeys((*kept, *record.variations))))


class Keeping(BoardPart):
    def __init__(self, mode: BoardMode) -> None:
        self._mode, board = mode, mode.board
        own = mode.app.career.own_game(board.record)
        self._id = own.id if own else None
        self._known = board.variations.for_the_record()
        self._sizes = self._sizes_now()
        self._moved = False

    def _sizes_now(self) -> list[object]:
        return [(line, len(line.log)) for line in self._mode.board.variations.lines]

    def before_move(self, move: Move) -> None:
        self._moved = True

    def update(self, seconds: float) -> bool:
        if not self._mode.board.answering:
            self._store()
        return False

    def close(self) -> None:
        self._store()

    def _store(self) -> None:
        if self._id and (sizes := self._sizes_now()) != self._sizes:
            now = self._mode.board.variations.for_the_record()
            self._mode.app.store.history.change_variations(self._id, self._known, now)
            self._known, self._sizes = now, sizes

    @property
    def unkept(self) -> Text:
        lines = self._mode.board.variations.for_the_record() if self._moved else ()
        if self._id or set(lines) <= set(self._known):
            return ""
        return _("The moves that you tried here are lost. Only your finished games keep theirs.")

    def commands(self) -> list[Command]:
        return [command("close", self._mode.leave)]
