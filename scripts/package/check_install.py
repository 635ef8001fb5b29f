"""Installs the game outside the checkout, as a person would, and plays it there, read-only."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from scripts.system import ROOT, read_only

PACKAGES = ("game", "ai", "sprites", "sounds")
UNFINISHED = next((ROOT / "tests/storage/samples/version-1/saves").glob("*.json"))
_PATIENCE = 600


def run(*command: object, cwd: Path, **variables: object) -> str:
    """Its standard output. Ends this script if it fails."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONPATH", "VIRTUAL_ENV", "GINKGOPOLIS_CACHE")
    }
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=inherited | {name: str(value) for name, value in variables.items()},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=_PATIENCE,
    )
    if done.returncode or "Traceback" in done.stderr:
        sys.exit(f"{done.args} ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout


def build_wheel(folder: Path) -> Path:
    """By way of the source archive, which must therefore be whole too."""
    run("uv", "build", "--out-dir", folder / "dist", cwd=ROOT)
    [wheel] = (folder / "dist").glob("*.whl")
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*") if file.is_file())
    wanted = {file.relative_to(ROOT).as_posix() for file in files if file.suffix != ".pyc"}
    with zipfile.ZipFile(wheel) as archive:
        if missing := wanted - set(archive.namelist()):
            sys.exit(f"the wheel lacks {', '.join(sorted(missing))}")
    print(f"{wheel.name}: all {len(wanted)} files, {wheel.stat().st_size / 1e6:.1f} MB", flush=True)
    return wheel


def install(source: str, installer: str, python: str, folder: Path) -> Path:
    """Returns the `ginkgopolis` command."""
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    if installer == "pip":
        run(python, "-m", "venv", folder, cwd=folder.parent)
        run(programs / "python", "-m", "pip", "install", source, cwd=folder.parent)
    else:
        # Copied, because permissions taken from a linked file are taken from uv's cache too.
        command = ("uv", "tool", "install", "--link-mode", "copy", "--python", python, source)
        run(*command, cwd=folder.parent, UV_TOOL_DIR=folder / "tools", UV_TOOL_BIN_DIR=programs)
    return Path(shutil.which("ginkgopolis", path=programs) or sys.exit("no command was installed"))


def play(program: Sequence[object], folder: Path) -> None:
    home = folder / "domov 家"

    def call(*arguments: object) -> str:
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        command = (*program, *arguments)
        return run(*command, cwd=folder, GINKGOPOLIS_HOME=home, LANGUAGE="cs", **drivers)

    print(call("check", UNFINISHED).removeprefix(f"{UNFINISHED}: "), end="", flush=True)
    call("demo", "--players", "easy,normal,hard", "--seed", 1, "--speed", "instant", "--once")
    # The window plays on after an error, so only its log tells of one.
    for log in home.glob("logs/*"):
        sys.exit(f"the demo met an error:\n{log.read_text('utf-8')}")
    if not any(home.glob("cache/numba/*/*/*.nbc")):
        sys.exit("the demo left no compiled players in the cache")
    print("a demo game in Czech: played to the end", flush=True)
    advice = json.loads(call("advise", UNFINISHED, "--seat", 0, "--level", "expert", "--json"))
    print(f"expert's move: {advice['move']}", flush=True)
    match = json.loads(call("arena", "--players", "easy,random", "--games", 4, "--json"))
    print(f"arena: {match['games']} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", choices=("wheel", "git"), default="wheel")
    parser.add_argument("--installer", choices=("uv", "pip"), default="uv")
    parser.add_argument("--python", default=sys.executable, help="the interpreter to install for")
    call = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="ginkgopolis-install-") as name:
        folder = Path(name)
        source = str(build_wheel(folder)) if call.source == "wheel" else f"git+{ROOT.as_uri()}"
        place = folder / "moje hry 游戏"
        program = install(source, call.installer, call.python, place)
        with read_only(place) as obeying:
            play([*obeying, program], folder)
    print(f"installed from the {call.source} with {call.installer}, and played")


if __name__ == "__main__":
    main()
