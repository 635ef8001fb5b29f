"""One game: entries in, events out."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from game.rules.entries import Entry, Given
from game.rules.events import Event
from game.rules.flow import Flow
from game.rules.legality import check
from game.rules.notation import parse_entry
from game.rules.pieces import POOL, SEAT_COUNTS
from game.rules.refusals import IllegalMove
from game.rules.scoring import Score, scores_of
from game.rules.state import Phase, Seat, State
from game.rules.view import ONLOOKER, View, view_of

Watcher = Callable[[Event], None]
"""Called with each event while the game stands just after it, so that it can take a view."""


class Game:
    """A game of 2 to 5 seats, and the log that leads to it."""

    def __init__(self, seats: int, log: Iterable[Entry | str] = ()) -> None:
        if seats not in SEAT_COUNTS:
            raise ValueError(f"a game has 2 to 5 seats, not {seats}")
        self.seats = seats
        self.log: list[Entry] = []
        self.event_count = 0
        self.state = State([Seat(pool=POOL[seats]) for _ in range(seats)])
        self._reporter = _Reporter()
        self._steps = Flow(self.state, self._reporter.emit).whole_game()
        self.state.phase = next(self._steps)
        for entry in log:
            self.apply(entry)

    def copy(self) -> "Game":
        """While the seats choose their cards, a game goes on from its state, with no replay."""
        if self.phase is not Phase.CHOOSE:
            return Game(self.seats, self.log)
        game = Game(self.seats, [Given(self.state.copy)])
        game.log, game.event_count = list(self.log), self.event_count
        return game

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def finished(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that have a decision to make, in turn order."""
        return self.state.waiting_for

    @property
    def needs_shuffle(self) -> bool:
        return not self.finished and not self.waiting_for

    def check(self, entry: Entry) -> None:
        """Raises `IllegalMove` unless `entry` may come next."""
        check(self.state, entry)

    def allows(self, entry: Entry) -> bool:
        with suppress(IllegalMove):
            self.check(entry)
            return True
        return False

    def apply(self, entry: Entry | str, watcher: Watcher | None = None) -> list[Event]:
        """Plays on to the next decision or shuffle. An illegal entry changes nothing."""
        if isinstance(entry, str):
            entry = parse_entry(entry)
        self.check(entry)
        self.log.append(entry)
        self._reporter.events, self._reporter.watcher = [], watcher
        self.state.phase = Phase.BUSY
        self.state.phase = self._steps.send(entry)
        self._reporter.watcher = None
        self.event_count += len(self._reporter.events)
        return self._reporter.events

    def view(self, seat: int, open_hands: bool = False) -> View:
        """What `seat` (or `ONLOOKER`) knows. Open hands are for demos and replays."""
        if not ONLOOKER <= seat < self.seats:
            raise ValueError(f"there is no seat {seat}")
        return view_of(self.state, seat, open_hands)

    def scores(self) -> tuple[Score, ...]:
        """The final scores; before the end, the scores if the game ended now."""
        return scores_of(self.state.city, self.state.seats)


class _Reporter:
    """Apart from `Game`, so that the flow does not keep its game alive in a cycle."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.watcher: Watcher | None = None

    def emit(self, event: Event) -> None:
        self.events.append(event)
        if self.watcher:
            self.watcher(event)
