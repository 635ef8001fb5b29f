"""Gets the compiled players ready without holding up the window.

Compiling holds the GIL for long stretches, so another process does it. This one only loads the
result from the cache, in a thread. Importing this module does not import numba.
"""

import threading
import traceback
from contextlib import suppress
from functools import cached_property
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from ai.names import uses_network
from ai.runtime import cache
from ai.runtime.filling import Load, Tell, fill_cache
from ai.runtime.network_file import SHIPPED, NetworkError, read_id
from ai.runtime.processes import SPAWN, follow_parent
from game.play.books import Books
from game.play.protocols import (
    FAILED,
    PREPARING,
    READY,
    Advisor,
    Futures,
    Player,
    Readiness,
    Stopped,
    Thought,
    World,
)
from game.play.seats import PlayerSpec
from game.rules import Move, View

_POLL = 0.02


class EngineFailed(RuntimeError):
    """The players could not be compiled or loaded. The message is one line."""


def warm_up(tell: Tell) -> None:
    """Compiles all that the players and the advisor call, or loads it from the cache."""
    from ai.players import levels, progress

    with progress.told_to(tell):
        levels.warm_up()


def network_id(spec: PlayerSpec) -> str | None:
    with suppress(NetworkError):
        return read_id(spec.network or SHIPPED) if uses_network(spec.name) else None
    return None


class CompiledEngine:
    """The `Engine` of `game.play.protocols`. `load` must be a module's function, to be spawned."""

    def __init__(self, load: Load = warm_up) -> None:
        self.compiling = threading.Event()
        """Set if the cache did not serve, so that the wait will be long."""
        self._load = load
        self._compiled = 0.0
        self._thread = threading.Thread(target=self._prepare, daemon=True)
        self._settled = threading.Event()
        self._failure: Exception | None = None
        self._guard = threading.Lock()
        self._compiler: BaseProcess | None = None
        self._closed = False

    @property
    def readiness(self) -> Readiness:
        if self._settled.is_set():
            return FAILED if self._failure else READY
        if self.compiling.is_set():
            return Readiness(pending=True, compiled=round(self._compiled, 2))
        return PREPARING

    def start(self) -> None:
        with self._guard:
            if not self._thread.ident and not self._closed:
                self._thread.start()

    def wait(self, stop: threading.Event | None = None) -> None:
        """Returns once it is ready. Raises `EngineFailed`, or `Stopped`."""
        self.start()
        while not self._settled.wait(_POLL):
            if self._closed or (stop and stop.is_set()):
                raise Stopped
        if self._failure and self._closed:
            raise Stopped
        if self._failure:
            raise EngineFailed(_headline(self._failure)) from self._failure

    def player(self, spec: PlayerSpec) -> Player:
        return _WaitingPlayer(self, spec)

    def network_id(self, spec: PlayerSpec) -> str | None:
        return network_id(spec)

    def advisor(self) -> Advisor:
        return _WaitingAdvisor(self)

    def close(self) -> None:
        with self._guard:
            self._closed = True
            if self._compiler:
                self._compiler.kill()
                self._compiler.join()

    def _prepare(self) -> None:
        try:
            folder = cache.cache_folder()
            if not folder or not cache.is_sealed(folder):
                self.compiling.set()
                # With nowhere to keep the result, only this process can do the compiling.
                if folder:
                    self._fill(folder)
            if self._closed:
                raise Stopped
            self._load(self._advance)
        except Exception as error:
            self._failure = error
        finally:
            self._settled.set()

    def _advance(self, share: float) -> None:
        self._compiled = share

    def _fill(self, folder: Path) -> None:
        try:
            self._compile_apart(folder)
        except EngineFailed:
            # What an earlier compilation left behind may be to blame.
            if self._closed or not cache.drop_untrusted(folder):
                raise
            self._compile_apart(folder)

    def _compile_apart(self, folder: Path) -> None:
        inbox, outbox = SPAWN.Pipe(duplex=False)
        with inbox:
            with outbox, self._guard:
                if self._closed:
                    raise Stopped
                compiler = SPAWN.Process(
                    target=_compile, args=(self._load, folder, outbox), daemon=True
                )
                compiler.start()
                self._compiler = compiler
            try:
                while isinstance(news := inbox.recv(), float):
                    self._advance(news)
                failure = news
            except (EOFError, OSError):
                failure = EngineFailed("the compiling process ended before it was done")
        with self._guard:
            # It has nothing left to do but to free its memory, which is slow.
            compiler.kill()
            compiler.join()
        if failure:
            raise failure


def _compile(load: Load, folder: Path, outbox: Connection) -> None:
    """Runs in the child, and sends back how far it is, and then None or what went wrong."""
    follow_parent()
    try:
        fill_cache(load, folder, outbox.send)
    except Exception as error:
        failure = EngineFailed(_headline(error))
        failure.add_note(traceback.format_exc())
        outbox.send(failure)
    else:
        outbox.send(None)


def _headline(error: Exception) -> str:
    first_line = str(error).strip().partition("\n")[0]
    name = "" if isinstance(error, EngineFailed) else f"{type(error).__name__}: "
    return name + first_line


class _WaitingPlayer:
    def __init__(self, engine: CompiledEngine, spec: PlayerSpec) -> None:
        self._engine = engine
        self._spec = spec

    def think(self, view: View, seed: int, stop: threading.Event | None = None) -> Thought:
        self._engine.wait(stop)
        return self._player.think(view, seed, stop)

    @cached_property
    def _player(self) -> Player:
        from ai.players.levels import make_player

        return make_player(self._spec)


class _WaitingAdvisor:
    def __init__(self, engine: CompiledEngine) -> None:
        self._engine = engine

    def nominate(
        self, view: View, seed: int, stop: threading.Event | None = None
    ) -> tuple[Move, ...]:
        self._engine.wait(stop)
        return self._advisor.nominate(view, seed, stop)

    def foresee(
        self, view: View, move: Move, seed: int, stop: threading.Event | None = None
    ) -> Futures:
        self._engine.wait(stop)
        return self._advisor.foresee(view, move, seed, stop)

    def books(
        self,
        view: View,
        move: Move | None,
        seed: int,
        worlds: range,
        stop: threading.Event | None = None,
    ) -> Books:
        self._engine.wait(stop)
        return self._advisor.books(view, move, seed, worlds, stop)

    def world(self, view: View, move: Move, seed: int, number: int) -> World:
        self._engine.wait()
        return self._advisor.world(view, move, seed, number)

    @cached_property
    def _advisor(self) -> Advisor:
        from ai.players.advisor import make_advisor

        return make_advisor()
