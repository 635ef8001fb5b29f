"""Plays one move out in many worlds, and keeps what happened in each."""

from functools import partial
from threading import Event

import numpy as np
from numpy.typing import NDArray

from ai.core.futures import FUTURE
from ai.core.jit import blank
from ai.core.net.scratch import NET_SCRATCH
from ai.core.simulation import LANE, TRACED_WORLDS, simulate
from ai.core.tree import TALLY
from ai.runtime.workers import run_beside
from ai.search.encoding import encode_move, known_state
from ai.search.hidden import hidden_things
from ai.search.network import Network
from game.play.protocols import Futures, Stopped
from game.rules import Move, View
from game.rules.dealer import derive_seed

_BY_SEAT = ("totals", "parts", "districts")


class Foresight:
    """The seed alone decides the worlds, so moves that are tried apart can still be compared."""

    def __init__(
        self, view: View, network: Network, seed: int, threads: int, stop: Event | None = None
    ) -> None:
        self._seats, self._network = len(view.seats), network.compiled
        self._seed, self._threads, self._stop = seed, threads, stop or Event()
        self._sample = known_state(view), hidden_things(view)

    def futures(self, move: Move, worlds: int, horizon: int) -> Futures:
        batches = np.zeros((-(-worlds // TRACED_WORLDS), TRACED_WORLDS), FUTURE)
        batches["played_by"] = -1
        work = partial(self._fill, batches, encode_move(move), horizon)
        others = [run_beside(partial(work, first)) for first in range(1, self._threads)]
        try:
            work(0)
        finally:
            for other in others:
                other.result()
        rows = batches.ravel()
        fields = {name: rows[name] for name in FUTURE.names or ()}
        return Futures(**fields | {name: rows[name][:, : self._seats] for name in _BY_SEAT})

    def _fill(self, batches: NDArray[np.void], move: int, horizon: int, first: int) -> None:
        lane, scratch, no_tree = blank(LANE), blank(NET_SCRATCH), np.zeros(1, TALLY)
        lane["horizon"], lane["value_trust"], lane["tracing"] = horizon, 1.0, True
        lane["count"], lane["candidates"][0] = 1, move
        networks = self._network, self._network
        for number in range(first, len(batches), self._threads):
            if self._stop.is_set():
                raise Stopped
            lane["traced"], lane["futures"] = 0, batches[number]
            seed = derive_seed(self._seed, "futures", number)
            simulate(lane, scratch, *networks, no_tree, *self._sample, seed, TRACED_WORLDS)
            batches[number] = lane["futures"]
