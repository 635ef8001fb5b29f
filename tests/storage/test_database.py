"""The database under damage, locks, a full disk and a later release."""

import os
import random
import shutil
import sqlite3
import sys
import time
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

import pytest

from game.storage import Store, disk, sqlite_file
from game.storage.backlog import Backlog
from game.storage.database import Database, Row, Table
from game.storage.database_files import ALL_LOST, SALVAGED, SOME_LOST, DatabaseFiles
from game.storage.disk import Disk, Unreadable
from game.storage.locks import Lock
from tests.storage.support import career, contents, finished, told
from tests.storage.test_disk_failures import full_disk

SAMPLES = Path(__file__).parent / "samples"
PAGE = 4096
DAY = date(2027, 1, 1)


def opened(home):
    """Every row in order, and the notices, as a new run finds them."""
    files = DatabaseFiles(trouble := Disk(home))
    rows = {kind: list(each.items()) for kind, each in files.read().items() if kind != SALVAGED}
    return rows, told(trouble)


def sql(file, statement):
    with closing(sqlite3.connect(file)) as link, link:
        return link.execute(statement).fetchall()


def flipped(data, bit):
    data = bytearray(data)
    data[bit // 8] ^= 1 << bit % 8
    return bytes(data)


@contextmanager
def locked(*files, writing=False):
    links = [sqlite3.connect(file, isolation_level=None) for file in files]
    for link in links:
        link.execute("BEGIN EXCLUSIVE")
        if writing:
            link.execute("DELETE FROM facts")
    yield
    for link in links:
        link.close()


@pytest.fixture
def file(home):
    """As release 1.2 left it: with no spare copy."""
    return Path(shutil.copy(SAMPLES / "release-1.2" / "progress.db", home))


@pytest.fixture
def spare(home):
    return home / "progress.db.bak"


@pytest.fixture
def practised(home):
    """The progress in a home of release 1.1, once its mistakes have been solved."""
    shutil.copytree(SAMPLES / "release-1.1", home, dirs_exist_ok=True)
    store = Store()
    for id in store.progress.read().mistakes:
        store.progress.note_try(id, right=True)
    store.dailies.begin(DAY)
    progress = store.progress.read()
    assert (len(progress.solved), progress.mistakes) == (9, [])
    return progress


# Damage


def test_a_sound_database_is_only_read(home, file, spare):
    before = file.read_bytes()
    rows, notices = opened(home)
    assert sum(map(len, rows.values())) == len(sql(file, "SELECT * FROM facts")) == 30
    assert (file.read_bytes(), notices) == (before, [])
    before = contents(home)
    assert (opened(home), contents(home)) == ((rows, []), before)


def test_reading_an_empty_home_makes_no_file(home):
    assert (opened(home), list(home.iterdir())) == (({}, []), [])


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("loss", ["deleted", "emptied"])
def test_a_lost_database_comes_back_up_to_its_last_change(home, practised, loss, running):
    store, file = Store(), home / "progress.db"
    if running:
        store.progress.read()
    file.unlink() if loss == "deleted" else file.write_bytes(b"")
    assert (store.progress.read(), store.dailies.was_begun(DAY)) == (practised, True)
    assert told(store) == [disk.MISSING if loss == "deleted" else disk.RESTORED]
    assert sql(file, "SELECT count(*) FROM facts WHERE kind = 'solved'") == [(9,)]


def test_a_change_to_a_lost_database_restores_it_first(home, file):
    rows, _ = opened(home)
    file.unlink()
    Database(Disk(home), Backlog()).change([Row("new", "a", "1")])
    assert opened(home) == (rows | {"new": [("a", "1")]}, [])


def test_what_this_run_has_read_outlasts_both_files(home, practised, spare):
    store = Store()
    store.progress.read()
    (home / "progress.db").unlink()
    spare.unlink()
    assert store.progress.read() == Store().progress.read() == practised


def test_with_nothing_left_the_loss_is_told_and_no_solved_mistake_returns(home, practised, spare):
    (home / "progress.db").write_bytes(b"")
    spare.unlink()
    for notices in [disk.SET_ASIDE, ALL_LOST], []:
        store = Store()
        assert (store.progress.read().mistakes, told(store)) == ([], notices)


def bits_to_flip(data, count):
    """One in each byte of the header, and then anywhere that is not blank."""
    chance = random.Random(1)
    used = [at for at in range(100, len(data)) if any(data[at - 1 : at + 2])]
    schema = [at for at in used if at < PAGE]
    places = [*range(100), *chance.sample(schema, count // 4), *chance.sample(used, count)]
    return [8 * at + chance.randrange(8) for at in places]


@pytest.fixture
def unsynced(monkeypatch):
    """Hundreds of recoveries would spend seconds waiting for the disk."""

    def connect(*arguments, connect=sqlite3.connect, **options):
        link = connect(*arguments, **options)
        with suppress(sqlite3.Error, ValueError):
            link.execute("PRAGMA synchronous = OFF")
        return link

    monkeypatch.setattr(sqlite3, "connect", connect)
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.mark.parametrize("victim", ["progress.db", "progress.db.bak"])
def test_no_flipped_bit_changes_a_row(home, file, spare, unsynced, victim):
    rows, _ = opened(home)
    sound = {each: each.read_bytes() for each in (file, spare)}
    allowed = [[], [disk.RESTORED]] if victim == file.name else [[]]
    for bit in bits_to_flip(sound[home / victim], 60):
        for each, data in sound.items():
            each.write_bytes(flipped(data, bit) if each.name == victim else data)
        found, notices = opened(home)
        assert (found, notices in allowed) == (rows, True), bit
        assert DatabaseFiles(Disk(home)).write({"new": {"a": "1"}}), bit
        (spare if victim == file.name else file).unlink()
        assert opened(home)[0] == rows | {"new": [("a", "1")]}, bit


def test_with_no_spare_a_flipped_bit_in_the_first_page_costs_no_row(home, file, spare, unsynced):
    sound, (rows, _) = file.read_bytes(), opened(home)
    bits = [bit for bit in bits_to_flip(sound, 200) if bit < 8 * PAGE]
    for bit in [*bits, *range(8 * 60, 8 * 64)]:
        file.write_bytes(flipped(sound, bit))
        spare.unlink()
        assert opened(home)[0] == rows, bit
        assert DatabaseFiles(Disk(home)).write({"new": {"a": "1"}}), bit


@pytest.fixture
def large(home):
    """Rows over many pages, some longer than one."""
    rows = [
        Row("kind", str(at), f'"{"x" * (9000 if at % 20 == 7 else 300)}{at}"') for at in range(60)
    ]
    Database(Disk(home), Backlog()).change(rows)
    return {key: value for _, key, value in rows}


def without_page(file, number):
    data = file.read_bytes()
    file.write_bytes(data[: PAGE * number] + bytes(PAGE) + data[PAGE * (number + 1) :])


def test_with_no_spare_a_damaged_page_costs_only_its_own_rows(home, large, spare, unsynced):
    sound = (file := home / "progress.db").read_bytes()
    losses = []
    for number in range(len(sound) // PAGE):
        file.write_bytes(sound)
        without_page(file, number)
        spare.unlink()
        trouble = Disk(home)
        kept = Table(Database(trouble, Backlog()), "kind", str).all()
        assert {key: f'"{text}"' for key, text in kept.items()}.items() <= large.items()
        # SQLite finds no fault in the last page of a long row, which is then set aside alone.
        assert told(trouble) in ([disk.SET_ASIDE, SOME_LOST], [disk.SET_ASIDE])
        losses.append(len(large) - len(kept))
    # The schema, the table's root and the index hold no row, and any other row is in one place.
    assert losses[:3] == [0, 0, 0]
    assert sum(losses) == len(large) + 3 * 2  # three rows run on over two more pages


def test_two_damaged_files_make_up_for_each_other(home, large, spare):
    without_page(file := home / "progress.db", 3)
    without_page(spare, 8)
    damaged = {file.read_bytes(), spare.read_bytes()}
    assert dict(opened(home)[0]["kind"]) == large
    assert set(contents(home / "damaged").values()) == damaged


def test_a_damaged_spare_copy_still_mends_a_row(home, file, spare):
    rows, _ = opened(home)
    file.write_bytes(file.read_bytes().replace(b'"gold"', b'"golf"'))
    without_page(spare, 1)
    assert opened(home) == (rows, [disk.RESTORED])


def test_a_spare_copy_that_is_behind_brings_no_solved_mistake_back(home, file, spare):
    store = Store()
    mistake, behind = store.progress.read().mistakes[0], spare.read_bytes()
    store.progress.note_try(mistake, right=True)
    progress = store.progress.read()
    spare.write_bytes(behind)
    without_page(file, 1)
    store = Store()
    assert (store.progress.read(), told(store)) == (progress, [disk.SET_ASIDE, SOME_LOST])


def test_what_an_earlier_release_changes_is_no_damage(home, file):
    store = Store()
    store.progress.read()
    sql(file, "DELETE FROM facts WHERE kind = 'missed'")
    store.progress.note_try("a", right=False)
    assert (store.progress.read().missed, told(store)) == (["a"], [])
    file.unlink()
    assert Store().progress.read().missed == ["a"]


def test_damage_on_a_full_disk_is_mended_once_there_is_room(home, practised, monkeypatch):
    without_page(file := home / "progress.db", 1)
    store, damaged = Store(), file.read_bytes()
    with full_disk(monkeypatch):
        assert store.progress.read() == practised
        store.progress.note_try("a", right=True)
        assert (store.flush(), file.read_bytes()) == (False, damaged)
        assert told(store) == [disk.DAMAGED, disk.CANNOT_WRITE]
    assert (store.flush(), told(store)) == (True, [disk.RESTORED, disk.WORKS_AGAIN])
    assert Store().progress.read().solved == [*practised.solved, "a"]
    assert list(contents(home / "damaged").values()) == [damaged]


def test_a_spare_copy_that_cannot_be_made_stops_no_change(home, file, spare):
    spare.mkdir()
    store = Store()
    store.progress.note_try("a", right=True)
    assert (store.unsaved, "a" in Store().progress.read().solved) == (False, True)


# Locks


@pytest.mark.parametrize("writing", [False, True])
def test_a_locked_database_is_read_at_once_and_its_changes_wait(home, practised, writing):
    with locked(home / "progress.db", writing=writing):
        store, began = Store(), time.perf_counter()
        assert (store.progress.read(), store.dailies.was_begun(DAY)) == (practised, True)
        store.progress.note_try("a", right=True)
        assert (store.flush(), store.progress.read().solved[-1]) == (False, "a")
        # Far above what it takes, and below any wait for the lock that could be felt as a freeze.
        assert (time.perf_counter() - began < 1, told(store)) == (True, [])
    assert (store.flush(), told(store)) == (True, [])
    assert Store().progress.read() == store.progress.read()
    assert Store().progress.read().mistakes == []


def test_a_locked_database_with_no_spare_copy_is_read_too(home, file):
    with locked(file):
        assert len(Store().progress.read().mistakes) == 4


def test_what_cannot_be_known_is_an_error_and_starts_no_migration(home, practised, spare):
    earlier, file = Store(), home / "progress.db"
    earlier.progress.read()
    with locked(file, spare, writing=True):
        store = Store()
        with pytest.raises(Unreadable, match="database is locked"):
            store.dailies.was_begun(DAY)
        store.progress.note_try("a", right=False)
        assert earlier.progress.read() == practised
    assert store.flush()
    progress = store.progress.read()
    assert (progress.solved, progress.mistakes, progress.missed[-1]) == (practised.solved, [], "a")


@pytest.mark.parametrize("spare_too", [False, True])
def test_a_copys_own_change_is_never_hidden_by_a_lock(home, file, spare, spare_too):
    store = Store()
    store.progress.read()
    Store().progress.note_try("another copy's", right=True)
    with locked(*[] if spare_too else [spare]):
        store.progress.note_try("a", right=True)
    with locked(file, *[spare] if spare_too else [], writing=True):
        assert store.progress.read().solved[-1] == "a"


def test_a_locked_spare_copy_catches_up(home, practised, spare):
    store = Store()
    with locked(spare):
        store.progress.note_try("a", right=True)
    store.progress.note_try("b", right=True)
    (home / "progress.db").unlink()
    assert Store().progress.read().solved == [*practised.solved, "a", "b"]


def test_copies_see_each_others_changes_and_a_late_write_undoes_none(home):
    shutil.copytree(SAMPLES / "release-1.1", home, dirs_exist_ok=True)
    slow, quick, lock = Store(), Store(), Lock(home / "locks" / "progress.lock")
    assert lock.take()
    mistake = slow.progress.read().mistakes[-1]
    slow.progress.note_try(mistake, right=False)
    lock.release()
    quick.progress.note_try(mistake, right=True)
    assert slow.flush()
    progress = slow.progress.read()
    assert progress == quick.progress.read()
    assert mistake in progress.solved and mistake not in (*progress.mistakes, *progress.missed)


def test_quitting_waits_for_a_lock_that_is_let_go(home, monkeypatch):
    store, lock = Store(), Lock(home / "locks" / "progress.lock")
    assert lock.take()
    store.progress.note_try("a", right=True)
    monkeypatch.setattr("time.sleep", lambda seconds: seconds > 0.01 and lock.release())
    assert (store.flush(), store.flush(wait=60)) == (False, True)


# Other releases, and other names


@pytest.mark.parametrize(("version", "with_spare"), [(2, False), (2, True), (3, True), (99, False)])
def test_a_newer_database_is_untouched_and_changes_stay_unsaved(home, file, version, with_spare):
    if with_spare:
        opened(home)
    sql(file, "UPDATE facts SET value = '[]' WHERE kind = 'reviewed'")
    sql(file, f"PRAGMA user_version = {version}")
    before, store = contents(home), Store()
    store.progress.reviewed()
    assert not store.unsaved
    store.progress.note_try("a", right=True)
    assert (store.progress.read().solved[-1], store.flush()) == ("a", False)
    assert (told(store), store.why_unsaved.template) == ([disk.NEWER], disk.NEWER)
    assert contents(home) == before


def test_a_newer_database_of_another_shape_is_not_read_as_empty(home, file):
    sql(file, "ALTER TABLE facts RENAME TO other")
    sql(file, "PRAGMA user_version = 2")
    before, store = contents(home), Store()
    with pytest.raises(Unreadable, match="newer version"):
        store.progress.read()
    store.progress.note_try("a", right=True)
    assert (store.flush(), contents(home)) == (False, before)


def test_release_1_2_can_read_and_change_what_is_written(home):
    Store().progress.note_try("žluť", right=True)
    file = home / "progress.db"
    assert sql(file, "PRAGMA user_version") == [(sqlite_file.VERSION,)] == [(1,)]
    assert sql(file, "SELECT value FROM facts WHERE kind = 'solved' AND key = 'žluť'") == [
        ("true",)
    ]
    sql(file, "INSERT INTO facts VALUES ('solved', 'b', 'true')")
    assert Store().progress.read().solved == ["žluť", "b"]


@pytest.mark.parametrize("name", ["caf\udce9", "\ud800", "a\0b", "007", "银杏 ❤️"])
def test_any_text_is_a_key_and_a_value(home, name):
    def table():
        return Table(Database(Disk(home), Backlog()), "names", str)

    table().put(name, "first")
    table().put(name, name)
    assert table().all() == {name: name}
    (home / "progress.db").unlink()
    assert table().get(name) == name


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_finished_game_whose_name_is_not_utf_8_is_listed(home):
    path = Store().record_path(finished(Store()).id)
    path.rename(path.with_stem("caf\udce9"))
    for store in Store(), Store():
        assert ([game.id for game in career(store).history()], told(store)) == (["caf\udce9"], [])


def test_a_home_may_have_any_name(home):
    store = Store(folder := home / "100% #1 &ž=")
    store.progress.note_try("a", right=True)
    assert Store(folder).progress.read().solved == ["a"]
    assert (folder / "progress.db").exists()


def test_a_database_whose_rows_were_deleted_comes_back(home, file):
    before = Store().progress.read()
    with closing(sqlite3.connect(file)) as link, link:
        link.execute("DELETE FROM facts")
    store = Store()
    assert (store.progress.read(), told(store)) == (before, [disk.RESTORED])
    assert before.solved
