"""Plays one move out in many worlds, and keeps what happened in each."""

from dataclasses import fields
from threading import Event

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, blank
from ai.core.mcts.futures import FUTURE, NO_FUTURES
from ai.core.mcts.simulation import simulate
from ai.core.mcts.traces import NO_TRACES, TRACE
from ai.core.mcts.tree import NO_TREE
from ai.core.mcts.worker import WORKER
from ai.core.sim.ledger import WORLDS
from ai.core.sim.playout import LONGEST_PLAYOUT
from ai.runtime.workers import run_parts
from ai.search.books import Batch, batch_of, decode_books
from ai.search.encoding import cards_won, encode_move, encode_view, tile_set
from ai.search.network import Network
from ai.search.worlds import decode_world
from game.play.books import Books
from game.play.protocols import Futures, Stopped, World
from game.rules import Move, View
from game.rules.dealer import derive_seed

_WORLDS_A_CALL = 32


class Tracer:
    """The seed alone decides the worlds, so moves that are tried apart can still be compared."""

    def __init__(
        self, view: View, network: Network, seed: int, threads: int, stop: Event | None = None
    ) -> None:
        if not view.to_decide:
            raise ValueError(f"seat {view.seat} has nothing to decide")
        self._seen, self._view = view, encode_view(view)
        self._network = network.compiled
        self._seed, self._threads, self._stop = seed, threads, stop or Event()
        self._books_seed = derive_seed(seed, "books")

    def futures(self, move: Move, worlds: int, horizon: int) -> Futures:
        batches = np.zeros((-(-worlds // _WORLDS_A_CALL), _WORLDS_A_CALL), FUTURE)
        seeds = [derive_seed(self._seed, "futures", number) for number in range(len(batches))]

        def fill(first: int) -> None:
            worker = _worker_for(move, horizon)
            for number in range(first, len(batches), self._threads):
                self._simulate(worker, seeds[number], range(_WORLDS_A_CALL), batches[number])

        run_parts(fill, self._threads, self._threads)
        return Futures(**{each.name: batches.ravel()[each.name] for each in fields(Futures)})

    def books(self, move: Move, worlds: range) -> Books:
        if not worlds or worlds.step != 1:
            raise ValueError(f"{worlds} is no run of worlds")
        runs = [worlds[start : start + WORLDS] for start in range(0, len(worlds), WORLDS)]
        batches: dict[int, Batch] = {}

        def fill(first: int) -> None:
            worker, traces = _worker_for(move, LONGEST_PLAYOUT), self._new_traces()
            for number in range(first, len(runs), self._threads):
                self._simulate(worker, self._books_seed, runs[number], traces=traces)
                batches[number] = batch_of(traces[0], len(runs[number]), len(self._seen.seats))

        run_parts(fill, self._threads, self._threads)
        return decode_books(move, [batches[number] for number in range(len(runs))])

    def world(self, move: Move, number: int) -> World:
        """One of those of `books`."""
        if self._seen.draft_step:
            raise ValueError("a world of the draft cannot be shown")
        worker, traces = _worker_for(move, LONGEST_PLAYOUT), self._new_traces()
        self._simulate(worker, self._books_seed, range(number, number + 1), traces=traces)
        return decode_world(self._seen, worker, traces[0])

    def _new_traces(self) -> NDArray[np.void]:
        traces = np.zeros(1, TRACE)
        for seat in range(len(self._seen.seats)):
            traces[0]["ledger"]["cards_won"][seat] = tile_set(cards_won(self._seen, seat))
        return traces

    def _simulate(
        self,
        worker: Struct,
        seed: int,
        worlds: range,
        futures: NDArray[np.void] = NO_FUTURES,
        traces: NDArray[np.void] = NO_TRACES,
    ) -> None:
        if self._stop.is_set():
            raise Stopped
        worker["first_world"], network = worlds.start, self._network
        simulate(worker, network, network, NO_TREE, self._view, seed, len(worlds), futures, traces)


def _worker_for(move: Move, horizon: int) -> Struct:
    worker = blank(WORKER)
    worker["horizon"], worker["value_trust"] = horizon, 1.0
    worker["count"], worker["candidates"][0] = 1, encode_move(move)
    return worker
