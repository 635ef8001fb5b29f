"""Keeps the strokes and regions of a panel, for as long as what it shows stays the same."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect

from game.ui.i18n import language
from game.ui.kit.painter import Stroke
from game.ui.kit.regions import Region
from game.ui.panels.frame import Frame


@dataclass
class _Snapshot:
    shows: object
    strokes: list[Stroke]
    regions: list[Region]
    spots: dict[Hashable, FRect]
    overflows: list[str]


class Snapshots:
    def __init__(self) -> None:
        self._taken: dict[Hashable, _Snapshot] = {}

    def draw(
        self, frame: Frame, id: Hashable, panel: FRect, shows: object, paint: Callable[[], None]
    ) -> None:
        """`paint` must depend on nothing but `shows`."""
        canvas = frame.canvas
        shows = shows, canvas.box(panel), canvas.size, language(), frame.seating
        taken = self._taken.get(id)
        if taken and taken.shows == shows:
            canvas.strokes += taken.strokes
            canvas.regions += taken.regions
            canvas.overflows += taken.overflows
            frame.spots.update(taken.spots)
            return
        strokes, regions = len(canvas.strokes), len(canvas.regions)
        spots, overflows = len(frame.spots), len(canvas.overflows)
        paint()
        self._taken[id] = _Snapshot(
            shows,
            canvas.strokes[strokes:],
            canvas.regions[regions:],
            dict(list(frame.spots.items())[spots:]),
            canvas.overflows[overflows:],
        )
