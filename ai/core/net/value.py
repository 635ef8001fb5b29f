"""The learned value function: how a sampled world will end, seen from the start of a round."""

import math

from ai.core.jit import Struct, count_bits, inline, kernel, wide
from ai.core.net import inputs as names
from ai.core.net.features import (
    IN_HAND,
    WITH_RIVAL,
    card_worth,
    clipped,
    covers,
    describe_cards_won,
    describe_city,
    describe_tiles,
    place_cards,
    place_public_cards,
)
from ai.core.net.layers import (
    OUTPUTS,
    TOP,
    VALUE,
    begin,
    first_layer,
    must_end_at,
    next_layer,
    put,
    rectify,
    rectify_sums,
    write_down,
)
from ai.core.net.reach import NO_CARD, add_option, describe_reach, describe_yields
from ai.core.net.scratch import OUTPUT_PARTS
from ai.core.sim.city import (
    card_points,
    count_parts,
    count_scores,
    margin_of,
    sites_around,
    total_of,
    yields_around,
)
from ai.core.sim.districts import standing_in
from ai.core.sim.moves import playable_tiles
from ai.core.sim.simulator import card_in, left_of
from ai.core.sim.state import (
    BONUS,
    COLOUR,
    FIRST_LETTER,
    HAND_SIZE,
    LETTER_COUNT,
    NOBODY,
    NUMBER,
    OVER,
    PART_COUNT,
    TILES_FROM,
    TILES_OF_COLOUR,
    items_of,
)

USUAL_SPREAD = 5.0
LEAST_LOG_SPREAD, MOST_LOG_SPREAD = -3.0, 2.0
_NO_SPREAD = 0.01


@inline
def _describe_table(game: Struct, inputs: Struct) -> None:
    tiles = stock = yields = around_tokens = bonus_cards = 0
    least_unplaced = 99
    for seat in range(game.seats):
        tiles += count_bits(game.tiles[seat])
        stock += game.stock[seat]
        least_unplaced = min(least_unplaced, game.stock[seat] + game.pool[seat])
    for site in range(1, game.sites + 1):
        yields += game.yields[site]
        bonus_cards += BONUS[game.top[site]]
    for letter in range(LETTER_COUNT):
        around_tokens += yields_around(game, wide(game.token[letter]))
    seats, supply = game.seats, game.supply_size
    at = put(inputs, names.AT_TABLE, (seats == 2, seats == 3, seats == 4))
    at = put(inputs, at, (min(game.round, 30), game.sites))
    at = put(inputs, at, (supply, min(supply, 10), game.ran_out, game.ran_out * min(supply, 15)))
    at = put(inputs, at, (tiles, stock, least_unplaced, min(least_unplaced, 6), game.deck_size))
    at = put(inputs, at, items_of(yields))
    at = put(inputs, at, items_of(around_tokens))
    at = put(inputs, at, items_of(bonus_cards))
    for action in range(3):
        bonuses = 0
        for seat in range(seats):
            bonuses += game.bonus[seat, action]
        at = put(inputs, at, items_of(bonuses))
    must_end_at(at, names.AT_HOLDINGS)


@inline
def _describe_holdings(game: Struct, seat: int, inputs: Struct, at: int) -> int:
    tiles, stock, pool = game.tiles[seat], game.stock[seat], game.pool[seat]
    held = count_bits(tiles)
    at = put(inputs, at, (clipped(margin_of(game, seat), 50), min(game.points[seat], 15)))
    at = put(inputs, at, (stock, min(stock, 4), pool, min(stock + pool, 6), held, min(held, 3)))
    at = put(inputs, at, (card_points(game, seat), game.district_points[seat]))
    at = put(inputs, at, (game.new_hands[seat], game.first == seat))
    for least in (7, 10, 14, 18):
        at = put(inputs, at, (count_bits(tiles & TILES_FROM[least]),))
    for each in range(3):
        alike = tiles & TILES_OF_COLOUR[each]
        at = put(inputs, at, (count_bits(alike), alike != 0))
        at = put(inputs, at, items_of(game.bonus[seat, each]))
    return describe_cards_won(game, seat, inputs, at)


@inline
def _describe_districts(game: Struct, seat: int, inputs: Struct, at: int) -> int:
    safe = ahead = level = behind = lost = alone = largest = led = matching = growing = 0
    for site in range(1, game.sites + 1):
        members, shares = game.members[site], game.shares[site]
        if game.group[site] != site or not shares:
            continue
        own, best, _ = standing_in(game, seat, shares)
        if not members & members - 1:
            alone += own
            continue
        total, lead = total_of(shares), own - best
        safe += total * (lead > 3)
        ahead += total * (lead > 0) * (lead <= 3)
        level += total * (lead == 0)
        behind += total * (lead < 0) * (lead >= -3)
        lost += own * (lead < -3)
        largest = max(largest, total * (lead > 0))
        led |= members * (lead > 0)
        has_colour = game.tiles[seat] & TILES_OF_COLOUR[COLOUR[game.top[site]]] != 0
        matching += total * has_colour * (abs(lead) <= 3)
    for letter in range(LETTER_COUNT):
        growing += sites_around(game, wide(game.token[letter])) & led != 0
    at = put(inputs, at, (safe, ahead, level, behind, lost, alone, largest, count_bits(led)))
    return put(inputs, at, (matching, growing))


@inline
def _describe_prospects(game: Struct, seat: int, soon: int, inputs: Struct, at: int) -> int:
    """The cards that it could win, and the buildings that it could lose."""
    worth = best = worth_soon = cheap = exposed = own_worth = own_bonuses = in_reach = 0
    for site in range(1, game.sites + 1):
        card = wide(game.top[site])
        points, own = card_worth(game, seat, card), game.owner[site] == seat
        is_soon = soon >> card & 1
        worth += points
        best = max(best, points)
        worth_soon += points * is_soon
        own_worth += points * own
        own_bonuses += own & (BONUS[card] != 0)
        cheap += own * game.height[site] * (20 - NUMBER[card])
        exposed += own * game.height[site] * is_soon
        in_reach += covers(game.tiles[seat], card) != 0
    at = put(inputs, at, (worth, best, worth_soon, own_worth, own_bonuses))
    return put(inputs, at, (cheap + 2 >> 2, exposed, in_reach))


@kernel
def _describe_hand(game: Struct, scratch: Struct, seat: int, holder: int, at: int) -> int:
    """What the holder's cards would be worth to the seat."""
    letters = urbanized = floors = best = total = bonuses = yields = own = rivals = swing = 0
    inputs, options = scratch.inputs, scratch.own
    options.count = 0
    for slot in range(HAND_SIZE):
        card = card_in(game.hand[holder], slot)
        add_option(game, options, seat, left_of(game, seat) if holder == seat else holder, card)
        tiles = playable_tiles(game, seat, card)
        if card >= FIRST_LETTER:
            letters += 1
            items = items_of(yields_around(game, wide(game.token[card - FIRST_LETTER])))
            urbanized = max(urbanized, (items[0] + items[1] + items[2]) * (tiles != 0))
            continue
        site, worth = game.site_of[card], card_worth(game, seat, card)
        height, owner = wide(game.height[site]), game.owner[site]
        yields += game.yields[site]
        total += worth
        own += height * (owner == seat)
        if tiles:
            floors += 1
            free = tiles & TILES_FROM[NUMBER[card]] != 0
            best = max(best, worth if free else worth - 3)
            bonuses += BONUS[card]
            rivals = max(rivals, height * (owner != seat) * (owner != NOBODY))
            shares = game.shares[game.group[site]]
            share, top_share, _ = standing_in(game, seat, shares)
            overtakes = 0 <= top_share - share <= 2 * height + 1
            swing = max(swing, total_of(shares) * overtakes)
    at = put(inputs, at, (letters, urbanized, floors, best, total, own, rivals, swing))
    at = put(inputs, at, items_of(yields))
    at = describe_yields(inputs, put(inputs, at, items_of(bonuses)), options)
    stock, tiles, points = game.stock[seat], game.tiles[seat], game.points[seat]
    none = wide(NO_CARD)
    at = describe_reach(inputs, at, options, none, (stock, tiles, wide(0), points))
    # As after a round spent on gaining.
    stock += min(game.pool[seat], 2)
    return describe_reach(inputs, at, options, none, (stock, tiles, wide(1), points))


@kernel
def set_forecast(game: Struct, forecast: Struct, network: Struct, scratch: Struct) -> None:
    count_scores(game)
    for seat in range(game.seats):
        forecast.scores[seat] = game.score[seat]
    count_parts(game, forecast.parts)
    forecast.spread = _NO_SPREAD
    if game.phase == OVER:
        return
    soon = 0  # the building cards that may be played before the next rebuild
    for place in range(game.deck_size + game.seats * HAND_SIZE):
        slot = place - game.deck_size
        card = wide(game.deck[place]) if slot < 0 else card_in(game.hand[slot >> 2], slot & 3)
        soon |= 1 << min(card, FIRST_LETTER)
    place_public_cards(game, scratch)
    for seat in range(game.seats):
        place_cards(scratch, game.hand[seat], HAND_SIZE, WITH_RIVAL)
    inputs, active, units, zeros = scratch.inputs, scratch.active, scratch.units, scratch.zeros
    begin(inputs)
    _describe_table(game, inputs)
    first_layer(scratch.shared_sums, scratch.no_sums, network, wide(VALUE), inputs, wide(0))
    of_table, log_spread = inputs.count, 0.0
    for seat in range(game.seats):
        right = (seat if seat else game.seats) - 1
        inputs.count = of_table
        at = _describe_holdings(game, seat, inputs, wide(names.AT_HOLDINGS))
        at = _describe_districts(game, seat, inputs, at)
        at = _describe_prospects(game, seat, soon, inputs, at)
        at = _describe_hand(game, scratch, seat, seat, at)
        at = _describe_hand(game, scratch, seat, right, at)
        at = describe_cards_won(game, right, inputs, at)
        must_end_at(at, names.AT_VALUES_CITY)
        place_cards(scratch, game.hand[seat], HAND_SIZE, IN_HAND)
        describe_city(game, scratch, seat, at)
        place_cards(scratch, game.hand[seat], HAND_SIZE, WITH_RIVAL)
        describe_tiles(game, seat, inputs, wide(names.AT_VALUES_TILES))
        if scratch.recording:
            write_down(scratch.value_rows[seat], inputs)
        first_layer(scratch.sums, scratch.shared_sums, network, wide(VALUE), inputs, of_table)
        rectify_sums(active, units, scratch.sums, network.width[VALUE])
        next_layer(units, zeros, network, wide(TOP), active)
        rectify(active, units, network.width[TOP])
        next_layer(units, zeros, network, wide(OUTPUTS), active)
        forecast.scores[seat] += units.sums[0]
        log_spread += units.sums[1] / game.seats
        for output in range(PART_COUNT):
            forecast.parts[seat, OUTPUT_PARTS[output]] += units.sums[2 + output]
    log_spread = max(LEAST_LOG_SPREAD, min(log_spread, MOST_LOG_SPREAD))
    forecast.spread = USUAL_SPREAD * math.exp(log_spread)
