"""What stands on a roof, seen from the front and above. (x, y) is the middle of the front foot."""

from sprites import palette as p
from sprites.flora import LIME, bush
from sprites.palette import RGB, lit, mix
from sprites.svg import across, circle, down, line, moved, oval, path, polygon, rect, ring, slant

_WALL: RGB = (250, 234, 200)


def _cast(w: float, depth: float, reach: float = 5) -> str:
    corners = (-w, 0), (-w + 2, 2), (w + reach, 2), (w + reach, 3 - depth), (w, -depth)
    return polygon(corners, p.SHADE, 0.24)


def _posts(w: float, top: float, count: int) -> str:
    return "".join(f"M{-w + 2 * w * at / count:.1f} 0V{top:.1f}" for at in range(count + 1))


def gable(x: float, y: float, w: float, depth: float, rise: float, colour: RGB) -> str:
    """A timber hall with its glazed gable to the front; `w` is half its width."""
    wall, eave = 4, w + 1.5
    peak = -wall - rise
    courses = "".join(
        f"M{side * eave * share:.1f} {peak + (rise + 1) * share:.1f}v{-depth}"
        for side in (-1, 1)
        for share in (0.33, 0.66)
    )
    body = _cast(w, depth)
    body += polygon(((-w, 0), (-w, -wall), (0, peak), (w, -wall), (w, 0)), _WALL)
    body += polygon(
        (
            (-w * 0.62, 0),
            (-w * 0.62, -wall),
            (0, peak + rise * 0.36),
            (w * 0.62, -wall),
            (w * 0.62, 0),
        ),
        down((240, 160, 70), p.LAMP),
    )
    body += line(f"M0 0V{peak}M{-w} {-wall}H{w}", p.TIMBER_DARK, 0.9, cap="butt")
    for side, light in ((-1, 0.2), (1, -0.26)):
        edge = side * eave
        plane = (0, peak), (edge, 1 - wall), (edge, 1 - wall - depth), (0, peak - depth)
        body += polygon(plane, lit(colour, light))
    body += line(courses, lit(colour, -0.6), 0.5, 0.35)
    body += line(f"M{-eave} {1 - wall}L0 {peak}L{eave} {1 - wall}", lit(colour, -0.5), 1.4)
    body += line(f"M0 {peak - 1}v{1.5 - depth}", lit(colour, 0.55), 0.9)
    return moved(body, x, y)


def hip(x: float, y: float, w: float, depth: float, colour: RGB, wall: float = 6) -> str:
    """A pavilion under a flared roof, whose ridge shrinks to a point when it is as deep as wide."""
    eave, ridge = w + 2.5, max(0.0, w - depth * 0.6)
    front, back, top = 1 - wall, -wall - depth * 0.72, -wall - depth * 0.92
    bend, sag = ridge + (eave - ridge) * 0.4, front - depth * 0.28
    body = _cast(w, depth) + rect(-w, -wall, 2 * w, wall, down((220, 136, 62), p.LAMP))
    body += line(_posts(w, -wall, max(2, round(w / 3))), p.TIMBER_DARK, 1, cap="butt")
    for side, light in ((-1, 0.36), (1, -0.36)):
        end = (side * eave, front), (side * eave, back), (side * ridge, top), (0, front)
        body += polygon(end, lit(colour, light))
    slope = f"M{-eave} {front}Q{-bend} {sag} {-ridge} {top}H{ridge}Q{bend} {sag} {eave} {front}"
    body += path(slope + "Z", down(lit(colour, 0.16), lit(colour, -0.06)))
    seams = "".join(
        f"M{eave * at / 4:.1f} {front}Q{bend * at / 4:.1f} {sag} {ridge * at / 4:.1f} {top}"
        for at in range(-3, 4)
    )
    body += line(seams, lit(colour, -0.6), 0.45, 0.3) + line(slope, lit(colour, 0.55), 0.8)
    return moved(body + line(f"M{-eave} {front}H{eave}", lit(colour, -0.5), 1.3), x, y)


def pagoda(x: float, y: float, w: float, colour: RGB) -> str:
    upper = hip(0, -w * 0.95, w * 0.55, w * 0.95, colour, 5)
    tip = -w * 1.82 - 5
    finial = line(f"M0 {tip:.1f}v-3", p.GOLD, 1.2) + circle(0, tip - 3, 1.3, p.GOLD)
    return moved(hip(0, 0, w, w * 1.15, colour) + upper + finial, x, y)


def sawtooth(x: float, y: float, teeth: int, depth: float, colour: RGB) -> str:
    """A workshop with north lights."""
    w = teeth * 6.5
    body = _cast(w, depth)
    for at in range(teeth):
        left = -w + at * 13
        tooth = path("M0 0V-5L10-12L13-5V0Z", _WALL) + rect(3, -5.5, 7, 4, (226, 142, 62))
        tooth += path(f"M0-5L10-12v{-depth}L0 {-5 - depth}Z", across(colour, lit(colour, 0.24)))
        tooth += path(f"M10-12L13-5v{-depth}L10 {-12 - depth}Z", p.GLASS_DARK)
        body += moved(tooth + line("M0-5L10-12L13-5", lit(colour, -0.5), 1.1), left)
    return moved(body, x, y)


def vault(x: float, y: float, w: float, depth: float, colour: RGB, rib: RGB = p.WHITE) -> str:
    """A barrel roof with its glazed arch to the front."""
    rise = w * 0.95
    arch = f"a{w} {rise} 0 0 1 {2 * w} 0"
    shell = across(lit(colour, 0.1), lit(colour, 0.45), colour, lit(colour, -0.35))
    ribs = "".join(f"M{-w} {-depth * at / 3:.1f}{arch}" for at in range(1, 4))
    spokes = f"M0 0V{-rise}M0 0L{-w * 0.7} {-rise * 0.7}M0 0L{w * 0.7} {-rise * 0.7}"
    body = _cast(w, depth) + path(f"M{-w} 0v{-depth}{arch}v{depth}Z", shell)
    body += line(ribs, rib, 0.7, 0.75) + path(f"M{-w} 0{arch}Z", down(p.GLASS_DARK, (84, 156, 176)))
    body += line(spokes, rib, 0.6) + line(f"M{-w} 0{arch}Z", rib, 1.3)
    return moved(body, x, y)


def drum(x: float, y: float, r: float, high: float, colour: RGB, top: RGB) -> str:
    """A round tower; (x, y) is the centre of its foot."""
    ry = r * 0.5
    side = f"M{-r} {-high}V0A{r} {ry} 0 0 0 {r} 0V{-high}Z"
    slits = "".join(
        f"M{r * at:.1f} {ry * (1 - at * at) ** 0.5 - 1.4:.1f}v{3 - high:.1f}"
        for at in (-0.75, -0.4, 0, 0.4, 0.75)
    )
    body = oval(4, 1.5, r + 1, ry + 0.5, p.SHADE, 0.24)
    body += path(side, across(lit(colour, 0.3), colour, lit(colour, -0.35)))
    body += line(slits, p.GLASS_DARK, r * 0.15, 0.8, "butt")
    body += oval(0, -high, r + 0.8, ry + 0.5, p.CREAM) + oval(0, -high, r - 0.8, ry - 0.7, top)
    return moved(body, x, y)


def dome(x: float, y: float, r: float, colour: RGB, rib: RGB, pointed: bool = False) -> str:
    """On a low drum; (x, y) is the centre of its foot."""
    top = -25 if pointed else -19
    shoulder = (8, -17) if pointed else (11, -19)

    def meridian(share: float) -> str:
        foot = 10 * (1 - share * share) ** 0.5
        swell = (22 if pointed else 20) * share
        return f"M{20 * share} {foot:.1f}C{swell} {foot - 13:.1f} {shoulder[0] * share} {shoulder[1]} 0 {top}"

    swell = 22 if pointed else 20
    shell = meridian(-1) + f"C{shoulder[0]} {shoulder[1]} {swell} -13 20 0A20 10 0 0 1-20 0Z"
    ribs = "".join(meridian(share) for share in (-0.72, -0.27, 0.27, 0.72))
    cap = path(shell, slant(lit(colour, 0.62), colour, lit(colour, -0.36)))
    if not pointed:
        ribs += "M-18-7Q0 7 18-7M-12-15Q0-8 12-15"
    cap += line(ribs, rib, 0.8, 0.75) + line("M-14-5Q-12-11-7-14", p.WHITE, 2, 0.65)
    cap += line(f"M0 {top}v-3", rib, 1.4) + circle(0, top - 3, 1.6, p.CREAM)
    return drum(x, y, r, 5, _WALL, colour) + moved(cap, x, y - 5, (r - 0.4) / 20)


def cone(x: float, y: float, r: float, high: float, colour: RGB) -> str:
    """A turret; (x, y) is the centre of its foot."""
    w = r + 1.6
    d = f"M{-w} 0Q{-w * 0.3} {-r * 0.8} 0 {-r * 2}Q{w * 0.3} {-r * 0.8} {w} 0A{w} {w / 2} 0 0 1 {-w} 0Z"
    roof = path(d, across(lit(colour, 0.45), colour, lit(colour, -0.45)))
    return drum(x, y, r, high, _WALL, colour) + moved(roof, x, y - high - 0.5)


def pyramid(x: float, y: float, w: float, colour: RGB, rib: RGB) -> str:
    """Corner first, so that two faces show; (x, y) is the centre of its foot."""
    near, top = w * 0.5, -w * 1.35
    body = polygon(((0, near + 1.5), (w + 7, 2), (w, -3), (-w, 0)), p.SHADE, 0.24)
    body += polygon(((-w, 0), (0, near), (0, top)), down(lit(colour, 0.7), lit(colour, 0.15)))
    body += polygon(((w, 0), (0, near), (0, top)), down(colour, lit(colour, -0.35)))
    lattice = "".join(
        f"M{-w * s:.1f} {top * (1 - s):.1f}L0 {top + (near - top) * s:.1f}"
        f"L{w * s:.1f} {top * (1 - s):.1f}"
        for s in (0.35, 0.68, 1)
    )
    return moved(body + line(f"{lattice}L0 {top}L{-w} 0M0 {top}V{near}", rib, 0.8, 0.9), x, y)


def sail(x: float, y: float, w: float, colour: RGB) -> str:
    """A shell roof that leans to the right, open at the front."""
    body = (
        oval(3, -1, 13, 4, p.SHADE, 0.24)
        + path("M-11 0C-11-14 0-25 12-27C8-18 9-8 11 0Z", down(p.GLASS_DARK, (84, 156, 176)))
        + line("M4 0L6-22M8 0L9-14", p.GLASS, 0.5)
        + path("M-12 0C-13-14-2-26 13-28C4-20 1-10 1 2Q-6 3-12 0Z", slant(lit(colour, 0.6), colour))
        + line("M-7 1C-7-12 0-23 13-28C4-20 1-10 1 2", p.CREAM, 0.8)
    )
    return moved(body, x, y, w / 12)


def solar(x: float, y: float, w: float) -> str:
    grid = "".join(f"M{w * at / 2:.1f} -2l{-at * 0.4:.1f} -9" for at in (-1, 0, 1))
    face = (-w, -2), (-w + 1, -11), (w - 1, -11), (w, -2)
    body = rect(-w + 1, -3, 2 * w + 1, 4, p.SHADE, opacity=0.25)
    body += polygon(face, slant((84, 140, 200), (24, 56, 112)))
    return moved(
        body + line(f"{grid}M{-w + 0.5} -6.5H{w - 0.5}M{-w} -2H{w}", p.GLASS, 0.5, 0.9), x, y
    )


def basin(x: float, y: float, r: float) -> str:
    return (
        oval(x, y, r + 1.4, r * 0.55 + 1.4, p.CREAM)
        + oval(x, y, r, r * 0.55, down((40, 150, 190), (140, 224, 228)))
        + line(ring(x, y, r * 0.5, r * 0.26), p.WHITE, 0.6, 0.7)
    )


def bed(x: float, y: float, w: float, bloom: RGB = LIME) -> str:
    """A planter."""
    count = max(2, round(w / 2.2))
    plants = "".join(
        bush(x - w + 2 + (2 * w - 4) * at / (count - 1), y - 3, 2.7, bloom if at % 2 else p.FOLIAGE)
        for at in range(count)
    )
    return rect(x - w, y - 4, 2 * w, 4, mix(p.TIMBER, p.TIMBER_DARK, 0.4), 0.8) + plants


def parasol(x: float, y: float, r: float, colour: RGB) -> str:
    body = (
        oval(3, 0, 8, 3.4, p.SHADE, 0.22)
        + line("M0 0V-9", p.TIMBER_DARK, 1.1)
        + path("M-10-9Q-6-16 0-17Q6-16 10-9Q0-3-10-9Z", colour)
        + path("M0-17Q-4-13-4-6.4Q0-5.6 4-6.4Q4-13 0-17Z", p.CREAM)
    )
    return moved(body, x, y, r / 10)


def chimney(x: float, y: float, high: float) -> str:
    body = rect(-2.6, -high, 5.2, high, across(_WALL, lit(_WALL, -0.3)))
    body += rect(-2.6, 3 - high, 5.2, 2, p.BUILDING[0]) + oval(0, -high, 3, 1.5, p.TIMBER_DARK)
    return moved(body + path(ring(2, -high - 3, 2.2) + ring(5, -high - 5, 2.8), p.WHITE, 0.7), x, y)
