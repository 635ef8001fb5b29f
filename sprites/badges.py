"""The achievements' badges, and a medal on its ribbon."""

from collections.abc import Callable
from random import Random

import pygame
from pygame import Surface

from sprites import flora, skyline
from sprites import palette as p
from sprites.cache import pieces
from sprites.icons import drawing
from sprites.medallion import BRASS, medallion
from sprites.medals import medal, on_ribbon
from sprites.palette import RGB, mix
from sprites.signs import ARMS, ginkgo, shield
from sprites.svg import circle, down, edged, haze, line, moved, oval, rect, ring, square

_DAY: RGB = (70, 150, 170)
_DUSK: RGB = (96, 70, 140)
_WOOD: RGB = (34, 104, 80)
_EMBER: RGB = (170, 70, 56)
_GROUND = oval(0, 48, 62, 20, p.FOLIAGE)


def _icon(name: str, x: float = 0, y: float = 0, size: float = 0.58, turn: float = 0) -> str:
    return moved(drawing(name), x, y, size, turn)


def _towers(*towers: tuple[float, int, tuple[int, ...]], size: float) -> str:
    rng = Random(4)
    return _GROUND + "".join(
        moved(skyline.tower(colour, 38, tiers, 0, rng), x, 34, size) for x, colour, tiers in towers
    )


def _round(things: list[str], reach: float, size: float) -> str:
    """In a ring, each upright."""
    turns = ((each, 360 * at / len(things)) for at, each in enumerate(things))
    return "".join(moved(moved(each, 0, -reach, size, -turn), angle=turn) for each, turn in turns)


def _arrow(d: str, head: str) -> str:
    return line(d + head, p.FOREST_DARK, 12) + line(d + head, p.GOLD, 7)


def _key() -> str:
    d = ring(0, -22, 13) + "M0-9V34M0 20H11M0 32H14"
    return moved(line(d, p.TIMBER_DARK, 11) + line(d, p.GOLD, 6.5), angle=35, scale=0.85)


def _flag(colour: int) -> str:
    cloth = edged("M0-56H17V-22L8.5-29L0-22Z", p.BUILDING[colour], p.CREAM, 1)
    return line("M8 8V-60", p.CREAM, 2.4) + cloth


def _cog() -> str:
    teeth = "".join(moved(rect(-6, -36, 12, 14, BRASS, 2), angle=at * 40) for at in range(9))
    return (
        teeth + edged(ring(0, 0, 26), p.GOLD, p.TIMBER_DARK, 1.5) + moved(ginkgo(p.PINE), scale=0.4)
    )


def _clouds() -> str:
    puffs = ((-30, 8, 9), (-19, 5, 11), (-8, 10, 8), (16, -4, 8), (26, -8, 10), (36, -3, 8))
    return "".join(circle(x, y, r, p.WHITE) for x, y, r in puffs)


def _cards(*turns: float) -> str:
    return "".join(moved(_icon("card", 0, -34, 0.5, -12), 0, 32, angle=turn) for turn in turns)


def _stars() -> str:
    return _round([drawing("point")] * 7, 30, 0.16) + _icon("point", size=0.42)


def _suburb() -> str:
    behind = moved(_towers((-13, 1, (2,)), (13, 0, (2,)), size=0.26), y=-26)
    return behind + _towers((-24, 2, (1,)), (24, 1, (1,)), (0, 0, (1,)), size=0.28)


def _banners() -> str:
    places = (-25, 38), (-7, 28), (11, 38)
    return _GROUND + "".join(moved(_flag(at), *place, 0.9) for at, place in enumerate(places))


def _basket() -> str:
    items = _icon("resource", -18, -10, 0.28, -15) + _icon("tile", 18, -10, 0.27, 15)
    return items + _icon("point", 0, -21, 0.3) + _icon("exploit", 0, 6, 0.52)


def _cubes() -> str:
    return "".join(_icon("resource", x, y, 0.36) for x, y in ((-15, 11), (15, 11), (0, -14)))


def _wreath() -> str:
    return _round([ginkgo(flora.LIME)] * 8, 29, 0.19) + _icon("trophy", size=0.36)


def _golden_tree() -> str:
    tree = moved(skyline.great_ginkgo(Random(1)), 0, 33, 0.32)
    return _GROUND + tree + moved(medal(3), 20, 22, 0.3)


_BADGES: dict[str, tuple[RGB, Callable[[], str]]] = {
    "first-lesson": (_DAY, lambda: _cards(-14, 14) + _icon("leaf", 0, 14, 0.34)),
    "first-puzzle": (_DUSK, lambda: _icon("tile", -6, 6, 0.5, -10) + _icon("point", 18, -18, 0.3)),
    "first-medal": (_EMBER, lambda: moved(medal(1), scale=0.62)),
    "first-win": (_WOOD, lambda: _icon("trophy")),
    "every-table": (_DAY, lambda: _round([shield(each) for each in ARMS], 22, 0.26)),
    "photo-finish": (_EMBER, lambda: _icon("end", 4, -5, 0.54) + _icon("first", 14, 17, 0.28)),
    "landslide": (_DUSK, lambda: _icon("crown", 0, -3, 0.64)),
    "comeback": (_EMBER, lambda: _arrow("M-28-4L-10 20L24-22", "M6-23L24-22L26-4")),
    "high-score": (_DUSK, _stars),
    "cloud-garden": (_DAY, lambda: _towers((0, 1, (5, 4, 3)), size=0.22) + _clouds()),
    "forest-of-towers": (
        _DUSK,
        lambda: _towers((-22, 0, (4, 2)), (22, 2, (4, 3)), (0, 1, (5, 4)), size=0.25),
    ),
    "landlord": (_DAY, _suburb),
    "borough": (_WOOD, lambda: _icon("district", size=0.54)),
    "tricolour": (_WOOD, _banners),
    "coup": (_EMBER, lambda: _icon("district", 0, 12, 0.42) + _icon("crown", 7, -19, 0.36, 14)),
    "cornucopia": (_WOOD, _basket),
    "clockwork": (_DAY, _cog),
    "long-game": (_DUSK, lambda: _cards(-26, 0, 26) + _icon("point", 0, 21, 0.28)),
    "all-in": (_DAY, _cubes),
    "every-rival": (_EMBER, _wreath),
    "old-growth": (_DUSK, lambda: _GROUND + flora.conifer(0, 33, 23)),
    "city-keys": (_WOOD, _key),
    "golden-city": (_DAY, _golden_tree),
}
BADGES = tuple(_BADGES)


@pieces
def badge(name: str, px: int, earned: bool = True) -> Surface:
    sky, figure = _BADGES[name]
    ground = rect(-50, -50, 100, 100, down(sky, mix(sky, p.LAMP, 0.45)))
    picture = medallion(ground + haze(0, 0, 44, 44, p.SUNLIGHT, 0.35) + figure(), BRASS, px)
    if not earned:
        picture = pygame.transform.grayscale(picture)
        picture.fill((126, 122, 108), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill((118, 112, 98), special_flags=pygame.BLEND_RGB_ADD)
    return picture


@pieces
def hung_medal(level: int, px: int) -> Surface:
    return square(on_ribbon(level), px)
