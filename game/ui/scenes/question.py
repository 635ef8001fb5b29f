"""A message or a question, with a row of answers."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button, spread
from game.ui.routes import Answer, Back, going
from game.ui.scene import Dialog, Host

_WIDTH = 560


class Question(Dialog):
    """The last answer is the one that Enter gives."""

    blurs = False

    def __init__(self, app: Host, title: Text, text: Text, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.title, self.text, self._answers = title, text, answers

    def draw(self, canvas: Canvas) -> None:
        height = min(480.0, canvas.measure(self.text, Type.LEAD, _WIDTH - 2 * Gap.MARGIN).y)
        room = self.sheet(canvas, _WIDTH, height + 172, self.title)
        canvas.text(self.text, FRect(room.topleft, (room.width, height)), Type.LEAD, may_cut=True)
        row = FRect(room.x, room.bottom - 48, room.width, 48)
        for answer, rect in zip(
            self._answers, spread(row, len(self._answers), Gap.USUAL), strict=True
        ):
            main = answer is self._answers[-1]
            give = going(Back(answer.act))
            style: ButtonStyle = "primary" if main else "paper"
            button(canvas, answer.id, rect, answer.label, give, style, size=Type.LEAD, default=main)
