"""The stored games, each with its stakes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.career.stakes import Help, Stakes, medal_of
from game.play.rivals import plays_as_today, ratings_with
from game.play.seats import PlayerSpec
from game.rules.scoring import winners
from game.storage import SavedGame
from game.storage.history import History, Indexed
from game.storage.summary import Summary


@dataclass(frozen=True)
class UnfinishedGame(SavedGame):
    """Its record has the terms on which it would go on today."""

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes.of(self.record)

    @property
    def giving_up_resigns(self) -> bool:
        return self.stakes.giving_up_resigns(self.round)


@dataclass(frozen=True, kw_only=True)
class FinishedGame(Summary):
    """`ended` is in local time."""

    id: str

    @classmethod
    def of(cls, id: str, summary: Summary) -> "FinishedGame":
        fields: dict[str, Any] = {**vars(summary), "ended": summary.ended.astimezone()}
        return cls(id=id, **fields)

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes.under(self, [seat.info.player for seat in self.seats], self.short)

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
        as_today = name in self.opponents and plays_as_today(name, self.ladder)
        return as_today and Help.STAND_IN not in self.stakes.help


class FinishedGames:
    def __init__(self, history: History) -> None:
        self._history = history
        self._made: dict[str, tuple[Indexed, FinishedGame]] = {}
        self._stored: dict[str, Indexed] = {}
        self.last_listed: tuple[FinishedGame, ...] = ()

    def all(self) -> list[FinishedGame]:
        """Newest first, and without copies."""
        if (stored := self._history.games()) != self._stored:
            self.last_listed, self._stored = tuple(self._list(stored)), stored
        return list(self.last_listed)

    def _list(self, stored: dict[str, Indexed]) -> list[FinishedGame]:
        # A copy's name is the longer one.
        by_name = sorted(stored, key=lambda id: (len(id), id), reverse=True)
        originals = {(_identity(stored[id]), stored[id].moves): id for id in by_name}
        games, seen = [], set()
        for id in sorted(originals.values(), key=lambda id: (stored[id].order, id)):
            game, identity = self._game(id, stored[id]), _identity(stored[id])
            # A copy of a save, played to another end, had its cards known.
            known = identity in seen and game.seed is not None
            games.append(replace(game, known_deal=True) if known else game)
            seen.add(identity)
        return games[::-1]

    def _game(self, id: str, indexed: Indexed) -> FinishedGame:
        if id not in self._made or self._made[id][0] is not indexed:
            game = FinishedGame.of(id, indexed.summary)
            if indexed.bare and game.stakes.challenge and (record := self._history.load(id)):
                game = replace(game, medal=medal_of(record))
            self._made[id] = indexed, game
        return self._made[id][1]


def _identity(game: Indexed) -> tuple[int | None, object]:
    """What copies of a record, or of the save before it, have in common."""
    return game.summary.seed, game.began or game.summary.ended
