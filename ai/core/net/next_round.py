"""What the policy is told of the rounds after a move: what it leaves in reach, and for whom."""

from ai.core.jit import Struct, count_bits, kernel, lowest_bit, wide
from ai.core.net import inputs as names
from ai.core.net.features import ELSEWHERE, card_worth
from ai.core.net.layers import must_end_at, put
from ai.core.net.reach import NO_CARD, describe_reach, describe_yields
from ai.core.net.scratch import MOST_STOCK
from ai.core.sim.districts import district_after, own_and_rivals
from ai.core.sim.moves import playable_tiles
from ai.core.sim.simulator import left_of
from ai.core.sim.state import BONUS, COLOUR, HAND_SIZE, TILES_OF_COLOUR, items_of

_LIKELY_POINTS = 2
"""What the next seat may gain in this round."""
_LARGEST = 60


@kernel
def study_cards_to_come(game: Struct, scratch: Struct, seat: int) -> None:
    """Sums the prizes and bonuses of the unseen building cards, by colour and by stock needed."""
    to_come, sites = scratch.to_come, scratch.sites_at[ELSEWHERE]
    for colour in range(3):
        for stock in range(MOST_STOCK + 1):
            to_come[colour, stock, 0] = to_come[colour, stock, 1] = 0
    while sites:
        site = lowest_bit(sites)
        sites &= sites - 1
        card = wide(game.top[site])
        colour = wide(COLOUR[card])
        own, rivals = own_and_rivals(district_after(game, seat, card, colour, wide(0))[0])
        prize = scratch.prizes[site] = card_worth(game, seat, card) + (own - rivals >> 1)
        for stock in range(1 + game.height[site] * (game.owner[site] != seat), MOST_STOCK + 1):
            to_come[colour, stock, 0] += prize
            to_come[colour, stock, 1] += 3 * (BONUS[card] != 0)


@kernel
def _in_a_hand(scratch: Struct, total: int) -> int:
    """What a hand of unseen cards would hold of their total."""
    unseen = count_bits(scratch.sites_at[ELSEWHERE]) + wide(scratch.letters_at[ELSEWHERE])
    return min(HAND_SIZE * total // (unseen + 2), _LARGEST)


@kernel
def describe_means(
    game: Struct, scratch: Struct, seat: int, spent: int, tiles: int, gain: int
) -> None:
    """What the seat will have, and could then build, if it keeps `tiles` and gains those items."""
    inputs, (resources, draws, _) = scratch.inputs, items_of(gain)
    stock = game.stock[seat] - spent + min(resources, game.pool[seat])
    draws = min(draws, game.supply_size) if game.ran_out else draws
    held, colours, prizes, bonuses = count_bits(tiles) + draws, 0, 0, 0
    for colour in range(3):
        alike = tiles & TILES_OF_COLOUR[colour] != 0
        spare = max(0, min(stock - 1 + alike, MOST_STOCK)) * (held > 0)
        colours += alike
        prizes += scratch.to_come[colour, spare, 0]
        bonuses += scratch.to_come[colour, spare, 1]
    at = put(inputs, names.AT_MEANS, (stock == 0, min(stock, 2), min(stock, 4), min(stock, 7)))
    at = put(inputs, at, (held == 0, min(held, 2), min(held, 4), colours))
    at = put(inputs, at, (_in_a_hand(scratch, prizes), _in_a_hand(scratch, bonuses)))
    supply = game.supply_size - draws if game.ran_out else 9
    must_end_at(put(inputs, at, (max(0, 3 - supply), max(0, 7 - supply))), names.AT_THREATS)


@kernel
def describe_threats(
    game: Struct, scratch: Struct, seat: int, played: int, refund: int, at: int
) -> int:
    """What the next seat could build with the other cards, and how soon it could end the game."""
    left = left_of(game, seat)
    stock, points = game.stock[left] + refund, game.points[left] + _LIKELY_POINTS
    at = put(scratch.inputs, at, (max(0, 4 - stock), max(0, 7 - stock - game.pool[left])))
    means = stock, wide(0), count_bits(game.tiles[left]), points
    return describe_reach(scratch.inputs, at, scratch.lefts, played, means)


@kernel
def describe_new_hand(game: Struct, scratch: Struct, seat: int) -> None:
    """The hand that would go, beside the cards that may come."""
    inputs, left, none = scratch.inputs, left_of(game, seat), wide(NO_CARD)
    at = put(inputs, names.AT_NEW_HAND, (1, min(game.deck_size, HAND_SIZE)))
    best = second = total = bonuses = lefts = lefts_bonuses = yields = 0
    sites = scratch.sites_at[ELSEWHERE]
    while sites:
        site = lowest_bit(sites)
        sites &= sites - 1
        card = wide(game.top[site])
        can_build = playable_tiles(game, seat, card) != 0
        prize = max(0, scratch.prizes[site]) * can_build
        best, second, total = max(best, prize), max(second, min(best, prize)), total + prize
        bonuses += 3 * can_build * (BONUS[card] != 0)
        if game.stock[left] >= game.height[site] * (game.owner[site] != left):
            lefts += card_worth(game, left, card)
            lefts_bonuses += 3 * (BONUS[card] != 0)
        yields += game.yields[site]
    resources, tiles, points = items_of(yields)
    letters = 3 * wide(scratch.letters_at[ELSEWHERE])
    for each in (best, second, total, bonuses, lefts, lefts_bonuses, letters):
        at = put(inputs, at, (_in_a_hand(scratch, each),))
    for each in (resources, tiles, points):
        at = put(inputs, at, (_in_a_hand(scratch, 2 * each),))
    at = describe_yields(inputs, at, scratch.own)
    means = game.stock[seat], game.tiles[seat], wide(0), game.points[seat]
    at = describe_reach(inputs, at, scratch.own, none, means)
    must_end_at(describe_threats(game, scratch, seat, none, wide(0), at), names.AT_TAKE)
    describe_means(game, scratch, seat, wide(0), game.tiles[seat], wide(0))
