"""Which medal a try has earned, or still can."""

from collections.abc import Callable

from game.campaign.challenges import Challenge
from game.campaign.goals import Medal, Status
from game.campaign.tally import Tallies, Tally
from game.play.seats import persons_seat, seats_of
from game.rules import Record


def tallies_of(record: Record) -> Tallies:
    """The person's, with nothing counted yet."""
    return Tallies(len(record.seats), persons_seat(seats_of(record.seats)), record.start)


def tally_of(record: Record) -> Tally:
    return tallies_of(record).through(record.log)[-1]


def medal_now(challenge: Challenge, tally: Tally) -> Medal:
    """By the goals alone, if the game ended now."""
    return _best(challenge, tally, lambda status: status.good)


def medal_in_reach(challenge: Challenge, tally: Tally) -> Medal:
    return _best(challenge, tally, lambda status: status is not Status.FAILED)


def _best(challenge: Challenge, tally: Tally, passes: Callable[[Status], bool]) -> Medal:
    missed = (medal for medal, goal in challenge.goals() if not passes(goal.progress(tally).status))
    return Medal(next(missed, Medal.GOLD + 1) - 1)
