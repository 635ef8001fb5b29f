"""Information-set MCTS from one seat's view, with sequential halving at the root."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean
from threading import Event

import numpy as np

from ai.core import simulation
from ai.core.jit import blank
from ai.core.net.scratch import NET_SCRATCH
from ai.core.sim.state import REDRAW
from ai.core.simulation import CHANCE, LANE, MARGIN, REWARD, SQUARES
from ai.core.styles import STYLES
from ai.core.tree import TALLY
from ai.runtime.workers import run_beside
from ai.search.budget import Budget
from ai.search.encoding import known_state, tile_set
from ai.search.hidden import hidden_things
from ai.search.network import Network
from ai.search.trials import Trial
from game.play.protocols import Stopped
from game.rules import Phase, View
from game.rules.dealer import derive_seed

LANES = 2
"""A search always has this many parts, so that its result is the same on any number of threads."""

_ROUNDS_A_CALL = 2_000
"""Seat-rounds simulated between two looks at the stop flag: about 15 ms."""
_ROUNDS_A_GAME = 45
"""Seat-rounds too, which makes it much the same for any number of seats."""
_LARGEST_TREE = 1 << 18
_PRIOR_VARIANCE = 1.5
"""Of the policy's errors. The noisier the worlds are, the more its opinion counts beside them."""
_TILES_CHOSEN_FROM = 7
_FORCED_WORLDS = 64
_FEWEST_WORLDS = 24
_NO_MATTER = 0.05
"""A difference in reward too small to search for."""
_UNSEEN_SPREAD = 9.0
"""Allows for a rare difference between two moves that no world has shown yet."""


class Search:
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
        budget = budget.suited_to(view)
        self.simulations = 0
        self._view, self._budget, self._network = view, budget, network.compiled
        self._seed, self._threads, self._stop = seed, threads, stop or Event()
        self._known, self._hidden = known_state(view), hidden_things(view)
        self._lanes = [blank(LANE) for _ in range(LANES)]
        self._scratches = [blank(NET_SCRATCH) for _ in range(LANES)]
        size = min(_LARGEST_TREE, 2 << budget.simulations.bit_length()) if budget.tree else 1
        self._trees = [np.zeros(size, TALLY) for _ in range(LANES)]
        self._batches = 0
        self._prior_worlds = 0.0
        for lane in self._lanes:
            lane["horizon"], lane["value_trust"] = budget.horizon, budget.value_trust
            lane["style"] = STYLES.index(budget.style)

    def moves(self) -> list[Trial]:
        """Every move worth listing, likeliest first, not yet tried."""
        lane, scratch = self._lanes[0], self._scratches[0]
        more = _other_returns(self._view) if self._view.phase is Phase.RETURN else []
        lane["count"], lane["candidates"][: len(more)] = len(more), more
        simulation.score_moves(lane, scratch, self._network, self._known, self._hidden)
        count = scratch["count"]
        figures = zip(scratch["prior"].tolist(), lane["leanings"].tolist(), strict=True)
        listed = dict(zip(scratch["moves"][:count].tolist(), figures, strict=False))
        if self._budget.at_random:
            redraw = REDRAW if self._view.phase is Phase.CHOOSE else None
            return [Trial(move) for move in listed if move != redraw]
        trials = (Trial(move, prior, leaning) for move, (prior, leaning) in listed.items())
        return sorted(trials, key=lambda trial: -trial.prior - trial.bias)

    def run(self, finalists: int = 1) -> list[Trial]:
        """The candidates, best first. At least `finalists` of them are tried to the end."""
        budget = self._budget
        # 1. The policy nominates the candidates.
        alive, dropped = self._nominees(), list[Trial]()
        # A forced move is tried only to say how the game stands.
        left = budget.simulations if len(alive) > 1 else min(budget.simulations, _FORCED_WORLDS)
        # 2. Each pass gets an equal share of what is left, and drops the worse half.
        for to_come in range(max(1, math.ceil(math.log2(len(alive) / finalists))), 0, -1):
            share = left // to_come
            left -= share
            while True:
                worlds = self._next_worlds(alive, share)
                self._try_further(alive, dropped, worlds)
                share -= worlds * len(alive)
                # 3. No more is spent on a move that is plainly worse, or plainly no different.
                beaten = [each for each in alive[finalists:] if self._is_beaten(each, alive[0])]
                alive, dropped = [each for each in alive if each not in beaten], beaten + dropped
                settled = all(self._is_beaten(each, alive[0]) for each in alive[1:])
                if settled and len(alive + dropped) > 1:
                    return alive + dropped
                if share < len(alive) * LANES:
                    break
            left += share
            keep = finalists << to_come - 1
            alive, dropped = alive[:keep], alive[keep:] + dropped
        return alive + dropped

    def try_out(self, trials: Sequence[Trial], worlds: int) -> None:
        """Tries all the moves in the same fresh worlds, so that luck cancels between them."""
        self._batches += 1
        for lane in self._lanes:
            lane["count"], lane["totals"] = len(trials), 0
            lane["forecasts"][: len(trials)] = 0
            lane["candidates"][: len(trials)] = [trial.move for trial in trials]
        shares = [(worlds + number) // LANES for number in range(LANES)]
        if self._threads > 1:
            others = [run_beside(partial(self._run_lane, n, shares[n])) for n in range(1, LANES)]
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
            lead = (total[REWARD] - totals[0][REWARD]) / worlds
            trial.variance = (total[SQUARES] + _UNSEEN_SPREAD) / worlds - lead**2
        if not self._budget.at_random:
            seats = len(self._view.seats)
            forecasts = np.sum(
                [lane["forecasts"][: len(trials), :seats] for lane in self._lanes], 0
            )
            for trial, more in zip(trials, forecasts, strict=True):
                trial.forecasts = more if trial.forecasts is None else trial.forecasts + more
        self.simulations += worlds * len(trials)

    def _nominees(self) -> list[Trial]:
        moves, most = self.moves(), self._budget.candidates
        if self._view.phase is Phase.RETURN:
            # How many go back decides when the game ends, so every count gets a hearing.
            likeliest = {trial.move.bit_count(): trial for trial in reversed(moves)}
            return list(dict.fromkeys([*moves[:most], *likeliest.values()]))
        random = Random(derive_seed(self._seed, "noise"))
        for trial in moves[:most]:
            trial.bias += random.uniform(0, self._budget.noise) * (trial.move != REDRAW)
        return moves[:most]

    def _next_worlds(self, alive: list[Trial], share: int) -> int:
        """Doubles the worlds so far, or uses up the pass's share."""
        worlds, step = max(1, share // len(alive)), max(_FEWEST_WORLDS, alive[0].worlds)
        return worlds if worlds < 2 * step else step

    def _try_further(self, alive: list[Trial], dropped: list[Trial], worlds: int) -> None:
        before = np.mean([trial.means for trial in alive], 0) if dropped else 0.0
        self.try_out(alive, worlds)
        # Luck has moved the means. The dropped moves would have shared it.
        margin, chance = np.mean([trial.means for trial in alive], 0) - before
        for trial in dropped:
            trial.margin += float(margin) * trial.worlds
            trial.chance = min(max(0.0, trial.chance + float(chance) * trial.worlds), trial.worlds)
        # The policy has met few returns, and ranks the unusual ones badly.
        trusts_prior = self._budget.value_trust == 1 and self._view.phase is not Phase.RETURN
        if trusts_prior and not self._budget.at_random:
            self._prior_worlds = fmean(trial.variance for trial in alive) / _PRIOR_VARIANCE
        alive.sort(key=self._promise, reverse=True)
        for trial in alive:
            trial.behind = self._promise(alive[0]) - self._promise(trial)

    def _is_beaten(self, trial: Trial, leader: Trial) -> bool:
        if self._budget.at_random or trial.worlds < _FEWEST_WORLDS:
            return False
        error = math.sqrt(max(trial.variance, leader.variance) / trial.worlds)
        return trial.behind + _NO_MATTER > self._budget.confidence * error

    def _promise(self, trial: Trial) -> float:
        """Only for comparing moves that were tried in the same worlds."""
        prior = self._prior_worlds
        return (trial.reward + prior * trial.prior) / (trial.worlds + prior) + trial.bias

    def _run_lane(self, number: int, worlds: int) -> None:
        lane, scratch, tree = self._lanes[number], self._scratches[number], self._trees[number]
        rounds = min(len(self._view.seats) * (self._budget.horizon + 1), _ROUNDS_A_GAME)
        step = max(1, _ROUNDS_A_CALL // (rounds * int(lane["count"])))
        for start in range(0, worlds, step):
            if self._stop.is_set():
                raise Stopped
            seed = derive_seed(self._seed, self._batches, number, start)
            sample = self._known, self._hidden, seed, min(step, worlds - start)
            if self._budget.at_random:
                simulation.simulate_at_random(lane, *sample)
            else:
                simulation.simulate(lane, scratch, self._network, self._network, tree, *sample)


def _other_returns(view: View) -> list[int]:
    """Returns that keep any choice of the highest tiles. The policy goes by number alone."""
    tiles = sorted(view.returnable_tiles(), key=lambda tile: -tile.number)
    everything = tile_set(tiles)
    best = tiles[:_TILES_CHOSEN_FROM]
    kept = [some for count in range(len(best) + 1) for some in combinations(best, count)]
    return [everything & ~tile_set(some) for some in kept]
