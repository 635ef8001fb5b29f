"""Small things for the engine to load in place of the players, here for a spawned child to import.

`python -m tests.ai.loaders` gets an engine ready with a real compiled function, and reports.
"""

import json
import multiprocessing
import os
import sys
import time
from functools import cache as once
from pathlib import Path

from ai.engine import CompiledEngine
from ai.runtime import cache


def write_a_file(tell):
    """Notes each process that has to make it."""
    file = cache.cache_folder() / "core" / "code.nbc"
    if not file.exists():
        with Path(os.environ["GINKGOPOLIS_HOME"], "makers").open("a") as makers:
            print(os.getpid(), file=makers)
        file.parent.mkdir(exist_ok=True)
        file.write_text("sound")
    assert file.read_text() == "sound"


def fail(tell):
    raise ValueError("no such instruction\nand a long story")


def die(tell):
    assert multiprocessing.parent_process()
    os._exit(9)


def never_end(tell):
    Path(os.environ["GINKGOPOLIS_HOME"], "begun").touch()
    time.sleep(600)


def halfway(tell):
    """Stops there until it is let go on."""
    if not (cache.cache_folder() and cache.is_sealed(cache.cache_folder())):
        tell(0.5)
        while not Path(os.environ["GINKGOPOLIS_HOME"], "go on").exists():
            time.sleep(0.01)
        if cache.cache_folder():
            write_a_file(tell)


def _square(number):
    return number * number


@once
def _compiled():
    cache.use_cache_folder()
    from numba import njit

    return njit(cache=cache.can_cache())(_square)


def compile_a_function(tell):
    assert _compiled()(7) == 49


if __name__ == "__main__":
    from tests.ai import loaders

    engine = CompiledEngine(getattr(loaders, sys.argv[1]))
    engine.wait()
    here = bool(loaders._compiled().stats.cache_misses)
    print(json.dumps({"compiled": engine.compiling.is_set(), "in this process": here}))
