"""The daily deals that were begun. Results are in the history, by the day that they were dealt for.

Nothing here depends on when a game was played, so a clock that is set wrongly loses nothing.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from datetime import date

from game.storage.finished import FinishedGame


@dataclass
class Dailies:
    begun: list[str] = field(default_factory=list)
    """Days, in ISO 8601."""
    pars: dict[str, int] = field(default_factory=dict)


def check_dailies(dailies: Dailies) -> None:
    for day in (*dailies.begun, *dailies.pars):
        date.fromisoformat(day)


def first_tries(history: Sequence[FinishedGame]) -> dict[date, FinishedGame]:
    """`history` is newest first."""
    return {game.daily: game for game in history if game.daily}


def streak(days: Set[date], today: date) -> int:
    """Days in a row up to today. It stands until today's deal is missed."""
    numbers = {day.toordinal() for day in days}
    last = today.toordinal() - (today not in days)
    return next(count for count in range(len(days) + 1) if last - count not in numbers)


def best_streak(days: Set[date]) -> int:
    return max((streak(days, day) for day in days), default=0)
