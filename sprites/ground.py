"""What lies on the board besides buildings: streets, verges, tokens and scenery."""

import math
from random import Random

from sprites import flora
from sprites import palette as p
from sprites.buildings import CELL_ASPECT, on_cell
from sprites.cache import Sprite, pieces
from sprites.flora import GINKGO, LIME
from sprites.lettering import letter_name, stamp
from sprites.palette import RGB, lit, mix
from sprites.svg import across, circle, down, haze, line, moved, oval, path, rect, ring, rounded

_PAVING: RGB = (228, 214, 180)
_STREETS = 8
_SCENES = 48


def street(cell: int, variant: int = 0) -> Sprite:
    """Paving that overlaps its neighbours', so the city has no seams and its corners are round."""
    return _street(cell, variant % _STREETS)


@pieces
def _street(cell: int, variant: int) -> Sprite:
    rng = Random(variant)
    x, y = 52 + 60 / max(1, cell), 50 * CELL_ASPECT + 2 + 60 / max(1, cell)
    body = rect(-x, -y, 2 * x, 2 * y, _PAVING, 7)
    body += rect(-44, -39, 88, 79.5, mix(_PAVING, p.TIMBER_DARK, 0.2), 10)
    body += rect(-43, -38, 86, 76, p.LAWN, 9)
    for side in (-1, 1):
        body += _walker(side * 45.6, rng.uniform(-30, 16), rng)
    return on_cell(body, cell, (-x, -y, 2 * x, 2 * y))


def _walker(x: float, y: float, rng: Random) -> str:
    coat = rng.choice((*p.BUILDING_DARK, p.FOREST, p.WHITE))
    figure = oval(0.8, 0, 1.5, 0.6, p.SHADE, 0.3) + rect(-0.9, -3.2, 1.8, 3.2, coat, 0.8)
    return moved(figure + circle(0, -3.9, 0.85, p.TIMBER_DARK), x, y, 1.25)


def verge(cell: int, variant: int = 0) -> Sprite:
    """Mown grass and bushes that reach beyond the cell. Draw all verges before any street."""
    return _verge(cell, variant % _STREETS)


@pieces
def _verge(cell: int, variant: int) -> Sprite:
    rng = Random(variant)
    body = ""
    for reach in (1.0, 0.88):
        turns = (math.tau * (at + rng.uniform(-0.3, 0.3)) / 9 for at in range(9))
        patches = "".join(
            ring(
                48 * reach * math.cos(turn),
                44 * reach * math.sin(turn),
                rng.uniform(24, 34) * reach,
            )
            for turn in turns
        )
        body += path(patches + ring(0, 0, 40), (184, 206, 124), 0.22)
    body += rect(-53.5, -48, 108, 99, p.PINE, 9, 0.3)
    for side in (-1, 1):
        along, down_side = rng.uniform(-36, 30), rng.uniform(-26, 30)
        for x, y in ((along, 3 + side * 53), (side * 58, down_side)):
            crown = rng.choice((p.FOLIAGE, p.FOLIAGE, LIME, p.PINE))
            body += flora.flowers(x, y + 2, 11, rng.choice((p.CREAM, p.BLOSSOM, p.LAMP)), rng, 0.9)
            body += flora.shrub(x, y + 2, rng.uniform(5, 7.5), crown) + flora.bush(
                x + 5, y + 6, 3.2, LIME
            )
    return on_cell(body, cell, (-84, -80, 168, 160))


def token_disc() -> str:
    """A wooden counter, with the centre of its face at (0, -3)."""
    wood = across(lit(p.TIMBER, 0.1), lit(p.TIMBER, -0.15), lit(p.TIMBER, -0.45))
    return (
        haze(3, 6, 30, 25, p.SHADE, 0.5)
        + path("M-23-3V3A23 20.5 0 0 0 23 3V-3Z", wood)
        + oval(0, -3, 23, 20.5, down(p.WHITE, p.PAPER_DARK))
        + oval(0, -3, 20, 17.7, down(p.FOREST, (46, 108, 82)))
        + line(ring(0, -3, 17.8, 15.6), p.GOLD, 0.7, 0.8)
    )


@pieces
def token(letter: str | int, cell: int) -> Sprite:
    sprite = on_cell(token_disc(), cell, (-28, -25, 62, 57))
    x, y = sprite.anchor
    stamp(sprite.surface, letter_name(letter), (x, y - cell * 0.03), cell * 0.28, p.CREAM)
    return sprite


def scenery(cell: int, variant: int = 0) -> Sprite:
    return _scenery(cell, variant % _SCENES)


@pieces
def _scenery(cell: int, variant: int) -> Sprite:
    rng = Random(variant)
    scenes = (
        _grove,
        _pasture,
        _pines,
        _pool,
        _grove,
        _stones,
        _orchard,
        _wild,
        _grove,
        _field,
        _pines,
        _wild,
    )
    grass = "".join(flora.tuft(rng.uniform(-40, 40), rng.uniform(-30, 38), 3) for _ in range(5))
    body = line(grass, p.FOLIAGE, 0.8, 0.55) + scenes[variant % len(scenes)](rng)
    return on_cell(body, cell, (-50, -60, 104, 106))


def _spots(rng: Random, count: int) -> list[tuple[float, float]]:
    """Apart from one another, the farthest first."""
    places = rng.sample(
        ((-22, -10), (0, -16), (22, -6), (-14, 12), (8, 8), (24, 22), (-4, 28)), count
    )
    shaken = ((x + rng.uniform(-5, 5), y + rng.uniform(-4, 4)) for x, y in places)
    return sorted(shaken, key=lambda spot: spot[1])


def _grove(rng: Random) -> str:
    crowns = (p.FOLIAGE, p.FOLIAGE, p.FOLIAGE, LIME, GINKGO)
    return "".join(
        flora.tree(x, y, rng.uniform(11, 16), rng.choice(crowns))
        for x, y in _spots(rng, rng.randint(4, 6))
    )


def _pines(rng: Random) -> str:
    spots = _spots(rng, rng.randint(4, 7))
    return "".join(flora.conifer(x, y, rng.uniform(8, 12.5)) for x, y in spots)


def _pasture(rng: Random) -> str:
    (x, y), *flock = _spots(rng, 4)
    return flora.tree(x, y, 11, LIME) + "".join(flora.sheep(*spot) for spot in flock)


def _pool(rng: Random) -> str:
    side = rng.choice((-1, 1))
    bank = flora.tree(side * 22, -8, 11, rng.choice((p.FOLIAGE, p.BLOSSOM)))
    return flora.pond(0, 8, rng.uniform(26, 33)) + bank + flora.rock(-side * 22, 23, 5)


def _stones(rng: Random) -> str:
    (x, y), *rest = _spots(rng, 3)
    stones = (flora.rock(a, b, 8) + flora.rock(a + 8, b + 3, 4) for a, b in rest)
    return flora.poplar(x, y, 10) + flora.shrub(x + 9, y + 3, 6, LIME) + "".join(stones)


def _orchard(rng: Random) -> str:
    colour = rng.choice((p.BLOSSOM, GINKGO))
    return "".join(flora.tree(x, y, rng.uniform(8, 11), colour) for x, y in _spots(rng, 3))


def _wild(rng: Random) -> str:
    (x, y), *rest = _spots(rng, 4)
    blooms = (
        flora.flowers(a, b, 11, rng.choice((p.CREAM, p.LAMP, p.BLOSSOM)), rng) for a, b in rest
    )
    return "".join(blooms) + flora.shrub(x, y, 7) + flora.shrub(x + 8, y + 3, 5, LIME)


def _field(rng: Random) -> str:
    crop = rng.choice(((232, 208, 112), (176, 156, 208), (170, 204, 100)))
    rows = "".join(f"M-25 {y}q25-4 50 0" for y in range(-8, 25, 6))
    heads = "".join(
        ring(x, y - 2.6 + x * x / 312, 1.9) for y in range(-8, 25, 6) for x in range(-24, 25, 4)
    )
    body = path(rounded(-31, -15, 62, 42, 9), (150, 146, 92), 0.45)
    body += line(rows, flora.leafy(p.LAWN, -0.3), 4.2) + path(heads, crop)
    return body + flora.turbine(rng.uniform(-20, 20), -14, 26, rng.uniform(0, 120))
