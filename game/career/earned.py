"""All that a finished game has earned. The screen shows this, and works none of it out again."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.campaign.achievements import ACHIEVEMENTS, Achievement
from game.campaign.challenges import MEDALS_TO_OPEN, QUARTERS, Medals, quarters_open
from game.campaign.goals import Goal, Medal
from game.campaign.measures import Measure
from game.campaign.medals import tally_of
from game.career.games import FinishedGame
from game.career.learning import path_so_far
from game.career.rating import Rating, ratings, suggested_rival
from game.career.stakes import GameKind
from game.career.statistics import Wins, against, statistics
from game.career.trophies import Trophies
from game.play.rivals import RIVAL_NAMES
from game.rules import Record
from game.storage import Store, Unreadable

CATCH_UP_SECONDS = 0.3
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


def earned_by(
    game: FinishedGame,
    record: Record,
    history: Sequence[FinishedGame],
    store: Store,
    table: Mapping[str, float],
) -> Earned:
    """`history` has the game, and the stored trophies do not yet. `table` rates today's rivals."""
    rated, counts = ratings(history), game.stakes.counts
    rivals = (name for name in game.opponents if name in RIVAL_NAMES and game.met(name))
    earned = Earned(
        game,
        rating=next((each for each in rated if each.game.id == game.id), None),
        next_rival=suggested_rival(rated, table),
        next_level=statistics(history).next_level if counts and game.win_share else None,
        wins={name: against(name, history) for name in rivals if counts},
        missed=_missed(game, record),
        leads_to_lessons=game.stakes.kind is GameKind.TUTORIAL,
    )
    # The trophies then show on their own page, once that can be read.
    with suppress(Unreadable):
        before = Trophies(store, [each for each in history if each is not game]).medals()
        earned = _with_trophies(_with_campaign(earned, before), Trophies(store, history))
        if path_so_far(store.progress.read(), history).leads_on_from(game.id):
            earned = replace(earned, leads_to_lessons=True)
    return earned


def _missed(game: FinishedGame, record: Record) -> list[tuple[Goal, int]]:
    if not (challenge := game.stakes.challenge):
        return []
    tally = tally_of(record)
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
    trophies.work_out(CATCH_UP_SECONDS)
    id, standing = earned.game.id, trophies.achievements()
    records = {each: it.value for each, it in trophies.records().items() if it.game == id}
    whole_games = sum(bool(each.figures) for each in trophies.played())
    # An older game that is still unread may hold the record.
    if trophies.unread or whole_games <= _GAMES_BEFORE_A_RECORD:
        records = {}
    won = [each for each in ACHIEVEMENTS if standing[each.id].game == id]
    return replace(earned, achievements=won, records=records)
