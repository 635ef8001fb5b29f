"""How hard a search tries, and what it wants."""

from dataclasses import dataclass, replace

from game.rules import Phase, View

_ROUNDS_TO_MEET_A_CARD = 4
_CAREFUL_SIMULATIONS = 600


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
    confidence: float = 2.3
    """Standard errors by which a move must trail to be dropped early."""
    no_matter: float = 0.05
    """A difference in reward too small to search for."""
    glance: int = 0
    """Rounds of a first, short look, after which only the close moves get the whole horizon."""
    tree: bool = True
    at_random: bool = False
    """For the `flat` baseline: no policy, no value network and no New Hand."""

    def suited_to(self, view: View) -> "Budget":
        """Weak levels err only in card plays: elsewhere an error would just look senseless."""
        horizon = self.horizon
        if self.most_plays:
            horizon = min(horizon, self.most_plays // len(view.seats))
        if view.phase is Phase.CHOOSE or self.at_random:
            return replace(self, horizon=horizon)
        careful = replace(self, value_trust=1.0, forgetfulness=0.0, noise=0.0)
        simulations = max(self.simulations, _CAREFUL_SIMULATIONS)
        if view.phase is Phase.TOKEN:
            # Its card is out of play until the deck is rebuilt: so fewer, longer simulations.
            horizon = max(horizon, view.deck_size // len(view.seats) + _ROUNDS_TO_MEET_A_CARD)
            careful = replace(careful, glance=0)
            simulations = max(self.simulations // 12, _CAREFUL_SIMULATIONS // 4)
        return replace(careful, simulations=simulations, horizon=horizon)
