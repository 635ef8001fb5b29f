"""What a move does to the end of the game, and to the risk."""

from collections.abc import Iterator
from typing import Any

from game.coach.comparison import Cause, Comparison, Option
from game.coach.reasons import Reason
from game.coach.sayings import Why
from game.play.protocols import Futures
from game.rules import Return

_LATE_SUPPLY, _LEAST_ROUNDS, _SURELY, _WIDER = 12, 0.35, 0.5, 1.15


def _ends(futures: Futures) -> Any:
    return (futures.rounds == 0).astype(float)


def _goes_on(futures: Futures) -> Any:
    return (futures.rounds > 0).astype(float)


def _share_ended(option: Option) -> float:
    return float(_ends(option.futures()).mean())


def _lead_at_the_end(option: Option) -> int:
    """If the move ends the game for certain, and else 0."""
    outcome, seat = option.outcome, option.view.seat
    if not (outcome and outcome.ends_game):
        return 0
    return outcome.after[seat].total - max(outcome.after[each].total for each in option.threats)


def timing_causes(pair: Comparison) -> Iterator[Cause]:
    view, points = pair.view, max(pair.gap, 1.0)
    if pair.lead(_ends) >= _SURELY:
        lead = _lead_at_the_end(pair.better)
        why = Why.ENDS_AHEAD if lead > 0 else Why.ENDS_IN_TIME
        said = Reason(why, points, lead, share=_share_ended(pair.better), of_best=True)
        yield Cause((said, Reason(Why.GOES_ON)), _ends)
    elif pair.lead(_goes_on) >= _SURELY:
        lead = _lead_at_the_end(pair.worse)
        why = Why.ENDS_BEHIND if lead < 0 else Why.ENDS_SOON
        match pair.better.move, pair.worse.move:
            case Return(_, better), Return(_, worse) if len(better) > len(worse):
                why = Why.RETURNS_TOO_SMALL_A_SUPPLY
        yield Cause((Reason(why, points, -lead, share=_share_ended(pair.worse)),), _goes_on)
    elif view.supply_ran_out or view.supply_size <= _LATE_SUPPLY:
        lasts = [it.futures(to_the_end=True).rounds.mean() for it in (pair.better, pair.worse)]
        why, sign = (Why.LATER, 1) if lasts[0] > lasts[1] else (Why.SOONER, -1)
        match pair.better.move, pair.worse.move:
            case Return(_, better), Return(_, worse) if sign * (len(better) - len(worse)) > 0:
                why = Why.RETURNS_MORE if sign > 0 else Why.RETURNS_FEWER

        def measure(futures: Futures) -> Any:
            return sign * futures.rounds

        if (rounds := pair.lead(measure, to_the_end=True)) >= _LEAST_ROUNDS and _suits(pair, sign):
            said = Reason(why, points * min(1, rounds / 1.2), of_best=True)
            yield Cause((said,), measure, to_the_end=True)


def _suits(pair: Comparison, sign: int) -> bool:
    """A longer game suits a seat that is set to gain on its rivals, or that needs some luck."""
    scores, futures = pair.view.scores, pair.better.futures()
    lead = scores[pair.view.seat].total - max(scores[each].total for each in pair.better.threats)
    return bool(
        max(sign * (futures.margin.mean() - lead), sign * (0.5 - futures.chance.mean())) > 0
    )


def risk(pair: Comparison) -> Reason | None:
    """For a move that wins more often without scoring more."""
    better, worse = pair.better.futures(), pair.worse.futures()
    spread, other, chance = better.margin.std(), worse.margin.std(), better.chance.mean()
    if chance > 0.5 and other > spread * _WIDER:
        return Reason(Why.SAFER, of_best=True)
    if chance < 0.5 and spread > other * _WIDER:
        return Reason(Why.BOLDER, of_best=True)
    return None
