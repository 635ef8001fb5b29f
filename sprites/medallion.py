"""The round frame of a portrait, and the city behind the sitter."""

from random import Random

import pygame
from pygame import Surface

from sprites import palette as p
from sprites.palette import RGB, lit, mix
from sprites.signs import ginkgo, plain_leaf
from sprites.svg import circle, down, haze, line, moved, path, rect, ring, slant, square

BRASS: RGB = (214, 168, 84)
_SMALL = 56


def backdrop(sky: RGB, glow: RGB) -> str:
    """Terraced towers and drifting leaves, in the sky's own tones so that the face leads."""
    rng = Random(sum(sky))
    body = rect(-50, -50, 100, 100, down(sky, mix(sky, glow, 0.55), glow))
    body += haze(-6, -6, 44, 44, glow, 0.75)
    for depth, places in ((0.42, (-44, -31, 29, 42)), (0.0, (-38, 36))):
        tone = lit(mix(sky, glow, depth), -0.1)
        for x in places:
            top = rng.uniform(-20, -8) if depth else rng.uniform(-4, 4)
            for tier in range(3):
                half, y = 2.6 + tier * 1.5, top + tier * 9
                body += circle(x - half + 1.4, y - 0.6, 1.9, tone)
                body += circle(x + half - 1.6, y - 0.4, 1.4, tone)
                body += rect(x - half, y, 2 * half, 60, tone, 1)
                panes = "".join(f"M{x + at * half * 0.5:.1f} {y + 2.4:.1f}v4" for at in (-1, 0, 1))
                body += line(panes, glow, 0.9, 0.6, "butt")
    for x, y in ((-31, -25), (-20, -36), (24, -33), (34, -22)):
        leaf = plain_leaf(mix(sky, glow, 0.8))
        body += moved(leaf, x, y, rng.uniform(0.05, 0.075), rng.uniform(-70, 70))
    return body


def sitter(bust: str, px: int) -> str:
    """A small medallion has room only for the head."""
    return moved(bust, 0, 10, 1.42) if px <= _SMALL else moved(bust, 0, 3, 1.08)


def medallion(picture: str, rim: RGB, px: int) -> Surface:
    frame = line(ring(0, 0, 45), p.SHADE, 3.4, 0.14) + line(ring(0, 0, 48), lit(rim, -0.5), 6)
    # The inner circle runs the other way, to leave a hole.
    band = ring(0, 0, 49.2) + "M-45.8 0a45.8 45.8 0 0 0 91.6 0a45.8 45.8 0 0 0-91.6 0Z"
    frame += path(band, slant(lit(rim, 0.5), rim, lit(rim, -0.22), lit(rim, 0.1)))
    if px > _SMALL:
        frame += line(ring(0, 0, 47.6), lit(rim, 0.7), 0.45, 0.7)
        frame += moved(ginkgo(edge=4), 0, 44, 0.115)
    surface = square(picture + frame, px)
    disc = square(circle(0, 0, 50, p.WHITE), px)
    pygame.surfarray.pixels_alpha(surface)[:] = pygame.surfarray.pixels_alpha(disc)
    return surface
