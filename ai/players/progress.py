"""How far the first compile is, from the functions that numba has finished."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import ai.core  # noqa: F401  (it must set numba up before that is imported)
from ai.runtime.filling import Tell

# isort: split
from numba.core import event


class Entry(NamedTuple):
    """The times only weigh the steps. If they are off, the bar is uneven, and still true."""

    name: str
    callees: int
    """Functions that are first compiled for it."""
    callees_seconds: float
    own_seconds: float
    """LLVM optimises and assembles the whole in one step, of which nothing can be seen."""


ENTRIES = (
    Entry("ai.core.mcts.simulation.list_candidates", 103, 10.0, 2.5),
    Entry("ai.core.mcts.simulation.simulate", 81, 8.3, 6.7),
    Entry("ai.core.mcts.flat.simulate_at_random", 14, 0.9, 3.3),
)
"""In the order in which `warm_up` calls them."""
_IMPORTING, _LOADING = 2.3, 2.3
"""Before the first of them, and in the window's process after the last."""
_WHOLE = _IMPORTING + sum(it.callees_seconds + it.own_seconds for it in ENTRIES) + _LOADING


def share_done(entry: int, callees: int) -> float:
    """With so many of that entry's callees finished, and all the entries before it."""
    before = sum(each.callees_seconds + each.own_seconds for each in ENTRIES[:entry])
    begun = ENTRIES[entry : entry + 1]
    within = sum(each.callees_seconds * min(1.0, callees / each.callees) for each in begun)
    return (_IMPORTING + before + within) / _WHOLE


class _Listener(event.Listener):  # type: ignore[misc]
    """An entry that is already in the cache has no events, so it counts once the next begins."""

    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._entry = self._callees = 0

    def on_start(self, compiling: Any) -> None:
        if (entry := _place_of(compiling)) is not None:
            self._reach(entry, 0)

    def on_end(self, compiling: Any) -> None:
        if (entry := _place_of(compiling)) is None:
            self._reach(self._entry, self._callees + 1)
        else:
            self._reach(entry + 1, 0)

    def _reach(self, entry: int, callees: int) -> None:
        self._entry, self._callees = entry, callees
        self._tell(share_done(entry, callees))


def _place_of(compiling: Any) -> int | None:
    function = compiling.data["dispatcher"].py_func
    name = f"{function.__module__}.{function.__qualname__}"
    return next((at for at, each in enumerate(ENTRIES) if each.name == name), None)


@contextmanager
def told_to(tell: Tell) -> Iterator[None]:
    with event.install_listener("numba:compile", _Listener(tell)):
        yield
