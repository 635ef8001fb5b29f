"""Getting the players ready in the background, and the cache that keeps the result."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import closing

import pytest

from ai.engine import CompiledEngine, EngineFailed
from ai.runtime import cache
from ai.runtime.processor import ORDINARY, Processor
from game.play.protocols import FAILED, READY, Stopped
from game.play.seats import PlayerSpec
from scripts.system import ROOT, alive, eventually, workers_of
from tests.ai import loaders
from tests.system import python


@pytest.fixture(autouse=True)
def own_cache(home, tmp_path, monkeypatch):
    """These tests spoil caches, so they keep off the shared one."""
    monkeypatch.delenv("GINKGOPOLIS_CACHE")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def ready(load=loaders.write_a_file):
    with closing(CompiledEngine(load)) as engine:
        engine.wait()
    assert engine.readiness is READY
    return engine


def makers(home):
    return [int(pid) for pid in (home / "makers").read_text().split()]


def test_a_child_compiles_once_and_later_starts_only_load(home):
    assert ready().compiling.is_set()
    assert not ready().compiling.is_set()
    [maker] = makers(home)
    assert maker != os.getpid()
    assert workers_of(os.getpid()) == []


def test_two_copies_starting_together_compile_once(home):
    with closing(CompiledEngine(loaders.write_a_file)) as first:
        first.start()
        ready()
        first.wait()
    assert len(makers(home)) == 1


def test_both_copies_show_how_far_the_one_that_compiles_is(home):
    (cache.cache_folder() / "compiling.share").write_text("0.9")  # from a start that was killed
    first, second = CompiledEngine(loaders.halfway), CompiledEngine(loaders.halfway)
    shown = set()
    with closing(first), closing(second):
        for engine in (first, second):
            engine.start()
            eventually(lambda it=engine: shown.add(it.readiness.compiled) or it.readiness.compiled)
        (home / "go on").touch()
        first.wait(), second.wait()
    assert shown - {None, 0} == {0.5}
    assert (first.readiness, second.readiness, len(makers(home))) == (READY, READY, 1)


def test_with_nowhere_to_cache_it_still_shows_how_far_it_is(home, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: None)
    with closing(CompiledEngine(loaders.halfway)) as engine:
        engine.start()
        eventually(lambda: engine.readiness.compiled == 0.5)
        (home / "go on").touch()
        engine.wait()


@pytest.mark.parametrize("seal", ["kept", "missing", "damaged"])
def test_a_damaged_cache_is_made_anew_by_a_child(home, seal):
    ready()
    folder = cache.cache_folder()
    (folder / "core" / "code.nbc").write_text("s0und")
    if seal == "missing":
        (folder / "seal.json").unlink()
    if seal == "damaged":
        (folder / "seal.json").write_bytes(b'{"version": 1, "files": \xff')
    ready()
    assert len(makers(home)) == 2
    assert os.getpid() not in makers(home)
    assert cache.is_sealed(folder)


@pytest.mark.parametrize(
    ("load", "message"),
    [
        (loaders.fail, "ValueError: no such instruction"),
        (loaders.die, "the compiling process ended before it was done"),
    ],
)
def test_a_failure_is_reported_in_one_line_by_every_call(load, message):
    with closing(CompiledEngine(load)) as engine:
        engine.start()
        eventually(lambda: engine.readiness is FAILED)
        for call in (engine.player(PlayerSpec("hard")).think, engine.advisor().nominate):
            with pytest.raises(EngineFailed) as failure:
                call(None, 1)
            assert str(failure.value) == message


def test_waiting_can_be_stopped_and_closing_ends_the_child(home):
    stop = threading.Event()
    stop.set()
    with closing(CompiledEngine(loaders.never_end)) as engine:
        engine.start()
        eventually((home / "begun").exists)
        [child] = workers_of(os.getpid())
        assert engine.readiness.pending
        with pytest.raises(Stopped):
            engine.player(PlayerSpec("hard")).think(None, 1, stop)
    assert not alive(child)
    with pytest.raises(Stopped):
        engine.advisor().foresee(None, None, 1)


def test_closing_at_once_starts_no_child():
    engine = CompiledEngine(loaders.never_end)
    engine.start()
    engine.close()
    eventually(lambda: not engine.readiness.pending)
    assert workers_of(os.getpid()) == []


def test_a_killed_program_takes_its_child_along(home):
    command = [sys.executable, "-m", "tests.ai.loaders", "never_end"]
    with subprocess.Popen(command, cwd=ROOT) as program:
        try:
            eventually((home / "begun").exists)
            [child] = workers_of(program.pid)
        finally:
            program.kill()
    eventually(lambda: not alive(child))


def real_start(*before):
    """Where a real numba function was compiled, if anywhere."""
    script = "; ".join(["import runpy", *before, "runpy.run_module(NAME, run_name='__main__')"])
    done = python("-c", script.replace("NAME", "'tests.ai.loaders'"), "compile_a_function")
    report = json.loads(done.stdout)
    return "here" if report["in this process"] else "apart" if report["compiled"] else None


def test_real_machine_code_is_compiled_apart_kept_and_never_run_damaged():
    assert (real_start(), real_start()) == ("apart", None)
    [code] = cache.cache_folder().glob("*/*.nbc")
    data = code.read_bytes()
    code.write_bytes(data[:200] + bytes(800) + data[1000:])
    assert real_start() == "apart"


def test_with_every_disk_full_it_compiles_without_a_cache(home):
    full = "import shutil, types; shutil.disk_usage = lambda _: types.SimpleNamespace(free=0)"
    assert real_start(full) == "here"
    assert list(home.rglob("*.nb?")) == []


def test_an_unwritable_cache_moves_to_the_temporary_folder(home, tmp_path):
    assert cache.cache_folder().is_relative_to(home / "cache")
    shutil.rmtree(home / "cache")
    (home / "cache").write_text("a file in the folder's way")
    ready()
    assert cache.cache_folder().is_relative_to(tmp_path)
    assert not ready().compiling.is_set()


@pytest.mark.skipif(os.name != "posix", reason="elsewhere each user has a temporary folder")
def test_a_temporary_folder_that_others_can_write_is_not_used(home, tmp_path):
    (home / "cache").touch()
    (tmp_path / f"ginkgopolis-{os.getuid()}").mkdir()
    (tmp_path / f"ginkgopolis-{os.getuid()}").chmod(0o777)
    assert cache.cache_folder() is None


def test_other_processors_versions_and_options_get_other_folders(tmp_path, monkeypatch):
    folders = [cache.cache_folder()]
    for package in ("ai/core", "game/rules"):
        shutil.copytree(ROOT / package, tmp_path / package)
    monkeypatch.setattr(cache, "_ROOT", tmp_path)
    assert cache.cache_folder() == folders[0]  # a folder that is moved keeps its compiled code
    monkeypatch.setattr(cache, "own_processor", lambda: Processor("other", "+sse2"))
    folders.append(cache.cache_folder())
    monkeypatch.setenv("NUMBA_CPU_NAME", "generic")
    folders.append(cache.cache_folder())
    monkeypatch.setattr(cache.metadata, "version", lambda package: "99")
    folders.append(cache.cache_folder())
    monkeypatch.setenv("NUMBA_BOUNDSCHECK", "1")
    folders.append(cache.cache_folder())
    assert len(set(folders)) == 5
    assert cache.cache_folder() == folders[-1]


def test_a_download_uses_its_own_compiled_code_on_an_ordinary_processor(tmp_path, monkeypatch):
    with monkeypatch.context() as packaging:
        for name, value in ORDINARY.variables.items():
            packaging.setenv(name, value)
        ready()
        made = cache.cache_folder()
    shipped = shutil.copytree(made, tmp_path / "compiled" / made.name)
    monkeypatch.setattr(cache, "SHIPPED", shipped.parent)
    monkeypatch.setattr(cache, "is_ordinary", lambda: True)
    assert cache.cache_folder() == shipped
    with monkeypatch.context() as other:
        other.setattr(cache, "is_ordinary", lambda: False)
        assert cache.cache_folder() not in (shipped, made)
    next(shipped.glob("*/*.nbc")).write_text("damaged")
    assert cache.cache_folder() != shipped


def test_old_folders_are_dropped_and_nothing_else():
    folder = cache.cache_folder()
    others = [folder.with_name(name) for name in ["mine", *(f"{age:016x}" for age in range(9))]]
    for age, other in enumerate(others):
        other.mkdir()
        os.utime(other, (0, 1e9 - age if age else 0))
    ready()
    assert set(folder.parent.iterdir()) == {folder, *others[:6]}
