"""The campaign's progress: the medals, and whose turn it is among a challenge's deals."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.campaign.goals import Medal
from game.storage.database import Database, Table
from game.storage.finished import FinishedGame
from game.storage.history import History


@dataclass(frozen=True)
class _Won:
    challenge: str
    medal: Medal


class Campaign:
    def __init__(self, database: Database, history: History) -> None:
        self._database, self._history = database, history
        # A row for each medal, so that no running copy can write a lower one over a higher.
        self._won = Table(database, "medals", _Won)
        self._tries = Table(database, "challenge_tries", int)

    def medals(self) -> dict[str, Medal]:
        """The best for each challenge. It outlasts either the game's file or the database."""
        kept = set(self._won.all().values())
        earned = _won_in(self._history.games())
        rows = [
            self._won.row(f"{each.challenge} {each.medal.name.lower()}", each)
            for each in earned - kept
        ]
        if rows:
            self._database.change(rows, vital=False)
        return _best(kept | earned)

    def count_try(self, challenge: str) -> int:
        """Returns how many were begun before it."""
        before = self._tries.get(challenge) or 0
        self._tries.put(challenge, before + 1)
        return before


def medals_in(games: Iterable[FinishedGame]) -> dict[str, Medal]:
    return _best(_won_in(games))


def _won_in(games: Iterable[FinishedGame]) -> set[_Won]:
    return {_Won(game.challenge, game.medal) for game in games if game.challenge and game.medal}


def _best(won: Iterable[_Won]) -> dict[str, Medal]:
    return {each.challenge: each.medal for each in sorted(won, key=lambda each: each.medal)}
