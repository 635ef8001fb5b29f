"""The engine: the three best moves for the seat in view, from what that seat knows."""

from collections.abc import Hashable, Sequence
from functools import partial
from threading import Event

from game.coach.analysis import Analysis
from game.coach.grades import Prospect
from game.play.answers import Answers
from game.rules import Phase, View
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.panels.best_moves import BestMoves, as_block, draw_in_dock
from game.ui.panels.frame import Block, Panel
from game.ui.panels.hints import mark_ranks
from game.ui.table.board.mode import BoardMode
from game.ui.table.board.part import BoardPart
from game.ui.table.hinting import take_hint


class Advising(BoardPart):
    def __init__(self, mode: BoardMode) -> None:
        self._mode, self.on = mode, False
        self._answers = Answers[tuple[Prospect, ...]](mode.failures.log)

    @property
    def _question(self) -> Hashable:
        return self._mode.board.place, self._mode.board.seat

    @property
    def best(self) -> Sequence[Prospect]:
        shown = self.on and self._mode.pending
        return (self._answers.known.get(self._question) or ()) if shown else ()

    @property
    def waiting(self) -> bool:
        return self._answers.working

    def _toggle(self) -> None:
        self.on = not self.on

    def update(self, seconds: float) -> bool:
        board = self._mode.board
        if not (self.on and board.may_move and not self._mode.playing):
            self._answers.drop()
        elif self._question not in self._answers.known:
            self._answers.ask(self._question, partial(self._search, board.own_view()))
        return self._answers.update()

    def _search(self, view: View, stop: Event) -> tuple[Prospect, ...]:
        analysis = Analysis(self._mode.app.engine.advisor(), view, stop)
        return tuple(map(analysis.prospect, analysis.ranked))

    def close(self) -> None:
        self._answers.drop()

    def commands(self) -> list[Command]:
        return [command("engine", self._toggle, on=self.on)]

    @property
    def _in_dock(self) -> bool:
        """The other decisions need their buttons from the start, and a wait's bar needs room."""
        pending = None if self._mode.app.engine.readiness.pending else self._mode.pending
        return bool(pending and pending.phase in (Phase.DRAFT, Phase.CHOOSE, Phase.TOKEN))

    @property
    def _offered(self) -> BestMoves | None:
        if not (self.on and (pending := self._mode.pending)):
            return None
        note = _("Looking for good moves…")
        if self._question in self._answers.known:
            note = _("No hint: the search failed.")
        return BestMoves(self.best, note, partial(take_hint, pending))

    def blocks(self) -> Sequence[Block]:
        return [as_block(offered)] if not self._in_dock and (offered := self._offered) else []

    def panels(self) -> Sequence[Panel]:
        pending, offered = self._mode.pending, self._offered
        idle = self._in_dock and pending and not pending.picked_anything
        return [partial(draw_in_dock, offered)] if idle and offered else []

    @property
    def prompt(self) -> Text:
        if self.best and self.panels() and self._mode.view.phase is Phase.CHOOSE:
            return _("Pick a card. Below are the best moves now, each with its chance to win.")
        return ""

    def mark(self, marks: Marks, about: object) -> None:
        if self.best:
            mark_ranks(marks, [each.move for each in self.best], self._mode.view)
