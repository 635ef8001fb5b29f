"""Which medal a try has earned, or still can."""

from collections.abc import Callable

from game.campaign.challenges import CHALLENGES, Challenge
from game.campaign.goals import Medal, Status
from game.campaign.tally import Tally
from game.play.seats import persons_seat, seats_of
from game.rules import Record


def tally_of(record: Record) -> Tally:
    """The person's."""
    seat = persons_seat(seats_of(record.seats))
    return Tally.of(len(record.seats), record.log, seat, record.start)


def is_helped(record: Record) -> bool:
    return record.hints or record.undone or record.stand_in


def medal_now(challenge: Challenge, tally: Tally, helped: bool = False) -> Medal:
    """If the game ended now."""
    return _best(challenge, tally, helped, lambda status: status.good)


def medal_in_reach(challenge: Challenge, tally: Tally, helped: bool = False) -> Medal:
    return _best(challenge, tally, helped, lambda status: status is not Status.FAILED)


def medal_of(record: Record) -> Medal:
    if not (challenge := CHALLENGES.get(record.challenge or "")) or record.retry:
        return Medal.NONE
    tally = tally_of(record)
    return medal_now(challenge, tally, is_helped(record)) if tally.over else Medal.NONE


def _best(
    challenge: Challenge, tally: Tally, helped: bool, passes: Callable[[Status], bool]
) -> Medal:
    missed = (medal for medal, goal in challenge.goals() if not passes(goal.progress(tally).status))
    best = Medal(next(missed, Medal.GOLD + 1) - 1)
    return min(best, Medal.SILVER) if helped else best
