"""Information-set MCTS from one seat's view, with sequential halving at the root."""

import math
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import combinations
from threading import Event, Thread

import numpy as np

from ai.core import simulation
from ai.core.jit import Record, blank
from ai.core.networks import MIND
from ai.core.simulation import CHANCE, LANE, MARGIN, REWARD
from ai.core.state import REDRAW
from ai.core.tree import TALLY
from ai.encoding import decode_move, known_state, tile_set
from ai.hidden import hidden_things
from game.rules import Phase, View
from game.rules.dealer import derive_seed
from game.table.protocols import Candidate, Stopped

LANES = 2
"""A search always has this many parts, so that its result is the same on any number of threads."""

_ROUNDS_A_CALL = 4_000
"""Seat-rounds simulated between two looks at the stop flag: about 10 ms."""
_LARGEST_TREE = 1 << 18
_PRIOR_WORLDS = 6.0
"""The policy's merit of a candidate counts for as much as this many worlds."""
_TILES_CHOSEN_FROM = 7


@dataclass(frozen=True)
class Budget:
    simulations: int
    candidates: int
    """So many of the policy's likeliest moves are searched."""
    horizon: int
    """Rounds played out before the value function judges."""
    foresight: float = 1.0
    """Below 1, it trusts the value function less and counts what each seat has."""
    noise: float = 0.0
    """Points of chance added to each candidate, so that close moves are confused."""
    tree: bool = True
    at_random: bool = False
    """For the `flat` baseline: no policy, no value function and no New Hand."""


@dataclass
class Trial:
    """A move and its results so far."""

    move: int
    merit: float = 0.0
    noise: float = 0.0
    worlds: int = 0
    reward: float = 0.0
    margin: float = 0.0
    chance: float = 0.0


class Search:
    def __init__(
        self,
        view: View,
        budget: Budget,
        weights: Record,
        seed: int,
        threads: int = 1,
        stop: Event | None = None,
    ) -> None:
        if not view.to_decide:
            raise ValueError(f"seat {view.seat} has nothing to decide")
        self.simulations = 0
        self._view, self._budget, self._weights = view, budget, weights
        self._seed, self._threads, self._stop = seed, threads, stop or Event()
        self._known, self._hidden = known_state(view), hidden_things(view)
        self._lanes = [blank(LANE) for _ in range(LANES)]
        self._minds = [blank(MIND) for _ in range(LANES)]
        size = min(_LARGEST_TREE, 2 << budget.simulations.bit_length()) if budget.tree else 1
        self._trees = [np.zeros(size, TALLY) for _ in range(LANES)]
        self._batches = 0
        for lane in self._lanes:
            lane["horizon"], lane["foresight"] = budget.horizon, budget.foresight

    def moves(self) -> list[Trial]:
        """Every move worth listing, likeliest first, not yet tried."""
        lane, mind = self._lanes[0], self._minds[0]
        more = _other_returns(self._view) if self._view.phase is Phase.RETURN else []
        lane["count"], lane["candidates"][: len(more)] = len(more), more
        simulation.glance(lane, mind, self._weights, self._known)
        count = mind["count"]
        merits = dict(zip(mind["moves"][:count].tolist(), mind["merit"].tolist(), strict=False))
        if self._budget.at_random:
            redraw = REDRAW if self._view.phase is Phase.CHOOSE else None
            return [Trial(move) for move in merits if move != redraw]
        return [Trial(move, merits[move]) for move in sorted(merits, key=lambda m: -merits[m])]

    def run(self, finalists: int = 1) -> list[Trial]:
        """The candidates, best first. Each pass drops the worse half, down to `finalists`."""
        budget = self._budget
        alive, dropped = self.moves()[: budget.candidates], list[Trial]()
        if budget.noise:
            random = np.random.default_rng(derive_seed(self._seed, "noise"))
            for trial in alive:
                trial.noise = random.gumbel(scale=budget.noise)
        passes = max(1, math.ceil(math.log2(len(alive) / finalists)))
        # A forced move is tried only to say how the game stands.
        left = budget.simulations if len(alive) > 1 else min(budget.simulations, 64)
        for to_come in range(passes, 0, -1):
            worlds = max(1, left // (to_come * len(alive)))
            before = [_means(trial) for trial in alive] if dropped else []
            self.try_out(alive, worlds)
            if dropped:
                _keep_comparable(dropped, np.mean(before, 0), alive)
            left -= worlds * len(alive)
            alive.sort(key=self._promise, reverse=True)
            keep = max(finalists, (len(alive) + 1) // 2)
            alive, dropped = alive[:keep], alive[keep:] + dropped
        return alive + dropped

    def try_out(self, trials: Sequence[Trial], worlds: int) -> None:
        """Tries all the moves in the same fresh worlds, so that luck cancels between them."""
        self._batches += 1
        for lane in self._lanes:
            lane["count"], lane["totals"] = len(trials), 0
            lane["candidates"][: len(trials)] = [trial.move for trial in trials]
        shares = [(worlds + number) // LANES for number in range(LANES)]
        if self._threads > 1:
            others = [self._in_thread(number, shares[number]) for number in range(1, LANES)]
            try:
                self._run_lane(0, shares[0])
            finally:
                for other in others:
                    other.result()
        else:
            for number, share in enumerate(shares):
                self._run_lane(number, share)
        totals = np.sum([lane["totals"][: len(trials)] for lane in self._lanes], 0).tolist()
        for trial, total in zip(trials, totals, strict=True):
            trial.worlds += worlds
            trial.reward += total[REWARD]
            trial.margin += total[MARGIN]
            trial.chance += total[CHANCE]
        self.simulations += worlds * len(trials)

    def candidate(self, trial: Trial) -> Candidate:
        return Candidate(decode_move(self._view, trial.move), *_means(trial))

    def _promise(self, trial: Trial) -> float:
        """Only for comparing moves that were tried in the same worlds."""
        prior = _PRIOR_WORLDS * (self._budget.foresight == 1)
        return (trial.reward + prior * trial.merit) / (trial.worlds + prior) + trial.noise

    def _in_thread(self, number: int, worlds: int) -> Future[None]:
        """Not a pool's thread, which would hold up the program's exit."""
        done: Future[None] = Future()

        def work() -> None:
            try:
                self._run_lane(number, worlds)
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)

        Thread(target=work, daemon=True).start()
        return done

    def _run_lane(self, number: int, worlds: int) -> None:
        lane, mind, tree = self._lanes[number], self._minds[number], self._trees[number]
        rounds = int(lane["count"]) * len(self._view.seats) * (self._budget.horizon + 1)
        step = max(1, _ROUNDS_A_CALL // rounds)
        for start in range(0, worlds, step):
            if self._stop.is_set():
                raise Stopped
            seed = derive_seed(self._seed, self._batches, number, start)
            sample = self._known, self._hidden, seed, min(step, worlds - start)
            if self._budget.at_random:
                simulation.simulate_at_random(lane, *sample)
            else:
                simulation.simulate(lane, mind, self._weights, tree, *sample)


def _means(trial: Trial) -> tuple[float, float]:
    return trial.margin / trial.worlds, trial.chance / trial.worlds


def _keep_comparable(dropped: list[Trial], before: Sequence[float], alive: list[Trial]) -> None:
    """More worlds moved the survivors' means by luck. The dropped moves would have shared it."""
    margin, chance = np.mean([_means(trial) for trial in alive], 0) - before
    for trial in dropped:
        trial.margin += float(margin) * trial.worlds
        trial.chance = min(max(0.0, trial.chance + float(chance) * trial.worlds), trial.worlds)


def _other_returns(view: View) -> list[int]:
    """Returns that keep any choice of the highest tiles. The policy goes by number alone."""
    tiles = sorted(view.returnable_tiles(), key=lambda tile: -tile.number)
    everything = tile_set(tiles)
    best = tiles[:_TILES_CHOSEN_FROM]
    kept = [some for count in range(len(best) + 1) for some in combinations(best, count)]
    return [everything & ~tile_set(some) for some in kept]
