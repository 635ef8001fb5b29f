"""A position's faults as the editor sees them: what is wrong, and what is only not entered yet."""

from functools import cached_property
from typing import NamedTuple

from game.rules import Score, Tile
from game.rules.cards import EFFECTS, Counted, EndBonus
from game.rules.city import City
from game.rules.flow import DRAFT_STEPS
from game.rules.pieces import HAND_SIZE, STARTING_TILES
from game.rules.position import Position
from game.rules.position_faults import Fault, Place, Problem, faults
from game.ui.editor import fields
from game.ui.editor.fields import Cursor, Field

_NOT_YET = (
    Problem.TOO_FEW_BUILDINGS,
    Problem.TOKEN_MISSING,
    Problem.STARTING_TILE_MISSING,
    Problem.SUPPLY_EMPTY,
)
_SCORED = (Field.PLOT, Field.CARDS)
_COUNTING_CARDS = (Counted.CARDS_WITH_ACTION, Counted.CARDS_OF_COLOUR)


class Note(NamedTuple):
    cursor: Cursor
    """Where it can be mended."""
    fault: Fault
    wrong: bool
    """If not, entering more will mend it."""

    @property
    def other(self) -> Cursor | None:
        """The second place, of a fault that has two."""
        other = self.fault.details.get("other")
        return _cursor_of(other) if isinstance(other, Place) else None


class Checks:
    """Of one position, and worked out once."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @cached_property
    def city(self) -> City:
        return self.position.city()

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        return self.position.scores()

    @cached_property
    def notes(self) -> list[Note]:
        """What is wrong comes first, and the rest in the order in which it is asked for."""
        notes = [
            Note(self._cursor(fault), fault, self._is_wrong(fault))
            for fault in faults(self.position)
        ]
        turn = {cursor: at for at, cursor in enumerate(fields.order(self.position), 1)}
        return sorted(notes, key=lambda note: -1 if note.wrong else turn.get(note.cursor, 0))

    @cached_property
    def wrong(self) -> list[Note]:
        return [note for note in self.notes if note.wrong]

    @property
    def wrong_count(self) -> int:
        """A double is told at both its places, and is one fault."""
        return len(
            {
                (note.fault.problem, note.fault.details.get("piece") or note.cursor)
                for note in self.wrong
            }
        )

    def wrong_at(self, cursor: Cursor) -> Note | None:
        return next((note for note in self.wrong if note.cursor == cursor), None)

    @cached_property
    def spoiling_the_count(self) -> list[Note]:
        """Those that are wrong with a building or a card that was won."""
        return [
            note
            for note in self.wrong
            if note.cursor.field in _SCORED and (note.other or note.cursor).field in _SCORED
        ]

    def uncounted(self, seat: int) -> Tile | None:
        """An end-game card of the seat's that counts cards, while some may still be missing."""
        position, own = self.position, self.position.seats[seat]
        if len(own.characters) >= DRAFT_STEPS and position.cards_won >= position.floors:
            return None
        counting = (
            card
            for card in own.cards
            if isinstance(effect := EFFECTS[card], EndBonus) and effect.counted in _COUNTING_CARDS
        )
        return next(counting, None)

    def _is_wrong(self, fault: Fault) -> bool:
        position = self.position
        match fault.problem:
            case Problem.FLOORS:
                return position.cards_won > position.floors
            case Problem.CHARACTER_COUNT:
                return len(fields.pieces(position, self._cursor(fault))) > DRAFT_STEPS
            case Problem.HAND_SIZE:
                return len(fields.pieces(position, self._cursor(fault))) > HAND_SIZE
            case Problem.PASSED_SIZE:
                return len(position.passed) >= HAND_SIZE - 1 and position.viewer is not None
            case Problem.TOO_FEW_CARDS:
                return len(position.plots) >= len(STARTING_TILES)
        return fault.problem not in _NOT_YET

    def _cursor(self, fault: Fault) -> Cursor:
        seats = self.position.seats
        cards = [len(seat.cards) for seat in seats]
        match fault.problem:
            case Problem.FLOORS if self.position.cards_won > self.position.floors:
                return Cursor(Field.CARDS, cards.index(max(cards)))
            case Problem.FLOORS | Problem.STARTING_TILE_MISSING:
                return Cursor(Field.CARDS, cards.index(min(cards)))
            case Problem.TOO_MANY_TILES | Problem.SUPPLY_EMPTY:
                return Cursor(Field.SUPPLY)
        return _cursor_of(fault.place)


def _cursor_of(place: Place) -> Cursor:
    return Cursor(Field[place.area.name], place.at)
