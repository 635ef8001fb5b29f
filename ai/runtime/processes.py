"""Child processes that start alike on every system and never outlive their parent."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar, cast

T = TypeVar("T")


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A child inherits this, and so prints no traceback before it reaches `follow_parent`."""
    if sys.platform == "win32":
        ignore = ctypes.windll.kernel32.SetConsoleCtrlHandler
        ignore(None, True)
        try:
            yield
        finally:
            ignore(None, False)
    else:
        resource_tracker.ensure_running()  # starting it would unblock the signal
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A child that is left half started prints a traceback.

    Blocking the signal is not enough: another thread catches it, and the main one still raises.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard = threading.Event()
    usual = signal.signal(signal.SIGINT, lambda *_: heard.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if heard.is_set():
            signal.raise_signal(signal.SIGINT)


class _Process(SpawnProcess):
    def start(self) -> None:
        with _ctrl_c_put_off(), _deaf_to_ctrl_c():
            super().start()


class _Context(SpawnContext):
    Process = _Process


SPAWN = _Context()


def follow_parent() -> None:
    """A child's first call. Ctrl+C is left to the parent, and a killed parent takes it along."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def map_apart(work: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """`work` of each number below `count`, from so many processes, in the order that they finish.

    `ProcessPoolExecutor` hangs under Wine, and cannot be stopped before its work is done.
    """
    numbers, workers = iter(range(count)), dict[Any, _Process]()
    try:
        for number in islice(numbers, jobs):
            ours, theirs = SPAWN.Pipe()
            with theirs:
                worker = _Process(target=_serve, args=(work, theirs), daemon=True)
                worker.start()
            workers[ours] = worker
            ours.send(number)
        for _ in range(count):
            [ready, *_others] = cast(list[Any], wait(workers))
            try:
                result = ready.recv()
            except (EOFError, OSError):
                raise RuntimeError("a worker process ended before it was done") from None
            if isinstance(result, Exception):
                raise result
            if (following := next(numbers, None)) is not None:
                ready.send(following)
            yield result
    finally:
        for pipe, worker in workers.items():
            worker.kill()
            worker.join()
            pipe.close()


def _serve(work: Callable[[int], object], pipe: Connection) -> None:
    follow_parent()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            number = pipe.recv()
            try:
                result = work(number)
            except Exception as error:
                error.add_note(traceback.format_exc())
                result = error
            pipe.send(result)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
