"""The legal moves."""

import numpy as np

from ai.core.jit import Struct, count_bits, inline, kernel, lowest_bit, wide
from ai.core.sim.city import beside, sites_around
from ai.core.sim.simulator import card_in
from ai.core.sim.state import (
    CELLS,
    CHOOSE,
    COLOUR,
    FREE,
    GRID_WIDTH,
    HAND_SIZE,
    KINDS,
    LETTER_COUNT,
    MAX_MOVES,
    NO_TILE,
    NUMBER,
    REDRAW,
    RESOURCE,
    RETURN,
    TAKE,
    TILE,
    TILE_BITS,
    TILE_COUNT,
    TILES_FROM,
    TILES_OF_COLOUR,
    TOKEN,
    numbers_of,
)

MOVES = np.dtype(
    [
        ("seat", "i8"),
        ("phase", "i8"),
        ("count", "i8"),
        ("move", "i8", MAX_MOVES),
        ("prior", "f4", MAX_MOVES),  # left for a network to fill in
    ],
    align=True,
)
"""One seat's moves in one phase."""

# By card. A letter takes any tile.
_WITHOUT_FEE = np.append(TILES_OF_COLOUR[COLOUR[:TILE_COUNT]], [-1] * LETTER_COUNT)
_NUMBER = np.append(NUMBER, [0] * LETTER_COUNT)
_ONES = int(TILES_FROM[1] & ~TILES_FROM[2])


@inline
def playable_tiles(game: Struct, seat: int, card: int) -> int:
    """The seat's tiles that it can pay to play with `card`."""
    # Masks in place of branches: which way these go is as good as random.
    spare = game.stock[seat] - 1 - (game.to_cover[card] >> 8 * seat & 255)
    affordable = _WITHOUT_FEE[card] & -wide(spare >= 0) | -wide(spare > 0)
    affordable &= TILES_FROM[max(0, _NUMBER[card] - game.points[seat])]
    return wide(game.tiles[seat] & affordable)


@inline
def returnable_tiles(game: Struct, seat: int) -> int:
    """A tile that is already built is no longer held, so only a waiting choice matters."""
    return wide(game.tiles[seat] & ~(1 << (game.choice[seat] & NO_TILE)))


@inline
def lowest_tile(tiles: int) -> int:
    return lowest_bit(tiles & _ONES << lowest_bit(numbers_of(tiles)))


@inline
def add_move(moves: Struct, move: int) -> None:
    moves.move[moves.count] = move
    moves.count += 1


@kernel
def list_token_cells(game: Struct, moves: Struct) -> None:
    """Those open to the token of the newest site."""
    start = wide(game.cell[game.sites])
    count = 0
    for side in range(4):
        moves.move[count] = beside(start, side)
        count += game.grid[beside(start, side)] == FREE
    distance = 1
    while not count:
        distance += 1
        for step in range(distance):
            across, down = distance - step, step
            for _ in range(4):
                cell = start + across + down * GRID_WIDTH & CELLS - 1
                moves.move[count] = cell
                count += (game.grid[cell] == FREE) & (sites_around(game, cell) != 0)
                across, down = -down, across
    moves.count = count


@kernel
def list_moves(game: Struct, seat: int, phase: int, moves: Struct) -> None:
    """Of the returns, which are too many, one for each count: the lowest tiles go first.

    A sampled world may lack a play that was chosen earlier in the round. Its `phase` is then not
    the game's, and it is too late for a New Hand.
    """
    moves.seat, moves.phase, moves.count = seat, phase, 0
    if phase == CHOOSE:
        if game.new_hands[seat] and game.phase == CHOOSE:
            add_move(moves, wide(REDRAW))
        for slot in range(HAND_SIZE):
            card = card_in(game.hand[seat], slot)
            add_move(moves, card << TILE_BITS | NO_TILE)
            tiles = playable_tiles(game, seat, card)
            while tiles:
                add_move(moves, card << TILE_BITS | lowest_bit(tiles))
                tiles &= tiles - 1
    elif phase == TOKEN:
        list_token_cells(game, moves)
    elif phase == TAKE:
        add_move(moves, wide(RESOURCE))
        add_move(moves, wide(TILE))
    elif phase == RETURN:
        held = kept = returnable_tiles(game, seat)
        for _ in range(count_bits(held)):
            add_move(moves, held & ~kept)
            kept &= ~(1 << lowest_tile(kept))
        add_move(moves, held)
    else:
        for kind in range(KINDS):
            if game.offer[seat, kind]:
                add_move(moves, kind)
