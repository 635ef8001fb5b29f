"""Runs the compiled simulations of one search, on one thread or two."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from threading import Event

import numpy as np

from ai.core.jit import blank
from ai.core.mcts.flat import simulate_at_random
from ai.core.mcts.futures import NO_FUTURES
from ai.core.mcts.simulation import list_candidates, simulate
from ai.core.mcts.styles import STYLES
from ai.core.mcts.traces import NO_TRACES
from ai.core.mcts.tree import TALLY
from ai.core.mcts.worker import TOTALS, WORKER
from ai.core.sim.state import REDRAW
from ai.runtime.workers import run_parts
from ai.search.budget import Budget
from ai.search.encoding import encode_view, tile_set
from ai.search.network import Network
from ai.search.trials import Trial
from game.play.protocols import Stopped
from game.rules import Phase, View
from game.rules.dealer import derive_seed

WORKERS = 2
"""A search always has this many, so that its result is the same on any number of threads."""

_ROUNDS_A_CALL = 2_000
"""Seat-rounds simulated between two looks at the stop flag: about 15 ms."""
_ROUNDS_A_GAME = 45
"""Seat-rounds too, which makes it much the same for any number of seats."""
_LARGEST_TREE = 1 << 18
_TILES_CHOSEN_FROM = 7
_UNSEEN_SPREAD = 9.0
"""Allows for a rare difference between two moves that no world has shown yet."""


class Simulations:
    def __init__(
        self,
        view: View,
        budget: Budget,
        network: Network,
        seed: int,
        threads: int = 1,
        stop: Event | None = None,
    ) -> None:
        if not view.to_decide:
            raise ValueError(f"seat {view.seat} has nothing to decide")
        self.count = 0
        """Run so far."""
        self.budget = budget = budget.suited_to(view)
        self._view, self._encoded, self._network = view, encode_view(view), network.compiled
        self._seed, self._threads, self._stop = seed, threads, stop or Event()
        self._workers = [blank(WORKER) for _ in range(WORKERS)]
        size = min(_LARGEST_TREE, 2 << budget.simulations.bit_length()) if budget.tree else 0
        self._trees = [np.zeros(size, TALLY) for _ in range(WORKERS)]
        self._batches = 0
        forgets = Random(derive_seed(seed, "lapse")).random() < budget.forgetfulness
        for worker in self._workers:
            worker["value_trust"], worker["forgets"] = budget.value_trust, forgets

    def moves(self) -> list[Trial]:
        """Every move worth listing, likeliest first, not yet tried."""
        worker, moves = self._workers[0], self._workers[0]["moves"]
        more = _other_returns(self._view) if self._view.phase is Phase.RETURN else []
        worker["count"], worker["candidates"][: len(more)] = len(more), more
        list_candidates(worker, self._network, self._encoded, STYLES.index(self.budget.style))
        leanings = worker["leanings"] * self.budget.zeal
        figures = zip(moves["prior"].tolist(), leanings.tolist(), strict=True)
        listed = dict(zip(moves["move"][: moves["count"]].tolist(), figures, strict=False))
        if self.budget.at_random:
            redraw = REDRAW if self._view.phase is Phase.CHOOSE else None
            return [Trial(move) for move in listed if move != redraw]
        trials = (Trial(move, prior, leaning) for move, (prior, leaning) in listed.items())
        return sorted(trials, key=lambda trial: -trial.prior - trial.bias)

    def try_out(self, trials: Sequence[Trial], worlds: int, horizon: int | None = None) -> None:
        """Tries all the moves in the same fresh worlds, so that luck cancels between them."""
        self._batches += 1
        count, seats = len(trials), len(self._view.seats)
        for worker in self._workers:
            worker["horizon"] = horizon or self.budget.horizon
            worker["count"], worker["totals"][:count] = count, 0
            worker["candidates"][:count] = [trial.move for trial in trials]
        run_parts(lambda n: self._work(n, (worlds + n) // WORKERS), WORKERS, self._threads)
        numbers = [worker["totals"][:count].view(float) for worker in self._workers]
        totals = np.sum(numbers, 0).view(TOTALS).tolist()
        for trial, total in zip(trials, totals, strict=True):
            reward, squares, margin, chance, scores, chances, parts = total
            trial.worlds += worlds
            trial.reward += reward
            trial.margin += margin
            trial.chance += chance
            lead = (reward - totals[0][0]) / worlds
            trial.variance = (squares + _UNSEEN_SPREAD) / worlds - lead**2
            if not self.budget.at_random:
                trial.scores += scores[:seats]
                trial.chances += chances[:seats]
                trial.parts += parts[:seats]
        self.count += worlds * count

    def _work(self, number: int, worlds: int) -> None:
        worker, tree, network = self._workers[number], self._trees[number], self._network
        rounds = min(len(self._view.seats) * (int(worker["horizon"]) + 1), _ROUNDS_A_GAME)
        step = max(1, _ROUNDS_A_CALL // (rounds * int(worker["count"])))
        for start in range(0, worlds, step):
            if self._stop.is_set():
                raise Stopped
            seed = derive_seed(self._seed, self._batches, number, start)
            sample = self._encoded, seed, min(step, worlds - start)
            if self.budget.at_random:
                simulate_at_random(worker, *sample)
            else:
                simulate(worker, network, network, tree, *sample, NO_FUTURES, NO_TRACES)


def _other_returns(view: View) -> list[int]:
    """Returns that keep any choice of the highest tiles. The policy goes by number alone."""
    tiles = sorted(view.returnable_tiles(), key=lambda tile: -tile.number)
    everything = tile_set(tiles)
    best = tiles[:_TILES_CHOSEN_FROM]
    kept = [some for count in range(len(best) + 1) for some in combinations(best, count)]
    return [everything & ~tile_set(some) for some in kept]
