"""One ladder from `clover` up to `master`. The levels and the rivals are rungs of it.

After a change, raise `LADDER` in `game.play.rivals`, and measure its ratings anew.
"""

from dataclasses import replace

from ai.search.budget import Budget
from game.play.rivals import RIVALS

YARDSTICK = Budget(simulations=1_000, candidates=12, horizon=1)
"""The plain search, which stays as it is when the ladder changes."""
_MASTER = Budget(simulations=4_500, candidates=12, horizon=8, most_plays=22, glance=3)


def rung(skill: float) -> Budget:
    """From 0, who counts only what each seat has, to 1, who foresees all that the network does."""
    return Budget(
        simulations=144 + round(256 * skill),
        candidates=12,
        horizon=1,
        value_trust=skill,
        # With no skill it never thinks of the next round, and so has nothing to forget.
        forgetfulness=1 - skill if skill else 0.0,
        noise=0.4,
    )


_RUNGS = {
    "clover": replace(rung(0), simulations=60, candidates=40),
    "easy": rung(0),
    "hazel": rung(0),
    "moss": rung(0.16),
    "normal": rung(0.16),
    "fern": rung(0.25),
    "hard": rung(0.37),
    "rowan": rung(0.55),
    "sorrel": rung(0.65),
    "expert": rung(0.65),
    "juniper": replace(YARDSTICK, simulations=2_000, horizon=2, zeal=0.5),
    "yew": _MASTER,
    "master": _MASTER,
}
"""A style costs some strength, so a rival is weaker than a level of the same skill."""

LADDER_BUDGETS = _RUNGS | {
    rival.name: replace(_RUNGS[rival.name], style=rival.style.value) for rival in RIVALS
}
