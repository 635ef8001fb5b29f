"""The title screen's towers and craft, seen from the side. Each stands on (0, 0)."""

import math
from random import Random

from sprites import palette as p
from sprites.flora import GINKGO, LIME, leafy, poplar, shrub, tree
from sprites.palette import RGB, lit, mix
from sprites.signs import plain_leaf
from sprites.svg import across, circle, down, line, moved, oval, path, rect, ring, slant

_STOREY = 25
_FAN = "M0 7L-9-3Q-6-9-1-9L0-5L1-9Q6-9 9-3Z"
_HAZE: RGB = (232, 214, 176)


def tower(colour: int, half: float, tiers: tuple[int, ...], mist: float, rng: Random) -> str:
    """Tiers of so many storeys, each narrower than the last, with a garden on every terrace."""
    body, y = "", 0.0
    gardens = ""
    for at, storeys in enumerate(tiers):
        narrower = half * (0.72 if at + 1 < len(tiers) else 1)
        body += moved(_tier(colour, half, storeys, rng), 0, y)
        y -= storeys * _STOREY
        if mist:
            body += rect(-half, y, 2 * half, storeys * _STOREY, _HAZE, opacity=mist)
        if narrower < half:
            for side in (-1, 1):
                crown = rng.choice((p.FOLIAGE, LIME, GINKGO, p.FOLIAGE, p.BLOSSOM))
                plant = rng.choice((tree, tree, poplar))
                gardens += plant(side * (half + narrower) / 2, y - 3, rng.uniform(11, 16), crown)
                gardens += _hanging(side * half * rng.uniform(0.5, 0.9), y, rng)
        half = narrower
    return body + moved(_crown(colour), 0, y - 2, half / 40) + gardens


def _tier(colour: int, half: float, storeys: int, rng: Random) -> str:
    base, high = p.BUILDING[colour], storeys * _STOREY
    wall = across(lit(base, 0.34), lit(base, 0.06), lit(base, -0.1), lit(base, -0.48))
    count = max(2, round(half / (8.5, 7, 9.5)[colour]))
    pitch = (2 * half - 8) / count
    wide = pitch * (0.6, 0.86, 0.58)[colour]
    dark, bright, ledges, shades, plants = "", "", "", "", ""
    for level in range(storeys):
        y = -level * _STOREY
        for at in range(count):
            x = -half + 4 + pitch * (at + 0.5) - wide / 2
            head = f"v-9a{wide / 2:.1f} 6 0 0 1 {wide:.1f} 0v9Z"
            pane = f"M{x:.1f} {y - 4}" + (head if colour == 2 else f"v-13h{wide:.1f}v13Z")
            if rng.random() < 0.45:
                bright += pane
            else:
                dark += pane
        ledges += f"M{-half - 3:.1f} {y - _STOREY}H{half + 3:.1f}"
        shades += f"M{-half:.1f} {y - _STOREY + 3}H{half:.1f}"
        if rng.random() < 0.45:
            plants += _hanging(rng.uniform(-half, half) * 0.85, y, rng)
    return (
        rect(-half, -high, 2 * half, high, wall)
        + path(dark, ((84, 32, 40), (22, 66, 108), (112, 66, 30))[colour], 0.85)
        + path(bright, (p.LAMP, (206, 240, 244), p.SUNLIGHT)[colour], 0.95)
        + line(shades, p.SHADE, 4, 0.25, "butt")
        + line(ledges, (252, 232, 192), 3.4)
        + plants
    )


def _hanging(x: float, y: float, rng: Random) -> str:
    colour = rng.choice((p.FOLIAGE, LIME, p.FOLIAGE))
    trails = "".join(
        ring(x + dx + rng.uniform(-1, 1), y + 3 + drop * 4, 3 - drop * 0.4)
        for dx in (-9, -2, 6)
        for drop in range(rng.randint(1, 5))
    )
    planted = shrub(x - 7, y + 1, 6, colour) + shrub(x + 8, y + 1, 5, colour)
    return path(trails, leafy(colour, -0.15)) + planted + shrub(x, y + 1, 7.5, colour)


def _crown(colour: int) -> str:
    """A roof for a tower that is 80 wide."""
    base = p.BUILDING[colour]
    shine = across(lit(base, 0.55), lit(base, 0.1), lit(base, -0.42))
    if colour == 0:
        return (
            path("M-54 0Q-20-20 0-68Q20-20 54 0Z", shine)
            + path("M-24 0Q-9-14 0-38Q9-14 24 0Z", down((244, 164, 70), p.LAMP))
            + line("M0 0V-38M-13-13H13M-24 0Q-9-14 0-38Q9-14 24 0M-54 0H54", p.TIMBER_DARK, 2.4)
        )
    if colour == 1:
        ribs = "M-22 0Q-22-38 0-48Q22-38 22 0M0 0V-66M-37-16H37M-27-34H27"
        return (
            path("M-40 0C-40-64 40-64 40 0Z", slant(p.WHITE, (140, 210, 232), base))
            + shrub(-12, -4, 13, mix(p.FOLIAGE, p.GLASS, 0.4))
            + shrub(12, -3, 10, mix(LIME, p.GLASS, 0.4))
            + line(ribs, p.CREAM, 1.5, 0.9)
        )
    return (
        path("M-36 0C-54-36-10-44 0-72C10-44 54-36 36 0Z", shine)
        + line("M-18 0C-28-34-5-44 0-72C5-44 28-34 18 0M0 0V-84", lit(base, -0.4), 1.3, 0.7)
        + circle(0, -84, 3.4, p.LAMP)
    )


def distant(half: float, high: float, colour: RGB, rng: Random) -> str:
    """A tower in the haze."""
    w = half * 0.66
    caps = (
        f"q{w:.1f} {-w * 2.4:.1f} {2 * w:.1f} 0",
        f"l{w:.1f} {-w * 1.8:.1f}l{w:.1f} {w * 1.8:.1f}",
        f"c0 {-w * 1.4:.1f} {2 * w:.1f} {-w * 1.4:.1f} {2 * w:.1f} 0",
    )
    step = -high * rng.uniform(0.5, 0.75)
    d = f"M{-half:.1f} 0V{step:.1f}H{-w:.1f}V{-high:.1f}{rng.choice(caps)}V{step:.1f}H{half:.1f}V0Z"
    floors = "".join(f"M{-w + 3:.1f} {-y}h{2 * w - 6:.1f}" for y in range(14, int(high), 14))
    green = ring(-half + 4, step - 3, 7) + ring(half - 4, step - 3, 6)
    return path(d + green, colour) + line(floors, p.SUNLIGHT, 2, 0.25, "butt")


def great_ginkgo(rng: Random) -> str:
    """The tree that the city grew round."""
    trunk = "M-24 0Q-9-20-12-62L-62-118L-54-122L-8-86L-4-150H5L9-92L56-128L62-120L13-64Q10-20 26 0Z"
    body = path(trunk, across(lit(p.TIMBER_DARK, 0.2), lit(p.TIMBER_DARK, -0.45)))
    boughs = (
        (4, -176, 46),
        (-52, -146, 44),
        (58, -144, 44),
        (0, -128, 40),
        (-76, -104, 34),
        (80, -102, 34),
    )
    for x, y, r in boughs:
        tones = ((222, 150, 34), (246, 190, 48), (255, 222, 104))
        for layer, tone in enumerate(tones):
            cx, cy, reach = x - layer * r * 0.1, y - layer * r * 0.17, r * (1 - layer * 0.3)
            body += oval(cx, cy, reach, reach * 0.72, tone)
            count = round(reach / 2.6)
            for at in range(count):
                turn = math.tau * (at + rng.uniform(-0.3, 0.3)) / count
                spot = cx + reach * math.sin(turn), cy - reach * 0.72 * math.cos(turn)
                fan = path(_FAN, tone)
                body += moved(
                    fan, *spot, rng.uniform(0.8, 1.2), math.degrees(turn) + rng.uniform(-25, 25)
                )
    return body


def airship() -> str:
    return (
        path("M48-4L78-26L74 0L78 24L48 6Z", p.BUILDING[0])
        + line("M-20 20L-14 34M20 20L14 34", p.TIMBER_DARK, 1)
        + rect(-20, 31, 40, 10, p.TIMBER_DARK, 5)
        + line("M-12 35.5h4M-2 35.5h4M8 35.5h4", p.LAMP, 3, cap="butt")
        + path(
            "M-72 0C-72-34 30-34 72 0C30 34-72 34-72 0Z",
            down(p.WHITE, (250, 226, 186), (204, 156, 128)),
        )
        + line("M-72 0C-56-17 30-17 72 0C30 17-56 17-72 0", p.TIMBER, 0.9, 0.7)
        + moved(plain_leaf((222, 158, 40)), -16, 1, 0.3)
    )


def tram() -> str:
    windows = "".join(f"M{x} -12h11" for x in range(-52, 60, 16))
    return (
        path("M-80-2Q-74-21-54-21H62Q76-21 78-2Z", down(p.WHITE, p.PAPER_DARK))
        + line(windows, p.GLASS_DARK, 7, cap="butt")
        + path("M-74-9Q-69-16-58-16V-9Z", p.GLASS_DARK)
        + line("M-78-4H77", p.BUILDING[0], 2.4)
    )


def boat(colour: RGB) -> str:
    return (
        oval(0, 6, 26, 3, p.SHADE, 0.2)
        + path("M-22-2H24Q18 6 10 6H-14Z", p.TIMBER_DARK)
        + path("M1-4V-52Q22-28 22-4Z", p.CREAM)
        + path("M-2-4V-42Q-14-22-20-4Z", colour)
    )
