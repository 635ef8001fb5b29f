"""Where puzzles are picked: the whole pile, or one difficulty, one theme or one's own mistakes."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.coach.puzzles import DIFFICULTIES, Puzzle, shipped
from game.coach.reasons import Kind
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, meter, spread
from game.ui.routes import Solve, going
from game.ui.scene import Dialog, Host
from game.ui.wording.lessons import difficulty_name
from game.ui.wording.reasons import theme_name
from sprites import palette

_SHELF, _COLUMNS = 80, 4
_GLYPHS = {
    Kind.DISTRICT: "district",
    Kind.CARDS: "end",
    Kind.BONUS: "floor",
    Kind.SUPPLY: "supply",
    Kind.PASSED: "card",
    Kind.TIMING: "history",
    Kind.DRAFT: "person",
}


class PuzzlesDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        self._progress = self.app.store.progress.read()

    def draw(self, canvas: Canvas) -> None:
        room, puzzles = self.sheet(canvas, 960, 560, _("Puzzles")), shipped()
        text = _(
            "In each position one idea is clearly best. What you miss comes back later, and so do "
            "the mistakes from your reviews."
        )
        canvas.text(text, FRect(room.topleft, (room.width - 290, 56)), Type.LEAD)
        start = Solve(self._progress.pile(puzzles) or puzzles)
        place = FRect(room.right - 260, room.y, 260, 56)
        button(
            canvas,
            "solve",
            place,
            _("Solve puzzles"),
            going(start),
            "primary",
            size=Type.HEADING,
            default=True,
        )
        row = FRect(room.x, room.y + 110, room.width, _SHELF)
        *graded, own = spread(row, _COLUMNS, Gap.USUAL)
        _heading(canvas, row, _("By difficulty"))
        for grade, place in zip(DIFFICULTIES, graded, strict=True):
            shelf = [each for each in puzzles if each.difficulty == grade]
            self._draw_shelf(
                canvas, ("difficulty", grade), place, "star", difficulty_name(grade), shelf
            )
        self._draw_shelf(
            canvas, "mistakes", own, "warning", _("My mistakes"), self._progress.mistakes
        )
        row.y += _SHELF + 54
        _heading(canvas, row, _("By theme"))
        places = [
            *spread(row, _COLUMNS, Gap.USUAL),
            *spread(row.move(0, _SHELF + Gap.USUAL), _COLUMNS, Gap.USUAL),
        ]
        themes = [theme for theme in _GLYPHS if any(each.theme is theme for each in puzzles)]
        for theme, place in zip(themes, places, strict=False):
            shelf = [each for each in puzzles if each.theme is theme]
            self._draw_shelf(
                canvas, ("theme", theme), place, _GLYPHS[theme], theme_name(theme), shelf
            )

    def _draw_shelf(
        self,
        canvas: Canvas,
        id: Hashable,
        rect: FRect,
        glyph: str,
        name: Text,
        shelf: Sequence[Puzzle],
    ) -> None:
        left = self._progress.open_ones(shelf)
        canvas.panel(rect, "paper_inset")
        if shelf and canvas.hovered(id):
            canvas.outline(rect, palette.FOREST, width=1.5)
        canvas.icon(glyph, (rect.x + 26, rect.y + 30), 28, palette.FOREST)
        line = FRect(rect.x + 48, rect.y + 9, rect.width - 54, 24)
        canvas.text(name, line, Type.LEAD, palette.FOREST, "bold")
        solved = len(shelf) - len(left)
        count = _("{n} of {total} solved").format(n=solved, total=len(shelf))
        if id == "mistakes":
            count = _("Waiting: {n}").format(n=len(left)) if left else _("None waiting")
        else:
            bar = FRect(rect.x + 14, rect.bottom - 18, rect.width - 28, 7)
            meter(canvas, bar, solved / len(shelf), palette.GOOD, palette.PAPER)
        canvas.text(count, line.move(0, 21), Type.SMALL, palette.INK_SOFT)
        if shelf:
            canvas.add(
                Region(id, rect, going(Solve(left or shelf)), focusable=True, is_button=True)
            )


def _heading(canvas: Canvas, row: FRect, text: str) -> None:
    canvas.text(
        text, FRect(row.x, row.y - 30, row.width, 26), Type.BODY, palette.INK_SOFT, "semibold"
    )
