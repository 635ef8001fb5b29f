"""The simulations of the `flat` baseline: random play to the end, judged by the margin alone."""

from ai.core.jit import Struct, copy_record, entry, mix
from ai.core.sim.city import margin_of
from ai.core.sim.playout import play_at_random, random_play
from ai.core.sim.sampling import sample_world
from ai.core.sim.simulator import apply, left_of


@entry
def simulate_at_random(worker: Struct, view: Struct, seed: int, worlds: int) -> None:
    world, game, seat = worker.world, worker.game, view.game.actor
    for number in range(worlds):
        sample_world(world, view, mix(seed, number))
        waiting = left_of(world, world.resolver)
        for _ in range(world.unresolved - 1):
            if waiting != seat:
                world.choice[waiting] = random_play(world, waiting)
            waiting = left_of(world, waiting)
        for place in range(worker.count):
            copy_record(game, world)
            apply(game, worker.candidates[place])
            play_at_random(game, worker.moves)
            margin, totals = margin_of(game, seat), worker.totals[place]
            totals.reward += margin
            totals.margin += margin
            totals.chance += (margin > 0) + 0.5 * (margin == 0)
