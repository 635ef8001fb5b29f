"""The rules again, for speed: `apply` makes one move and plays on to the next decision.

`game.rules` is the authority, and `ai.measure.lockstep` holds this to it.
Moves are trusted to be legal.
"""

from ai.core.jit import Struct, inline, kernel, lowest_bit, mix, roll, wide
from ai.core.sim.city import clear_site, found_site, raise_site, yields_around
from ai.core.sim.state import (
    BONUS,
    BONUS_ACTION,
    CHOOSE,
    COLOUR,
    COUNTED,
    DRAFT,
    EXPLOIT,
    FIRST_CHARACTER,
    FIRST_LETTER,
    FLOOR,
    HAND_SIZE,
    ITEM_BITS,
    ITEM_MASK,
    KINDS,
    LETTER_COUNT,
    MARKED,
    NO_TILE,
    NOBODY,
    NUMBER,
    OF_COLOUR,
    OVER,
    RATE,
    REDRAW,
    RETURN,
    STARTING_ITEMS,
    TAKE,
    TILE_BITS,
    TOKEN,
    TURNED,
    URBANIZE,
    WITH_ACTION,
)
from game.rules.flow import DRAFT_STEPS

_EACH_BYTE = 0x01010101


@inline
def left_of(game: Struct, seat: int) -> int:
    return 0 if seat + 1 == game.seats else seat + 1


@inline
def card_in(hand: int, slot: int) -> int:
    return hand >> 8 * slot & 255


@inline
def _without(hand: int, card: int) -> int:
    differences = hand ^ card * _EACH_BYTE
    shift = lowest_bit(differences - _EACH_BYTE & ~differences & _EACH_BYTE << 7) - 7
    return hand & (1 << shift) - 1 | hand >> shift + 8 << shift


@inline
def shuffle(game: Struct, things: Struct, start: int, stop: int) -> None:
    rng = game.rng
    for last in range(start + 1, stop):
        rng, other = roll(rng, last + 1 - start)
        things[last], things[start + other] = things[start + other], things[last]
    game.rng = rng


@kernel
def stack_supply(game: Struct) -> None:
    """After `supply` is shuffled. A draw then needs no loop, whose end would be mispredicted."""
    tiles = 0
    for place in range(game.supply_size):
        tiles |= 1 << wide(game.supply[place])
        game.supply_below[place + 1] = tiles


@inline
def _discard(game: Struct, card: int) -> None:
    game.discard[game.discard_size] = card
    game.discard_size += 1


@kernel
def _rebuild_deck(game: Struct) -> None:
    """With the same luck, two lines of play get nearly the same deck, which helps to compare them.

    So the shuffle grows from the top down, and new buildings' cards, whose count varies, go last.
    """
    for site in range(game.sites_in_play + 1, game.sites + 1):
        _discard(game, wide(game.top[site]))
    game.sites_in_play = game.sites
    count, rng = game.discard_size, game.rng
    for place in range(count):
        rng, depth = roll(rng, place + 1)
        other = count - 1 - depth
        game.deck[count - 1 - place] = game.deck[other]
        game.deck[other] = game.discard[place]
    game.rng = mix(wide(game.rng), wide(0))
    game.shuffles, game.shuffled = game.shuffles + 1, count
    game.discard_size = TURNED[game.seats]
    game.deck_size = count - game.discard_size
    for place in range(game.discard_size):
        game.discard[place] = game.deck[game.deck_size + place]


@inline
def _draw_card(game: Struct, seat: int) -> None:
    if not game.deck_size:
        _rebuild_deck(game)
    game.deck_size -= 1
    game.hand[seat] = game.hand[seat] << 8 | game.deck[game.deck_size]


@inline
def _gain(game: Struct, seat: int, items: int) -> None:
    """Resources and points arrive at once; tiles are owed."""
    resources = min(items & ITEM_MASK, game.pool[seat])
    game.pool[seat] -= resources
    game.stock[seat] += resources
    game.points[seat] += items >> 2 * ITEM_BITS
    game.owed = items >> ITEM_BITS & ITEM_MASK


@inline
def _draw_tiles(game: Struct, seat: int) -> None:
    count = min(game.owed, game.supply_size)
    game.owed -= count
    before = game.supply_below[game.supply_size]
    game.supply_size -= count
    game.tiles[seat] |= before ^ game.supply_below[game.supply_size]


@inline
def keep_card(game: Struct, seat: int, card: int) -> None:
    game.bonus[seat, BONUS_ACTION[card]] += BONUS[card]
    game.rates[seat, COUNTED[card]] += RATE[card]
    game.counts[seat, WITH_ACTION + BONUS_ACTION[card]] += BONUS[card] != 0
    game.counts[seat, OF_COLOUR + COLOUR[card]] += 1


@inline
def ask_everyone(game: Struct, phase: int) -> None:
    game.phase = phase
    game.pending = (1 << game.seats) - 1
    game.actor = 0


@inline
def _others_to_decide(game: Struct) -> bool:
    game.pending &= ~(1 << game.actor)
    game.actor = lowest_bit(game.pending)
    return wide(game.pending) != 0


@kernel
def begin_play(game: Struct) -> None:
    """The end of the set-up, once every seat has its characters."""
    for letter in range(LETTER_COUNT):
        _discard(game, FIRST_LETTER + letter)
    seat = game.first
    for _ in range(game.seats):
        items = 0
        for kind in range(KINDS):
            for _copy in range(wide(game.characters[seat, kind])):
                keep_card(game, seat, FIRST_CHARACTER + kind)
                items += STARTING_ITEMS[kind]
        _gain(game, seat, items)
        _draw_tiles(game, seat)
        for _slot in range(HAND_SIZE):
            _draw_card(game, seat)
        seat = left_of(game, seat)
    game.round = 1
    ask_everyone(game, CHOOSE)


@kernel
def _keep_character(game: Struct, kind: int) -> None:
    game.offer[game.actor, kind] -= 1
    game.characters[game.actor, kind] += 1
    if _others_to_decide(game):
        return
    game.draft_step += 1
    if game.draft_step == DRAFT_STEPS:
        begin_play(game)
        return
    for each in range(KINDS):
        passed = game.offer[game.seats - 1, each]
        for seat in range(game.seats):
            game.offer[seat, each], passed = passed, game.offer[seat, each]
    ask_everyone(game, DRAFT)


@kernel
def change_hand(game: Struct, seat: int) -> None:
    for slot in range(HAND_SIZE):
        _discard(game, card_in(game.hand[seat], slot))
    game.hand[seat] = 0
    for _ in range(HAND_SIZE):
        _draw_card(game, seat)


@kernel
def _return_tiles(game: Struct) -> None:
    for seat in range(game.seats):
        tiles = game.returning[seat]
        game.tiles[seat] &= ~tiles
        while tiles:
            game.supply[game.supply_size] = lowest_bit(tiles)
            game.supply_size += 1
            game.points[seat] += 1
            tiles &= tiles - 1
    shuffle(game, game.supply, wide(0), game.supply_size)
    stack_supply(game)
    game.ran_out = 1


@inline
def _build_floor(game: Struct, seat: int, card: int, tile: int) -> None:
    site = wide(game.site_of[card])
    height, owner = wide(game.height[site]), game.owner[site]
    refund = height * (owner != NOBODY)
    refunded = seat if owner == NOBODY else wide(owner)
    game.stock[refunded] += refund
    game.points[refunded] += refund * (refunded != seat)
    fee = wide(COLOUR[tile] != COLOUR[card])
    game.points[seat] -= max(0, NUMBER[card] - NUMBER[tile])
    game.stock[seat] -= height + 1 + fee
    game.pool[seat] += fee
    clear_site(game, site)
    raise_site(game, site, tile, height + 1, seat)


@inline
def _reveal(game: Struct) -> bool:
    """Begins the next play. False if its seat has to decide something first."""
    seat = game.resolver
    card, tile = game.choice[seat] >> TILE_BITS, game.choice[seat] & NO_TILE
    game.hand[seat] = _without(game.hand[seat], card)
    game.tiles[seat] &= ~(1 << tile)
    if card >= FIRST_LETTER:
        game.actor = seat
        game.phase = TAKE
        if tile != NO_TILE:
            game.phase = TOKEN
            game.stock[seat] -= 1
            found_site(game, wide(game.token[card - FIRST_LETTER]), tile, seat)
        _discard(game, card)
        return False
    if tile == NO_TILE:
        _gain(game, seat, game.yields[game.site_of[card]] + game.bonus[seat, EXPLOIT])
        _discard(game, card)
    else:
        _build_floor(game, seat, card, tile)
        _gain(game, seat, game.bonus[seat, FLOOR])
        keep_card(game, seat, card)
        _discard(game, tile)
    return True


@inline
def _finish_play(game: Struct) -> bool:
    """Draws the tiles owed and moves on. False if the returns or the round's end come next."""
    seat = game.resolver
    _draw_tiles(game, seat)
    if not game.supply_size:
        if not game.ran_out:
            ask_everyone(game, RETURN)
            return False
        game.ending = 1
    game.ending |= game.stock[seat] + game.pool[seat] == 0
    game.resolver = left_of(game, seat)
    game.unresolved -= 1
    if game.unresolved:
        return True
    if game.ending:
        game.phase = OVER
        return False
    passed = game.hand[game.seats - 1]
    for seat in range(game.seats):
        game.passed[seat] = game.hand[seat]
        game.hand[seat], passed = passed, game.passed[seat]
    seat = game.first = left_of(game, game.first)
    for _ in range(game.seats):
        _draw_card(game, seat)
        seat = left_of(game, seat)
    game.round += 1
    ask_everyone(game, CHOOSE)
    return False


@kernel
def apply(game: Struct, move: int) -> None:
    """Makes `move` for `game.actor`. Simultaneous choices have no effect until all are made."""
    apply_inline(game, move)


@inline
def apply_inline(game: Struct, move: int) -> None:
    """For a loop in which a call would cost as much as the move."""
    begun = game.phase != CHOOSE
    if decide(game, move):
        while resolve_next(game, begun):
            begun = False


@inline
def decide(game: Struct, move: int) -> bool:
    """The first part of `apply`. True if plays are now to resolve."""
    seat, phase = game.actor, game.phase
    if phase == CHOOSE:
        if move == REDRAW:
            game.new_hands[seat] -= 1
            change_hand(game, seat)
            return False
        game.choice[seat] = move
        if _others_to_decide(game):
            return False
        game.resolver = game.first
        game.unresolved = game.seats
    elif phase == TAKE:
        _gain(game, seat, (1 << ITEM_BITS * move) + game.bonus[seat, EXPLOIT])
    elif phase == TOKEN:
        letter = (game.choice[seat] >> TILE_BITS) - FIRST_LETTER
        _gain(
            game, seat, yields_around(game, wide(game.token[letter])) + game.bonus[seat, URBANIZE]
        )
        game.token[letter] = move
        game.grid[move] = MARKED
    elif phase == RETURN:
        game.returning[seat] = move
        if _others_to_decide(game):
            return False
        _return_tiles(game)
    else:
        _keep_character(game, move)
        return False
    return True


@inline
def resolve_next(game: Struct, begun: bool) -> bool:
    """Resolves one play, or the rest of one that is `begun`. False if a decision comes next."""
    return (begun or _reveal(game)) and _finish_play(game)


@inline
def resolve_plays(game: Struct) -> None:
    """As `apply` for every seat at once, when each one's play is already in `game.choice`."""
    game.pending = 0
    game.resolver = game.first
    game.unresolved = game.seats
    while _reveal(game) and _finish_play(game):
        pass
