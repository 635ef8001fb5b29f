"""Long runs that look for rare errors, growing memory and slowness. Each ends with its figures."""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from statistics import median

import psutil
from tqdm import tqdm

from ai.engine import CompiledEngine, network_id
from ai.runtime.cache import cache_folder
from game.coach.decisions import plays_to_grade
from game.coach.grades import Prospect, Verdict
from game.coach.progress import Reviewed, mistakes_in
from game.coach.review import Review
from game.play.rivals import LADDER
from game.play.seats import HUMAN, LEVELS, PlayerSpec, specs
from game.rules import Redraw
from game.rules.pieces import SEAT_COUNTS
from game.rules.record import Record, SeatInfo
from game.rules.record_reader import parse_record, read_record
from game.storage import Store
from game.storage.summary import summarise
from game.ui.launch import make_app
from game.ui.openings import OpenDemo, OpenMenu
from game.ui.table.demo_mode import DemoMode
from scripts.system import ROOT, eventually, workers_of
from scripts.window.robot import Robot
from scripts.window.screen import virtual_screen, window

_SIZE = 1280, 720
_GROWTH_ALLOWED_MB = 20
_OPENINGS = 5


def games(count: int, home: Path) -> str:
    """both engines play random games side by side, and each record reads back"""
    from ai.measure.lockstep import play_in_lockstep

    entries, endings = 0, Counter[str]()
    for seed in tqdm(range(count), unit="game", disable=None):
        # Odd seeds draft, so each number of seats takes two seeds in a row.
        seats = SEAT_COUNTS[seed // 2 % len(SEAT_COUNTS)]
        game = play_in_lockstep(seats, seed)
        record = Record((SeatInfo("Moss", "random"),) * seats, tuple(game.log))
        if parse_record(record.to_json(game).encode()).log != record.log:
            sys.exit(f"the record of seed {seed} reads back as another game")
        entries += len(game.log)
        endings[str(game.state.ending and game.state.ending.name.lower())] += 1
    return f"{count} games, {entries} entries, no disagreement; endings: {dict(endings)}"


def demo(count: int, home: Path) -> str:
    """the demo plays game after game in one process, whose memory must stay flat"""
    opening = OpenDemo(specs(["easy", "normal"] * 2), 1, "instant")
    megabytes: list[float] = []
    with closing(CompiledEngine()) as engine:
        engine.wait()
        with closing(make_app(engine, Store(home), opening, _SIZE)) as app:
            app.mixer.start()
            robot = Robot(app)
            scene = robot.mode(DemoMode)
            for _ in tqdm(range(count), unit="game", disable=None):
                robot.until(lambda: scene.games_finished > len(megabytes), step=1.0)
                megabytes.append(psutil.Process().memory_info().rss / 1e6)
    for log in home.glob("logs/*"):
        sys.exit(log.read_text("utf-8"))
    quarters = [megabytes[max(0, count * part // 4 - 1)] for part in (1, 2, 3, 4)]
    figures = f"{count} games; MB after each quarter: {', '.join(f'{q:.0f}' for q in quarters)}"
    # The first half fills the caches of sprites and text.
    if quarters[3] - quarters[1] > _GROWTH_ALLOWED_MB:
        sys.exit(f"memory grows: {figures}")
    return figures


def _play_and_review(store: Store, count: int) -> None:
    """Finished games, each with a review that leaves four mistakes to mend."""
    samples = map(read_record, sorted(ROOT.glob("tests/records/legal/*.json")))
    played = [(record, record.replay(), plays_to_grade(record, 0)) for record in samples]
    network = network_id(PlayerSpec(LEVELS[0]))
    for number in tqdm(range(count), unit="game", disable=None):
        record, game, plays = played[number % len(played)]
        rivals = [SeatInfo("Moss", LEVELS[number // 7 % len(LEVELS)])] * (game.seats - 1)
        seats = SeatInfo("Ada", HUMAN), *rivals
        record = replace(record, seats=seats, seed=number, network=network, ladder=LADDER)
        with closing(store.saves.new()) as save:
            save.finish(record, game, summarise(record, game, datetime.now()))
        verdicts = tuple(
            Verdict(Prospect(each.move, 0, 0.3), Prospect(Redraw(0), 5, 0.5), 6) for each in plays
        )
        mistakes = mistakes_in(record, review := Review(plays, verdicts))
        own = [replace(each, id=f"{each.id}-{number}") for each in mistakes]
        store.progress.note_review(save.id, Reviewed.of(review), own)


def history(count: int, home: Path) -> str:
    """every page opens, and a try is noted, with a long history of reviewed games"""
    store = Store(home)
    _play_and_review(store, count)
    store.settings.tutorial_offered = True
    store.save_settings()
    seconds = {}
    pages = "history", "new_game", "campaign", "achievements", "daily", "lessons", "puzzles"
    for page in (*pages, "puzzles mistakes"):
        # Each in a new run of the program, which has nothing in memory yet.
        with closing(make_app(CompiledEngine(), Store(home), OpenMenu(), _SIZE)) as app:
            robot, began = Robot(app), time.perf_counter()
            for button in page.split():
                robot.click(button)
            seconds[button] = time.perf_counter() - began
            if len(app.scenes) != 1 + len(page.split()) or len(app.career.history()) != count:
                sys.exit(f"{page} did not open whole")
    mistake, began = store.progress.read().mistakes[0], time.perf_counter()
    Store(home).progress.note_try(mistake, right=True)
    seconds["a try"] = time.perf_counter() - began
    return f"{count} games; " + ", ".join(f"{what} {each:.2f} s" for what, each in seconds.items())


def window_times(count: int, home: Path) -> str:
    """a real window opens, and closes in mid-compile and mid-search (needs Xvfb and xdotool)"""
    with closing(CompiledEngine()) as engine:
        engine.wait()
    call = ("demo", "--players", "expert,expert", "--speed", "instant")
    times: dict[str, list[float]] = {"first start": [], "mid-compile": [], "mid-search": []}
    with virtual_screen(home) as screen:
        for turn in range(count):
            with window(screen, GINKGOPOLIS_CACHE=str(home / f"cache-{turn}")) as menu:
                times["first start"].append(menu.seconds_to_open)
                eventually(lambda: workers_of(menu.pid))
                time.sleep(1 + turn)
                times["mid-compile"].append(menu.ends_cleanly_after(menu.close))
            with window(screen, *call) as game:
                time.sleep(4 + turn / 3)
                times["mid-search"].append(game.ends_cleanly_after(game.close))
    return "; ".join(
        f"{what}: median {median(each):.2f} s, most {max(each):.2f} s"
        for what, each in times.items()
    )


RUNS = {
    "games": (games, 10_000),
    "demo": (demo, 200),
    "history": (history, 5_000),
    "window": (window_times, _OPENINGS),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    choices = parser.add_subparsers(dest="run", required=True)
    for name, (run, count) in RUNS.items():
        choices.add_parser(name, help=run.__doc__).add_argument("--count", type=int, default=count)
    call = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    # The person's own files stay out of it, apart from the compiled players.
    if cache := cache_folder():
        os.environ["GINKGOPOLIS_CACHE"] = str(cache.parents[1])
    with tempfile.TemporaryDirectory(prefix="ginkgopolis-soak-") as home:
        os.environ["GINKGOPOLIS_HOME"] = home
        print(RUNS[call.run][0](call.count, Path(home)))


if __name__ == "__main__":
    main()
