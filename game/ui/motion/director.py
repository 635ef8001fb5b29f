"""Shows a game's events one after another. The game itself is always ahead."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from game.play.beats import Beat
from game.play.final_count import with_final_count
from game.rules import View
from game.rules.events import CardsPassed, Event
from game.ui.city.changes import DROP_SECONDS
from game.ui.motion.cues import Cue, cue_for
from game.ui.motion.flights import Flight
from sounds import Effect

_FORESEEN = 16
BANNER_ENTRANCE = 0.15
"""The share of its time that a banner takes to slide in."""


@dataclass
class _Running:
    beat: Beat
    cue: Cue
    age: float = 0.0
    landed: bool = False
    heard: bool = False

    @property
    def flying(self) -> bool:
        return any(self.age < flight.delay + flight.seconds for flight in self.cue.flights)

    @property
    def over(self) -> bool:
        return self.heard and not self.flying and self.age >= self.cue.hold


class Director:
    def __init__(self, view: View, play: Callable[[Effect], None]) -> None:
        self._play = play
        self._queue: deque[Beat] = deque()
        self._running: list[_Running] = []
        self.view = self.coming = view
        """What the table shows, and what it will show once the running cues have landed."""
        self.event: Event | None = None
        """The last to begin."""
        self.events_shown = 0
        """Of the whole game, up to `view`."""
        self.jumps = 0
        """How often it has gone somewhere without showing the way."""
        self.gaps: dict[int, int] = {}
        self.lens: Callable[[View], View] = lambda view: view
        self.home: Callable[[], int] = lambda: 0
        """The seat whose hand is at the bottom."""
        self.on_event: Callable[[Event], None] = lambda event: None
        self.gate: Callable[[Beat], bool] = lambda beat: True
        """Whether a beat may begin now."""

    def add(self, beats: Iterable[Beat]) -> None:
        self._queue.extend(with_final_count(beats))

    def reset(self, view: View, events_shown: int) -> None:
        """Jumps to a view, dropping whatever was still to be shown."""
        self.events_shown = events_shown
        self.jumps += 1
        self._queue.clear()
        self._running.clear()
        self.gaps.clear()
        self.view = self.coming = view
        self.event = None

    @property
    def backlog(self) -> int:
        return len(self._queue)

    def upcoming(self) -> Iterator[View]:
        yield self.coming
        yield from (beat.view for beat in islice(self._queue, _FORESEEN))

    @property
    def moving(self) -> bool:
        return bool(self._running or (self._queue and self.gate(self._queue[0])))

    @property
    def held_back(self) -> Event | None:
        """The next one, if the gate keeps it waiting."""
        return self._queue[0].event if self._queue and not self.gate(self._queue[0]) else None

    @property
    def busy(self) -> bool:
        """Whether the table does not yet show the game as it stands."""
        return bool(self._queue) or any(
            not each.landed or each.age < each.cue.hold for each in self._running
        )

    def update(self, seconds: float) -> bool:
        """Returns whether anything has changed but how far things have flown."""
        before, queued = self._shown, len(self._queue)
        for each in self._running:
            each.age += seconds
        self._land()
        while self._queue and self.gate(self._queue[0]):
            last = self._running[-1] if self._running else None
            if last and last.age < last.cue.hold:
                break
            cue = self._cue(self._queue[0])
            if not cue.overlaps and not all(each.landed for each in self._running):
                break
            self._running.append(_Running(self._begin(cue), cue))
            if cue.sound:
                self._play(cue.sound)
            self._land()
        self._running = [each for each in self._running if not each.over]
        return self._shown != before or len(self._queue) != queued

    @property
    def _shown(self) -> object:
        banner = self.banner and (self.banner[0], min(self.banner[1], BANNER_ENTRANCE))
        return id(self.view), self.hidden, self.busy, banner

    def skip(self) -> None:
        """Goes at once as far as the gate allows."""
        self.jumps += 1
        for each in self._running:
            if not each.landed:
                self._show(each.beat)
        self._running.clear()
        while self._queue and self.gate(self._queue[0]):
            self._show(self._begin(self._cue(self._queue[0])))

    def flights(self) -> Iterator[tuple[Flight, float]]:
        """Each with how far it has come, from 0 to 1."""
        for each in self._running:
            for flight in each.cue.flights:
                share = (each.age - flight.delay) / flight.seconds
                if 0 <= share < 1 or each.age < flight.stays:
                    yield flight, min(1.0, max(0.0, share))

    @property
    def hidden(self) -> set[Hashable]:
        return {key for each in self._running if each.flying for key in each.cue.hides}

    @property
    def banner(self) -> tuple[str, float] | None:
        """Its untranslated words, and how far through its time it is."""
        shown = (each for each in self._running if each.cue.banner and each.age < each.cue.hold)
        return next(((each.cue.banner, each.age / each.cue.hold) for each in shown), None)

    def _cue(self, beat: Beat) -> Cue:
        return cue_for(
            beat.event, self.lens(self.coming), self.lens(beat.view), self.gaps, self.home()
        )

    def _begin(self, cue: Cue) -> Beat:
        beat = self._queue.popleft()
        self.coming = beat.view
        if cue.gap:
            self.gaps[cue.gap[0]] = cue.gap[1]
        if beat.event:
            self.event = beat.event
            self.on_event(beat.event)
        return beat

    def _land(self) -> None:
        for each in self._running:
            if not each.landed:
                if each.age < each.cue.land:
                    return
                each.landed = True
                self._show(each.beat)
            if not each.heard and each.age >= each.cue.land + DROP_SECONDS * each.cue.drops:
                each.heard = True
                if each.cue.landing_sound:
                    self._play(each.cue.landing_sound)

    def _show(self, beat: Beat) -> None:
        self.view = beat.view
        self.events_shown += beat.event is not None
        if isinstance(beat.event, CardsPassed):
            self.gaps.clear()
