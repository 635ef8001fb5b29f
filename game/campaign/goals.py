"""What a challenge asks for, and how near a game has come to it."""

import math
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from game.campaign.measures import LEAD, RETURNED, Measure
from game.campaign.tally import Tally


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


MEDALS = Medal.BRONZE, Medal.SILVER, Medal.GOLD


class Status(Enum):
    OPEN = auto()
    HOLDS = auto()
    """It would be met if the game ended now."""
    MET = auto()
    FAILED = auto()

    @property
    def good(self) -> bool:
        return self in (Status.HOLDS, Status.MET)


class Progress(NamedTuple):
    value: int
    status: Status


@dataclass(frozen=True)
class Goal:
    measure: Measure
    target: int
    is_limit: bool = False
    """Then the target is the most that is allowed, and not the least."""
    by_round: int | None = None
    """It is judged as this round ends, and not as the game does."""

    def progress(self, tally: Tally) -> Progress:
        then = tally.until(self.by_round) if self.by_round else tally
        value = self.measure.of(then)
        holds = self.allows(value)
        if tally.over or then is not tally or self._is_decided(tally):
            return Progress(value, Status.MET if holds else Status.FAILED)
        return Progress(value, Status.HOLDS if holds else Status.OPEN)

    def allows(self, value: float) -> bool:
        return value <= self.target if self.is_limit else value >= self.target

    def _is_decided(self, tally: Tally) -> bool:
        if self.measure is RETURNED and not tally.may_return:
            return True
        if self.measure.never_falls and not self.is_limit and self.allows(self.measure.of(tally)):
            return True
        tally = tally.settled or tally  # half a play says nothing of what is still possible
        measure, view, value = self.measure, tally.view, self.measure.of(tally)
        if not view.round:
            return False
        last = view.round if view.ending else self.by_round or math.inf
        plays = last - view.round + (tally.played < view.round)
        least = value if measure.never_falls else -math.inf
        return self.allows(least) == self.allows(measure.ceiling(tally, plays))


def at_least(target: int, measure: Measure, by_round: int | None = None) -> Goal:
    return Goal(measure, target, by_round=by_round)


def at_most(target: int, measure: Measure) -> Goal:
    return Goal(measure, target, is_limit=True)


def win_by(points: int) -> Goal:
    return at_least(points, LEAD)


WIN = win_by(0)
"""A shared win is a win."""
