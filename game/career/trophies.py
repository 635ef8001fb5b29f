"""The medals, achievements and records so far. What was once won outlasts its game's file."""

import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from game.campaign.achievements import (
    FIRST_LESSON,
    FIRST_PUZZLE,
    OF_GAMES,
    RECORDS,
    Figures,
    Played,
    Standing,
    Study,
    figures_in,
    record_for,
)
from game.campaign.goals import Medal
from game.campaign.measures import Measure
from game.campaign.medals import tallies_of
from game.career.games import FinishedGame
from game.coach.progress import Progress
from game.coach.puzzles import LESSONS, shipped
from game.storage import Store
from game.storage.campaign import Achieved, Won

_ENTRIES_A_PART = 8


class Trophy(NamedTuple):
    """How far an achievement has come, or what a record is."""

    value: int
    won: bool = False
    game: str | None = None
    """The one that won it, if that is still in the history."""
    day: date | None = None


class Trophies:
    """`games` is the history, newest first."""

    def __init__(self, store: Store, games: Sequence[FinishedGame]) -> None:
        self._store, self._games = store, games
        self._replays = self._replaying()
        self._played: dict[str, Played] = {}

    @cached_property
    def _days(self) -> dict[str, date]:
        return {game.id: game.ended.date() for game in self._games}

    @cached_property
    def _figures(self) -> dict[str, Figures | None]:
        kept, games = self._store.figures, filter(_has_figures, self._games)
        return {game.id: kept.get(game.id, game.ended) for game in games}

    @cached_property
    def unread(self) -> list[FinishedGame]:
        """Those whose figures are still to be worked out, oldest first."""
        return [game for game in reversed(self._games) if self._figures.get(game.id, {}) is None]

    def medals(self, before: FinishedGame | None = None) -> dict[str, Medal]:
        """Or as they were before a game whose medal is not stored yet."""
        won = won_in(game for game in self._games if game is not before)
        return best_medals(self._store.campaign.medals() | won)

    def achievements(self) -> dict[str, Trophy]:
        played, kept = self.played(), self._store.campaign.achievements()
        studied = studies(self._store.progress.read())
        found = {each.id: Trophy(int(won), won) for each, won in studied.items()}
        for each in OF_GAMES:
            found[each.id] = self._trophy(each.standing(played))
            before = kept.get(each.id)
            if before and not (found[each.id].won and before.game in self._days):
                game = before.game if before.game in self._days else None
                found[each.id] = Trophy(each.target, True, game, before.day)
        return found

    def records(self) -> dict[Measure, Trophy]:
        played = self.played()
        return {each: self._trophy(record_for(each, played)) for each in RECORDS}

    def played(self) -> list[Played]:
        """Oldest first, after the medals whose games are gone."""
        gone = self._store.campaign.medals() - won_in(self._games)
        return [
            *(Played("", {}, (), challenge=each.challenge, medal=each.medal) for each in gone),
            *map(self._as_played, reversed(self._games)),
        ]

    def work_out(self, seconds: float) -> None:
        """Replays unread games until the time is up, and always a part of one."""
        until = time.monotonic() + seconds
        for _part in self._replays:
            if time.monotonic() >= until:
                break

    def _replaying(self) -> Iterator[None]:
        """The newest goes first."""
        while self.unread:
            game = self.unread[-1]
            # A file that cannot be read now gets another chance later.
            if record := self._store.history.load(game.id):
                tallies = tallies_of(record)
                for end in range(record.start, len(record.log), _ENTRIES_A_PART):
                    tallies.through(record.log[:end])
                    yield
                self._figures[game.id] = figures = figures_in(record, tallies)
                self._played.pop(game.id, None)
                self._store.figures.keep({(game.id, game.ended): figures})
            self.unread.pop()
            yield

    def keep(self) -> None:
        """Stores what has been won, apart from its games."""
        campaign = self._store.campaign
        campaign.keep_medals(won_in(self._games) - campaign.medals())
        kept = campaign.achievements()
        campaign.keep_achievements(
            {
                id: Achieved(each.game, each.day)
                for id, each in self.achievements().items()
                if each.game and each.day and id not in kept
            }
        )

    def _as_played(self, game: FinishedGame) -> Played:
        if game.id not in self._played:
            stakes, figures = game.stakes, self._figures.get(game.id) or {}
            self._played[game.id] = Played(
                game.id, figures, game.opponents, bool(stakes.help), stakes.challenge_id, game.medal
            )
        return self._played[game.id]

    def _trophy(self, standing: Standing) -> Trophy:
        won, game = standing.game is not None, standing.game or None
        return Trophy(standing.value, won, game, self._days.get(game or ""))


def studies(progress: Progress) -> dict[Study, bool]:
    """Whether each is earned. A mistake of one's own that is mended counts as a puzzle."""
    solved, lessons = set(progress.solved), {each.id for each in shipped(LESSONS)}
    return {FIRST_LESSON: bool(solved & lessons), FIRST_PUZZLE: bool(solved - lessons)}


def won_in(games: Iterable[FinishedGame]) -> set[Won]:
    medalled = (game for game in games if game.medal)
    return {Won(id, game.medal) for game in medalled if (id := game.stakes.challenge_id)}


def best_medals(won: Iterable[Won]) -> dict[str, Medal]:
    return {each.challenge: each.medal for each in sorted(won, key=lambda each: each.medal)}


def _has_figures(game: FinishedGame) -> bool:
    return game.stakes.earns_achievements and not game.resigned
