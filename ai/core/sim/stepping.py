"""The simulator a move at a time, for checking it from Python."""

from ai.core.jit import Struct, entry
from ai.core.sim.city import count_scores
from ai.core.sim.memory import apply_and_remember, observe
from ai.core.sim.moves import list_moves
from ai.core.sim.playout import deal, random_move
from ai.core.sim.sampling import sample_world


@entry
def new_game(game: Struct, seats: int, draft: bool, seed: int) -> None:
    deal(game, seats, draft, seed)
    count_scores(game)


@entry
def look(game: Struct, memory: Struct, view: Struct, moves: Struct) -> None:
    """Fills in the view and the moves of the seat to decide."""
    observe(view, game, memory)
    list_moves(game, game.actor, game.phase, moves)


@entry
def step(game: Struct, memory: Struct, moves: Struct, move: int) -> int:
    """Makes `move`, or if it is negative the one that a random playout makes. Returns it."""
    if move < 0:
        move = random_move(game, moves)
    apply_and_remember(game, memory, move)
    count_scores(game)
    return move


@entry
def sample(world: Struct, view: Struct, seed: int) -> None:
    sample_world(world, view, seed)
