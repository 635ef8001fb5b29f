"""Plays one move out in many worlds, and keeps what happened in each."""

from threading import Event

import numpy as np

from ai.core.jit import blank
from ai.core.mcts.futures import FUTURE
from ai.core.mcts.simulation import simulate
from ai.core.mcts.tree import NO_TREE
from ai.core.mcts.worker import WORKER
from ai.runtime.workers import run_parts
from ai.search.encoding import encode_move, encode_view
from ai.search.network import Network
from game.play.protocols import Futures, Stopped
from game.rules import Move, View
from game.rules.dealer import derive_seed

_WORLDS_A_CALL = 32
_BY_SEAT = ("totals", "parts", "districts")


class Tracer:
    """The seed alone decides the worlds, so moves that are tried apart can still be compared."""

    def __init__(
        self, view: View, network: Network, seed: int, threads: int, stop: Event | None = None
    ) -> None:
        self._seats, self._view = len(view.seats), encode_view(view)
        self._network = network.compiled
        self._seed, self._threads, self._stop = seed, threads, stop or Event()

    def futures(self, move: Move, worlds: int, horizon: int) -> Futures:
        batches = np.zeros((-(-worlds // _WORLDS_A_CALL), _WORLDS_A_CALL), FUTURE)

        def fill(first: int) -> None:
            worker, networks = blank(WORKER), (self._network, self._network)
            worker["horizon"], worker["value_trust"] = horizon, 1.0
            worker["count"], worker["candidates"][0] = 1, encode_move(move)
            for number in range(first, len(batches), self._threads):
                if self._stop.is_set():
                    raise Stopped
                seed, rows = derive_seed(self._seed, "futures", number), batches[number]
                simulate(worker, *networks, NO_TREE, self._view, seed, len(rows), rows)

        run_parts(fill, self._threads, self._threads)
        rows = batches.ravel()
        fields = {name: rows[name] for name in FUTURE.names or ()}
        return Futures(**fields | {name: rows[name][:, : self._seats] for name in _BY_SEAT})
