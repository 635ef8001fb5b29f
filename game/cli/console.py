"""Notices and progress, on standard error so that standard output stays clean."""

import sys
import threading
from typing import Any

from tqdm import tqdm


def say(line: str) -> None:
    if sys.stderr.isatty():
        tqdm.write(line, file=sys.stderr)
    else:
        print(line, file=sys.stderr)


def say_compiling() -> None:
    say("Compiling the computer players. This takes up to a minute, the first time only.")


def progress(total: int, unit: str) -> "tqdm[Any]":
    """A bar on a terminal; in a log file, a line now and then."""
    tqdm.set_lock(threading.RLock())
    if sys.stderr.isatty():
        return tqdm(total=total, unit=unit, leave=False)
    return tqdm(total=total, unit=unit, mininterval=30, maxinterval=60, delay=30)
