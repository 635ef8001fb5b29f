"""What each quarter of the campaign's map is known by. Each stands on (0, 0), about 150 wide."""

from collections.abc import Callable
from random import Random

from sprites import flora, skyline
from sprites import palette as p
from sprites.palette import RGB, lit
from sprites.svg import across, circle, line, moved, oval, path, rect, ring, slant


def _wall(colour: RGB, x: float, wide: float, high: float) -> str:
    return rect(
        x - wide / 2, -high, wide, high, across(lit(colour, 0.3), colour, lit(colour, -0.25))
    )


def _roof(colour: RGB, x: float, wide: float, eaves: float, rise: float) -> str:
    d = f"M{x - wide / 2} {-eaves}Q{x - wide / 6} {-eaves - rise * 0.35} {x} {-eaves - rise}"
    d += f"Q{x + wide / 6} {-eaves - rise * 0.35} {x + wide / 2} {-eaves}Z"
    return path(d, across(lit(colour, 0.35), colour, lit(colour, -0.35)))


def _cottages(rng: Random) -> str:
    body = ""
    for x, high, roof in ((34, 84, p.BUILDING[1]), (-34, 58, p.BUILDING[0])):
        body += _wall(p.CREAM, x, 66, high) + _roof(roof, x, 88, high - 2, 52)
        for y in range(-high + 10, -20, 34):
            for at in (x - 23, x + 7):
                body += rect(at, y, 16, 17, p.GLASS_DARK, 2) + rect(
                    at - 3, y + 17, 22, 6, p.TIMBER_DARK
                )
                for dx in (0, 8, 16):
                    body += circle(at + dx, y + 15, 4.4, rng.choice((p.BLOSSOM, (232, 84, 96))))
    return body + rect(-42, -22, 16, 22, p.TIMBER_DARK, 4)


def _stall(colour: RGB) -> str:
    body = line("M-30 0V-52M30 0V-52", p.TIMBER_DARK, 4) + rect(-32, -20, 64, 20, p.TIMBER)
    body += "".join(circle(x, -24, 6, p.BUILDING[2 * (x % 20 > 5)]) for x in range(-20, 30, 10))
    for at in range(6):
        low, top = -39 + at * 13, -27 + at * 9
        stripe = f"M{top} -74h9L{low + 13} -52a6.5 7 0 0 1-13 0Z"
        body += path(stripe, p.CREAM if at % 2 else colour)
    return body


def _market(rng: Random) -> str:
    hall = _wall(p.STONE, 0, 104, 96) + _roof((196, 120, 60), 0, 136, 94, 50)
    hall += circle(0, -112, 9, p.LAMP) + line("M0-142v-22", p.CREAM, 2)
    hall += path("M1-164l22 6l-22 7Z", p.BUILDING[0])
    return hall + moved(_stall(p.BUILDING[0]), -41) + moved(_stall(p.GOOD), 41)


def _bandstand(rng: Random) -> str:
    body = flora.poplar(-62, 0, 40) + flora.tree(52, 0, 42, p.BLOSSOM)
    body += line("M-38-10V-66M-13-10V-66M13-10V-66M38-10V-66", p.CREAM, 5, cap="butt")
    body += line("M-38-28H38", p.CREAM, 3) + rect(-48, -14, 96, 14, p.STONE, 3)
    body += _roof((70, 160, 150), 0, 112, 64, 52) + circle(0, -118, 5, p.GOLD)
    return body + moved(flora.sheep(0, 0), 62, 8, 3) + moved(flora.sheep(0, 0), -58, 10, 2.6)


def _tram_stop(rng: Random) -> str:
    body = _wall((206, 120, 84), -40, 42, 140) + _roof(p.PINE, -40, 58, 138, 40)
    body += circle(-40, -114, 15, p.CREAM) + line("M-40-124v10l7 4", p.INK, 2.6)
    body += path("M-20 0V-50C-20-98 76-98 76-50V0Z", slant(p.GLASS, (90, 160, 180)))
    body += line("M-20 0V-50C-20-98 76-98 76-50V0M4 0V-78M28 0V-86M52 0V-78M-20-50H76", p.CREAM, 3)
    return body + moved(skyline.tram(), 0, 6, 1.08)


def _needle(rng: Random) -> str:
    body = path("M-42 0Q-8-50-7-170H7Q8-50 42 0H22Q0-50-22 0Z", across(p.WHITE, p.STONE, p.TIMBER))
    body += line("M0-190V-250", p.CREAM, 3) + circle(0, -250, 4, p.BUILDING[0])
    body += oval(0, -190, 20, 20, slant(p.WHITE, p.GLASS, p.BUILDING[1]))
    body += path("M-42-186H42Q34-164 0-162Q-34-164-42-186Z", across(p.WHITE, p.STONE, p.TIMBER))
    body += line("M-30-179H30", p.GLASS_DARK, 5)
    return body + flora.shrub(-32, -186, 8) + flora.shrub(31, -186, 7, flora.LIME)


def _glasshouse(rng: Random) -> str:
    shape = "M-80 0V-34Q-80-62-42-62C-42-142 42-142 42-62Q80-62 80-34V0Z"
    body = path(shape, slant(p.WHITE, p.GLASS, (100, 180, 196)))
    body += (
        flora.tree(0, 0, 42, flora.LIME)
        + flora.shrub(-56, -10, 19)
        + flora.shrub(56, -10, 19, p.BLOSSOM)
    )
    ribs = "M-42-62V0M42-62V0M-20 0V-62Q-20-108 0-122Q20-108 20-62V0M0 0V-142M-42-62H42M-80-32H80"
    body += path(shape, p.GLASS, 0.25) + line(
        shape + ribs + "M-62 0V-58M62 0V-58M-35-94H35", p.CREAM, 2.6
    )
    return body + rect(-83, -8, 166, 8, p.STONE) + circle(0, -142, 4, p.GOLD)


def _mill(rng: Random) -> str:
    body = _wall(p.STONE, -22, 84, 92) + _roof((84, 92, 140), -22, 108, 90, 58)
    body += line("M-62-48H18M-22-90V-48M-62-90L-22-48L18-90", p.TIMBER_DARK, 3)
    body += rect(-50, -34, 20, 34, p.TIMBER_DARK, 6) + rect(-18, -34, 16, 16, p.LAMP, 2)
    body += oval(42, 3, 48, 9, p.WATER)
    spokes = "".join(
        moved(line("M0-44V44", p.TIMBER_DARK, 4.5), angle=at * 30 + 8) for at in range(6)
    )
    wheel = spokes + line(ring(0, 0, 36), p.TIMBER, 7) + circle(0, 0, 7, p.TIMBER)
    return body + moved(wheel, 40, -40) + line("M12 4h14M50 6h20", p.WHITE, 2.4, 0.8)


def _ginkgo(rng: Random) -> str:
    return moved(skyline.great_ginkgo(rng), scale=1.15)


LANDMARKS: tuple[Callable[[Random], str], ...] = (
    _cottages,
    _market,
    _bandstand,
    _tram_stop,
    _needle,
    _glasshouse,
    _mill,
    _ginkgo,
)
