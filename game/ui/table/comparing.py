"""The account of two moves, opened in place of the coach's words."""

from collections.abc import Callable
from functools import partial

from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.kit.commands import Command
from game.ui.panels.comparison import (
    Comparison,
    PointedRow,
    comparison_height,
    draw_comparison,
    mark_row,
)
from game.ui.table.part import Part, Side


class Comparing(Part):
    def __init__(self, subject: Callable[[], Comparison | None]) -> None:
        """`subject` gives what there is to compare now."""
        self._subject = subject
        self.open = False

    @property
    def shown(self) -> Comparison | None:
        return self._subject() if self.open else None

    def toggle(self) -> None:
        self.open = not self.shown

    def on_jump(self) -> None:
        self.open = False

    def commands(self) -> list[Command]:
        return [command("compare", self.toggle, bool(self._subject()))]

    def closable(self) -> Callable[[], object] | None:
        return self.toggle if self.shown else None

    def side(self) -> Side | None:
        if not (shown := self.shown):
            return None
        draw = partial(draw_comparison, shown, self.toggle)
        return Side(comparison_height(shown.account), draw)

    def mark(self, marks: Marks, about: object) -> None:
        if isinstance(about, PointedRow) and (shown := self.shown):
            mark_row(marks, about.row, shown.view)
