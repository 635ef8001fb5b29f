"""Shapes as SVG text, in the subset that pygame draws, and their rendering."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites.early import takes_time
from sprites.palette import RGB

Size = tuple[int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""


class Gradient(NamedTuple):
    kind: str
    geometry: str
    stops: tuple[tuple[RGB, float], ...]
    """Evenly spaced colours, each with its opacity."""


Paint = RGB | Gradient


def down(*colours: RGB) -> Gradient:
    return Gradient("linear", 'x1="0%" y1="0%" x2="0%" y2="100%"', _solid(colours))


def across(*colours: RGB) -> Gradient:
    return Gradient("linear", 'x1="0%" y1="0%" x2="100%" y2="0%"', _solid(colours))


def slant(*colours: RGB) -> Gradient:
    return Gradient("linear", 'x1="15%" y1="0%" x2="85%" y2="100%"', _solid(colours))


def _solid(colours: Iterable[RGB]) -> tuple[tuple[RGB, float], ...]:
    return tuple((colour, 1.0) for colour in colours)


@lru_cache(maxsize=2048)
def _hex(colour: RGB) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


@lru_cache(maxsize=1024)
def _defined(gradient: Gradient) -> tuple[str, str]:
    name = f"g{hash(gradient):x}"
    last = len(gradient.stops) - 1
    stops = "".join(
        f'<stop offset="{at / last:.3f}" stop-color="{_hex(colour)}" stop-opacity="{opacity}"/>'
        for at, (colour, opacity) in enumerate(gradient.stops)
    )
    tag = f"{gradient.kind}Gradient"
    return f'<{tag} id="{name}" {gradient.geometry}>{stops}</{tag}>', f"url(#{name})"


def _filled(shape: str, fill: Paint, opacity: float) -> str:
    definition, paint = _defined(fill) if isinstance(fill, Gradient) else ("", _hex(fill))
    faint = f' fill-opacity="{opacity:.3f}"' if opacity < 1 else ""
    return f'{definition}<{shape} fill="{paint}"{faint}/>'


def path(d: str, fill: Paint, opacity: float = 1, seam: float = 0) -> str:
    """`seam` is the width of an outline in the same plain colour."""
    if seam and not isinstance(fill, Gradient):
        rim = f'stroke="{_hex(fill)}" stroke-width="{seam}" stroke-linejoin="bevel"'
        return _filled(f'path d="{d}" {rim}', fill, opacity)
    return _filled(f'path d="{d}"', fill, opacity)


def line(d: str, colour: RGB, width: float, opacity: float = 1, cap: str = "round") -> str:
    return (
        f'<path d="{d}" fill="none" stroke="{_hex(colour)}" stroke-width="{width:.2f}" '
        f'stroke-opacity="{opacity:.3f}" stroke-linecap="{cap}" stroke-linejoin="round"/>'
    )


def edged(d: str, fill: Paint, edge: RGB, width: float) -> str:
    """Filled, with an outline of that width outside it."""
    return line(d, edge, width * 2) + path(d, fill)


def through(points: Iterable[Point]) -> str:
    """Path data for straight lines."""
    return "M" + " ".join([f"{x:.1f} {y:.1f}" for x, y in points])


def polygon(points: Iterable[Point], fill: Paint, opacity: float = 1) -> str:
    return path(through(points) + "Z", fill, opacity)


def rect(
    x: float, y: float, w: float, h: float, fill: Paint, radius: float = 0, opacity: float = 1
) -> str:
    corner = f' rx="{min(radius, w / 2, h / 2):.2f}"' if radius > 0 else ""
    shape = f'rect x="{x:.2f}" y="{y:.2f}" width="{w:.2f}" height="{h:.2f}"{corner}'
    return _filled(shape, fill, opacity)


def rounded(x: float, y: float, w: float, h: float, radius: float) -> str:
    """Path data for a rectangle with round corners."""
    r = max(0.01, min(radius, w / 2, h / 2))
    arc = f"a{r:.2f} {r:.2f} 0 0 1"
    wide, high = w - 2 * r, h - 2 * r
    return (
        f"M{x + r:.2f} {y:.2f}h{wide:.2f}{arc} {r:.2f} {r:.2f}v{high:.2f}{arc} {-r:.2f} {r:.2f}"
        f"h{-wide:.2f}{arc} {-r:.2f} {-r:.2f}v{-high:.2f}{arc} {r:.2f} {-r:.2f}Z"
    )


def ring(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """Path data for a circle or an ellipse."""
    arc = f"a{rx:.2f} {rx if ry is None else ry:.2f} 0 0 1"
    return f"M{x - rx:.2f} {y:.2f}{arc} {2 * rx:.2f} 0{arc} {-2 * rx:.2f} 0Z"


def circle(x: float, y: float, r: float, fill: Paint, opacity: float = 1) -> str:
    return _filled(f'circle cx="{x:.2f}" cy="{y:.2f}" r="{r:.2f}"', fill, opacity)


def oval(x: float, y: float, rx: float, ry: float, fill: Paint, opacity: float = 1) -> str:
    return _filled(f'ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{rx:.2f}" ry="{ry:.2f}"', fill, opacity)


def haze(x: float, y: float, rx: float, ry: float, colour: RGB, opacity: float) -> str:
    """An oval that fades to nothing at its rim; the renderer has no blur."""
    stops = tuple((colour, round(opacity * share, 3)) for share in (1, 0.92, 0.66, 0.24, 0))
    disc = circle(0, 0, 100, Gradient("radial", 'cx="50%" cy="50%" r="50%"', stops))
    place = f"translate({x:.1f} {y:.1f}) scale({rx / 100:.4f} {ry / 100:.4f})"
    return f'<g transform="{place}">{disc}</g>'


def moved(body: str, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> str:
    """Turned clockwise about its origin, scaled, then moved."""
    turn = f" rotate({angle:.1f})" if angle else ""
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4f}){turn}">{body}</g>'


def squashed(body: str, wide: float, high: float) -> str:
    return f'<g transform="scale({wide:.3f} {high:.3f})">{body}</g>'


def paired(body: str) -> str:
    """With its mirror image about x = 0."""
    return body + squashed(body, -1, 1)


def faint(body: str, opacity: float) -> str:
    """The renderer fades each shape by itself, so overlaps show."""
    return f'<g opacity="{opacity:.3f}">{body}</g>'


def blank(size: Size) -> Surface:
    """Transparent, in the pixel format of `convert_alpha`, which itself needs a display mode."""
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def render(body: str, size: Size, view: Box | None = None) -> Surface:
    """Stretches `view` over the whole surface. Without it, the shapes are in pixels."""
    takes_time()
    surface = blank(size)
    width, height = surface.size
    if view:
        x, y, w, h = view
        place = f"scale({width / w:.6f} {height / h:.6f}) translate({-x:.3f} {-y:.3f})"
        body = f'<g transform="{place}">{body}</g>'
    text = f'<svg width="{width}" height="{height}">{body}</svg>'
    drawn = pygame.image.load_sized_svg(io.BytesIO(text.encode()), surface.size)
    drawn.set_alpha(None)  # copy, rather than blend
    surface.blit(drawn)
    return surface


def square(body: str, px: int) -> Surface:
    """Renders a figure drawn from -50 to 50."""
    return render(body, (px, px), (-50, -50, 100, 100))
