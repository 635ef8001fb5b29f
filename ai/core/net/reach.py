"""What a seat could build with some cards, given the resources and tiles that it will have.

A card's prize is what building with it adds to the seat's lead at once. What a bonus is worth
depends on the time left, so the networks are told only which bonuses are in reach.
"""

import numpy as np

from ai.core.jit import Struct, count_bits, inline, kernel, wide
from ai.core.net import inputs as names
from ai.core.net.features import card_worth, owners_loss
from ai.core.net.layers import must_end_at, put
from ai.core.sim.city import TALL_HEIGHT, yields_around
from ai.core.sim.districts import district_after, own_and_rivals, split_by_recolouring
from ai.core.sim.state import (
    BONUS,
    BONUS_ACTION,
    COLOUR,
    FIRST_LETTER,
    HAND_SIZE,
    LOW,
    NOBODY,
    NUMBER,
    ON_COLOUR,
    TALL,
    TILES_OF_COLOUR,
    items_of,
    numbers_of,
)

_OPTION = np.dtype(
    [
        ("card", "i8"),
        ("number", "i8"),
        ("need", "i8"),  # resources, without a fee
        ("safe", "i8"),  # the rival cannot pay to build with it
        ("yields", "i8"),  # when it is played alone
        ("split", "i8"),  # the change in district awards if its building changes colour
        ("fee", "i8", 3),  # these three by the colour of the tile
        ("swing", "i8", 3),  # in district points
        ("prize", "i8", 3),
    ]
)
OPTIONS = np.dtype([("count", "i8"), ("cards", _OPTION, HAND_SIZE)])
"""Some cards, as one seat could use them."""

NO_CARD = 255
_SURE = 3
"""Odds are in thirds: about the chance that a tile which is drawn has a given colour."""
_LARGEST_PRIZE = 60
_BONUSES_AT, _REACH_SIZE = names.REACH.index("with_point"), len(names.REACH)


@inline
def highest(tiles: int) -> int:
    """The highest number among the tiles, or 0."""
    numbers = numbers_of(tiles)
    numbers |= numbers >> 1
    numbers |= numbers >> 2
    numbers |= numbers >> 4
    numbers |= numbers >> 8
    return count_bits(numbers | numbers >> 16)


@kernel
def add_option(game: Struct, options: Struct, seat: int, rival: int, card: int) -> None:
    option = options.cards[options.count]
    options.count += 1
    height, owner, own_colour = wide(0), wide(NOBODY), wide(-1)
    option.card, option.number, option.yields, option.split = card, 0, 0, 0
    if card < FIRST_LETTER:
        site, own_colour = wide(game.site_of[card]), wide(COLOUR[card])
        height, owner = wide(game.height[site]), wide(game.owner[site])
        option.number, option.yields = NUMBER[card], game.yields[site]
        option.split = split_by_recolouring(game, seat, site)
        prize = card_worth(game, seat, card)
        if owner != NOBODY:
            lost = owners_loss(game, site)
            prize += -lost if owner == seat else lost - height
    else:
        items = items_of(yields_around(game, wide(game.token[card - FIRST_LETTER])))
        prize = items[0] + items[1] + items[2]
    prize += game.rates[seat, TALL if height + 1 >= TALL_HEIGHT else LOW]
    option.need = 1 + height * (owner != seat)
    option.safe = (game.tiles[rival] == 0) | (game.stock[rival] <= height * (owner != rival))
    for colour in range(3):
        own, rivals = own_and_rivals(district_after(game, seat, card, colour, option.split)[0])
        fee, swing = (own_colour >= 0) & (colour != own_colour), own - rivals >> 1
        from_cards = (height + 1) * game.rates[seat, ON_COLOUR + colour]
        option.fee[colour], option.swing[colour] = fee, swing
        option.prize[colour] = min(prize + swing + from_cards - fee, _LARGEST_PRIZE)


@kernel
def describe_reach(
    inputs: Struct, at: int, options: Struct, played: int, means: tuple[int, int, int, int]
) -> int:
    """Of the cards but the one `played`. The means are stock, tiles, unknown tiles and points."""
    stock, tiles, unknown, points = means
    best = second = safest = buildings = letters = 0
    for place in range(options.count):
        option = options.cards[place]
        if option.card == played or stock < option.need:
            continue
        prize = odds = 0
        for colour in range(3):
            number = highest(tiles & TILES_OF_COLOUR[colour])
            paid, chance = max(0, option.number - number), wide(_SURE)
            if not number or paid > points:
                paid, chance = option.number >> 2, min(unknown, _SURE - 1)
            chance *= stock >= option.need + option.fee[colour]
            prize, odds = max(prize, chance * (option.prize[colour] - paid)), odds + chance
        prize, odds = prize // _SURE, min(odds, _SURE)
        best, second = max(best, prize), max(second, min(best, prize))
        safest = max(safest, prize * option.safe)
        card = option.card
        if card >= FIRST_LETTER:
            letters += odds
            continue
        buildings += odds
        if BONUS[card]:
            odds += odds * option.safe
            put(inputs, at + _BONUSES_AT, (odds * (NUMBER[card] > 6),))
            put(inputs, at + _BONUSES_AT + 1 + 3 * wide(BONUS_ACTION[card]) + COLOUR[card], (odds,))
    must_end_at(put(inputs, at, (best, second, safest, buildings, letters)), at + _BONUSES_AT)
    return at + _REACH_SIZE


@kernel
def describe_yields(inputs: Struct, at: int, options: Struct) -> int:
    """The most of each item that one of the cards gives alone."""
    resources = tiles = points = 0
    for place in range(options.count):
        items = items_of(options.cards[place].yields)
        resources, tiles = max(resources, items[0]), max(tiles, items[1])
        points = max(points, items[2])
    return put(inputs, at, (resources, tiles, points))
