"""Watching processes and taking away permissions, for the scripts and the tests."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import psutil

T = TypeVar("T")

ROOT = Path(__file__).parents[1]
MAIN = str(ROOT / "main.py")
_PATIENCE = 60
_AS_ROOT = os.name == "posix" and os.geteuid() == 0
PERMISSIONS_BIND = os.name == "posix" and (not _AS_ROOT or bool(shutil.which("setpriv")))


def eventually(condition: Callable[[], T]) -> T:
    """The condition's first true value."""
    deadline = time.monotonic() + _PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("it never happened")
        time.sleep(0.02)
    return value


def alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def workers_of(pid: int) -> list[psutil.Process]:
    """Its spawned children, without multiprocessing's own bookkeeper."""
    found = []
    for child in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                found.append(child)
    return found


@contextmanager
def read_only(folder: Path) -> Iterator[list[str]]:
    """Yields what to put before a command so that it obeys permissions, even as root."""
    paths = (path for path in (folder, *folder.rglob("*")) if not path.is_symlink())
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        without = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
        yield without if _AS_ROOT and PERMISSIONS_BIND else []
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
