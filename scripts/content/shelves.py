"""Which positions are small enough for the two easiest shelves of puzzles."""

from game.rules import Phase, View

STARTER_ROUNDS, _STARTER_CITY, _STARTER_TILES = 7, 11, 3
_SMALL_CITY = 15


def may_be_starter(view: View) -> bool:
    """A play in an early, small city, with few tiles to choose from."""
    small = len(view.city.buildings) <= _STARTER_CITY and view.me.tile_count <= _STARTER_TILES
    early = view.phase is Phase.CHOOSE and view.round <= STARTER_ROUNDS
    return len(view.seats) == 2 and small and early


def may_be_gentle(view: View) -> bool:
    return len(view.seats) == 2 and len(view.city.buildings) <= _SMALL_CITY
