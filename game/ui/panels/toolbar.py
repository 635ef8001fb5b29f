"""The small buttons with an icon and no words."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit.regions import Region
from game.ui.kit.widgets import command_button, spread
from game.ui.panels.frame import Frame


def draw_toolbar(frame: Frame, rect: FRect, ids: Sequence[str]) -> None:
    frame.canvas.panel(rect, "forest", blur=8)
    frame.canvas.add(Region(("toolbar", ids[0]), rect))
    for id, place in zip(ids, spread(rect.inflate(-10, -10), len(ids), 4), strict=True):
        command_button(frame.canvas, frame.commands[id], place, "quiet")
