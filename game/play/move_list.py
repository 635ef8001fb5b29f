"""The rows of the board's list: a seat's moves, with the variations that replace them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.play.board import Board
from game.play.variations import Line, Place
from game.rules import Move, MoveToken, Take


class MoveRow(NamedTuple):
    place: Place
    move: Move | None
    """None at the end of a line."""
    depth: int = 0
    first: bool = False
    """Whether a variation begins with it. It may then be any seat's."""
    folded: int = 0
    """So many of that variation's rows are left out, as the board is elsewhere."""

    @property
    def computed(self) -> bool:
        return self.place.at in self.place.line.computed


def move_rows(board: Board) -> list[MoveRow]:
    return list(_rows(board, board.variations.main, 0))


def _rows(board: Board, line: Line, depth: int) -> Iterator[MoveRow]:
    ats = [at for at in line.stops(board.seat) if at >= line.fork]
    if line.parent:
        first = next((at for at in range(line.fork, ats[-1]) if line.move_at(at)), ats[-1])
        ats = sorted({first, *ats})
        if line is not board.line and line not in board.line.ancestors():
            folded = max(0, len(ats) - 2)
            yield MoveRow(Place(line, first), line.move_at(first), depth, True, folded)
            return
        ats = sorted({*ats, *_new_answers(line, board.variations.main)})
    children = board.variations.children(line)
    for number, at in enumerate(ats):
        # A variation by another seat stands under this seat's move of the same turn.
        turn = line.turn_at(at)
        while children and children[0].fork < at and line.turn_at(children[0].fork) != turn:
            yield from _rows(board, children.pop(0), depth + 1)
        begins = bool(line.parent) and not number
        yield MoveRow(Place(line, at), line.move_at(at), depth, begins)
        while children and children[0].fork <= at:
            yield from _rows(board, children.pop(0), depth + 1)


def _new_answers(line: Line, game: Line) -> Iterator[int]:
    """The decisions that the game did not have, but for the computer's small ones."""
    for at in line.choices:
        if at >= line.fork and (move := line.move_at(at)):
            small = at in line.computed and isinstance(move, Take | MoveToken)
            if not (small or move in game.moves_in(line.turn_at(at), move.seat)):
                yield at
