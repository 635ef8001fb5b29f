"""Saving, continuing and finishing games, with one copy of the program or two."""

import gc
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from game.play.live_game import LiveGame
from game.play.stand_in import StandIn
from game.rules import Phase
from game.rules.record import Record
from game.rules.record_reader import read_record
from game.storage import Store
from scripts.system import ROOT
from tests.storage.support import (
    SEATS,
    WHOLE,
    career,
    contents,
    finished,
    lengths,
    part,
    saved,
    told,
    write,
)


def test_looking_writes_nothing(home):
    store = Store()
    store.saves.new().close()
    assert (career(store).unfinished(), career(store).history(), told(store)) == ([], [], [])
    assert contents(home) == {}


def test_the_home_is_the_variable_or_else_the_systems_folder(home, monkeypatch):
    assert Store().home == home
    monkeypatch.setenv("GINKGOPOLIS_HOME", "")
    monkeypatch.setattr("platformdirs.user_data_dir", lambda name, **_: f"{home}/usual/{name}")
    assert Store().home == home / "usual" / "ginkgopolis"


def test_a_save_is_a_record_in_any_folder(tmp_path):
    home = tmp_path / "moje hry" / "银杏 [1] {x}"
    save = saved(Store(home), 30)
    assert read_record(save.path) == part(30)
    [game] = Store(home).saves.games()
    assert (game.id, game.record, game.round) == (save.id, part(30), part(30).replay().round)


def step(table):
    """One shuffle or decision. The person's moves depend only on the position."""
    if not table.advance(wait=5):
        table.submit(StandIn().think(table.game.view(0), table.seed_for(0)).move)


@pytest.mark.parametrize("draft", [True, False])
def test_a_game_continued_after_every_decision_goes_as_an_unbroken_one(draft):
    players = [None, StandIn(), StandIn()]
    unbroken = LiveGame(Record(SEATS, seed=12, draft=draft), players)
    while not unbroken.game.finished:
        step(unbroken)

    table, phases = LiveGame(Record(SEATS, seed=12, draft=draft), players), set()
    save = Store().saves.new()
    while not table.game.finished:
        phases.add(table.game.phase)
        save.write(table.record, table.game)
        save.close()
        save, stored = Store().saves.resume(save.id)
        table = LiveGame(stored.record, players)
        step(table)
    assert table.record == unbroken.record
    assert phases >= {Phase.CHOOSE, Phase.TOKEN, Phase.RETURN}
    assert (Phase.DRAFT in phases) == draft


def test_another_game_leaves_the_unfinished_ones_alone_and_the_newest_comes_first():
    store = Store()
    older, newer = saved(store, 20), saved(store, 30)
    os.utime(older.path, (1e9, 1e9))
    finished(store)
    assert [game.id for game in career(Store()).unfinished()] == [newer.id, older.id]
    career(store).give_up(newer.id)
    assert lengths(store) == [20]
    assert store.saves.resume(newer.id) is None


def test_a_finished_game_moves_to_the_history(home):
    store = Store()
    save, stored = store.saves.resume(saved(store).id)
    assert stored.record == part(30)
    career(store).finish(save, WHOLE, WHOLE.replay())
    save.close()
    store = Store()
    assert career(store).unfinished() == []
    assert [game.id for game in career(store).history()] == [save.id]
    assert store.history.load(save.id) == read_record(store.record_path(save.id)) == WHOLE
    assert list((home / "saves").iterdir()) == []
    # Removing it would let two copies each hold a lock of that name.
    assert (home / "locks" / f"{save.id}.lock").exists()


def test_a_game_stopped_between_its_last_move_and_the_history_gets_there():
    save = saved(Store(), len(WHOLE.log))
    store = Store()
    assert career(store).unfinished() == []
    assert [game.id for game in career(store).history()] == [save.id]


def test_so_does_a_resigned_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("game.storage.disk.Disk.move", lambda *_: False)
        finished(Store(), part(60))
    gc.collect()  # as the end of that program would, it lets go of the lock
    store = Store()
    assert (career(store).unfinished(), [game.resigned for game in career(store).history()]) == (
        [],
        [True],
    )


def test_a_game_ended_again_after_undo_counts_once():
    store = Store()
    save = finished(store)
    write(save, 100)
    career(store).finish(save, replace(WHOLE, undone=True), WHOLE.replay())
    assert [game.undone for game in career(store).history()] == [True]
    assert career(store).unfinished() == []


def test_a_game_open_in_one_copy_is_out_of_the_others_reach():
    first, second = Store(), Store()
    save = first.saves.new()
    write(save, 30)
    assert (lengths(first), lengths(second)) == ([30], [])
    assert second.saves.resume(save.id) is None
    career(second).give_up(save.id)
    save.close()
    assert second.saves.resume(save.id)[1].record == part(30)


def test_a_game_taken_over_by_another_copy_keeps_both_lines_of_play():
    first = saved(Store(), 30)
    second, _ = Store().saves.resume(first.id)
    write(second, 40)
    write(first, 31)
    first.close()
    second.close()
    assert lengths(Store()) == [31, 40]


BUSY_COPY = """
import sys
from game.storage import Store
from tests.storage.support import WHOLE, career, write
store = Store()
print(flush=True)
sys.stdin.readline()
for turn in range(1, 9):
    save = store.saves.new()
    for entries in range(20, 26):
        write(save, entries)
        career(store).unfinished()
    if turn % 2:
        career(store).finish(save, WHOLE, WHOLE.replay())
    save.close()
    career(store).history()
    setattr(store.settings, sys.argv[1], turn / 100)
    store.save_settings()
    for each in range(10):
        store.progress.note_try(f"{sys.argv[1]} {turn} {each}", right=each % 2)
while not store.flush():
    pass
sys.exit("\\n".join(map(str, store.take_notices())) or None)
"""


def start(script, *arguments):
    pipe = subprocess.PIPE
    copy = subprocess.Popen(
        [sys.executable, "-c", script, *arguments], cwd=ROOT, stdin=pipe, stdout=pipe, text=True
    )
    copy.stdout.readline()
    return copy


def test_two_copies_at_once_lose_nothing():
    with start(BUSY_COPY, "music_volume") as one, start(BUSY_COPY, "effects_volume") as other:
        one.stdin.close()
        other.stdin.close()
    assert (one.returncode, other.returncode) == (0, 0)
    store = Store()
    assert lengths(store) == [25] * 8
    assert len(career(store).history()) == 8
    assert store.settings.music_volume == store.settings.effects_volume == 0.08
    progress = store.progress.read()
    assert len(progress.solved) == len(progress.missed) == 80
    assert told(store) == []


TIRELESS_WRITER = """
from game.storage import Store
from tests.storage.support import part
save, records = Store().saves.new(), [(part(n), part(n).replay()) for n in (20, 120)]
save.write(*records[0])
print(flush=True)
for turn in range(1_000_000):
    save.write(*records[turn % 2])
"""


def test_a_save_is_whole_at_every_moment_and_free_once_its_copy_is_killed(home):
    with start(TIRELESS_WRITER) as writer:
        try:
            [path] = (home / "saves").glob("*.json")
            seen = set()
            while len(seen) < 2:
                seen |= {len(read_record(path).log) for _ in range(50)}
            assert career(Store()).unfinished() == []
        finally:
            writer.kill()
    store = Store()
    assert seen == {20, 120}
    assert lengths(store) in ([20], [120])
    assert told(store) == []


def test_what_a_killed_copy_was_writing_is_swept_up_in_time(home):
    saved(Store())
    old, fresh = home / "saves" / "a.json.1.tmp", home / "saves" / "a.json.2.tmp"
    old.write_text("{")
    fresh.write_text("{")
    os.utime(old, (1e9, 1e9))
    assert lengths(Store()) == [30]
    assert (old.exists(), fresh.exists()) == (False, True)
