"""The rulebook on screen: the chapters at the side, and the open one beside them."""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from pygame import FRect

from game.rules import Card, Character
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Key
from game.ui.kit.regions import Region
from game.ui.kit.widgets import Scroller, button
from game.ui.rulebook.blocks import Page
from game.ui.rulebook.chapters import CHAPTERS, PARTS, Chapter
from game.ui.scene import Dialog
from game.ui.scenes.inspection import CardDialog
from sprites import palette

if TYPE_CHECKING:
    from game.ui.app import App

_SIDE, _ROW, _PART_GAP = 220, 30, 13
_BLEED = 6
"""Room round a page for shadows and rings."""
_LINE_STEP = 60

_bookmarks: "WeakKeyDictionary[App, Chapter]" = WeakKeyDictionary()


class RulesDialog(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._enlarged_from: object = None
        self.open(_bookmarks.get(app, CHAPTERS[0]))

    def open(self, chapter: Chapter) -> None:
        self.chapter = _bookmarks[self.app] = chapter
        self._content = chapter.compose()
        self._scroller = Scroller()

    def _beside(self, by: int) -> Chapter | None:
        at = CHAPTERS.index(self.chapter) + by
        return CHAPTERS[at] if 0 <= at < len(CHAPTERS) else None

    def _enlarge(self, card: Card | Character) -> None:
        self._enlarged_from = self.app.controls.focus_id
        self.app.push(CardDialog(self.app, card))

    def resumed(self) -> None:
        self.app.controls.focus_id = self._enlarged_from

    def key(self, key: Key) -> bool:
        controls = self.app.controls
        focus = controls.focus if controls.by_keyboard else None
        by = {"left": -1, "up": -1, "right": 1, "down": 1}.get(key.name)
        if by is None:
            return False
        in_contents = focus is not None and focus.id == ("chapter", self.chapter.id)
        if key.name in ("up", "down") and not in_contents:
            if focus is None:
                self._scroller.offset += by * _LINE_STEP
            return focus is None
        if key.name in ("left", "right") and focus:
            return False
        if chapter := self._beside(by):
            self.open(chapter)
            controls.focus_id = ("chapter", chapter.id) if in_contents else None
        return True

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 1216, 680, _("Rules"))
        self._draw_contents(canvas, FRect(room.x - 6, room.y - 2, _SIDE, room.height + 4))
        page = FRect(room.x + _SIDE + 18, room.y, room.width - _SIDE - 18, room.height)
        self._draw_head(canvas, FRect(page.x, room.y - 52, page.width - 44, 36))
        height = max(page.height, self._content.height(canvas, page.width))
        seen = page.inflate(2 * _BLEED, 2 * _BLEED)
        with self._scroller.showing(
            canvas, "page", seen, height + seen.height - page.height
        ) as top:
            place = FRect(page.x, top + _BLEED, page.width, height)
            self._content.draw(Page(canvas, seen, self._enlarge), place)

    def _draw_head(self, canvas: Canvas, rect: FRect) -> None:
        canvas.icon(self.chapter.icon, (rect.x + 15, rect.centery), 30, palette.FOREST)
        title = FRect(rect.x + 40, rect.y, rect.width - 140, rect.height)
        canvas.text(_(self.chapter.title), title, 26, palette.FOREST, "semibold")
        for id, by, glyph, tip, x in (
            ("previous", -1, "left", _("Previous chapter"), rect.right - 86),
            ("next", 1, "right", _("Next chapter"), rect.right - 44),
        ):
            chapter = self._beside(by)
            turn = partial(self.open, chapter) if chapter else None
            place = FRect(x, rect.y, 36, 36)
            button(canvas, id, place, "", turn, "paper", glyph=glyph, tip=tip, live=True)

    def _draw_contents(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "forest")
        row = FRect(rect.x + 8, rect.y + 11, rect.width - 16, _ROW)
        for part in PARTS:
            if part is not PARTS[0]:
                line = FRect(row.x + 8, row.y + _PART_GAP // 2, row.width - 16, 1)
                canvas.fill(line, (*palette.CREAM, 50))
                row = row.move(0, _PART_GAP)
            for chapter in part:
                self._draw_entry(canvas, row, chapter)
                row = row.move(0, _ROW)

    def _draw_entry(self, canvas: Canvas, row: FRect, chapter: Chapter) -> None:
        id, is_open = ("chapter", chapter.id), chapter is self.chapter
        if is_open:
            canvas.panel(row, "gold", 8)
        elif canvas.hovered(id):
            canvas.fill(row, (*palette.CREAM, 34), 8)
        ink = palette.INK if is_open else palette.CREAM
        canvas.icon(chapter.icon, (row.x + 18, row.centery), 20, ink)
        label = FRect(row.x + 36, row.y, row.width - 40, row.height)
        canvas.text(_(chapter.title), label, 16, ink, "bold" if is_open else "regular")
        # One stop for Tab; the arrows go through the rest.
        canvas.add(Region(id, row, partial(self.open, chapter), focusable=is_open, is_button=True))
