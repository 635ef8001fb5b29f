"""The writes that are owed. Whatever is stored is written through here, and so is tried again."""

from collections.abc import Callable, Hashable

Attempt = Callable[[], bool]
"""Tries a write, and returns whether nothing is left to do."""


class Backlog:
    def __init__(self) -> None:
        self._owed: dict[Hashable, Attempt] = {}

    def __bool__(self) -> bool:
        return bool(self._owed)

    def write(self, what: Hashable, attempt: Attempt) -> None:
        """Tries it now. It replaces any write of the same thing that is still owed."""
        self._owed[what] = attempt
        if attempt():
            del self._owed[what]

    def flush(self) -> None:
        for what, attempt in list(self._owed.items()):
            self.write(what, attempt)
