"""Panels, buttons, shadows and outlines. Only corners are drawn; the middle is stretched."""

from typing import Literal

import numpy as np
import pygame
from pygame import Surface

from sprites import palette as p
from sprites.cache import furniture
from sprites.palette import RGB, mix
from sprites.svg import Size, blank, down, line, rect, render, rounded

PanelStyle = Literal["paper", "forest", "inset", "paper_inset", "gold"]
ButtonStyle = Literal["primary", "secondary", "quiet", "paper", "selected"]
ButtonState = Literal["normal", "hover", "pressed", "disabled"]

# The top and bottom of the face, then the rim's.
_PANELS: dict[PanelStyle, tuple[RGB, RGB, RGB, RGB]] = {
    "paper": ((253, 248, 234), (246, 237, 215), (226, 212, 178), (200, 182, 142)),
    "forest": ((30, 73, 61), (21, 57, 49), (78, 122, 96), (36, 76, 62)),
    "inset": (p.FOREST_DARK, (17, 48, 42), (8, 30, 27), (46, 88, 72)),
    "paper_inset": ((235, 224, 198), (240, 230, 206), (206, 190, 154), (234, 222, 194)),
    "gold": ((253, 219, 122), (240, 186, 68), (255, 236, 170), (186, 132, 36)),
}
# The face, its rim and its ink.
_BUTTONS: dict[ButtonStyle, tuple[RGB, RGB, RGB]] = {
    "primary": (p.GOLD, (164, 112, 28), (48, 36, 12)),
    "secondary": ((44, 100, 80), (12, 40, 34), p.CREAM),
    "quiet": (p.FOREST, p.FOREST, p.CREAM),
    "paper": ((250, 243, 224), (190, 170, 128), p.INK),
    "selected": (p.FOREST, p.GOLD, p.CREAM),
}


@furniture
def panel(size: Size, style: PanelStyle = "paper", radius: int = 12) -> Surface:
    top, bottom, rim_top, rim_bottom = _PANELS[style]
    width, height = _narrow(size, radius)
    rim = max(1, min(3, round(radius / 14)))
    body = rect(0, 0, width, height, down(rim_top, rim_bottom), radius)
    body += rect(rim, rim, width - 2 * rim, height - 2 * rim, down(top, bottom), radius - rim)
    return _stretched(render(body, (width, height)), size)


def button_face(style: ButtonStyle, state: ButtonState) -> RGB:
    face = _BUTTONS[style][0]
    if state == "disabled":
        return {"paper": p.PAPER_DARK, "primary": (196, 190, 160)}.get(style, (62, 88, 78))
    if state == "hover":
        return mix(face, p.WHITE, {"primary": 0.25, "paper": 0.7}.get(style, 0.08))
    if state == "pressed":
        return p.PAPER_DARK if style == "paper" else p.lit(face, -0.1)
    return face


def button_ink(style: ButtonStyle, state: ButtonState = "normal") -> RGB:
    if state == "disabled":
        return {"paper": p.INK_SOFT, "primary": (74, 76, 62)}.get(style, p.CREAM_SOFT)
    return _BUTTONS[style][2]


@furniture
def button(
    size: Size, style: ButtonStyle = "secondary", state: ButtonState = "normal", radius: int = 9
) -> Surface:
    width, height = _narrow(size, radius)
    face, rim = button_face(style, state), _BUTTONS[style][1]
    thin = max(1, min(3, round(radius / 10)))
    if style == "quiet":
        strength = {"normal": 0.07, "hover": 0.17, "pressed": 0.12, "disabled": 0.02}[state]
        body = rect(0, 0, width, height, p.CREAM, radius, strength)
    elif state == "disabled":
        body = rect(0, thin, width, height - thin, face, radius)
    else:
        # A key with a lip below it, which sinks when pressed.
        edge = 2 * thin if style == "selected" else thin
        sunk = thin if state == "pressed" else 0
        lip = 0 if style == "selected" else 2 * (thin - sunk)
        wide, high = width - 2 * edge, height - 2 * edge - lip - sunk
        top = face if sunk else mix(face, p.WHITE, 0.22 if style == "primary" else 0.04)
        shine = down(mix(top, p.WHITE, 0.25), face, face)
        body = rect(0, sunk, width, height - sunk, rim, radius)
        body += rect(edge, edge + sunk, wide, high, shine, radius - edge)
        body += rect(edge, edge + sunk + thin, wide, high - thin, down(top, face), radius - edge)
    return _stretched(render(body, (width, height)), size)


@furniture
def outline(size: Size, radius: int, width: int, colour: RGB) -> Surface:
    """Inside `size`."""
    side = 2 * max(radius, width) + 5
    wide, high = min(size[0], side), min(size[1], side)
    d = rounded(width / 2, width / 2, wide - width, high - width, radius - width / 2)
    return _stretched(render(line(d, colour, width), (wide, high)), size)


@furniture
def shadow(size: Size, radius: int, blur: int) -> Surface:
    """Larger than `size` by `blur` on every side."""
    return _halo(size, radius, blur, (10, 26, 22), 120, 0.6)


@furniture
def glow(size: Size, radius: int, blur: int, colour: RGB) -> Surface:
    """Larger than `size` by `blur` on every side."""
    return _halo(size, radius, blur, colour, 240, 0.2)


def _halo(size: Size, radius: int, blur: int, colour: RGB, alpha: int, inside: float) -> Surface:
    """Fades from `inside` blurs within the edge to one blur beyond it."""
    side = 2 * max(radius, blur) + 5
    wide, high = min(size[0], side), min(size[1], side)
    corner = min(radius, wide / 2, high / 2)
    small = blank((wide + 2 * blur, high + 2 * blur))
    small.fill(colour)
    x = np.abs(np.arange(small.width) + 0.5 - small.width / 2)[:, None] - wide / 2 + corner
    y = np.abs(np.arange(small.height) + 0.5 - small.height / 2)[None, :] - high / 2 + corner
    outside = np.hypot(x.clip(0), y.clip(0)) + np.maximum(x, y).clip(None, 0) - corner
    near = ((blur - outside) / max(1, blur * (1 + inside))).clip(0, 1)
    pygame.surfarray.pixels_alpha(small)[:] = alpha * near * near * (3 - 2 * near)
    return _stretched(small, (size[0] + 2 * blur, size[1] + 2 * blur))


def _narrow(size: Size, radius: int) -> Size:
    return min(size[0], 2 * radius + 13), size[1]


def _stretched(small: Surface, size: Size) -> Surface:
    """Repeats the middle row and column until the picture has that size."""
    whole = blank(size)
    if whole.size == small.size:
        return small
    for x, w, to_x, to_w in _thirds(small.width, whole.width):
        for y, h, to_y, to_h in _thirds(small.height, whole.height):
            place = whole.subsurface(to_x, to_y, to_w, to_h)
            pygame.transform.scale(small.subsurface(x, y, w, h), place.size, place)
    return whole


def _thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each part, before and after stretching."""
    if have >= want:
        return [(0, have, 0, want)]
    head = have // 2
    tail = have - head - 1
    parts = (
        (0, head, 0, head),
        (head, 1, head, want - have + 1),
        (head + 1, tail, want - tail, tail),
    )
    return [part for part in parts if part[1]]
