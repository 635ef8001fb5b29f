"""How the person stands with a day's deal. Results go by the day that they were dealt for."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from datetime import date

from game.career.games import FinishedGame, UnfinishedGame
from game.play.daily import daily_seed
from game.storage import Store


@dataclass(frozen=True)
class Daily:
    day: date
    result: FinishedGame | None
    going_on: UnfinishedGame | None
    spent: bool
    """The first try is over, or was thrown away."""
    known: bool
    """The person has met the deal in another way."""
    streak: int
    best_streak: int


def daily_standing(
    day: date, store: Store, history: Sequence[FinishedGame], unfinished: Sequence[UnfinishedGame]
) -> Daily:
    """`unfinished` includes the games that other copies have open."""
    tries = {game.stakes.day: game for game in history if game.stakes.day}
    going_on = next((game for game in unfinished if game.stakes.day == day), None)
    met = {*(game.seed for game in history), *(game.record.seed for game in unfinished)}
    return Daily(
        day,
        tries.get(day),
        going_on,
        spent=day in tries or (store.dailies.was_begun(day) and not going_on),
        known=daily_seed(day) in met or daily_seed(day) in store.known_deals,
        streak=streak(tries.keys(), day),
        best_streak=best_streak(tries.keys()),
    )


def streak(days: Set[date], today: date) -> int:
    """Days in a row up to today. It stands until today's deal is missed."""
    numbers = {day.toordinal() for day in days}
    last = today.toordinal() - (today not in days)
    return next(count for count in range(len(days) + 1) if last - count not in numbers)


def best_streak(days: Set[date]) -> int:
    return max((streak(days, day) for day in days), default=0)
