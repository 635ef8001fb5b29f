"""Smooth lines, for graphs."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.kit.canvas import Canvas
from game.ui.kit.text import RGB

Points = tuple[tuple[float, float], ...]
_FINE = 2
_WIDTH = 2.5


def polyline(
    canvas: Canvas, points: Points, colour: RGB, floor: float | None = None, edge: RGB | None = None
) -> None:
    """With a `floor`, the area between the line and that y is tinted."""
    if len(points) > 1:
        picture, corner = _line(points, colour, floor, edge, canvas.scale)
        canvas.paste(picture, corner)


@lru_cache(maxsize=6)
def _line(
    points: Points, colour: RGB, floor: float | None, edge: RGB | None, scale: float
) -> tuple[Surface, tuple[int, int]]:
    area = [] if floor is None else [(points[-1][0], floor), (points[0][0], floor)]
    xs, ys = zip(*points, *area, strict=True)
    left, top = int((min(xs) - _WIDTH) * scale), int((min(ys) - _WIDTH) * scale)
    size = int((max(xs) + _WIDTH) * scale) - left + 1, int((max(ys) + _WIDTH) * scale) - top + 1
    fine = Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
    fine.fill((*(edge or colour), 0))
    corners = [((x * scale - left) * _FINE, (y * scale - top) * _FINE) for x, y in (*points, *area)]
    if area:
        pygame.draw.polygon(fine, (*colour, 44), corners)
    path, width = corners[: len(points)], _WIDTH * scale * _FINE
    if edge:
        pygame.draw.lines(fine, edge, False, path, round(width * 1.8))
    pygame.draw.lines(fine, colour, False, path, round(width))
    return pygame.transform.smoothscale(fine, size), (left, top)
