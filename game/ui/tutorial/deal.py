"""The tutorial's deal, and the rival's moves in it.

The deal was picked from thousands of self-played ones, because sound play in it meets each rule in
turn. A test has the coach grade every move that the lessons ask for.
"""

from game.play.seats import PlayerSpec
from game.rules import Colour, Item, Letter, Move, MoveToken, Play, Space, Take, Tile
from game.ui.tutorial.step import LEARNER, RIVAL

DEAL = 25583
OPPONENT = PlayerSpec("easy")

_R1, _R2 = (Tile(Colour.RED, n) for n in (1, 2))
_B3, _B5, _B17 = (Tile(Colour.BLUE, n) for n in (3, 5, 17))
_Y15, _Y17 = (Tile(Colour.YELLOW, n) for n in (15, 17))
_B, _C, _D, _E, _L = map(Letter, "BCDEL")
_TAKE = Take(RIVAL, Item.RESOURCE)

RIVALS_MOVES: dict[int, tuple[Move, ...]] = {
    1: (Play(RIVAL, _B3, _B17),),
    2: (Play(RIVAL, _L), _TAKE),
    3: (Play(RIVAL, _R2, _Y15),),
    4: (Play(RIVAL, _B), _TAKE),
    5: (Play(RIVAL, _C, _Y17), MoveToken(RIVAL, Space(2, -2))),
    6: (Play(RIVAL, _E, _B5), MoveToken(RIVAL, Space(3, 0))),
    7: (Play(RIVAL, _R1),),
    8: (Play(RIVAL, _D), _TAKE),
}
"""By round."""

FORCED = MoveToken(LEARNER, Space(0, 3))
"""The game makes this move for the learner, so no step asks for it."""
