"""What the editor's panels share while one frame is drawn, and where each of them floats."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect

from game.rules.position import Position
from game.ui.editor.editor import Editor
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.theme import Gap
from game.ui.wording.seating import Seating

BETWEEN = 5
_EDGE, _FORMS, _SIDE, _TOOLS = 10, 284, 250, 40
_DOCK, _WAY_OUT = 200, 112


class Layout:
    def __init__(self, bounds: FRect) -> None:
        area = bounds.inflate(-2 * _EDGE, -2 * _EDGE)
        self.forms = FRect(area.topleft, (_FORMS, area.height))
        left = self.forms.right + Gap.NEAR
        self.tools = FRect(left, area.y, area.right - left, _TOOLS)
        self.dock = FRect(left, area.bottom - _DOCK, area.right - left, _DOCK)
        self.way_out = FRect(area.right - _SIDE, self.dock.y - BETWEEN - _WAY_OUT, _SIDE, _WAY_OUT)
        top = self.tools.bottom + BETWEEN
        self.side = FRect(self.way_out.x, top, _SIDE, self.way_out.y - BETWEEN - top)
        self.city = FRect(left, top, self.side.x - Gap.TIGHT - left, self.dock.y - Gap.TIGHT - top)


@dataclass(frozen=True)
class Frame:
    canvas: Canvas
    editor: Editor
    seating: Seating
    layout: Layout
    commands: Mapping[str, Command]

    @property
    def position(self) -> Position:
        return self.editor.position
