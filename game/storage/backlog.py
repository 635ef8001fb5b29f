"""The writes that are owed. Whatever is stored is written through here, and so is tried again.

It is also the one place where what is not on disk yet can be read.
"""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Attempt = Callable[[], bool]
"""Tries a write, and returns whether nothing is left to do."""
_PAUSE = 0.05


class _Write(NamedTuple):
    attempt: Attempt
    value: object
    vital: bool


class Backlog:
    def __init__(self) -> None:
        self._owed: dict[Hashable, _Write] = {}

    def __bool__(self) -> bool:
        """Whether anything would be lost by quitting now."""
        return any(write.vital for write in self._owed.values())

    def __contains__(self, what: Hashable) -> bool:
        return what in self._owed

    def write(
        self, what: Hashable, attempt: Attempt, value: object = None, vital: bool = True
    ) -> None:
        """Tries it now. It replaces any write of the same thing that is still owed.

        What is not vital can be worked out again.
        """
        self._owed[what] = _Write(attempt, value, vital)
        if attempt():
            del self._owed[what]

    def owed(self, what: Hashable, kind: type[T]) -> T | None:
        """The value that waits to be written there, if it is of that kind."""
        write = self._owed.get(what)
        return write.value if write and isinstance(write.value, kind) else None

    def all_owed(self, kind: type[T]) -> list[T]:
        return [each.value for each in self._owed.values() if isinstance(each.value, kind)]

    def flush(self, wait: float = 0.0) -> None:
        """Tries everything again, and goes on trying for that many seconds."""
        until = time.monotonic() + wait
        while True:
            for what, write in list(self._owed.items()):
                self.write(what, *write)
            if not self or time.monotonic() >= until:
                return
            time.sleep(_PAUSE)
