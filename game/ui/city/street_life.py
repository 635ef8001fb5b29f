"""People who stroll round the blocks."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from game.rules import Space
from game.rules.city import City
from sprites.city.plots import PASSERS_BY

_LANE = 0.475
_STREETS = (-1, -1), (1, -1), (1, 1), (-1, 1)


@lru_cache(maxsize=256)
def _habit(space: Space) -> tuple[int, float, float]:
    """What kind of person, where they start, and their pace in cells a second."""
    rng = Random(str(space))
    return rng.randrange(PASSERS_BY), rng.uniform(0, 2), rng.uniform(0.035, 0.06)


def walkers(city: City, seconds: float) -> Iterator[tuple[int, tuple[float, float]]]:
    """Each goes up and down one street beside a building."""
    for space in city.buildings:
        side = (space.x + 2 * space.y) % 4
        kind, start, pace = _habit(space)
        share = abs((start + seconds * pace) % 2 - 1)
        (ax, ay), (bx, by) = _STREETS[side], _STREETS[(side + 1) % 4]
        x, y = ax + (bx - ax) * share, ay + (by - ay) * share
        yield kind, (space.x + x * _LANE, space.y + y * _LANE)
