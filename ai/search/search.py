"""Information-set MCTS from one seat's view, with sequential halving at the root."""

import math
from random import Random
from statistics import fmean
from threading import Event

import numpy as np

from ai.core.mcts.reward import estimate
from ai.core.sim.state import REDRAW
from ai.search.budget import Budget
from ai.search.network import Network
from ai.search.simulations import WORKERS, Simulations
from ai.search.trials import Trial
from game.rules import Phase, View
from game.rules.dealer import derive_seed

_PRIOR_VARIANCE = 1.5
"""Of the policy's errors. The noisier the worlds are, the more its opinion counts beside them."""
_FORCED_WORLDS = 64
_FEWEST_WORLDS = 24
_NO_MATTER = 0.05
"""A difference in reward too small to search for."""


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
        self.simulations = Simulations(view, budget, network, seed, threads, stop)
        self._view, self._budget, self._seed = view, self.simulations.budget, seed
        self._prior_worlds = 0.0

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
                if share < len(alive) * WORKERS:
                    break
            left += share
            keep = finalists << to_come - 1
            alive, dropped = alive[:keep], alive[keep:] + dropped
        return alive + dropped

    def _nominees(self) -> list[Trial]:
        moves, most = self.simulations.moves(), self._budget.candidates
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
        self.simulations.try_out(alive, worlds)
        # Luck has moved the means. The dropped moves would have shared it.
        margin, chance = np.mean([trial.means for trial in alive], 0) - before
        for trial in dropped:
            trial.margin += float(margin) * trial.worlds
            trial.chance = min(max(0.0, trial.chance + float(chance) * trial.worlds), trial.worlds)
        # The policy has met few returns, and ranks the unusual ones badly.
        trusts_prior = self._budget.value_trust == 1 and self._view.phase is not Phase.RETURN
        if trusts_prior and not self._budget.at_random:
            self._prior_worlds = fmean(trial.variance for trial in alive) / _PRIOR_VARIANCE
        alive.sort(key=self._estimate, reverse=True)
        for trial in alive:
            trial.behind = self._estimate(alive[0]) - self._estimate(trial)

    def _is_beaten(self, trial: Trial, leader: Trial) -> bool:
        if self._budget.at_random or trial.worlds < _FEWEST_WORLDS:
            return False
        error = math.sqrt(max(trial.variance, leader.variance) / trial.worlds)
        return trial.behind + _NO_MATTER > self._budget.confidence * error

    def _estimate(self, trial: Trial) -> float:
        return estimate(trial.reward, trial.worlds, trial.prior, self._prior_worlds) + trial.bias
