"""Real keys on several layouts, and a real clipboard."""

import shutil
import subprocess

import pytest

from game.storage import Store
from game.ui.commands import COMMANDS
from scripts.system import eventually
from scripts.window.screen import virtual_screen, window
from tests.program.test_real_window import settings  # noqa: F401
from tests.system import environment, python

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap", "xclip"))),
    reason="apt-get install xvfb xdotool x11-xkb-utils xclip",
)
CHORDS = sorted(
    {chord for group in COMMANDS.values() for each in group.values() for chord in each.keys.split()}
)
X_NAMES = {
    "?": "question",
    "enter": "Return",
    "backspace": "BackSpace",
    "page_up": "Prior",
    "page_down": "Next",
    **{name: name for name in ("space", "plus", "minus")},
}


@pytest.fixture(scope="module")
def screen(tmp_path_factory):
    with virtual_screen(tmp_path_factory.mktemp("screen")) as screen:
        yield screen


def typed(chord):
    """xdotool finds the key that has this on it, and holds Shift if the layout needs it."""
    *held, name = chord.split("+")
    return "+".join([*held, X_NAMES.get(name, name if len(name) == 1 else name.title())])


@pytest.mark.parametrize("layout", ["us", "cz", "de", "fr"])
def test_every_key_of_every_command_is_understood(screen, tmp_path, layout):
    screen.set_layout(layout)
    notes = tmp_path / "keys"
    with window(screen, notes, program=("-m", "tests.program.key_probe")) as probe:
        probe.keys(*map(typed, CHORDS), "KP_Add", "KP_Subtract", "F11", delay=10)
        eventually(lambda: notes.read_text().count("f11") == 2)
    heard = [line.split() for line in notes.read_text().splitlines()]
    meant = [next((each for each in chords if each in CHORDS), None) for chords in heard]
    assert meant == [*CHORDS, "plus", "minus", "f11"]


def test_a_question_mark_opens_the_key_list_and_closes_it(screen, home, compiled):
    screen.set_layout("cz")
    with window(screen) as game:
        for _ in range(2):
            game.changes_scene_after(lambda: game.keys("question"))
        game.ends_cleanly_after(lambda: (game.keys("m"), game.close()))
    assert Store().settings.muted


PASTE = """
from game.storage import Settings
from game.ui.display import Display
from game.ui.kit import clipboard
Display(Settings())
print(ascii(clipboard.get(print)))
"""


@pytest.mark.parametrize(
    ("copied", "said"), [("Ř".encode(), r"'\u0158'"), (b"\xd8", "Nothing was pasted: what is on")]
)
def test_a_paste_from_another_program(screen, copied, said):
    variables = {"DISPLAY": screen.name, "SDL_VIDEODRIVER": "x11"}
    command, pipe = ["xclip", "-quiet", "-selection", "clipboard"], subprocess.PIPE
    with subprocess.Popen(command, env=environment(**variables), stdin=pipe, stderr=pipe) as owner:
        try:
            owner.stdin.write(copied)
            owner.stdin.close()
            owner.stderr.readline()  # it says that it is waiting
            done = python("-c", PASTE, SDL_FRAMEBUFFER_ACCELERATION=0, **variables)
        finally:
            owner.terminate()
    assert done.stdout.startswith(said)
