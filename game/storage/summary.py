"""The summary of a finished game, which is all that the history and statistics need of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from game.campaign.goals import Medal
from game.play.plain import by_name, to_plain, written_as
from game.play.seats import Seat, Seats, persons_seat, seats_of
from game.rules import Game, Part
from game.rules.pieces import SEAT_COUNTS
from game.rules.record import Record, SeatInfo, Terms

_LARGEST_COUNT = 1_000_000

by_name(Medal)
written_as(
    Seat,
    tuple[str, str],
    lambda seat: (seat.name, seat.info.player),
    lambda pair: Seat.of(SeatInfo(*pair)),
)


@dataclass(frozen=True, kw_only=True)
class Summary(Terms):
    """As a record in the history holds it."""

    ended: datetime
    seed: int | None
    draft: bool
    seats: Seats
    seat: int
    """The person's."""
    scores: tuple[int, ...]
    parts: tuple[int, ...]
    """Of the person's score, by `Part`."""
    rounds: int
    short: bool = False
    """It had a short game's small supply."""
    resigned: bool = False
    """Then the scores are as they stood."""
    medal: Medal = Medal.NONE
    sorts_as: datetime | None = None
    """Its place in the order of play, if an earlier game has a later date."""

    def __post_init__(self) -> None:
        counts = (self.seat, self.rounds, *self.scores, *self.parts)
        if not (
            min(counts) >= 0
            and max(counts) < _LARGEST_COUNT
            and len(self.seats) in SEAT_COUNTS
            and len(self.seats) == len(self.scores) > self.seat
            and len(self.parts) == len(Part)
        ):
            raise ValueError("not a summary")
        try:
            self.ended.astimezone(), (self.sorts_as or self.ended).astimezone()
        except (OverflowError, OSError) as error:
            raise ValueError("not a date that this system can tell") from error

    def plain(self) -> dict[str, Any]:
        """In version 1 of the format, three flags are there even when they are false."""
        return {"hints": False, "undone": False, "tutorial": False} | dict(to_plain(self))


def summarise(record: Record, game: Game, ended: datetime) -> Summary:
    """With no medal."""
    seats, scores = seats_of(record.seats), game.scores()
    seat = persons_seat(seats)
    return Summary(
        ended=ended.astimezone(),
        seed=record.seed,
        draft=record.draft,
        seats=seats,
        seat=seat,
        scores=tuple(score.total for score in scores),
        parts=scores[seat].parts,
        rounds=game.round,
        short=record.is_short,
        resigned=not game.finished,
        **record.terms(),
    )
