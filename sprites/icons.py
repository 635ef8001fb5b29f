"""Icons of the game's own things, in full colour, with a dark edge to read on any ground."""

import math
from collections.abc import Iterable
from itertools import cycle

import pygame
from pygame import Surface

from sprites import palette as p
from sprites.cache import furniture
from sprites.glyphs import GLYPHS, glyph
from sprites.medals import MEDAL_ICONS, medal
from sprites.models import small_square
from sprites.palette import RGB, lit
from sprites.signs import SHAPES, cube, ginkgo, plain_leaf, shape, star_points
from sprites.svg import (
    circle,
    down,
    edged,
    line,
    moved,
    oval,
    paired,
    path,
    rect,
    ring,
    rounded,
)

_EDGE: RGB = (40, 44, 40)
_BRASS: RGB = (116, 74, 10)
_CARD_GREEN: RGB = (64, 150, 110)
_FRESH: RGB = (164, 216, 96)
_LILAC: RGB = (208, 156, 232)
_LAUREL_EDGE: RGB = (18, 66, 40)
_BLUE = p.BUILDING[1]
_LAWN = edged(rounded(-44, 35, 88, 8, 4), p.LAWN, _EDGE, 4)
_GILT = down(lit(p.GOLD, 0.45), p.GOLD, (228, 160, 36))


def _reserve() -> str:
    """Resources still in their crate."""
    piece, wood = cube((226, 96, 76), _EDGE, 8), (74, 46, 28)
    heap = "".join(moved(piece, x, y, 0.5) for x, y in ((0, -23), (-23, -3), (23, -3)))
    crate = edged("M-45 12H45L40 42H-40Z", down(p.STONE, p.TIMBER), wood, 5)
    return heap + crate + line("M-13 25H13", wood, 8)


def _slab(y: float, colour: RGB) -> str:
    body = edged("M0-22L43-3V8L0 28L-43 8V-3Z", lit(colour, -0.15), lit(colour, -0.7), 4.5)
    return moved(body + path("M0-22L43-3L0 16L-43-3Z", lit(colour, 0.35)), y=y)


def _card(fill: RGB) -> str:
    return edged(rounded(-27, -38, 54, 76, 7), fill, _EDGE, 5)


def _back() -> str:
    return _card(_CARD_GREEN) + moved(plain_leaf(p.GOLD), scale=0.48)


def _house(floors: int, wide: float) -> str:
    """Of no colour, so that only its height speaks."""
    eaves, half = 36 - floors * 16 - 6, wide / 2 - 3
    windows = "".join(f"M-10 {26 - row * 16}h7m6 0h7" for row in range(floors))
    roof = f"M{-half - 4} {eaves}L0 {max(-45, eaves - 20)}L{half + 4} {eaves}Z"
    return (
        edged(rounded(-half, eaves, 2 * half, 36 - eaves, 2), p.CREAM, _EDGE, 4)
        + line(windows, (62, 104, 112), 8, cap="butt")
        + edged(roof, p.TIMBER, _EDGE, 4)
    )


def _laurel(leaves: Iterable[tuple[float, float, float]], size: float) -> tuple[str, str]:
    """The rim and the leaves, each of which is given by its place and its angle."""
    leaf, rims, blades = "M0 4Q-17-14 0-36Q17-14 0 4Z", "", ""
    for (x, y, angle), green in zip(leaves, cycle(((190, 234, 116), (126, 204, 88)))):
        rims += moved(line(leaf, _LAUREL_EDGE, 8 / size), x, y, size, angle)
        blades += moved(edged(leaf, green, _LAUREL_EDGE, 1.2 / size), x, y, size, angle)
    return rims, blades


def _wreath() -> str:
    turns = [math.radians(turn) for turn in range(114, 5, -18)]
    leaves = [
        (-39 * math.sin(turn), 39 * math.cos(turn) + 3, math.degrees(turn) + lean)
        for turn in turns
        for lean in (-54, -104)
    ]
    return "".join(map(paired, _laurel(leaves, 0.44)))


def _sprig() -> str:
    """Of the wreath, which itself would look like a nought after a figure."""
    leaves = (0, -8, 0), (0, 6, 46), (0, 6, -46), (0, 32, -54), (0, 32, 54)
    stem = line("M0 0V50", _LAUREL_EDGE, 14) + line("M0 0V50", (126, 204, 88), 6)
    return moved(stem + "".join(_laurel(leaves, 1.3)), 0, 0, 1, 32)


def _resource_on(colour: int) -> str:
    """A house with its colour's shape for a gable, and a resource before it."""
    base = p.BUILDING[colour]
    house = edged("M-44 42V-10L-7-44L30-10V42Z", down(lit(base, 0.25), base), lit(base, -0.7), 4.5)
    sign = moved(path(SHAPES[colour], p.SIGN_INK[colour]), -10, -3, 0.42)
    piece = cube((220, 76, 56), p.CREAM, 15) + cube((220, 76, 56))
    return house + sign + moved(piece, 25, 24, 0.44)


def _cards_with(face: RGB, sign: str) -> str:
    behind = moved(_card(lit(face, -0.15)), -13, 1, 0.98, -14)
    return behind + moved(_card(face) + sign, 11, 2, 1.06, 6)


def _counted(icons: dict[str, str]) -> dict[str, str]:
    """What the end-game cards count."""
    counted = {}
    for colour, name in enumerate(("red", "blue", "yellow")):
        sign = moved(path(SHAPES[colour], p.SIGN_INK[colour]), scale=0.4)
        counted[f"on_{name}"] = _resource_on(colour)
        counted[f"{name}_cards"] = _cards_with(p.BUILDING[colour], sign)
    for action in ("exploit", "urbanize", "floor"):
        card = moved(_card(p.CREAM), -11, -1, 1.0, -10)
        counted[f"{action}_cards"] = card + moved(icons[action], 10, 8, 0.8)
    return counted


def _coloured() -> dict[str, str]:
    white = p.WHITE
    star = star_points(5, 43, 22)
    crane = "M-18 42V-40M-42-24H42M-18-42L36-24M-18-42L-40-24M-34 42H-2"
    handles = "M-24-30H-40Q-42-2-16 2M24-30H40Q42-2 16 2"
    return {
        "resource": cube((220, 76, 56)),
        "tile": edged(rounded(-37, -38, 74, 76, 12), lit(_BLUE, -0.25), (16, 54, 96), 5)
        + rect(-37, -38, 74, 63, down(lit(_BLUE, 0.3), _BLUE), 12)
        + line(rounded(-20, -23, 40, 33, 4), (214, 238, 255), 7),
        "point": moved(
            edged(star, _GILT, _BRASS, 5.5) + path("M0 0V-43L-13-18L-41-13Z", white, 0.4), y=4
        ),
        "score": _sprig(),
        "wreath": _wreath(),
        "exploit": line("M-25-2C-25-52 25-52 25-2", _EDGE, 16)
        + line("M-25-2C-25-52 25-52 25-2", _FRESH, 8)
        + edged("M-43-3H43L30 42H-30Z", down(lit(_FRESH, 0.2), (96, 168, 66)), _EDGE, 5)
        + line("M-17 11L-14 30M0 11V30M17 11L14 30", (36, 96, 44), 6),
        "urbanize": edged(
            "M0-43L44-2H31V42H-31V-2H-44Z", down((150, 232, 220), (64, 190, 184)), _EDGE, 5
        )
        + line("M0-9V29M-19 10H19", p.FOREST_DARK, 12, cap="butt"),
        "floor": edged(rounded(-42, 27, 84, 16, 3), _LILAC, _EDGE, 5)
        + edged("M0-44L34-10H14V16H-14V-10H-34Z", down(lit(_LILAC, 0.5), _LILAC), _EDGE, 5),
        "end": edged(rounded(-36, -44, 7, 88, 3), p.TIMBER, _EDGE, 4)
        + edged("M-27-38H42V16H-27Z", p.CREAM, _EDGE, 5)
        + path("M-27-38h23v18h-23ZM19-38h23v18H19ZM-4-20h23v18H-4ZM-27-2h23v18h-23Z", _EDGE)
        + path("M19-2h23v18H19Z", _EDGE),
        "red": shape(0),
        "blue": shape(1),
        "yellow": shape(2),
        "card": moved(_card(p.CREAM) + moved(plain_leaf(p.GOOD), scale=0.48), scale=1.02, angle=12),
        "deck": moved(_card(p.CREAM), 15, 7, 0.94)
        + moved(_card(p.CREAM), 2, 0, 0.94)
        + moved(_back(), -12, -7, 0.94),
        "discard": moved(_card(p.PAPER_DARK), -11, 0, 0.92, -16)
        + moved(_card(p.CREAM) + line("M-12-12L12 12M12-12L-12 12", p.BAD, 9), 11, 2, 0.92, 14),
        "supply": _slab(17, _BLUE) + _slab(-2, _BLUE) + _slab(-22, _BLUE),
        "pool": _reserve(),
        "new_hand": edged(ring(0, 0, 43), p.CREAM, _EDGE, 5)
        + line("M-25-4A26 26 0 0 1 17-19M25 4A26 26 0 0 1-17 19", p.GOOD, 10)
        + path("M31-30V-3H4ZM-31 30V3H-4Z", p.GOOD),
        "first": edged(ring(0, 0, 43), _GILT, _BRASS, 5) + line("M-13-13L4-25V25", (70, 44, 8), 13),
        "district": edged("M-42-42H0V0H42V42H-42Z", p.CREAM, _EDGE, 5)
        + "".join(rect(x, y, 28, 28, (214, 96, 60), 4) for x, y in ((-35, -35), (-35, 7), (7, 7))),
        "low": moved(_house(2, 42), 20) + moved(_house(1, 42), -22) + _LAWN,
        "tall": moved(_house(4, 40)) + _LAWN,
        "construction": line(crane + "M28-24V6", _EDGE, 16)
        + line("M28-24V6", p.CREAM, 4)
        + line(crane, (246, 160, 52), 8)
        + edged(rounded(14, 6, 28, 18, 2), p.CREAM, _EDGE, 4),
        "token": edged(rounded(-43, -38, 86, 80, 38), p.TIMBER, _EDGE, 5)
        + oval(0, -4, 43, 36, p.CREAM)
        + line("M-16 14L0-24L16 14M-10 4H10", p.FOREST, 9),
        "crown": edged("M-42-22L-20 0L0-34L20 0L42-22L33 36H-33Z", _GILT, _BRASS, 5)
        + line("M-32 23H32", _BRASS, 4, 0.6)
        + "".join(circle(x, y, 6, p.CREAM) for x, y in ((-41, -24), (0, -36), (41, -24))),
        **{name: medal(level) for level, name in enumerate(MEDAL_ICONS)},
        "lock": line("M-19-2V-18A19 19 0 0 1 19-18V-2", _EDGE, 19)
        + line("M-19-2V-18A19 19 0 0 1 19-18V-2", p.STONE, 9)
        + edged(rounded(-33, -6, 66, 48, 8), _GILT, _BRASS, 5)
        + line("M0 11V25", _BRASS, 10),
        "leaf": moved(ginkgo(edge=3.5), scale=0.95),
        "trophy": line(handles, _BRASS, 14)
        + line(handles, p.GOLD, 6)
        + edged(
            "M-27-42H27C29-6 18 8 6 13V27L22 33V43H-22V33L-6 27V13C-18 8-29-6-27-42Z",
            _GILT,
            _BRASS,
            5,
        )
        + line("M-15-32Q-15-12-9-4", white, 6, 0.7),
    }


_COLOURED = _coloured()
_COLOURED |= _counted(_COLOURED)
ICONS = (*_COLOURED, *GLYPHS)


def drawing(name: str) -> str:
    """An icon in full colour, as a part for a larger picture."""
    return _COLOURED[name]


def icon(name: str, px: int, colour: RGB | None = None) -> Surface:
    """`colour` tints the glyphs; the icons in full colour ignore it."""
    return _icon(name, px, p.INK if colour is None or name in _COLOURED else colour)


@furniture
def _icon(name: str, px: int, colour: RGB) -> Surface:
    if name in _COLOURED:
        return small_square(_COLOURED[name], px)
    picture = small_square(glyph(name, p.WHITE, px), px)
    pygame.surfarray.pixels3d(picture)[:] = colour
    return picture
