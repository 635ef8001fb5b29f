"""A record cut into steps, for the replay viewer. Any step can be reached from any other."""

from bisect import bisect_right
from itertools import accumulate

from game.play.beats import Beat, beats_of
from game.play.ledger import moments_of
from game.rules import Game, View, events
from game.rules.record import Record

_BEGINS_A_STEP = events.Revealed | events.HandDiscarded | events.CharactersShown | events.GameEnded


class ReplaySteps:
    def __init__(self, record: Record) -> None:
        self._record = record
        self.moments = moments_of(len(record.seats), record.log)
        self.events = [moment.event for moment in self.moments]
        game = Game(len(record.seats))
        self._ends = list(accumulate(len(game.apply(entry)) for entry in record.log))
        """For each entry, how many events have happened after it."""
        self.stops = [
            at
            for at, event in enumerate(self.events)
            if isinstance(event, _BEGINS_A_STEP)
            or (isinstance(event, events.CharactersOffered) and event.step > 1)
        ]
        """For each step, how many events have happened when it is reached."""
        self.stops.append(len(self.events))

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    @property
    def first_play(self) -> int:
        """The step at which the first cards are about to be shown, or else the last."""
        stops = enumerate(self.stops[:-1])
        plays = (step for step, at in stops if isinstance(self.events[at], events.Revealed))
        return next(plays, self.last)

    @property
    def finished(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], events.GameEnded)

    def view_at(self, step: int, seat: int, open_hands: bool) -> View:
        stop = self.stops[step]
        if not stop:
            return Game(len(self._record.seats)).view(seat, open_hands)
        return self._beats(stop - 1, stop, seat, open_hands)[0].view

    def beats_to(self, step: int, seat: int, open_hands: bool) -> list[Beat]:
        """From the step before."""
        return self._beats(self.stops[step - 1], self.stops[step], seat, open_hands)

    def _beats(self, start: int, end: int, seat: int, open_hands: bool) -> list[Beat]:
        """By their places among all the events."""
        first, last = (bisect_right(self._ends, at) for at in (start, end - 1))
        before = self._ends[first - 1] if first else 0
        entries = self._record.log[first : last + 1]
        return beats_of(self._record.replay(first), entries, seat, open_hands)[
            start - before : end - before
        ]
