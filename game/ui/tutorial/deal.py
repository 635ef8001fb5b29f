"""The tutorial's deal, and the rival's moves in it.

The deal was picked because each lesson's play comes up in it, in order, while the rival
plays sensibly.
"""

from game.play.seats import PlayerSpec
from game.rules import Colour, Letter, MoveToken, Play, Space, Tile
from game.ui.tutorial.step import RIVAL

DEAL = 16042
OPPONENT = PlayerSpec("easy")

_R3, _R11, _R13, _R14 = (Tile(Colour.RED, n) for n in (3, 11, 13, 14))
_B3, _B4, _B17 = (Tile(Colour.BLUE, n) for n in (3, 4, 17))
_Y1, _Y3, _Y13 = (Tile(Colour.YELLOW, n) for n in (1, 3, 13))
_D, _E = map(Letter, "DE")

RIVALS_MOVES = {
    1: (Play(RIVAL, _R3, _R13),),
    2: (Play(RIVAL, _Y1, _Y13),),
    3: (Play(RIVAL, _B3),),
    4: (Play(RIVAL, _Y3),),
    5: (Play(RIVAL, _E, _R14), MoveToken(RIVAL, Space(3, 0))),
    6: (Play(RIVAL, _D, _B4), MoveToken(RIVAL, Space(3, -1))),
    7: (Play(RIVAL, _B17, _R11),),
    8: (Play(RIVAL, _Y13),),
}
"""By round."""
