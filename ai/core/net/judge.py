"""All that the search knows of a network. Another design has only these to provide.

- `set_priors(game, moves, network, scratch)` gives each of the listed moves its `prior`: its worth
  in points, from what the moves' seat knows. Only differences mean anything.
- `set_forecast(game, forecast, network, scratch)` fills in a `FORECAST` from the start of a round.
  For a finished game it is the result.
- `SCRATCH` is one thread's room for them to work in.
"""

import numpy as np

from ai.core.net.policy import set_priors
from ai.core.net.scratch import SCRATCH
from ai.core.net.value import set_forecast
from ai.core.sim.state import MAX_SEATS, PART_COUNT

__all__ = ["FORECAST", "SCRATCH", "set_forecast", "set_priors"]

FORECAST = np.dtype(
    [
        ("scores", "f8", MAX_SEATS),  # final; again only differences mean anything
        ("spread", "f8"),  # how far off they may be: the scale of each one's Gumbel noise
        ("parts", "f8", (MAX_SEATS, PART_COUNT)),
    ]
)
