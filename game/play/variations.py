"""A game and the other ways that it could have gone, as a tree of lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from game.play.ledger import Moment, moments_after
from game.rules import Entry, Game, IllegalMove, Move, Phase, Record
from game.rules.entries import Given
from game.rules.record import Variation
from game.rules.record_reader import MAX_VARIATIONS


class TooManyLines(Exception):
    pass


class Turn(NamedTuple):
    """A time at which seats decide, together or alone."""

    round: int
    phase: Phase
    draft_step: int


class Line:
    """It only ever grows. `fork` entries at its start are its parent's."""

    def __init__(self, seats: int, log: Sequence[Entry], parent: "Line | None" = None) -> None:
        """Raises `IllegalMove`."""
        self.parent = parent
        self.model = parent
        """The line on which its first move was made. The others answer as they did there."""
        self.fork = _shared(parent.log, log) if parent else 0
        self.game: Game = parent.game_at(self.fork) if parent else Game(seats)
        """As the line ends."""
        self.turns: list[Turn] = parent.turns[: self.fork] if parent else []
        """For each entry."""
        self.choices: list[int] = [at for at in parent.choices if at < self.fork] if parent else []
        """The entries at which a seat had more than one move."""
        self.computed: set[int] = set()
        """Those of its own entries that the computer has chosen since the board was opened."""
        self._rounds: list[Game] = []
        """Copies from the start of its own rounds, so that no place needs a long replay."""
        self._moments: list[list[Moment]] = []
        """For each of its own entries, as far as they have been asked for."""
        for entry in log[self.fork :]:
            self.add(entry)

    @property
    def log(self) -> list[Entry]:
        return self.game.log

    @property
    def turn(self) -> Turn:
        """At its end."""
        game, first = self.game, self.game.state.seats[0]
        return Turn(game.round, game.phase, len(first.characters) + 1 if first.offer else 0)

    def turn_at(self, at: int) -> Turn:
        return self.turns[at] if at < len(self.turns) else self.turn

    def add(self, entry: Entry) -> None:
        self.game.check(entry)
        if isinstance(entry, Move) and self._has_a_choice(entry.seat):
            self.choices.append(len(self.log))
        self.turns.append(self.turn)
        self.game.apply(entry)
        if self.game.phase is Phase.CHOOSE and self.game.round > self.turns[-1].round:
            self._rounds.append(self.game.copy())

    def game_at(self, at: int) -> Game:
        """A new one, after so many entries."""
        lines = (self, *self.ancestors())
        limits = accumulate((at, *(line.fork for line in lines)), min)
        starts = (
            start
            for line, limit in zip(lines, limits, strict=False)
            for start in reversed(line._rounds)
            if len(start.log) <= limit
        )
        game = start.copy() if (start := next(starts, None)) else Game(self.game.seats)
        for entry in self.log[len(game.log) : at]:
            game.apply(entry)
        return game

    def moments(self, at: int) -> list[Moment]:
        """Of so many entries."""
        if (done := self.fork + len(self._moments)) < at:
            game = self.game_at(done)
            self._moments += [moments_after(game, [entry]) for entry in self.log[done:at]]
        before = self.parent.moments(min(at, self.fork)) if self.parent else []
        return [*before, *chain.from_iterable(self._moments[: max(0, at - self.fork)])]

    def _has_a_choice(self, seat: int) -> bool:
        always = self.game.phase in (Phase.CHOOSE, Phase.TAKE)
        return always or len(self.game.view(seat).legal_moves()) > 1

    def move_at(self, at: int) -> Move | None:
        entry = self.log[at] if at < len(self.log) else None
        return entry if isinstance(entry, Move) else None

    def stops(self, seat: int) -> list[int]:
        """Just before each of the seat's decisions, and at the end."""
        own = (at for at in self.choices if (move := self.move_at(at)) and move.seat == seat)
        return [*own, len(self.log)]

    def entries_in(self, turn: Turn, seat: int | None = None) -> list[int]:
        """The returns come once in a game, in whichever round."""
        return [
            at
            for at, each in enumerate(self.turns)
            if (each == turn or each.phase is turn.phase is Phase.RETURN)
            and (move := self.move_at(at))
            and seat in (None, move.seat)
        ]

    def moves_in(self, turn: Turn, seat: int) -> list[Move]:
        return list(filter(None, map(self.move_at, self.entries_in(turn, seat))))

    def start_of(self, turn: Turn) -> int | None:
        """None if the line never comes to it."""
        at_end = len(self.log) if turn == self.turn else None
        return self.turns.index(turn) if turn in self.turns else at_end

    def models(self) -> Iterator["Line"]:
        line = self.model
        while line:
            yield line
            line = line.model

    def ancestors(self) -> Iterator["Line"]:
        """The nearest first."""
        line = self.parent
        while line:
            yield line
            line = line.parent


class Place(NamedTuple):
    """Just before an entry of a line."""

    line: Line
    at: int

    @classmethod
    def of_entry(cls, line: Line, at: int) -> "Place":
        """On the line that the entry belongs to: a variation begins with its parent's."""
        while line.parent and at < line.fork:
            line = line.parent
        return cls(line, at)


class Variations:
    def __init__(self, record: Record) -> None:
        self._seats = len(record.seats)
        self.main = Line(self._seats, record.log)
        self.lines = [self.main]
        """Each comes after its parent."""
        self.add(record.variations)

    def add(self, variations: Iterable[Variation]) -> bool:
        """Those that make no sense are left out. Returns whether there was room for the rest."""
        all_fit = True
        for each in variations:
            try:
                self.line_with([*self.main.log[: each.after], *each.log])
            except IllegalMove:
                continue
            except TooManyLines:
                all_fit = False
        return all_fit

    @property
    def state(self) -> list[tuple[Line, int]]:
        """It differs after any change."""
        return [(line, len(line.log)) for line in self.lines]

    def line_with(self, log: Sequence[Entry]) -> Line:
        """One that begins with those entries. It is made, or made longer, if there is none.

        Raises `IllegalMove` or `TooManyLines`, and then changes nothing.
        """
        nearest = max(self.lines, key=lambda line: _shared(line.log, log))
        shared = _shared(nearest.log, log)
        if shared == len(log):
            return nearest
        line = Line(self._seats, log, nearest)
        if shared < len(nearest.log) or nearest is self.main:
            if len(self.lines) > MAX_VARIATIONS:
                raise TooManyLines
            self.lines.append(line)
            return line
        for entry in log[shared:]:
            nearest.add(entry)
        return nearest

    def delete(self, line: Line) -> None:
        """With all that branch from it."""
        self.lines = [it for it in self.lines if it is not line and line not in it.ancestors()]

    def children(self, line: Line) -> list[Line]:
        return sorted((it for it in self.lines if it.parent is line), key=lambda it: it.fork)

    def guesses_from(self, line: Line) -> int | None:
        """The line's first entry that is a shuffle which the game did not have."""
        real = {entry for entry in self.main.log if not isinstance(entry, Move | Given)}
        guesses = (at for at, it in enumerate(line.log) if not (isinstance(it, Move) or it in real))
        return next(guesses, None)

    def for_the_record(self) -> tuple[Variation, ...]:
        shared = ((line, _shared(self.main.log, line.log)) for line in self.lines[1:])
        return tuple(Variation(after, tuple(line.log[after:])) for line, after in shared)


def _shared(one: Sequence[Entry], other: Sequence[Entry]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    differing = (at for at, (a, b) in pairs if a is not b and a != b)
    return next(differing, min(len(one), len(other)))
