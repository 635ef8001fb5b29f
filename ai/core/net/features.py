"""What both networks are told: each building, where its card may be, cards won and tiles."""

import numpy as np

from ai.core.jit import Struct, count_bits, inline, kernel, lowest_bit, wide
from ai.core.net import inputs as names
from ai.core.net.layers import must_end_at, put
from ai.core.sim.city import TALL_HEIGHT, sites_around, total_of, yields_around
from ai.core.sim.districts import standing_in
from ai.core.sim.simulator import card_in
from ai.core.sim.state import (
    BONUS,
    BONUS_ACTION,
    CARD_COUNT,
    COLOUR,
    COUNTED,
    FIRST_LETTER,
    LETTER_COUNT,
    LOW,
    NOBODY,
    NUMBER,
    OF_COLOUR,
    ON_COLOUR,
    ONCE,
    RATE,
    TALL,
    TILE_COUNT,
    TILES_FROM,
    TILES_OF_COLOUR,
    WITH_ACTION,
    items_of,
)

IN_HAND, WITH_RIVAL, OUT_OF_PLAY, ELSEWHERE = range(4)
"""Where a card is. One that is out of play waits for the next deck."""

_IN_PLAY_AT = 2 * TILE_COUNT
_HEIGHTS_AT = 3 * TILE_COUNT
_DISTRICTS_AT = _HEIGHTS_AT + 3 * 3 * 4
_LETTERS_AT = _DISTRICTS_AT + 2 * 8 * 4
_CITY_SIZE = len(names.CITY)
_LEAD_BANDS = np.array([0, 1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 6])
"""For leads of -6 to 6."""
_ALONE = 7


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
def owners_loss(game: Struct, site: int) -> int:
    """What the owner's end-game cards pay for a building, and so lose if it is built over."""
    height, owner = wide(game.height[site]), game.owner[site]
    loss = height * game.rates[owner, ON_COLOUR + COLOUR[game.top[site]]]
    return wide(loss + game.rates[owner, TALL if height >= TALL_HEIGHT else LOW])


@inline
def covers(tiles: int, card: int) -> int:
    """Those of the tiles that go on the card's building at no extra cost."""
    return wide(tiles & TILES_FROM[NUMBER[card]] & TILES_OF_COLOUR[COLOUR[card]])


@inline
def unseen_tiles(game: Struct, seat: int) -> int:
    return wide(TILES_FROM[0] & ~game.built & ~game.tiles[seat])


@inline
def place_cards(scratch: Struct, cards: int, count: int, place: int) -> None:
    for slot in range(count):
        scratch.place[card_in(cards, slot)] = place


@kernel
def place_public_cards(game: Struct, scratch: Struct) -> None:
    for card in range(CARD_COUNT):
        scratch.place[card] = ELSEWHERE
    for place in range(game.discard_size):
        scratch.place[game.discard[place]] = OUT_OF_PLAY
    for site in range(game.sites_in_play + 1, game.sites + 1):
        scratch.place[game.top[site]] = OUT_OF_PLAY


@kernel
def describe_cards_won(game: Struct, seat: int, inputs: Struct, at: int) -> int:
    """What the seat's end-game cards pay for each thing, and how many of those it has."""
    for counted in range(ONCE):
        at = put(inputs, at, (game.rates[seat, counted], game.counts[seat, counted]))
    return at


@kernel
def describe_city(game: Struct, scratch: Struct, seat: int, at: int) -> None:
    """Once the cards have their places. It also sorts the sites by those, in `scratch`."""
    inputs = scratch.inputs
    for place in range(4):
        scratch.sites_at[place] = scratch.letters_at[place] = scratch.yields_at[place] = 0
    for site in range(1, game.sites + 1):
        card, height, group = wide(game.top[site]), wide(game.height[site]), game.group[site]
        place, other = wide(scratch.place[card]), wide(game.owner[site] != seat)
        scratch.sites_at[place] |= 1 << site
        put(inputs, at + 2 * card + other, (1,))
        put(inputs, at + _IN_PLAY_AT + card, (place != OUT_OF_PLAY,))
        kind = 3 * wide(COLOUR[card]) + other + (game.owner[site] == NOBODY)
        put(inputs, at + _HEIGHTS_AT + 4 * kind + place, (height,))
        own, best, _ = standing_in(game, seat, game.shares[group])
        alone = game.members[group] & game.members[group] - 1 == 0
        band = _ALONE if alone else _LEAD_BANDS[clipped(own - best, 6) + 6]
        at_stake = total_of(game.shares[group]) + 1 >> 1
        put(inputs, at + _DISTRICTS_AT + 4 * (8 * other + band) + place, (at_stake,))
    scratch.by_tokens = 0
    for letter in range(LETTER_COUNT):
        place, cell = wide(scratch.place[FIRST_LETTER + letter]), wide(game.token[letter])
        scratch.letters_at[place] += 1
        scratch.yields_at[place] += yields_around(game, cell)
        scratch.by_tokens |= sites_around(game, cell)
    end = at + _LETTERS_AT
    for place in range(4):
        end = put(inputs, end, (scratch.letters_at[place],))
        end = put(inputs, end, items_of(scratch.yields_at[place]))
    must_end_at(end, at + _CITY_SIZE)


@kernel
def describe_tiles(game: Struct, seat: int, inputs: Struct, at: int) -> None:
    tiles = game.tiles[seat]
    while tiles:
        put(inputs, at + lowest_bit(tiles), (1,))
        tiles &= tiles - 1
    at += TILE_COUNT
    for colour in range(3):
        unseen = unseen_tiles(game, seat) & TILES_OF_COLOUR[colour]
        low, high = count_bits(unseen), count_bits(unseen & TILES_FROM[10])
        higher, highest = count_bits(unseen & TILES_FROM[14]), count_bits(unseen & TILES_FROM[18])
        at = put(inputs, at, (low, high, higher, highest))
