"""The operating system's window: its size, full screen, and where the pointer is in it."""

import os

import pygame
from pygame import Vector2
from pygame.typing import Point

import sprites
from game.storage import Settings
from game.ui.openings import NoDisplay

SMALLEST = 1024, 640
_USUAL_LINES = 1080
_USUAL_SHARE = 0.8
_LARGEST_SHARE = 0.94
"""Of the desktop: the rest is for the title bar and task bar."""
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def fitting_size(remembered: tuple[int, int] | None, desktop: Point) -> tuple[int, int]:
    """The remembered size, or a good first one, within today's screen."""
    wide = max(1280.0, min(desktop[0], desktop[1] * 16 / 9) * _USUAL_SHARE)
    width, height = remembered or (wide, wide * 9 / 16)
    if width > desktop[0] or height > desktop[1]:
        width = min(width, desktop[0] * _LARGEST_SHARE)
        height = min(height, desktop[1] * _LARGEST_SHARE)
    return round(max(width, SMALLEST[0])), round(max(height, SMALLEST[1]))


class Display:
    def __init__(self, settings: Settings, size: tuple[int, int] | None = None) -> None:
        self._settings = settings
        try:
            pygame.display.init()
            # With no screen, SDL falls back on a driver that draws to nowhere.
            asked = os.environ.get("SDL_VIDEODRIVER")
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not asked:
                raise pygame.error("no display was found")
            size = size or fitting_size(settings.window_size, pygame.display.get_desktop_sizes()[0])
            self.window = pygame.Window("Ginkgopolis", size, resizable=True, allow_high_dpi=True)
            self.window.get_surface()
        except pygame.error as error:
            raise NoDisplay(f"cannot open a window: {error}") from error
        self._desktop_lines = min(pygame.display.get_desktop_sizes()[0])
        pygame.font.init()
        pygame.key.set_repeat(400, 60)
        self.window.minimum_size = SMALLEST
        self.window.set_icon(sprites.window_icon(128))
        if settings.fullscreen:
            self.set_fullscreen(True)

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def to_pixels(self, point: Point) -> Vector2:
        """The pointer comes in the window's points, which on a HiDPI screen are not pixels."""
        pixels, points = self.surface.size, self.window.size
        return Vector2(point[0] * pixels[0] / points[0], point[1] * pixels[1] / points[1])

    @property
    def density(self) -> float:
        """How many of this screen's pixels are as large as one of a 1080p screen; at least 1."""
        return (
            self.surface.width / self.window.size[0] * max(1.0, self._desktop_lines / _USUAL_LINES)
        )

    def set_fullscreen(self, on: bool) -> None:
        try:
            if on:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        except pygame.error:
            on = False
        self._settings.fullscreen = on

    def remember_size(self) -> None:
        if not self._settings.fullscreen:
            self._settings.window_size = self.window.size

    def close(self) -> None:
        self.window.destroy()
