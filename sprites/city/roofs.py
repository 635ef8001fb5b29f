"""Four roofs for each colour. Each stands on height 0, and stays low, to hide little."""

import math
from collections.abc import Callable
from itertools import pairwise

from sprites import flora
from sprites import palette as p
from sprites.city.floors import HALF, PLANS
from sprites.city.slant import slanted
from sprites.city.solids import Plan, oblong, outline, prism, regular, scaled, swept, walls
from sprites.palette import RGB, lit
from sprites.svg import Point, circle, line, oval, path, polygon, rect, through

_RED, _BLUE, _YELLOW = p.BUILDING
_TILES: RGB = (222, 84, 56)
_RIDGE: RGB = (255, 214, 150)
_GLAZING: RGB = (112, 190, 240)
_GILT: RGB = (250, 194, 44)
_GILT_RIB: RGB = (196, 130, 20)
_ONION = (0.8, 0), (0.98, 0.2), (1, 0.42), (0.86, 0.68), (0.55, 0.93), (0.22, 1.16), (0.01, 1.5)


def _finial(z: float, at: Point = (0, 0)) -> str:
    x, y = slanted(*at, z)
    return line(f"M{x:.1f} {y:.1f}v-4", p.GOLD, 1) + circle(x, y - 1, 1.7, p.GOLD)


def _eaves(plan: Plan, low: float, rise: float, top: float = 0.01) -> str:
    """A roof that sags toward its rim, in courses of tiles."""
    steps = [at / 5 for at in range(6)]
    profile = [(1 + (top - 1) * step, low + 1.6 + rise * step**1.8) for step in steps]
    body = prism(plan, low, low + 1.6, (122, 38, 32)) + swept(plan, profile, _TILES, _RIDGE)
    courses = "".join(
        through((wall.spot(0, z), wall.spot(1, z)))
        for by, z in profile[1:-1]
        for wall in walls(scaled(plan, by))
    )
    return body + line(courses, p.BUILDING_DARK[0], 0.5, 0.5)


def _lantern(plan: Plan, low: float, high: float, colour: RGB) -> str:
    body = prism(plan, low, high, colour)
    for wall in walls(plan):
        count = max(1, round(wall.length / 8))
        wide = wall.length / count
        panes = "".join(
            rect(
                at * wide + wide * 0.25, 1.8, wide * 0.5, high - low - 3, lit(p.LAMP, wall.light), 1
            )
            for at in range(count)
        )
        body += wall.painted(panes, high)
    return body


def _deck(plan: Plan, colour: RGB, ground: RGB) -> str:
    return prism(plan, 0, 2, colour) + path(outline(scaled(plan, 0.9), 2), ground)


def _plants(z: float, *spots: tuple[float, float, float]) -> str:
    tones = (flora.LIME, p.FOLIAGE, p.BLOSSOM, flora.LIME, flora.GINKGO)
    return "".join(
        flora.shrub(*slanted(x, y, z), r, tones[at % len(tones)])
        for at, (x, y, r) in enumerate(spots)
    )


def _dome(radius: float, low: float, tall: float) -> list[Point]:
    turns = (at * math.pi / 10 for at in range(6))
    return [(max(0.01, math.cos(turn)) * radius, low + math.sin(turn) * tall) for turn in turns]


def _onion(radius: float, low: float, at: Point = (0, 0)) -> str:
    profile = [(by, low + z * radius) for by, z in _ONION]
    ribs = _GILT_RIB if radius > 10 else None
    return swept(regular(radius, 16), profile, _GILT, ribs, at) + _finial(low + radius * 1.5, at)


def _vault(section: list[Point], half: float, colour: RGB, end: RGB, ribs: RGB, count: int) -> str:
    """A cross-section of x and z, drawn out from the back to the front."""
    body = ""
    for (ax, az), (bx, bz) in pairwise(section):
        strip = [slanted(ax, -half, az), slanted(bx, -half, bz)]
        strip += [slanted(bx, half, bz), slanted(ax, half, az)]
        slope = math.atan2(bz - az, bx - ax)
        body += path(through(strip) + "Z", lit(colour, 0.05 + 0.3 * slope), seam=0.3)
    for at in range(count + 1):
        y = half * (2 * at / count - 1)
        body += line(through(slanted(x, y, z) for x, z in section), ribs, 0.6, 0.7)
    front = [slanted(x, half, z) for x, z in section]
    return body + polygon(front, end) + line(through(front), ribs, 1.5)


def _pagoda() -> str:
    return _eaves(oblong(HALF + 3), 0, 31) + _finial(32)


def _two_tiers() -> str:
    body = _eaves(oblong(HALF + 3), 0, 5, 0.5) + _lantern(oblong(14), 6, 15, _RED)
    return body + _eaves(oblong(19), 15, 12) + _finial(28)


def _gable() -> str:
    section: list[Point] = [(-31, 0), (-19, 4.5), (-9, 12), (0, 23), (9, 12), (19, 4.5), (31, 0)]
    body = _vault(section, HALF, _TILES, (250, 214, 140), _RIDGE, 7)
    frame = [((0, 0), (0, 22)), ((-10, 10), (10, 10)), ((-12, 0), (0, 10)), ((12, 0), (0, 10))]
    beams = "".join(through(slanted(x, HALF, z) for x, z in beam) for beam in frame)
    rim = through(slanted(x, HALF, z) for x, z in section) + "Z"
    return body + line(beams, p.TIMBER_DARK, 1) + line(rim, p.BUILDING_DARK[0], 2)


def _pavilion() -> str:
    body = _deck(PLANS[0][3], _RED, p.LAWN) + _plants(2, (-20, -12, 5), (19, -14, 4.5))
    body += _lantern(regular(16, 8), 2, 12, _RED) + _eaves(regular(24, 8), 12, 15) + _finial(28)
    return body + _plants(2, (23, 8, 4.5), (-15, 20, 4.5))


def _glass_dome() -> str:
    body = _deck(PLANS[1][0], _BLUE, (70, 140, 120))
    body += (
        flora.tree(-8, -1, 8, flora.LIME) + flora.tree(8, 2, 9) + flora.shrub(-4, 8, 6, p.BLOSSOM)
    )
    body += swept(regular(27, 16), _dome(1, 2, 24), _GLAZING, p.WHITE, opacity=0.68)
    hoops = "".join(
        through((wall.spot(0, z), wall.spot(1, z)))
        for by, z in _dome(1, 2, 24)[:4]
        for wall in walls(regular(27 * by, 16))
    )
    return body + line(hoops, p.WHITE, 0.6, 0.9) + oval(-11, -18, 5, 3, p.WHITE, 0.45)


def _pyramid() -> str:
    body = _deck(PLANS[1][1], _BLUE, (52, 120, 150)) + _plants(2, (-6, 4, 8), (8, 6, 7))
    profile = [(1, 2), (0.67, 11), (0.34, 20), (0.01, 29)]
    body += swept(oblong(23), profile, _GLAZING, p.WHITE, opacity=0.78)
    bars = ""
    for by, z in profile[:3]:
        for wall in walls(oblong(23 * by)):
            bars += through((wall.spot(0, z), wall.spot(1, z)))
            bars += through((wall.spot(0.5, z), slanted(0, 0, 29))) if by == 1 else ""
    return body + line(bars, p.WHITE, 0.6, 0.9)


def _greenhouse() -> str:
    turns = (at * math.pi / 8 for at in range(9))
    section = [(-21 * math.cos(turn), 2 + 19 * math.sin(turn)) for turn in turns]
    body = _deck(PLANS[1][2], _BLUE, p.LAWN)
    body += _vault(section, 22, _GLAZING, (50, 124, 190), p.WHITE, 5)
    body += _plants(2, (-9, 22, 5), (0, 22, 7), (10, 22, 5))
    spokes = "".join(through((slanted(0, 22, 2), slanted(x, 22, z))) for x, z in section[::2])
    return body + line(spokes, p.WHITE, 0.6, 0.9)


def _wind_garden() -> str:
    body = _deck(PLANS[1][3], _BLUE, (92, 170, 226))
    body += prism(scaled(regular(15, 12), 1, 3, -5), 2, 12, (74, 156, 220), p.WHITE)
    body += path(outline(scaled(regular(13, 12), 1, 3, -5), 12), p.LAWN)
    body += flora.tree(*slanted(5, -5, 12), 7.5, p.BLOSSOM)
    body += flora.turbine(*slanted(-18, 8, 2), 24)
    return body + _plants(2, (20, 8, 4.5), (16, 18, 4), (-18, 18, 4))


def _onion_dome() -> str:
    body = _deck(PLANS[2][0], _YELLOW, (250, 222, 140)) + _plants(2, (-22, -6, 4.5), (20, -14, 4))
    return body + _lantern(regular(15, 8), 2, 8, _YELLOW) + _onion(19, 7) + _plants(2, (22, 9, 4))


def _cupolas() -> str:
    def turret(x: float, y: float) -> str:
        return prism(scaled(regular(5, 8), 1, x, y), 2, 8, p.CREAM) + _onion(6.4, 8, (x, y))

    body = _deck(PLANS[2][1], _YELLOW, (250, 222, 140)) + turret(-20, -20) + turret(20, -20)
    body += _lantern(regular(11, 8), 2, 11, _YELLOW) + _onion(13, 10)
    return body + turret(-20, 20) + turret(20, 20)


def _ginkgo_court() -> str:
    plan = PLANS[2][2]
    body = _deck(plan, _YELLOW, (250, 222, 140)) + _lantern(scaled(plan, 0.68), 2, 9, _YELLOW)
    body += path(outline(scaled(plan, 0.58), 9), p.LAWN) + flora.tree(0, -8, 12, flora.GINKGO)
    body += flora.shrub(-10, -17, 7, flora.GINKGO) + flora.shrub(10, -16, 7, flora.GINKGO)
    return body + _plants(2, (23, 4, 3.6), (-14, 23, 3.6))


def _rotunda() -> str:
    body = _deck(PLANS[2][3], _YELLOW, (250, 222, 140))
    body += swept(regular(25, 16), _dome(1, 2, 18), _GILT, p.CREAM)
    return body + _lantern(regular(5, 8), 19, 25, p.CREAM) + _onion(5.5, 25)


_ROOFS: tuple[tuple[Callable[[], str], ...], ...] = (
    (_pagoda, _two_tiers, _gable, _pavilion),
    (_glass_dome, _pyramid, _greenhouse, _wind_garden),
    (_onion_dome, _cupolas, _ginkgo_court, _rotunda),
)


def roof(colour: int, design: int) -> str:
    return _ROOFS[colour][design]()
