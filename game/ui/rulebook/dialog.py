"""The rulebook on screen: the chapters at the side, and the open one beside them."""

from functools import partial
from weakref import WeakKeyDictionary

from pygame import FRect

from game.rules import Card, Character
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.ahead import Errand, Steps, Urgency
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.theme import Type
from game.ui.kit.widgets import Scroller, command_button
from game.ui.routes import Route, ShowCard
from game.ui.rulebook.blocks import Block, Page
from game.ui.rulebook.chapters import CHAPTERS, PARTS, Chapter
from game.ui.rulebook.reference import keys
from game.ui.scene import Dialog, Host
from sprites import palette

_SIDE, _ROW, _PART_GAP = 220, 28.5, 12
_BLEED = 6
"""Room round a page for shadows and rings."""
_LINE_STEP = 60

_bookmarks: WeakKeyDictionary[Host, Chapter] = WeakKeyDictionary()


class RulesDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._enlarged_from: object = None
        self._setting = Errand(Urgency.SOON)
        self._set_ahead: dict[Chapter, Block] = {}
        self._drawn_on: tuple[tuple[int, int], float, FRect] | None = None
        self.open(_bookmarks.get(app, CHAPTERS[0]))

    def open(self, chapter: Chapter) -> None:
        self.chapter = _bookmarks[self.app] = chapter
        self._content = self._set_ahead.get(chapter) or chapter.compose()
        self._scroller = Scroller()

    def prepare(self) -> None:
        """The chapter that is pointed at, or else the next."""
        target = self.app.controls.target
        pointed = (each for each in CHAPTERS if target and target.id == ("chapter", each.id))
        chapter = next((each for each in pointed if each is not self.chapter), self._beside(1))
        if chapter and self._drawn_on and chapter not in self._set_ahead:
            size, scale, page = self._drawn_on
            steps = partial(self._set, chapter, Canvas(size, scale=scale), page)
            self._setting.ask([chapter, self._drawn_on], steps)

    def _set(self, chapter: Chapter, blank: Canvas, page: FRect) -> Steps:
        yield (content := chapter.compose())
        yield (height := max(page.height, content.height(blank, page.width)))
        content.draw(Page(blank, page, ShowCard), FRect(page.topleft, (page.width, height)))
        self._set_ahead = {chapter: content}

    def close(self) -> None:
        self._setting.drop()

    def _beside(self, by: int) -> Chapter | None:
        at = CHAPTERS.index(self.chapter) + by
        return CHAPTERS[at] if 0 <= at < len(CHAPTERS) else None

    def _enlarge(self, card: Card | Character) -> Route:
        self._enlarged_from = self.app.controls.focus_id
        return ShowCard(card)

    def resumed(self) -> None:
        self.app.controls.focus_id = self._enlarged_from

    def commands(self) -> list[Command]:
        focus = self.app.controls.steering
        in_contents = focus is not None and focus.id == ("chapter", self.chapter.id)
        step = partial(self._turn, True) if in_contents else self._scroll
        return [
            *super().commands(),
            *self._turning(),
            command("row_up", partial(step, -1), over_focus=in_contents),
            command("row_down", partial(step, 1), over_focus=in_contents),
        ]

    def _turning(self) -> list[Command]:
        return [
            command(id, partial(self._turn, False, by), self._beside(by) is not None)
            for id, by in (("previous", -1), ("next", 1))
        ]

    def _turn(self, in_contents: bool, by: int) -> None:
        if chapter := self._beside(by):
            self.open(chapter)
            if in_contents:
                self.app.controls.focus_id = ("chapter", chapter.id)

    def _scroll(self, by: int) -> None:
        self.app.controls.page(-by)

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 1216, 680, _("Rules"))
        self._draw_contents(canvas, FRect(room.x - 6, room.y - 2, _SIDE, room.height + 4))
        page = FRect(room.x + _SIDE + 18, room.y, room.width - _SIDE - 18, room.height)
        self._drawn_on = canvas.size, canvas.scale, page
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
        canvas.text(_(self.chapter.title), title, Type.TITLE, palette.FOREST, "semibold")
        for turn, x in zip(self._turning(), (rect.right - 86, rect.right - 44), strict=True):
            command_button(canvas, turn, FRect(x, rect.y, 36, 36), "paper")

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
        canvas.text(_(chapter.title), label, Type.BODY, ink, "bold" if is_open else "regular")
        # One stop for Tab; the arrows go through the rest.
        canvas.add(Region(id, row, partial(self.open, chapter), focusable=is_open, is_button=True))


class KeysDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._keys = keys()

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 1060, 680, _("Keys"))
        self._keys.draw(Page(canvas, room, ShowCard), room)
