"""What the policy is told of a seat and of its plays: only what that seat knows.

A play's inputs come in three blocks (card and gain, colour of the tile, tile), so that plays which
share the first blocks share that work.
"""

from ai.core.jit import Struct, count_bits, inline, kernel, lowest_bit, wide
from ai.core.net import inputs as names
from ai.core.net.features import (
    ELSEWHERE,
    IN_HAND,
    WITH_RIVAL,
    card_worth,
    clipped,
    covers,
    owners_loss,
    unseen_tiles,
)
from ai.core.net.layers import must_end_at, put
from ai.core.net.next_round import describe_means, describe_threats
from ai.core.net.reach import add_option, highest
from ai.core.sim.city import TALL_HEIGHT, beside, margin_of, sites_around, total_of, yields_around
from ai.core.sim.districts import district_after, own_and_rivals, standing_in
from ai.core.sim.simulator import card_in, left_of
from ai.core.sim.state import (
    BONUS,
    BONUS_ACTION,
    COLOUR,
    COUNTED,
    EXPLOIT,
    FIRST_LETTER,
    FLOOR,
    FREE,
    HAND_SIZE,
    ITEM_BITS,
    LOW,
    MARKED,
    NOBODY,
    NUMBER,
    ON_COLOUR,
    ONCE,
    RATE,
    TALL,
    TILES_FROM,
    TILES_OF_COLOUR,
    URBANIZE,
    items_of,
)

_SITUATION_END = names.AT_SITUATION + len(names.SITUATION)
_BUILDING_SIZE, _LETTER_SIZE = len(names.BUILDING), len(names.LETTER)
_COLOUR_SIZE, _TILE_SIZE = len(names.COLOUR), len(names.TILE)
_BONUS_WORTH = 3
"""Roughly, in points. The network corrects it."""


@inline
def cells_beside(game: Struct, cell: int, holding: int) -> int:
    count = 0
    for side in range(4):
        count += game.grid[beside(cell, side)] == holding
    return count


@kernel
def study_hand(game: Struct, scratch: Struct, seat: int) -> None:
    """What the next seat could do with each card, if it holds the right tile."""
    left = left_of(game, seat)
    best = second = scratch.own.count = scratch.lefts.count = 0
    for slot in range(HAND_SIZE):
        card = card_in(game.hand[seat], slot)
        add_option(game, scratch.own, seat, left, card)
        add_option(game, scratch.lefts, left, seat, card)
        about, option = scratch.hand[slot], scratch.lefts.cards[slot]
        spare = game.stock[left] - option.need
        about.card, about.split = card, scratch.own.cards[slot].split
        about.swing = about.recolouring_swing = 0
        if card < FIRST_LETTER:
            prize = card_worth(game, left, card) + _BONUS_WORTH * (BONUS[card] != 0)
        else:
            items = items_of(yields_around(game, wide(game.token[card - FIRST_LETTER])))
            prize = items[0] + items[1] + items[2]
        # It has this round's action in which to gain a resource or a tile.
        about.left_can_build = max(0, min(spare + 2, 3)) * (1 + (game.tiles[left] != 0))
        for colour in range(3 * (spare >= -1)):
            swing = option.swing[colour]
            if card >= FIRST_LETTER:
                about.swing += swing >> 1
            if card < FIRST_LETTER and colour == COLOUR[card]:
                about.swing = swing
            else:
                about.recolouring_swing = max(about.recolouring_swing, swing)
        swing = max(about.swing * (card < FIRST_LETTER), about.recolouring_swing * (spare >= 0))
        about.threat = (prize + swing) * about.left_can_build // 6
        second = max(second, min(best, about.threat))
        best = max(best, about.threat)
    for slot in range(HAND_SIZE):
        scratch.hand[slot].denied = max(0, scratch.hand[slot].threat - second)


@inline
def studied_card(scratch: Struct, card: int) -> Struct:
    found = 0
    for slot in range(1, HAND_SIZE):
        found += slot * (scratch.hand[slot].card == card)
    return scratch.hand[found]


@kernel
def describe_situation(game: Struct, scratch: Struct, seat: int, choosing: bool) -> None:
    inputs, tiles, stock = scratch.inputs, game.tiles[seat], game.stock[seat]
    rivals_tiles = rivals_draws = 0
    least_unplaced = 99
    for rival in range(game.seats):
        if rival != seat:
            rivals_tiles += count_bits(game.tiles[rival])
            least_unplaced = min(least_unplaced, game.stock[rival] + game.pool[rival])
            bonuses = game.bonus[rival, 0] + game.bonus[rival, 1] + game.bonus[rival, 2]
            rivals_draws += items_of(bonuses)[1]
    left, supply, at = left_of(game, seat), game.supply_size, names.AT_SITUATION
    at = put(inputs, at, (game.seats, game.seats == 2, min(game.round, 30), game.deck_size))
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
    yields = best = second = 0
    for site in range(1, game.sites + 1):
        yields += game.yields[site]  # what a New Hand may bring
    for slot in range(HAND_SIZE * choosing):
        second = max(second, min(best, scratch.hand[slot].threat))
        best = max(best, scratch.hand[slot].threat)
    at = put(inputs, at, items_of(yields))
    high_tiles = count_bits(tiles & TILES_FROM[14])
    at = put(inputs, at, (game.new_hands[seat], game.new_hands[left], high_tiles))
    at = put(inputs, at, (game.pool[left], min(game.points[left], 15), best, second))
    for action in range(3):
        at = put(inputs, at, items_of(game.bonus[left, action]))
    must_end_at(at, _SITUATION_END)


@kernel
def _describe_card(game: Struct, seat: int, about: Struct, inputs: Struct, first: int) -> int:
    card, left = about.card, left_of(game, seat)
    if card >= FIRST_LETTER:
        cell = wide(game.token[card - FIRST_LETTER])
        near = sites_around(game, cell)
        at = put(inputs, first, (1, count_bits(near)))
        at = put(inputs, at, items_of(yields_around(game, cell)))
        at = put(inputs, at, items_of(game.bonus[left, URBANIZE]))
        own = rivals = 0
        while near:
            owner, height = game.owner[lowest_bit(near)], wide(game.height[lowest_bit(near)])
            near &= near - 1
            own += height * (owner == seat)
            rivals += height * (owner != seat) * (owner != NOBODY)
        at = put(inputs, at, (own, rivals, about.left_can_build, game.first == seat))
        at = put(inputs, at, (cells_beside(game, cell, FREE),))
    else:
        site, colour = game.site_of[card], COLOUR[card]
        height, owner, group = wide(game.height[site]), wide(game.owner[site]), game.group[site]
        action = wide(BONUS_ACTION[card]) if BONUS[card] else -1
        own, best, _ = standing_in(game, seat, game.shares[group])
        worth, lefts_worth = card_worth(game, seat, card), card_worth(game, left, card)
        at = put(inputs, first, (1, height, height * (owner == seat), owner == NOBODY))
        at = put(inputs, at, (owner == left, NUMBER[card], worth, lefts_worth))
        at = put(inputs, at, (action == 0, action == 1, action == 2))
        at = put(inputs, at, items_of(BONUS[card]))
        at = put(inputs, at, (RATE[card] * (COUNTED[card] != ONCE), own, best))
        at = put(inputs, at, (height * (colour == 0), height * (colour == 1)))
        at = put(inputs, at, (total_of(game.shares[group]), count_bits(game.members[group]) - 1))
        loss = lacking = 0
        if owner != seat and owner != NOBODY:
            loss = owners_loss(game, wide(site))
            lacking = min(height, max(0, 4 - game.stock[owner]))
        at = put(inputs, at, (cells_beside(game, wide(game.cell[site]), MARKED), loss, lacking))
        unseen, held = covers(unseen_tiles(game, seat), card), covers(game.tiles[seat], card)
        at = put(inputs, at, (count_bits(unseen), count_bits(held)))
        at = put(inputs, at, own_and_rivals(about.split))
        at = put(inputs, at, (about.left_can_build, game.first == seat))
    at = put(inputs, at, (about.threat, about.denied, about.swing, about.recolouring_swing))
    must_end_at(at, first + (_LETTER_SIZE if card >= FIRST_LETTER else _BUILDING_SIZE))
    return at


@kernel
def describe_gain(game: Struct, seat: int, items: int, inputs: Struct, at: int) -> None:
    resources, tiles, points = items_of(items)
    empties = tiles >= game.supply_size
    at = put(inputs, at, (min(resources, game.pool[seat]), min(tiles, game.supply_size)))
    put(inputs, at, (points, empties, empties & (game.ran_out != 0)))


@inline
def describe_exploit(game: Struct, scratch: Struct, seat: int, about: Struct) -> None:
    card, held, gain = about.card, game.tiles[seat], game.bonus[seat, EXPLOIT]
    if card >= FIRST_LETTER:
        first, taken = names.AT_LETTER_ALONE, 1 << ITEM_BITS * (held == 0)
    else:
        first, taken = names.AT_EXPLOIT, 0
        gain += game.yields[game.site_of[card]]
    at = _describe_card(game, seat, about, scratch.inputs, first)
    describe_gain(game, seat, gain, scratch.inputs, at)
    describe_means(game, scratch, seat, wide(0), held, gain + taken)
    describe_threats(game, scratch, seat, card, wide(0), wide(names.AT_THREATS))


@inline
def describe_build(game: Struct, scratch: Struct, seat: int, about: Struct) -> int:
    """With any tile. Returns the items gained."""
    card, inputs = about.card, scratch.inputs
    if card >= FIRST_LETTER:
        first, gain, refund = names.AT_URBANIZE, game.bonus[seat, URBANIZE], wide(0)
        gain += yields_around(game, wide(game.token[card - FIRST_LETTER]))
    else:
        first, gain, site = names.AT_FLOOR, game.bonus[seat, FLOOR], game.site_of[card]
        refund = wide(game.height[site]) * (game.owner[site] == left_of(game, seat))
    describe_gain(game, seat, gain, inputs, _describe_card(game, seat, about, inputs, first))
    describe_threats(game, scratch, seat, card, refund, wide(names.AT_THREATS))
    put(inputs, names.AT_CARD_WON + card, (card < FIRST_LETTER,))
    return wide(gain)


@inline
def describe_colour(
    game: Struct, scratch: Struct, seat: int, about: Struct, colour: int, gain: int
) -> None:
    """What building with a tile of that colour costs, and does to districts and end-game cards."""
    card, inputs, tiles = about.card, scratch.inputs, game.tiles[seat]
    first = names.AT_URBANIZE_COLOUR if card >= FIRST_LETTER else names.AT_FLOOR_COLOUR
    height, fee, refund, from_cards = 1, 0, 0, 0
    if card < FIRST_LETTER:
        site = game.site_of[card]
        height, fee = wide(game.height[site]) + 1, wide(colour != COLOUR[card])
        if game.owner[site] == seat:
            refund = height - 1
            from_cards -= owners_loss(game, wide(site))
    from_cards += height * game.rates[seat, ON_COLOUR + colour]
    from_cards += game.rates[seat, TALL if height >= TALL_HEIGHT else LOW]
    change, members, shares = district_after(game, seat, card, colour, about.split)
    own, best, second = standing_in(game, seat, shares)
    stock, total = game.stock[seat] + refund - height - fee, total_of(shares)
    unplaced = stock + game.pool[seat] + fee
    spent = game.stock[seat] - stock
    stock += min(items_of(gain)[0], game.pool[seat] + fee)
    alike = count_bits(tiles & TILES_OF_COLOUR[colour])
    at = put(inputs, first, (colour == 0, colour == 1, fee, min(stock, 5), min(alike, 3)))
    at = put(inputs, at, (unplaced == 0, min(unplaced, 5), from_cards))
    at = put(inputs, at, own_and_rivals(change))
    at = put(inputs, at, (clipped(own - best, 4), total, best, min(count_bits(members), 4)))
    at = put(inputs, at, (total * (own > best), total * (abs(own - best) <= 2) * (best > 0)))
    at = put(inputs, at, (second, own, stock == 0, count_bits(tiles) == 1))
    others = members if card >= FIRST_LETTER else members & ~(1 << wide(game.site_of[card]))
    in_hand, passed = others & scratch.sites_at[IN_HAND], others & scratch.sites_at[WITH_RIVAL]
    to_come, open_ = others & scratch.sites_at[ELSEWHERE], members & scratch.by_tokens
    at = put(inputs, at, (count_bits(in_hand), count_bits(passed), count_bits(to_come)))
    unseen = count_bits(unseen_tiles(game, seat) & TILES_OF_COLOUR[colour])
    must_end_at(put(inputs, at, (count_bits(open_), unseen)), first + _COLOUR_SIZE)
    kept = tiles & ~(1 << lowest_bit(tiles & TILES_OF_COLOUR[colour]))
    describe_means(game, scratch, seat, spent, kept, gain)


@inline
def describe_tile(game: Struct, seat: int, card: int, tile: int, inputs: Struct) -> None:
    first = names.AT_URBANIZE_TILE if card >= FIRST_LETTER else names.AT_FLOOR_TILE
    paid = 0 if card >= FIRST_LETTER else max(0, NUMBER[card] - NUMBER[tile])
    rate, counted, left = RATE[tile], COUNTED[tile], left_of(game, seat)
    others = game.tiles[seat] & ~(1 << tile)
    at = put(inputs, first, (NUMBER[tile], paid, rate == 0, rate * game.counts[seat, counted]))
    at = put(inputs, at, (rate * game.counts[left, counted], highest(others)))
    alike, unseen = others & TILES_OF_COLOUR[COLOUR[tile]], covers(unseen_tiles(game, seat), tile)
    at = put(inputs, at, (highest(alike), count_bits(covers(others, tile)), count_bits(unseen)))
    at = put(inputs, at, (card_worth(game, seat, tile), card_worth(game, left, tile)))
    must_end_at(at, first + _TILE_SIZE)
    put(inputs, names.AT_TILE_BUILT + tile, (1,))
