"""Round things that stand on a roof. (x, y) is the centre of the foot, in the picture."""

from sprites import palette as p
from sprites.palette import RGB, lit
from sprites.svg import across, circle, down, line, moved, oval, path, rect, ring, slant

PLASTER: RGB = (250, 234, 200)


def drum(x: float, y: float, r: float, high: float, colour: RGB, top: RGB) -> str:
    """A round tower."""
    ry = r * 0.5
    side = f"M{-r} {-high}V0A{r} {ry} 0 0 0 {r} 0V{-high}Z"
    slits = "".join(
        f"M{r * at:.1f} {ry * (1 - at * at) ** 0.5 - 1.4:.1f}v{3 - high:.1f}"
        for at in (-0.75, -0.4, 0, 0.4, 0.75)
    )
    body = oval(2.5, 1.2, r + 0.5, ry + 0.3, p.SHADE, 0.24)
    body += path(side, across(lit(colour, 0.3), colour, lit(colour, -0.35)))
    body += line(slits, p.GLASS_DARK, r * 0.15, 0.8, "butt")
    body += oval(0, -high, r + 0.8, ry + 0.5, p.CREAM) + oval(0, -high, r - 0.8, ry - 0.7, top)
    return moved(body, x, y)


def dome(x: float, y: float, r: float, colour: RGB, rib: RGB, pointed: bool = False) -> str:
    """On a low drum."""
    top, swell, shoulder, neck = (-25, 22, 8, -17) if pointed else (-19, 20, 11, -19)

    def meridian(share: float) -> str:
        foot = 10 * (1 - share * share) ** 0.5
        bend = f"{swell * share:.1f} {foot - 13:.1f} {shoulder * share:.1f} {neck}"
        return f"M{20 * share:.1f} {foot:.1f}C{bend} 0 {top}"

    shell = meridian(-1) + f"C{shoulder} {neck} {swell} -13 20 0A20 10 0 0 1-20 0Z"
    ribs = "".join(meridian(share) for share in (-0.72, -0.27, 0.27, 0.72))
    if not pointed:
        ribs += "M-18-7Q0 7 18-7M-12-15Q0-8 12-15"
    cap = path(shell, slant(lit(colour, 0.62), colour, lit(colour, -0.42)))
    cap += line(ribs, rib, 0.7, 0.7) + line("M-14-5Q-12-11-7-14", p.WHITE, 2, 0.65)
    cap += circle(0, top - 0.6, 1.7, p.CREAM)
    return drum(x, y, r, 3, PLASTER, colour) + moved(cap, x, y - 3, (r - 0.4) / 20)


def turret(x: float, y: float, r: float, high: float, colour: RGB) -> str:
    cone = "M-12 0Q-4-7 0-18Q4-7 12 0A12 6 0 0 1-12 0Z"
    roof = path(cone, across(lit(colour, 0.45), colour, lit(colour, -0.45)))
    return drum(x, y, r, high, PLASTER, colour) + moved(roof, x, y - high - 0.5, r / 10)


def mill(x: float, y: float, colour: RGB) -> str:
    vane = rect(0, -16, 4.6, 12.5, p.CREAM) + line("M0 0V-16h4.6v12.5H0", p.TIMBER_DARK, 0.7)
    vanes = "".join(moved(vane, angle=35 + 90 * at) for at in range(4))
    hub = vanes + circle(0, 0, 1.6, p.TIMBER_DARK)
    return turret(x, y, 12, 8, colour) + moved(hub, x - 2, y - 11, 0.8)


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


def basin(x: float, y: float, r: float) -> str:
    return (
        oval(x, y, r + 1.4, r * 0.55 + 1.4, p.CREAM)
        + oval(x, y, r, r * 0.55, down((40, 150, 190), (140, 224, 228)))
        + line(ring(x, y, r * 0.5, r * 0.26), p.WHITE, 0.6, 0.7)
    )


def parasol(x: float, y: float, r: float, colour: RGB) -> str:
    body = (
        oval(3, 0, 8, 3.4, p.SHADE, 0.22)
        + line("M0 0V-9", p.TIMBER_DARK, 1.1)
        + path("M-10-9Q-6-16 0-17Q6-16 10-9Q0-3-10-9Z", colour)
        + path("M0-17Q-4-13-4-6.4Q0-5.6 4-6.4Q4-13 0-17Z", p.CREAM)
    )
    return moved(body, x, y, r / 10)


def chimney(x: float, y: float, high: float) -> str:
    body = rect(-2.6, -high, 5.2, high, across(PLASTER, lit(PLASTER, -0.3)))
    body += rect(-2.6, 3 - high, 5.2, 2, p.BUILDING[0]) + oval(0, -high, 3, 1.5, p.TIMBER_DARK)
    return moved(body + path(ring(2, -high - 3, 2.2) + ring(5, -high - 5, 2.8), p.WHITE, 0.7), x, y)
