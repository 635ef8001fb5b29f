"""The parts of a frame that answer to the pointer and the keys."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.kit.keys import Key
from game.ui.kit.text import Text


@dataclass(slots=True)
class Region:
    """Drawing a frame lists its regions; a later one lies over an earlier one."""

    id: Hashable
    rect: FRect
    click: Callable[[], object] | None = None
    enlarge: Callable[[], object] | None = None
    """For a right click."""
    tip: Text | Callable[[], Text] | None = None
    tip_beside: FRect | None = None
    """What the tooltip must leave in sight, if that is more than the region."""
    about: object = None
    """What pointing here points at, so that other parts of the frame can light up."""
    double_click: Callable[[], object] | None = None
    carries: object = None
    """What dragging from here carries."""
    drop: Callable[[object], object] | None = None
    slide: Callable[[Vector2], object] | None = None
    """Given the pointer for as long as it is held down."""
    nudge: Callable[[int], object] | None = None
    """Takes the left and right keys."""
    pan: Callable[[Vector2], object] | None = None
    scroll: Callable[[float, Vector2], object] | None = None
    type: Callable[[str], object] | None = None
    """Takes typed text."""
    press: Callable[[Key], bool] | None = None
    """Is offered each key first while it has the focus, and says whether it took it."""
    hit: Callable[[Vector2], bool] | None = None
    """For a shape that does not fill its rectangle."""
    focusable: bool = False
    is_button: bool = False
    default: bool = False
    """Enter presses it."""
    live: bool = False
    """Works during an animation without skipping it."""

    def holds(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) and (self.hit is None or self.hit(point))


def topmost(regions: Sequence[Region], point: Vector2 | None, having: str = "id") -> Region | None:
    """The uppermost region at a point that has a given field set."""
    if point is not None:
        for region in reversed(regions):
            if getattr(region, having) is not None and region.holds(point):
                return region
    return None


def neighbour(regions: Sequence[Region], start: Region, direction: Vector2) -> Region | None:
    """The focusable region that an arrow key leads to."""

    def effort(region: Region) -> float:
        a, b = start.rect, region.rect
        gap_x = max(0.0, b.left - a.right, a.left - b.right)
        gap_y = max(0.0, b.top - a.bottom, a.top - b.bottom)
        along, across = (gap_x, gap_y) if direction.x else (gap_y, gap_x)
        return along + 4 * across + 0.1 * Vector2(b.center).distance_to(a.center)

    def ahead(region: Region) -> bool:
        reach = (start.rect.width if direction.x else start.rect.height) / 2
        return (Vector2(region.rect.center) - start.rect.center).dot(direction) > reach

    choices = [region for region in regions if region.focusable and ahead(region)]
    return min(choices, key=effort, default=None)
