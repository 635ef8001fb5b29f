"""What a move does in the districts."""

from collections.abc import Iterator
from functools import partial

from game.coach.comparison import (
    NEARLY_OVER,
    Cause,
    Comparison,
    Measure,
    Option,
    cause_of,
)
from game.coach.reasons import Reason
from game.coach.sayings import Why
from game.rules import Colour, Part, Tile
from game.rules.city import City, District

_IN_REACH, _LEAST_LATER = 3, 1.2


def district_causes(pair: Comparison) -> Iterator[Cause]:
    better, worse = district_fact(pair.better), district_fact(pair.worse)
    yield cause_of(better if better and better.points else None, worse, pair.swing(Part.DISTRICTS))


def district_fact(option: Option) -> Reason | None:
    """By the preview: as the districts would score if the game ended now."""
    outcome, seat, city = option.outcome, option.view.seat, option.view.city
    if not outcome or not outcome.play.tile:
        return None
    own, changes = outcome.district_change(seat), outcome.district_change
    rival = max(option.threats, key=lambda each: abs(changes(each)) * (0.2 + option.threats[each]))
    before, after = city.district_at(outcome.space), outcome.city.district_at(outcome.space)
    left = before if before and before.colour is not outcome.play.tile.colour else None
    why, district = _verb(option, own, rival, left, after)
    if not district:
        return Reason(why, tile=outcome.play.tile, spaces=(outcome.space,))
    return Reason(
        why,
        own - sum(threat * changes(each) for each, threat in option.threats.items()),
        abs(own),
        abs(changes(rival)),
        card=outcome.play.card,
        tile=name_of(district, city),
        rival=rival,
        spaces=tuple(sorted(district.spaces)),
    )


def _verb(
    option: Option, own: int, rival: int, left: District | None, after: District | None
) -> tuple[Why, District | None]:
    """`left` is the district that the building leaves by changing its colour."""
    assert option.outcome
    seat, theirs = option.view.seat, option.outcome.district_change(rival)
    earlier = _parts_of(after, option.view.city) if after else []
    leaders = {each.claims[0].seat for each in earlier if each.claims}
    if own < 0 and left:
        return Why.BREAKS_OWN, left
    if theirs < 0 and own <= 0:
        return (Why.CUTS, left) if left else (Why.OUSTS, after)
    switches = own > 0 and left and left.claims and after
    if theirs < 0 and after and after.claims[0].seat == seat and rival in leaders:
        return Why.SWITCHES_AND_LEADS if switches else Why.TAKES_LEAD, after
    if switches:
        return Why.SWITCHES_AND_COSTS if theirs < 0 else Why.SWITCHES, after
    if theirs < 0:
        return Why.GAINS_AND_COSTS, left if left and left.points(rival) else after
    if not after:
        return (Why.GROWS, left) if own else (Why.STANDS_ALONE, None)
    if theirs > 0 and own <= 0:
        return Why.FEEDS_RIVAL, after
    if theirs > 0 and after.claims[0].seat == rival:
        return Why.SHARES, after
    if own <= 0:
        return (Why.EVEN_TRADE if after.points(seat) else Why.UNPLACED), after
    if not earlier:
        return Why.FOUNDS, after
    added = after.spaces.difference(*(each.spaces for each in earlier))
    return Why.JOINS if len(earlier) > 1 or len(added) > 1 else Why.GROWS, after


def _parts_of(district: District, before: City) -> list[District]:
    return [
        each
        for each in before.districts
        if each.colour is district.colour and each.spaces & district.spaces
    ]


def name_of(district: District, city: City) -> Tile:
    """By a building that stands in `city`, though the district may be one that a move makes."""
    if earlier := _parts_of(district, city):
        return city.landmark(max(earlier, key=lambda each: (each.resources, len(each.spaces))))
    standing = (city.buildings.get(space) for space in sorted(district.spaces))
    return next(each.top for each in standing if each and each.colour is district.colour)


def later_district_causes(pair: Comparison) -> Iterator[Cause]:
    """For a colour in which the moves drift further apart than the previews show."""
    if pair.better.rounds < NEARLY_OVER:
        return
    for colour in Colour:
        measure = _swing_in(pair, colour)
        at_once = _standing(pair, pair.better.city, colour) - _standing(
            pair, pair.worse.city, colour
        )
        points = pair.lead(measure) - max(0.0, at_once)
        if points >= _LEAST_LATER and (reason := _later(pair, colour, points)):
            yield Cause((reason,), measure)


def _swing_in(pair: Comparison, colour: Colour) -> Measure:
    return lambda futures: (
        futures.districts[:, pair.view.seat, colour]
        - sum(
            threat * futures.districts[:, rival, colour]
            for rival, threat in pair.worse.threats.items()
        )
    )


def _standing(pair: Comparison, city: City, colour: Colour) -> float:
    weights = {pair.view.seat: 1.0} | {seat: -each for seat, each in pair.worse.threats.items()}
    districts = [each for each in city.districts if each.colour is colour]
    return sum(weight * each.points(seat) for each in districts for seat, weight in weights.items())


def _later(pair: Comparison, colour: Colour, points: float) -> Reason | None:
    city, seat, outcome = pair.view.city, pair.view.seat, pair.better.outcome
    built = outcome and outcome.play.tile and outcome.city.district_at(outcome.space)
    if built and built.colour is colour:
        own, rival, theirs = _contest(built, seat)
        said = partial(Reason, points=points, tile=name_of(built, city), of_best=True)
        if rival is not None and abs(own - theirs) <= 2 * _IN_REACH:
            leads = built.claims[0].seat == seat
            if leads or theirs - own <= _IN_REACH:
                why = Why.SECURES if leads else Why.CLOSES_IN
                return said(why, amount=own, other=theirs, spaces=tuple(sorted(built.spaces)))
    return None


def _contest(district: District, seat: int) -> tuple[int, int | None, int]:
    """The seat's resources there, and its strongest rival with theirs."""
    own = sum(claim.resources for claim in district.claims if claim.seat == seat)
    rival = next((claim for claim in district.claims if claim.seat != seat), None)
    return (own, rival.seat, rival.resources) if rival else (own, None, 0)
