"""Opens the window, and keeps it alive through unexpected errors."""

import gc
import sys
import time
from contextlib import suppress
from functools import partial

import pygame

from game.play.protocols import Engine
from game.storage import Store
from game.ui import router as routes
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit.text import fill
from game.ui.openings import OpenDemo, OpenGame, Opening, OpenReplay
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.question import Answer, Question

_SOON = 1.0
"""A second error within so many seconds means that the window cannot go on."""


def tune_the_interpreter() -> None:
    # A search thread waits for a frame to be drawn. It needs the GIL only in short spells.
    sys.setswitchinterval(0.015)
    # Once numba is loaded a full collection takes several frames, so it waits for a new scene.
    gc.set_threshold(5000, 10, 100_000)


def make_app(
    engine: Engine, store: Store, opening: Opening, size: tuple[int, int] | None = None
) -> App:
    app = App(engine, store, size)
    app.shortcuts = {"f1": partial(routes.open_rules, app), "m": partial(_toggle_mute, app)}
    app.on_drop = partial(routes.open_file, app)
    menu = MenuScene(app)
    app.push(menu)
    settings = app.settings
    match opening:
        case OpenGame(against, seed):
            routes.start_game(app, against or settings.opponents, settings.draft, seed)
        case OpenDemo(players, seed, speed, once):
            routes.start_demo(app, players or settings.demo_players, seed, speed, once)
        case OpenReplay(record):
            routes.open_replay(app, record)
        case _:
            menu.welcome()
    return app


def open_window(engine: Engine, store: Store, opening: Opening) -> int:
    """Returns the exit status. Raises `NoDisplay` if there is nowhere to open it."""
    tune_the_interpreter()
    app = make_app(engine, store, opening)
    try:
        engine.start()
        app.mixer.start()
        return run_guarded(app)
    finally:
        app.close()
        pygame.quit()


def run_guarded(app: App) -> int:
    failed_at = -_SOON
    while True:
        try:
            app.run()
        except Exception as error:
            log = app.store.log_error(error)
            if time.monotonic() - failed_at < _SOON:
                where = f"; the details are in {log}" if log else f": {error!r}"
                print(f"ginkgopolis: stopped by an unexpected error{where}", file=sys.stderr)
                return 1
            failed_at = time.monotonic()
            _apologise(app, str(log) if log else None)
        else:
            return 0


def _apologise(app: App, log: str | None) -> None:
    # Closing a game's scene saves it.
    while len(app.scenes) > 1:
        with suppress(Exception):
            app.pop()
    text = fill(_("Any game in progress is saved, and *Continue* takes you back to it."))
    if log:
        text += fill(_("\n\nThe details are in this file:\n{file}"), file=log)
    app.push(Question(app, _("Something went wrong"), text, [Answer("ok", _("OK"))]))


def _toggle_mute(app: App) -> None:
    app.settings.muted = not app.settings.muted
    app.apply_settings()
