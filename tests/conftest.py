"""No test needs a screen or a sound card, and none touches the person's own files."""

import gc
import os
import signal
import tempfile
from pathlib import Path

import pytest

from ai.engine import warm_up
from ai.runtime.cache import cache_folder
from ai.runtime.filling import fill_cache
from ai.runtime.processes import usable_cores

# Set on import, since collecting the tests already imports pygame and numba.
_collection_home = tempfile.TemporaryDirectory(prefix="ginkgopolis-tests-")
os.environ.update(
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    PYGAME_HIDE_SUPPORT_PROMPT="1",
    LANGUAGE="en",
    OPENBLAS_NUM_THREADS="1",  # its idle threads spin, in each of many processes
    GINKGOPOLIS_HOME=_collection_home.name,
)
# Many tests start Python anew, which without bytecode takes seconds.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell starts a background job deaf to Ctrl+C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(20_000, 10, 10)
# One cache for all tests and runs, so that the simulator is compiled once.
os.environ.setdefault("GINKGOPOLIS_CACHE", str(Path(__file__).parents[1] / ".numba_cache"))


def pytest_xdist_auto_num_workers(config):
    """The whole suite runs side by side; tests that are named run in this process."""
    return 0 if config.option.file_or_dir else min(usable_cores(), 4)


def pytest_runtest_setup():
    # What has outlived a test, such as numba and the caches, is not searched for cycles again.
    gc.collect()
    gc.freeze()


def pytest_unconfigure():
    _collection_home.cleanup()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test's own folder for saves and settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GINKGOPOLIS_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def compiled():
    """The players are in the shared cache, so that a program started now has no long wait."""
    # In this process, where the tests' own entries then find most of their kernels compiled.
    fill_cache(warm_up, cache_folder())
