"""Times the window's frames on a fixed script: in play, while the view moves, and anywhere.

It uses the real screen if there is one. Run it on a quiet machine.
"""

import argparse
import json
import math
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import psutil
import pygame

from ai.engine import CompiledEngine
from game.play.live_game import LiveGame
from game.play.seats import PlayerSpec, infos_of, seats_for, specs
from game.rules import Phase
from game.rules.record import Record
from game.storage import Store
from game.ui import routes
from game.ui.app import FRAME, App
from game.ui.games import sit_down
from game.ui.launch import make_app, start_background_work, tune_the_interpreter
from game.ui.openings import OpenGame, OpenMenu
from scripts.window.stage import window_size
from scripts.window.timed_robot import TimedRobot, Timing
from scripts.window.tour import tour

_LAST_ROUNDS, _WORST = 4, 8
_IDLE_SECONDS, _LOOKING_SECONDS, _POINTING_SECONDS = 10, 2.5, 0.15
Figures = dict[str, float]
Size = tuple[int, int]


class Bench:
    def __init__(self, robot: TimedRobot) -> None:
        self.robot, self.memory, self._process = robot, 0, psutil.Process()
        robot.after_step = self.note_memory

    def note_memory(self) -> None:
        self.memory = max(self.memory, self._process.memory_info().rss)

    def point_about(self, seconds: float) -> None:
        robot = self.robot
        for turn in range(round(seconds / _POINTING_SECONDS)):
            things = [it for it in robot.app.controls.regions if it.about or it.is_button]
            if things:
                robot.mouse(pygame.MOUSEMOTION, things[turn * 7 % len(things)].rect.center)
            robot.run_for(_POINTING_SECONDS)

    def steer(self) -> None:
        """Drags the city about, zooms in and out, and turns the view, as fast as a hand can."""
        robot = self.robot
        robot.place, (wide, high) = "pan_zoom", robot.app.canvas.bounds.size

        def mouse(kind: int, turn: float) -> None:
            place = wide * (0.62 + 0.15 * math.sin(turn)), high * (0.39 + 0.18 * math.sin(2 * turn))
            robot.mouse(kind, place)

        mouse(pygame.MOUSEMOTION, 0)
        for notches in (0, 3, -6):
            for _ in range(abs(notches)):
                pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=math.copysign(1, notches)))
                robot.run_for(0.08)
            robot.run_for(1.2)
            mouse(pygame.MOUSEBUTTONDOWN, 1.5)
            for step in range(120):
                mouse(pygame.MOUSEMOTION, 1.5 + step * math.tau / 120)
            mouse(pygame.MOUSEBUTTONUP, 1.5)
        for key in (pygame.K_f, pygame.K_e, pygame.K_q):
            robot.key(key)
            robot.run_for(1.2)

    def play_out(self, record: Record) -> None:
        """The last rounds, the final count and dusk, with a person who points at things."""
        robot, app = self.robot, self.robot.app
        robot.place = "sitting down"
        app.home()
        sit_down(app, app.career.start(record))
        game = robot.game
        robot.until(lambda: game.pending and not game.waiting)
        robot.run_for(1)
        self.steer()
        robot.place = "play"
        while game.pending:
            self.point_about(_LOOKING_SECONDS)
            game.submit(robot.best_move())
            robot.until(lambda: game.pending or game.finale)
        robot.place = "dusk"
        robot.until(lambda: not robot.at_table)
        robot.run_for(0.5)
        self.leaf_through(game.live.record)

    def leaf_through(self, record: Record) -> None:
        robot = self.robot
        robot.place = "opening a replay"
        robot.app.home()
        robot.app.go(routes.Analyse(record))
        robot.run_for(1)
        robot.place = "stepping quickly"
        for key in (pygame.K_RIGHT, pygame.K_LEFT):
            for _step in robot.board.board.stops:
                robot.key(key)
                robot.run_for(0.08)
        robot.place, window = "resizing", robot.app.display.window
        (wide, high), robot.hasty = window.size, True
        for share in (*range(98, 78, -2), *range(80, 101, 2)):
            window.size = wide * share // 100, high * share // 100
            robot.run_for(2 * FRAME)
        robot.hasty = False
        robot.run_for(1)

    def walk_about(self, seats: int, seed: int) -> None:
        """Every page and dialog. A frame is named after the stop that it leads to."""
        robot, named = self.robot, 0
        for stop in tour(robot, seats, seed):
            robot.run_for(0.4)
            robot.timings[named:] = [it._replace(place=stop) for it in robot.timings[named:]]
            named = len(robot.timings)


@contextmanager
def bench(engine: CompiledEngine, size: Size) -> Iterator[Bench]:
    with (
        tempfile.TemporaryDirectory() as home,
        closing(make_app(engine, Store(Path(home)), OpenMenu(), size)) as app,
    ):
        start_background_work(app)
        robot = TimedRobot(app, engine.player(PlayerSpec("normal")))
        robot.run_for(2)
        robot.timings.clear()  # there was no window to be kept waiting
        yield Bench(robot)


def _run_for(app: App, seconds: float) -> None:
    pygame.time.set_timer(pygame.QUIT, round(seconds * 1000), loops=1)
    app.run()
    app.running = True


def late_game(engine: CompiledEngine, count: int, seed: int) -> Record:
    seats = infos_of(seats_for((None, *specs(["master"] * (count - 1)))))
    table = LiveGame(Record(seats, seed=seed), [engine.player(PlayerSpec("normal"))] * count)
    starts = []
    while not table.game.finished:
        game = table.game
        if table.advance(wait=1) and game.phase is Phase.CHOOSE and len(game.waiting_for) == count:
            starts.append(len(game.log))
    return replace(table.record, log=table.record.log[: starts[-_LAST_ROUNDS]])


def _idle_share(app: App) -> float:
    _run_for(app, 3)
    used = time.process_time()
    _run_for(app, _IDLE_SECONDS)
    return (time.process_time() - used) / _IDLE_SECONDS


def _shares(name: str, timings: Sequence[Timing]) -> Figures:
    figures: Figures = {f"{name}_frames": len(timings)}
    figures[f"{name}_percent_late"] = 100 * fmean(bool(each.elsewhere) for each in timings)
    for clock in ("cost", "wall"):
        times = sorted(getattr(each, clock) for each in timings)
        figures[f"{name}_median_ms_{clock}"] = times[len(times) // 2] * 1000
        within = sum(each <= 0.016 for each in times)
        figures[f"{name}_percent_within_16_ms_{clock}"] = 100 * within / len(times)
    return figures


def _visit(size: Size, count: int, seed: int, walk: bool) -> tuple[list[Timing], int, float]:
    """The frames, the most memory and the idle share of one run of the program."""
    tune_the_interpreter()
    with closing(CompiledEngine()) as engine:
        engine.wait()
        with bench(engine, size) as run:
            if walk:
                run.walk_about(count, seed)
                run.robot.app.settings.speed = "normal"
            run.play_out(late_game(engine, count, seed + 1))
            return run.robot.timings, run.memory, _idle_share(run.robot.app)


def frames(
    size: Size, counts: Sequence[int], seed: int, walk: bool
) -> tuple[Figures, list[Timing]]:
    """With the worst frame of each of the worst places."""
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as process:
        runs = [process.submit(_visit, size, count, seed, walk).result() for count in counts]
    timings = [each for own, _memory, _idle in runs for each in own]
    answers = [each.answer for each in timings if each.answer is not None]
    worst = {each.place: each for each in sorted(timings, key=lambda each: each.thread)}
    figures = {
        **_shares("play", [each for each in timings if each.place == "play"]),
        **_shares("pan_zoom", [each for each in timings if each.place == "pan_zoom"]),
        "longest_frame_ms_thread": max(each.thread for each in timings) * 1000,
        "longest_wait_for_a_frame_ms_wall": max(each.wall for each in timings) * 1000,
        "percent_answered_within_50_ms_wall": 100 * fmean(each <= 0.05 for each in answers),
        "slowest_answer_ms_wall": max(answers) * 1000,
        "idle_percent_of_a_core": 100 * max(idle for _own, _memory, idle in runs),
        "memory_mb": max(memory for _own, memory, _idle in runs) / 1e6,
    }
    return figures, sorted(worst.values(), key=lambda each: -each.thread)[:_WORST]


def first_start(size: Size) -> Figures:
    """In a new process, with nothing cached."""
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "GINKGOPOLIS_HOME": home}
        environment.pop("GINKGOPOLIS_CACHE", None)
        command = [
            sys.executable,
            "-m",
            "scripts.measure.frame_benchmark",
            f"--size={size[0]}x{size[1]}",
            "--since",
            str(time.time()),
        ]
        output = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    figures: Figures = json.loads(output.splitlines()[-1])
    return figures


def _first_start_here(size: Size, since: float) -> Figures:
    with (
        closing(CompiledEngine()) as engine,
        closing(make_app(engine, Store(), OpenGame(specs(["hard"] * 4), 1), size)) as app,
    ):
        run = Bench(TimedRobot(app))
        shown = time.time() - since
        start_background_work(app)
        run.robot.timings.clear()
        while engine.readiness.pending:
            run.point_about(_LOOKING_SECONDS / 2)
    return {
        "window_up_s": shown,
        "ready_s": time.time() - since,
        "longest_frame_while_compiling_ms": max(each.wall for each in run.robot.timings) * 1000,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=window_size, default=(1920, 1080), help="in pixels")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 5], choices=range(2, 6))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--skip-pages", action="store_true", help="only a late game and its replay")
    parser.add_argument("--skip-first-start", action="store_true", help="it takes a minute")
    parser.add_argument("--since", type=float, help=argparse.SUPPRESS)
    call = parser.parse_args()
    if call.since:
        tune_the_interpreter()
        print(json.dumps(_first_start_here(call.size, call.since)))
        return
    figures, worst = frames(call.size, call.seats, call.seed, not call.skip_pages)
    for name, value in (
        figures | ({} if call.skip_first_start else first_start(call.size))
    ).items():
        print(f"{name:40} {value:8.1f}")
    for each in worst:
        print(f"  {each.place:38} {each.thread * 1000:8.1f} ms, {each.wall * 1000:.0f} by the wall")


if __name__ == "__main__":
    main()
