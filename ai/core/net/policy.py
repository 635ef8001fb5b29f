"""The learned policy: lists the moves of the seat to decide, and gives each a merit at a glance.

It is the search's prior, its playout policy and its model of the rivals.
"""

import numpy as np

from ai.core.jit import Record, count_bits, inline, kernel, lowest_bit, mix, spliced, wide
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
"""Noise under which the best move is a sample from the softmax of the merits."""


@inline
def _list(mind: Record, sort: int, move: int) -> None:
    place = mind.count
    mind.count += 1
    mind.moves[place] = move
    mind.merit[place] = read_out(mind.move_units, mind.gate)
    if mind.recording:
        mind.sorts[place] = sort
        copy_inputs(mind.move_rows[place], mind.move_inputs)


@kernel
def _weigh(mind: Record, weights: Record, sort: int, move: int, inputs: int) -> None:
    layer(mind.move_units, mind.shift, weights.move[sort], mind.move_inputs, 0, inputs)
    _list(mind, sort, move)


@kernel
def _weigh_card(game: Record, mind: Record, weights: Record, seat: int, card: int) -> None:
    inputs, tiles = mind.move_inputs, playable_tiles(game, seat, card)
    copy_inputs(inputs, mind.no_inputs)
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
    _weigh(mind, weights, alone, card << TILE_BITS | NO_TILE, wide(COLOUR_AT))
    if not tiles:
        return
    matrix = weights.move[sort]
    describe_gain(game, seat, built, inputs)
    layer(mind.card_units, mind.shift, matrix, inputs, 0, COLOUR_AT)
    for colour in range(3):
        alike = tiles & TILES_OF_COLOUR[colour]
        if alike:
            describe_colour(game, seat, card, colour, recolouring, items_of(built)[0], inputs)
            layer(mind.colour_units, mind.card_units, matrix, inputs, COLOUR_AT, TILE_AT)
        while alike:
            tile = lowest_bit(alike)
            alike &= alike - 1
            describe_tile(game, seat, card, tile, inputs)
            layer(mind.move_units, mind.colour_units, matrix, inputs, TILE_AT, MOVE_INPUTS)
            _list(mind, sort, card << TILE_BITS | tile)


@inline
def _weigh_spaces(game: Record, mind: Record, weights: Record, seat: int) -> None:
    for place in range(list_token_cells(game, mind.moves)):
        cell = mind.moves[place]
        near = sites_around(game, cell)
        own = rivals = 0
        at = put(mind.move_inputs, 0, (1, count_bits(near)))
        at = put(mind.move_inputs, at, items_of(yields_around(game, cell)))
        while near:
            owner = game.owner[lowest_bit(near)]
            near &= near - 1
            own += owner == seat
            rivals += (owner != seat) & (owner != NOBODY)
        _weigh(mind, weights, wide(SPACE), cell, put(mind.move_inputs, at, (own, rivals)))


@kernel
def weigh_return(game: Record, mind: Record, weights: Record, tiles: int) -> None:
    """Adds any set of tiles to the returns that `weigh_moves` has just listed."""
    kept = returnable_tiles(game, game.actor) & ~tiles
    count = count_bits(kept)
    at = put(mind.move_inputs, 0, (1, count_bits(tiles), tiles == 0, count, min(count, 2)))
    at = put(mind.move_inputs, at, (count == 0, game.owed, game.resolver == game.actor))
    at = put(mind.move_inputs, at, (count_bits(kept & TILES_FROM[10]), game.unresolved))
    for colour in range(3):
        at = put(mind.move_inputs, at, (kept & TILES_OF_COLOUR[colour] != 0,))
    _weigh(mind, weights, wide(TILES), tiles, at)


@inline
def _weigh_characters(game: Record, mind: Record, weights: Record, seat: int) -> None:
    for kind in range(KINDS):
        if game.offer[seat, kind]:
            at = put(mind.move_inputs, 0, (1,))
            for each in range(KINDS):
                about = (each == kind, game.characters[seat, each], game.offer[seat, each])
                at = put(mind.move_inputs, at, about)
            _weigh(mind, weights, wide(CHARACTER), kind, at)


@kernel
def weigh_moves(game: Record, mind: Record, weights: Record, seat: int, phase: int) -> None:
    """Fills in `mind.moves` and `mind.merit`. Of the returns it lists the lowest tiles first."""
    if game.counted != game.round:
        count_scores(game)
    describe_seat(game, seat, mind.seat_inputs)
    layer(mind.seat_units, weights.seat_bias, weights.seat, mind.seat_inputs, 0, SEAT_INPUTS)
    rectify(mind.seat_units)
    layer(mind.shift, weights.shift_bias, weights.shift, mind.seat_units, 0, SEAT_UNITS)
    layer(mind.gate, weights.gate_bias, weights.gate, mind.seat_units, 0, SEAT_UNITS)
    mind.count = 0
    inputs = mind.move_inputs
    copy_inputs(inputs, mind.no_inputs)
    if phase == CHOOSE:
        if game.new_hands[seat] and game.phase == CHOOSE:
            _weigh(mind, weights, wide(NEW_HAND), wide(REDRAW), put(inputs, 0, (1,)))
        for slot in range(HAND_SIZE):
            _weigh_card(game, mind, weights, seat, card_in(game.hand[seat], slot))
    elif phase == TOKEN:
        _weigh_spaces(game, mind, weights, seat)
    elif phase == TAKE:
        for item in (RESOURCE, TILE):
            put(inputs, 0, (1, item))
            describe_gain(game, seat, (1 << ITEM_BITS * item) + game.bonus[seat, EXPLOIT], inputs)
            _weigh(mind, weights, wide(ITEM), item, wide(COLOUR_AT))
    elif phase == RETURN:
        held = kept = returnable_tiles(game, seat)
        for _ in range(count_bits(held) + 1):
            weigh_return(game, mind, weights, held & ~kept)
            if kept:
                kept &= ~(1 << lowest_tile(kept))
    else:
        _weigh_characters(game, mind, weights, seat)


@kernel
def add_noise(game: Record, mind: Record, seat: int, noise: float) -> None:
    """The same whim gives a move the same noise, which keeps rival simulations comparable."""
    key = mix(mind.whim, game.round << 3 | seat)
    for place in range(mind.count):
        mind.merit[place] += noise * GUMBEL[mix(key, mind.moves[place]) & 255]


@kernel
def best_place(mind: Record) -> int:
    best = 0
    for place in range(1, mind.count):
        if mind.merit[place] > mind.merit[best]:
            best = place
    return best


@spliced
def policy_move(
    game: Record, mind: Record, weights: Record, seat: int, phase: int, noise: float
) -> int:
    weigh_moves(game, mind, weights, seat, phase)
    add_noise(game, mind, seat, noise)
    return wide(mind.moves[best_place(mind)])
