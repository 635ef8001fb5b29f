"""A seat's decisions in a record, each with what the seat knew when it made it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.entries import Move, Play
from game.rules.game import Game
from game.rules.record import Record
from game.rules.view import View


class Decision(NamedTuple):
    entry: int
    """Its index in the log."""
    view: View
    """Just before the move."""
    move: Move

    @property
    def is_play(self) -> bool:
        return isinstance(self.move, Play)

    @property
    def forced(self) -> bool:
        return len(self.view.legal_moves()) == 1


def decisions(record: Record, seat: int) -> Iterator[Decision]:
    game = Game(len(record.seats))
    for index, entry in enumerate(record.log):
        if isinstance(entry, Move) and entry.seat == seat:
            yield Decision(index, game.view(seat), entry)
        game.apply(entry)


def plays_to_grade(record: Record, seat: int) -> list[Decision]:
    """The seat's card plays, one a round."""
    return [each for each in decisions(record, seat) if each.is_play]
