"""Slow work off the main thread."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from game.play.protocols import Stopped

T = TypeVar("T")
_NICENESS = 8


class BackgroundJob(Generic[T]):
    """Runs `work(stop)` in a daemon thread, so that it can never hold up the program's exit."""

    def __init__(self, work: Callable[[threading.Event], T]) -> None:
        self.result: T | None = None
        self.error: Exception | None = None
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def cancel(self) -> None:
        self._stop.set()

    def _run(self, work: Callable[[threading.Event], T]) -> None:
        _give_way()
        try:
            self.result = work(self._stop)
        except Stopped:
            pass
        except Exception as error:
            self.error = error


def _give_way() -> None:
    """Lets the window's thread go first. Only on Linux is niceness a thread's own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_NICENESS)
