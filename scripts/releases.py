"""The computer players of an earlier commit, asked through its own `advise` command."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from threading import Event

from filelock import FileLock

from game.play.protocols import Thought
from game.rules import Game, View

_ROOT = Path(__file__).parents[1]
_SERVE = """
import json, sys, main
for line in sys.stdin:
    if main.run(json.loads(line)):
        break
    sys.stdout.flush()
"""
"""One process answers every call, so that its compiled code is loaded once."""


def _checkout(commit: str) -> Path:
    folder = _ROOT / "build" / "releases" / commit
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            subprocess.run(["git", "clone", "-q", "--no-checkout", _ROOT, folder], check=True)
        subprocess.run(["git", "-C", folder, "checkout", "-q", "--detach", commit], check=True)
    return folder


class ReleasedPlayer:
    """`advise` reads a record, so this player is asked with `move_in`."""

    def __init__(self, level: str, commit: str) -> None:
        self._level = level
        self._process = subprocess.Popen(
            [sys.executable, "-c", _SERVE],
            cwd=_checkout(commit),
            env={key: value for key, value in os.environ.items() if not key.startswith("NUMBA_")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        raise TypeError("a released player needs the whole game")

    def move_in(self, game: Game, seat: int, seed: int) -> str:
        assert self._process.stdin and self._process.stdout
        seats = [{"name": f"Seat {number}", "player": "human"} for number in range(game.seats)]
        record = {"format": "ginkgopolis-record", "version": 1, "seats": seats}
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "game.json")
            file.write_text(json.dumps({**record, "log": list(map(str, game.log))}), "utf-8")
            call = ["advise", file, "--seat", seat, "--level", self._level, "--seed", seed % 10**9]
            print(json.dumps([*map(str, call), "--json"]), file=self._process.stdin, flush=True)
            if not (answer := self._process.stdout.readline()):
                raise RuntimeError(f"the released {self._level} gave no answer")
        return str(json.loads(answer)["move"])
