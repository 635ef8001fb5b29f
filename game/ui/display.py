"""The operating system's window: its size, full screen, and where the pointer is in it."""

import ctypes
import os
import sys
from itertools import takewhile

import pygame
from pygame import Rect, Vector2
from pygame.typing import Point

import sprites
from game.storage import Settings
from game.ui.openings import NoDisplay

SMALLEST = 1024, 640
_USUAL_LINES = 1080
_USUAL_SHARE = 0.8
_FRAME = 16, 80
"""What a desktop needs round the window at 100%: borders, the title bar and the task bar."""
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # SDL's own 32 pixels would take clicks on two neighbouring tiles for a double click.
    "SDL_MOUSE_DOUBLE_CLICK_RADIUS": "6",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_APP_NAME": "Ginkgopolis",
}
_APP_ID = "ginkgopolis"
_FIXED_HINTS = {
    # Else one click on the close button comes twice, and the second answers the first's question.
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    # On import, pygame sets the first to the script's name.
    "SDL_VIDEO_X11_WMCLASS": _APP_ID,
    "SDL_VIDEO_WAYLAND_WMCLASS": _APP_ID,
}


def room_on(desktop: Point) -> tuple[int, int]:
    scale = max(1.0, min(desktop[0], desktop[1]) / _USUAL_LINES)
    return round(desktop[0] - _FRAME[0] * scale), round(desktop[1] - _FRAME[1] * scale)


def smallest_on(desktop: Point) -> tuple[int, int]:
    room = room_on(desktop)
    return min(SMALLEST[0], room[0]), min(SMALLEST[1], room[1])


def fitting_size(remembered: tuple[int, int] | None, desktop: Point) -> tuple[int, int]:
    """The remembered size, or a good first one, within today's screen."""
    wide = max(1280.0, min(desktop[0], desktop[1] * 16 / 9) * _USUAL_SHARE)
    width, height = remembered or (wide, wide * 9 / 16)
    least, most = smallest_on(desktop), room_on(desktop)
    return round(max(least[0], min(width, most[0]))), round(max(least[1], min(height, most[1])))


def next_event() -> pygame.Event:
    """`NOEVENT` if none is waiting."""
    try:
        return pygame.event.poll()
    except SystemError as error:
        # So pygame answers the drop of a file whose name is not UTF-8. Dropped text we ignore.
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        dropped = error.__cause__.object
        if not os.path.isabs(dropped):
            return next_event()
        return pygame.Event(pygame.DROPFILE, file=os.fsdecode(dropped))


def waiting_events() -> list[pygame.Event]:
    return list(takewhile(lambda event: event.type != pygame.NOEVENT, iter(next_event, None)))


class Display:
    def __init__(self, settings: Settings, size: tuple[int, int] | None = None) -> None:
        self._settings = settings
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        os.environ.update(_FIXED_HINTS)
        if sys.platform == "win32":
            # Else the task bar takes the window for Python's.
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(_APP_ID)
        try:
            pygame.display.init()
            # With no screen, SDL falls back on a driver that draws to nowhere.
            asked = os.environ.get("SDL_VIDEODRIVER")
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not asked:
                raise pygame.error("no display was found")
            desktop = pygame.display.get_desktop_sizes()[0]
            size = size or fitting_size(settings.window_size, desktop)
            self.window = pygame.Window(
                "Ginkgopolis",
                size,
                resizable=True,
                allow_high_dpi=True,
                maximized=settings.maximised,
            )
            self.window.get_surface()
        except pygame.error as error:
            raise NoDisplay(f"cannot open a window: {error}") from error
        self._desktop_lines = min(desktop)
        self.density = 1.0
        """How many of this screen's pixels are as large as one of a 1080p screen; at least 1."""
        self.measure()
        pygame.font.init()
        pygame.key.stop_text_input()
        self._text_box: Rect | None = None
        self._size_before = settings.window_size
        self.window.minimum_size = smallest_on(desktop)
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

    def measure(self) -> tuple[int, int]:
        """The size in pixels. It notes the density too, which a frame on any thread may read."""
        size = self.surface.size
        self.density = size[0] / self.window.size[0] * max(1.0, self._desktop_lines / _USUAL_LINES)
        return size

    def set_fullscreen(self, on: bool) -> None:
        try:
            if on:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
                if self._settings.maximised:
                    self.window.maximize()
        except pygame.error:
            on = False
        self._settings.fullscreen = on

    def remember_size(self) -> None:
        settings = self._settings
        if not (settings.fullscreen or settings.maximised):
            self._size_before, settings.window_size = settings.window_size, self.window.size

    def remember_maximised(self, maximised: bool) -> None:
        settings = self._settings
        if settings.fullscreen:
            return
        if maximised and not settings.maximised and settings.window_size == self.window.size:
            settings.window_size = self._size_before  # the new size was reported first
        settings.maximised = maximised

    def take_text(self, box: Rect | None) -> None:
        """Only in a field: elsewhere an input method would keep the keys for itself."""
        if box == self._text_box:
            return
        before, self._text_box = self._text_box, box
        if not box:
            pygame.key.stop_text_input()
            return
        if not before:
            pygame.key.start_text_input()  # first: until then, some systems drop the rectangle
        points = self.window.size[0] / self.surface.width
        pygame.key.set_text_input_rect([round(side * points) for side in box])

    def keep_awake(self, awake: bool) -> None:
        if pygame.display.get_allow_screensaver() == awake:
            pygame.display.set_allow_screensaver(not awake)

    def close(self) -> None:
        self.window.destroy()
