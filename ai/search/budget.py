"""How hard a search tries, and what it wants."""

from dataclasses import dataclass, replace

from game.rules import Phase, View

_ROUNDS_TO_MEET_A_CARD = 4
_CAREFUL_SIMULATIONS = 600
_LATE_SUPPLY, _LATE_RESOURCES = 16, 10
"""About ten rounds are left at two seats, and five at four."""


@dataclass(frozen=True)
class Budget:
    simulations: int
    candidates: int
    """So many of the policy's likeliest moves are searched."""
    horizon: int
    """Rounds played out before the value network judges."""
    most_plays: int | None = None
    """Of all seats in one simulation. It shortens the horizon at a large table."""
    value_trust: float = 1.0
    """Below 1, it trusts the value network less and counts what each seat has."""
    forgetfulness: float = 0.0
    """The share of its card plays in which it does not think of the cards that it passes on."""
    noise: float = 0.0
    """Card plays that differ by less reward may be confused. Under 0.5, no sure point is lost."""
    style: str = "none"
    """One of `ai.core.mcts.styles.STYLES`."""
    zeal: float = 1.0
    """Multiplies what the style would pay."""
    glance: int = 0
    """Rounds of a short look. Until the end is in sight that is all, as looking further finds
    little there. From then on it picks the close moves, and only they get the whole horizon."""
    tree: bool = True
    at_random: bool = False
    """For the `flat` baseline: no policy, no value network and no New Hand."""

    def suited_to(self, view: View) -> "Budget":
        budget = self
        if self.most_plays:
            budget = replace(self, horizon=min(self.horizon, self.most_plays // len(view.seats)))
        if self.glance and not _end_in_sight(view):
            budget = replace(self, simulations=self.simulations // 3, horizon=self.glance, glance=0)
        if view.phase is Phase.CHOOSE or self.at_random:
            return budget
        # Weak levels err only in card plays: elsewhere an error would just look senseless.
        careful = replace(budget, value_trust=1.0, forgetfulness=0.0, noise=0.0)
        if view.phase is not Phase.TOKEN:
            return replace(careful, simulations=max(budget.simulations, _CAREFUL_SIMULATIONS))
        # Its card is out of play until the deck is rebuilt: so fewer, longer simulations.
        horizon = max(budget.horizon, view.deck_size // len(view.seats) + _ROUNDS_TO_MEET_A_CARD)
        simulations = max(self.simulations // 12, _CAREFUL_SIMULATIONS // 4)
        return replace(careful, simulations=simulations, horizon=horizon, glance=0)


def _end_in_sight(view: View) -> bool:
    unplaced = min(seat.stock + seat.pool for seat in view.seats)
    return view.supply_ran_out or view.supply_size <= _LATE_SUPPLY or unplaced <= _LATE_RESOURCES
