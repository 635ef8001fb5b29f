"""Measures the window at 1920x1080.

It uses the real screen if there is one. Run it on a quiet machine.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import psutil
import pygame

from ai.engine import CompiledEngine
from game.play.live_game import LiveGame
from game.play.seats import PlayerSpec, infos_of, seats_for, specs
from game.rules import Phase
from game.rules.record import Record
from game.storage import Store
from game.ui.app import FRAME, App
from game.ui.games import sit_down
from game.ui.launch import make_app, tune_the_interpreter
from game.ui.openings import OpenGame, OpenMenu
from scripts.window.robot import Robot

SIZE = 1920, 1080
_LAST_ROUNDS = 4
_IDLE_SECONDS = 10
_LOOKING_SECONDS = 2.5
Figures = dict[str, float]


class _Timed:
    """Runs the window's own loop, with a person who points at one thing after another."""

    def __init__(self, robot: Robot) -> None:
        self.robot = robot
        self.frames: list[float] = []
        self.steered: list[float] = []
        self._pointings = 0

    def run(self, until: Callable[[], object], pointing: bool = False) -> None:
        app = self.robot.app
        app.on_frame = self.frames.append
        while not until():
            things = [region for region in app.controls.regions if region.about or region.is_button]
            if pointing and things:
                self._pointings += 7
                x, y = things[self._pointings % len(things)].rect.center
                position = round(x * app.canvas.scale), round(y * app.canvas.scale)
                pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position))
            _run_for(app, 0.15)
        app.on_frame = lambda seconds: None

    def steer(self) -> None:
        """Drags the city about, zooms in and out, and turns the view, as fast as a hand can."""
        app, post = self.robot.app, pygame.event.post

        def mouse(kind: int, turn: float) -> None:
            place = round(1500 + 300 * math.sin(turn)), round(420 + 200 * math.sin(2 * turn))
            post(pygame.Event(kind, pos=place, button=pygame.BUTTON_LEFT))

        def rest(seconds: float) -> None:
            app.on_frame = self.steered.append
            _run_for(app, seconds)

        for notches in (0, 3, -6):
            for _ in range(abs(notches)):
                post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=math.copysign(1, notches)))
                rest(0.08)
            rest(1.2)
            mouse(pygame.MOUSEBUTTONDOWN, 1.5)
            for step in range(120):
                mouse(pygame.MOUSEMOTION, 1.5 + step * math.tau / 120)
                rest(FRAME)
            mouse(pygame.MOUSEBUTTONUP, 1.5)
        for key in (pygame.K_f, pygame.K_e, pygame.K_q):
            post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, scancode=0))
            rest(1.2)
        app.on_frame = lambda seconds: None

    def play_a_decision(self) -> None:
        game = self.robot.game
        self.run(lambda: game.pending or not self.robot.at_table)
        enough = time.perf_counter() + _LOOKING_SECONDS
        self.run(lambda: time.perf_counter() > enough, pointing=True)
        if game.pending:
            game.submit(self.robot.best_move())


def _run_for(app: App, seconds: float) -> None:
    pygame.time.set_timer(pygame.QUIT, round(seconds * 1000), loops=1)
    app.run()
    app.running = True


def _late_game(engine: CompiledEngine, seed: int) -> Record:
    seats = infos_of(seats_for((None, *specs(["master"] * 4))))
    table = LiveGame(Record(seats, seed=seed), [engine.player(PlayerSpec("normal"))] * 5)
    starts = []
    while not table.game.finished:
        game = table.game
        if table.advance(wait=1) and game.phase is Phase.CHOOSE and len(game.waiting_for) == 5:
            starts.append(len(game.log))
    return replace(table.record, log=table.record.log[: starts[-_LAST_ROUNDS]])


def _idle_share(app: App) -> float:
    _run_for(app, 6)  # the sounds are made in the first seconds
    used = time.process_time()
    _run_for(app, _IDLE_SECONDS)
    return (time.process_time() - used) / _IDLE_SECONDS


def _frame_figures(prefix: str, seconds: list[float]) -> Figures:
    frames = sorted(seconds)
    figures = {
        "frames": len(frames),
        "median_frame_ms": frames[len(frames) // 2] * 1000,
        "p99_frame_ms": frames[int(len(frames) * 0.99)] * 1000,
        "percent_within_16_ms": 100 * sum(frame <= 0.016 for frame in frames) / len(frames),
    }
    return {prefix + name: value for name, value in figures.items()}


def late_game(seeds: range) -> Figures:
    """Five seats, the last rounds and the final count, with four masters thinking."""
    with tempfile.TemporaryDirectory() as home, closing(CompiledEngine()) as engine:
        engine.wait()
        store = Store(Path(home))
        store.settings.tutorial_offered = True
        with closing(make_app(engine, store, OpenMenu(), SIZE)) as app:
            app.mixer.start()
            timed, idle, memory = _Timed(Robot(app)), 0.0, 0
            for seed in seeds:
                record = _late_game(engine, seed)
                app.home()
                sit_down(app, app.career.start(record))
                game = app.scene
                timed.robot.until(lambda: not app.scene.waiting)
                timed.robot.settle()
                idle = idle or _idle_share(app)
                timed.steer()
                while app.scene is game:
                    timed.play_a_decision()
                    memory = max(memory, psutil.Process().memory_info().rss)
    return {
        **_frame_figures("", timed.frames),
        **_frame_figures("pan_zoom_", timed.steered),
        "idle_percent_of_a_core": idle * 100,
        "memory_mb": memory / 1e6,
    }


def first_start() -> Figures:
    """In a new process, with nothing cached."""
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "GINKGOPOLIS_HOME": home}
        environment.pop("GINKGOPOLIS_CACHE", None)
        command = [
            sys.executable,
            "-m",
            "scripts.measure.frame_benchmark",
            "--since",
            str(time.time()),
        ]
        output = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    figures: Figures = json.loads(output.splitlines()[-1])
    return figures


def _first_start_here(since: float) -> Figures:
    with (
        closing(CompiledEngine()) as engine,
        closing(make_app(engine, Store(), OpenGame(specs(["hard"] * 4), 1), SIZE)) as app,
    ):
        timed = _Timed(Robot(app))
        shown = time.time() - since
        engine.start()
        app.mixer.start()
        timed.run(lambda: not engine.readiness.pending, pointing=True)
    return {
        "window_up_s": shown,
        "ready_s": time.time() - since,
        "longest_frame_while_compiling_ms": max(timed.frames) * 1000,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="how many late games to time")
    parser.add_argument("--skip-first-start", action="store_true", help="it takes a minute")
    parser.add_argument("--since", type=float, help=argparse.SUPPRESS)
    call = parser.parse_args()
    tune_the_interpreter()
    if call.since:
        print(json.dumps(_first_start_here(call.since)))
        return
    figures = late_game(range(1, call.games + 1)) | ({} if call.skip_first_start else first_start())
    for name, value in figures.items():
        print(f"{name:34} {value:8.1f}")


if __name__ == "__main__":
    main()
