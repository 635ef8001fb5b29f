"""One floor of a tower: timber for red, glass for blue, arches for yellow, and its greenery."""

from collections.abc import Callable
from random import Random

from sprites import flora
from sprites import palette as p
from sprites.city.slant import FLOOR, FOOTPRINT, slanted
from sprites.city.solids import CELL, Plan, Wall, oblong, outline, prism, regular, scaled, walls
from sprites.palette import RGB, lit, mix
from sprites.svg import circle, line, path, rect, squashed, through

HIGH = FLOOR * CELL
HALF = FOOTPRINT * CELL / 2
DESIGNS = 4
_SLAB = 2.0
_WALL = HIGH - _SLAB
_BAND, _BAND_OUT = (-2.0, 6.5), 1.13
_DRAWN = 15
"""The height at which a facade is drawn, before it is stretched to its wall."""
_SQUARE, _CUT = oblong(HALF - 1.5), oblong(HALF, cut=8)
_EIGHT, _ROUND = regular(HALF + 3, 8), regular(HALF + 3, 16)
PLANS: tuple[tuple[Plan, ...], ...] = (
    (_SQUARE, _SQUARE, _SQUARE, _EIGHT),
    (_ROUND, _SQUARE, _SQUARE, _CUT),
    (_EIGHT, _SQUARE, _CUT, _ROUND),
)
ALL_PLANS = _SQUARE, _CUT, _EIGHT, _ROUND
_LEDGES: tuple[RGB, ...] = ((240, 206, 160), (240, 246, 244), (255, 244, 214))
_PLANTS = (p.FOLIAGE, flora.LIME, p.FOLIAGE, flora.LIME, (58, 128, 78))
_BEAM: RGB = (104, 36, 30)

Facade = Callable[[float, float, int, Random], str]
"""Draws a wall flat, given its length, its light and the design."""


def _bays(length: float, wide: float) -> list[tuple[float, float]]:
    count = max(1, round(length / wide))
    return [(at * length / count, length / count) for at in range(count)]


def _pane(light: float, dark: RGB, rng: Random, lamps: float) -> RGB:
    return lit(p.LAMP, light * 0.5 + 0.1) if rng.random() < lamps else lit(dark, light * 0.6)


def _timber(length: float, light: float, design: int, rng: Random) -> str:
    body, beam = "", lit(_BEAM, light)
    for x, wide in _bays(length, 17 if design == 2 else 13):
        pane, middle = _pane(light, (84, 44, 44), rng, 0.72), x + wide / 2
        if design == 1:
            body += circle(middle, 8, 4.1, beam) + circle(middle, 8, 3.3, pane)
            body += line(f"M{middle:.1f} 4.5v7m-3.5-3.5h7", beam, 0.5)
        else:
            body += rect(x + 3, 4, wide - 6, 7.4, pane, 0.5)
            body += line(
                f"M{middle:.1f} 4v7.4M{x + 3:.1f} 6.8h{wide - 6:.1f}", beam, 0.55, cap="butt"
            )
        body += rect(x, 0, 0.7, _DRAWN, beam, opacity=0.7) + rect(
            x + wide - 0.7, 0, 0.7, _DRAWN, beam, opacity=0.7
        )
    if design == 2:
        rails = "".join(f"M{x:.1f} 11v4" for x, _wide in _bays(length, 3.3))
        body += line(f"M0 11H{length:.1f}{rails}", lit(p.TIMBER, light + 0.2), 0.7, cap="butt")
    return body


def _glass(length: float, light: float, design: int, rng: Random) -> str:
    body, tall = "", 10.6 if design in (1, 3) else 7.6
    for x, wide in _bays(length, (12, 9, 13, 8)[design]):
        sky = mix((30, 96, 168), (176, 228, 250), rng.choice((0.05, 0.2, 0.5, 0.75, 0.95)))
        body += rect(x + 0.8, 3, wide - 1.6, tall, _pane(light, sky, rng, 0.1), 0.7)
        if light > -0.1:
            gleam = f"M{x + 1.4:.1f} {2.6 + tall}l3 {0.8 - tall}h1.7l-3 {tall - 0.8}Z"
            body += path(gleam, p.WHITE, 0.28)
    return body


def _arches(length: float, light: float, design: int, rng: Random) -> str:
    body = ""
    for x, wide in _bays(length, (12, 13, 10, 12)[design]):
        r, left = min(3.3, wide / 2 - 2), x + wide / 2
        arch = f"M{left - r:.1f} 13V7.4q0-3.6 {r:.1f}-4.4q{r:.1f} .8 {r:.1f} 4.4V13Z"
        body += line(arch, lit(p.CREAM, light), 1.3, 0.85)
        body += path(
            arch, lit(p.CREAM, light) if rng.random() < 0.25 else lit((128, 72, 26), light)
        )
    return body


_FACADES: tuple[Facade, ...] = (_timber, _glass, _arches)


def floor(colour: int, design: int, variant: int) -> str:
    """It stands on height 0. Variant 0 is at the street."""
    rng, plan = Random(f"{colour} {design} {variant}"), PLANS[colour][design]
    body = prism(plan, -0.5, _WALL, p.BUILDING[colour])
    seen = list(walls(plan))
    door = max(seen, key=lambda wall: wall.left[1] + wall.right[1])
    for wall in seen:
        facade = _FACADES[colour](wall.length, wall.light, design, rng)
        if variant == 0 and wall is door:
            facade += _door(wall.length / 2, colour)
        facade += rect(0, 0, wall.length, 2.6, p.SHADE, opacity=0.25)
        body += wall.painted(squashed(facade, 1, _WALL / _DRAWN), _WALL)
    ledge = scaled(plan, 1.065)
    body += prism(ledge, _WALL, HIGH, _LEDGES[colour])
    return body + path(outline(scaled(plan, 1.01), HIGH), lit(p.BUILDING[colour], -0.3))


def _door(middle: float, colour: int) -> str:
    frame = f"M{middle - 5:.1f} 15V8a5 5 0 0 1 10 0V15Z"
    leaves = f"M{middle - 3.8:.1f} 15V8a3.8 3.8 0 0 1 7.6 0V15Z"
    body = path(frame, _LEDGES[colour]) + path(leaves, p.TIMBER_DARK)
    return body + line(f"M{middle:.1f} 4.5V15", p.LAMP, 0.7)


def band(plan: Plan, owner: int) -> str:
    """A parapet in a seat's colour, round a floor's foot."""
    body = ""
    for wall in walls(scaled(plan, _BAND_OUT)):
        low, high = ([wall.spot(share, z) for share in (0, 1)] for z in _BAND)
        face = through((*low, *high[::-1])) + "Z"
        body += path(face, lit(p.SEAT[owner], wall.light * 0.5 + 0.06), seam=0.3)
        body += line(through(low), p.SEAT_RIM[owner], 1) + line(through(high), p.CREAM, 0.9)
    return body


def greenery(colour: int, design: int, variant: int) -> str:
    """What grows on the ledge at a floor's foot, and hangs from it."""
    rng, seen = Random(f"green {colour} {design} {variant}"), list(walls(PLANS[colour][design]))
    if variant == 0:
        return _garden(seen, rng)
    body = ""
    for wall in rng.choices(seen, [each.length for each in seen], k=2):
        x, y = wall.spot(rng.uniform(0.1, 0.9), 0.5, 2)
        leaf = rng.choice(_PLANTS)
        for strand in (-3, -0.5, 2.4):
            for step in range(rng.randint(2, 5)):
                tone = flora.leafy(leaf, wall.light - 0.1 + 0.2 * (step % 2))
                body += circle(
                    x + strand + step % 2 * 0.5, y + 1.5 + step * 1.7, 1.45 - step * 0.15, tone
                )
        body += flora.shrub(x - 2.5, y + 1, 3.2, leaf) + flora.shrub(x + 2, y + 1.6, 3.8, leaf)
    if variant % 2:
        body += _terrace(PLANS[colour][design], _LEDGES[colour], variant % 4 == 1, rng)
    return body


def _terrace(plan: Plan, ledge: RGB, on_the_left: bool, rng: Random) -> str:
    x, y = (min if on_the_left else max)(plan, key=lambda corner: slanted(*corner)[0])
    deck = scaled(regular(7, 10), 1, x * 1.03, y * 1.03)
    crown = rng.choice((flora.GINKGO, p.BLOSSOM, flora.LIME, p.FOLIAGE))
    return prism(deck, -2, 0.6, ledge, p.LAWN) + flora.tree(
        *slanted(x * 1.06, y * 1.06, 0.6), 6, crown
    )


def _garden(seen: list[Wall], rng: Random) -> str:
    body = ""
    for wall in seen:
        for share in (0.08, 0.2, 0.8, 0.92) if wall.length > 30 else (0.1,):
            body += flora.shrub(
                *wall.spot(share, 0, 3.5), rng.uniform(2.6, 3.8), rng.choice(_PLANTS)
            )
    for x, y in ((37, -22), (-34, 36), (36, 35)):
        if rng.random() < 0.8:
            crown = rng.choice((*_PLANTS, flora.GINKGO, p.BLOSSOM))
            grow = rng.choice((flora.tree, flora.tree, flora.poplar))
            body += grow(*slanted(x, y), rng.uniform(6.5, 8), crown)
    return body
