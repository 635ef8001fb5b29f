"""The window under a real window manager."""

import shutil
import subprocess
import time

import pytest

from game.storage import Store
from scripts.system import eventually
from scripts.window.screen import virtual_screen, window, window_manager
from tests.program.test_real_window import by_pointer, decide, settings  # noqa: F401
from tests.storage.support import career
from tests.system import environment

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "openbox", "wmctrl", "xprop", "xmessage"))),
    reason="apt-get install xvfb xdotool openbox wmctrl x11-utils",
)
GAME = "play", "--against", "easy", "--seed", 3


@pytest.fixture(scope="module")
def screen(tmp_path_factory):
    with virtual_screen(tmp_path_factory.mktemp("screen")) as screen, window_manager(screen):
        yield screen


def test_closing_the_window_asks_about_what_is_unsaved(screen, home, compiled):
    (home / "saves").write_text("a file in the folder's way")
    with window(screen, *GAME) as game:
        by_pointer(game, 0)
        for close in (game.close, lambda: game.keys("alt+F4")):
            game.changes_scene_after(close)
            assert game.running
            game.changes_scene_after(lambda: game.keys("Escape"))
        game.changes_scene_after(game.close)
        (home / "saves").unlink()
        game.ends_cleanly_after(lambda: game.keys("Return"))
    assert len(career(Store()).unfinished()) == 1


def test_it_has_a_class_takes_the_first_click_and_stays_maximised(screen, home, compiled):
    with window(screen, *GAME) as game:
        assert game.told("WM_CLASS").endswith('"ginkgopolis", "ginkgopolis"')
        other = ["xmessage", "-geometry", "+0+0", "another window"]
        with subprocess.Popen(other, env=environment(DISPLAY=screen.name)) as message:
            try:
                eventually(lambda: not game.focused)
                time.sleep(0.5)  # SDL takes a quick return of the focus for no loss
                decide(home, lambda: by_pointer(game, 0))
            finally:
                message.terminate()

        def state():
            return game.told("_NET_WM_STATE")

        game.ask_manager("add,maximized_vert,maximized_horz")
        eventually(lambda: "MAXIMIZED" in state())
        game.keys("F11")
        eventually(lambda: "FULLSCREEN" in state())
        game.keys("F11")
        eventually(lambda: "FULLSCREEN" not in state() and "MAXIMIZED" in state())
        game.ends_cleanly_after(game.close)
    kept = Store().settings
    assert (kept.maximised, kept.fullscreen, kept.window_size) == (True, False, (1280, 720))
