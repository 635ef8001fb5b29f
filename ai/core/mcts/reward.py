"""What a forecast is worth to a seat, and what a move is worth after its simulations."""

import math

from ai.core.jit import Struct, kernel, shared

WIN_POINTS = 20.0
MARGIN_POINTS = 0.5
"""In an even game the reward moves by about 1 for a point, as the policy's priors do."""


@kernel
def margin_and_chance(forecast: Struct, seats: int, seat: int) -> tuple[float, float]:
    """The seat's expected lead over the best rival, and its chance of winning."""
    best = -math.inf
    for rival in range(seats):
        if rival != seat:
            best = max(best, forecast.scores[rival])
    contenders = 0.0
    for rival in range(seats):
        if rival != seat:
            contenders += math.exp((forecast.scores[rival] - best) / forecast.spread)
    margin = forecast.scores[seat] - best - forecast.spread * math.log(contenders)
    return margin, 1 / (1 + math.exp(min(-margin / forecast.spread, 50.0)))


@shared
def reward_of(margin: float, chance: float) -> float:
    """Winning comes first, but the margin keeps a settled game worth playing well."""
    return WIN_POINTS * chance + MARGIN_POINTS * margin


@shared
def estimate(rewards: float, worlds: float, prior: float, prior_worlds: float) -> float:
    """The mean reward, with the prior counted as so many more worlds.

    It serves only to compare moves that were tried in the same worlds.
    """
    return (rewards + prior_worlds * prior) / (worlds + prior_worlds)
