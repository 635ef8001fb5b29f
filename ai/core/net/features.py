"""What the policy is told of a seat and of its plays: only what that seat knows.

A play's inputs come in four blocks (card, gain, colour of the tile, tile), so that plays which
share the first blocks share that work. Districts are as `count_scores` last found them.
"""

from ai.core.jit import Struct, count_bits, inline, kernel, lowest_bit, wide
from ai.core.net.layers import put
from ai.core.sim.city import group_of, margin_of, share_on, sites_around, total_of, yields_around
from ai.core.sim.simulator import left_of
from ai.core.sim.state import (
    BONUS,
    BONUS_ACTION,
    COLOUR,
    COUNTED,
    FIRST_LETTER,
    ITEM_BITS,
    ITEM_MASK,
    LOW,
    NOBODY,
    NUMBER,
    OF_COLOUR,
    ON_COLOUR,
    ONCE,
    RATE,
    TALL,
    TILES_FROM,
    TILES_OF_COLOUR,
    URBANIZE,
    WITH_ACTION,
)
from game.rules import cards

GAIN_AT, COLOUR_AT, TILE_AT = 18, 23, 37
_TALL_HEIGHT = cards.TALL


@inline
def items_of(items: int) -> tuple[int, int, int]:
    return items & ITEM_MASK, items >> ITEM_BITS & ITEM_MASK, items >> 2 * ITEM_BITS


@inline
def clipped(value: int, limit: int) -> int:
    return max(-limit, min(value, limit))


@inline
def card_worth(game: Struct, seat: int, card: int) -> int:
    """What keeping a building card would add to the seat's score at once."""
    worth = RATE[card] * game.counts[seat, COUNTED[card]]
    worth += game.rates[seat, OF_COLOUR + COLOUR[card]]
    return wide(worth + game.rates[seat, WITH_ACTION + BONUS_ACTION[card]] * (BONUS[card] != 0))


@inline
def standing_in(game: Struct, seat: int, shares: int) -> tuple[int, int, int]:
    """The seat's resources in a district, and the two largest rival shares."""
    rivals = shares & ~(255 << 8 * seat)
    best = second = 0
    for rival in range(game.seats):
        share = rivals >> 8 * rival & 255
        second = max(second, min(best, share))
        best = max(best, share)
    return shares >> 8 * seat & 255, best, second


@kernel
def _awards(game: Struct, seat: int, members: int, shares: int) -> int:
    """Twice a district's points, ties split: the seat's, plus its rivals' shifted up by 16 bits."""
    own, best, second = standing_in(game, seat, shares)
    total = total_of(shares)
    leading, following = total + own * (best == 0), own * (own >= second)
    points = leading * (wide(own > best) + (own >= best)) + following * (
        wide(own < best) + (own <= best)
    )
    runner_up = max(min(own, best), second)
    paid = 2 * (total + (runner_up if runner_up else total))
    return (points + (paid - points << 16)) * (members & members - 1 != 0)


@kernel
def loss_by_recolouring(game: Struct, seat: int, site: int) -> int:
    """The change in `_awards` when a site leaves its district, which may fall apart."""
    group = game.group[site]
    change = -_awards(game, seat, game.members[group], game.shares[group])
    left = game.members[group] & ~(1 << site)
    while left:
        members = rest = group_of(game, lowest_bit(left), left)
        left &= ~members
        shares = 0
        while rest:
            shares += share_on(game, lowest_bit(rest))
            rest &= rest - 1
        change += _awards(game, seat, members, shares)
    return change


@kernel
def describe_seat(game: Struct, seat: int, inputs: Struct) -> None:
    tiles, stock, supply = game.tiles[seat], game.stock[seat], game.supply_size
    rivals_tiles = rivals_draws = 0
    least_unplaced = 99
    for rival in range(game.seats):
        if rival != seat:
            rivals_tiles += count_bits(game.tiles[rival])
            least_unplaced = min(least_unplaced, game.stock[rival] + game.pool[rival])
            bonuses = game.bonus[rival, 0] + game.bonus[rival, 1] + game.bonus[rival, 2]
            rivals_draws += items_of(bonuses)[1]
    left = left_of(game, seat)
    at = put(inputs, 0, (game.seats, game.seats == 2, min(game.round, 30), game.deck_size))
    at = put(inputs, at, (supply, min(supply, 10), game.ran_out, game.ran_out * min(supply, 15)))
    at = put(inputs, at, (rivals_tiles, rivals_draws, least_unplaced, min(least_unplaced, 6)))
    at = put(inputs, at, (stock, min(stock, 4), game.pool[seat], min(stock + game.pool[seat], 6)))
    at = put(inputs, at, (count_bits(tiles), min(count_bits(tiles), 3), min(game.points[seat], 15)))
    at = put(inputs, at, (clipped(margin_of(game, seat), 40), game.first == seat, game.ending))
    at = put(inputs, at, (min(game.stock[left], 6), min(count_bits(game.tiles[left]), 4)))
    at = put(inputs, at, (game.rates[seat, LOW], game.rates[seat, TALL], game.sites))
    for each in range(3):
        at = put(inputs, at, items_of(game.bonus[seat, each]))
        at = put(inputs, at, (min(count_bits(tiles & TILES_OF_COLOUR[each]), 3),))
        resources, draws, points = items_of(game.bonus[left, each])
        at = put(inputs, at, (resources + draws + points,))
    yields = 0  # what a New Hand may bring
    for site in range(1, game.sites + 1):
        yields += game.yields[site]
    at = put(inputs, at, items_of(yields))
    high_tiles = count_bits(tiles & TILES_FROM[14])
    put(inputs, at, (game.new_hands[seat], game.new_hands[left], high_tiles))


@inline
def describe_building(game: Struct, seat: int, card: int, inputs: Struct) -> None:
    site, colour, left = game.site_of[card], COLOUR[card], left_of(game, seat)
    height, owner = wide(game.height[site]), game.owner[site]
    action = wide(BONUS_ACTION[card]) if BONUS[card] else -1
    own, best, _ = standing_in(game, seat, game.shares[game.group[site]])
    at = put(inputs, 0, (1, height, height * (owner == seat), owner == NOBODY, owner == left))
    at = put(inputs, at, (NUMBER[card], card_worth(game, seat, card), card_worth(game, left, card)))
    at = put(inputs, at, (action == 0, action == 1, action == 2))
    at = put(inputs, at, items_of(BONUS[card]))
    at = put(inputs, at, (RATE[card] * (COUNTED[card] != ONCE), own, best))
    put(inputs, at, (height * (colour == 0),))


@inline
def describe_letter(game: Struct, seat: int, card: int, inputs: Struct) -> None:
    cell = wide(game.token[card - FIRST_LETTER])
    yields, near = yields_around(game, cell), sites_around(game, cell)
    at = put(inputs, 0, (1, count_bits(near)))
    at = put(inputs, at, items_of(yields))
    at = put(inputs, at, items_of(game.bonus[left_of(game, seat), URBANIZE]))


@inline
def describe_gain(game: Struct, seat: int, items: int, inputs: Struct) -> None:
    resources, tiles, points = items_of(items)
    empties = tiles >= game.supply_size
    at = put(inputs, GAIN_AT, (min(resources, game.pool[seat]), min(tiles, game.supply_size)))
    put(inputs, at, (points, empties, empties & (game.ran_out != 0)))


@inline
def describe_colour(
    game: Struct, seat: int, card: int, colour: int, recolouring: int, gained: int, inputs: Struct
) -> None:
    """What building with a tile of that colour costs, and does to districts and end-game cards."""
    if card >= FIRST_LETTER:
        height, fee, refund, change, members, shares = 1, 0, 0, 0, 1, 0
        joined = sites_around(game, wide(game.token[card - FIRST_LETTER])) & game.coloured[colour]
        from_cards = 0
    else:
        site = wide(game.site_of[card])
        below = wide(game.height[site])
        height, fee, refund = below + 1, wide(colour != COLOUR[card]), 0
        change, members, shares = recolouring * fee, 1 << site, (fee - 1) * share_on(game, site)
        joined = (game.neighbours[site] | members) & game.coloured[colour]
        from_cards = 0
        if game.owner[site] == seat:
            refund = below
            from_cards -= below * game.rates[seat, ON_COLOUR + COLOUR[card]]
            from_cards -= game.rates[seat, TALL if below >= _TALL_HEIGHT else LOW]
    from_cards += height * game.rates[seat, ON_COLOUR + colour]
    from_cards += game.rates[seat, TALL if height >= _TALL_HEIGHT else LOW]
    shares += height << 8 * seat
    while joined:
        group = game.group[lowest_bit(joined)]
        joined &= ~game.members[group]
        members |= game.members[group]
        shares += game.shares[group]
        change -= _awards(game, seat, game.members[group], game.shares[group])
    change += _awards(game, seat, members, shares)
    own_change = (change + (1 << 15) & 0xFFFF) - (1 << 15)
    own, best, _ = standing_in(game, seat, shares)
    stock = game.stock[seat] + refund - height - fee
    unplaced = stock + game.pool[seat] + fee
    stock += min(gained, game.pool[seat] + fee)
    alike = count_bits(game.tiles[seat] & TILES_OF_COLOUR[colour])
    at = put(inputs, COLOUR_AT, (colour == 0, colour == 1, fee, min(stock, 5), min(alike, 3)))
    at = put(inputs, at, (unplaced == 0, min(unplaced, 5), from_cards))
    at = put(inputs, at, (own_change, change - own_change >> 16, clipped(own - best, 4)))
    put(inputs, at, (total_of(shares), best, min(count_bits(members), 4)))


@inline
def describe_tile(game: Struct, seat: int, card: int, tile: int, inputs: Struct) -> None:
    paid = 0 if card >= FIRST_LETTER else max(0, NUMBER[card] - NUMBER[tile])
    rate, counted = RATE[tile], COUNTED[tile]
    at = put(inputs, TILE_AT, (NUMBER[tile], paid, rate == 0, rate * game.counts[seat, counted]))
    put(inputs, at, (rate * game.counts[left_of(game, seat), counted],))
