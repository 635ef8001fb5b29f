"""Keeps two running copies off one file. The system lets go of a lock when its process dies.

A lock's file is never removed: a copy that had just opened it would lock the removed file while
another locked a new one of the same name.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.storage.disk import Held

A_MOMENT = 0.004
"""The seconds that a frame can spare."""


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = FileLock(path, thread_local=False, preserve_lock_file=True)

    def take(self, wait: float = 0.0) -> bool:
        """False only if someone else holds it: a folder that allows no lock must not stop play."""
        try:
            if not self._lock.is_locked:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire(timeout=wait, poll_interval=0.001)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        return True

    def release(self) -> None:
        with suppress(OSError):
            self._lock.release()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For one write. Raises `Held` if another copy is in the middle of its own."""
    lock = Lock(path)
    if not lock.take(A_MOMENT):
        raise Held("in use by another copy of the game")
    try:
        yield
    finally:
        lock.release()
