"""Panels, buttons, shadows and outlines. They take any size, so none is drawn from SVG."""

from itertools import product
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sprites import palette as p
from sprites.cache import furniture
from sprites.palette import RGB, mix
from sprites.svg import Size, blank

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
    rim = max(1, min(3, round(radius / 14)))
    picture = _shaded(_narrow(size, radius), radius, rim_top, rim_bottom)
    face = picture.get_rect().inflate(-2 * rim, -2 * rim)
    picture.blit(_shaded(face.size, radius - rim, top, bottom), face)
    return _stretched(picture, size)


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
    picture = blank((width, height))
    face, rim = button_face(style, state), _BUTTONS[style][1]
    thin = max(1, min(3, round(radius / 10)))
    if style == "quiet":
        strength = {"normal": 0.07, "hover": 0.17, "pressed": 0.12, "disabled": 0.02}[state]
        picture.blit(slab((width, height), radius, (*p.CREAM, round(255 * strength))))
    elif state == "disabled":
        picture.blit(slab((width, height - thin), radius, face), (0, thin))
    else:
        # A key with a lip below it, which sinks when pressed.
        edge = 2 * thin if style == "selected" else thin
        sunk = thin if state == "pressed" else 0
        lip = 0 if style == "selected" else 2 * (thin - sunk)
        wide, high = width - 2 * edge, height - 2 * edge - lip - sunk
        top = face if sunk else mix(face, p.WHITE, 0.22 if style == "primary" else 0.04)
        shine = _shaded((wide, high), radius - edge, mix(top, p.WHITE, 0.25), face, face)
        picture.blit(slab((width, height - sunk), radius, rim), (0, sunk))
        picture.blit(shine, (edge, edge + sunk))
        picture.blit(
            _shaded((wide, high - thin), radius - edge, top, face), (edge, edge + sunk + thin)
        )
    return _stretched(picture, size)


@furniture
def slab(size: Size, radius: int, colour: RGB | tuple[int, int, int, int]) -> Surface:
    """A plain rounded rectangle."""
    picture = blank(size)
    picture.fill(colour)
    return rounded_off(picture, radius)


def _shaded(size: Size, radius: int, *colours: RGB) -> Surface:
    """From the first colour at the top to the last at the foot."""
    picture = blank(size)
    picture.fill(p.WHITE)
    rows, stops = np.linspace(0, 1, picture.height), np.linspace(0, 1, len(colours))
    shades = [np.interp(rows, stops, channel) for channel in zip(*colours, strict=True)]
    pygame.surfarray.pixels3d(picture)[:] = np.stack(shades, axis=1).round().astype(np.uint8)
    return rounded_off(picture, radius)


def rounded_off(picture: Surface, radius: int) -> Surface:
    if (radius := min(radius, picture.width // 2, picture.height // 2)) > 0:
        for right, low in product((0, 1), repeat=2):
            corner = right * (picture.width - radius), low * (picture.height - radius)
            quarter = right * radius, low * radius, radius, radius
            picture.blit(_disc(radius), corner, quarter, pygame.BLEND_RGBA_MULT)
    return picture


@furniture
def _disc(radius: int) -> Surface:
    size = 2 * radius, 2 * radius
    return _tinted(p.WHITE, 255 * (0.5 - _outside(size, size, radius)).clip(0, 1))


def _outside(size: Size, shape: Size, radius: float) -> NDArray[np.float64]:
    """How far each pixel is beyond a rounded rectangle in the middle of the picture."""
    corner = min(radius, shape[0] / 2, shape[1] / 2)
    x = np.abs(np.arange(size[0]) + 0.5 - size[0] / 2)[:, None] - shape[0] / 2 + corner
    y = np.abs(np.arange(size[1]) + 0.5 - size[1] / 2)[None, :] - shape[1] / 2 + corner
    beyond: NDArray[np.float64] = np.hypot(x.clip(0), y.clip(0)) + np.maximum(x, y).clip(None, 0)
    return beyond - corner


def _tinted(colour: RGB, alpha: NDArray[np.float64]) -> Surface:
    picture = blank((alpha.shape[0], alpha.shape[1]))
    picture.fill(colour)
    pygame.surfarray.pixels_alpha(picture)[:] = alpha
    return picture


@furniture
def outline(size: Size, radius: int, width: int, colour: RGB) -> Surface:
    """Inside `size`."""
    side = 2 * max(radius, width) + 5
    small = max(1, min(size[0], side)), max(1, min(size[1], side))
    inside = -_outside(small, small, radius)
    ring = (inside + 0.5).clip(0, 1) * (width - inside + 0.5).clip(0, 1)
    return _stretched(_tinted(colour, 255 * ring), size)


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
    outside = _outside((wide + 2 * blur, high + 2 * blur), (wide, high), radius)
    near = ((blur - outside) / max(1, blur * (1 + inside))).clip(0, 1)
    small = _tinted(colour, alpha * near * near * (3 - 2 * near))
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
