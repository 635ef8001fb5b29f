"""The nine characters, as busts drawn from -50 to 50."""

from collections.abc import Callable
from functools import cache

import pygame
from pygame import Surface

from sprites import palette as p
from sprites.cache import pieces
from sprites.palette import RGB, lit, mix
from sprites.signs import ginkgo, plain_leaf
from sprites.svg import (
    Gradient,
    circle,
    down,
    haze,
    line,
    moved,
    oval,
    paired,
    path,
    rect,
    ring,
    slant,
    square,
)

_FAIR: RGB = (248, 208, 176)
_WARM: RGB = (234, 182, 138)
_OLIVE: RGB = (208, 152, 106)
_BROWN: RGB = (170, 112, 74)
_DEEP: RGB = (124, 78, 54)
_BLACK: RGB = (42, 32, 40)
_SILVER: RGB = (226, 224, 220)
_RED, _BLUE, _YELLOW = p.BUILDING

_SOFT_JAW = "M-16-12C-16-34 16-34 16-12C16 2 9 13.5 0 14.5C-9 13.5-16 2-16-12Z"
_SQUARE_JAW = "M-16.5-12C-16.5-34 16.5-34 16.5-12C16.5 0 15 7 7 14Q0 17-7 14C-15 7-16.5 0-16.5-12Z"
_SHOULDERS = "M-42 52C-41 34-34 28-11 21Q0 32 11 21C34 28 41 34 42 52Z"


def _body(skin: RGB, coat: RGB) -> str:
    neck = path("M-7 6V18L-14 24L0 40L14 24L7 18V6Z", lit(skin, -0.08))
    neck += path("M-7 8V14Q0 22 7 17V8Z", mix(lit(skin, -0.2), (170, 84, 50), 0.22))
    folds = paired(line("M29 40L28 52", lit(coat, -0.4), 1, 0.6))
    return neck + path(_SHOULDERS, slant(lit(coat, 0.16), coat, lit(coat, -0.28))) + folds


def _head(skin: RGB, brow: RGB, soft: bool, iris: RGB = (84, 52, 34)) -> str:
    shade = lit(skin, -0.2)
    eye = (
        path("M3.6-6.6Q7-11.4 11.4-7.2Q7.6-4.2 3.6-6.6Z", (255, 250, 242))
        + circle(7.3, -7.3, 2.1, iris)
        + circle(7.3, -7.3, 1.1, _BLACK)
        + line("M3.6-6.8Q7-11.2 11.4-7.4" + ("l1.2-1" if soft else ""), _BLACK, 1.05)
        + line("M3.4-13.2Q8-15.8 12.4-13", brow, 1.2 if soft else 2)
    )
    lips = mix(lit(skin, -0.2), (190, 56, 62), 0.6 if soft else 0.25)
    return (
        paired(oval(16.4, -5, 2.9, 4.4, lit(skin, -0.1)))
        + path(_SOFT_JAW if soft else _SQUARE_JAW, slant(lit(skin, 0.14), skin, lit(skin, -0.08)))
        + path("M13-22C18-14 17 8 2 14.5C11 6 14-8 13-22Z", shade, 0.45)
        + paired(haze(9.5, 0.5, 5.5, 4, (226, 92, 80), 0.26 if soft else 0.12) + eye)
        + path(ring(-7.9, -8, 0.6) + ring(6.7, -8, 0.6), p.WHITE)
        + path(
            "M1-8L3.2 0.4Q0.6 3-2.6 1Q1.6 0.8 1-8Z", mix(lit(skin, -0.24), (170, 84, 50), 0.25), 0.8
        )
        + path("M-5.4 5Q-2 4.4 0 5Q2 4.4 5.4 5Q3 9.2 0 9.2T-5.4 5Z", lips)
        + path("M-4.4 5.5Q0 6.4 4.4 5.5Q0 8.6-4.4 5.5Z", p.CREAM)
    )


def _beard(colour: RGB, length: float) -> str:
    d = (
        f"M-16.6-8C-18 8-12 {length} 0 {length}S18 8 16.6-8L14.6-7Q13 2 7 3Q3 1.4 0 2.8"
        "Q-3 1.4-7 3Q-13 2-14.6-7Z"
    )
    smile = path("M-5 6Q0 7 5 6Q0 12-5 6Z", (150, 70, 62)) + path(
        "M-4 6.2Q0 7 4 6.2Q0 9-4 6.2Z", p.CREAM
    )
    return path(d, _sheen(colour)) + smile


def _sheen(colour: RGB) -> Gradient:
    return slant(lit(colour, 0.14), colour, lit(colour, -0.22))


def _spectacles(colour: RGB) -> str:
    lens = circle(7.6, -7, 5.8, p.WHITE, 0.15) + line(
        ring(7.6, -7, 5.8) + "M13.4-8L16.5-9", colour, 1.1
    )
    return paired(lens) + line("M-2-8Q0-9.5 2-8", colour, 1.1)


def _forester() -> str:
    hair, hat = (150, 76, 40), (66, 110, 70)
    checks = paired(line("M18 25V52M32 32V52M4 36H35M0 46H40", lit(_RED, -0.5), 3, 0.35, "butt"))
    return (
        _body(_FAIR, _RED)
        + checks
        + paired(path("M9 18L22 24L15 36L1 29Z", (240, 224, 190)))
        + _head(_FAIR, hair, False, (70, 116, 80))
        + _beard(hair, 25)
        + paired(path("M17.5-20L17-6L14-8L13-20Z", hair))
        + path("M-17-24C-17-38-10-43 0-40C10-43 17-38 17-24Z", _sheen(hat))
        + path("M-17-29Q0-25 17-29V-22H-17Z", p.TIMBER_DARK)
        + path("M-31-21C-22-28-14-23 0-23S22-28 31-21C22-15-22-15-31-21Z", lit(hat, -0.22))
        + moved(ginkgo(), 15, -34, 0.18, 28)
    )


def _surveyor() -> str:
    braid = "".join(
        oval(17 + at * 0.9, 8 + at * 6.4, 4.4 - at * 0.3, 4.4, _sheen(_BLACK)) for at in range(6)
    )
    staff = rect(-39, -30, 5, 82, p.CREAM, 1) + "".join(
        rect(-39, y, 5, 8, _RED) for y in range(-26, 50, 16)
    )
    return (
        path("M-19-12C-22-42 22-42 19-12Q21 4 16 10Q-17 16-19-12Z", _BLACK)
        + _body(_OLIVE, (196, 150, 96))
        + path("M-11 16Q0 24 11 16L15 24Q8 34-3 33L-7 46L-15 42L-11 30L-15 24Z", _sheen(_RED))
        + line("M-11 23Q0 30 11 23", lit(_RED, -0.4), 0.9)
        + _head(_OLIVE, _BLACK, True)
        + path("M-17-6C-22-40 22-40 17-6C15-14 9-20 3-23C-4-18-14-17-17-6Z", _sheen(_BLACK))
        + line("M-17-21Q0-33 17-21", p.TIMBER_DARK, 3.4)
        + paired(circle(7, -28, 6, p.GOLD) + circle(7, -28, 4.2, slant(p.WHITE, p.WATER)))
        + braid
        + rect(18.5, 42, 6, 2.6, _RED, 1)
        + staff
    )


def _carpenter() -> str:
    return (
        _body(_DEEP, _RED)
        + path("M-19 37H19L21 52H-21Z", _sheen(p.TIMBER))
        + paired(line("M16 39L18 25", p.TIMBER, 4.4, cap="butt") + circle(15.6, 40.5, 1.6, p.CREAM))
        + line("M-7 44H7V52M-7 44V52", p.TIMBER_DARK, 0.8)
        + _head(_DEEP, _BLACK, False)
        + _beard(_BLACK, 18)
        + path("M-17-9C-23-44 23-44 17-9L14-12L13-22Q0-25-13-22L-14-12Z", _sheen(_BLACK))
        + path("M-18-24Q0-31 18-24L17.5-18Q0-24-17.5-18Z", _sheen(_RED))
        + line("M15-6L27-19", p.GOLD, 2.4)
        + line("M-33 52L-36 16", p.TIMBER_DARK, 3.6)
        + moved(rect(-9, -5, 18, 10, _sheen(p.TIMBER), 2), -36, 14, angle=-6)
    )


def _inventor() -> str:
    hair = (214, 104, 48)
    curls = (
        (-18, -22, 10),
        (18, -22, 10),
        (-9, -32, 10),
        (8, -33, 10),
        (-22, -9, 8),
        (22, -9, 8),
        (-20, 3, 7),
        (20, 3, 7),
    )
    fringe = ((-12, -22, 6), (-3, -25, 6), (7, -24, 6), (14, -19, 4.6))
    freckles = "".join(ring(x, y, 0.45) for x, y in ((8, 1), (10.5, 0.4), (11.5, 2.4), (9, 3)))
    return (
        path("".join(ring(*curl) for curl in curls), lit(hair, -0.14))
        + _body(_FAIR, _BLUE)
        + paired(
            path("M11 20L28 26L20 52H8Z", p.CREAM) + line("M11 21L19 33L10 46", p.PAPER_DARK, 1.2)
        )
        + _head(_FAIR, lit(hair, -0.3), True, (52, 120, 150))
        + paired(path(freckles, lit(hair, -0.2)))
        + "".join(circle(x, y, r, _sheen(hair)) for x, y, r in fringe)
        + _spectacles(p.BUILDING_DARK[1])
        + haze(33, 13, 12, 12, p.LAMP, 0.9)
        + line("M33 22Q34 30 28 33", p.INK_SOFT, 1.4)
        + circle(33, 13, 5.4, down(p.WHITE, p.GOLD))
        + moved(plain_leaf(p.FOLIAGE), 33, 13.6, 0.075)
        + rect(30.6, 17.8, 4.8, 4.4, p.INK_SOFT, 1.2)
    )


def _planner() -> str:
    navy = p.BUILDING_DARK[1]
    chart = rect(-13, -10, 26, 20, p.GLASS, 2) + line(
        "M-13-3H13M-13 4H13M-5-10V10M4-10V10", p.WHITE, 0.8
    )
    chart += rect(-4, -2, 7, 5, _RED) + rect(5, -9, 7, 5, _YELLOW) + rect(-12, -9, 6, 5, _BLUE)
    return (
        _body(_WARM, navy)
        + path("M-9 16Q0 21 9 16L11 26L0 46L-11 26Z", p.CREAM)
        + path("M-2.6 23H2.6L2 27L4 40L0 46L-4 40L-2 27Z", _BLUE)
        + paired(path("M10 19L19 25L14 33L16 36L0 52L0 46Z", lit(navy, 0.2)))
        + _head(_WARM, _BLACK, False)
        + path(
            "M-17-6C-22-22-18-34-8-35C2-43 22-36 19-20L17-6L14.6-9L13-21C4-17-6-19-11-23L-14.6-9Z",
            _sheen(_BLACK),
        )
        + line("M-8-30Q2-35 12-29", (104, 108, 134), 1.2, 0.8)
        + moved(chart, 26, 31, angle=-10)
    )


def _architect() -> str:
    return (
        path("M-21 12C-27-48 27-48 21 12Q0 17-21 12Z", lit(_SILVER, -0.22))
        + _body(_BROWN, _BLUE)
        + path("M-8.5 14Q0 19 8.5 14L11 25Q0 32-11 25Z", p.BUILDING_DARK[1])
        + line("M-11 27L0 42L11 27", p.GOLD, 0.9)
        + path("M0 39L4.5 47H-4.5Z", p.GOLD)
        + _head(_BROWN, (84, 80, 84), True)
        + path(
            "M-21 13C-29-48 29-48 21 13L15 11C17-4 15-16 8-24C2-16-8-14-15-13C-17-4-16 4-14 12Z",
            _sheen(_SILVER),
        )
        + line("M6-29Q-6-28-15-18M12-26Q19-14 19 4", p.WHITE, 1, 0.8)
        + paired(line(ring(16, 4, 2.4), p.GOLD, 1))
        + line("M-27 52L-38 10", p.CREAM, 7.5, cap="butt")
        + line("M-32 33L-33 29", _RED, 7.8, cap="butt")
        + oval(-38, 10, 3.8, 2, p.BUILDING_DARK[1])
    )


def _gardener() -> str:
    hair, straw = (92, 56, 38), (236, 198, 116)
    petals = "".join(moved(oval(0, -3, 2, 3, p.WHITE), angle=turn) for turn in range(0, 360, 60))
    daisy = petals + circle(0, 0, 1.8, p.GOLD)
    return (
        oval(0, -20, 36, 17, lit(straw, -0.22))
        + path("M-18-16C-26 0-20 10-26 24Q-14 32 0 22Q14 32 26 24C20 10 26 0 18-16Z", hair)
        + _body(_WARM, _YELLOW)
        + path("M-16 38H16L18 52H-18Z", p.PINE)
        + paired(line("M13 39L16 24", p.PINE, 4, cap="butt") + circle(12.6, 41, 1.4, p.GOLD))
        + _head(_WARM, hair, True, (76, 116, 64))
        + paired(path("M0-26C3-18 12-15 16.5-6L19-22Z", hair))
        + path("M-17-27C-17-47 17-47 17-27Z", _sheen(straw))
        + path("M-36-20C-34-35 34-35 36-20C22-27-22-27-36-20Z", _sheen(straw))
        + line("M-16-31Q0-35 16-31", p.PINE, 3.4)
        + moved(daisy, -14, -32)
        + line("M33 44V26", p.PINE, 1.4)
        + moved(plain_leaf(p.LAWN), 29, 22, 0.17, -28)
        + moved(plain_leaf(p.FOLIAGE), 38, 26, 0.14, 36)
        + path("M25 38H41L39 52H27Z", (196, 104, 64))
    )


def _envoy() -> str:
    wrap = (236, 168, 36)
    return (
        _body(_BROWN, p.CREAM)
        + path("M-9 15Q0 20 9 15L11 23Q0 30-11 23Z", p.PAPER_DARK)
        + path("M-30 28L-16 22L26 52H2Z", _sheen(wrap))
        + line("M-28 28L4 51M-17 23L23 51", p.FOREST, 1.2)
        + moved(ginkgo(edge=3), 20, 35, 0.14)
        + _head(_BROWN, _BLACK, False)
        + _beard((56, 44, 46), 21)
        + path("M-17-6C-29-28-14-44 0-44S29-28 17-6Q12-19 0-24Q-12-19-17-6Z", _sheen(wrap))
        + line(
            "M0-24Q9-33 16-36M-19-17Q-8-31 8-42M-20-26Q-12-36-2-43M19-16Q14-24 5-28",
            lit(wrap, -0.35),
            0.9,
        )
        + circle(0, -27, 3.2, p.CREAM)
        + circle(0, -27, 2, p.PINE)
    )


def _curator() -> str:
    beads = "".join(ring(x, 35 - x * x * 0.075, 1.7) for x in range(-12, 13, 4))
    return (
        circle(0, -36, 9.5, _sheen(lit(_SILVER, -0.1)))
        + line("M-14-44L13-32", p.TIMBER_DARK, 1.4)
        + moved(ginkgo(), -16, -43, 0.12, -60)
        + _body(_FAIR, (92, 60, 84))
        + paired(path("M11 19C34 26 41 34 42 52H12Q18 36 11 19Z", _sheen(_YELLOW)))
        + paired(line("M16 22Q22 38 17 52", p.BUILDING_DARK[2], 1, 0.6))
        + path(beads, p.CREAM)
        + _head(_FAIR, (150, 144, 140), True, (84, 110, 130))
        + path("M-17-5C-26-40 26-40 17-5C15-15 6-17 0-24C-6-17-15-15-17-5Z", _sheen(_SILVER))
        + paired(line("M2-28Q8-21 16-18", lit(_SILVER, -0.25), 0.7) + circle(16.6, 1, 1.8, p.GOLD))
        + paired(line("M5.4 1.6Q7.6 3.6 7.6 6", lit(_FAIR, -0.3), 0.6, 0.7))
        + _spectacles((176, 120, 28))
    )


_CHARACTERS: tuple[Callable[[], str], ...] = (
    _forester, _surveyor, _carpenter,
    _inventor, _planner, _architect,
    _gardener, _envoy, _curator,
)  # fmt: skip


@cache
def bust(colour: int, action: int) -> str:
    return _CHARACTERS[colour * 3 + action]()


@pieces
def portrait(colour: int, action: int, px: int) -> Surface:
    """A round medallion."""
    ground = rect(-50, -50, 100, 100, down(p.BUILDING_LIGHT[colour], p.CREAM))
    rim = line(ring(0, 0, 48.5), p.BUILDING[colour], 5) + line(ring(0, 0, 46), p.CREAM, 1.2)
    drop, zoom = (4, 0.98) if px > 48 else (14, 1.5)  # a small one has room only for the face
    surface = square(ground + moved(bust(colour, action), 0, drop, zoom) + rim, px)
    disc = square(circle(0, 0, 50, p.WHITE), px)
    pygame.surfarray.pixels_alpha(surface)[:] = pygame.surfarray.pixels_alpha(disc)
    return surface
