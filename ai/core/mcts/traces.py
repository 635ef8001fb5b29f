"""Plays a simulation over again through the ledger, and keeps what it takes to show it."""

import numpy as np

from ai.core.jit import Struct, copy_record, kernel, wide
from ai.core.mcts.worker import LONGEST_LINE
from ai.core.sim.city import count_scores
from ai.core.sim.ledger import LEDGER, WORLDS, apply_and_book, open_world
from ai.core.sim.playout import LONGEST_PLAYOUT
from ai.core.sim.sampling import sample_world
from ai.core.sim.simulator import card_in
from ai.core.sim.state import CARD_COUNT, CHOOSE, HAND_SIZE, MAX_SEATS, REDRAW, STATE
from game.rules.pieces import NEW_HAND_TOKENS

_MOST_DECKS = LONGEST_PLAYOUT + 1 + NEW_HAND_TOKENS * MAX_SEATS

TRACE = np.dtype(
    [
        # By world.
        ("totals", "i2", (WORLDS, MAX_SEATS)),
        ("hands", "i1", (WORLDS, MAX_SEATS, HAND_SIZE)),
        # Of the last world: what it takes to read the worker's line.
        ("dealt", STATE),  # before any rival has decided
        ("phases", "u1", LONGEST_LINE),
        ("actors", "u1", LONGEST_LINE),
        ("deck_count", "i8"),
        ("deck_sizes", "u1", _MOST_DECKS),
        ("decks", "u1", (_MOST_DECKS, CARD_COUNT)),
        ("ledger", LEDGER),
    ],
    align=True,
)
NO_TRACES = np.zeros(0, TRACE)


@kernel
def book_line(trace: Struct, worker: Struct, view: Struct, world: int) -> None:
    """Of the worker's last simulation, which is a ledger's first if `world` is 0."""
    game, ledger = worker.game, trace.ledger
    if not world:
        ledger.step_count = ledger.booking_count = 0
    sample_world(game, view, worker.seed)
    copy_record(trace.dealt, game)
    trace.deck_count = 0
    open_world(ledger, game, world)
    # The line begins after the rivals' secret choices, and so after their New Hands.
    for rival in range(game.seats):
        while game.new_hands[rival] > worker.world.new_hands[rival]:
            game.actor = rival
            _follow(trace, game, wide(REDRAW))
    copy_record(game, worker.world)
    hands_seen = False
    for step in range(worker.length):
        trace.phases[step], trace.actors[step] = game.phase, game.actor
        _follow(trace, game, worker.line[step])
        if not hands_seen:
            hands_seen = game.phase == CHOOSE
            for seat in range(game.seats):
                for slot in range(HAND_SIZE):
                    card = card_in(game.hand[seat], slot)
                    trace.hands[world, seat, slot] = card if hands_seen else -1
    count_scores(game)
    for seat in range(game.seats):
        trace.totals[world, seat] = game.score[seat]


@kernel
def _follow(trace: Struct, game: Struct, move: int) -> None:
    shuffles = game.shuffles
    apply_and_book(trace.ledger, game, move)
    if game.shuffles != shuffles:
        # Drawing leaves the shuffled cards where they lay.
        for place in range(game.shuffled):
            trace.decks[trace.deck_count, place] = game.deck[place]
        trace.deck_sizes[trace.deck_count] = game.shuffled
        trace.deck_count += 1
