"""Where a game's chance comes from."""

import secrets
from collections.abc import Sequence

from game.rules import Entry, Move
from game.rules.dealer import derive_seed

LARGEST_NEW_SEED = 999_999


def new_seed() -> int:
    """A deal number short enough to read out."""
    return 1 + secrets.randbelow(LARGEST_NEW_SEED)


def player_seed(deal: int, log: Sequence[Entry], seat: int) -> int:
    """For a seat's next move, at the table and in the arena alike.

    It differs from move to move, and tells a player nothing of the deal.
    """
    moves = sum(isinstance(entry, Move) and entry.seat == seat for entry in log)
    return derive_seed("player", deal, seat, moves)
