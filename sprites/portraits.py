"""The nine characters, as busts drawn from -50 to 50."""

from collections.abc import Callable
from functools import cache

from pygame import Surface

from sprites import palette as p
from sprites.anatomy import (
    BLACK,
    BROWN,
    DEEP,
    FAIR,
    OLIVE,
    SILVER,
    WARM,
    Face,
    head,
    sheen,
    tilted,
    torso,
)
from sprites.attire import beads, spectacles, wrap
from sprites.cache import pieces
from sprites.hair import arc, beard, braid, curls, lock, moustache
from sprites.medallion import backdrop, medallion, sitter
from sprites.palette import lit, mix
from sprites.signs import ginkgo, plain_leaf
from sprites.svg import (
    circle,
    down,
    edged,
    haze,
    line,
    moved,
    oval,
    paired,
    path,
    rect,
    ring,
    slant,
)

_RED, _BLUE, _YELLOW = p.BUILDING


def _forester() -> str:
    hair, felt = (140, 84, 52), (66, 110, 70)
    face = Face(
        FAIR, lit(hair, -0.25), (70, 126, 90), jaw=15, chin=16, eyes=0.8, nose=1.2, age=1, turn=0.8
    )
    checks = paired(line("M18 25.6V56M32 30V56M4 36H37M0 46H41", lit(_RED, -0.5), 3, 0.35, "butt"))
    temples = paired(
        lock((17, -21, 19, -14, 17, -6, 15.6, 1), (13, -21, 14, -14, 14, -6, 13.6, 0), hair, 2)
    )
    hat = path("M-17-24C-17-37-10-42 0-39C10-42 17-37 17-24Z", sheen(felt))
    hat += path("M-16.6-29Q0-25 16.6-29L17-22H-17Z", p.TIMBER_DARK) + moved(
        ginkgo(edge=2), 14, -31, 0.16, 28
    )
    hat += path("M-30-22C-22-27-14-23 0-23S22-27 30-22C22-16-22-16-30-22Z", sheen(lit(felt, -0.15)))
    hat += line("M-29-22C-22-26.6-14-23 0-23S22-26.6 29-22", lit(felt, 0.3), 0.6)
    fleece = paired(
        edged("M8 17Q19 19 23 26Q20 34 13 36Q5 33 0.6 27Q7 23 8 17Z", sheen(p.STONE), p.TIMBER, 0.4)
    )
    return (
        torso(FAIR, _RED)
        + checks
        + fleece
        + tilted(head(face) + moved(moustache(hair, 12, 7), 0.9) + temples + hat, -3)
    )


def _surveyor() -> str:
    face = Face(OLIVE, BLACK, jaw=11, eyes=0.92, mouth="smirk", brows=(0, 1), soft=True, turn=-1.2)
    staff = rect(-36, -22, 4.4, 78, p.CREAM, 1) + "".join(
        rect(-36, y, 4.4, 7, _RED) for y in range(-18, 50, 14)
    )
    staff += rect(-33, -22, 1.4, 78, p.SHADE, opacity=0.15) + circle(-33.8, -23, 3, sheen(p.GOLD))
    hair = lock((3, -34, -16, -36, -23, -20, -17, -1), (4, -25, -2, -18, -14, -19, -16, -3), BLACK)
    hair += lock((2, -34, 18, -34, 22, -18, 17, 4), (3, -25, 8, -20, 15, -17, 15.6, 0), BLACK, 5)
    goggles = line("M-18-22Q0-33 18-22", p.TIMBER_DARK, 3.2) + paired(
        circle(6.6, -27.4, 6.2, p.TIMBER_DARK)
        + circle(6.6, -28, 5.8, sheen(p.GOLD))
        + circle(6.6, -28, 4.2, slant(p.WHITE, p.WATER, p.GLASS_DARK))
    )
    plait = braid((17, 4, 20, 14, 22, 24, 20, 42), 9.6, 13, BLACK)
    return (
        torso(OLIVE, (196, 150, 96))
        + wrap(_RED)
        + staff
        + plait
        + tilted(head(face) + hair + goggles, 4)
    )


def _carpenter() -> str:
    face = Face(DEEP, BLACK, jaw=15, eyes=0.9, nose=1.2, mouth="laugh", brows=(0.5, 0.5), turn=0.8)
    hair = oval(0, -27, 16, 8, BLACK) + curls(
        arc(-22, 15.6, 13, 86, 11) + arc(-23, 11, 8, 80, 7), 3.4, BLACK
    )
    band = lock(
        (-17.6, -23, -8, -29, 8, -29, 17.6, -23), (-17.4, -16, -8, -22, 8, -22, 17.4, -16), _RED, 2
    )
    mallet = rect(-1.6, 0, 3.2, 42, sheen(p.TIMBER_DARK)) + rect(-8, -5, 16, 10, sheen(p.TIMBER), 2)
    mallet += paired(line("M5-5V5", p.INK_SOFT, 1.2, cap="butt"))
    return (
        torso(DEEP, _RED)
        + path("M-19 35H19L21 56H-21Z", sheen(p.TIMBER))
        + paired(
            line("M16 37L18 24.4", p.TIMBER, 4.4, cap="butt") + circle(15.6, 37.5, 1.6, p.CREAM)
        )
        + line("M-7 43H7V52M-7 43V52", p.TIMBER_DARK, 0.8)
        + tilted(head(face, beard(BLACK, 19)) + hair + band, 3)
        + moved(mallet, -31, 12, angle=-14)
    )


def _inventor() -> str:
    hair = (206, 96, 46)
    face = Face(
        FAIR,
        lit(hair, -0.3),
        (52, 130, 170),
        jaw=10,
        eyes=1.08,
        nose=0.85,
        mouth="laugh",
        brows=(1.4, 1.4),
        soft=True,
        freckled=True,
        turn=1,
    )
    mop = oval(0, -12, 22, 22, lit(hair, -0.4)) + curls(
        arc(-12, 22, 22, 140, 15), 5.6, lit(hair, -0.1)
    )
    fringe = curls(arc(-12, 16, 15.6, 72, 8), 4.4, hair)
    return (
        tilted(mop, -5)
        + torso(FAIR, _BLUE)
        + paired(
            path("M10 19L28 27L22 56H8Z", sheen(p.CREAM))
            + line("M12 21L20 32L10 46", p.TIMBER, 0.7)
        )
        + tilted(head(face) + fringe + moved(spectacles(p.BUILDING_DARK[1]), 1), -5)
        + haze(31, 15, 12, 12, p.LAMP, 0.9)
        + line("M31 24Q32 31 27 34", p.INK_SOFT, 1.4)
        + circle(31, 15, 5.4, down(p.WHITE, p.GOLD))
        + moved(plain_leaf(p.FOLIAGE), 31, 15.6, 0.075)
        + rect(28.6, 19.8, 4.8, 4.4, p.INK_SOFT, 1.2)
    )


def _planner() -> str:
    navy = p.BUILDING_DARK[1]
    face = Face(WARM, BLACK, jaw=13, chin=16, eyes=0.76, nose=0.98, turn=1.2)
    chart = rect(-13, -10, 26, 20, p.GLASS, 2, 0.9) + line(
        "M-13-3H13M-13 4H13M-5-10V10M4-10V10", p.WHITE, 0.8
    )
    chart += rect(-4, -2, 7, 5, _RED) + rect(5, -9, 7, 5, _YELLOW) + rect(-12, -9, 6, 5, _BLUE)
    hair = lock(
        (-8, -33, -21, -32, -20, -16, -16, -4), (-9, -23, -14, -20, -14, -12, -15, -4), BLACK, 3
    )
    hair += lock((-11, -32, 2, -43, 27, -33, 16.4, -4), (-10, -23, 2, -26, 17, -27, 15, -6), BLACK)
    return (
        torso(WARM, navy)
        + path("M-8 17Q0 23 8 17L11 26L0 46L-11 26Z", sheen(p.CREAM))
        + path("M-2.6 23H2.6L2 27L4 40L0 46L-4 40L-2 27Z", sheen(_BLUE))
        + paired(path("M9 18L19 24L14 32L16 35L0 52L0 46Z", sheen(lit(navy, 0.16))))
        + tilted(head(face) + hair, 3)
        + haze(25, 27, 20, 16, p.FOCUS, 0.6)
        + moved(chart, 25, 27, 0.85, -10)
    )


def _architect() -> str:
    face = Face(
        BROWN,
        (84, 76, 80),
        jaw=11,
        eyes=0.88,
        mouth="smirk",
        brows=(1, 0),
        soft=True,
        age=1,
        turn=-1,
    )
    hair = lock((6, -34, 24, -32, 26, 0, 18, 15), (7, -25, 16, -20, 17, -2, 13, 12), SILVER, 5)
    hair += lock((7, -34, -26, -40, -27, 0, -18, 15), (8, -25, -18, -20, -18, -8, -13, 12), SILVER)
    return (
        tilted(rect(-18, -20, 36, 33, lit(SILVER, -0.4), 6), -3)
        + torso(BROWN, _BLUE)
        + lock(
            (-8, 15, -4, 20, 4, 20, 8, 15), (-11, 23, -6, 30, 6, 30, 11, 23), p.BUILDING_DARK[1], 2
        )
        + line("M-11 25L0 38L11 25", p.GOLD, 0.9)
        + path("M0 36L4.5 44H-4.5Z", p.GOLD)
        + tilted(head(face) + hair + paired(line(ring(15.6, 4, 2.4), p.GOLD, 1)), -3)
        + line("M-22 54L-33 10", p.CREAM, 7, cap="butt")
        + line("M-19.6 53.4L-30.6 9.4", p.PAPER_DARK, 2, cap="butt")
        + line("M-29.6 23.6L-30.4 20.4", _RED, 7.4, cap="butt")
        + moved(
            oval(0, 0, 3.5, 1.8, p.PAPER_DARK) + oval(0, 0, 2.3, 1, p.BUILDING_DARK[1]),
            -33,
            10,
            angle=-14,
        )
    )


def _gardener() -> str:
    hair = (92, 56, 38)
    face = Face(
        WARM,
        hair,
        jaw=12,
        chin=14.4,
        eyes=0,
        nose=0.92,
        mouth="laugh",
        brows=(0.6, 0.6),
        soft=True,
        turn=0.6,
    )
    petals = "".join(
        moved(oval(0, -3, 1.5, 2.6, p.WHITE), angle=turn) for turn in range(0, 360, 45)
    )
    daisy = petals + circle(0, 0, 1.8, p.GOLD)
    waves = paired(
        lock((16, -22, 30, -4, 20, 8, 28, 26), (4, -10, 8, 4, 4, 20, 16, 28), lit(hair, -0.12), 6)
    )
    fringe = paired(
        lock((-0.4, -34, 16, -35, 23, -18, 18, 2), (-0.4, -25, 4, -19, 15, -19, 15.6, -1), hair, 6)
    )
    garland = "".join(
        moved(plain_leaf(p.LAWN), x, y - 2, 0.1, x * 4) for x, y in arc(-17, 19, 13, 76, 8)
    )
    garland += "".join(moved(daisy, x, y, 0.8) for x, y in arc(-16, 18, 13, 62, 4))
    return (
        tilted(rect(-21, -16, 42, 42, lit(hair, -0.4), 6) + waves, 5)
        + torso(WARM, _YELLOW)
        + path("M-16 36H16L18 56H-18Z", sheen(p.PINE))
        + paired(line("M13 37L16 24", p.PINE, 4, cap="butt") + circle(12.6, 38, 1.4, p.GOLD))
        + tilted(head(face) + fringe + garland, 5)
        + line("M-28 38V24M-28 32L-33 24", p.PINE, 1.2)
        + moved(ginkgo(p.LAWN, 2), -25, 19, 0.15, 20)
        + moved(ginkgo(p.FOLIAGE, 2), -35, 20, 0.12, -36)
        + path("M-36 33H-20L-22 48H-34Z", sheen((196, 104, 64)))
        + rect(-37, 31, 18, 3.4, (214, 126, 80), 1)
    )


def _envoy() -> str:
    cloth = (236, 168, 36)
    face = Face(
        BROWN, BLACK, jaw=13, eyes=0.88, nose=1.1, mouth="laugh", brows=(0.4, 0.4), age=1, turn=-0.7
    )
    turban = oval(0, -31, 14, 10, lit(cloth, -0.25))
    turban += lock(
        (17, -6, 27, -24, 16, -42, -6, -37),
        (16, -6, 13, -17, 6, -21, -6, -27),
        lit(cloth, -0.08),
        5,
    )
    turban += lock(
        (-17, -6, -27, -24, -16, -42, 5, -40), (-16, -6, -12, -20, 6, -20, 9, -37), cloth, 5
    )
    turban += circle(0, -26, 3, sheen(p.CREAM)) + circle(0, -26, 1.9, sheen(p.PINE))
    return (
        torso(BROWN, p.CREAM)
        + path("M-9 16Q0 21 9 16L11 23Q0 30-11 23Z", p.PAPER_DARK)
        + lock((-29, 27, -20, 38, -8, 48, 4, 56), (-16, 23, -4, 36, 10, 46, 26, 56), cloth, 3)
        + tilted(head(face, beard((66, 52, 54), 23)) + turban, -2)
    )


def _curator() -> str:
    face = Face(
        FAIR,
        (150, 144, 140),
        (84, 120, 140),
        jaw=13,
        chin=14,
        eyes=0.8,
        brows=(0.8, 0.8),
        frown=-0.7,
        soft=True,
        age=2,
        turn=0.8,
    )
    bun = line("M-14-39L13-32", p.TIMBER_DARK, 1.2) + moved(ginkgo(edge=2), -16, -39, 0.1, -70)
    bun += lock(
        (-7, -30, -13, -38, -6, -42, 0, -42),
        (7, -30, 13, -38, 6, -42, 0, -42),
        lit(SILVER, -0.1),
        5,
    )
    hair = paired(
        lock(
            (-0.3, -33, 18, -36, 26, -16, 17, -4), (-0.3, -25, 6, -23, 14, -20, 15.6, -5), SILVER, 6
        )
        + circle(17, 1.6, 1.7, sheen(p.GOLD))
    )
    shawl = lock((21, 24, 36, 28, 43, 36, 44, 56), (10, 19, 16, 30, 14, 42, 8, 56), _YELLOW, 4)
    return (
        torso(FAIR, (92, 60, 84))
        + paired(shawl)
        + beads(10, 20, 10, p.CREAM)
        + tilted(bun + head(face) + hair + moved(spectacles((156, 104, 24)), 0.8), 3)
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
    light = p.BUILDING_LIGHT[colour]
    city = backdrop(mix(light, p.BUILDING[colour], 0.35), mix(light, p.CREAM, 0.75))
    return medallion(city + sitter(bust(colour, action), px), p.BUILDING[colour], px)
