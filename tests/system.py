"""Running the program in a process of its own, on a computer unlike this one."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).parents[1]
MAIN = str(ROOT / "main.py")
# Long enough for a first compilation on a busy machine. Nothing that works waits this long.
PATIENCE = 400


def python(*arguments, prefix=(), status=0, cwd=ROOT, **variables):
    """Runs to the end, with the given exit status. A variable of None is unset."""
    done = subprocess.run(
        [*prefix, sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def environment(**variables):
    merged = os.environ | variables
    return {name: str(value) for name, value in merged.items() if value is not None}


def eventually(condition, seconds=PATIENCE):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def workers_of(pid):
    """Its spawned children, without multiprocessing's own bookkeeper."""
    found = []
    for child in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                found.append(child)
    return found


@contextmanager
def read_only(folder):
    """Yields what to put before a command so that it obeys permissions, even as root."""
    if os.name != "posix" or (os.geteuid() == 0 and not shutil.which("setpriv")):
        pytest.skip("a read-only folder needs POSIX permissions, and setpriv when run as root")
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        without = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
        yield without if os.geteuid() == 0 else []
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
