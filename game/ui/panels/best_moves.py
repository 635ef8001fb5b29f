"""The engine's three best moves, with their chances."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.coach.analysis import HINTS
from game.coach.grades import Prospect
from game.rules import Move
from game.ui.kit.text import Text
from game.ui.panels.advice import MOVE, draw_move
from game.ui.panels.frame import Frame
from game.ui.panels.hints import rank_name
from game.ui.panels.waiting import draw_wait

_PAD = 5
BEST_MOVES_HEIGHT = HINTS * MOVE + 2 * _PAD


def draw_best_moves(
    best: Sequence[Prospect],
    note: Text,
    picked: Move | None,
    take: Callable[[Move], object] | None,
    room: FRect,
    frame: Frame,
) -> None:
    """The note stands in their place while there are none."""
    frame.plate("best_moves", room)
    if not (best and take):
        draw_wait(frame, room.inflate(-20, 0), note)
        return
    for at, each in enumerate(best):
        row = FRect(room.x + _PAD, room.y + _PAD + at * MOVE, room.width - 2 * _PAD, MOVE)
        taken = partial(take, each.move)
        draw_move(frame, ("best", at), row, rank_name(at), each, taken, each.move == picked)
