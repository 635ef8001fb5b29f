"""Plays one move out in many worlds, and keeps what happened in each."""

from dataclasses import fields
from threading import Event

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, blank
from ai.core.mcts.futures import FUTURE
from ai.core.mcts.simulation import simulate
from ai.core.mcts.tree import NO_TREE
from ai.core.mcts.worker import WORKER
from ai.runtime.workers import run_parts
from ai.search.encoding import encode_move, encode_view
from ai.search.network import Network
from ai.search.worlds import decode_world
from game.play.protocols import Futures, Stopped, World
from game.rules import Move, View
from game.rules.dealer import derive_seed

_WORLDS_A_CALL = 32
_BY_SEAT = ("totals", "parts", "districts")


class Tracer:
    """The seed alone decides the worlds, so moves that are tried apart can still be compared."""

    def __init__(
        self, view: View, network: Network, seed: int, threads: int, stop: Event | None = None
    ) -> None:
        self._seen, self._view = view, encode_view(view)
        self._network = network.compiled
        self._seed, self._threads, self._stop = seed, threads, stop or Event()

    def futures(self, move: Move, worlds: int, horizon: int) -> Futures:
        batches = np.zeros((-(-worlds // _WORLDS_A_CALL), _WORLDS_A_CALL), FUTURE)

        def fill(first: int) -> None:
            worker = _worker_for(move, horizon)
            for number in range(first, len(batches), self._threads):
                if self._stop.is_set():
                    raise Stopped
                self._simulate(worker, number, batches[number])

        def world(row: int) -> World:
            """A worker keeps only its last simulation, so the batch is run again up to the row."""
            worker, (number, last) = _worker_for(move, horizon), divmod(row, _WORLDS_A_CALL)
            traced = np.zeros(last + 1, FUTURE)
            self._simulate(worker, number, traced)
            return decode_world(self._seen, worker, traced[last])

        run_parts(fill, self._threads, self._threads)
        rows, seats = batches.ravel(), len(self._seen.seats)
        columns = {each.name: rows[each.name] for each in fields(Futures) if each.name != "world"}
        return Futures(**columns | {name: rows[name][:, :seats] for name in _BY_SEAT}, world=world)

    def _simulate(self, worker: Struct, batch: int, rows: NDArray[np.void]) -> None:
        seed, network = derive_seed(self._seed, "futures", batch), self._network
        simulate(worker, network, network, NO_TREE, self._view, seed, len(rows), rows)


def _worker_for(move: Move, horizon: int) -> Struct:
    worker = blank(WORKER)
    worker["horizon"], worker["value_trust"] = horizon, 1.0
    worker["count"], worker["candidates"][0] = 1, encode_move(move)
    return worker
