"""Notes how one simulated future ends, so that the coach can compare moves world by world."""

import numpy as np

from ai.core.jit import Struct, inline
from ai.core.mcts.reward import margin_and_chance, reward_of

FUTURE = np.dtype([("worth", "f4"), ("margin", "f4"), ("chance", "f4")], align=True)
"""As `game.play.protocols.Futures`."""
NO_FUTURES = np.zeros(0, FUTURE)


@inline
def note_future(future: Struct, worker: Struct) -> None:
    """Of the worker's last simulation."""
    margin, chance = margin_and_chance(worker.forecast, worker.game.seats, worker.world.actor)
    future.worth, future.margin, future.chance = reward_of(margin, chance), margin, chance
