"""The summary of a finished game, which is all that the history and statistics need of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date as Day
from datetime import datetime
from functools import cached_property

from game.campaign.goals import Medal
from game.campaign.medals import medal_of
from game.play.plain import by_name
from game.play.rated import Unrated, unrated_for
from game.play.rivals import plays_as_today, ratings_with
from game.play.seats import PlayerSpec, Seats, persons_seat, seats_of
from game.rules import Game, Part
from game.rules.pieces import SEAT_COUNTS
from game.rules.record import Record, SeatInfo
from game.rules.scoring import winners

_LARGEST_COUNT = 1_000_000
by_name(Medal)


@dataclass(frozen=True)
class Summary:
    """As a record in the history holds it."""

    ended: datetime
    seed: int | None
    draft: bool
    seats: tuple[tuple[str, str], ...]
    """Each one's name and player."""
    seat: int
    """The person's."""
    scores: tuple[int, ...]
    parts: tuple[int, ...]
    """Of the person's score, by `Part`."""
    rounds: int
    hints: bool
    undone: bool
    tutorial: bool
    retry: bool = False
    resigned: bool = False
    """Then the scores are as they stood."""
    known_deal: bool = False
    stand_in: bool = False
    network: str | None = None
    ladder: int = 1
    daily: Day | None = None
    """The day whose deal this was the first try at."""
    challenge: str | None = None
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


def summarise(
    record: Record, game: Game, ended: datetime, sorts_as: datetime | None = None
) -> Summary:
    seat, scores = persons_seat(seats_of(record.seats)), game.scores()
    return Summary(
        ended=ended.astimezone(),
        seed=record.seed,
        draft=record.draft,
        seats=tuple((each.name, each.player) for each in record.seats),
        seat=seat,
        scores=tuple(score.total for score in scores),
        parts=scores[seat].parts,
        rounds=game.round,
        hints=record.hints,
        undone=record.undone,
        tutorial=record.tutorial,
        retry=record.retry,
        resigned=not game.finished,
        known_deal=record.known_deal,
        stand_in=record.stand_in,
        network=record.network,
        ladder=record.ladder,
        daily=Day.fromisoformat(record.daily) if record.daily else None,
        challenge=record.challenge,
        medal=medal_of(record) if game.finished else Medal.NONE,
        sorts_as=sorts_as,
    )


@dataclass(frozen=True)
class FinishedGame:
    """A summary in the game's own terms."""

    id: str
    date: datetime
    """When it ended, in local time."""
    seed: int | None
    draft: bool
    seats: Seats
    seat: int
    scores: tuple[int, ...]
    parts: tuple[int, ...]
    rounds: int
    hints: bool = False
    undone: bool = False
    tutorial: bool = False
    retry: bool = False
    resigned: bool = False
    known_deal: bool = False
    stand_in: bool = False
    network: str | None = None
    ladder: int = 1
    daily: Day | None = None
    challenge: str | None = None
    medal: Medal = Medal.NONE

    @classmethod
    def of(cls, id: str, summary: Summary) -> "FinishedGame":
        """Raises `ValueError` for a date that this system cannot tell in local time."""
        fields = vars(summary).copy()
        fields["seats"] = seats_of([SeatInfo(*each) for each in summary.seats])
        del fields["sorts_as"]
        try:
            return cls(id, fields.pop("ended").astimezone(), **fields)
        except (OverflowError, OSError) as error:
            raise ValueError("not a date") from error

    @property
    def score(self) -> int:
        return self.scores[self.seat]

    @cached_property
    def win_share(self) -> float:
        best = winners(self.scores)
        return 1 / len(best) if self.seat in best and not self.resigned else 0.0

    @property
    def margin(self) -> int:
        """The person's score less the best rival's."""
        return self.score - max(self.scores[: self.seat] + self.scores[self.seat + 1 :])

    @cached_property
    def opponents(self) -> list[str]:
        return [each.info.player for at, each in enumerate(self.seats) if at != self.seat]

    @property
    def ratings(self) -> Mapping[str, float]:
        """Of the computer players, as strong as they were then."""
        return ratings_with(self.network, self.ladder)

    @cached_property
    def level(self) -> str:
        """The strongest opponent. Any level counts as stronger than a baseline."""
        table = self.ratings
        return max(self.opponents, key=lambda name: (table.get(name, 0), PlayerSpec(name).rank))

    def met(self, name: str) -> bool:
        """Whether that player was in it, as strong as it is today."""
        return name in self.opponents and plays_as_today(name, self.ladder) and not self.stand_in

    @property
    def assisted(self) -> bool:
        return self.hints or self.undone or self.tutorial or self.known_deal

    @cached_property
    def unrated(self) -> Unrated | None:
        return unrated_for(self, [seat.info.player for seat in self.seats])

    @property
    def rated(self) -> bool:
        return not self.unrated

    @property
    def counts(self) -> bool:
        """Whether it is a whole game of the person's own, for the statistics."""
        return not (self.tutorial or self.retry or self.challenge) and self.people < 2

    @cached_property
    def people(self) -> int:
        return sum(seat.is_person for seat in self.seats)
