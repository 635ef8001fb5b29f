"""A message or a question, with a row of answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text
from game.ui.kit.widgets import ButtonStyle, button, spread
from game.ui.scene import MARGIN, Dialog

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH = 560


class Answer(NamedTuple):
    id: str
    label: Text
    act: Callable[[], object] = lambda: None


class Question(Dialog):
    """The last answer is the one that Enter gives."""

    blurs = False

    def __init__(self, app: "App", title: Text, text: Text, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.title, self.text, self._answers = title, text, answers

    def draw(self, canvas: Canvas) -> None:
        height = min(480.0, canvas.measure(self.text, 18, _WIDTH - 2 * MARGIN).y)
        room = self.sheet(canvas, _WIDTH, height + 172, self.title)
        canvas.text(self.text, FRect(room.topleft, (room.width, height)), 18, may_cut=True)
        row = FRect(room.x, room.bottom - 48, room.width, 48)
        for answer, rect in zip(self._answers, spread(row, len(self._answers), 12), strict=True):
            main = answer is self._answers[-1]
            give = partial(self._give, answer)
            style: ButtonStyle = "primary" if main else "paper"
            button(canvas, answer.id, rect, answer.label, give, style, size=18, default=main)

    def _give(self, answer: Answer) -> None:
        self.app.pop()
        answer.act()
