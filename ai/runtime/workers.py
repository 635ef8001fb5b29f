"""Threads that wait for the next part of a search.

A new thread starts on its parent's core and is moved only after a short search is over, so these
are kept. They are not a standard pool's threads, which would hold up the program's exit.
"""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import Empty, LifoQueue, SimpleQueue
from threading import Thread

_Inbox = SimpleQueue[tuple[Callable[[], None], Future[None]]]
_idle: LifoQueue[_Inbox] = LifoQueue()


def run_parts(work: Callable[[int], None], parts: int, threads: int) -> None:
    """Does `work` for each number below `parts`: side by side, unless there is one thread."""
    beside = [run_beside(partial(work, part)) for part in range(1, parts) if threads > 1]
    try:
        for part in range(parts - len(beside)):
            work(part)
    finally:
        for other in beside:
            other.result()


def run_beside(work: Callable[[], None]) -> Future[None]:
    """Starts the work at once in another thread: an idle one, or else a new one."""
    try:
        inbox = _idle.get_nowait()
    except Empty:
        inbox = _Inbox()
        Thread(target=_serve, args=(inbox,), name="search", daemon=True).start()
    done: Future[None] = Future()
    inbox.put((work, done))
    return done


def _serve(inbox: _Inbox) -> None:
    while True:
        _do(inbox, *inbox.get())


def _do(inbox: _Inbox, work: Callable[[], None], done: Future[None]) -> None:
    """Apart from the loop, so that a waiting thread does not keep the last search's trees."""
    try:
        try:
            work()
        finally:
            _idle.put(inbox)  # before the caller hears, or its next call would start another
    except Exception as error:
        done.set_exception(error)
    else:
        done.set_result(None)
