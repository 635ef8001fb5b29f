"""The whole program on a virtual screen."""

import shutil
import time
from dataclasses import replace
from functools import partial

import psutil
import pytest
from pygame import FRect

from game.coach.decisions import decisions
from game.rules import Keep, Phase, Play
from game.rules.record_reader import read_record
from game.storage import Store
from game.ui.panels.layout import Layout
from game.ui.wording.seating import Seating
from scripts.system import alive, eventually, workers_of
from scripts.window.screen import virtual_screen, window
from tests.rules.support import started
from tests.ui.support import seated

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="a real window needs Xvfb and xdotool (apt-get install xvfb xdotool)",
)

SIZE = 1280, 720


@pytest.fixture(scope="module")
def screen(tmp_path_factory):
    with virtual_screen(tmp_path_factory.mktemp("screen")) as screen:
        yield screen


@pytest.fixture(autouse=True)
def settings():
    store = Store()
    store.settings.speed, store.settings.window_size = "instant", SIZE
    store.settings.tutorial_offered = True
    store.save_settings()


def record_in(home):
    """Of the only game, finished or not."""
    files = [*home.glob("saves/*.json"), *home.glob("finished/*.json")]
    assert len(files) <= 1
    return read_record(files[0]) if files else None


def own_moves(home):
    return list(decisions(record, 0)) if (record := record_in(home)) else []


def next_decision(home):
    """Waits until the saved game needs nobody but the person."""
    eventually(lambda: record_in(home).replay().waiting_for == (0,))
    return record_in(home).replay().view(0)


def decide(home, act):
    """Does it once, and returns the person's move that the save then gains."""
    made = len(own_moves(home))
    act()
    return eventually(lambda: own_moves(home)[made:])[0]


def by_pointer(game, slot, view=None):
    """With no view, in the draft."""
    seating = Seating(seated("human", "easy"))
    layout = Layout(
        FRect((0, 0), SIZE), seating, view=view or replace(started().view(0), draft_step=1)
    )
    game.click(layout.cards[slot].center)
    game.click((layout.actions.centerx, layout.actions.top + 30))


def play_rounds(game, home, rounds):
    """The second card alone, by pointer and by keys in turn."""
    for turn in range(rounds):
        if next_decision(home).phase is Phase.TAKE:
            decide(home, lambda: game.keys("1"))
        view = next_decision(home)
        act = partial(game.keys, "2", "Return") if turn % 2 else partial(by_pointer, game, 1, view)
        assert decide(home, act).move == Play(0, view.me.hand[1])


def test_play_quit_and_continue(screen, home, compiled):
    with window(screen, "play", "--against", "easy", "--seed", 3) as game:
        assert game.title == "Ginkgopolis"
        for slot in (3, 0, 1):
            kept = decide(home, lambda slot=slot: by_pointer(game, slot))
            assert kept.move == Keep(0, kept.view.me.offer[slot])
            next_decision(home)
        play_rounds(game, home, 2)
        left_at = next_decision(home)
        # The pause menu's last button is Quit.
        game.ends_cleanly_after(lambda: game.keys("Escape", *["Down"] * 8, "Return"))
    before = record_in(home)
    assert before.replay().view(0) == left_at

    with window(screen) as game:
        game.changes_scene_after(lambda: game.keys("Return"))
        play_rounds(game, home, 2)
        game.ends_cleanly_after(game.close)
    after = record_in(home)
    assert (after.seed, after.log[: len(before.log)]) == (3, before.log)
    assert sum(isinstance(each.move, Play) for each in own_moves(home)) == 4
    assert not (home / "logs").exists()


def test_closing_in_mid_compile_stops_the_compiler(screen, home):
    with window(screen, "demo", GINKGOPOLIS_CACHE="") as demo:
        [compiler] = eventually(lambda: workers_of(demo.pid))
        eventually(lambda: compiler.cpu_times().user > 1)
        # The window's own process never waits for numba to compile.
        assert "/numba/" not in str(psutil.Process(demo.pid).memory_maps())
        assert "/numba/" in str(compiler.memory_maps())
        demo.ends_cleanly_after(demo.close)
    assert not alive(compiler)
    assert list(home.glob("cache/numba/*/seal.json")) == []


def test_a_compiler_that_dies_is_logged_and_the_game_goes_on(screen, home):
    with window(screen, "play", "--against", "hard", "--seed", 3, GINKGOPOLIS_CACHE="") as game:
        [compiler] = eventually(lambda: workers_of(game.pid))
        compiler.kill()
        decide(home, lambda: by_pointer(game, 0))
        assert len(next_decision(home).me.characters) == 1
        game.ends_cleanly_after(game.close)
    [log] = home.glob("logs/*")
    assert "the compiling process ended" in log.read_text("utf-8")


def test_closing_in_mid_search_ends_cleanly(screen, home, compiled):
    with window(screen, "play", "--against", "expert,expert,expert,expert", "--seed", 3) as game:
        decide(home, lambda: by_pointer(game, 0))
        # Once the first of them has chosen, the second is searching.
        eventually(lambda: len(record_in(home).replay().waiting_for) < 4)
        time.sleep(0.05)
        game.ends_cleanly_after(game.close)
    assert len(own_moves(home)) == 1
    assert not (home / "logs").exists()
