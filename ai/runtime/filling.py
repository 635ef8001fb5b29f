"""Fills the compile cache once, however many copies of the game start together."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ai.runtime import cache

Tell = Callable[[float], None]
"""Takes the share of the compiling that is done, from 0 to 1."""
Load = Callable[[Tell], None]
"""Compiles, and tells how far it is, or loads from the cache and tells nothing."""

_LOOK_AGAIN = 0.1


def fill_cache(load: Load, folder: Path, tell: Tell = lambda share: None) -> None:
    """Compiles in this process. A second copy waits for the first, and tells how far that is."""
    lock = FileLock(folder / "compiling.lock", preserve_lock_file=True)
    note = folder / "compiling.share"

    def tell_all(share: float) -> None:
        tell(share)
        with suppress(OSError):
            note.write_text(f"{share:.3f}", encoding="ascii")

    with suppress(OSError, NotImplementedError):
        while not _take(lock):
            with suppress(OSError, ValueError):  # it is just being written
                tell(min(1.0, max(0.0, float(note.read_bytes()))))
    if not cache.is_sealed(folder):
        tell_all(0.0)
        cache.drop_old_folders(folder)
        if cache.has_seal(folder):
            cache.drop_untrusted(folder)
        load(tell_all)
        cache.seal(folder)
    with suppress(OSError):
        note.unlink()
    lock.release()


def _take(lock: FileLock) -> bool:
    with suppress(Timeout):
        lock.acquire(_LOOK_AGAIN)
    return lock.is_locked
