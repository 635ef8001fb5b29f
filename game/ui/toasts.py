"""Messages that show for a while over any scene."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Type

_SECONDS, _BRIEFLY = 14.0, 3.0
_MOST = 3
_WIDTH = 560


@dataclass(eq=False)
class _Toast:
    text: Text
    left: float
    topic: str


class Toasts:
    def __init__(self) -> None:
        self._toasts: list[_Toast] = []

    @property
    def texts(self) -> list[Text]:
        return [toast.text for toast in self._toasts]

    def add(self, text: Text, brief: bool = False, topic: str = "") -> None:
        if text not in self.texts:
            self._toasts.append(_Toast(text, _BRIEFLY if brief else _SECONDS, topic))

    def drop(self, topic: str) -> None:
        self._toasts = [toast for toast in self._toasts if toast.topic != topic]

    def update(self, seconds: float) -> bool:
        """Returns whether one has gone."""
        for toast in self._toasts[:_MOST]:
            toast.left -= min(seconds, 1.0)
        count = len(self._toasts)
        self._toasts = [toast for toast in self._toasts if toast.left > 0]
        return len(self._toasts) != count

    def draw(self, canvas: Canvas) -> None:
        top = 14.0
        for index, toast in enumerate(self._toasts[:_MOST]):
            height = canvas.measure(toast.text, Type.BODY, _WIDTH - 88).y + 22
            rect = FRect(canvas.bounds.centerx - _WIDTH / 2, top, _WIDTH, height)
            canvas.panel(rect, "gold", blur=10)
            canvas.icon("info", (rect.x + 24, rect.centery), 22)
            canvas.paragraph(toast.text, (rect.x + 46, rect.y + 10), _WIDTH - 88, Type.BODY)
            canvas.icon("close", (rect.right - 22, rect.centery), 16)
            dismiss = partial(self._toasts.remove, toast)
            canvas.add(Region(("toast", index), rect, dismiss, tip=_("Dismiss"), live=True))
            top = rect.bottom + 8
