"""The standard streams. Notices and progress go to standard error, to keep the output clean."""

import io
import os
import sys
import threading
from contextlib import suppress
from typing import Any, TextIO

from tqdm import tqdm


class NoOutput(Exception):
    def __init__(self, cause: OSError) -> None:
        super().__init__(cause.strerror)
        self.reader_left = isinstance(cause, BrokenPipeError)


class _Notices(io.FileIO):
    """Standard error. A notice that cannot be written is no reason to stop the work."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data)
        return len(data)


def prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # it is closed, or Windows gave no console
            # This takes the free number, so that no other file can and children find it open.
            nowhere = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(nowhere, True)
            setattr(sys, name, os.fdopen(nowhere, "r" if name == "stdin" else "w", closefd=False))
    if not sys.stderr.isatty():
        sys.stderr = io.TextIOWrapper(
            _Notices(sys.stderr.fileno(), "w", closefd=False), sys.stderr.encoding
        )
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that is not UTF-8 gets escapes for the letters that it lacks.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)


def write_line(line: str, stream: TextIO) -> None:
    try:
        print(line, file=stream, flush=True)
    except OSError as error:
        # Python would try again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise NoOutput(error) from error


def say(line: str) -> None:
    if sys.stderr.isatty():
        tqdm.write(line, file=sys.stderr)
    else:
        print(line, file=sys.stderr)


def say_compiling() -> None:
    say("Compiling the computer players. This takes up to a minute, once on each computer.")


def progress(total: int, unit: str) -> "tqdm[Any]":
    """A bar on a terminal; in a log file, a line now and then."""
    tqdm.set_lock(threading.RLock())
    if sys.stderr.isatty():
        return tqdm(total=total, unit=unit, leave=False)
    return tqdm(total=total, unit=unit, mininterval=30, maxinterval=60, delay=30)
