"""The strategy lessons, to pick from."""

from pygame import FRect

from game.coach.grades import Grade
from game.coach.puzzles import LESSONS, shipped
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, spread
from game.ui.panels.advice import draw_grade
from game.ui.routes import Solve, going
from game.ui.scene import Dialog, Host
from game.ui.wording.lessons import LESSON_WORDS
from sprites import palette

_CARD, _COLUMNS = 76, 2


class LessonsDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        self._solved = set(self.app.store.progress.read().solved)

    def draw(self, canvas: Canvas) -> None:
        room, lessons = self.sheet(canvas, 960, 630, _("Strategy lessons")), shipped(LESSONS)
        text = _(
            "You know the rules. Each lesson has one idea of strong play, and a position to try "
            "it in."
        )
        canvas.text(text, FRect(room.topleft, (room.width - 290, 56)), Type.LEAD)
        start = Solve([each for each in lessons if each.id not in self._solved] or lessons)
        place = FRect(room.right - 260, room.y, 260, 56)
        button(
            canvas,
            "next_lesson",
            place,
            _("Next lesson"),
            going(start),
            "primary",
            size=Type.HEADING,
            default=True,
        )
        for at, lesson in enumerate(lessons):
            row = FRect(
                room.x, room.y + 84 + at // _COLUMNS * (_CARD + Gap.USUAL), room.width, _CARD
            )
            rect, id = spread(row, _COLUMNS, Gap.USUAL)[at % _COLUMNS], ("lesson", at)
            said = LESSON_WORDS[lesson.id]
            canvas.panel(rect, "paper_inset")
            if canvas.hovered(id):
                canvas.outline(rect, palette.FOREST, width=1.5)
            canvas.icon(said.glyph, (rect.x + 38, rect.centery), 44, palette.FOREST)
            line = FRect(rect.x + 74, rect.y + 14, rect.width - 86, 26)
            canvas.text(_(said.title), line, Type.LEAD, palette.FOREST, "bold")
            canvas.text(
                _(said.task), FRect(line.bottomleft, (line.width, 30)), Type.BODY, middle=False
            )
            if lesson.id in self._solved:
                draw_grade(canvas, (rect.x + 58, rect.centery + 18), Grade.BEST, 22)
            canvas.add(Region(id, rect, going(Solve(lessons[at:])), focusable=True, is_button=True))
