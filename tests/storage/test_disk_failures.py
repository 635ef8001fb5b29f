"""Damaged files, files from a newer version, and disks that refuse."""

import errno
import json
import os
import re
import sqlite3
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import psutil
import pytest

from game.storage import Store, disk
from scripts.system import PERMISSIONS_BIND, read_only
from tests.storage.support import WHOLE, career, contents, finished, lengths, saved, told, write
from tests.system import python

DAMAGE = {
    "emptied": lambda data: b"",
    "cut off": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "binary": lambda data: bytes(range(256)),
    "other JSON": lambda data: b'{"version": 1}',
    "nested": lambda data: b"[" * 100_000,
}


def everything(store):
    """A store's content, as far as the person sees it."""
    return store.settings.name, lengths(store), [game.scores for game in career(store).history()]


@pytest.fixture
def files(home):
    """A store with one file of each kind."""
    store = Store()
    store.settings.name = "Ada"
    store.save_settings()
    paths = {
        "settings": home / "settings.json",
        "save": saved(store).path,
        "finished": store.record_path(finished(store).id),
    }
    assert everything(store) == INTACT
    return paths


INTACT = "Ada", [30], [tuple(score.total for score in WHOLE.replay().scores())]
KINDS = ["settings", "save", "finished"]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_is_set_aside_and_nothing_is_lost(home, files, kind, damage):
    damaged = DAMAGE[damage](files[kind].read_bytes())
    files[kind].write_bytes(damaged)
    store = Store()
    assert everything(store) == INTACT
    [notice] = store.take_notices()
    assert notice.template == disk.RESTORED
    assert Path(notice.details["file"]).read_bytes() == damaged
    assert notice.details["file"] in str(notice)
    store = Store()
    assert (everything(store), told(store)) == (INTACT, [])


def test_a_save_with_an_illegal_move_is_damaged_too(files):
    files["save"].write_bytes(files["save"].read_bytes().replace(b"first 2", b"first 7"))
    store = Store()
    assert (lengths(store), told(store)) == ([30], [disk.RESTORED])


def test_damage_twice_keeps_both_damaged_files(home, files):
    for text in (b"first", b"second"):
        files["settings"].write_bytes(text)
        Store()
    assert sorted(contents(home / "damaged").values()) == [b"first", b"second"]


def test_with_no_good_copy_both_are_kept_and_the_rest_goes_on(home, files):
    files["save"].write_bytes(b"one")
    Path(f"{files['save']}.bak").write_bytes(b"other")
    saved(Store(), 40)
    store = Store()
    assert (lengths(store), told(store)) == ([40], [disk.SET_ASIDE])
    assert sorted(contents(home / "damaged").values()) == [b"one", b"other"]


def test_a_damaged_file_that_cannot_be_set_aside_is_never_overwritten(home, files):
    (home / "damaged").write_text("a file in the folder's way")
    files["settings"].write_bytes(b"{oops")
    store = Store()
    assert store.settings.name == "Ada"
    store.settings.name = "Eva"
    store.save_settings()
    assert (files["settings"].read_bytes(), told(store)) == (b"{oops", [disk.DAMAGED])


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_from_a_newer_version_is_left_untouched(files, kind):
    format = json.loads(files[kind].read_bytes())["format"]
    newer = json.dumps({"format": format, "version": 2, "shape": "unknown"}).encode()
    files[kind].write_bytes(newer)
    store = Store()
    everything(store)
    store.settings.muted = True
    store.save_settings()
    career(store).give_up(files["save"].stem)
    finished(store)
    assert len(career(store).history()) == (1 if kind == "finished" else 2)
    assert files[kind].read_bytes() == newer
    [notice] = store.take_notices()
    assert (notice.template, notice.details["file"]) == (disk.NEWER, str(files[kind]))


@contextmanager
def full_disk(monkeypatch):
    """Files can be made, but take only their first bytes."""

    def fail(handle):
        os.ftruncate(handle, 10)
        raise OSError(errno.ENOSPC, "No space left on device")

    def connect_to_read(*arguments, connect=sqlite3.connect, **options):
        link = connect(*arguments, **options)
        link.execute("PRAGMA query_only = ON")
        return link

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        patch.setattr(sqlite3, "connect", connect_to_read)
        yield


def test_a_full_disk_warns_once_spoils_nothing_and_play_goes_on(home, files, monkeypatch):
    store, before = Store(), contents(home)
    save, _ = store.saves.resume(files["save"].stem)
    with full_disk(monkeypatch):
        write(save, 31)
        write(save, 32)
        store.settings.name = "Eva"
        store.save_settings()
        done = finished(store)
    assert contents(home) == before
    assert (lengths(store), len(career(store).history())) == ([32], 2)
    assert store.history.load(done.id) == WHOLE
    [notice] = store.take_notices()
    assert "No space left on device" in str(notice)

    write(save, 33)
    save.close()
    store.save_settings()
    assert everything(Store())[:2] == ("Eva", [33])


def test_a_game_that_ended_on_a_full_disk_is_never_offered_from_its_older_save(files, monkeypatch):
    store, id = Store(), files["save"].stem
    save, _ = store.saves.resume(id)
    with full_disk(monkeypatch):
        career(store).finish(save, WHOLE, WHOLE.replay())
        save.close()
        for copy in (store, Store()):
            assert (career(copy).unfinished(), copy.saves.resume(id)) == ([], None)
            career(copy).give_up(id)
        assert (store.flush(), len(career(store).history())) == (False, 2)
    assert store.flush()
    assert (career(Store()).unfinished(), len(career(Store()).history())) == ([], 2)


DAY = date(2027, 1, 1)
STORED = {
    "a try": (lambda store: store.progress.note_try("a", True), lambda s: s.progress.read().solved),
    "a daily deal": (lambda store: store.dailies.begin(DAY), lambda s: s.dailies.was_begun(DAY)),
    "a par": (lambda store: store.dailies.keep_par(DAY, 99), lambda s: s.dailies.par(DAY)),
    "a known deal": (lambda store: store.known_deals.note(7), lambda s: 7 in s.known_deals),
    "a save": (saved, lengths),
    "a result": (finished, lambda store: career(store).history()),
    "a setting": (
        lambda store: (setattr(store.settings, "muted", True), store.save_settings()),
        lambda store: store.settings.muted,
    ),
}


@pytest.mark.parametrize("thing", STORED)
def test_whatever_is_refused_is_owed_wins_over_the_disk_and_is_tried_again(thing, monkeypatch):
    (change, look), store = STORED[thing], Store()
    with full_disk(monkeypatch):
        change(store)
        assert (store.unsaved, store.flush(), told(store)) == (True, False, [disk.CANNOT_WRITE])
        assert look(store) and not look(Store())
    assert store.flush()
    assert look(Store()) == look(store)


OUT_OF_ROOM = """
import resource
from game.storage import Store
store, room = Store(), resource.getrlimit(resource.RLIMIT_FSIZE)
store.progress.note_try("first", True)
resource.setrlimit(resource.RLIMIT_FSIZE, (10, room[1]))
store.progress.note_try("second", True)
owed = store.unsaved, store.progress.read().solved
resource.setrlimit(resource.RLIMIT_FSIZE, room)
print(*owed, store.flush(), Store().progress.read().solved)
"""


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_the_database_survives_writes_that_the_system_cuts_short():
    assert python("-c", OUT_OF_ROOM).stdout == "True ['first', 'second'] True ['first', 'second']\n"


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_and_no_game_is_lost(home, files, damage):
    file = home / "progress.db"
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    store = Store()
    assert (everything(store), told(store)) == (INTACT, [disk.RESTORED])
    assert list(contents(home / "damaged").values()) == [damaged]
    store.progress.note_try("a", True)
    assert Store().progress.read().solved == ["a"]


def test_a_database_from_a_newer_version_is_left_untouched(home, files):
    with closing(sqlite3.connect(file := home / "progress.db")) as link:
        link.execute("PRAGMA user_version = 2")
    newer, store = file.read_bytes(), Store()
    store.progress.note_try("a", True)
    assert (everything(store), store.progress.read().solved) == (INTACT, ["a"])
    assert (file.read_bytes(), told(store), store.unsaved) == (newer, [disk.NEWER], True)


def test_a_home_that_cannot_be_made_warns_once_and_the_game_can_be_continued(home):
    (home / "file").touch()
    store = Store(home / "file" / "home")
    assert len(store.saves.resume(saved(store, 30).id)[1].record.log) == 30
    assert told(store) == [disk.CANNOT_WRITE]


PLAY_ON = """
from game.storage import Store
from tests.storage.support import career, finished, lengths, write
store = Store()
save, stored = store.saves.resume(career(store).unfinished()[0].id)
write(save, len(stored.record.log) + 1)
finished(store)
store.settings.muted = True
store.save_settings()
games = career(store).history()
print(ascii(store.settings.name), lengths(store), len(games), *store.take_notices())
"""


@pytest.mark.skipif(not PERMISSIONS_BIND, reason="needs POSIX permissions, and setpriv as root")
def test_a_read_only_folder_is_read_and_warns_once(home, files):
    before = contents(home)
    with read_only(home) as obeying:
        output = python("-c", PLAY_ON, prefix=obeying).stdout
    warning = disk.CANNOT_WRITE.format(folder=home, cause="Permission denied")
    assert output == f"'Ada' [31] 2 {warning}\n"
    assert contents(home) == before


def test_an_error_is_logged_in_the_home_or_else_the_temporary_folder(home, tmp_path, monkeypatch):
    try:
        raise ValueError("žluť \ud800")
    except ValueError as raised:
        error = raised
    log = Store().log_error(error)
    assert log.parent == home / "logs"
    assert re.search("Traceback.*ValueError: žluť", log.read_text("utf-8"), re.DOTALL)
    for _ in range(30):
        Store().log_error(error)
    assert len(contents(home / "logs")) == 20
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (home / "file").touch()
    assert Store(home / "file").log_error(error).parent == tmp_path


@pytest.fixture
def as_on_windows(monkeypatch):
    """An open file cannot be replaced or removed, and a scanner holds each file for a moment."""
    scanned = set()

    def guarded(act, scan):
        def call(*paths, **options):
            names = {os.path.realpath(path) for path in paths}
            if names & {file.path for file in psutil.Process().open_files()}:
                raise PermissionError(errno.EACCES, "The file is in use")
            if scan and not names <= scanned:
                scanned.update(names)
                raise PermissionError(errno.EACCES, "Access is denied")
            return act(*paths, **options)

        return call

    monkeypatch.setattr(os, "replace", guarded(os.replace, scan=True))
    monkeypatch.setattr(os, "unlink", guarded(os.unlink, scan=False))


def test_files_are_replaced_as_windows_allows(as_on_windows, files):
    store = Store()
    save, _ = store.saves.resume(files["save"].stem)
    write(save, 31)
    assert (lengths(store), told(store)) == ([31], [])
    with save.path.open("rb"):
        write(save, 32)
    assert store.unsaved
    write(save, 33)
    save.close()
    assert lengths(Store()) == [33]


def test_a_file_with_no_good_copy_is_set_aside_as_windows_allows(as_on_windows, home):
    (home / "settings.json").write_bytes(b"{")
    assert told(Store()) == [disk.SET_ASIDE]


def test_file_names_suit_every_system(home, files):
    files["save"].write_bytes(b"")
    store = Store()
    career(store).unfinished()
    store.log_error(ValueError())
    names = [file.name for file in home.rglob("*")]
    assert len(names) > 10
    # One letter case, since macOS and Windows do not tell the two apart.
    assert [name for name in names if not re.fullmatch(r"[a-z0-9_.-]{1,64}", name)] == []


def test_other_programs_files_in_our_folders_are_passed_over(home, files):
    for name in (".DS_Store", "._save.json", "Thumbs.db"):
        (home / "saves" / name).write_bytes(b"\0\5")
        (home / "finished" / name).write_bytes(b"\0\5")
    store = Store()
    assert (everything(store), told(store)) == (INTACT, [])


@pytest.mark.parametrize(("seconds", "notices"), [(0.5, []), (5, [disk.HELD])])
def test_a_file_that_is_held_holds_up_no_frame_and_is_saved_later(
    files, monkeypatch, seconds, notices
):
    store, slept = Store(), []
    save, _ = store.saves.resume(files["save"].stem)

    def held(source, target):
        raise PermissionError(errno.EACCES, "in use")

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", held)
        patch.setattr("time.sleep", slept.append)
        patch.setattr("time.monotonic", lambda: sum(slept))
        write(save, 31)
        assert 0 < sum(slept) < 0.01
        slept.append(seconds)
        assert (store.flush(), lengths(store), told(store)) == (False, [31], notices)
    save.close()
    assert (store.flush(), lengths(Store())) == (True, [31])


@pytest.mark.parametrize("then", ["write", "finish", "give up"])
def test_a_save_that_a_full_disk_left_damaged_is_saved_once_there_is_room(
    home, files, monkeypatch, then
):
    files["save"].write_bytes(cut := files["save"].read_bytes()[:200])
    store = Store()
    with full_disk(monkeypatch):
        save, _ = store.saves.resume(files["save"].stem)
        if then == "write":
            write(save, 31)
        elif then == "finish":
            career(store).finish(save, WHOLE, WHOLE.replay())
        save.close()
        if then == "give up":
            career(store).give_up(save.id)
        assert (store.flush(), files["save"].read_bytes()) == (False, cut)
    assert store.flush()
    assert list(contents(home / "damaged").values()) == [cut]
    assert lengths(Store()) == ([31] if then == "write" else [])
    assert then != "finish" or len(career(Store()).history()) == 2
