"""Halls, glass houses and planters that stand on a roof. Their ends face the sun."""

import math
from collections.abc import Sequence
from itertools import pairwise

from sprites import palette as p
from sprites.domes import PLASTER
from sprites.flora import LIME, bush
from sprites.palette import RGB, lit
from sprites.solids import Area, Spot, between, block, cast, face, flat, frustum, grown, seen, trace
from sprites.svg import circle, down, line, path, slant

Profile = Sequence[tuple[float, float]]
"""A roof's cross-section, as u and z from left to right."""

_LAMPLIGHT = down((238, 150, 62), p.LAMP)


def _end(profile: Profile, v: float) -> list[Spot]:
    return [(u, v, z) for u, z in profile]


def _shell(profile: Profile, area: Area, colour: RGB, ribs: int, rib: RGB | None = None) -> str:
    _, back, _, front = area
    return "".join(
        face(((a, front, y), (a, back, y), (b, back, z), (b, front, z)), colour, ribs, rib)
        for (a, y), (b, z) in pairwise(profile)
    )


def gable(area: Area, rise: float, colour: RGB) -> str:
    """A timber hall under a sagging roof, with a glazed end."""
    u0, _, u1, v = area
    middle, half, wall = (u0 + u1) / 2, (u1 - u0) / 2, 3
    steps = ((-1.12, -0.04), (-0.5, 0.42), (0, 1), (0.5, 0.42), (1.12, -0.04))
    profile = [(middle + half * out, wall + rise * up) for out, up in steps]
    end = _end([(u0, 0), (u0, wall), *profile[1:4], (u1, wall), (u1, 0)], v)
    pane = [between((middle, v, 0), corner, 0.72) for corner in end]
    bars = trace(((middle, v, 0), end[3])) + trace((end[1], end[5])) + trace(pane)
    ridge = trace(((middle, v + 1, wall + rise), (middle, area[1] - 1, wall + rise)))
    return (
        cast(area)
        + block(area, 0, wall, p.TIMBER)
        + path(trace(end) + "Z", PLASTER)
        + path(trace(pane) + "Z", _LAMPLIGHT)
        + line(bars, p.TIMBER_DARK, 0.7, cap="butt")
        + _shell(profile, grown(area, 1), lit(colour, 0.1), 6)
        + line(trace(_end(profile, v + 1)), lit(colour, -0.3), 1.5)
        + line(ridge, lit(colour, 0.55), 1)
    )


def hip(area: Area, rise: float, colour: RGB, z: float = 0, wall: float = 4) -> str:
    """A lantern of a room under a flared roof."""
    u0, v0, u1, v1 = area
    half = min(u1 - u0, v1 - v0) / 2
    eaves = flat(grown(area, 2), z + wall)
    knee = flat(grown(area, -half * 0.45), z + wall + rise * 0.42)
    ridge = flat(grown(area, 0.1 - half), z + wall + rise)
    hips = "".join(trace(corners) for corners in list(zip(eaves, knee, ridge, strict=True))[1:])
    return (
        ("" if z else cast(area))
        + frustum(flat(area, z), flat(area, z + wall), (255, 204, 116), 4)
        + frustum(eaves, knee, colour, 5)
        + frustum(knee, ridge, colour, 5)
        + line(trace(eaves[1:]), lit(colour, -0.42), 1.2)
        + line(hips + trace(ridge), lit(colour, 0.5), 0.8)
    )


def pagoda(area: Area, colour: RGB) -> str:
    u0, v0, u1, v1 = area
    upper = hip(grown(area, (u0 - u1) * 0.27), 9, colour, z=11, wall=6)
    tip = circle(*seen((u0 + u1) / 2, (v0 + v1) / 2, 27), 1.5, p.GOLD)
    return hip(area, 11, colour) + upper + tip


def sawtooth(area: Area, teeth: int, colour: RGB) -> str:
    """A workshop with north lights."""
    u0, _, u1, v = area
    pitch = (u1 - u0) / teeth
    body = cast(area) + block(area, 0, 4, p.TIMBER)
    for at in range(teeth):
        left = u0 + at * pitch
        profile = (left, 4), (left + pitch * 0.1, 12), (left + pitch, 4)
        door = (left + 2, 0), (left + 2, 5), (left + pitch * 0.6, 5), (left + pitch * 0.6, 0)
        body += path(trace(_end(((left, 0), *profile, (left + pitch, 0)), v)) + "Z", PLASTER)
        body += path(trace(_end(door, v)) + "Z", (214, 128, 56))
        body += _shell(profile, area, lit(colour, 0.1), 5)
        crest = trace((*_end(profile[1:], v)[::-1], (profile[1][0], area[1], 12)))
        body += line(crest, lit(colour, 0.5), 0.9)
    return body


def vault(area: Area, colour: RGB, rib: RGB = p.WHITE) -> str:
    """A barrel roof with a glazed arch."""
    u0, _, u1, v = area
    middle, half = (u0 + u1) / 2, (u1 - u0) / 2
    turns = (math.pi * at / 8 for at in range(9))
    profile = [(middle - half * math.cos(turn), half * 1.45 * math.sin(turn)) for turn in turns]
    arch = _end(profile, v)
    spokes = "".join(trace(((middle, v, 0), spot)) for spot in arch[2:7:2])
    return (
        cast(area)
        + _shell(profile, area, lit(colour, 0.12), 3, rib)
        + path(trace(arch) + "Z", down(p.GLASS_DARK, (84, 156, 176)))
        + line(spokes, rib, 0.5)
        + line(trace(arch) + "Z", rib, 1.2)
    )


def pyramid(area: Area, rise: float, colour: RGB, rib: RGB) -> str:
    u0, v0, u1, v1 = area
    tip = (u0 + u1) / 2, (v0 + v1) / 2, rise
    _, right, near, left = flat(area)
    courses = "".join(
        trace(between(tip, corner, share) for corner in (left, near, right))
        for share in (0.35, 0.68, 1)
    )
    return (
        cast(area)
        + path(trace((left, near, tip)) + "Z", down(lit(colour, 0.7), lit(colour, 0.1)))
        + path(trace((right, near, tip)) + "Z", down(colour, lit(colour, -0.38)))
        + line(courses + trace((left, tip, right)) + trace((tip, near)), rib, 0.7, 0.9)
    )


def terraces(area: Area, colour: RGB) -> str:
    """Steps, each planted at its corners."""
    body = cast(area)
    for step in range(3):
        level = grown(area, -4.2 * step)
        body += block(level, step * 5, step * 5 + 5, colour, lit(colour, 0.3))
        for corner in flat(grown(level, -1.8), step * 5 + 5)[1:] if step < 2 else ():
            body += bush(*seen(*corner), 2.8, LIME if step else p.FOLIAGE)
    return body


def solar(area: Area) -> str:
    u0, v0, u1, v1 = area
    corners = (u0, v0, 7), (u1, v0, 7), (u1, v1, 1.5), (u0, v1, 1.5)
    cells = "".join(
        trace((between(corners[0], corners[1], at / 4), between(corners[3], corners[2], at / 4)))
        for at in range(1, 4)
    )
    rim = trace(corners) + "Z"
    glass = path(rim, slant((96, 168, 232), (24, 72, 150)))
    return cast(area, 2) + glass + line(cells + rim, p.GLASS, 0.6)
