"""The search's inner loop: sample a world, try each candidate in it, and add up the results."""

import numpy as np

from ai.core.futures import FUTURE, note_end, note_move
from ai.core.jit import Struct, copy_record, count_bits, entry, inline, mix, spliced, wide
from ai.core.net.features import items_of
from ai.core.net.policy import add_noise, best_place, policy_move, weigh_moves, weigh_return
from ai.core.net.value import forecast, outlook
from ai.core.sim.city import margin_of
from ai.core.sim.playout import play_at_random, random_play
from ai.core.sim.sampling import HIDDEN, sample_world
from ai.core.sim.simulator import apply, left_of
from ai.core.sim.state import CHOOSE, MAX_MOVES, MAX_SEATS, OVER, PART_COUNT, STATE
from ai.core.styles import leaning
from ai.core.tree import Tree, add_result, node_key, revise_priors, tally_of

REWARD, MARGIN, CHANCE, SQUARES = range(4)
"""A candidate's totals. The last sums the squared differences from the first one's reward."""
EXPECTED, SEATS_CHANCE, FORECAST_SIZE = range(PART_COUNT, PART_COUNT + 3)
"""A seat's forecast: the parts of its score, and then these."""
_DEEPEST = 64
TRACED_WORLDS = 32

LANE = np.dtype(
    [
        ("world", STATE),
        ("game", STATE),
        ("room", HIDDEN),
        ("horizon", "i8"),  # in rounds, this one included
        ("value_trust", "f8"),  # from 0, which only counts what a seat has, to 1
        ("style", "i8"),
        ("leanings", "f8", MAX_MOVES),  # of the moves that `score_moves` lists
        ("count", "i8"),
        ("candidates", "i8", MAX_MOVES),
        ("totals", "f8", (MAX_MOVES, 4)),
        ("forecasts", "f8", (MAX_MOVES, MAX_SEATS, FORECAST_SIZE)),  # totals too
        ("path", "i8", _DEEPEST),
        ("cells", "i8", MAX_MOVES),
        ("tracing", "?"),  # then there is one candidate, and each world fills one of the futures
        ("traced", "i8"),
        ("futures", FUTURE, TRACED_WORLDS),
    ],
    align=True,
)
"""One thread's part of a search."""

WIN_POINTS = 20.0
MARGIN_POINTS = 0.5
"""In an even game the reward moves by about 1 for a point, as the policy's priors do."""
_RIVAL_NOISE = 0.4
_PLAYOUT_NOISE = 0.15


@spliced
def _rivals_choose(world: Struct, scratch: Struct, network: Struct, seat: int) -> None:
    """Rivals decide before the candidate is known, so that they cannot answer it."""
    waiting = left_of(world, world.resolver)
    for _ in range(world.unresolved - 1):
        if waiting != seat:
            move = policy_move(world, scratch, network, waiting, wide(CHOOSE), _RIVAL_NOISE)
            world.choice[waiting] = move
        waiting = left_of(world, waiting)
    for rival in range(world.seats):
        while rival != seat and world.pending >> rival & 1:
            world.actor = rival
            apply(world, policy_move(world, scratch, network, rival, world.phase, _RIVAL_NOISE))
    world.actor = seat


@inline
def _short_sighted(game: Struct, scratch: Struct, value_trust: float) -> None:
    """Pulls the forecast towards a beginner's: the score now, and a little for things in hand."""
    for seat in range(game.seats):
        bonuses = items_of(game.bonus[seat, 0] + game.bonus[seat, 1] + game.bonus[seat, 2])
        things = min(game.stock[seat], 6) + min(count_bits(game.tiles[seat]), 4)
        things += bonuses[0] + bonuses[1] + bonuses[2]
        plain = game.score[seat] + 0.5 * things * (game.phase != OVER)
        scratch.expected[seat] = plain + value_trust * (scratch.expected[seat] - plain)


@spliced
def _try(
    lane: Struct, scratch: Struct, network: Struct, rivals: Struct, tree: Tree, place: int
) -> float:
    game, move = lane.game, lane.candidates[place]
    copy_record(game, lane.world)
    seat, last_round = game.actor, game.round + lane.horizon
    # 1. The candidate. Each has a subtree of its own.
    came_by, depth, in_tree = mix(wide(1), move), 0, len(tree) > 1
    apply(game, move)
    # 2. Down the tree while it knows the seat's position, then on by the policy alone.
    while game.phase != OVER and game.round < last_round:
        weigh_moves(
            game, scratch, network if game.actor == seat else rivals, game.actor, game.phase
        )
        in_tree &= depth < _DEEPEST
        at_node = in_tree and game.actor == seat
        node = 0
        if at_node:
            node = node_key(game, seat, came_by)
            in_tree = tally_of(tree, node)[0] > 0
            if in_tree:
                revise_priors(tree, node, scratch)
        add_noise(game, scratch, game.actor, _PLAYOUT_NOISE)
        move = scratch.moves[best_place(scratch)]
        if at_node:
            came_by = mix(node, move)
            lane.path[depth], lane.path[depth + 1] = node, came_by
            depth += 2
        if lane.tracing:
            note_move(lane.futures[lane.traced], game, seat, lane.world.round, move)
        apply(game, move)
    # 3. The value function judges the rest of the game.
    forecast(game, scratch, network)
    for each in range(game.seats):
        for part in range(EXPECTED):
            lane.forecasts[place, each, part] += scratch.parts[each, part]
        lane.forecasts[place, each, EXPECTED] += scratch.expected[each]
        lane.forecasts[place, each, SEATS_CHANCE] += outlook(game, scratch, each)[1]
    margin, chance = outlook(game, scratch, seat)
    lane.totals[place, MARGIN] += margin
    lane.totals[place, CHANCE] += chance
    if lane.value_trust < 1:
        _short_sighted(game, scratch, lane.value_trust)
        margin, chance = outlook(game, scratch, seat)
    # 4. Winning comes first, but the margin keeps a settled game worth playing well.
    reward = WIN_POINTS * chance + MARGIN_POINTS * margin
    lane.totals[place, REWARD] += reward
    for step in range(depth):
        add_result(tree, lane.path[step], reward)
    if lane.tracing:
        future = lane.futures[lane.traced]
        future.worth, future.margin, future.chance = reward, margin, chance
        note_end(future, game, scratch, lane.world.round)
        lane.traced += 1
    return reward


@entry
def simulate(
    lane: Struct,
    scratch: Struct,
    network: Struct,
    rivals: Struct,
    tree: Tree,
    known: Struct,
    hidden: Struct,
    seed: int,
    worlds: int,
) -> None:
    """Tries every candidate in each of so many fresh worlds. `rivals` is their policy."""
    for number in range(worlds):
        scratch.noise_seed = mix(seed, number)
        sample_world(lane.world, known, hidden, lane.room, scratch.noise_seed)
        _rivals_choose(lane.world, scratch, rivals, known.actor)
        first = 0.0
        for place in range(lane.count):
            reward = _try(lane, scratch, network, rivals, tree, place)
            first = first if place else reward
            lane.totals[place, SQUARES] += (reward - first) ** 2


@entry
def simulate_at_random(lane: Struct, known: Struct, hidden: Struct, seed: int, worlds: int) -> None:
    """As `simulate`, for the `flat` baseline: random play to the end, and the margin alone."""
    world, game, seat = lane.world, lane.game, known.actor
    for number in range(worlds):
        sample_world(world, known, hidden, lane.room, mix(seed, number))
        waiting = left_of(world, world.resolver)
        for _ in range(world.unresolved - 1):
            if waiting != seat:
                world.choice[waiting] = random_play(world, waiting)
            waiting = left_of(world, waiting)
        for place in range(lane.count):
            copy_record(game, world)
            apply(game, lane.candidates[place])
            play_at_random(game, lane.cells, wide(-1))
            margin = margin_of(game, seat)
            lane.totals[place, REWARD] += margin
            lane.totals[place, MARGIN] += margin
            lane.totals[place, CHANCE] += (margin > 0) + 0.5 * (margin == 0)


@entry
def score_moves(
    lane: Struct, scratch: Struct, network: Struct, known: Struct, hidden: Struct
) -> None:
    """Lists the moves with their priors, then any further returns that are the candidates."""
    # The policy reads only how many things are hidden where, so any world will do.
    world = lane.world
    sample_world(world, known, hidden, lane.room, wide(0))
    weigh_moves(world, scratch, network, world.actor, world.phase)
    for place in range(lane.count):
        weigh_return(world, scratch, network, lane.candidates[place])
    for place in range(scratch.count):
        lane.leanings[place] = leaning(world, scratch, lane.style, scratch.moves[place])
