"""The search's inner loop: sample a world, try each candidate in it, and add up the results."""

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, copy_record, entry, inline, mix, spliced, wide
from ai.core.mcts.choosing import pick_move, weigh_moves
from ai.core.mcts.futures import note_future
from ai.core.mcts.reward import margin_and_chance, reward_of
from ai.core.mcts.styles import leaning
from ai.core.mcts.traces import book_line
from ai.core.mcts.tree import Tree, add_result, node_key, revise_priors, tally_of
from ai.core.mcts.weakness import forget_passed_cards, prefer_points_now
from ai.core.mcts.worker import DEEPEST
from ai.core.net.judge import set_forecast, set_priors
from ai.core.sim.moves import add_move, list_moves
from ai.core.sim.sampling import sample_world
from ai.core.sim.simulator import apply, left_of
from ai.core.sim.state import CHOOSE, OVER, PART_COUNT

_RIVAL_NOISE = 0.4
_PLAYOUT_NOISE = 0.15


@entry
def list_candidates(worker: Struct, network: Struct, view: Struct, style: int) -> None:
    """Fills in `moves` and their `leanings`: the legal moves, then the worker's candidates."""
    world, moves = worker.world, worker.moves
    # The policy reads only how many things are hidden where, so any world will do.
    sample_world(world, view, wide(0))
    list_moves(world, world.actor, world.phase, moves)
    for place in range(worker.count):
        add_move(moves, worker.candidates[place])
    set_priors(world, moves, network, worker.scratch)
    for place in range(moves.count):
        worker.leanings[place] = leaning(world, style, moves.move[place])


@entry
def simulate(
    worker: Struct,
    network: Struct,
    rivals: Struct,
    tree: Tree,
    view: Struct,
    seed: int,
    worlds: int,
    futures: NDArray[np.void],
    traces: NDArray[np.void],
) -> None:
    """Tries every candidate in each of so many fresh worlds. `rivals` is their network.

    `futures` is empty, or for a lone candidate has a row for each world to be noted in.
    `traces` is empty, or for a lone candidate has one row, in which all the worlds are booked.
    """
    for number in range(worlds):
        # 1. A world that fits the view, in which the rivals have made their secret choices.
        worker.seed = mix(seed, worker.first_world + number)
        sample_world(worker.world, view, worker.seed)
        _rivals_choose(worker, rivals)
        first = 0.0
        for place in range(worker.count):
            # 2. The candidate. All meet the same world, so that luck cancels between them.
            copy_record(worker.game, worker.world)
            worker.length = 0
            _make_move(worker, worker.candidates[place])
            # 3. Down the tree, while it knows the seat's position.
            _descend(worker, network, rivals, tree)
            # 4. On to the horizon by the policy alone.
            _play_out(worker, network, rivals)
            # 5. The value network judges the rest of the game.
            reward = _evaluate(worker, network, worker.totals[place])
            # 6. The result goes back up.
            first = first if place else reward
            _back_up(worker, tree, worker.totals[place], reward, first)
        if len(futures):
            note_future(futures[number], worker)
        if len(traces):
            book_line(traces[0], worker, view, number)


@spliced
def _rivals_choose(worker: Struct, network: Struct) -> None:
    """They decide before the candidate is known, so that they cannot answer it."""
    world = worker.world
    seat, waiting = world.actor, left_of(world, world.resolver)
    for _ in range(world.unresolved - 1):
        if waiting != seat:
            weigh_moves(worker, world, network, waiting, wide(CHOOSE))
            world.choice[waiting] = pick_move(worker.moves, worker.seed, world.round, _RIVAL_NOISE)
        waiting = left_of(world, waiting)
    for rival in range(world.seats):
        while rival != seat and world.pending >> rival & 1:
            world.actor = rival
            weigh_moves(worker, world, network, rival, world.phase)
            apply(world, pick_move(worker.moves, worker.seed, world.round, _RIVAL_NOISE))
    world.actor = seat


@spliced
def _descend(worker: Struct, network: Struct, rivals: Struct, tree: Tree) -> None:
    """Each candidate has a subtree of its own. The path ends at the first node that is new."""
    game, seat = worker.game, worker.world.actor
    came_by, in_tree, worker.depth = mix(wide(1), worker.line[0]), len(tree) > 0, 0
    while in_tree and worker.depth < DEEPEST and _is_before_horizon(worker):
        if game.actor != seat:
            weigh_moves(worker, game, rivals, game.actor, game.phase)
            _make_move(worker, pick_move(worker.moves, worker.seed, game.round, _PLAYOUT_NOISE))
            continue
        node = node_key(game, seat, came_by)
        weigh_moves(worker, game, network, seat, game.phase)
        in_tree = tally_of(tree, node)[0] > 0
        if in_tree:
            revise_priors(tree, node, worker.moves)
        move = pick_move(worker.moves, worker.seed, game.round, _PLAYOUT_NOISE)
        came_by = mix(node, move)
        worker.path[worker.depth, 0], worker.path[worker.depth, 1] = node, came_by
        worker.depth += 1
        _make_move(worker, move)


@spliced
def _play_out(worker: Struct, network: Struct, rivals: Struct) -> None:
    game = worker.game
    while _is_before_horizon(worker):
        own = game.actor == worker.world.actor
        weigh_moves(worker, game, network if own else rivals, game.actor, game.phase)
        _make_move(worker, pick_move(worker.moves, worker.seed, game.round, _PLAYOUT_NOISE))


@spliced
def _evaluate(worker: Struct, network: Struct, totals: Struct) -> float:
    """Adds the forecast to the totals, and returns the reward that the player sees in it."""
    forecast, seats, seat = worker.forecast, worker.game.seats, worker.world.actor
    set_forecast(worker.game, forecast, network, worker.scratch)
    for each in range(seats):
        totals.scores[each] += forecast.scores[each]
        totals.chances[each] += margin_and_chance(forecast, seats, each)[1]
        for part in range(PART_COUNT):
            totals.parts[each, part] += forecast.parts[each, part]
    margin, chance = margin_and_chance(forecast, seats, seat)
    totals.margin += margin
    totals.chance += chance
    if worker.forgets and worker.game.phase != OVER:
        forget_passed_cards(worker.game, seat)
        set_forecast(worker.game, forecast, network, worker.scratch)
    if worker.value_trust < 1:
        prefer_points_now(worker.game, forecast, worker.value_trust)
    margin, chance = margin_and_chance(forecast, seats, seat)
    return reward_of(margin, chance)


@inline
def _back_up(worker: Struct, tree: Tree, totals: Struct, reward: float, first: float) -> None:
    totals.reward += reward
    totals.squares += (reward - first) ** 2
    for step in range(worker.depth):
        add_result(tree, worker.path[step, 0], reward)
        add_result(tree, worker.path[step, 1], reward)


@inline
def _is_before_horizon(worker: Struct) -> bool:
    rounds: int = worker.game.round - worker.world.round
    return wide(worker.game.phase) != OVER and rounds < wide(worker.horizon)


@inline
def _make_move(worker: Struct, move: int) -> None:
    worker.line[worker.length] = move
    worker.length += 1
    apply(worker.game, move)
