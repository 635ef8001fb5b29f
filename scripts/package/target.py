"""The systems that we build for, and how to run their Python here."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from scripts.system import ROOT

BUILD = ROOT / "build"
PYTHON = "3.11"
"""Later ones abort under Wine 8."""
_WINE = {
    "WINEPREFIX": str(BUILD / "wine"),
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
    "WINEDEBUG": "-all",
}
"""Without the real C library, numpy aborts."""


@dataclass(frozen=True)
class Target:
    name: str
    conda_platform: str
    conda_packages: tuple[str, ...]
    """Python, and only the libraries of those of its modules that the game needs."""
    wheel_platform: str
    library: str
    python: str
    launcher: str
    archive: str

    @property
    def is_windows(self) -> bool:
        return self.name == "windows"

    @property
    def folder(self) -> Path:
        return BUILD / self.name / "Ginkgopolis"

    @property
    def download(self) -> Path:
        return (
            ROOT
            / "dist"
            / f"ginkgopolis-{metadata.version('ginkgopolis')}-{self.name}.{self.archive}"
        )

    @property
    def runtime(self) -> Path:
        return self.folder / "runtime"

    @property
    def packages(self) -> Path:
        return self.runtime / self.library / "site-packages"

    def command(self, program: Path) -> list[str]:
        return ["wine", str(program)] if self.is_windows else [str(program)]

    def environment(self, **variables: str) -> dict[str, str]:
        """With nothing of this Python's or this game's own settings."""
        ours = ("PYTHON", "NUMBA_", "GINKGOPOLIS_", "VIRTUAL_ENV")
        kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        return kept | (_WINE if self.is_windows else {}) | variables

    def run_python(self, *arguments: str | Path, **variables: str) -> None:
        command = [*self.command(self.runtime / self.python), "-I", "-B", *map(str, arguments)]
        done = subprocess.run(
            command,
            env=self.environment(**variables),
            cwd=self.folder,
            input=b"",
            capture_output=True,
        )
        if done.returncode:
            said = (done.stdout + done.stderr).decode(errors="replace")
            sys.exit(f"{' '.join(command)} failed:\n{said}")


_LIBRARIES = ("libzlib", "libffi", "bzip2", "liblzma", "libexpat", "libsqlite")
TARGETS = {
    "linux": Target(
        "linux",
        "linux-64",
        (*_LIBRARIES, "libuuid"),
        "x86_64-manylinux_2_28",
        f"lib/python{PYTHON}",
        f"bin/python{PYTHON}",
        "ginkgopolis",
        "tar.gz",
    ),
    "windows": Target(
        "windows",
        "win-64",
        (*_LIBRARIES, "ucrt", "vc14_runtime", "vcomp14"),
        "x86_64-pc-windows-msvc",
        "Lib",
        "python.exe",
        "ginkgopolis.exe",
        "zip",
    ),
}


def need(program: str, where_from: str) -> str:
    return shutil.which(program) or sys.exit(
        f"{program} is needed for this. Install it from {where_from}."
    )


def uv(*arguments: str | Path) -> None:
    program = os.environ.get("UV") or need("uv", "https://docs.astral.sh/uv/")
    subprocess.run([program, "--quiet", *map(str, arguments)], cwd=ROOT, check=True)
