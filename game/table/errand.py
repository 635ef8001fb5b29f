"""Slow work off the main thread."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from game.table.protocols import Stopped

T = TypeVar("T")


class Errand(Generic[T]):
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
        try:
            self.result = work(self._stop)
        except Stopped:
            pass
        except Exception as error:
            self.error = error
