"""The medals and achievements that were won, and whose turn it is among a challenge's deals."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from game.campaign.goals import Medal
from game.storage.database import Database, Table


@dataclass(frozen=True)
class Won:
    challenge: str
    medal: Medal


@dataclass(frozen=True)
class Achieved:
    game: str
    day: date


class Campaign:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A row for each medal, so that no running copy can write a lower one over a higher.
        self._won = Table(database, "medals", Won)
        self._achieved = Table(database, "achievements", Achieved)
        self._tries = Table(database, "challenge_tries", int)

    def medals(self) -> set[Won]:
        return set(self._won.all().values())

    def keep_medals(self, medals: Iterable[Won]) -> None:
        rows = [self._won.row(f"{it.challenge} {it.medal.name.lower()}", it) for it in medals]
        if rows:
            self._database.change(rows, vital=False)

    def achievements(self) -> dict[str, Achieved]:
        return self._achieved.all()

    def keep_achievements(self, achieved: dict[str, Achieved]) -> None:
        if achieved:
            self._database.change([self._achieved.row(*each) for each in achieved.items()], False)

    def count_try(self, challenge: str) -> int:
        """Returns how many were begun before it."""
        before = self._tries.get(challenge) or 0
        self._tries.put(challenge, before + 1)
        return before
