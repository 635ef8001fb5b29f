"""All that a finished game has earned. The screen shows this, and works none of it out again."""

import time
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

from game.campaign.achievements import ACHIEVEMENTS, Achievement
from game.campaign.challenges import MEDALS_TO_OPEN, QUARTERS, Medals, quarters_open
from game.campaign.goals import Goal, Medal
from game.campaign.measures import Measure
from game.campaign.tally import Tally
from game.career.games import FinishedGame
from game.career.learning import path_so_far
from game.career.rating import Rating, suggested_rival
from game.career.stakes import GameKind
from game.career.statistics import Wins, against, next_level
from game.career.trophies import Trophies
from game.play.rivals import RIVAL_NAMES
from game.storage import Store, Unreadable

T = TypeVar("T")
Steps = Generator[None, None, T]
"""Work that yields often enough for a frame to be drawn in between."""

CATCH_UP_SECONDS = 0.3
"""For older games whose figures are not known yet."""
_GAMES_BEFORE_A_RECORD = 5
"""Among a person's first games, nearly every one would set some."""


@dataclass(frozen=True)
class Earned:
    game: FinishedGame
    rating: Rating | None = None
    next_rival: str = ""
    """The one that now makes the most even game."""
    next_level: str | None = None
    wins: Mapping[str, Wins] = field(default_factory=dict)
    """Against each named rival at the table."""
    missed: Sequence[tuple[Goal, int]] = ()
    """The goals that the next medal still asks for, each with its figure."""
    medal_before: Medal | None = None
    """The challenge's best until now, if this game has beaten it."""
    quarter_opened: int | None = None
    campaign_won: bool = False
    achievements: Sequence[Achievement] = ()
    records: Mapping[Measure, int] = field(default_factory=dict)
    leads_to_lessons: bool = False

    @property
    def medal(self) -> Medal:
        return self.game.medal


class Reckoning:
    """Works out what a stored game has earned, a step at a time or else when it is asked for."""

    def __init__(self, steps: Steps[Earned]) -> None:
        self._steps = self._keeping(steps)
        self._earned: Earned | None = None

    def _keeping(self, steps: Steps[Earned]) -> Steps[None]:
        self._earned = yield from steps

    @property
    def done(self) -> bool:
        return self._earned is not None

    @property
    def earned(self) -> Earned:
        self.complete()
        assert self._earned
        return self._earned

    def step(self) -> None:
        next(self._steps, None)

    def complete(self) -> None:
        for _step in self._steps:
            pass


def earned_by(
    game: FinishedGame,
    tally: Tally | None,
    history: Sequence[FinishedGame],
    rated: Sequence[Rating],
    store: Store,
    table: Mapping[str, float],
) -> Steps[Earned]:
    """`history` has the game. The stored trophies have it only afterwards.

    `tally` is a challenge's last, and `table` rates today's rivals.
    """
    counts = game.stakes.counts
    rivals = (name for name in game.opponents if name in RIVAL_NAMES and game.met(name))
    earned = Earned(
        game,
        rating=next((each for each in rated if each.game.id == game.id), None),
        next_rival=suggested_rival(rated, table),
        next_level=next_level(history) if counts and game.win_share else None,
        wins={name: against(name, history) for name in rivals if counts},
        missed=_missed(game, tally),
        leads_to_lessons=game.stakes.kind is GameKind.TUTORIAL,
    )
    # The trophies then show on their own page, once that can be read. The next run keeps them.
    with suppress(Unreadable):
        yield
        trophies = Trophies(store, history)
        yield from _reading(trophies, game)
        earned = _with_trophies(_with_campaign(earned, trophies.medals(before=game)), trophies)
        yield
        trophies.keep()
        yield
        if path_so_far(store.progress.read(), history).leads_on_from(game.id):
            earned = replace(earned, leads_to_lessons=True)
    return earned


def _reading(trophies: Trophies, game: FinishedGame) -> Steps[None]:
    spent = 0.0
    while trophies.unread and (game in trophies.unread[-1:] or spent < CATCH_UP_SECONDS):
        yield
        began = time.monotonic()
        trophies.work_out(0)
        spent += time.monotonic() - began
    yield


def _missed(game: FinishedGame, tally: Tally | None) -> list[tuple[Goal, int]]:
    if not (tally and (challenge := game.stakes.challenge)):
        return []
    goals = (goal for medal, goal in challenge.goals() if medal == game.medal + 1)
    return [(goal, it.value) for goal in goals if not (it := goal.progress(tally)).status.good]


def _with_campaign(earned: Earned, before: Medals) -> Earned:
    id = earned.game.stakes.challenge_id
    if not id or earned.medal <= (best := before.get(id, Medal.NONE)):
        return earned
    after, last = {**before, id: earned.medal}, QUARTERS[-1]
    opened = quarters_open(after)
    return replace(
        earned,
        medal_before=best,
        quarter_opened=opened - 1 if opened > quarters_open(before) else None,
        campaign_won=last.medalled(before) < MEDALS_TO_OPEN <= last.medalled(after),
    )


def _with_trophies(earned: Earned, trophies: Trophies) -> Earned:
    id, standing = earned.game.id, trophies.achievements()
    records = {each: it.value for each, it in trophies.records().items() if it.game == id}
    whole_games = sum(bool(each.figures) for each in trophies.played())
    # An older game that is still unread may hold the record.
    if trophies.unread or whole_games <= _GAMES_BEFORE_A_RECORD:
        records = {}
    won = [each for each in ACHIEVEMENTS if standing[each.id].game == id]
    return replace(earned, achievements=won, records=records)
