"""What the seats remember in a game that only the simulator plays, and so each one's view.

`ai.measure.lockstep` holds these views to those of the rules.
"""

import numpy as np

from ai.core.jit import Struct, copy_record, count_bits, inline, kernel, wide
from ai.core.sim.sampling import KIND_BITS, MOST_BATCHES
from ai.core.sim.simulator import apply, card_in
from ai.core.sim.state import CARD_COUNT, CHOOSE, DRAFT, HAND_SIZE, KINDS, MAX_SEATS, RETURN
from game.rules.flow import DRAFT_STEPS

MEMORY = np.dtype(
    [
        ("shuffles", "i8"),
        ("shuffled_in", "i8", CARD_COUNT),  # the last deck that each card was in
        ("known_until", "i8", (MAX_SEATS, CARD_COUNT)),  # the deck after that, for a card it held
        ("drawn", "i8", MAX_SEATS),  # of the returned tiles
        ("offered", "i8", (MAX_SEATS, DRAFT_STEPS)),
        ("passed_on", "i8", (MAX_SEATS, DRAFT_STEPS)),
    ],
    align=True,
)
"""It starts as zeros."""


@inline
def _offer_of(game: Struct, seat: int) -> int:
    offer = 0
    for kind in range(KINDS):
        offer += wide(game.offer[seat, kind]) << KIND_BITS * kind
    return offer


@kernel
def apply_and_remember(game: Struct, memory: Struct, move: int) -> None:
    if game.phase == DRAFT:
        offer = memory.offered[game.actor, game.draft_step] = _offer_of(game, game.actor)
        memory.passed_on[game.actor, game.draft_step] = offer - (1 << KIND_BITS * move)
    apply(game, move)
    if memory.shuffles != game.shuffles:
        memory.shuffles = game.shuffles
        for place in range(game.shuffled):
            memory.shuffled_in[game.deck[place]] = game.shuffles
    for seat in range(game.seats):
        for slot in range(HAND_SIZE * (game.phase == CHOOSE)):
            card = card_in(game.hand[seat], slot)
            memory.known_until[seat, card] = memory.shuffled_in[card] + 1
        for returner in range(game.seats * game.ran_out):
            memory.drawn[seat] |= game.tiles[seat] & game.returning[returner]


@inline
def _hide_card(view: Struct, memory: Struct, card: int) -> int:
    batch: int = 1 + memory.shuffles - memory.shuffled_in[card]
    view.batch[card], view.batches = batch, max(view.batches, batch)
    return batch


@kernel
def _hide_cards(view: Struct, game: Struct, memory: Struct) -> None:
    view.batches = 0
    for card in range(CARD_COUNT):
        view.batch[card] = 0
    for place in range(game.deck_size):
        _hide_card(view, memory, wide(game.deck[place]))
    for rival in range(game.seats):
        for batch in range(MOST_BATCHES):
            view.cards_held[batch, rival] = 0
        if rival == game.actor or game.phase == DRAFT:
            continue
        to_resolve = 0 < (rival - game.resolver) % game.seats < game.unresolved
        view.game.hand[rival] = 0
        for slot in range(HAND_SIZE - 2 + (game.phase == CHOOSE or to_resolve), -1, -1):
            card = card_in(game.hand[rival], slot)
            if memory.known_until[game.actor, card] > memory.shuffled_in[card]:
                view.game.hand[rival] = view.game.hand[rival] << 8 | card
            else:
                view.cards_held[_hide_card(view, memory, card), rival] += 1


@kernel
def observe(view: Struct, game: Struct, memory: Struct) -> None:
    """Makes `view` that of the seat to decide."""
    seat, known, drafting = game.actor, view.game, game.phase == DRAFT
    copy_record(known, game)
    if drafting or game.phase == CHOOSE or game.phase == RETURN:
        known.pending = (1 << game.seats) - 1
    _hide_cards(view, game, memory)
    returned = game.returning[seat] * game.ran_out
    view.returned = returned & ~game.built & ~game.tiles[seat]
    for rival in range(game.seats):
        unseen = game.tiles[rival] * (rival != seat)
        known.tiles[rival] &= ~unseen
        drawn = count_bits(memory.drawn[rival] & ~(returned & game.built))
        view.may_hold_returned[rival] = min(drawn, count_bits(unseen))
        view.other_tiles_held[rival] = count_bits(unseen) - view.may_hold_returned[rival]
        for kind in range(KINDS * (drafting and rival != seat)):
            known.offer[rival, kind] = known.characters[rival, kind] = 0
    for step in range(DRAFT_STEPS):
        view.offered[step] = memory.offered[seat, step] * drafting
        view.passed_on[step] = memory.passed_on[seat, step]
    if drafting:
        view.offered[game.draft_step] = _offer_of(game, seat)
