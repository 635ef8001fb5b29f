"""A window that is laid out and worked as ever, but never painted.

Buildings and signs keep their shapes, since clicks are aimed by those.
"""

import sys
from functools import cache

import pygame

import sprites
from game.ui import frames
from game.ui.city import ground, picture
from game.ui.display import Display
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from scripts.window.robot import Robot
from sprites import svg
from sprites.cache import Sprite
from sprites.city import country, towers

_SHAPED = ("sprites.city.", "sprites.campaign_map")
"""What these draw is cut to its outline, or picked by it."""
_MODEL_CELL = 200
_UNMARKED = "a test that looks at pixels needs @pytest.mark.pixels"


class _Unpainted:
    """In place of the window's surface, so that no test compares pixels that were never drawn."""

    def __init__(self, display):
        self.size = self.width, self.height = display.window.get_surface().size

    def __getattr__(self, name):
        raise AssertionError(_UNMARKED)


def _paint_nothing(canvas, surface):
    assert sys._getframe(1).f_globals["__name__"].startswith("game."), _UNMARKED
    return surface


def _modules(*prefixes):
    return [module for name, module in sys.modules.items() if name.startswith(prefixes)]


@cache
def _bare_ground():
    return pygame.Surface((ground.SIDE, ground.SIDE), 0, 32)


_real_part = cache(towers.part)


def _scaled_part(which, cell):
    """Within a pixel of the real one's shape."""
    (surface, (x, y)), by = _real_part(which, _MODEL_CELL), cell / _MODEL_CELL
    size = round(surface.width * by), round(surface.height * by)
    return Sprite(pygame.transform.scale(surface, size), (round(x * by), round(y * by)))


def wants_pixels(test):
    return "unpainted" not in test.fixturenames or bool(test.get_closest_marker("pixels"))


def leave_out_pixels(monkeypatch):
    render = svg.render
    for module in _modules("sprites."):
        if vars(module).get("render") is render and not module.__name__.startswith(_SHAPED):
            monkeypatch.setattr(module, "render", lambda body, size, view=None: svg.blank(size))
    monkeypatch.setattr(Display, "surface", property(_Unpainted))
    monkeypatch.setattr(Painter, "update", lambda *_: [])
    monkeypatch.setattr(Canvas, "paint_on", _paint_nothing)
    for ornament in ("panel", "shadow", "glow", "outline", "fill"):
        monkeypatch.setattr(Canvas, ornament, lambda *_, **__: None)
    monkeypatch.setattr(picture, "paint", lambda *_: None)
    monkeypatch.setattr(Robot, "hurries", True)
    monkeypatch.setattr(towers, "part", _scaled_part)
    monkeypatch.setattr(frames, "veiled", lambda scene, blurred: scene)
    monkeypatch.setattr(country, "scenery", lambda *_: None)
    monkeypatch.setattr(ground.Survey, "patches", lambda *_: ())
    monkeypatch.setattr(ground.Survey, "_painted", lambda *_: _bare_ground())


def forget_blanks():
    """Empties every cache of pictures."""
    sprites.clear_caches()
    for module in _modules("game.ui."):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()
