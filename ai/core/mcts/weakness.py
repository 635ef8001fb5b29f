"""The errors of a weak level."""

from ai.core.jit import Struct, count_bits, inline, kernel
from ai.core.sim.simulator import change_hand, left_of
from ai.core.sim.state import OVER, items_of


@inline
def forget_passed_cards(game: Struct, seat: int) -> None:
    """At the start of a round: the next seat gets any hand, not the one that it was passed."""
    change_hand(game, left_of(game, seat))


@kernel
def prefer_points_now(game: Struct, forecast: Struct, value_trust: float) -> None:
    """Pulls the forecast towards a beginner's: the score now, and a little for things in hand."""
    for seat in range(game.seats):
        bonuses = items_of(game.bonus[seat, 0] + game.bonus[seat, 1] + game.bonus[seat, 2])
        things = min(game.stock[seat], 6) + min(count_bits(game.tiles[seat]), 4)
        things += bonuses[0] + bonuses[1] + bonuses[2]
        plain = game.score[seat] + 0.5 * things * (game.phase != OVER)
        forecast.scores[seat] = plain + value_trust * (forecast.scores[seat] - plain)
