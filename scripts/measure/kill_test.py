"""Kills the window at random moments of play, and checks what "Continue" then finds.

After each kill, all that the window had shown must be on disk, so only the decision being made
can be missing. What is there must be part of the game that an unbroken run plays.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from game.career import Career
from game.play.live_game import LiveGame
from game.play.protocols import READY, Advisor, Player
from game.play.seats import PlayerSpec
from game.play.stand_in import StandIn
from game.rules import Entry, Return
from game.rules.record import Record
from game.storage import Store
from scripts.system import ROOT

_LONGEST_LIFE = 1.5
"""Seconds from the window's opening."""


class StandInEngine:
    """Opponents that need no loading, so that a short life is spent in play."""

    readiness = READY

    def start(self) -> None:
        pass

    def player(self, spec: PlayerSpec) -> Player:
        return StandIn()

    def network_id(self, spec: PlayerSpec) -> str | None:
        return None

    def advisor(self) -> Advisor:
        raise NotImplementedError("the robot asks for no hint")

    def close(self) -> None:
        pass


def play(home: Path, seed: int) -> None:
    """The victim: continues or begins a game, and prints its deal and length as they show."""
    from game.ui import routes
    from game.ui.launch import make_app
    from game.ui.openings import OpenMenu
    from scripts.window.robot import Robot

    store = Store(home)
    store.settings.speed, store.settings.tutorial_offered = "instant", True
    robot = Robot(make_app(StandInEngine(), store, OpenMenu(), (1024, 640)))
    print("open", flush=True)
    if robot.app.controls.find("continue"):
        robot.click("continue")
    else:
        robot.app.go(routes.StartGame([PlayerSpec("easy")] * (1 + seed % 4), seed % 3 > 0, seed))
    table, shown = robot.game.live, set()

    def witness() -> None:
        if table.can_undo and len(table.game.log) not in shown:
            shown.add(len(table.game.log))
            print(table.record.seed, len(table.game.log), flush=True)

    robot.after_step = witness
    robot.play_until()


def kill_once(home: Path, seed: int, chance: random.Random) -> list[tuple[int, int]]:
    """Returns what the victim showed. Every other kill waits for a file to be half written."""
    command = [
        sys.executable,
        "-m",
        "scripts.measure.kill_test",
        "--victim",
        home,
        "--seed",
        str(seed),
    ]
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        list(map(str, command)), cwd=ROOT, env=os.environ | quiet, stdout=subprocess.PIPE, text=True
    ) as victim:
        assert victim.stdout
        try:
            next((line for line in victim.stdout if line == "open\n"), None)
            time.sleep(chance.uniform(0, _LONGEST_LIFE))
            if seed % 2:
                old = drafts(home)
                while victim.poll() is None and drafts(home) <= old:
                    pass
            if victim.poll():
                sys.exit("the window failed by itself")
        finally:
            victim.kill()
        lines = [line.split() for line in victim.stdout if line.endswith("\n")]
    return [(int(deal), int(length)) for deal, length in lines]


def drafts(home: Path) -> set[Path]:
    return set(home.glob("saves/*.tmp"))


def unbroken(record: Record) -> Sequence[Entry]:
    """The whole game of that deal, with the robot's way of choosing."""
    players = [None, *[StandIn()] * (len(record.seats) - 1)]
    table = LiveGame(Record(record.seats, seed=record.seed, draft=record.draft), players)
    while not table.game.finished:
        if not table.advance(wait=10):
            view = table.game.view(0)
            move = StandIn().think(view, view.round).move
            # The window lists returned tiles in order.
            table.submit(Return(0, tuple(sorted(move.tiles))) if isinstance(move, Return) else move)
    return table.game.log


def is_start_of(log: Sequence[Entry], whole: Sequence[Entry]) -> bool:
    """Seat by seat, because seats that choose at the same time come in any order."""
    for seat in (None, *range(5)):
        part, rest = (
            [entry for entry in each if getattr(entry, "seat", None) == seat]
            for each in (log, whole)
        )
        if part != rest[: len(part)]:
            return False
    return True


def faults(home: Path, shown: dict[int, int], wholes: dict[int, Sequence[Entry]]) -> list[str]:
    """Looks at a copy, so that the next victim meets the files as the kill left them."""
    with tempfile.TemporaryDirectory() as copy:
        store = Store(shutil.copytree(home, Path(copy, "home")))
        career = Career(store, StandInEngine())
        career.catch_up()
        records = [game.record for game in career.unfinished()]
        records += filter(None, (store.history.load(game.id) for game in career.history()))
        found = [str(notice) for notice in store.take_notices()]
    stored = {record.seed or 0: record for record in records}
    if len(stored) < len(records):
        found.append("a game is stored twice")
    for deal, length in shown.items():
        if deal not in stored or len(stored[deal].log) < length:
            found.append(f"deal {deal} has lost some of the {length} entries that were shown")
    for deal, record in stored.items():
        if deal not in wholes:
            wholes[deal] = unbroken(record)
        if not is_start_of(record.log, wholes[deal]):
            found.append(f"deal {deal} has gone another way than the unbroken game")
    return found


def run(home: Path, kills: int, seed: int) -> dict[str, int]:
    chance = random.Random(seed)
    shown: dict[int, int] = {}
    wholes: dict[int, Sequence[Entry]] = {}
    for kill in range(kills):
        for deal, length in kill_once(home, seed + kill, chance):
            shown[deal] = max(length, shown.get(deal, 0))
        if found := faults(home, shown, wholes):
            sys.exit(f"after kill {kill + 1}: {'; '.join(found)}")
    return {
        "kills": kills,
        "in mid-write": len(drafts(home)),
        "games finished": len(Store(home).history.games()),
        "entries played": sum(shown.values()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    call = parser.parse_args()
    if call.victim:
        play(call.victim, call.seed)
        return
    with tempfile.TemporaryDirectory(prefix="ginkgopolis-kills-") as home:
        counts = run(Path(home), call.kills, call.seed)
    print(", ".join(f"{count} {what}" for what, count in counts.items()) + "; nothing lost")


if __name__ == "__main__":
    main()
