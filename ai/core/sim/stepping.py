"""The simulator a move at a time, for checking it from Python."""

from ai.core.jit import Record, entry
from ai.core.sim.city import count_scores
from ai.core.sim.playout import deal, play_at_random
from ai.core.sim.sampling import sample_world
from ai.core.sim.simulator import apply


@entry
def new_game(game: Record, seats: int, draft: bool, seed: int) -> None:
    deal(game, seats, draft, seed)
    count_scores(game)


@entry
def step(game: Record, scratch: Record, move: int) -> int:
    """Makes `move`, or if it is negative the one that a random playout makes. Returns it."""
    if move < 0:
        return play_at_random(game, scratch, -move)
    apply(game, move)
    count_scores(game)
    return move


@entry
def sample(world: Record, known: Record, hidden: Record, room: Record, seed: int) -> None:
    sample_world(world, known, hidden, room, seed)
