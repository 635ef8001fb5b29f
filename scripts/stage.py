"""A window with no screen, real opponents and a home of its own, for the scripts."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ai.engine import CompiledEngine
from game.play.seats import PlayerSpec
from game.storage import Store
from game.ui.launch import make_app
from game.ui.openings import Opening
from scripts.robot import Robot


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
