"""The simulator a move at a time, for checking it from Python."""

from ai.core.jit import Struct, entry
from ai.core.sim.city import count_scores
from ai.core.sim.playout import deal, play_at_random
from ai.core.sim.sampling import sample_world
from ai.core.sim.simulator import apply


@entry
def new_game(game: Struct, seats: int, draft: bool, seed: int) -> None:
    deal(game, seats, draft, seed)
    count_scores(game)


@entry
def step(game: Struct, cells: Struct, move: int) -> int:
    """Makes `move`, or if it is negative the one that a random playout makes. Returns it."""
    if move < 0:
        return play_at_random(game, cells, -move)
    apply(game, move)
    count_scores(game)
    return move


@entry
def sample(world: Struct, known: Struct, hidden: Struct, room: Struct, seed: int) -> None:
    sample_world(world, known, hidden, room, seed)
