"""All that lies under the buildings, painted in squares that are kept until they change."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from itertools import product
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.rules import Space
from game.rules.city import City
from game.ui.city.landscape import Bends, bends_for, bends_in, distance_haze, scenery_at, terrain
from game.ui.city.projection import Projection
from sprites import Sprite
from sprites.city import plots
from sprites.city.country import Scenery, scenery

SIDE = 256
_KEPT = 2.4
"""Screens of squares."""
_AROUND = tuple(step for step in product((-1, 0, 1), repeat=2) if any(step))

Square = tuple[int, int]


class Patch(NamedTuple):
    """A sprite that is not drawn until it is needed, and its place."""

    draw: Callable[..., Sprite]
    arguments: tuple[Any, ...]
    pixel: tuple[int, int]

    @property
    def sprite(self) -> Sprite:
        return self.draw(*self.arguments)


def squares(area: Rect) -> list[Square]:
    across = range(area.left // SIDE, (area.right - 1) // SIDE + 1)
    return list(product(across, range(area.top // SIDE, (area.bottom - 1) // SIDE + 1)))


def _area(square: Square) -> Rect:
    return Rect(square[0] * SIDE, square[1] * SIDE, SIDE, SIDE)


def _paving(city: City, projection: Projection) -> Iterator[Patch]:
    cell, flat = projection.cell, projection.plan
    order = sorted(city.buildings, key=projection.turned_space)
    for space in city.tokens.values():
        yield Patch(plots.site, (cell, flat), projection.pixel(space))
    for draw in (plots.kerb, plots.street):
        yield from (Patch(draw, (cell, flat), projection.pixel(space)) for space in order)
    for space in order:
        district = city.district_at(space)
        joins = frozenset(
            projection.turned_space(Space(x, y))
            for x, y in _AROUND
            if district and (space.x + x, space.y + y) in district.spaces
        )
        colour = city.buildings[space].colour
        yield Patch(plots.plot, (colour, joins, cell, flat), projection.pixel(space))
    for space in () if flat else order:
        yield Patch(plots.shadow, (city.buildings[space].height, cell), projection.pixel(space))


class Survey:
    """What belongs on each square, for one city in one projection."""

    def __init__(self, city: City, projection: Projection) -> None:
        self.projection = projection
        self._taken = {*city.buildings, *city.tokens.values()}
        self._cleared = {near for space in city.buildings for near in space.neighbours()}
        self.bends = bends_for(self._taken | self._cleared)
        self._paving = list(_paving(city, projection))
        cell = projection.cell
        reach = Rect(-cell, -0.72 * cell, 2.7 * cell, 1.44 * cell)
        self._boxes = [reach.move(patch.pixel) for patch in self._paving]
        self.pictures: dict[Square, Surface] = {}
        """Those last drawn, found again without comparing their patches."""
        self.outdated: set[Square] = set()
        self.foreseen: set[Square] = set()
        self._known: dict[Square, tuple[Patch, ...]] = {}

    def patches(self, square: Square) -> tuple[Patch, ...]:
        if square not in self._known:
            area = _area(square)
            paving = (self._paving[at] for at in area.collidelistall(self._boxes))
            self._known[square] = (*self._scenery(area), *paving)
        return self._known[square]

    def key(self, square: Square) -> tuple[Projection, Square, tuple[Patch, ...], Bends]:
        """All that its picture depends on."""
        bends = bends_in(self.projection, _area(square), self.bends)
        return self.projection, square, self.patches(square), bends

    def _scenery(self, area: Rect) -> Iterator[Patch]:
        projection, cell = self.projection, self.projection.cell
        near = area.inflate(1.9 * cell, 1.6 * cell).move(0, 0.25 * cell)
        corners = near.topleft, near.topright, near.bottomleft, near.bottomright
        xs, ys = zip(*map(projection.space_at, corners), strict=True)
        spaces = map(Space._make, product(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)))
        seen = [(projection.pixel(space), space) for space in spaces if space not in self._taken]
        for pixel, space in sorted(seen, key=lambda each: each[0][::-1]):
            if near.collidepoint(pixel) and (found := scenery_at(space, self.bends)):
                kind, variant = found
                if space in self._cleared and kind is not Scenery.BOAT:
                    kind = Scenery.GRASS
                yield Patch(scenery, (kind, variant, cell, projection.plan), pixel)


def _lay(picture: Surface, area: Rect, patches: Iterator[Patch]) -> None:
    for patch in patches:
        surface, (x, y) = patch.sprite
        picture.blit(surface, (patch.pixel[0] - x - area.x, patch.pixel[1] - y - area.y))


class Ground:
    def __init__(self) -> None:
        self._painted: OrderedDict[Hashable, Surface] = OrderedDict()
        self._latest: dict[tuple[Projection, Square], Surface] = {}

    def has(self, survey: Survey, square: Square) -> bool:
        return survey.key(square) in self._painted

    def cover(self, survey: Survey, area: Rect, seconds: float = math.inf) -> bool:
        """Fills `survey.pictures`. Out of time, it leaves squares as they were, and says False."""
        until, complete = time.perf_counter() + seconds, True
        shown, survey.pictures = survey.pictures, {}
        for square in squares(area):
            old = self._latest.get((survey.projection, square))
            if square in shown and square not in survey.outdated:
                survey.pictures[square] = shown[square]
            elif old and time.perf_counter() > until and not self.has(survey, square):
                survey.pictures[square], complete = old, False
                survey.outdated.add(square)
            else:
                survey.pictures[square] = self.picture(survey, square)
                survey.outdated.discard(square)
        self._latest = {(survey.projection, at): each for at, each in survey.pictures.items()}
        return complete

    def look_ahead(self, survey: Survey, area: Rect) -> None:
        """Paints one square just outside the area, so that a pan needs no whole row at once."""
        for square in squares(area.inflate(SIDE, SIDE)):
            if square not in survey.pictures and square not in survey.foreseen:
                survey.foreseen.add(square)
                if not self.has(survey, square):
                    self.picture(survey, square)
                    return

    def picture(self, survey: Survey, square: Square) -> Surface:
        key = survey.key(square)
        if (picture := self._painted.get(key)) is None:
            area = _area(square)
            picture = self._painted[key] = terrain(survey.projection, area, key[3])
            _lay(picture, area, (patch for patch in key[2] if patch.draw is scenery))
            picture.blit(distance_haze(survey.projection, area))
            _lay(picture, area, (patch for patch in key[2] if patch.draw is not scenery))
        self._painted.move_to_end(key)
        return picture

    def forget_beyond(self, screen: tuple[int, int]) -> None:
        most = _KEPT * (screen[0] / SIDE + 3) * (screen[1] / SIDE + 3)
        while len(self._painted) > most:
            self._painted.popitem(last=False)
