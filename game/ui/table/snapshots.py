"""Keeps the inside of a panel as a picture, for as long as what it shows stays the same."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect, Surface

from game.ui.i18n import language
from game.ui.kit.canvas import RADIUS
from game.ui.kit.regions import Region
from game.ui.table.frame import Frame


@dataclass
class _Snapshot:
    shows: object
    picture: Surface
    regions: list[Region]
    spots: dict[Hashable, FRect]
    overflows: list[str]


class Snapshots:
    def __init__(self) -> None:
        self._taken: dict[Hashable, _Snapshot] = {}

    def draw(
        self, frame: Frame, id: Hashable, panel: FRect, shows: object, paint: Callable[[], None]
    ) -> None:
        """`paint` must stay clear of the panel's rim, and depend on nothing but `shows`."""
        canvas = frame.canvas
        box = canvas.box(panel).inflate(-canvas.px(RADIUS), -canvas.px(4))
        shows = shows, box, language(), frame.seating
        taken = self._taken.get(id)
        if taken and taken.shows == shows:
            canvas.surface.blit(taken.picture, box)
            canvas.regions += taken.regions
            canvas.overflows += taken.overflows
            frame.spots.update(taken.spots)
            return
        regions, spots, overflows = len(canvas.regions), len(frame.spots), len(canvas.overflows)
        paint()
        if canvas.surface.get_rect().contains(box):
            self._taken[id] = _Snapshot(
                shows,
                canvas.surface.subsurface(box).copy(),
                canvas.regions[regions:],
                dict(list(frame.spots.items())[spots:]),
                canvas.overflows[overflows:],
            )
