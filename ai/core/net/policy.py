"""The learned policy: lists the moves of the seat to decide, and gives each a prior in points.

It guides the search, plays its playouts and is its model of the rivals. The seat's situation
shifts and gates one layer of units, which each move's own inputs then drive.
"""

import numpy as np

from ai.core.jit import Struct, count_bits, inline, kernel, lowest_bit, mix, spliced, wide
from ai.core.net import inputs as names
from ai.core.net.districts import standing_in
from ai.core.net.features import (
    ELSEWHERE,
    IN_HAND,
    WITH_RIVAL,
    describe_cards_won,
    describe_city,
    describe_tiles,
    items_of,
    place_cards,
    place_public_cards,
)
from ai.core.net.layers import (
    GATE,
    MOVE,
    SEAT,
    SHIFT,
    begin,
    first_layer,
    gated_sum,
    must_end_at,
    next_layer,
    put,
    rectify_sums,
    write_down,
)
from ai.core.net.next_round import (
    describe_means,
    describe_new_hand,
    describe_threats,
    study_cards_to_come,
)
from ai.core.net.policy_features import (
    cells_beside,
    describe_card,
    describe_colour,
    describe_gain,
    describe_situation,
    describe_tile,
    study_hand,
)
from ai.core.sim.city import count_scores, list_token_cells, sites_around, total_of, yields_around
from ai.core.sim.playout import lowest_tile
from ai.core.sim.simulator import card_in, left_of, playable_tiles, returnable_tiles
from ai.core.sim.state import (
    CHOOSE,
    COLOUR,
    DRAFT,
    EXPLOIT,
    FIRST_LETTER,
    FLOOR,
    FREE,
    HAND_SIZE,
    ITEM_BITS,
    KINDS,
    NO_TILE,
    NOBODY,
    REDRAW,
    RETURN,
    TAKE,
    TILE_BITS,
    TILES_FROM,
    TILES_OF_COLOUR,
    TOKEN,
    URBANIZE,
)

GUMBEL = -np.log(-np.log((np.arange(256) + 0.5) / 256)).round(6).astype(np.float32)
"""Noise under which the best move is a sample from the softmax of the priors."""


@kernel
def _weigh(scratch: Struct, network: Struct, start: Struct, first: int, move: int) -> None:
    """Lists a move. `start` already holds its inputs before the `first`, and only those stay."""
    first_layer(scratch.sums, start, network, wide(MOVE), scratch.inputs, first)
    place = scratch.count
    scratch.count += 1
    scratch.moves[place] = move
    scratch.prior[place] = gated_sum(scratch.sums, scratch.shift, scratch.gate, network.width[MOVE])
    if scratch.recording:
        write_down(scratch.move_rows[place], scratch.inputs)
    scratch.inputs.count = first


@inline
def _weigh_whole(scratch: Struct, network: Struct, move: int) -> None:
    _weigh(scratch, network, scratch.no_sums, wide(0), move)


@spliced
def _weigh_card(game: Struct, scratch: Struct, network: Struct, seat: int, about: Struct) -> None:
    inputs, card, held = scratch.inputs, about.card, game.tiles[seat]
    if card >= FIRST_LETTER:
        alone, built_at = names.AT_LETTER_ALONE, names.AT_URBANIZE
        colour_at, tile_at = names.AT_URBANIZE_COLOUR, names.AT_URBANIZE_TILE
        exploited, built = 0, game.bonus[seat, URBANIZE]
        taken, refund = 1 << ITEM_BITS * (held == 0), wide(0)
        built += yields_around(game, wide(game.token[card - FIRST_LETTER]))
    else:
        alone, built_at = names.AT_EXPLOIT, names.AT_FLOOR
        colour_at, tile_at = names.AT_FLOOR_COLOUR, names.AT_FLOOR_TILE
        exploited, built = game.yields[game.site_of[card]], game.bonus[seat, FLOOR]
        lefts = game.owner[game.site_of[card]] == left_of(game, seat)
        taken, refund = 0, wide(game.height[game.site_of[card]]) * lefts
    at = describe_card(game, seat, about, inputs, alone)
    exploited += game.bonus[seat, EXPLOIT]
    describe_gain(game, seat, exploited, inputs, at)
    describe_means(game, scratch, seat, wide(0), held, exploited + taken)
    describe_threats(game, scratch, seat, card, wide(0), wide(names.AT_THREATS))
    _weigh_whole(scratch, network, card << TILE_BITS | NO_TILE)
    tiles = playable_tiles(game, seat, card)
    if tiles:
        describe_gain(game, seat, built, inputs, describe_card(game, seat, about, inputs, built_at))
        describe_threats(game, scratch, seat, card, refund, wide(names.AT_THREATS))
        put(inputs, names.AT_CARD_WON + card, (card < FIRST_LETTER,))
        first_layer(scratch.shared_sums, scratch.no_sums, network, wide(MOVE), inputs, wide(0))
    of_card = inputs.count
    for colour in range(3):
        alike = tiles & TILES_OF_COLOUR[colour]
        if alike:
            describe_colour(game, scratch, seat, about, colour, built, colour_at)
            first_layer(
                scratch.colour_sums, scratch.shared_sums, network, wide(MOVE), inputs, of_card
            )
        of_colour = inputs.count
        while alike:
            tile = lowest_bit(alike)
            alike &= alike - 1
            describe_tile(game, seat, card, tile, inputs, tile_at)
            _weigh(scratch, network, scratch.colour_sums, of_colour, card << TILE_BITS | tile)
        inputs.count = of_card
    inputs.count = 0


@spliced
def _weigh_spaces(game: Struct, scratch: Struct, network: Struct, seat: int) -> None:
    inputs = scratch.inputs
    for place in range(list_token_cells(game, scratch.moves)):
        cell = scratch.moves[place]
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
        _weigh_whole(scratch, network, cell)


@kernel
def weigh_return(game: Struct, scratch: Struct, network: Struct, tiles: int) -> None:
    """Adds any set of tiles to the returns that `weigh_moves` has just listed."""
    inputs, kept = scratch.inputs, returnable_tiles(game, game.actor) & ~tiles
    count = count_bits(kept)
    at = put(inputs, names.AT_RETURN, (1, count_bits(tiles), tiles == 0, count, min(count, 2)))
    at = put(inputs, at, (count == 0, game.owed, game.resolver == game.actor))
    at = put(inputs, at, (count_bits(kept & TILES_FROM[10]), game.unresolved))
    for colour in range(3):
        at = put(inputs, at, (kept & TILES_OF_COLOUR[colour] != 0,))
    at = put(inputs, at, (count_bits(kept & TILES_FROM[14]), count_bits(kept & TILES_FROM[18])))
    must_end_at(put(inputs, at, (max(0, count - game.stock[game.actor]),)), names.AT_CHARACTER)
    _weigh_whole(scratch, network, tiles)


@spliced
def _weigh_characters(game: Struct, scratch: Struct, network: Struct, seat: int) -> None:
    for kind in range(KINDS):
        if game.offer[seat, kind]:
            at = put(scratch.inputs, names.AT_CHARACTER, (1,))
            for each in range(KINDS):
                about = (each == kind, game.characters[seat, each], game.offer[seat, each])
                at = put(scratch.inputs, at, about)
            _weigh_whole(scratch, network, kind)


@spliced
def _study_situation(game: Struct, scratch: Struct, network: Struct, seat: int, phase: int) -> None:
    """Of other hands, the seat knows only the cards that it has just passed on."""
    inputs, choosing = scratch.inputs, phase == CHOOSE
    place_public_cards(game, scratch)
    for slot in range((HAND_SIZE - 1) * (game.round > 1)):
        if scratch.place[card_in(game.passed[seat], slot)] == ELSEWHERE:
            scratch.place[card_in(game.passed[seat], slot)] = WITH_RIVAL
    place_cards(scratch, game.hand[seat], (HAND_SIZE - 1 + choosing) * (phase != DRAFT), IN_HAND)
    if choosing:
        study_hand(game, scratch, seat)
    begin(inputs)
    describe_situation(game, scratch, seat, choosing)
    describe_cards_won(game, seat, inputs, wide(names.AT_OWN_CARDS))
    describe_cards_won(game, left_of(game, seat), inputs, wide(names.AT_LEFTS_CARDS))
    describe_city(game, scratch, seat, wide(names.AT_SEATS_CITY))
    describe_tiles(game, seat, inputs, wide(names.AT_SEATS_TILES))
    if choosing or phase == TAKE:
        study_cards_to_come(game, scratch, seat)
    if scratch.recording:
        write_down(scratch.seat_row, inputs)
    first_layer(scratch.sums, scratch.no_sums, network, wide(SEAT), inputs, wide(0))
    rectify_sums(scratch.active, scratch.units, scratch.sums, network.width[SEAT])
    next_layer(scratch.shift, scratch.zeros, network, wide(SHIFT), scratch.active)
    next_layer(scratch.gate, scratch.zeros, network, wide(GATE), scratch.active)


@kernel
def weigh_moves(game: Struct, scratch: Struct, network: Struct, seat: int, phase: int) -> None:
    """Fills in `scratch.moves` and `scratch.prior`. Returns give up the lowest tiles first."""
    if game.counted != game.round:
        count_scores(game)
    _study_situation(game, scratch, network, seat, phase)
    inputs = scratch.inputs
    scratch.count = inputs.count = 0
    if phase == CHOOSE:
        if game.new_hands[seat] and game.phase == CHOOSE:
            describe_new_hand(game, scratch, seat)
            describe_means(game, scratch, seat, wide(0), game.tiles[seat], wide(0))
            _weigh_whole(scratch, network, wide(REDRAW))
        for slot in range(HAND_SIZE):
            _weigh_card(game, scratch, network, seat, scratch.hand[slot])
    elif phase == TOKEN:
        _weigh_spaces(game, scratch, network, seat)
    elif phase == TAKE:
        for item in range(2):
            items = (1 << ITEM_BITS * item) + game.bonus[seat, EXPLOIT]
            describe_gain(game, seat, items, inputs, put(inputs, names.AT_TAKE, (1, item)))
            describe_means(game, scratch, seat, wide(0), game.tiles[seat], items)
            _weigh_whole(scratch, network, item)
    elif phase == RETURN:
        held = kept = returnable_tiles(game, seat)
        for _ in range(count_bits(held) + 1):
            weigh_return(game, scratch, network, held & ~kept)
            if kept:
                kept &= ~(1 << lowest_tile(kept))
    else:
        _weigh_characters(game, scratch, network, seat)


@kernel
def add_noise(game: Struct, scratch: Struct, seat: int, noise: float) -> None:
    """The same seed gives a move the same noise, which keeps rival simulations comparable."""
    key = mix(scratch.noise_seed, game.round << 3 | seat)
    for place in range(scratch.count):
        scratch.prior[place] += noise * GUMBEL[mix(key, scratch.moves[place]) & 255]


@kernel
def best_place(scratch: Struct) -> int:
    best = 0
    for place in range(1, scratch.count):
        if scratch.prior[place] > scratch.prior[best]:
            best = place
    return best


@spliced
def policy_move(
    game: Struct, scratch: Struct, network: Struct, seat: int, phase: int, noise: float
) -> int:
    weigh_moves(game, scratch, network, seat, phase)
    add_noise(game, scratch, seat, noise)
    return wide(scratch.moves[best_place(scratch)])
