"""Opens the window, and keeps it alive through unexpected errors."""

import ctypes
import gc
import math
import platform
import sys
import time
from pathlib import Path

import pygame

from game.coach.puzzles import LESSONS, shipped
from game.play.background_job import BackgroundJob
from game.play.protocols import Engine
from game.play.seats import players_of, specs
from game.rules import Record
from game.rules.position import Position
from game.storage import Store
from game.ui import routes
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit.text import fill
from game.ui.openings import OpenDemo, OpenGame, Opening, OpenReplay
from game.ui.router import follow
from game.ui.routes import Answer
from game.ui.scenes.menu import MenuScene

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_OWN_PAGES = 100_000
_SOON = 1.0
"""A second error within so many seconds means that the window cannot go on."""


def tune_the_interpreter() -> None:
    # Once numba is loaded a full collection takes several frames, so the loop picks its time.
    gc.set_threshold(2500, 4, 100_000)
    gc.freeze()  # what is imported stays, and need not be searched
    if platform.libc_ver()[0] == "glibc":
        # Left to itself, it keeps freed pictures in a heap for each thread: 150 MB at 4K.
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, _OWN_PAGES)
        libc.mallopt(_M_ARENA_MAX, 1)


def make_app(
    engine: Engine, store: Store, opening: Opening, size: tuple[int, int] | None = None
) -> App:
    app = App(engine, store, follow, size)
    menu = MenuScene(app)
    app.push(menu)
    settings = app.settings
    match opening:
        case OpenGame(against, seed):
            against = against or players_of(settings.opponents)
            app.go(routes.StartGame(against, settings.draft, seed))
        case OpenDemo(players, seed, speed, once):
            app.go(routes.StartDemo(players or specs(settings.demo_players), seed, speed, once))
        case OpenReplay(Position() as position):
            app.go(routes.Analyse.position(position))
        case OpenReplay(Record() as record):
            app.go(routes.Analyse(record))
        case _:
            app.go(menu.welcome())
    return app


def start_background_work(app: App) -> None:
    app.engine.start()
    app.mixer.start()
    BackgroundJob(lambda stop: (shipped(), shipped(LESSONS)))  # slow to read, and then kept


def open_window(engine: Engine, store: Store, opening: Opening) -> int:
    """Returns the exit status. Raises `NoDisplay` if there is nowhere to open it."""
    tune_the_interpreter()
    app = make_app(engine, store, opening)
    try:
        start_background_work(app)
        return run_guarded(app)
    finally:
        app.close()
        pygame.quit()


def run_guarded(app: App) -> int:
    """An error in the recovery counts as a second error."""
    recovered_at, apology = -math.inf, None
    while True:
        try:
            if apology:
                app.recover(apology)
                recovered_at, apology = time.monotonic(), None
            app.run()
            return 0
        except Exception as error:
            log = app.store.log_error(error)
            if apology or time.monotonic() - recovered_at < _SOON:
                where = f"; the details are in {log}" if log else f": {error!r}"
                print(f"ginkgopolis: stopped by an unexpected error{where}", file=sys.stderr)
                return 1
            apology = _apology(log)


def _apology(log: Path | None) -> routes.Ask:
    text = fill(_("Any game in progress is saved, and *Continue* takes you back to it."))
    if log:
        text += fill(_("\n\nThe details are in this file:\n{file}"), file=str(log))
    return routes.Ask(_("Something went wrong"), text, [Answer("ok", _("OK"))])
