"""The system's file manager."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

_MANAGER = "org.freedesktop.FileManager1"


def show(path: Path) -> None:
    """Opens its folder, if the system can. It does not wait, and does not tell."""
    Thread(target=run_first, args=(commands_for(path, sys.platform),), daemon=True).start()


def commands_for(path: Path, platform: str) -> list[list[str]]:
    """Those that also select the file come first."""
    path = path.absolute()
    if platform == "win32":
        return [["explorer", "/select,", str(path)]]
    if platform == "darwin":
        return [["open", "-R", str(path)]]
    ask = ["dbus-send", "--print-reply", f"--dest={_MANAGER}", "/org/freedesktop/FileManager1"]
    ask += [f"{_MANAGER}.ShowItems", f"array:string:{path.as_uri()}", "string:"]
    return [ask, ["xdg-open", str(path.parent)]]


def run_first(commands: list[list[str]]) -> None:
    """Each in turn, until one succeeds."""
    quiet = subprocess.DEVNULL
    for each in commands:
        with suppress(OSError):
            # In a session of its own, so that it outlives Ctrl+C in the game's terminal.
            if not subprocess.call(
                each, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            ):
                return
