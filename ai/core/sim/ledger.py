"""Books every point of a simulated game to the step that made it and the source that it came from.

The simulator plays, one play at a time, and the ledger counts what has changed after each.
`game.play.books` says what the fields and the values mean.
"""

import numpy as np

from ai.core.jit import Struct, count_bits, inline, kernel, lowest_bit, wide
from ai.core.sim.city import count_districts, count_parts, count_scores, group_of
from ai.core.sim.playout import LONGEST_PLAYOUT
from ai.core.sim.simulator import decide, resolve_next
from ai.core.sim.state import (
    BONUS,
    BONUS_ACTION,
    CARD_COUNT,
    CHOOSE,
    COLOUR,
    COUNTED,
    DRAFT,
    EXPLOIT,
    FIRST_CHARACTER,
    FIRST_LETTER,
    FLOOR,
    KINDS,
    MAX_SEATS,
    NO_TILE,
    PART_COUNT,
    RATE,
    REDRAW,
    RETURN,
    SITES,
    STARTING_ITEMS,
    TILE_BITS,
    TILE_COUNT,
    URBANIZE,
    items_of,
)
from game.rules.pieces import NEW_HAND_POINTS

NONE = -1
SPENDS_A_TOKEN, RETURNS, STARTS = range(FLOOR + 1, FLOOR + 4)
YIELD, BONUS_PAID, FEE, BUILT_OVER, RETURNED, START, END_CARD, NEW_HAND, DISTRICT = range(9)

WORLDS = 32
"""That one ledger has room for, however long they last. Room that is not used costs nothing."""
_STEPS = MAX_SEATS * (LONGEST_PLAYOUT + 4)
_BOOKINGS = 10 * _STEPS + 45 * TILE_COUNT
"""At most 8 cards pay points for one action. A tile may also move 33 cards and 10 awards."""

STEP = np.dtype(
    [
        ("world", "i4"),
        ("ahead", "i2"),
        ("cell", "i2"),
        *((name, "i1") for name in ("seat", "deed", "card", "tile", "stock", "tiles")),
    ],
    align=True,
)
BOOKING = np.dtype(
    [
        ("step", "i4"),
        ("points", "i2"),
        ("cell", "i2"),
        *((name, "i1") for name in ("seat", "source", "card", "colour")),
    ],
    align=True,
)
LEDGER = np.dtype(
    [
        # At the decision. The caller fills in the first, as a game has only its cards' sums.
        ("cards_won", "i8", MAX_SEATS),
        ("round", "i8"),
        ("opening", "i8", (MAX_SEATS, PART_COUNT)),
        ("coloured", "i8", 3),
        ("rank", "i8", SITES),  # of the site's group: its size, and then its oldest site
        # The world in hand, as it was last counted.
        ("world", "i8"),
        ("play", "i8"),  # the step of the one that is resolving
        ("cards", "i8", MAX_SEATS),
        ("points", "i8", MAX_SEATS),
        ("awards", "i8", (3, MAX_SEATS)),  # by colour
        ("card_worth", "i8", TILE_COUNT),
        # All the worlds.
        ("step_count", "i8"),
        ("booking_count", "i8"),
        ("steps", STEP, WORLDS * _STEPS),
        ("bookings", BOOKING, WORLDS * _BOOKINGS),
    ],
    align=True,
)

_LAST_SITE = 63


@kernel
def open_world(ledger: Struct, game: Struct, world: int) -> None:
    """Counts the game as it stands, and books none of that."""
    ledger.world, ledger.round = world, game.round
    count_scores(game)
    count_parts(game, ledger.opening)
    for site in range(1, game.sites + 1):
        members = game.members[game.group[site]]
        ledger.rank[site] = count_bits(members) << 8 | _LAST_SITE - lowest_bit(members)
    for colour in range(3):
        ledger.coloured[colour] = game.coloured[colour]
        _count_awards(game, colour)
        for seat in range(game.seats):
            ledger.awards[colour, seat] = game.district_points[seat]
    for seat in range(game.seats):
        ledger.points[seat] = game.points[seat]
        cards = ledger.cards[seat] = ledger.cards_won[seat]
        while cards:
            ledger.card_worth[lowest_bit(cards)] = _worth_of(game, seat, lowest_bit(cards))
            cards &= cards - 1
    if game.unresolved:
        _begin_play(ledger, game)


@kernel
def apply_and_book(ledger: Struct, game: Struct, move: int) -> None:
    """As `apply`."""
    phase, actor = game.phase, game.actor
    resolving = decide(game, move)
    if phase == CHOOSE and move == REDRAW:
        step = _add_step(ledger, game, actor, wide(SPENDS_A_TOKEN))
        _book(ledger, step, actor, wide(NEW_HAND), wide(NONE), wide(-NEW_HAND_POINTS))
    elif phase == DRAFT and game.phase != DRAFT:
        _book_start(ledger, game)
    elif phase == RETURN and resolving:
        for seat in range(game.seats):
            step = _add_step(ledger, game, seat, wide(RETURNS))
            _book_points(ledger, game, step, seat, wide(RETURNED))
    begun = phase != CHOOSE
    while resolving:
        if not begun:
            _begin_play(ledger, game)
        resolving = resolve_next(game, begun)
        # A letter card pays after its seat's decision, and any card before the returns.
        play = ledger.steps[ledger.play]
        if (begun and phase != RETURN) or (not begun and play.card < FIRST_LETTER):
            _book_gains(ledger, game)
        if not begun and play.deed != EXPLOIT:
            _book_building(ledger, game)
        _note_holdings(play, game)
        begun = False


@inline
def _note_holdings(step: Struct, game: Struct) -> None:
    step.stock, step.tiles = game.stock[step.seat], count_bits(game.tiles[step.seat])


@kernel
def _add_step(ledger: Struct, game: Struct, seat: int, deed: int) -> int:
    step = ledger.steps[ledger.step_count]
    step.world, step.seat, step.deed = ledger.world, seat, deed
    step.ahead = 0 if deed == STARTS else game.round - ledger.round
    step.card = step.tile = step.cell = NONE
    _note_holdings(step, game)
    ledger.step_count += 1
    return wide(ledger.step_count - 1)


@kernel
def _begin_play(ledger: Struct, game: Struct) -> None:
    card, tile = game.choice[game.resolver] >> TILE_BITS, game.choice[game.resolver] & NO_TILE
    is_letter = card >= FIRST_LETTER
    deed = EXPLOIT if tile == NO_TILE else URBANIZE if is_letter else FLOOR
    ledger.play = _add_step(ledger, game, game.resolver, wide(deed))
    play = ledger.steps[ledger.play]
    play.card, play.tile = card, NONE if tile == NO_TILE else tile
    if is_letter:
        play.cell = game.token[card - FIRST_LETTER]
    else:
        # A floor that the returns interrupt is built, and a view does not say what it covered.
        play.cell = game.cell[game.site_of[card] or game.site_of[tile]]


@kernel
def _book(ledger: Struct, step: int, seat: int, source: int, card: int, points: int) -> None:
    if points:
        booking = ledger.bookings[ledger.booking_count]
        booking.step, booking.seat, booking.points = step, seat, points
        booking.source, booking.card = source, card
        booking.colour = booking.cell = NONE
        ledger.booking_count += 1


@kernel
def _book_points(ledger: Struct, game: Struct, step: int, seat: int, source: int) -> None:
    """The seat's points in play, since they were last booked."""
    _book(ledger, step, seat, source, wide(NONE), game.points[seat] - ledger.points[seat])
    ledger.points[seat] = game.points[seat]


@kernel
def _book_items(ledger: Struct, step: int, source: int, card: int, items: int) -> None:
    """The points among those that a card gives to the step's seat."""
    seat, points = wide(ledger.steps[step].seat), items_of(items)[2]
    _book(ledger, step, seat, source, card, points)
    ledger.points[seat] += points


@inline
def _book_start(ledger: Struct, game: Struct) -> None:
    for seat in range(game.seats):
        step = _add_step(ledger, game, seat, wide(STARTS))
        for kind in range(KINDS):
            items = STARTING_ITEMS[kind] * game.characters[seat, kind]
            _book_items(ledger, step, wide(START), CARD_COUNT + kind, items)


@inline
def _book_gains(ledger: Struct, game: Struct) -> None:
    """Besides its bonuses, a floor can only cost points, and any other play can only yield them."""
    step = ledger.play
    seat, action = wide(ledger.steps[step].seat), ledger.steps[step].deed
    for kind in range(KINDS):
        if BONUS_ACTION[FIRST_CHARACTER + kind] == action:
            items = BONUS[FIRST_CHARACTER + kind] * game.characters[seat, kind]
            _book_items(ledger, step, wide(BONUS_PAID), CARD_COUNT + kind, items)
    cards = ledger.cards[seat]
    while cards:
        card, cards = lowest_bit(cards), cards & cards - 1
        if BONUS_ACTION[card] == action:
            _book_items(ledger, step, wide(BONUS_PAID), card, BONUS[card])
    for each in range(game.seats):
        source = BUILT_OVER if each != seat else FEE if action == FLOOR else YIELD
        _book_points(ledger, game, step, each, wide(source))


@inline
def _book_building(ledger: Struct, game: Struct) -> None:
    play = ledger.steps[ledger.play]
    site = wide(game.site_of[play.tile])
    if play.deed == FLOOR:
        ledger.cards[play.seat] |= 1 << wide(play.card)
        ledger.card_worth[play.card] = 0
    for seat in range(game.seats):
        cards = ledger.cards[seat]
        while cards:
            card, cards = lowest_bit(cards), cards & cards - 1
            worth = _worth_of(game, seat, card)
            _book(ledger, ledger.play, seat, wide(END_CARD), card, worth - ledger.card_worth[card])
            ledger.card_worth[card] = worth
    for colour in range(3):
        if colour == COLOUR[play.tile] or (play.deed == FLOOR and colour == COLOUR[play.card]):
            _book_district(ledger, game, site, colour)


@inline
def _worth_of(game: Struct, seat: int, card: int) -> int:
    return wide(RATE[card] * game.counts[seat, COUNTED[card]])


@kernel
def _count_awards(game: Struct, colour: int) -> None:
    for seat in range(game.seats):
        game.district_points[seat] = 0
    count_districts(game, colour)


@inline
def _book_district(ledger: Struct, game: Struct, site: int, colour: int) -> None:
    """The one of that colour which the site has joined, or has left."""
    members = group_of(game, site, game.coloured[colour])
    rank, known = _LAST_SITE - lowest_bit(members), members & ledger.coloured[colour]
    while known:
        rank, known = max(rank, ledger.rank[lowest_bit(known)]), known & known - 1
    _count_awards(game, colour)
    for seat in range(game.seats):
        change = game.district_points[seat] - ledger.awards[colour, seat]
        if change:
            ledger.awards[colour, seat] += change
            _book(ledger, ledger.play, seat, wide(DISTRICT), wide(NONE), change)
            booking = ledger.bookings[ledger.booking_count - 1]
            booking.colour, booking.cell = colour, game.cell[_LAST_SITE - (rank & _LAST_SITE)]
