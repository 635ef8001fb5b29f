"""What two moves mean for the districts. The search gives the figure, and the city the verb."""

from collections.abc import Iterator

from game.coach.comparison import Comparison, Finding, Measure, Option
from game.coach.reasons import Reason, Why
from game.rules import Colour, Part
from game.rules.city import City, District

_LEAST = 0.7
_VAGUE = 0.6
"""A difference with no cause in sight is said after those that have one."""


def district_findings(pair: Comparison) -> Iterator[Finding]:
    measure = pair.own(Part.DISTRICTS)
    if (points := pair.lead(measure)) >= _LEAST:
        why, district = _own_gain(pair, points)
        vague = why in (Why.DISTRICT_LATER, Why.MORE_DISTRICTS)
        yield Finding(_reason(why, points, district), points * (_VAGUE if vague else 1), measure)
    for rival, threat in pair.threats.items():
        measure = pair.denied(rival, Part.DISTRICTS)
        if (points := pair.lead(measure)) >= _LEAST and (
            found := _rivals_loss(pair, rival, points)
        ):
            yield Finding(_reason(found[0], points, found[1], rival), points * threat, measure)


def _reason(why: Why, points: float, district: District | None, rival: int | None = None) -> Reason:
    if not district:
        return Reason(why, points)
    return Reason(
        why, points, colour=district.colour, rival=rival, spaces=tuple(sorted(district.spaces))
    )


def _standing(city: City, seat: int, colour: Colour) -> int:
    return sum(each.points(seat) for each in city.districts if each.colour is colour)


def _colours(pair: Comparison, seat: int, sign: int, points: float) -> list[Colour]:
    """Those in which the futures differ enough to account for the points, the most first."""

    def measure(colour: Colour) -> Measure:
        return lambda futures: sign * futures.districts[:, seat, colour]

    leads = {colour: pair.lead(measure(colour)) for colour in Colour}
    return sorted(
        (each for each in Colour if leads[each] >= points / 2), key=lambda each: -leads[each]
    )


def _touched(option: Option, city: City, colour: Colour) -> District | None:
    district = city.district_at(option.outcome.space) if option.outcome else None
    return district if district and district.colour is colour else None


def _own_gain(pair: Comparison, points: float) -> tuple[Why, District | None]:
    seat, city, better, worse = pair.view.seat, pair.view.city, pair.better, pair.worse
    colours = _colours(pair, seat, 1, points)
    for colour in colours:
        now, gained, other = (
            _standing(each, seat, colour) for each in (city, better.city, worse.city)
        )
        if gained > max(now, other) and (district := _touched(better, better.city, colour)):
            return _how_it_gains(district, city, seat), district
        lost = _touched(worse, city, colour) or _touched(worse, worse.city, colour)
        if other < min(now, gained) and lost:
            return Why.KEEPS, lost
    for colour in colours:
        alike = [each for each in better.city.districts if each.colour is colour]
        if district := _touched(better, better.city, colour) or max(
            alike, key=lambda each: each.resources, default=None
        ):
            return Why.DISTRICT_LATER, district
    return Why.MORE_DISTRICTS, None


def _how_it_gains(district: District, before: City, seat: int) -> Why:
    earlier = [
        each
        for each in before.districts
        if each.colour is district.colour and each.spaces & district.spaces
    ]
    if not earlier:
        return Why.FOUNDS
    led = all(each.claims and each.claims[0].seat == seat for each in earlier)
    if district.claims[0].seat == seat and not led:
        return Why.TAKES_LEAD
    added = district.spaces.difference(*(each.spaces for each in earlier))
    return Why.JOINS if len(earlier) > 1 or len(added) > 1 else Why.GROWS


def _rivals_loss(pair: Comparison, rival: int, points: float) -> tuple[Why, District] | None:
    city, better, worse = pair.view.city, pair.better, pair.worse
    for colour in _colours(pair, rival, -1, points):
        now, left, other = (
            _standing(each, rival, colour) for each in (city, better.city, worse.city)
        )
        if left < min(now, other):
            if district := _touched(better, better.city, colour):
                return Why.CONTESTS, district
            if district := _touched(better, city, colour):
                return Why.SPLITS, district
        if other > max(now, left) and (district := _touched(worse, worse.city, colour)):
            return Why.FEEDS_RIVAL, district
    for colour in _colours(pair, rival, -1, points):
        if district := _touched(better, city, colour):
            return Why.GUARDS, district
    return None
