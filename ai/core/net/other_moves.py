"""What the policy is told of the moves that play no card."""

from ai.core.jit import Struct, count_bits, kernel, lowest_bit, wide
from ai.core.net import inputs as names
from ai.core.net.layers import must_end_at, put
from ai.core.net.next_round import describe_means
from ai.core.net.policy_features import cells_beside, describe_gain
from ai.core.sim.city import sites_around, total_of, yields_around
from ai.core.sim.districts import standing_in
from ai.core.sim.moves import returnable_tiles
from ai.core.sim.state import (
    COLOUR,
    EXPLOIT,
    FREE,
    ITEM_BITS,
    KINDS,
    NOBODY,
    TILES_FROM,
    TILES_OF_COLOUR,
    items_of,
)


@kernel
def describe_take(game: Struct, scratch: Struct, seat: int, item: int) -> None:
    items = (1 << ITEM_BITS * item) + game.bonus[seat, EXPLOIT]
    describe_gain(game, seat, items, scratch.inputs, put(scratch.inputs, names.AT_TAKE, (1, item)))
    describe_means(game, scratch, seat, wide(0), game.tiles[seat], items)


@kernel
def describe_space(game: Struct, seat: int, cell: int, inputs: Struct) -> None:
    near = sites_around(game, cell)
    at = put(inputs, names.AT_SPACE, (1, count_bits(near)))
    at = put(inputs, at, items_of(yields_around(game, cell)))
    own = rivals = led = lost = close = alike = own_height = 0
    while near:
        site = lowest_bit(near)
        near &= near - 1
        owner, shares = game.owner[site], game.shares[game.group[site]]
        own += owner == seat
        rivals += (owner != seat) & (owner != NOBODY)
        own_height += wide(game.height[site]) * (owner == seat)
        alike += game.tiles[seat] & TILES_OF_COLOUR[COLOUR[game.top[site]]] != 0
        # The new building is left out: its district may or may not have been counted yet.
        total = total_of(shares) * (site != game.sites)
        share, best, _ = standing_in(game, seat, shares)
        led, lost = led + total * (share > best), lost + total * (share < best)
        close += total * (abs(share - best) <= 2)
    at = put(inputs, at, (own, rivals, led, lost, close, alike, own_height))
    must_end_at(put(inputs, at, (cells_beside(game, cell, FREE),)), names.AT_RETURN)


@kernel
def describe_return(game: Struct, seat: int, tiles: int, inputs: Struct) -> None:
    kept = returnable_tiles(game, seat) & ~tiles
    count = count_bits(kept)
    at = put(inputs, names.AT_RETURN, (1, count_bits(tiles), tiles == 0, count, min(count, 2)))
    at = put(inputs, at, (count == 0, game.owed, game.resolver == seat))
    at = put(inputs, at, (count_bits(kept & TILES_FROM[10]), game.unresolved))
    for colour in range(3):
        at = put(inputs, at, (kept & TILES_OF_COLOUR[colour] != 0,))
    at = put(inputs, at, (count_bits(kept & TILES_FROM[14]), count_bits(kept & TILES_FROM[18])))
    must_end_at(put(inputs, at, (max(0, count - game.stock[seat]),)), names.AT_CHARACTER)


@kernel
def describe_character(game: Struct, seat: int, kind: int, inputs: Struct) -> None:
    at = put(inputs, names.AT_CHARACTER, (1,))
    for each in range(KINDS):
        at = put(inputs, at, (each == kind, game.characters[seat, each], game.offer[seat, each]))
