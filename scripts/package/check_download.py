"""Tries a built download as a person would.

The Windows one runs under Wine. Each is unpacked in a read-only folder with spaces and accents.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.rules import read_record
from game.storage import Store
from scripts.package.target import TARGETS, Target
from scripts.system import ROOT
from scripts.window.screen import Screen, virtual_screen

_PATIENCE = 240
_FIRST_ANSWER = "advise", "unfinished.json", "--seat", "0", "--level", "yardstick", "--json"


def require(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


class Download:
    def __init__(self, target: Target, work: Path, screen: Screen) -> None:
        self.work, self.home, folder = work, work / "home", work / "Hry od Řehoře"
        shutil.unpack_archive(target.download, folder)
        self.folder = folder / target.folder.name
        self._command = target.command(self.folder / target.launcher)
        self._variables = target.environment(
            GINKGOPOLIS_HOME=self.home.name,
            DISPLAY=screen.name,
            SDL_AUDIODRIVER="dummy",
            SDL_FRAMEBUFFER_ACCELERATION="0",
            LC_ALL="C.UTF-8",
        )
        self._variables.pop("SDL_VIDEODRIVER", None)

    def contents(self) -> dict[Path, int]:
        return {path: path.lstat().st_mtime_ns for path in self.folder.rglob("*")}

    @contextmanager
    def running(self, *arguments: str) -> Iterator["subprocess.Popen[bytes]"]:
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [*self._command, *arguments],
            cwd=self.work,
            env=self._variables,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *arguments: str) -> str:
        with self.running(*arguments) as process:
            output, notices = process.communicate(timeout=_PATIENCE)
        if process.returncode or b"Compiling" in notices:
            sys.exit(f"FAILED: {' '.join(arguments)}: {notices.decode(errors='replace')}")
        return output.decode()

    def entries_saved(self) -> list[int]:
        return [len(read_record(file).log) for file in self.home.glob("saves/*.json")]

    def keys_until(self, keys: tuple[str, ...], done: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not done() and time.monotonic() < deadline:
            subprocess.run(
                ["xdotool", "mousemove", "800", "300", "key", "--delay", "300", *keys],
                env=self._variables,
                check=True,
            )


def check_command_line(download: Download, bench: bool) -> None:
    record = json.loads((ROOT / "tests/records/legal/00-2-seats.json").read_bytes())
    cut = next(at for at, entry in enumerate(record["log"]) if entry.startswith("0 play"))
    (download.work / "unfinished.json").write_text(
        json.dumps(record | {"log": record["log"][:cut]})
    )
    began = time.monotonic()
    move = json.loads(download.run(*_FIRST_ANSWER))["move"]
    require(
        move.startswith("0 "),
        f"a first start answers with no compiling, in {time.monotonic() - began:.1f} s",
    )
    if bench:
        own = subprocess.run(
            [sys.executable, ROOT / "main.py", "bench", "--json"], capture_output=True, check=True
        )
        checksum = json.loads(own.stdout)["checksum"]
        require(
            json.loads(download.run("bench", "--json"))["checksum"] == checksum,
            f"bench gives {checksum}",
        )
    match = json.loads(
        download.run("arena", "--players", "easy,hard", "--games", "2", "--jobs", "2", "--json")
    )
    require(match["games"] == 2, "an arena plays in two processes")


def check_window(download: Download) -> None:
    store = Store(download.home)
    store.settings.tutorial_offered = True
    store.save_settings()
    download.run("demo", "--players", "easy,hard", "--speed", "instant", "--once")
    require(not list(download.home.glob("logs/*")), "a demo plays to its end")
    with download.running("play", "--against", "hard", "--seed", "7"):
        download.keys_until(("1", "Return"), download.entries_saved)
    before = download.entries_saved()
    require(before, "a game is saved")
    with download.running():
        # In the menu, Enter is Continue.
        download.keys_until(
            ("1", "Return"),
            lambda: sum(download.entries_saved()) > before[0] + 3,
        )
    after = download.entries_saved()
    require(len(after) == 1 and after[0] > before[0] + 3, "it is continued by a later start")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=TARGETS)
    parser.add_argument("--no-bench", action="store_true", help="skip the slow checksum")
    call = parser.parse_args()
    with tempfile.TemporaryDirectory() as work, virtual_screen(Path(work)) as screen:
        download = Download(TARGETS[call.system], Path(work), screen)
        subprocess.run(["chmod", "-R", "a-w", download.folder], check=True)
        before = download.contents()
        check_command_line(download, not call.no_bench)
        check_window(download)
        # Root may write in a read-only folder, so look as well.
        require(download.contents() == before, "nothing is written in its folder")


if __name__ == "__main__":
    main()
