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

_POLICY_VARIANCE, _GLANCE_VARIANCE = 1.5, 0.6
"""Of their errors in the difference between two moves, beside playouts to the end. The noisier the
worlds are, the more such an earlier opinion counts."""
_FORCED_WORLDS = 64
_FEWEST_WORLDS = 24
_GLANCE_WORLDS = (12, 12, 24, 48, 96)
_CONFIDENCE, _GLANCE_CONFIDENCE = 2.3, 1.8
"""Standard errors by which a move must trail to be dropped early."""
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
        # The policy has met few returns, and ranks the unusual ones badly.
        trusts_policy = self._budget.value_trust == 1 and view.phase is not Phase.RETURN
        self._prior_variance = (
            _POLICY_VARIANCE if trusts_policy and not budget.at_random else math.inf
        )

    def run(self) -> list[Trial]:
        """The candidates, best first."""
        # 1. The policy nominates the candidates.
        nominees = self._nominees()
        if not self._budget.glance:
            return self._halve(nominees)
        # 2. A glance settles a plain decision, and is the prior for a close one.
        close, others = self._glance(nominees)
        if len(close) == 1:
            return close + others
        self._prior_variance = _GLANCE_VARIANCE
        again = [Trial(each.move, -each.behind - each.bias, each.bias) for each in close]
        return self._halve(again) + others

    def _glance(self, alive: list[Trial]) -> tuple[list[Trial], list[Trial]]:
        """The moves that a longer look might still put first, and the others."""
        dropped = list[Trial]()
        for worlds in _GLANCE_WORLDS:
            self._try_further(alive, dropped, worlds, self._budget.glance)
            far = [each for each in alive if _is_far_behind(each, alive[0])]
            alive, dropped = [each for each in alive if each not in far], far + dropped
            if len(alive) == 1 and alive[0].worlds >= _FEWEST_WORLDS:
                break
        return alive, dropped

    def _halve(self, alive: list[Trial]) -> list[Trial]:
        budget, dropped = self._budget, list[Trial]()
        # A forced move is tried only to say how the game stands.
        left = budget.simulations - self.simulations.count
        left = left if len(alive) > 1 else min(left, _FORCED_WORLDS)
        # 3. Each pass gets an equal share of what is left, and drops the worse half.
        for to_come in range(max(1, math.ceil(math.log2(len(alive)))), 0, -1):
            share = left // to_come
            left -= share
            while True:
                worlds = self._next_worlds(alive, share)
                self._try_further(alive, dropped, worlds)
                share -= worlds * len(alive)
                # 4. No more is spent on a move that is plainly worse, or plainly no different.
                beaten = [each for each in alive[1:] if self._is_beaten(each, alive[0])]
                alive, dropped = [each for each in alive if each not in beaten], beaten + dropped
                if len(alive) == 1 and dropped:
                    return alive + dropped
                if share < len(alive) * WORKERS:
                    break
            left += share
            keep = 1 << to_come - 1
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

    def _try_further(
        self, alive: list[Trial], dropped: list[Trial], worlds: int, horizon: int | None = None
    ) -> None:
        before = np.mean([trial.means for trial in alive], 0) if dropped else 0.0
        self.simulations.try_out(alive, worlds, horizon)
        # Luck has moved the means. The dropped moves would have shared it.
        margin, chance = np.mean([trial.means for trial in alive], 0) - before
        for trial in dropped:
            trial.margin += float(margin) * trial.worlds
            trial.chance = min(max(0.0, trial.chance + float(chance) * trial.worlds), trial.worlds)
        self._prior_worlds = fmean(trial.variance for trial in alive) / self._prior_variance
        alive.sort(key=self._estimate, reverse=True)
        for trial in alive:
            trial.behind = self._estimate(alive[0]) - self._estimate(trial)

    def _is_beaten(self, trial: Trial, leader: Trial) -> bool:
        if self._budget.at_random or trial.worlds < _FEWEST_WORLDS:
            return False
        return trial.behind + _NO_MATTER > _CONFIDENCE * _error(trial, leader)

    def _estimate(self, trial: Trial) -> float:
        return estimate(trial.reward, trial.worlds, trial.prior, self._prior_worlds) + trial.bias


def _error(trial: Trial, leader: Trial) -> float:
    """The standard error of the difference between them."""
    return math.sqrt(max(trial.variance, leader.variance) / trial.worlds)


def _is_far_behind(trial: Trial, leader: Trial) -> bool:
    """After a glance, which may be wrong however many worlds it has."""
    doubt = math.sqrt(_error(trial, leader) ** 2 + _GLANCE_VARIANCE)
    return trial.behind > _GLANCE_CONFIDENCE * doubt
