"""The summary of a finished game, which is all that the history and statistics need of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date as Day
from datetime import datetime
from typing import Any, NamedTuple

from game.play.rivals import ratings_with
from game.play.seats import PlayerSpec, Seats, persons_seat, seats_of
from game.rules import Game
from game.rules.record import Record, SeatInfo
from game.rules.scoring import winners

_LARGEST_COUNT = 1_000_000


class Parts(NamedTuple):
    """Where a seat's points came from."""

    in_play: float
    cards: float
    new_hands: float
    districts: float


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: str
    date: datetime
    """When it ended, in local time."""
    seed: int | None
    draft: bool
    seats: Seats
    seat: int
    """The person's."""
    scores: tuple[int, ...]
    parts: Parts
    rounds: int
    hints: bool = False
    undone: bool = False
    tutorial: bool = False
    retry: bool = False
    resigned: bool = False
    """Then the scores are as they stood."""
    known_deal: bool = False
    network: str | None = None
    daily: Day | None = None
    """The day whose deal this was the first try at."""

    @property
    def score(self) -> int:
        return self.scores[self.seat]

    @property
    def win_share(self) -> float:
        best = winners(self.scores)
        return 1 / len(best) if self.seat in best and not self.resigned else 0.0

    @property
    def margin(self) -> int:
        """The person's score less the best rival's."""
        return self.score - max(self.scores[: self.seat] + self.scores[self.seat + 1 :])

    @property
    def opponents(self) -> list[str]:
        return [each.info.player for at, each in enumerate(self.seats) if at != self.seat]

    @property
    def ratings(self) -> Mapping[str, float]:
        """Of the computer players, as strong as they were then."""
        return ratings_with(self.network)

    @property
    def level(self) -> str:
        """The strongest opponent. Any level counts as stronger than a baseline."""
        table = self.ratings
        return max(self.opponents, key=lambda name: (table.get(name, 0), PlayerSpec(name).rank))

    @property
    def assisted(self) -> bool:
        return self.hints or self.undone or self.tutorial or self.known_deal

    @property
    def rated(self) -> bool:
        table, own = self.ratings, self.seats[self.seat].is_person and self.counts
        return own and not self.assisted and all(name in table for name in self.opponents)

    @property
    def counts(self) -> bool:
        """Whether it is a whole game of the person's own, for the statistics."""
        return not (self.tutorial or self.retry)


def summarise(record: Record, game: Game, date: datetime) -> dict[str, Any]:
    """The summary as it is stored."""
    seat = persons_seat(seats_of(record.seats))
    scores = game.scores()
    own = scores[seat]
    return {
        "ended": date.astimezone().isoformat(timespec="milliseconds"),
        "seed": record.seed,
        "draft": record.draft,
        "seats": [[each.name, each.player] for each in record.seats],
        "seat": seat,
        "scores": [score.total for score in scores],
        "parts": [own.in_play, own.card_points, own.new_hands, own.district_points],
        "rounds": game.round,
        "hints": record.hints,
        "undone": record.undone,
        "tutorial": record.tutorial,
        "retry": record.retry,
        **({} if game.finished else {"resigned": True}),
        **({"known_deal": True} if record.known_deal else {}),
        **({"network": record.network} if record.network else {}),
        **({"daily": record.daily} if record.daily else {}),
    }


def from_summary(id: str, summary: Any) -> FinishedGame:
    """Raises `ValueError` unless the summary is sound."""
    try:
        game = FinishedGame(
            id,
            datetime.fromisoformat(summary["ended"]).astimezone(),
            summary["seed"],
            summary["draft"] is True,
            seats_of([SeatInfo(name, player) for name, player in summary["seats"]]),
            summary["seat"],
            tuple(summary["scores"]),
            Parts(*summary["parts"]),
            summary["rounds"],
            summary["hints"] is True,
            summary["undone"] is True,
            summary["tutorial"] is True,
            summary.get("retry") is True,
            summary.get("resigned") is True,
            summary.get("known_deal") is True,
            summary.get("network"),
            Day.fromisoformat(summary["daily"]) if "daily" in summary else None,
        )
    except (TypeError, LookupError, OverflowError, OSError) as error:
        raise ValueError("not a summary") from error
    counts = (game.seat, game.rounds, *game.scores, *game.parts)
    if not (
        all(type(count) is int and 0 <= count < _LARGEST_COUNT for count in counts)
        and all(type(each.name) is type(each.info.player) is str for each in game.seats)
        and (game.seed is None or type(game.seed) is int)
        and isinstance(game.network, str | None)
        and len(game.seats) == len(game.scores) > max(1, game.seat)
    ):
        raise ValueError("not a summary")
    return game
