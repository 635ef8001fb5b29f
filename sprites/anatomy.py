"""Heads and shoulders for the portraits. The eyes are at y = -7 and the chin near y = 15."""

from typing import Literal, NamedTuple

from sprites import palette as p
from sprites.palette import RGB, lit, mix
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
    ring,
    slant,
    squashed,
)

FAIR: RGB = (250, 210, 180)
WARM: RGB = (236, 184, 140)
OLIVE: RGB = (212, 156, 110)
BROWN: RGB = (176, 116, 76)
DEEP: RGB = (134, 84, 56)
BLACK: RGB = (44, 34, 42)
SILVER: RGB = (226, 224, 222)

_LASH: RGB = (44, 24, 26)
_ROSE: RGB = (228, 88, 80)
_SHOULDERS = "M-44 56C-43 36-36 29-22 25Q-14 23-10 19Q0 33 10 19Q14 23 22 25C36 29 43 36 44 56Z"


class Face(NamedTuple):
    skin: RGB
    brow: RGB
    iris: RGB = (104, 62, 34)
    jaw: float = 11
    """From 8, a pointed chin, to 16, a square one."""
    chin: float = 15
    eyes: float = 1
    """How wide open they are; 0 is shut in a smile."""
    nose: float = 1
    mouth: Literal["smile", "laugh", "smirk"] = "smile"
    brows: tuple[float, float] = (0, 0)
    """How far the left and the right one are raised."""
    frown: float = 0
    """How far the brows' inner ends are lowered."""
    soft: bool = False
    """Lashes, fine brows and fuller lips."""
    age: Literal[0, 1, 2] = 0
    freckled: bool = False
    turn: float = 0
    """How far the features are moved to the right, as the head turns."""


def sheen(colour: RGB) -> Gradient:
    return slant(lit(colour, 0.16), colour, lit(colour, -0.24))


def stroke(d: tuple[float, ...], colour: RGB, width: float, opacity: float = 1) -> str:
    """A brush stroke, pointed at both ends, from a start, a control point and an end."""
    x0, y0, x, y, x1, y1 = d
    reach = width / abs(complex(x1 - x0, y1 - y0))
    dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
    there, back = f"{x + dx:.2f} {y + dy:.2f}", f"{x - dx:.2f} {y - dy:.2f}"
    start = f"{x0:.2f} {y0:.2f}"
    return path(f"M{start}Q{there} {x1:.2f} {y1:.2f}Q{back} {start}Z", colour, opacity)


def shadow_on(skin: RGB) -> RGB:
    return mix(lit(skin, -0.42), (150, 56, 30), 0.3)


def tilted(body: str, angle: float) -> str:
    """Turned about the top of the neck."""
    return moved(moved(body, y=-10), y=10, angle=angle)


def torso(skin: RGB, coat: RGB) -> str:
    neck = path("M-7 4V15Q-7 20-15 23L0 42L15 23Q7 20 7 15V4Z", lit(skin, -0.05))
    neck += path("M-7 6V15Q-1 22 7.4 20L7 6Z", shadow_on(skin), 0.5)
    folds = stroke((30, 35, 27, 44, 28, 56), lit(coat, -0.6), 1.4, 0.45)
    folds += stroke((21, 29, 24, 34, 23, 42), lit(coat, -0.6), 0.8, 0.25)
    light = stroke((-20, 25.6, -37, 29.6, -41, 44), p.SUNLIGHT, 1.6, 0.4)
    return neck + path(_SHOULDERS, sheen(coat)) + paired(folds) + light


def head(face: Face, beard: str = "") -> str:
    """The beard goes over the skin, and under the mouth and nose."""
    skin, dark, jaw, chin = face.skin, shadow_on(face.skin), face.jaw, face.chin
    side = f"C16.8 {jaw - 11} {jaw} {chin - 1} 0 {chin}"
    outline = f"M-16.6-10C-18-37 18-37 16.6-10{side}C{-jaw} {chin - 1}-16.8 {jaw - 11}-16.6-10Z"
    ear = path("M15-7C18-12 21-8 19.6-3.6Q18.4 1.4 15 1Z", lit(skin, -0.07))
    ear += stroke((17.4, -7.4, 19.6, -6.6, 17, -1.4), dark, 1, 0.6)
    body = moved(paired(ear), -face.turn * 0.4)
    body += line(outline, dark, 0.7, 0.45) + path(
        outline, slant(lit(skin, 0.14), skin, lit(skin, -0.05))
    )
    for inset in (3, 6):
        shade = f"M14-23Q17.2-17 16.6-10{side}C{jaw - inset} {chin - 3} {19 - inset} -2 14-23Z"
        body += path(shade, dark, 0.16)
    body += haze(-4, -18, 10, 5.5, p.SUNLIGHT, 0.24) + haze(0, -24, 15, 5, dark, 0.25)
    body += stroke((-15.8, -13, -16.6, -1, -11, 6), p.SUNLIGHT, 0.9, 0.35)
    cheeks = paired(haze(9.4, 0.6, 5.6, 4.2, _ROSE, 0.3 if face.soft else 0.18))
    cheeks += haze(-9.5, -1.6, 3.4, 2, p.SUNLIGHT, 0.28)
    cheeks += haze(-0.6, chin - 2.8, 3.2, 1.8, p.SUNLIGHT, 0.22)
    body += moved(cheeks + _marks(face), face.turn * 0.6) + moved(beard, face.turn * 0.3)
    features = _eye(face, -1) + _eye(face, 1) + moved(_mouth(face), y=chin * 0.39)
    return body + moved(features, face.turn) + moved(_nose(face), face.turn * 1.35)


def _eye(face: Face, side: int) -> str:
    dark = shadow_on(face.skin)
    socket = haze(6.6, -8.8, 5.8, 3.8, dark, 0.3) + _brow(face, face.brows[side > 0])
    if not face.eyes:
        shut = stroke((3.4, -6.2, 7.4, -10.6, 11.8, -6), _LASH, 1.5)
        return squashed(socket + shut + stroke((5, -4.6, 8, -5.6, 11, -4), dark, 0.6, 0.5), side, 1)
    top, low = -6.6 - 4.3 * face.eyes, -6.2 + 1.9 * face.eyes
    upper = f"M3.4-6.2C4.6 {top:.1f} 9.8 {top:.1f} 11.6-6.8"
    lower = f"C9.8 {low:.1f} 5.8 {low:.1f} 3.4-6.2"
    # There is no clipping, so the iris is made to fit between the lids.
    x, y = 7.3 - side * face.turn * 0.22, -6.45 - 0.85 * face.eyes
    wide, high = 1.6 + 0.75 * face.eyes, 0.1 + 2.3 * face.eyes
    body = path(upper + lower + "Z", down((214, 196, 190), p.WHITE, (255, 248, 240)))
    body += oval(x, y, wide, high, lit(face.iris, -0.6))
    body += oval(x, y, wide - 0.3, high - 0.3, down(lit(face.iris, -0.6), lit(face.iris, 0.2)))
    body += circle(x, y - 0.15, 1.15 * face.eyes, _LASH)
    body += circle(x - side * 0.85, y - 0.6 * face.eyes, 0.58, p.WHITE)
    body += line("M11.6-6.8" + lower, dark, 0.4, 0.7) + line(upper, _LASH, 0.85)
    if face.soft:
        body += path(f"M8.4 {top * 0.75 - 2:.1f}Q11.4-8 13.4-8.8Q12.8-6.8 11.2-6.4Z", _LASH)
    body += stroke((4, top * 0.5 - 3.8, 7.4, top - 1.8, 11.6, top * 0.5 - 3.8), dark, 0.55, 0.65)
    return squashed(socket + body, side, 1)


def _brow(face: Face, lift: float) -> str:
    inner, arch, thick = (
        -13 + face.frown - lift * 0.3,
        -15.8 - lift * 1.4,
        1.3 if face.soft else 2.2,
    )
    tail = -12.4 - lift * 0.6 - face.frown * 0.4
    return path(
        f"M3 {inner:.1f}Q9 {arch + thick * 0.7:.1f} 13.2 {tail:.1f}"
        f"Q9.6 {arch - thick * 0.7:.1f} 3.3 {inner - thick * 0.8:.1f}Z",
        face.brow,
        seam=0.25,
    )


def _nose(face: Face) -> str:
    dark = shadow_on(face.skin)
    tip = haze(0, -0.4, 3.6, 2.6, _ROSE, 0.22)
    tip += path("M-3.2 0.4Q-1.8 0.4 0 1.3Q1.8 0.4 3.2 0.2Q2.4 2.6 0 2.8T-3.2 0.4Z", dark, 0.5)
    tip += paired(stroke((2.5, -1.6, 4.2, 0.2, 2.6, 1.4), dark, 0.6, 0.7))
    tip += paired(oval(1.7, 1, 0.8, 0.4, lit(dark, -0.4), 0.7))
    tip += haze(-0.5, -0.9, 1.6, 1.3, p.SUNLIGHT, 0.55)
    bridge = stroke((2.4, -11, 0.8, -6, 2.8 * face.nose, -1), dark, 1.5, 0.3)
    bridge += stroke((-0.4, -9, -0.4, -5, -0.6, -1), p.SUNLIGHT, 1.2, 0.28)
    return bridge + moved(tip, scale=face.nose)


def _mouth(face: Face) -> str:
    dark = shadow_on(face.skin)
    lips = mix(lit(face.skin, -0.14), (196, 58, 70), 0.55 if face.soft else 0.27)
    if face.mouth == "laugh":
        return (
            path("M-6.8-1.2Q-2-1.2 0-0.6Q2-1.2 6.8-1.2C5 6.6-5 6.6-6.8-1.2Z", lips)
            + path("M-6.2-0.9Q0 0.7 6.2-0.9C4.2 4.8-4.2 4.8-6.2-0.9Z", (96, 30, 36))
            + oval(0, 2.7, 2.5, 0.7, (214, 104, 104))
            + path("M-5.5-0.6Q0 0.7 5.5-0.6L4.6 1Q0 2.7-4.6 1Z", (255, 252, 244))
            + paired(stroke((6, -2.2, 7.4, -1.8, 7.6, -0.2), dark, 0.6, 0.6))
        )
    left, right = (-0.2, -1.9) if face.mouth == "smirk" else (-1.3, -1.3)
    full = 5.2 if face.soft else 4.4
    bow = f"M-6 {left}Q-3 0-1.3-0.3L0 0.1L1.3-0.4Q3-0.1 6.2 {right}"
    return (
        haze(0.3, full - 0.4, 3.6, 1.3, dark, 0.4)
        + path(f"{bow}C3.8 {full}-3.8 {full}-6 {left}Z", lips)
        + path(f"{bow}Q0.4 3.6-6 {left}Z", lit(lips, -0.12))
        + stroke((-6.8, left - 0.5, 0.3, 4, 7, right - 0.5), lit(lips, -0.7), 0.75)
        + oval(-0.5, 2.3, 1.6, 0.35, p.SUNLIGHT, 0.3)
        + stroke((6.2, right - 1.3, 7.6, right - 0.9, 7.7, right + 0.6), dark, 0.55, 0.65)
    )


def _marks(face: Face) -> str:
    """Freckles and the lines of age."""
    dark, body = shadow_on(face.skin), ""
    if face.freckled:
        spots = ((5.4, -2), (7.6, -0.6), (9.6, -2.2), (11.4, -0.4), (9.4, 1.2), (12.6, -2.4))
        body += path("".join(ring(x, y, 0.4) for x, y in spots), dark, 0.65)
    if face.age:
        body += stroke((4.6, 0, 8.6, 3, 8.6, 7.6), dark, 0.8, 0.45)
        body += stroke((5, -3.8, 8.4, -2, 11.8, -4.6), dark, 0.55, 0.45)
        body += line("M12.6-6.2l2 0.8M12.8-7.2l2-0.4", dark, 0.35, 0.55)
    if face.age == 2:
        body += stroke((-2, -18.6, 4, -20, 9.6, -18.4), dark, 0.55, 0.4)
        body += stroke((-2, -21.2, 3, -22.4, 8, -21.2), dark, 0.55, 0.35)
        body += stroke((13.4, -0.6, 13, 4, 10.4, 8), dark, 0.7, 0.3)
    return paired(body)
