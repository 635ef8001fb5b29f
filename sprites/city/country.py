"""The country round the city: what can stand on a cell, and the river's water."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from sprites import flora
from sprites import palette as p
from sprites.cache import Sprite, city
from sprites.city.slant import slanted
from sprites.city.solids import laid, oblong, prism, sprite, swept
from sprites.palette import RGB, lit, mix
from sprites.svg import Point, haze, line, moved, oval, path, rect, through

VARIANTS = 3
_ROOM = (-84, -100, 176, 152)
_WOODS = (p.FOLIAGE, (54, 122, 76), flora.LIME, (88, 152, 72), (54, 122, 76))
_CROPS: tuple[RGB, ...] = ((206, 196, 100), (104, 160, 80), (164, 190, 88))


class Scenery(Enum):
    GRASS = auto()
    COPSE = auto()
    WOOD = auto()
    FIELD = auto()
    FARM = auto()
    """Sheep, a cottage or a turbine."""
    BOAT = auto()


def _spots(rng: Random, count: int, reach: float, flat: bool) -> list[Point]:
    """Apart from each other, from the back to the front."""
    spots: list[Point] = []
    for _ in range(count):
        tries = [(rng.uniform(-reach, reach), rng.uniform(-reach, reach)) for _ in range(5)]
        spots.append(
            max(
                tries, key=lambda a: min((abs(complex(*a) - complex(*b)) for b in spots), default=0)
            )
        )
    return sorted(spots if flat else (slanted(*each) for each in spots), key=lambda spot: spot[1])


def _grass(rng: Random, flat: bool) -> str:
    tufts = "".join(flora.tuft(x, y, 3.4) for x, y in _spots(rng, 5, 44, flat))
    body = line(tufts, (84, 136, 72), 0.8, 0.6)
    for x, y in _spots(rng, 2, 36, flat):
        body += flora.flowers(x, y, 9, rng.choice((p.CREAM, (250, 226, 130), p.BLOSSOM)), rng, 0.8)
    return body


def _trees(rng: Random, count: int, flat: bool) -> str:
    body = haze(4, 0, 72, 46, (24, 84, 62), 0.4) if count > 4 else _grass(rng, flat)
    for x, y in _spots(rng, count, 46 if count > 4 else 30, flat):
        luck, r = rng.random(), rng.uniform(11, 16)
        if luck < 0.28:
            body += flora.conifer(x, y, r * 0.95)
        elif luck < 0.38:
            body += flora.poplar(x, y, r * 0.9, rng.choice(_WOODS))
        else:
            body += flora.tree(x, y, r, flora.GINKGO if luck > 0.92 else rng.choice(_WOODS))
    return body


def _field(crop: RGB, rng: Random, flat: bool) -> str:
    rows = "".join(f"M-40 {y}H40" for y in range(-36, 40, 9))
    body = rect(-47, -47, 94, 94, mix(crop, p.MEADOW, 0.45), 7) + line(
        rows, lit(crop, -0.14), 5, 0.7
    )
    body = laid(body + moved(line(rows, lit(crop, 0.12), 3.4), 0, -1), flat)
    for x in range(-42, 44, 11):
        if rng.random() < 0.7:
            across, down = (x, 49) if flat else slanted(x, 49)
            body += flora.shrub(across, down, rng.uniform(4.5, 6.5), rng.choice(_WOODS))
    return body


def _farm(variant: int, rng: Random, flat: bool) -> str:
    body = _grass(rng, flat)
    if variant == 0:
        return body + "".join(
            moved(flora.sheep(0, 0), x, y, 1.3) for x, y in _spots(rng, 5, 32, flat)
        )
    if variant == 1:
        return body + oval(13, 0, 15, 2, p.SHADE, 0.16) + flora.turbine(0, 0, 40, 35)
    body += flora.tree(-20, -6, 11, p.BLOSSOM) + haze(10, 0, 26, 13, p.SHADE, 0.3)
    body += prism(oblong(12, 9), 0, 9, p.CREAM) + path("M-8 6.4v-6l4 1.3v6Z", p.TIMBER_DARK)
    return body + swept(oblong(15, 12), [(1, 9), (0.05, 21)], (150, 124, 92))


def _boat(variant: int) -> str:
    body = oval(0, 1.5, 15, 3.4, p.WHITE, 0.3) + path("M-11-3H12L8 2H-8Z", p.TIMBER_DARK)
    body += path("M0-28Q11-15 10-5H0Z", p.CREAM) + path(
        "M-1.5-24L-10-5H-1.5Z", p.BLOSSOM if variant else p.STONE
    )
    return body


@city
def scenery(kind: Scenery, variant: int, cell: int, flat: bool) -> Sprite:
    rng = Random(f"{kind.name} {variant}")
    match kind:
        case Scenery.GRASS:
            body = _grass(rng, flat)
        case Scenery.COPSE:
            body = _trees(rng, variant + 1, flat)
        case Scenery.WOOD:
            body = _trees(rng, 9, flat)
        case Scenery.FIELD:
            body = _field(_CROPS[variant], rng, flat)
        case Scenery.FARM:
            body = _farm(variant, rng, flat)
        case Scenery.BOAT:
            body = _boat(variant)
    return sprite(body, cell, _ROOM)


def river(banks: Sequence[tuple[Point, Point]], cell: float) -> str:
    """Between pairs of points on its two banks, in pixels."""

    def band(spare: float) -> str:
        near, far = (
            [(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for a, b in banks]
            for share in (-spare, 1 + spare)
        )
        return through((*near, *far[::-1])) + "Z"

    body = path(band(0.12), p.PINE, 0.14) + path(band(0.06), (214, 208, 156))
    body += path(band(0), (150, 210, 200)) + path(band(-0.07), (104, 186, 196))
    body += path(band(-0.2), (84, 170, 192))
    ripples = ""
    for (ax, ay), (bx, by) in banks:
        share = 0.15 + 0.7 * (round(abs(bx - ax) * 997 / cell) % 13) / 13
        ripples += f"M{ax + (bx - ax) * share:.1f} {ay + (by - ay) * share:.1f}h{cell * 0.1:.1f}"
    return body + line(ripples, p.WHITE, cell / 110, 0.4)
