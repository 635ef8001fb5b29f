"""The real program, in a process of its own, on computers unlike the developer's."""

import json
import os
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from game.rules.record import SeatInfo
from game.rules.record_reader import read_record
from scripts.system import MAIN, ROOT, alive, eventually, workers_of
from tests.system import PATIENCE, environment, python

LEGAL = ROOT / "tests" / "records" / "legal" / "00-2-seats.json"
UNFINISHED = next((ROOT / "tests/storage/samples/version-1/saves").glob("*.json"))
ADVISE = ("advise", UNFINISHED, "--seat", 0, "--level", "hard", "--json")
DEMO = ("demo", "--players", "easy,easy", "--seed", 1, "--speed", "instant", "--once")
NO_DISPLAY = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it is arranged the Linux way")


def imported(done):
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.fixture(scope="module")
def advice(compiled):
    """From a run with no display."""
    return python("-X", "importtime", MAIN, *ADVISE, **NO_DISPLAY)


def test_advise_needs_no_display_and_no_pygame(advice):
    assert json.loads(advice.stdout)["move"].startswith("0 ")
    assert imported(advice) & {"numba", "pygame"} == {"numba"}


def test_check_needs_neither_numba_nor_pygame():
    modules = imported(python("-X", "importtime", MAIN, "check", LEGAL))
    assert modules & {"game.rules", "numba", "numpy", "pygame"} == {"game.rules"}


@on_linux
def test_with_no_display_the_window_says_so_in_one_line(home):
    done = python(MAIN, "play", status=1, XDG_RUNTIME_DIR=home, **NO_DISPLAY)
    [message] = done.stderr.splitlines()
    assert message.startswith("ginkgopolis: cannot open a window")
    assert not (home / "logs").exists()


def test_a_demo_plays_with_no_sound_device(home, compiled):
    done = python(MAIN, *DEMO, SDL_AUDIODRIVER="there-is-none")
    assert done.stderr == ""
    assert not (home / "logs").exists()


@on_linux
def test_one_core_gives_the_same_move(advice):
    one_core = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    assert python(MAIN, *ADVISE, prefix=one_core).stdout == advice.stdout


@pytest.mark.parametrize(
    ("console", "shown"),
    [
        ({"PYTHONIOENCODING": "cp437"}, r"\u017dofie \u94f6"),
        ({"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}, r"\u017dofie \u94f6"),
        ({"PYTHONIOENCODING": "utf-8"}, "Žofie 银"),
    ],
)
def test_any_console_gets_any_name(tmp_path, console, shown):
    record = replace(read_record(LEGAL), seats=(SeatInfo("Žofie 银", "human"),) * 2)
    file = tmp_path / "má hra 游戏.json"
    file.write_text(record.to_json(), encoding="utf-8")
    done = python(MAIN, "check", file, "chybí.json", status=1, **console)
    assert done.stdout.endswith(f"{shown} 59, {shown} 67\n")
    assert done.stderr.endswith("there is no such file\n")
    assert json.loads(python(MAIN, "check", file, "--json", **console).stdout)["ok"]


def start(*arguments, **options):
    command = [sys.executable, MAIN, *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=environment(), stdout=pipe, stderr=pipe, **options)


def test_a_reader_that_stops_early_causes_no_complaint():
    with start("check", *[LEGAL] * 200) as program:
        program.stdout.readline()
        program.stdout.close()
        assert program.stderr.read() == b""


@on_linux
@pytest.mark.parametrize("ending", ["interrupted", "killed"])
def test_an_arena_that_is_stopped_leaves_no_process(tmp_path, compiled, ending):
    match = ("--players", "easy,random", "--games", 5000, "--jobs", 2, "--records", tmp_path)
    with start("arena", *match, start_new_session=True) as program:
        try:
            eventually(lambda: any(tmp_path.glob("*.json")))
            workers = workers_of(program.pid)
            assert len(workers) == 2
            if ending == "interrupted":
                # As Ctrl+C does, to every process in the terminal.
                os.killpg(program.pid, signal.SIGINT)
                assert program.communicate(timeout=PATIENCE) == (b"", b"")
                assert program.returncode == 130
        finally:
            program.kill()
    eventually(lambda: not any(map(alive, workers)))


def in_a_shell(line, *arguments):
    command = ["sh", "-c", f'"$@" {line}', "sh", sys.executable, MAIN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


@on_linux
@pytest.mark.parametrize("line", ["2>&-", "2>/dev/full", "<&- 2>&-"])
def test_a_match_needs_no_standard_error(compiled, line):
    done = in_a_shell(
        line, "arena", "--players", "easy,random", "--games", 2, "--jobs", 2, "--json"
    )
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 2)


@on_linux
def test_output_that_cannot_be_written_is_named_as_that(home):
    done = in_a_shell(">/dev/full", "check", LEGAL)
    assert done.stderr == "ginkgopolis: cannot write the output: No space left on device\n"
    assert (done.returncode, list(home.glob("logs/*"))) == (1, [])


@on_linux
def test_ctrl_c_while_the_program_loads_prints_nothing():
    interrupt = (
        "import os, runpy, sys\n"
        "sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'ai.engine'"
        " and os.kill(os.getpid(), 2))\n"
        f"runpy.run_path({str(MAIN)!r}, run_name='__main__')"
    )
    assert python("-c", interrupt, status=-signal.SIGINT).stderr == ""


@on_linux
def test_ctrl_c_waits_until_a_new_process_has_its_orders():
    interrupt = (
        "import os, sys, threading, time\n"
        "from multiprocessing import resource_tracker, util\n"
        "from ai.runtime.processes import map_apart\n"
        "resource_tracker.ensure_running()\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        "spawn = util.spawnv_passfds\n"
        "util.spawnv_passfds = lambda *a: (spawn(*a), os.kill(os.getpid(), 2), time.sleep(.2))[0]\n"
        "try: list(map_apart(abs, 2, 2))\n"
        "except KeyboardInterrupt: sys.exit(130)"
    )
    assert python("-c", interrupt, status=130).stderr == ""


@on_linux
def test_ctrl_c_as_the_workers_start_prints_no_traceback(compiled):
    command = [
        sys.executable,
        MAIN,
        "arena",
        "--players",
        "hard,hard",
        "--games",
        "400",
        "--jobs",
        "2",
    ]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as arena:
        eventually(lambda: workers_of(arena.pid))
        os.killpg(arena.pid, signal.SIGINT)
        assert "Traceback" not in arena.communicate(timeout=PATIENCE)[1]
    assert arena.returncode == 130
