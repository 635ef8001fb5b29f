"""Panels that are composed again only when what they show has changed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.i18n import language
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Stroke
from game.ui.kit.regions import Region


class _Panel(NamedTuple):
    shows: object
    pointed: object
    strokes: list[Stroke]
    regions: list[Region]
    overflows: list[str]


class KeptPanels:
    def __init__(self) -> None:
        self._panels: dict[Hashable, _Panel] = {}

    def draw(self, canvas: Canvas, id: Hashable, shows: object, draw: Callable[[], None]) -> None:
        """`shows` must hold all that `draw` reads, but for which of its regions is pointed at."""
        shows, kept = (shows, canvas.size, canvas.scale, language()), self._panels.get(id)
        if kept and kept.shows == shows and kept.pointed == _pointed(canvas, kept.regions):
            canvas.strokes += kept.strokes
            canvas.regions += kept.regions
            canvas.overflows += kept.overflows
            return
        strokes, regions = len(canvas.strokes), len(canvas.regions)
        overflows = len(canvas.overflows)
        draw()
        own = canvas.regions[regions:]
        self._panels[id] = _Panel(
            shows,
            _pointed(canvas, own),
            canvas.strokes[strokes:],
            own,
            canvas.overflows[overflows:],
        )


def _pointed(canvas: Canvas, regions: list[Region]) -> object:
    target = canvas.target
    if target and any(region.id == target.id for region in regions):
        return target.id, canvas.pressed(target.id)
    return None
