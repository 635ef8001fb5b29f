"""A thread that makes pictures before a frame needs them, in the time between frames."""

import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import IntEnum, auto
from weakref import WeakSet

Steps = Iterator[object]
"""Work that yields every few milliseconds. It may read only what never changes."""
_BRISK, _UNDISTURBED = 0.0005, 0.015
"""How long a thread that wants the GIL lets another keep it."""


class Urgency(IntEnum):
    AWAITED = auto()
    """It goes on during frames: on a slow machine there may be no time between them."""
    SOON = auto()
    PERHAPS = auto()
    SOME_TIME = auto()


class Errand:
    """One standing piece of work. Asking for another drops the last."""

    def __init__(self, urgency: Urgency) -> None:
        self.urgency = urgency
        self._key: object = self
        self.steps: Steps | None = None
        self.error: Exception | None = None

    def ask(self, key: Hashable | list[object], steps: Callable[[], Steps]) -> bool:
        """Returns whether it is done. With no thread, what is awaited is done at once."""
        if error := self.error:
            self.error, self._key = None, self
            raise error
        if key != self._key:
            self._key = key
            if worker.running:
                worker.take(self, steps())
            elif self.urgency is Urgency.AWAITED:
                for _step in steps():
                    pass
        return self.steps is None

    def drop(self) -> None:
        self._key = self
        worker.take(self, None)


class _Worker:
    def __init__(self) -> None:
        self._errands = WeakSet[Errand]()
        self._news = threading.Condition()
        self._frames = 0
        self._thread: threading.Thread | None = None

    @property
    def running(self) -> bool:
        return self._thread is not None

    def start(self) -> None:
        if not self._thread:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """Once its step is over, as pygame may be about to quit."""
        with self._news:
            thread, self._thread = self._thread, None
            self._news.notify()
        if thread:
            thread.join()
        for errand in list(self._errands):
            errand.drop()

    def take(self, errand: Errand, steps: Steps | None) -> None:
        with self._news:
            errand.steps = steps
            self._errands.add(errand)
            self._news.notify()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """While a frame is made. It begins no step that can wait."""
        with self._news:
            self._frames += 1
        try:
            yield
        finally:
            with self._news:
                self._frames -= 1
                self._news.notify()

    def _run(self) -> None:
        while self._step():
            pass

    def _step(self) -> bool:
        with self._news:
            self._news.wait_for(lambda: not self._thread or self._next())
            if not self._thread:
                return False
            errand = self._next()
            steps = errand.steps if errand else None
        if errand and steps:
            try:
                next(steps)
            except Exception as error:
                with self._news:
                    if errand.steps is steps:
                        errand.steps = None
                        errand.error = None if isinstance(error, StopIteration) else error
        return True

    def _next(self) -> Errand | None:
        least = Urgency.AWAITED if self._frames else max(Urgency)
        due = (each for each in self._errands if each.steps and each.urgency <= least)
        return min(due, key=lambda each: each.urgency, default=None)


worker = _Worker()


@contextmanager
def making_a_frame() -> Iterator[None]:
    """The window's thread keeps the GIL for a whole frame, and between frames gets it back soon."""
    with worker.paused():
        sys.setswitchinterval(_UNDISTURBED)
        try:
            yield
        finally:
            share_the_gil()


def share_the_gil() -> None:
    sys.setswitchinterval(_BRISK)
