"""Painting only what has changed gives the same pixels as painting everything."""

from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import FRect, Rect, Surface

from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter

SIZE = 320, 240


def picture(size, colour):
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def any_stroke(chance):
    canvas, solid = Canvas(SIZE, scale=1), chance.random() < 0.3
    size = [chance.randint(110, 200) if solid else chance.randint(1, 90) for _ in "xy"]
    colour = [*chance.randbytes(3), 255 if solid else chance.randrange(256)]
    place = Rect(chance.randint(-40, 300), chance.randint(-40, 220), *size)
    with canvas.clipped(FRect(chance.choice((0, 50)), 0, *SIZE)):
        opacity = chance.choice((1, 1, 1, 0.5))
        canvas.paste(picture(size, colour), place, opacity, place if solid else None)
    return canvas.strokes


@pytest.mark.parametrize("seed", range(8))
def test_strokes_come_go_repeat_and_change_places(seed):
    chance, painter = Random(seed), Painter()
    surface, canvas = Surface(SIZE, 0, 32), Canvas(SIZE)
    for _ in range(150):
        for change in chance.choices(("add", "add", "drop", "move", "repeat"), k=2):
            strokes, at = canvas.strokes, chance.randint(0, len(canvas.strokes))
            if change == "add" or not strokes:
                strokes[at:at] = any_stroke(chance)
            elif change == "repeat":
                strokes.insert(at, chance.choice(strokes))
            else:
                taken = strokes.pop(chance.randrange(len(strokes)))
                strokes[at:at] = [taken] if change == "move" else []
        damage = painter.update(surface, canvas.strokes)
        assert pixels(surface) == pixels(canvas.paint_on(Surface(SIZE, 0, 32)))
        assert not any(one.colliderect(other) for one, other in combinations(damage, 2))


def test_only_a_change_that_shows_is_painted():
    dot, panel = picture((10, 10), "red"), picture((120, 120), "blue")
    painter, surface = Painter(), Surface(SIZE, 0, 32)

    def damage(x):
        canvas = Canvas(SIZE, scale=1)
        canvas.paste(dot, (x, 5))
        canvas.paste(panel, (0, 0), solid=panel.get_rect())
        return painter.update(surface, canvas.strokes)

    assert damage(5) == [surface.get_rect()]
    assert damage(50) == []
    assert damage(115) == [Rect(120, 5, 5, 10)]
    assert damage(115) == []
    painter.forget()
    assert damage(115) == [surface.get_rect()]


def test_fading_leaves_a_shared_picture_as_it_was():
    white, canvas = picture((4, 4), "white"), Canvas(SIZE, scale=1)
    canvas.paste(white, (0, 0), 0.5)
    canvas.paste(white, (4, 0))
    surface = canvas.paint_on(Surface(SIZE, 0, 32))
    assert surface.get_at((0, 0)).r == pytest.approx(128, abs=1)
    assert surface.get_at((4, 0)).r == 255
