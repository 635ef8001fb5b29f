"""One line of typed text, with a caret, a selection and the clipboard."""

import unicodedata
from collections.abc import Callable, Hashable

from pygame import FRect, Vector2

from game.ui.kit import clipboard
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.keys import Key
from game.ui.kit.regions import Region
from game.ui.kit.text import advance
from game.ui.kit.theme import Type
from sprites import palette

_RADIUS, _PAD = 9, 12
_SELECTED = (*palette.GOLD, 150)


class TextField:
    def __init__(
        self,
        value: str,
        longest: int,
        admit: Callable[[str, int], str],
        tell: clipboard.Tell,
        changed: Callable[[str], None] = lambda value: None,
    ) -> None:
        """`admit` is given typed or pasted text and the room for it, and returns what goes in."""
        self.value, self._longest, self._admit, self._changed = value, longest, admit, changed
        self._tell = tell
        self._caret = self._anchor = len(value)

    @property
    def _selection(self) -> slice:
        return slice(*sorted((self._anchor, self._caret)))

    def type(self, text: str) -> None:
        chosen = self._selection
        room = self._longest - len(self.value) + len(self.value[chosen])
        if admitted := self._admit(unicodedata.normalize("NFC", text), room):
            self._replace(admitted)

    def press(self, key: Key) -> bool:
        """Returns whether the key is the field's."""
        chosen, end = self._selection, len(self.value)
        selected = self.value[chosen]
        match key.name:
            case "a" if key.ctrl:
                self._anchor, self._caret = 0, end
            case "c" | "x" if key.ctrl:
                if selected and clipboard.put(selected, self._tell) and key.name == "x":
                    self._replace("")
            case "v" | "insert" if key.ctrl if key.name == "v" else key.shift:
                if pasted := clipboard.get(self._tell):
                    self.type(" ".join(pasted.split()))
            case "home" | "end":
                self._move(0 if key.name == "home" else end, key.shift)
            case "left" | "right" if selected and not key.shift:
                self._move(chosen.start if key.name == "left" else chosen.stop)
            case "left" | "right":
                self._move(self._beside(key.name == "right", key.ctrl), key.shift)
            case "backspace" | "delete":
                if not selected:
                    self._caret = self._beside(key.name == "delete", key.ctrl)
                self._replace("")
            case name:
                # The letter itself comes as text.
                return len(name) <= 1 or name in ("space", "plus", "minus")
        return True

    def _beside(self, forward: bool, by_word: bool) -> int:
        rest = self.value[self._caret :] if forward else self.value[: self._caret][::-1]
        step = len(rest) - len(rest.lstrip()) + len(rest.lstrip().partition(" ")[0])
        step = step if by_word else len(rest[:1])
        return self._caret + (step if forward else -step)

    def _move(self, to: int, select: bool = False) -> None:
        self._caret, self._anchor = to, self._anchor if select else to

    def _replace(self, text: str) -> None:
        chosen = self._selection
        self.value = self.value[: chosen.start] + text + self.value[chosen.stop :]
        self._move(chosen.start + len(text))
        self._changed(self.value)

    def draw(self, canvas: Canvas, id: Hashable, rect: FRect, placeholder: str) -> None:
        canvas.panel(rect, "paper_inset", _RADIUS)
        inner, px = rect.inflate(-2 * _PAD, 0), canvas.px(Type.LEAD)
        edges = [advance(self.value[:at], px) / canvas.scale for at in range(len(self.value) + 1)]
        left = inner.x - max(0.0, edges[self._caret] - inner.width)
        focused = canvas.controls.focus_id == id
        with canvas.clipped(inner.inflate(4, 0)):
            start, stop = edges[self._selection.start], edges[self._selection.stop]
            if focused and stop > start:
                canvas.fill(FRect(left + start, rect.centery - 12, stop - start, 24), _SELECTED)
            if self.value:
                line = FRect(left, inner.y, edges[-1] + inner.width, inner.height)
                canvas.text(self.value, line, Type.LEAD, may_cut=True)
            else:
                canvas.text(placeholder, inner.move(3, 0), Type.LEAD, palette.INK_SOFT, "italic")
            if focused:
                canvas.fill(
                    centred((left + edges[self._caret], rect.centery), 1.5, 20), palette.INK
                )
        if focused:
            canvas.outline(rect, palette.FOREST, _RADIUS)
        controls = canvas.controls

        def point_at(point: Vector2) -> None:
            nearest = min(range(len(edges)), key=lambda at: abs(left + edges[at] - point.x))
            self._move(nearest, select=point != controls.pressed_at)

        def select_all() -> None:
            self._anchor, self._caret = 0, len(self.value)

        canvas.add(
            Region(
                id,
                rect,
                double_click=select_all,
                type=self.type,
                press=self.press,
                slide=point_at,
                focusable=True,
                live=True,
            )
        )
