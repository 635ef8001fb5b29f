"""Where puzzles are picked: the whole pile, or one difficulty, one theme or one's own mistakes."""

from collections.abc import Callable, Hashable, Sequence

from pygame import FRect

from game.coach.progress import pile
from game.coach.puzzles import DIFFICULTIES, Puzzle, shipped
from game.coach.themes import Theme
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, meter, spread
from game.ui.routes import Route, Solve, going
from game.ui.scene import Dialog, Host
from game.ui.wording.lessons import difficulty_name
from game.ui.wording.reasons import theme_name
from sprites import palette

_SHELF, _COLUMNS = 80, 4
_GLYPHS = {
    Theme.DISTRICT: "district",
    Theme.CARDS: "end",
    Theme.BONUS: "floor",
    Theme.SUPPLY: "supply",
    Theme.PASSED: "card",
    Theme.TIMING: "history",
    Theme.DRAFT: "person",
}


class PuzzlesDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        self._progress = self.app.store.progress.read()

    def _mistakes(self) -> list[Puzzle]:
        return self.app.store.progress.mistakes(self._progress.next_mistakes)

    def _solve_all(self) -> Route:
        return Solve(pile(self._progress.open_ones(shipped()), self._mistakes()) or shipped())

    def _solve_mistakes(self) -> Route | None:
        mistakes = self._mistakes()
        self.resumed()
        return Solve(mistakes) if mistakes else None

    def draw(self, canvas: Canvas) -> None:
        room, puzzles = self.sheet(canvas, 960, 560, _("Puzzles")), shipped()
        text = _(
            "In each position one idea is clearly best. What you miss comes back later, and so do "
            "the mistakes from your reviews."
        )
        canvas.text(text, FRect(room.topleft, (room.width - 290, 56)), Type.LEAD)
        place = FRect(room.right - 260, room.y, 260, 56)
        button(
            canvas,
            "solve",
            place,
            _("Solve puzzles"),
            self._solve_all,
            "primary",
            size=Type.HEADING,
            default=True,
        )
        row = FRect(room.x, room.y + 110, room.width, _SHELF)
        graded = spread(row, _COLUMNS, Gap.USUAL)
        _heading(canvas, row, _("By difficulty"))
        for grade, place in zip(DIFFICULTIES, graded, strict=True):
            shelf = [each for each in puzzles if each.difficulty == grade]
            self._draw_shelf(
                canvas, ("difficulty", grade), place, "star", difficulty_name(grade), shelf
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
        waiting = len(self._progress.mistakes)
        count = _("Waiting: {n}").format(n=waiting) if waiting else _("None waiting")
        solve = self._solve_mistakes if waiting else None
        _draw_tile(canvas, "mistakes", places[-1], "warning", _("My mistakes"), count, solve)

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
        solved = len(shelf) - len(left)
        count = _("{n} of {total} solved").format(n=solved, total=len(shelf))
        _draw_tile(canvas, id, rect, glyph, name, count, going(Solve(left or shelf)))
        bar = FRect(rect.x + 14, rect.bottom - 18, rect.width - 28, 7)
        meter(canvas, bar, solved / len(shelf), palette.GOOD, palette.PAPER)


def _draw_tile(
    canvas: Canvas,
    id: Hashable,
    rect: FRect,
    glyph: str,
    name: Text,
    count: str,
    click: Callable[[], object] | None,
) -> None:
    canvas.panel(rect, "paper_inset")
    if click and canvas.hovered(id):
        canvas.outline(rect, palette.FOREST, width=1.5)
    canvas.icon(glyph, (rect.x + 26, rect.y + 30), 28, palette.FOREST)
    line = FRect(rect.x + 48, rect.y + 9, rect.width - 54, 24)
    canvas.text(name, line, Type.LEAD, palette.FOREST, "bold")
    canvas.text(count, line.move(0, 21), Type.SMALL, palette.INK_SOFT)
    if click:
        canvas.add(Region(id, rect, click, focusable=True, is_button=True))


def _heading(canvas: Canvas, row: FRect, text: str) -> None:
    canvas.text(
        text, FRect(row.x, row.y - 30, row.width, 26), Type.BODY, palette.INK_SOFT, "semibold"
    )
