"""What becomes of the variations: a kept game stores them, and any others are lost on leaving."""

from collections.abc import Sequence

from game.rules import Move
from game.rules.record import Variation
from game.rules.record_reader import MAX_VARIATIONS
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.table.board.mode import BoardMode
from game.ui.table.board.part import BoardPart


class Keeping(BoardPart):
    def __init__(self, mode: BoardMode, way_out: str = "close") -> None:
        """`way_out` is the command that leaves the board."""
        self._mode, self._way_out, board = mode, way_out, mode.board
        own = mode.app.career.own_game(board.record)
        self._id = own.id if own else None
        self._known = board.variations.for_the_record()
        self._stored = board.variations.state
        self._moved = False

    def take_in(self, sent: Sequence[Variation]) -> None:
        """Those of a copy of a kept game, which may have come back from a friend."""
        variations, app = self._mode.board.variations, self._mode.app
        if not variations.add(sent):
            text = _("Some variations of this copy are left out, as a game can have only {n}.")
            app.tell(text.format(n=MAX_VARIATIONS))
        if variations.state != self._stored:
            app.tell(_("This copy had new variations. They are now kept with your game."))
            self._store()

    def before_move(self, move: Move) -> None:
        self._moved = True

    def update(self, seconds: float) -> bool:
        if not self._mode.board.answering:
            self._store()
        return False

    def close(self) -> None:
        self._store()

    def _store(self) -> None:
        if self._id and (state := self._mode.board.variations.state) != self._stored:
            now = self._mode.board.variations.for_the_record()
            self._mode.app.store.history.change_variations(self._id, self._known, now)
            self._known, self._stored = now, state

    @property
    def unkept(self) -> Text:
        lines = self._mode.board.variations.for_the_record() if self._moved else ()
        if self._id or set(lines) <= set(self._known):
            return ""
        return _("The moves that you tried here are lost. Only your finished games keep theirs.")

    def commands(self) -> list[Command]:
        return [command(self._way_out, self._mode.leave)]
