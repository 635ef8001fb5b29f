"""Plays the game from a checkout, or with `test` runs its tests. Any Python from 3.8 on will do.

uv does the work: it fetches a fitting Python if need be, and the packages of `uv.lock`.
"""

from __future__ import annotations

import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OWN_UV = ROOT / ".uv"
NO_UV = (
    "start.py: uv is needed, and pip could not fetch it. Install pip (on Debian and Ubuntu, the "
    "package python3-pip) or uv (https://docs.astral.sh/uv/), and try again."
)


def python_for(system: str, machine: str) -> str:
    """The versions for which numba has wheels there."""
    if (system, machine) == ("darwin", "x86_64"):
        return ">=3.11,<3.14"
    return ">=3.12,<3.15" if (system, machine) == ("win32", "arm64") else ">=3.11,<3.15"


def find_uv() -> str | None:
    own = os.pathsep.join(str(OWN_UV / folder) for folder in ("bin", "Scripts"))
    return shutil.which("uv") or shutil.which("uv", path=own)


def main(arguments: list[str]) -> int:
    if not find_uv():
        # A folder of our own: Debian and Ubuntu let pip change nothing of the system's.
        subprocess.call(
            [sys.executable, "-m", "pip", "install", "--quiet", "--target", OWN_UV, "uv"]
        )
    uv = find_uv()
    if not uv:
        sys.exit(NO_UV)
    python = python_for(sys.platform, platform.machine().lower())
    run = [uv, "run", "--frozen", "--project", str(ROOT), "--python", python]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        run += ["python", "-m", "pytest", *arguments[1:]]
    else:
        run += ["--no-dev", "python", str(ROOT / "main.py"), *arguments]
    if sys.platform != "win32":
        os.execv(uv, run)
    signal.signal(signal.SIGINT, lambda *_: None)  # the game hears Ctrl+C too, and ends cleanly
    return subprocess.call(run)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
