"""The learned policy: gives each of a seat's moves a prior in points.

It guides the search, plays its playouts and is its model of the rivals. The seat's situation
shifts and gates one layer of units, which each move's own inputs then drive.
"""

from ai.core.jit import Struct, inline, kernel, spliced, wide
from ai.core.net import inputs as names
from ai.core.net.features import (
    ELSEWHERE,
    IN_HAND,
    WITH_RIVAL,
    describe_cards_won,
    describe_city,
    describe_tiles,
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
    next_layer,
    rectify_sums,
    write_down,
)
from ai.core.net.next_round import (
    describe_new_hand,
    study_cards_to_come,
)
from ai.core.net.other_moves import (
    describe_character,
    describe_return,
    describe_space,
    describe_take,
)
from ai.core.net.policy_features import (
    describe_build,
    describe_colour,
    describe_exploit,
    describe_situation,
    describe_tile,
    studied_card,
    study_hand,
)
from ai.core.sim.city import count_scores
from ai.core.sim.simulator import card_in, left_of
from ai.core.sim.state import (
    CHOOSE,
    COLOUR,
    DRAFT,
    HAND_SIZE,
    NO_TILE,
    REDRAW,
    RETURN,
    TAKE,
    TILE_BITS,
    TOKEN,
)


@kernel
def _score(
    moves: Struct, place: int, network: Struct, scratch: Struct, start: Struct, first: int
) -> None:
    """`start` already holds the move's inputs before the `first`, and only those stay."""
    first_layer(scratch.sums, start, network, wide(MOVE), scratch.inputs, first)
    moves.prior[place] = gated_sum(scratch.sums, scratch.shift, scratch.gate, network.width[MOVE])
    if scratch.recording:
        write_down(scratch.move_rows[place], scratch.inputs)
    scratch.inputs.count = first


@kernel
def _score_builds(game: Struct, moves: Struct, place: int, network: Struct, scratch: Struct) -> int:
    """One card's, from `place` on, which share the sums of card and colour. Returns the next."""
    inputs, seat, card = scratch.inputs, moves.seat, moves.move[place] >> TILE_BITS
    about = studied_card(scratch, card)
    gain = describe_build(game, scratch, seat, about)
    first_layer(scratch.shared_sums, scratch.no_sums, network, wide(MOVE), inputs, wide(0))
    of_card, of_colour, colour = inputs.count, 0, -1
    while place < moves.count and moves.move[place] >> TILE_BITS == card:
        tile = moves.move[place] & NO_TILE
        if tile == NO_TILE:
            break
        if COLOUR[tile] != colour:
            inputs.count, colour = of_card, wide(COLOUR[tile])
            describe_colour(game, scratch, seat, about, colour, gain)
            first_layer(
                scratch.colour_sums, scratch.shared_sums, network, wide(MOVE), inputs, of_card
            )
            of_colour = inputs.count
        describe_tile(game, seat, card, tile, inputs)
        _score(moves, place, network, scratch, scratch.colour_sums, of_colour)
        place += 1
    return place


@inline
def _describe_move(game: Struct, scratch: Struct, seat: int, phase: int, move: int) -> None:
    """Any that builds nothing."""
    if phase == CHOOSE and move != REDRAW:
        describe_exploit(game, scratch, seat, studied_card(scratch, move >> TILE_BITS))
    elif phase == CHOOSE:
        describe_new_hand(game, scratch, seat)
    elif phase == TOKEN:
        describe_space(game, seat, move, scratch.inputs)
    elif phase == TAKE:
        describe_take(game, scratch, seat, move)
    elif phase == RETURN:
        describe_return(game, seat, move, scratch.inputs)
    else:
        describe_character(game, seat, move, scratch.inputs)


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
def set_priors(game: Struct, moves: Struct, network: Struct, scratch: Struct) -> None:
    if game.counted != game.round:
        count_scores(game)
    _study_situation(game, scratch, network, moves.seat, moves.phase)
    place = wide(0)
    while place < moves.count:
        move, scratch.inputs.count = moves.move[place], 0
        if moves.phase == CHOOSE and move & NO_TILE != NO_TILE:
            place = _score_builds(game, moves, place, network, scratch)
        else:
            _describe_move(game, scratch, moves.seat, moves.phase, move)
            _score(moves, place, network, scratch, scratch.no_sums, wide(0))
            place += 1
