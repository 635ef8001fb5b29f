"""The daily deal: the date alone decides the deal and the rivals."""

from collections.abc import Callable
from datetime import date
from threading import Event

from game.play.background_job import BackgroundJob
from game.play.live_game import LiveGame
from game.play.protocols import Engine, Stopped
from game.play.seats import PlayerSpec, Seats, infos_of, seats_for, specs
from game.rules import Record
from game.rules.dealer import derive_seed

TOP_LEVEL = PlayerSpec("master")
_FIRST_DEAL, _DEALS = 10**8, 9 * 10**8
"""Beyond the numbers of new deals, so that nobody has met one by chance."""
_RIVALS = (
    ("hazel",),
    ("moss", "fern"),
    ("fern",),
    ("hazel", "moss", "rowan"),
    ("rowan",),
    ("clover", "hazel", "fern", "sorrel"),
    ("sorrel", "juniper"),
)
"""From Monday on."""
_POLL = 0.1


def daily_seed(day: date) -> int:
    return _FIRST_DEAL + derive_seed("daily", day.isoformat()) % _DEALS


def daily_seats(day: date, name: str = "") -> Seats:
    return seats_for((None, *specs(_RIVALS[day.weekday()])), name)


def par_for(day: date, engine: Engine, stop: Event, on_round: Callable[[int], None]) -> int:
    """What the top level scores in the person's seat. Raises `Stopped`, or a player's error."""
    seats = daily_seats(day)
    players = [engine.player(seat.computer or TOP_LEVEL) for seat in seats]
    live = LiveGame(Record(infos_of(seats), seed=daily_seed(day)), players)
    live.on_failure = _no_stand_in
    try:
        while not live.over:
            if stop.is_set():
                raise Stopped
            live.advance(_POLL)
            on_round(live.game.round)
    finally:
        live.close()
    return live.game.scores()[live.seat].total


def _no_stand_in(seat: int, error: Exception) -> None:
    raise error


class ParFinder:
    """Works out one day's par in the background, whichever screen is open meanwhile."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._work: tuple[date, BackgroundJob[int]] | None = None
        self.round = 0
        """How far its game has come."""

    def job_for(self, day: date) -> BackgroundJob[int]:
        if not self._work or self._work[0] != day:
            self.close()
            self._work = (
                day,
                BackgroundJob(lambda stop: par_for(day, self._engine, stop, self._reach)),
            )
        return self._work[1]

    def close(self) -> None:
        if self._work:
            self._work[1].cancel()

    def _reach(self, round: int) -> None:
        self.round = round
