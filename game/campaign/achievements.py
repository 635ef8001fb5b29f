"""Achievements and personal records. Nearly all are worked out from the finished games."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.campaign import measures as m
from game.campaign.challenges import CHALLENGES, QUARTERS, quarter_of
from game.campaign.goals import WIN, Goal, Medal, at_least, at_most, win_by
from game.campaign.medals import tallies_of
from game.campaign.tally import Tallies
from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS
from game.rules import Record
from game.rules.pieces import SEAT_COUNTS

Figures = Mapping[str, int]
"""A whole game's figures at its end, by the measure's name."""


class Played(NamedTuple):
    """A finished game, as far as achievements care."""

    id: str
    figures: Figures
    """Empty unless it was a whole game of the person's own."""
    rivals: Sequence[str]
    helped: bool = False
    challenge: str | None = None
    medal: Medal = Medal.NONE

    def meets(self, goal: Goal) -> bool:
        return bool(self.figures) and goal.allows(self.figures[goal.measure.name])


class Standing(NamedTuple):
    value: int
    """The best so far."""
    game: str | None = None
    """The one that earned the achievement, or set the record. None if none has."""


@dataclass(frozen=True)
class Feat:
    """For something done within one game."""

    id: str
    goal: Goal
    provided: tuple[Goal, ...] = ()

    @property
    def target(self) -> int:
        """1 if there is no halfway."""
        return 1 if self.goal.is_limit else max(1, self.goal.target)

    def standing(self, games: Sequence[Played]) -> Standing:
        best, name = 0, self.goal.measure.name
        for game in games:
            if (value := game.figures.get(name)) is None:
                continue
            met = self.goal.allows(value)
            if (met or value > best) and all(map(game.meets, self.provided)):
                if met:
                    return Standing(self.target, game.id)
                best = value
        return Standing(best if self.target > 1 else 0)


@dataclass(frozen=True)
class Collection:
    """For so many different things, over any number of games."""

    id: str
    target: int
    found_in: Callable[[Played], Iterable[Hashable]]

    def standing(self, games: Sequence[Played]) -> Standing:
        found: set[Hashable] = set()
        for game in games:
            found.update(self.found_in(game))
            if len(found) >= self.target:
                return Standing(self.target, game.id)
        return Standing(len(found))


@dataclass(frozen=True)
class Study:
    """For the first lesson or puzzle that is solved. It takes no game."""

    id: str
    target: int = 1


FIRST_LESSON, FIRST_PUZZLE = Study("first-lesson"), Study("first-puzzle")
Achievement = Feat | Collection | Study


def _table_won(game: Played) -> list[int]:
    return [len(game.rivals)] if game.meets(WIN) else []


def _rivals_beaten(game: Played) -> list[str]:
    fairly = game.meets(WIN) and not game.helped
    return [name for name in game.rivals if name in RIVAL_NAMES] if fairly else []


def _strongest_beaten(game: Played) -> list[bool]:
    alone = len(game.rivals) == 1 and game.rivals[0] in (RIVAL_NAMES[-1], LEVELS[-1])
    return [True] if alone and game.meets(WIN) and not game.helped else []


def _quarter_won(game: Played) -> list[int]:
    return [quarter_of(game.challenge)] if game.medal and game.challenge in CHALLENGES else []


def _gold_won(game: Played) -> list[str | None]:
    return [game.challenge] if game.medal is Medal.GOLD and game.challenge in CHALLENGES else []


OF_GAMES: tuple[Feat | Collection, ...] = (
    Collection("first-medal", 1, _quarter_won),
    Feat("first-win", WIN),
    Collection("every-table", len(SEAT_COUNTS), _table_won),
    Feat("photo-finish", at_most(1, m.LEAD), (win_by(1),)),
    Feat("landslide", win_by(40)),
    Feat("comeback", at_least(20, m.COMEBACK)),
    Feat("high-score", at_least(140, m.SCORE)),
    Feat("cloud-garden", at_least(7, m.HIGHEST)),
    Feat("forest-of-towers", at_least(5, m.TOWERS)),
    Feat("landlord", at_least(14, m.BUILDINGS)),
    Feat("borough", at_least(10, m.WIDEST)),
    Feat("tricolour", at_least(3, m.COLOURS), (WIN,)),
    Feat("coup", at_least(20, m.TAKEN)),
    Feat("cornucopia", at_least(11, m.HAUL)),
    Feat("clockwork", at_least(8, m.BONUS_CARDS)),
    Feat("long-game", at_least(50, m.CARD_POINTS)),
    Feat("all-in", at_most(0, m.UNPLACED), (WIN,)),
    Collection("every-rival", len(RIVAL_NAMES), _rivals_beaten),
    Collection("old-growth", 1, _strongest_beaten),
    Collection("city-keys", len(QUARTERS), _quarter_won),
    Collection("golden-city", len(CHALLENGES), _gold_won),
)
ACHIEVEMENTS: tuple[Achievement, ...] = (FIRST_LESSON, FIRST_PUZZLE, *OF_GAMES)
RECORDS = m.SCORE, m.HIGHEST, m.WIDEST, m.COMEBACK

_GOALS = [
    goal for each in OF_GAMES if isinstance(each, Feat) for goal in (each.goal, *each.provided)
]
FIGURES = tuple(dict.fromkeys((*RECORDS, *(goal.measure for goal in _GOALS))))
"""All that has to be kept of a game."""


def figures_in(record: Record, tallies: Tallies | None = None) -> dict[str, int]:
    """The game's own `tallies` spare a replay."""
    tally = (tallies or tallies_of(record)).through(record.log)[-1]
    whole = tally.over and not (record.start or record.is_short)
    return {each.name: each.of(tally) for each in FIGURES} if whole else {}


def record_for(measure: m.Measure, games: Sequence[Played]) -> Standing:
    """`games` is oldest first, and a record stays with the game that set it."""
    best = Standing(0)
    for game in games:
        if (value := game.figures.get(measure.name, 0)) > best.value:
            best = Standing(value, game.id)
    return best
