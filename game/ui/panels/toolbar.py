"""The small buttons with an icon and no words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.widgets import ButtonStyle, button, spread


class Tool(NamedTuple):
    glyph: str
    """Also its region's id."""
    tip: str
    click: Callable[[], object] | None
    on: bool = False


def tool_button(canvas: Canvas, tool: Tool, rect: FRect) -> None:
    style: ButtonStyle = "selected" if tool.on else "quiet"
    button(
        canvas, tool.glyph, rect, "", tool.click, style, glyph=tool.glyph, tip=tool.tip, live=True
    )


def draw_toolbar(canvas: Canvas, rect: FRect, tools: Sequence[Tool]) -> None:
    canvas.panel(rect, "forest", blur=8)
    canvas.add(Region(("toolbar", tools[0].glyph), rect))
    for tool, place in zip(tools, spread(rect.inflate(-10, -10), len(tools), 4), strict=True):
        tool_button(canvas, tool, place)
