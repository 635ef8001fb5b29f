import errno
import json
from dataclasses import asdict, replace

import pytest

from game.play.looks import Look, Person
from game.storage import Settings, Store, disk
from game.storage.locks import Lock
from tests.storage.support import told

CHOSEN = Settings(
    language="cs",
    speed="fast",
    reduced_motion=True,
    effects_volume=0.25,
    music_volume=0,
    muted=True,
    fullscreen=True,
    maximised=True,
    interface_size=150,
    previews=False,
    window_size=(1600, 900),
    name="Žofie",
    look=Look("diver", "teal", "fish"),
    guests=(Person("Bo", Look("piper", "pink", "leaf")),),
    screens=True,
    remarks=False,
    opponents=("hard", "human"),
    draft=False,
    casual=True,
    demo_players=("easy", "easy"),
    open_hands=False,
    tutorial_offered=True,
    tutorial_step=4,
    tips_seen=("returns",),
)


def stored(home, encoding="utf-8", **fields):
    fields = {"format": "ginkgopolis-settings", "version": 1} | fields
    (home / "settings.json").write_bytes(json.dumps(fields, ensure_ascii=False).encode(encoding))


def test_every_setting_is_remembered():
    assert vars(CHOSEN).items().isdisjoint(vars(Settings()).items())
    store = Store()
    vars(store.settings).update(vars(CHOSEN))
    store.save_settings()
    assert Store().settings == CHOSEN


@pytest.mark.parametrize("nonsense", [None, -1, float("nan"), {"a": 1}, [[]], [0, 0], [1e9, 1e9]])
def test_a_senseless_value_gives_way_to_the_default_alone(home, nonsense):
    for key, default in vars(Settings()).items():
        stored(home, **asdict(CHOSEN) | {key: nonsense})
        assert Store().settings == replace(CHOSEN, **{key: default})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_a_windows_editor_are_read(home, encoding):
    stored(home, encoding, name="Žofie")
    store = Store()
    assert (store.settings.name, told(store)) == ("Žofie", [])


def test_saving_keeps_another_copys_changes_and_unknown_keys(home):
    stored(home, theme="dark")
    first, second = Store(), Store()
    first.settings.muted, second.settings.speed = True, "slow"
    first.save_settings()
    second.save_settings()
    assert Store().settings == Settings(muted=True, speed="slow")
    assert json.loads((home / "settings.json").read_bytes())["theme"] == "dark"


def test_nothing_is_written_without_the_lock_and_the_change_stays_owed(home):
    store, other = Store(), Lock(home / "locks" / "settings.lock")
    assert other.take()
    store.settings.muted = True
    store.save_settings()
    assert (store.unsaved, Store().settings.muted) == (True, False)
    other.release()
    assert (store.flush(), Store().settings.muted) == (True, True)


def test_settings_that_could_not_be_read_are_not_written_over(home, monkeypatch):
    stored(home, name="Ada")
    refusals, read = [OSError(errno.EIO, "Input/output error")] * 2, disk._read

    def failing(path):
        if refusals:
            raise refusals.pop()
        return read(path)

    monkeypatch.setattr(disk, "_read", failing)
    store = Store()
    store.settings.muted = True
    store.save_settings()
    assert (store.unsaved, told(store), store.flush()) == (True, [disk.CANNOT_READ], True)
    assert Store().settings == Settings(name="Ada", muted=True)
