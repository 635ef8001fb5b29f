"""A window with no screen, real opponents and a home of its own, for the scripts."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ai.engine import CompiledEngine
from game.play.live_game import practice_record
from game.play.seats import PlayerSpec
from game.rules import Record
from game.storage import Store
from game.ui import routes
from game.ui.launch import make_app
from game.ui.openings import Opening, OpenMenu
from game.ui.panels.tips import TIPS
from scripts.measure.kill_test import StandInEngine
from scripts.window.robot import Robot


def window_size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().split("x"))
    return width, height


@contextmanager
def staged(opening: Opening, size: tuple[int, int], language: str = "en") -> Iterator[Robot]:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home, closing(CompiledEngine()) as engine:
        engine.wait()
        store = Store(Path(home))
        store.settings.language = language
        with closing(make_app(engine, store, opening, size)) as app:
            yield Robot(app, engine.player(PlayerSpec("normal")))


@contextmanager
def at_rest(size: tuple[int, int]) -> Iterator[Robot]:
    """With stand-ins for opponents, and no animation or tip."""
    with tempfile.TemporaryDirectory() as home:
        store = Store(Path(home))
        store.settings.speed, store.settings.tips_seen = "instant", TIPS
        store.settings.tutorial_offered = True
        with closing(make_app(StandInEngine(), store, OpenMenu(), size)) as app:
            yield Robot(app)


def show_position(robot: Robot, record: Record, entries: int) -> None:
    """As the first seat sees it."""
    robot.app.go(routes.PlayOut(practice_record(record, 0, entries)))
    robot.await_decision()
    robot.app.go(routes.Page.TABLE)
    robot.until(lambda: not robot.game.waiting)
    robot.settle()
