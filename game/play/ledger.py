"""Every change in every seat's score, with its cause."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rules import Entry, Game, Part, Score, events

Cause = events.Revealed | events.HandDiscarded | events.TilesReturned | None
"""None is the set-up."""

SETTLES = (
    events.CardKept
    | events.CardDiscarded
    | events.HandDiscarded
    | events.SupplyRanOut
    | events.TilesReturned
    | events.RoundBegan
)
"""After these, all that one cause does to the scores has happened."""


class Moment(NamedTuple):
    event: events.Event
    scores: tuple[Score, ...] | None
    """Just after it, if it settles them."""


class Change(NamedTuple):
    round: int
    seat: int
    cause: Cause
    by: tuple[int, ...]
    """For each `Part`."""


def moments_of(seats: int, log: Iterable[Entry]) -> list[Moment]:
    return moments_after(Game(seats), log)


def moments_after(game: Game, log: Iterable[Entry]) -> list[Moment]:
    """Applies the entries."""
    moments = []

    def watch(event: events.Event) -> None:
        moments.append(Moment(event, game.scores() if isinstance(event, SETTLES) else None))

    for entry in log:
        game.apply(entry, watch)
    return moments


class Ledger:
    def __init__(self) -> None:
        self.changes: list[Change] = []
        self._recent = 0
        """Where the changes begin that came with or after the last round's plays."""
        self._round = 0
        self._play: events.Revealed | None = None
        self._parts: dict[int, tuple[int, ...]] = {}

    def add(self, moment: Moment) -> None:
        event = moment.event
        if isinstance(event, events.Revealed):
            self._recent = self._recent if self._play else len(self.changes)
            self._play = event
        if moment.scores:
            own = isinstance(event, events.HandDiscarded | events.TilesReturned)
            self.changes += self._differences(moment.scores, event if own else self._play)
        if isinstance(event, events.RoundBegan):
            self._round, self._play = event.number, None

    def parts(self, seat: int) -> tuple[int, ...]:
        return self._parts.get(seat, (0,) * len(Part))

    def recent(self, seat: int) -> int:
        """What the last round's plays, and all since, have done to a seat's total."""
        changes = self.changes[self._recent :]
        return sum(sum(each.by) for each in changes if each.seat == seat and each.round)

    def _differences(
        self, scores: tuple[Score, ...], cause: events.Event | None
    ) -> Iterator[Change]:
        assert isinstance(cause, Cause)
        for seat, now in enumerate(score.parts for score in scores):
            before, self._parts[seat] = self.parts(seat), now
            if now != before:
                by = tuple(a - b for a, b in zip(now, before, strict=True))
                yield Change(self._round, seat, cause, by)
