"""A whole game in one fixed-size record, and the card table in the form that it needs.

Cards and tiles are their `index`. A set of tiles or of buildings is a bit mask. A hand is a byte
for each card. Amounts of the three items share one number, 16 bits each, so one sum adds them all.
"""

import numpy as np

from ai.core.jit import inline
from game.rules import cards, pieces
from game.rules.cards import Bonus, Counted, EndBonus
from game.rules.scoring import Part

MAX_SEATS = max(pieces.SEAT_COUNTS)
HAND_SIZE = pieces.HAND_SIZE
TILE_COUNT = len(pieces.TILES)
CARD_COUNT = len(pieces.CARDS)
KINDS = len(pieces.CHARACTERS)
FIRST_LETTER = TILE_COUNT
LETTER_COUNT = len(pieces.LETTERS)

DRAFT, CHOOSE, TAKE, TOKEN, RETURN, OVER = range(6)
EXPLOIT, URBANIZE, FLOOR = map(int, pieces.Action)
RESOURCE, TILE, POINT = map(int, pieces.Item)
PART_COUNT = len(Part)
ITEM_BITS = 16
ITEM_MASK = (1 << ITEM_BITS) - 1

# A move is a number whose meaning depends on the phase: a kind of character, a play, an item, a
# cell, or a set of tiles. A play is `card << TILE_BITS | tile`.
TILE_BITS = 6
NO_TILE = (1 << TILE_BITS) - 1
REDRAW = CARD_COUNT << TILE_BITS | NO_TILE
MAX_MOVES = 256

# The grid wraps round. Sixty tiles make a city at most 56 wide with its tokens, so it never meets
# itself, wherever it grows.
GRID_WIDTH = 64
CELLS = GRID_WIDTH * GRID_WIDTH
STEPS = np.array([-GRID_WIDTH, 1, GRID_WIDTH, -1])
# A cell holds the number of its site (a building, counted from 1), or one of these.
FREE, MARKED = 0, 61
SITES = MARKED + 1
ALL_SITES = (1 << MARKED) - 2
NOBODY = MAX_SEATS

# What end-game cards count: the first entry of each group in a seat's `counts` and `rates`.
ON_COLOUR, LOW, TALL, WITH_ACTION, OF_COLOUR, ONCE = 0, 3, 4, 5, 8, 11
COUNTS = 12

STATE = np.dtype(
    [
        ("rng", "u8"),
        ("seats", "i8"),
        ("phase", "i8"),
        ("actor", "i8"),  # the seat to decide
        ("pending", "i8"),  # all the seats yet to make a simultaneous decision
        ("round", "i8"),
        ("draft_step", "i8"),
        ("first", "i8"),
        ("resolver", "i8"),  # the seat whose play is resolving
        ("unresolved", "i8"),  # how many plays are left, that one included
        ("owed", "i8"),
        ("ran_out", "i8"),
        ("ending", "i8"),
        ("shuffles", "i8"),
        ("shuffled", "i8"),  # how many cards the last one had
        ("deck_size", "i8"),
        ("discard_size", "i8"),
        ("supply_size", "i8"),
        ("sites", "i8"),
        ("sites_in_play", "i8"),  # the cards of later sites join the next deck
        ("points", "i8", MAX_SEATS),
        ("stock", "i8", MAX_SEATS),
        ("pool", "i8", MAX_SEATS),
        ("new_hands", "i8", MAX_SEATS),
        ("hand", "i8", MAX_SEATS),
        ("passed", "i8", MAX_SEATS),  # the cards that each seat last passed on
        ("tiles", "i8", MAX_SEATS),
        ("built", "i8"),  # all the tiles in the city
        ("choice", "i8", MAX_SEATS),
        ("returning", "i8", MAX_SEATS),
        ("counted", "i8"),  # the round in which `count_scores` last filled in the next five
        ("score", "i8", MAX_SEATS + 1),
        ("district_points", "i8", MAX_SEATS),
        ("members", "i8", SITES),  # of a group of one colour, by its lowest site
        ("shares", "i8", SITES),  # the same group's resources, a byte for each seat
        ("group", "u1", SITES),  # by site
        ("bonus", "i8", (MAX_SEATS, 3)),
        ("coloured", "i8", 3),  # the sites of each colour
        ("neighbours", "i8", SITES),
        ("yields", "i8", SITES),
        ("to_cover", "i8", CARD_COUNT),  # by card; 0 for a letter
        ("supply_below", "i8", TILE_COUNT),  # the set of the tiles under each place
        ("counts", "i2", (MAX_SEATS + 1, COUNTS)),  # with a spare row for NOBODY
        ("rates", "i2", (MAX_SEATS, COUNTS)),
        ("token", "u2", LETTER_COUNT),
        ("cell", "u2", SITES),
        ("top", "u1", SITES),
        ("height", "u1", SITES),
        ("owner", "u1", SITES),
        ("site_of", "u1", TILE_COUNT),
        ("offer", "u1", (MAX_SEATS, KINDS)),
        ("characters", "u1", (MAX_SEATS, KINDS)),
        ("deck", "u1", CARD_COUNT),  # drawn from the end, as is the supply
        ("discard", "u1", CARD_COUNT),  # with the cards of floors under construction
        ("supply", "u1", TILE_COUNT),
        ("grid", "u1", CELLS),
    ],
    align=True,
)


def cell_of(space: pieces.Space) -> int:
    return (space.y * GRID_WIDTH + space.x + CELLS // 2 + GRID_WIDTH // 2) % CELLS


def pack_items(items: cards.Items) -> int:
    return sum(amount << ITEM_BITS * item for item, amount in enumerate(items))


@inline
def items_of(items: int) -> tuple[int, int, int]:
    return items & ITEM_MASK, items >> ITEM_BITS & ITEM_MASK, items >> 2 * ITEM_BITS


@inline
def numbers_of(tiles: int) -> int:
    """A bit for each number among the tiles, from 1. Each colour has 20 bits."""
    return (tiles | tiles >> 20 | tiles >> 40) & (1 << 20) - 1


def _counted(effect: EndBonus) -> int:
    first = {
        Counted.RESOURCES_ON_COLOUR: ON_COLOUR,
        Counted.LOW_BUILDINGS: LOW,
        Counted.TALL_BUILDINGS: TALL,
        Counted.CARDS_WITH_ACTION: WITH_ACTION,
        Counted.CARDS_OF_COLOUR: OF_COLOUR,
        Counted.ONCE: ONCE,
    }[effect.counted]
    return first + (effect.colour or effect.action or 0)


# Tables by card, in which the characters follow the building cards.
FIRST_CHARACTER = TILE_COUNT
_CARDS: tuple[pieces.Tile | pieces.Character, ...] = (*pieces.TILES, *pieces.CHARACTERS)
_EFFECTS = [cards.EFFECTS[card] for card in _CARDS]
COLOUR = np.array([card.colour for card in _CARDS], np.uint8)
NUMBER = np.array([tile.number for tile in pieces.TILES], np.int8)
BONUS = np.array([pack_items(e.items) if isinstance(e, Bonus) else 0 for e in _EFFECTS])
BONUS_ACTION = np.array([e.action if isinstance(e, Bonus) else 0 for e in _EFFECTS], np.uint8)
RATE = np.array([e.points if isinstance(e, EndBonus) else 0 for e in _EFFECTS], np.int8)
COUNTED = np.array([_counted(e) if isinstance(e, EndBonus) else 0 for e in _EFFECTS], np.uint8)

COPIES = np.array([cards.COPIES[kind] for kind in pieces.CHARACTERS])
STARTING_ITEMS = np.array([pack_items(cards.STARTING_ITEMS[kind]) for kind in pieces.CHARACTERS])
PRESETS = np.array([[kind.index for kind in preset] for preset in cards.PRESETS.values()])

POOL = np.array([pieces.POOL.get(seats, 0) for seats in range(MAX_SEATS + 1)])
REMOVED = np.array([pieces.TILES_REMOVED.get(seats, 0) for seats in range(MAX_SEATS + 1)])
TURNED = np.array([pieces.CARDS_TURNED.get(seats, 0) for seats in range(MAX_SEATS + 1)])
STARTING_TILES = np.array([tile.index for tile in pieces.STARTING_TILES], np.uint8)
SUPPLY_TILES = np.array([tile.index for tile in pieces.SUPPLY_TILES], np.uint8)
STARTING_CELLS = np.array([cell_of(space) for space in pieces.STARTING_SPACES])
TOKEN_CELLS = np.array([cell_of(space) for space in pieces.TOKEN_SPACES])

TILES_OF_COLOUR = np.array(
    [sum(1 << tile.index for tile in pieces.TILES if tile.colour is c) for c in pieces.Colour]
)
TILES_FROM = np.array(
    [sum(1 << tile.index for tile in pieces.TILES if tile.number >= least) for least in range(22)]
)
"""By number: the tiles with that number or a higher one."""
