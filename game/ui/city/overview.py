"""A small picture of all the country that a view can reach. It shows round a shrunken still."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.rules.city import City
from game.ui.city import rehearsal
from game.ui.city.camera import SMALLEST_CELL, extent
from game.ui.city.changes import Changes
from game.ui.city.ground import Survey
from game.ui.city.landscape import FAR_COUNTRY
from game.ui.city.marks import Marks
from game.ui.city.picture import painting_still
from game.ui.city.projection import Projection
from game.ui.city.skyline import Skyline
from game.ui.city.stills import Snapshot, placing
from game.ui.kit.ahead import Errand, Steps, Urgency
from sprites import Arms

_CELL = 16
_SPARE = 1.25
"""The city's room is not in the middle of the window."""


class Overview:
    def __init__(self) -> None:
        self._painting = Errand(Urgency.SOON)
        self._survey: Survey | None = None
        self._snapshot: Snapshot | None = None

    def prepare(self, city: City, like: Projection, arms: Sequence[Arms], window: Vector2) -> None:
        """`window` is its size in layout units."""
        projection = like._replace(cell=_CELL)
        steps = partial(self._steps, city, projection, Marks(arms=arms), window)
        self._painting.ask([city, projection, window], steps)

    def _steps(self, city: City, projection: Projection, marks: Marks, window: Vector2) -> Steps:
        cells = extent(city, (), projection.quarter, projection.plan)
        cells = cells.inflate(window / SMALLEST_CELL * _SPARE)
        area, last = Rect([side * _CELL for side in cells]), self._survey
        like = last if last and last.projection == projection else None
        self._survey = survey = Survey(city, projection, like)
        yield from survey.painting(area)
        yield from rehearsal.buildings(city, projection, marks)
        # Tokens are lettered, and letters do not shrink with the city.
        skyline = Skyline(City(city.buildings), projection, marks, Changes(), _CELL)
        still, origin = Surface(area.size, 0, 32), -Vector2(area.topleft)
        yield from painting_still(still, survey, skyline, origin)
        self._snapshot = Snapshot(still, origin, projection)

    def paint(self, like: Projection, origin: Vector2, cell: float, on: Surface, by: float) -> None:
        """The view with that origin and cell, so many times as large."""
        on.fill(FAR_COUNTRY)
        snapshot = self._snapshot
        if snapshot and snapshot.shows == like._replace(cell=_CELL):
            seen, box = placing(snapshot, origin * by, cell * by / _CELL, on.size)
            on.blit(pygame.transform.smoothscale(snapshot.surface.subsurface(seen), box.size), box)
