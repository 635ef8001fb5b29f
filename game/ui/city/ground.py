"""All that lies under the buildings, painted in squares that are kept until they change."""

import math
import threading
from collections.abc import Callable, Container, Iterator
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.rules import Space
from game.rules.city import City
from game.ui.city.landscape import bends_for, bends_in, distance_haze, scenery_at, terrain
from game.ui.city.projection import Projection
from sprites import Sprite
from sprites.city import plots
from sprites.city.country import Scenery, scenery
from sprites.early import takes_time

SIDE = 256
_KEPT = 5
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
    """The ground of one city in one projection. Any thread may paint its squares."""

    def __init__(self, city: City, projection: Projection, like: "Survey | None" = None) -> None:
        """It shares the squares that are the same in `like`, which has the same projection."""
        self.city, self.projection = city, projection
        self._taken = {*city.buildings, *city.tokens.values()}
        self._cleared = {near for space in city.buildings for near in space.neighbours()}
        self.bends = bends_for(self._taken | self._cleared)
        self._paving = list(_paving(city, projection))
        cell = projection.cell
        self._reach = Rect(-cell, -0.72 * cell, 2.7 * cell, 1.44 * cell)
        self._boxes = [self._reach.move(patch.pixel) for patch in self._paving]
        self.pictures: dict[Square, Surface] = dict(self._shared_with(like)) if like else {}

    def _shared_with(self, other: "Survey") -> Iterator[tuple[Square, Surface]]:
        cell = self.projection.cell
        changed = [self._reach.move(it.pixel) for it in {*self._paving} ^ {*other._paving}]
        scenery = Rect(-0.95 * cell, -1.05 * cell, 1.9 * cell, 1.6 * cell).inflate(4, 4)
        for space in (self._taken ^ other._taken) | (self._cleared ^ other._cleared):
            changed.append(scenery.move(self.projection.pixel(space)))
        river = self.bends ^ other.bends
        for square, picture in list(other.pictures.items()):
            area = _area(square)
            moved = river and bends_in(self.projection, area.inflate(scenery.size), river)
            if not moved and area.collidelist(changed) < 0:
                yield square, picture

    def covers(self, area: Rect) -> bool:
        return all(square in self.pictures for square in squares(area))

    def painting(self, area: Rect) -> Iterator[object]:
        """What is missing of an area, from its middle outward, in small steps."""
        missing = [square for square in squares(area) if square not in self.pictures]
        for square in sorted(missing, key=lambda it: math.dist(_area(it).center, area.center)):
            if square not in self.pictures:
                takes_time()
                patches = self.patches(square)
                yield from (patch.sprite for patch in patches)
                self.pictures[square] = self._painted(square, patches)
                yield square

    def paint(self, area: Rect) -> None:
        for _step in self.painting(area):
            pass

    def forget_beyond(self, area: Rect) -> None:
        for square in set(self.pictures.copy()).difference(squares(area)):
            self.pictures.pop(square, None)

    def patches(self, square: Square) -> tuple[Patch, ...]:
        area = _area(square)
        return *self._scenery(area), *(self._paving[at] for at in area.collidelistall(self._boxes))

    def _painted(self, square: Square, patches: tuple[Patch, ...]) -> Surface:
        projection, area = self.projection, _area(square)
        picture = terrain(projection, area, self.bends)
        _lay(picture, area, (patch for patch in patches if patch.draw is scenery))
        picture.blit(distance_haze(projection, area))
        _lay(picture, area, (patch for patch in patches if patch.draw is not scenery))
        return picture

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
    """The latest surveys, which share most of their squares."""

    def __init__(self) -> None:
        self._surveys: list[Survey] = []
        self._lock = threading.Lock()

    def survey(self, city: City, projection: Projection) -> Survey:
        with self._lock:
            alike = [each for each in self._surveys if each.projection == projection]
            if found := next((each for each in alike if each.city == city), None):
                self._surveys.remove(found)
            else:
                like = max(alike[::-1], key=partial(_likeness, city), default=None)
                found = Survey(city, projection, like)
            self._surveys = [*self._surveys[1 - _KEPT :], found]
            return found

    def keep_only(self, projections: Container[Projection]) -> None:
        with self._lock:
            self._surveys = [each for each in self._surveys if each.projection in projections]

    def forget_beyond(self, projection: Projection, area: Rect) -> None:
        for each in self._surveys:
            if each.projection == projection:
                each.forget_beyond(area)


def _likeness(city: City, survey: Survey) -> tuple[bool, int]:
    same = sum(city.buildings.get(at) == each for at, each in survey.city.buildings.items())
    return bool(survey.pictures), 2 * same - len(survey.city.buildings)
