"""The learned policy: lists the moves of the seat to decide, and gives each a prior at a glance.

It is the search's prior, its playout policy and its model of the rivals.
"""

import numpy as np

from ai.core.jit import Struct, count_bits, inline, kernel, lowest_bit, mix, spliced, wide
from ai.core.net.features import (
    COLOUR_AT,
    TILE_AT,
    describe_building,
    describe_colour,
    describe_gain,
    describe_letter,
    describe_seat,
    describe_tile,
    items_of,
    loss_by_recolouring,
)
from ai.core.net.layers import copy_inputs, layer, put, read_out, rectify
from ai.core.net.networks import (
    BUILDING_ALONE,
    CHARACTER,
    ITEM,
    LETTER_ALONE,
    MOVE_INPUTS,
    NEW_HAND,
    ON_BUILDING,
    ON_TOKEN,
    SEAT_INPUTS,
    SEAT_UNITS,
    SPACE,
    TILES,
)
from ai.core.sim.city import count_scores, list_token_cells, sites_around, yields_around
from ai.core.sim.playout import lowest_tile
from ai.core.sim.simulator import card_in, playable_tiles, returnable_tiles
from ai.core.sim.state import (
    CHOOSE,
    COLOUR,
    EXPLOIT,
    FIRST_LETTER,
    FLOOR,
    HAND_SIZE,
    ITEM_BITS,
    KINDS,
    NO_TILE,
    NOBODY,
    REDRAW,
    RESOURCE,
    RETURN,
    TAKE,
    TILE,
    TILE_BITS,
    TILES_FROM,
    TILES_OF_COLOUR,
    TOKEN,
    URBANIZE,
)

GUMBEL = -np.log(-np.log((np.arange(256) + 0.5) / 256)).round(6).astype(np.float32)
"""Noise under which the best move is a sample from the softmax of the priors."""


@inline
def _list(scratch: Struct, sort: int, move: int) -> None:
    place = scratch.count
    scratch.count += 1
    scratch.moves[place] = move
    scratch.prior[place] = read_out(scratch.move_units, scratch.gate)
    if scratch.recording:
        scratch.sorts[place] = sort
        copy_inputs(scratch.move_rows[place], scratch.move_inputs)


@kernel
def _weigh(scratch: Struct, weights: Struct, sort: int, move: int, inputs: int) -> None:
    layer(scratch.move_units, scratch.shift, weights.move[sort], scratch.move_inputs, 0, inputs)
    _list(scratch, sort, move)


@kernel
def _weigh_card(game: Struct, scratch: Struct, weights: Struct, seat: int, card: int) -> None:
    inputs, tiles = scratch.move_inputs, playable_tiles(game, seat, card)
    copy_inputs(inputs, scratch.no_inputs)
    recolouring = 0
    if card >= FIRST_LETTER:
        describe_letter(game, seat, card, inputs)
        alone, sort, exploited = LETTER_ALONE, ON_TOKEN, 0
        built = yields_around(game, wide(game.token[card - FIRST_LETTER]))
        built += game.bonus[seat, URBANIZE]
    else:
        describe_building(game, seat, card, inputs)
        alone, sort, exploited = BUILDING_ALONE, ON_BUILDING, game.yields[game.site_of[card]]
        built = game.bonus[seat, FLOOR]
        if tiles & ~TILES_OF_COLOUR[COLOUR[card]]:
            recolouring = loss_by_recolouring(game, seat, wide(game.site_of[card]))
    describe_gain(game, seat, exploited + game.bonus[seat, EXPLOIT], inputs)
    _weigh(scratch, weights, alone, card << TILE_BITS | NO_TILE, wide(COLOUR_AT))
    if not tiles:
        return
    matrix = weights.move[sort]
    describe_gain(game, seat, built, inputs)
    layer(scratch.card_units, scratch.shift, matrix, inputs, 0, COLOUR_AT)
    for colour in range(3):
        alike = tiles & TILES_OF_COLOUR[colour]
        if alike:
            describe_colour(game, seat, card, colour, recolouring, items_of(built)[0], inputs)
            layer(scratch.colour_units, scratch.card_units, matrix, inputs, COLOUR_AT, TILE_AT)
        while alike:
            tile = lowest_bit(alike)
            alike &= alike - 1
            describe_tile(game, seat, card, tile, inputs)
            layer(scratch.move_units, scratch.colour_units, matrix, inputs, TILE_AT, MOVE_INPUTS)
            _list(scratch, sort, card << TILE_BITS | tile)


@inline
def _weigh_spaces(game: Struct, scratch: Struct, weights: Struct, seat: int) -> None:
    for place in range(list_token_cells(game, scratch.moves)):
        cell = scratch.moves[place]
        near = sites_around(game, cell)
        own = rivals = 0
        at = put(scratch.move_inputs, 0, (1, count_bits(near)))
        at = put(scratch.move_inputs, at, items_of(yields_around(game, cell)))
        while near:
            owner = game.owner[lowest_bit(near)]
            near &= near - 1
            own += owner == seat
            rivals += (owner != seat) & (owner != NOBODY)
        _weigh(scratch, weights, wide(SPACE), cell, put(scratch.move_inputs, at, (own, rivals)))


@kernel
def weigh_return(game: Struct, scratch: Struct, weights: Struct, tiles: int) -> None:
    """Adds any set of tiles to the returns that `weigh_moves` has just listed."""
    kept = returnable_tiles(game, game.actor) & ~tiles
    count = count_bits(kept)
    at = put(scratch.move_inputs, 0, (1, count_bits(tiles), tiles == 0, count, min(count, 2)))
    at = put(scratch.move_inputs, at, (count == 0, game.owed, game.resolver == game.actor))
    at = put(scratch.move_inputs, at, (count_bits(kept & TILES_FROM[10]), game.unresolved))
    for colour in range(3):
        at = put(scratch.move_inputs, at, (kept & TILES_OF_COLOUR[colour] != 0,))
    _weigh(scratch, weights, wide(TILES), tiles, at)


@inline
def _weigh_characters(game: Struct, scratch: Struct, weights: Struct, seat: int) -> None:
    for kind in range(KINDS):
        if game.offer[seat, kind]:
            at = put(scratch.move_inputs, 0, (1,))
            for each in range(KINDS):
                about = (each == kind, game.characters[seat, each], game.offer[seat, each])
                at = put(scratch.move_inputs, at, about)
            _weigh(scratch, weights, wide(CHARACTER), kind, at)


@kernel
def weigh_moves(game: Struct, scratch: Struct, weights: Struct, seat: int, phase: int) -> None:
    """Fills in `scratch.moves` and `scratch.prior`. Returns give up the lowest tiles first."""
    if game.counted != game.round:
        count_scores(game)
    describe_seat(game, seat, scratch.seat_inputs)
    layer(scratch.seat_units, weights.seat_bias, weights.seat, scratch.seat_inputs, 0, SEAT_INPUTS)
    rectify(scratch.seat_units)
    layer(scratch.shift, weights.shift_bias, weights.shift, scratch.seat_units, 0, SEAT_UNITS)
    layer(scratch.gate, weights.gate_bias, weights.gate, scratch.seat_units, 0, SEAT_UNITS)
    scratch.count = 0
    inputs = scratch.move_inputs
    copy_inputs(inputs, scratch.no_inputs)
    if phase == CHOOSE:
        if game.new_hands[seat] and game.phase == CHOOSE:
            _weigh(scratch, weights, wide(NEW_HAND), wide(REDRAW), put(inputs, 0, (1,)))
        for slot in range(HAND_SIZE):
            _weigh_card(game, scratch, weights, seat, card_in(game.hand[seat], slot))
    elif phase == TOKEN:
        _weigh_spaces(game, scratch, weights, seat)
    elif phase == TAKE:
        for item in (RESOURCE, TILE):
            put(inputs, 0, (1, item))
            describe_gain(game, seat, (1 << ITEM_BITS * item) + game.bonus[seat, EXPLOIT], inputs)
            _weigh(scratch, weights, wide(ITEM), item, wide(COLOUR_AT))
    elif phase == RETURN:
        held = kept = returnable_tiles(game, seat)
        for _ in range(count_bits(held) + 1):
            weigh_return(game, scratch, weights, held & ~kept)
            if kept:
                kept &= ~(1 << lowest_tile(kept))
    else:
        _weigh_characters(game, scratch, weights, seat)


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
    game: Struct, scratch: Struct, weights: Struct, seat: int, phase: int, noise: float
) -> int:
    weigh_moves(game, scratch, weights, seat, phase)
    add_noise(game, scratch, seat, noise)
    return wide(scratch.moves[best_place(scratch)])
