"""The eight city planners who lend the computer a face, as busts drawn from -50 to 50."""

from collections.abc import Callable

from pygame import Surface

from sprites import palette as p
from sprites.anatomy import (
    BLACK,
    BROWN,
    DEEP,
    FAIR,
    OLIVE,
    WARM,
    Face,
    head,
    sheen,
    stroke,
    tilted,
    torso,
)
from sprites.attire import beads, spectacles, wrap
from sprites.cache import pieces
from sprites.hair import arc, beard, braid, curls, lock, moustache
from sprites.medallion import BRASS, backdrop, medallion, sitter
from sprites.palette import RGB, lit
from sprites.signs import ginkgo
from sprites.svg import circle, haze, line, moved, oval, paired, path, rect, ring


def _clover() -> str:
    """A gentle young gardener."""
    hair, straw, apron = (206, 112, 52), (238, 202, 124), (84, 146, 86)
    face = Face(
        FAIR,
        lit(hair, -0.3),
        (84, 150, 84),
        chin=13.6,
        eyes=1.12,
        nose=0.78,
        frown=-1,
        soft=True,
        freckled=True,
        turn=0.8,
    )
    heart = path("M0 0C-7-4-4-9 0-6C4-9 7-4 0 0Z", sheen((92, 178, 92)))
    trefoil = "".join(moved(heart, angle=turn) for turn in (0, 115, 245))
    brim = oval(0, -18, 31, 19, sheen(straw)) + oval(0, -15, 23, 15, lit(straw, -0.3), 0.6)
    brim += line(
        "".join(ring(0, -18, 31 - at, 19 - at * 0.7) for at in (1.4, 4, 6.6)),
        p.TIMBER_DARK,
        0.4,
        0.4,
    )
    crown = path("M-15-33C-13-44 13-44 15-33Z", sheen(lit(straw, -0.08)))
    fringe = lock((4, -32, -14, -35, -23, -20, -17, 0), (5, -26, 1, -17, -14, -19, -16, -3), hair)
    fringe += lock((3, -32, 17, -32, 22, -18, 17, 0), (4, -26, 7, -19, 15, -18, 16, -3), hair, 5)
    return (
        tilted(crown + brim, -6)
        + torso(FAIR, p.CREAM)
        + path("M-15 35Q0 37 15 35L17 56H-17Z", sheen(apron))
        + paired(line("M12 36L14.5 23.6", apron, 4, cap="butt") + circle(12, 37, 1.4, p.GOLD))
        + tilted(
            paired(
                braid((17, 1, 20, 10, 21, 18, 21, 28), 8.6, 10, hair)
                + oval(21, 31, 2.6, 1.4, apron)
            )
            + head(face)
            + fringe
            + moved(trefoil, 15, -25, 0.85, 20),
            -6,
        )
    )


def _hazel() -> str:
    """An eager apprentice, with a pencil in her hair."""
    hair, coat, scarf = (62, 40, 36), (226, 128, 62), (40, 138, 132)
    face = Face(
        BROWN,
        BLACK,
        (150, 106, 40),
        jaw=12,
        chin=14.6,
        nose=1.05,
        mouth="laugh",
        brows=(0.8, 0.8),
        soft=True,
        turn=-1,
    )
    cloud = (
        oval(0, -17, 24, 21, hair)
        + curls(arc(-15, 23, 21, 128, 17), 5, hair)
        + curls(arc(-15, 18, 17, 110, 13), 4.2, hair)
    )
    band = path("M-17.6-12C-21-37 21-37 17.6-12C13-28-13-28-17.6-12Z", sheen(p.GOLD))
    band += path("".join(ring(x, y, 0.8) for x, y in arc(-12, 16.6, 15.4, 62, 9)), scarf)
    pencil = path("M-1.6-13L0-18L1.6-13Z", p.CREAM) + path("M-0.6-16L0-18L0.6-16Z", BLACK)
    pencil += rect(-1.6, -13, 3.2, 14, coat) + rect(-0.5, -13, 1, 14, p.GOLD)
    return (
        tilted(cloud + moved(pencil, 16, -15, 1, 42), 5)
        + torso(BROWN, coat)
        + path("M-10 19Q0 32 10 19L8 56H-8Z", sheen(scarf))
        + paired(path("M9 18L20 25L15 31L17 34L7 46Q10 30 9 18Z", lit(coat, 0.25)))
        + tilted(head(face) + band + paired(line(ring(17.6, 4, 3, 3.6), p.GOLD, 1)), 5)
    )


def _moss() -> str:
    """A jolly builder of roof gardens."""
    hair, cap, wool = (132, 76, 44), (104, 138, 62), (58, 98, 84)
    skin = (242, 190, 156)
    face = Face(
        skin, lit(hair, -0.2), jaw=16, eyes=0, nose=1.25, mouth="laugh", brows=(0.6, 0.6), age=1
    )
    hat = path("M-17.6-23C-20-45 20-45 17.6-23Z", sheen(cap))
    hat += line(
        "".join(f"M{x} -26Q{x} -34 {x * 0.4:.1f} -38.4" for x in range(-14, 15, 4)),
        lit(cap, -0.4),
        0.6,
        0.5,
    )
    hat += path("M-18.6-25Q0-32 18.6-25L18.4-16.6Q0-23.6-18.4-16.6Z", sheen(lit(cap, 0.14)))
    hat += line(
        "".join(f"M{x} {x * x * 0.0105 - 27.6:.1f}v6.6" for x in range(-16, 17, 2)),
        lit(cap, -0.4),
        0.55,
        0.55,
    )
    hat += moved(ginkgo(edge=2), -13, -29, 0.13, -28)
    knit = line("".join(f"M{x} 33l2 2.4l2-2.4" for x in range(-30, 30, 4)), p.CREAM, 0.9, 0.8)
    return (
        moved(torso(skin, wool) + knit, 0, -4, 1.1)
        + paired(
            line("M20 24L18 56", p.TIMBER, 4.6, cap="butt") + rect(16.6, 29, 5.8, 3, p.GOLD, 0.8)
        )
        + tilted(
            paired(curls([(16.6, -15), (17, -11.6)], 2.8, hair))
            + head(face, beard(hair, 27))
            + hat,
            -3,
        )
    )


def _fern() -> str:
    """An exact botanist."""
    hair, coat = (38, 36, 52), (46, 128, 104)
    face = Face(WARM, hair, jaw=10, eyes=0.8, nose=0.85, soft=True, turn=1.2)
    leaflets = "".join(
        moved(
            paired(stroke((0, 0, 3, -1, 6, -4), (160, 214, 110), 1.7)), 0, -at * 2.3, 1 - at * 0.11
        )
        for at in range(8)
    )
    frond = line("M0 3V-17", (160, 214, 110), 0.6) + leaflets
    bob = paired(
        lock((0, -35, 24, -36, 26, 0, 18, 13), (0, -28, 16, -26, 17, -4, 12.6, 11), hair, 5)
    )
    fringe = lock(
        (-2, -34.6, -14, -33, -17, -24, -16, -15), (2, -34.6, 14, -33, 17, -24, 16, -17), hair, 10
    )
    return (
        tilted(rect(-18, -20, 36, 32, lit(hair, -0.3), 6), 3)
        + torso(WARM, coat)
        + paired(path("M0.4 21L8 15.6L11 22Q7 28 0.4 29Z", sheen(p.CREAM)))
        + line("M0 29Q3 35 18 37", p.CREAM, 1.2)
        + path(ring(5, 33.6, 1.3) + ring(11, 35.8, 1.3), p.GOLD)
        + tilted(
            head(face)
            + moved(spectacles((128, 44, 52)), 1.3)
            + bob
            + fringe
            + moved(frond, -19, -15, 0.95, 8),
            3,
        )
    )


def _rowan() -> str:
    """A dashing engineer of bridges."""
    hair, coat, scarf = (70, 42, 36), (48, 66, 100), (200, 66, 50)
    face = Face(
        OLIVE,
        hair,
        (96, 110, 60),
        jaw=14,
        chin=16.4,
        eyes=0.86,
        nose=1.05,
        mouth="laugh",
        brows=(-0.4, 1.5),
        frown=0.5,
        turn=-1.3,
    )
    stubble = path(
        "M-16.4-4C-15 6-12 15.4 0 16.4C12 15.4 15 6 16.4-4Q13 5 7 4Q0 2-7 4Q-13 5-16.4-4Z",
        hair,
        0.2,
    )
    stubble += moved(
        paired(stroke((0.3, 4, 4, 3.6, 7, 5.8), hair, 1.9)) + path("M-2 12.4H2L0 15.4Z", hair), -0.9
    )
    waves = lock((9, -32, 22, -32, 20, -16, 16, -3), (8, -24, 14, -22, 14, -12, 14.8, -3), hair, 3)
    waves += lock(
        (-8, -32, -21, -28, -19, -14, -16, -3), (-8, -24, -14, -22, -14, -12, -14.8, -3), hair, 3
    )
    waves += lock(
        (13, -30, 4, -45, -26, -36, -19, -17), (10, -23, 0, -29, -8, -18, -19, -17), hair, 6
    )
    waves += lock((8, -29, -4, -34, -14, -24, -9, -15), (9, -24, 0, -26, -9, -24, -9, -15), hair, 3)
    berries = "".join(
        circle(x, y, 1.4, sheen((240, 104, 48)))
        for x, y in ((0, 0), (2.4, 1), (0.2, 2.6), (-2.2, 1.4))
    )
    sprig = stroke((0, 0, 1, -4, 5, -6), p.LAWN, 2.6) + stroke((0, 0, -2, -3, -1, -7), p.LAWN, 2.4)
    return (
        torso(OLIVE, coat)
        + paired(path("M8 19L15 12L24 25L17 30L20 34L5 52Z", sheen(lit(coat, 0.16))))
        + wrap(scarf)
        + moved(sprig + berries, 22, 27)
        + tilted(head(face, stubble) + waves, -4)
    )


def _sorrel() -> str:
    """A shrewd councillor."""
    cloth, robe = (190, 54, 76), (110, 48, 92)
    face = Face(
        DEEP,
        BLACK,
        jaw=13,
        eyes=0.85,
        nose=1.15,
        mouth="smirk",
        brows=(0.2, 1.4),
        soft=True,
        age=1,
        turn=1,
    )
    turban = lock(
        (-19, -20, -28, -46, 22, -48, 20, -24),
        (-12, -18, -10, -26, 8, -28, 18, -20),
        lit(cloth, -0.15),
        5,
    )
    turban += lock(
        (17, -8, 29, -24, 16, -38, -6, -28), (16.4, -8, 14, -18, 6, -22, -6, -24), (238, 164, 60), 4
    )
    turban += lock(
        (-17, -8, -28, -26, -12, -36, 9, -34), (-16.4, -8, -13, -22, 2, -20, 11, -30), cloth, 5
    )
    turban += moved(ginkgo(edge=2), 11, -33, 0.13, 35)
    drop = line("M17.6 0V5", p.GOLD, 0.7) + moved(ginkgo(), 17.6, 6.6, 0.1, 180)
    return (
        torso(DEEP, robe)
        + paired(
            path("M10 19L21 24.6Q19 40 8 56H0V36Q10 30 10 19Z", sheen(cloth))
            + line("M21 25Q19 40 8 56", p.GOLD, 0.9)
        )
        + beads(8.6, 18, 6, p.GOLD)
        + beads(11, 21, 8.6, p.CREAM)
        + tilted(head(face) + turban + paired(drop), 3)
    )


def _juniper() -> str:
    """A cool strategist, who reads the city through a lens."""
    hair, coat = (206, 212, 226), (44, 74, 112)
    skin = (240, 200, 170)
    face = Face(
        skin,
        (112, 112, 128),
        (70, 130, 170),
        jaw=10,
        chin=16,
        eyes=0.8,
        nose=0.92,
        brows=(0.8, 0),
        frown=0.9,
        soft=True,
        age=2,
        turn=-1,
    )
    crop = lock(
        (8, -31, 21, -30, 19, -16, 16, -5), (8, -24, 14, -22, 14, -14, 15.4, -5), lit(hair, -0.2), 3
    )
    crop += lock((13, -29, 2, -46, -30, -32, -18, 0), (10, -23, -2, -27, -17, -19, -18, 0), hair, 8)
    crop += lock(
        (11, -28, 0, -37, -15, -28, -17, -12), (10, -23, 0, -24, -6, -16, -17, -12), hair, 4
    )
    lens = circle(6.5, -6.8, 5.8, p.FOCUS, 0.3) + line(
        ring(6.5, -6.8, 5.8) + "M12.3-7.6L17-8.6", (150, 104, 36), 0.9
    )
    lens += (
        line("M8-14.4A7.6 7.6 0 0 1 14-9", p.FOCUS, 0.7)
        + haze(17, -8.4, 4, 4, p.FOCUS, 0.8)
        + circle(17, -8.4, 1.3, p.WHITE)
    )
    collar = "M1 34L9 17L19 9Q23 18 20 26Z"
    berries = "".join(
        circle(x, y, 1.7, sheen((132, 150, 226)))
        for x, y in ((-23, 30), (-20, 31.4), (-22.6, 33.2))
    )
    return (
        path("M-18 10H18V26H-18Z", lit(coat, -0.5))
        + torso(skin, coat)
        + path("M-7.6 17Q0 22 7.6 17L9 22L0 35L-9 22Z", sheen(p.CREAM))
        + paired(path(collar, sheen(lit(coat, 0.1))) + line(collar, p.GOLD, 0.7))
        + berries
        + tilted(head(face) + crop + lens, -2)
    )


def _yew() -> str:
    """The old grand master, in a ring of golden leaves."""
    hair, robe = (240, 238, 232), (150, 48, 44)
    skin = (190, 134, 94)
    face = Face(skin, hair, jaw=13, eyes=0.68, nose=1.2, age=2)
    mane = paired(
        lock(
            (12, -26, 27, -20, 24, 6, 17, 22), (15, -16, 16, -6, 8, 12, 17, 22), lit(hair, -0.1), 4
        )
    )
    brows = paired(
        lock(
            (2.4, -13.4, 7, -19, 15, -17, 19, -8), (2.4, -11.8, 8, -13.6, 13, -14, 19, -8), hair, 2
        )
    )
    wreath = "".join(
        moved(moved(ginkgo(), 0, -29, 0.115), angle=turn) for turn in range(-110, 111, 22)
    )
    circlet = line("M-15.4-21Q0-26.6 15.4-21", p.GOLD, 1.1) + moved(ginkgo(edge=3), 0, -26, 0.1)
    return (
        haze(0, -12, 38, 38, p.GOLD, 0.6)
        + moved(wreath, y=-9)
        + torso(skin, robe)
        + paired(
            path("M10 18L24 25L14 56H2Z", sheen(robe)) + line("M23 25L13 56M20 24L10 56", p.GOLD, 1)
        )
        + mane
        + head(face, beard(lit(hair, -0.07), 33) + moustache(hair, 12.6, 15))
        + brows
        + circlet
    )


# The bust, the sky and the light behind it; the weakest planner first.
_RIVALS: dict[str, tuple[Callable[[], str], RGB, RGB]] = {
    "clover": (_clover, (122, 190, 124), (236, 246, 196)),
    "hazel": (_hazel, (76, 178, 178), (220, 246, 222)),
    "moss": (_moss, (226, 160, 76), (255, 236, 180)),
    "fern": (_fern, (224, 138, 146), (255, 230, 208)),
    "rowan": (_rowan, (96, 160, 214), (226, 240, 240)),
    "sorrel": (_sorrel, (150, 164, 76), (252, 238, 170)),
    "juniper": (_juniper, (98, 78, 160), (214, 176, 214)),
    "yew": (_yew, (16, 50, 52), (70, 128, 100)),
}
RIVAL_FACES = tuple(_RIVALS)


@pieces
def rival_portrait(name: str, px: int) -> Surface:
    """A round medallion of one of `RIVAL_FACES`."""
    bust, sky, glow = _RIVALS[name]
    return medallion(backdrop(sky, glow) + sitter(bust(), px), BRASS, px)
