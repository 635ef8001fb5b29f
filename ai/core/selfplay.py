"""Games among networks: self-play with search, written down for training, and quick matches.

Most decisions are the policy's, so that the value network sees many games. Some are searched as a
player would search them, from what the seat knows, and those teach the policy.
"""

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, below, copy_record, entry, kernel, lowest_bit, mix, spliced, wide
from ai.core.net.inputs import MOVE_INPUTS, SEAT_INPUTS, VALUE_INPUTS
from ai.core.net.policy import add_noise, best_place, policy_move, weigh_moves
from ai.core.net.scratch import OUTPUT_PARTS
from ai.core.net.value import count_parts, forecast, outlook
from ai.core.sim.city import count_scores, margin_of
from ai.core.sim.playout import deal
from ai.core.sim.sampling import HIDDEN, TO_DECK, TO_HAND, TO_SUPPLY, TO_TILES
from ai.core.sim.simulator import apply, card_in
from ai.core.sim.state import CHOOSE, DRAFT, HAND_SIZE, OVER, PART_COUNT, RETURN, STATE, TOKEN
from ai.core.simulation import LANE, MARGIN, simulate
from ai.core.styles import STYLES, leaning
from ai.core.tree import Tree

LONGEST_GAME = 60
TRIED = 5
"""Moves compared in one search."""

POLICY_SAMPLE = np.dtype(
    [
        ("margin", "f4", TRIED),
        ("tried", "i1", TRIED),  # 0 where there were too few moves
        ("seat_inputs", "i1", SEAT_INPUTS),
        ("move_inputs", "i1", (TRIED, MOVE_INPUTS)),
    ],
    align=True,
)
VALUE_SAMPLE = np.dtype(
    [
        ("score", "f4"),
        ("target", "f4"),  # the final score, by TD(lambda)
        ("won", "f4"),
        ("parts", "f4", PART_COUNT),  # what each part of the score still gained
        ("inputs", "i1", VALUE_INPUTS),
    ],
    align=True,
)
"""One seat at the start of a round. The seats of a position follow each other."""

TABLE = np.dtype(
    [
        ("lane", LANE),
        ("game", STATE),
        ("empty", STATE),
        ("known", STATE),
        ("hidden", HIDDEN),
        ("rng", "u8"),
        ("seats", "i8"),
        ("one_learner", "i8"),  # only one seat plays the learner's network, and is searched
        ("search_one_in", "i8"),
        ("worlds", "i8"),
        ("prior", "f8", TRIED),
    ],
    align=True,
)

_NOISE = 0.2
_WILD_NOISE = 3.0
_CURIOSITY = 1.5
"""The noise when picking which moves to compare."""
_PRIOR_WORLDS = 6
"""The policy's opinion counts for as much as this many worlds."""
_LAMBDA = 0.7
_STYLE_COUNT = len(STYLES)


@kernel
def _hide(hidden: Struct, thing: int, goes_to: int, seat: int) -> None:
    place = hidden.count
    hidden.things[place], hidden.goes_to[place], hidden.seat[place] = thing, goes_to, seat
    hidden.count += 1


@kernel
def _conceal(game: Struct, known: Struct, hidden: Struct) -> None:
    """Parts the game into what the seat to decide knows and what it does not.

    It is simpler than a player's view: the seat remembers only the last cards that it passed on.
    """
    seat = game.actor
    copy_record(known, game)
    hidden.count = known.deck_size = known.supply_size = 0
    if game.phase == CHOOSE or game.phase == RETURN:
        known.pending = (1 << game.seats) - 1
    for place in range(game.deck_size):
        _hide(hidden, wide(game.deck[place]), wide(TO_DECK), seat)
    for rival in range(game.seats * (game.phase != DRAFT)):
        if rival != seat:
            to_resolve = 0 < (rival - game.resolver) % game.seats < game.unresolved
            known.hand[rival] = 0
            for slot in range(HAND_SIZE - 1 + (game.phase == CHOOSE or to_resolve)):
                card, seen = card_in(game.hand[rival], slot), False
                for other in range(HAND_SIZE - 1):
                    seen |= card == card_in(game.passed[seat], other)
                if seen and game.round > 1:
                    known.hand[rival] = known.hand[rival] << 8 | card
                else:
                    _hide(hidden, card, wide(TO_HAND), rival)
    cards = hidden.count
    for place in range(game.supply_size):
        _hide(hidden, wide(game.supply[place]), wide(TO_SUPPLY), seat)
    for rival in range(game.seats):
        while rival != seat and known.tiles[rival]:
            _hide(hidden, lowest_bit(known.tiles[rival]), wide(TO_TILES), rival)
            known.tiles[rival] &= known.tiles[rival] - 1
    hidden.shuffles = 2
    hidden.stretch[0, 0], hidden.stretch[0, 1] = 0, cards
    hidden.stretch[1, 0], hidden.stretch[1, 1] = cards, hidden.count


@spliced
def _search(
    table: Struct, scratch: Struct, network: Struct, rivals: Struct, no_tree: Tree, sample: Struct
) -> int:
    """Tries some of the moves just weighed, writes down how they did, and returns the best."""
    game, lane = table.game, table.lane
    for each in range(SEAT_INPUTS):
        sample.seat_inputs[each] = scratch.seat_row[each]
    for place in range(scratch.count):
        lane.leanings[place] = scratch.prior[place]
    add_noise(game, scratch, game.actor, _CURIOSITY)
    lane.count = min(scratch.count, TRIED)
    for place in range(lane.count):
        best = best_place(scratch)
        scratch.prior[best] = -np.inf
        lane.candidates[place], table.prior[place] = scratch.moves[best], lane.leanings[best]
        lane.totals[place, MARGIN], sample.tried[place] = 0, 1
        for each in range(MOVE_INPUTS):
            sample.move_inputs[place, each] = scratch.move_rows[best, each]
    _conceal(game, table.known, table.hidden)
    seed = scratch.noise_seed
    known, hidden, worlds = table.known, table.hidden, table.worlds
    simulate(lane, scratch, network, rivals, no_tree, known, hidden, below(table, 1 << 31), worlds)
    scratch.noise_seed = seed
    best = 0
    for place in range(lane.count):
        sample.margin[place] = lane.totals[place, MARGIN] / worlds
        table.prior[place] = _PRIOR_WORLDS * table.prior[place] + lane.totals[place, MARGIN]
        best = place if table.prior[place] > table.prior[best] else best
    return wide(lane.candidates[best])


@spliced
def _note_position(
    game: Struct, scratch: Struct, network: Struct, samples: NDArray[np.void], at: int
) -> None:
    scratch.recording = 1
    forecast(game, scratch, network)
    scratch.recording = 0
    for seat in range(game.seats):
        sample = samples[at + seat]
        sample.score, sample.target = game.score[seat], scratch.expected[seat]
        for each in range(VALUE_INPUTS):
            sample.inputs[each] = scratch.value_rows[seat, each]
    count_parts(game, scratch)
    for seat in range(game.seats):
        for part in range(PART_COUNT):
            samples[at + seat].parts[part] = scratch.parts[seat, OUTPUT_PARTS[part]]


@spliced
def _note_result(
    game: Struct, scratch: Struct, network: Struct, samples: NDArray[np.void], start: int, stop: int
) -> None:
    forecast(game, scratch, network)
    for seat in range(game.seats):
        target, won = scratch.expected[seat], outlook(game, scratch, seat)[1]
        for place in range(stop - game.seats + seat, start - 1, -game.seats):
            sample = samples[place]
            guess = sample.target
            sample.target, sample.won = target, won
            target = _LAMBDA * target + (1 - _LAMBDA) * guess
            for part in range(PART_COUNT):
                sample.parts[part] = scratch.parts[seat, OUTPUT_PARTS[part]] - sample.parts[part]


@entry
def self_play(
    table: Struct,
    scratch: Struct,
    network: Struct,
    rivals: Struct,
    no_tree: Tree,
    searches: NDArray[np.void],
    positions: NDArray[np.void],
    games: int,
) -> tuple[int, int]:
    """Plays while the arrays of zeros have room, and returns how much of each it filled."""
    game, seats, searched, noted = table.game, table.seats, 0, 0
    for _ in range(games):
        if noted + LONGEST_GAME * seats > len(positions):
            break
        scratch.noise_seed = seed = mix(wide(table.rng), below(table, 1 << 31))
        copy_record(game, table.empty)
        deal(game, seats, seed & 3 != 0, mix(seed, wide(0)))
        # Some games open with one seat pushed toward a plan, or with all playing wildly.
        learner, style = below(table, seats), below(table, _STYLE_COUNT)
        opening = (1 + below(table, 30 // seats)) * (below(table, wide(3)) == 0)
        push, start, last_noted = 1 + below(table, wide(4)), noted, opening
        while game.phase != OVER and game.round < LONGEST_GAME:
            if game.round > last_noted:
                _note_position(game, scratch, network, positions, noted)
                noted, last_noted = noted + seats, game.round
            seat, phase = game.actor, game.phase
            learns = seat == learner or not table.one_learner
            # Tokens matter least, and a game has only one return.
            one_in = table.search_one_in * (4 if phase == TOKEN else 1)
            searches_now = learns and searched < len(searches) and game.round >= opening
            searches_now &= not below(table, 2 if phase == RETURN else one_in)
            scratch.recording = searches_now
            weigh_moves(game, scratch, network if learns else rivals, seat, phase)
            scratch.recording = 0
            if searches_now and scratch.count > 1:
                apply(game, _search(table, scratch, network, rivals, no_tree, searches[searched]))
                searched += 1
                continue
            opens = game.round < opening
            for place in range(scratch.count * (opens and seat == learner)):
                scratch.prior[place] += push * leaning(game, scratch, style, scratch.moves[place])
            add_noise(game, scratch, seat, _WILD_NOISE if opens and not style else _NOISE)
            apply(game, scratch.moves[best_place(scratch)])
        _note_result(game, scratch, network, positions, start, noted)
    return searched, noted


@entry
def policy_match(
    table: Struct, scratch: Struct, ours: Struct, theirs: Struct, results: NDArray[np.float64]
) -> None:
    """Bare policies, with our seat rotated over each deal.

    A game's row gets our share of the win, and our lead over the mean rival.
    """
    game, seats = table.game, table.seats
    for number in range(len(results)):
        scratch.noise_seed, own = mix(wide(table.rng), number // seats), number % seats
        copy_record(game, table.empty)
        deal(game, seats, True, mix(scratch.noise_seed, wide(0)))
        while game.phase != OVER and game.round < LONGEST_GAME:
            network = ours if game.actor == own else theirs
            apply(game, policy_move(game, scratch, network, game.actor, game.phase, 0.0))
        count_scores(game)
        level = lead = 0
        for seat in range(seats):
            level += game.score[seat] == game.score[own]
            lead += game.score[own] - game.score[seat]
        results[number, 0] = (margin_of(game, own) >= 0) / level
        results[number, 1] = lead / (seats - 1)
