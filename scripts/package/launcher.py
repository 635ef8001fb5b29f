"""Builds the small program that starts the bundled Python, with Zig as a C compiler for both."""

import json
import os
import subprocess
from pathlib import Path

import pygame
from PIL import Image

import sprites
from scripts.package.target import Target, need

_ZIG = "ziglang==0.14.1"
_SOURCES = Path(__file__).parent
_ICON = 256


def _zig(*arguments: str | Path, folder: Path) -> str:
    uv = os.environ.get("UV") or need("uv", "https://docs.astral.sh/uv/")
    command = [
        uv,
        "tool",
        "run",
        "--quiet",
        "--from",
        _ZIG,
        "python",
        "-m",
        "ziglang",
        *map(str, arguments),
    ]
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def _icon() -> Image.Image:
    picture = sprites.window_icon(_ICON)
    return Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))


def build_launcher(target: Target) -> Path:
    """Returns the notice of the C library that is linked into it."""
    work, program = target.folder.parent, target.folder / target.launcher
    libraries = Path(json.loads(_zig("env", folder=work))["lib_dir"], "libc")
    if not target.is_windows:
        _icon().save(target.folder / "ginkgopolis.png")
        python = f'-DPYTHON="runtime/{target.python}"'
        _zig(
            "cc",
            "-Os",
            "-s",
            "-target",
            "x86_64-linux-musl",
            python,
            _SOURCES / "linux.c",
            "-o",
            program,
            folder=work,
        )
        return work / libraries / "musl" / "COPYRIGHT"
    _icon().save(work / "ginkgopolis.ico")
    (work / "icon.rc").write_text('1 ICON "ginkgopolis.ico"\n', "ascii")
    # A shell waits only for a console program, and prefers a .com to an .exe of the same name.
    for subsystem, name in (("windows", program), ("console", program.with_suffix(".com"))):
        options = "-Os", "-s", "-target", "x86_64-windows-gnu", f"-Wl,--subsystem,{subsystem}"
        _zig("cc", *options, _SOURCES / "windows.c", "icon.rc", "-o", "launcher.exe", folder=work)
        (work / "launcher.exe").rename(name)
    return work / libraries / "mingw" / "COPYING"
