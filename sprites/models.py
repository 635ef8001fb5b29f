"""Small pictures come in many sizes, so each is shrunk from one model, with no SVG to draw."""

import numpy as np
import pygame
from pygame import Surface

from sprites.cache import models
from sprites.svg import square

_MODEL, _LARGEST = 96, 64


@models
def _model(body: str) -> Surface:
    return square(body, _MODEL).premul_alpha()


def small_square(body: str, px: int) -> Surface:
    """A figure drawn from -50 to 50."""
    if px > _LARGEST:
        return square(body, px)
    # Premultiplied, or the black of what is transparent would darken the edges.
    picture = pygame.transform.smoothscale(_model(body).copy(), (px, px))
    colours, alpha = pygame.surfarray.pixels3d(picture), pygame.surfarray.pixels_alpha(picture)
    colours[:] = np.minimum(255, colours * (255 / np.maximum(alpha, 1))[..., None])
    return picture
