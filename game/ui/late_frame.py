"""A frame that needs pictures which are not made yet. Another thread draws it.

Meanwhile the window answers with the last frame: dimmed on the way to another scene, and
stretched while the window is being resized.
"""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait

import pygame
from pygame import Surface

from game.ui.display import Display
from game.ui.kit.ahead import share_the_gil, worker
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter, Stroke
from sprites import palette

Size = tuple[int, int]
_SIZE_RESTS = 0.12
_DIMMINGS, _DIMMING = 3, 22
_UNNOTICED = 0.025
"""A wait this short is better than a blink."""
_thread = ThreadPoolExecutor(1)


class LateFrame:
    """Until it is `ready`, nothing else may touch the scenes."""

    def __init__(
        self,
        display: Display,
        begin: Callable[[], Callable[[], None]],
        last: tuple[Size, Sequence[Stroke]],
        new: bool,
    ) -> None:
        """`begin` is called on the window's thread, and gives what the other is to call."""
        self._display, self._begin = display, begin
        self._size, self._strokes = last
        self._last_size = self._size
        self._last: Surface | None = None
        self._began, self._resized_at = time.perf_counter(), 0.0
        self.of_a_new_scene = new
        self._dimmings = _DIMMINGS if new else 0
        self._job: tuple[Size, Future[float]] | None = None
        self.painted_over = False
        """Whether the window no longer shows the last frame as it was."""
        self.cost = 0.0
        """The other thread's processor time."""

    def ready(self, seconds: float | None) -> bool:
        """Waits so long, or with None for as long as it takes. Raises what the drawing raised."""
        size = self._display.surface.size
        if seconds is not None and self._strokes and size != self._size:
            self._size, self._resized_at = size, time.perf_counter()
            self._stretch()
            return False
        resting = seconds is None or time.perf_counter() > self._resized_at + _SIZE_RESTS
        if not self._job and resting:
            self._job = size, _thread.submit(_timed, self._begin())
        share_the_gil()
        if not self._job:
            time.sleep(seconds or 0)
            return False
        if not wait([self._job[1]], seconds).done:
            self._dim()
            return False
        (drawn_at, job), self._job = self._job, None
        self.cost += job.result()
        return drawn_at == size or self.ready(seconds)

    def _stretch(self) -> None:
        if not self._last:
            self._last = Surface(self._last_size, 0, self._display.surface)
            Painter().update(self._last, self._strokes)
        pygame.transform.scale(self._last, self._size, self._display.surface)
        self._show()

    def _dim(self) -> None:
        if self._dimmings and time.perf_counter() > self._began + _UNNOTICED:
            self._dimmings -= 1
            veil = Canvas(self._display.surface.size, scale=1)
            veil.fill(veil.bounds, (*palette.FOREST_DARK, _DIMMING))
            veil.paint_on(self._display.surface)
            self._show()

    def _show(self) -> None:
        self.painted_over = True
        self._display.window.flip()


def _timed(draw: Callable[[], None]) -> float:
    began = time.thread_time()
    with worker.paused():
        draw()
    return time.thread_time() - began
