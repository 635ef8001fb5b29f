"""Self-play with search, written down for training, and quick matches of bare policies.

Most decisions are the policy's, so that the value network sees many games. Some are searched from
the seat's view with the players' own simulations, and those teach the policy.
"""

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, below, copy_record, entry, kernel, mix, spliced, wide
from ai.core.mcts.choosing import add_noise, best_place, pick_move, weigh_moves
from ai.core.mcts.reward import estimate
from ai.core.mcts.simulation import simulate
from ai.core.mcts.styles import NO_STYLE, STYLES, leaning
from ai.core.mcts.tree import Tree
from ai.core.mcts.worker import WORKER
from ai.core.selfplay.samples import TRIED, note_candidate, note_position, note_result
from ai.core.sim.city import count_scores, margin_of
from ai.core.sim.memory import MEMORY, apply_and_remember, observe
from ai.core.sim.moves import MOVES
from ai.core.sim.playout import deal
from ai.core.sim.sampling import VIEW
from ai.core.sim.simulator import apply
from ai.core.sim.state import CHOOSE, HAND_SIZE, OVER, RETURN, STATE, TILE_BITS, TOKEN

LONGEST_GAME = 60

TABLE = np.dtype(
    [
        ("worker", WORKER),
        ("game", STATE),
        ("no_game", STATE),
        ("memory", MEMORY),
        ("no_memory", MEMORY),
        ("seats_view", VIEW),
        ("noisy", MOVES),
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
_PRIOR_WORLDS = 6.0
"""A player finds this from the spread of its results, but a few worlds cannot show that."""
_STARVING = len(STYLES)
"""One more plan for an opening: to keep from the next seat the cards that it wants."""


@spliced
def _nominate(table: Struct, seed: int, sample: Struct) -> None:
    """Of the moves just weighed. The policy learns only of those tried, so it must try others."""
    worker, noisy = table.worker, table.noisy
    copy_record(noisy, worker.moves)
    add_noise(noisy, seed, table.game.round, _CURIOSITY)
    worker.count = min(noisy.count, TRIED)
    for place in range(worker.count):
        best = best_place(noisy)
        noisy.prior[best] = -np.inf
        worker.candidates[place], table.prior[place] = noisy.move[best], worker.moves.prior[best]
        worker.totals[place].reward = worker.totals[place].margin = 0
        note_candidate(sample, place, worker.scratch, best)


@kernel
def _best_candidate(table: Struct, sample: Struct) -> int:
    worker, best, most = table.worker, 0, -np.inf
    for place in range(worker.count):
        totals = worker.totals[place]
        sample.margin[place] = totals.margin / table.worlds
        worth = estimate(totals.reward, table.worlds, table.prior[place], _PRIOR_WORLDS)
        if worth > most:
            best, most = worker.candidates[place], worth
    return best


@kernel
def _push_toward(game: Struct, worker: Struct, plan: int, push: int) -> None:
    moves, hand = worker.moves, worker.scratch.hand
    for place in range(moves.count):
        move = moves.move[place]
        moves.prior[place] += push * leaning(game, plan, move)
        for slot in range(HAND_SIZE * (plan == _STARVING and game.phase == CHOOSE)):
            if hand[slot].card == move >> TILE_BITS:
                moves.prior[place] += push * 0.2 * hand[slot].threat


@entry
def self_play(
    table: Struct,
    network: Struct,
    rivals: Struct,
    no_tree: Tree,
    no_futures: NDArray[np.void],
    no_traces: NDArray[np.void],
    searches: NDArray[np.void],
    positions: NDArray[np.void],
    games: int,
) -> tuple[int, int]:
    """Plays while the arrays of zeros have room, and returns how much of each it filled."""
    game, worker, view, seats = table.game, table.worker, table.seats_view, table.seats
    searched = noted = 0
    for _ in range(games):
        if noted + LONGEST_GAME * seats > len(positions):
            break
        seed = mix(wide(table.rng), below(table, 1 << 31))
        copy_record(game, table.no_game)
        copy_record(table.memory, table.no_memory)
        deal(game, seats, seed & 3 != 0, mix(seed, wide(0)))
        # Some games open with one seat pushed toward a plan, or with all playing wildly.
        learner, plan = below(table, seats), below(table, _STARVING + 1)
        opening = (1 + below(table, 30 // seats)) * (below(table, wide(3)) == 0)
        push, start, last_noted = 1 + below(table, wide(4)), noted, opening
        while game.phase != OVER and game.round < LONGEST_GAME:
            if game.round > last_noted:
                note_position(game, worker, network, positions[noted:])
                noted, last_noted = noted + seats, game.round
            seat, phase, opens = game.actor, game.phase, game.round < opening
            learns = seat == learner or not table.one_learner
            # Tokens matter least, and a game has only one return.
            one_in = table.search_one_in * (4 if phase == TOKEN else 1)
            searches_now = learns and searched < len(searches) and not opens
            searches_now &= not below(table, 2 if phase == RETURN else one_in)
            worker.scratch.recording = searches_now
            weigh_moves(worker, game, network if learns else rivals, seat, phase)
            worker.scratch.recording = 0
            if searches_now and worker.moves.count > 1:
                _nominate(table, seed, searches[searched])
                observe(view, game, table.memory)
                luck = below(table, 1 << 31)
                simulate(
                    worker,
                    network,
                    rivals,
                    no_tree,
                    view,
                    luck,
                    table.worlds,
                    no_futures,
                    no_traces,
                )
                move = _best_candidate(table, searches[searched])
                searched += 1
            else:
                if opens and seat == learner:
                    _push_toward(game, worker, plan, push)
                noise = _WILD_NOISE if opens and plan == NO_STYLE else _NOISE
                move = pick_move(worker.moves, seed, game.round, noise)
            apply_and_remember(game, table.memory, move)
        note_result(game, worker, network, positions[start:noted])
    return searched, noted


@entry
def policy_match(table: Struct, ours: Struct, theirs: Struct, results: NDArray[np.float64]) -> None:
    """Bare policies, with our seat rotated over each deal.

    A game's row gets our share of the win, and our lead over the mean rival.
    """
    game, worker, seats = table.game, table.worker, table.seats
    for number in range(len(results)):
        own = number % seats
        copy_record(game, table.no_game)
        deal(game, seats, True, mix(mix(wide(table.rng), number // seats), wide(0)))
        while game.phase != OVER and game.round < LONGEST_GAME:
            weigh_moves(worker, game, ours if game.actor == own else theirs, game.actor, game.phase)
            apply(game, worker.moves.move[best_place(worker.moves)])
        count_scores(game)
        level = lead = 0
        for seat in range(seats):
            level += game.score[seat] == game.score[own]
            lead += game.score[own] - game.score[seat]
        results[number, 0] = (margin_of(game, own) >= 0) / level
        results[number, 1] = lead / (seats - 1)
