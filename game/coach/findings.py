"""Finds the reasons why one move is better than another. Each rests on a measured difference."""

from collections.abc import Iterator
from itertools import chain

from game.coach.comparison import Comparison, Finding, Measure, Option
from game.coach.district_findings import district_findings
from game.coach.reasons import Kind, Reason, Why
from game.play.protocols import Futures
from game.rules import Card, Item, Keep, Part, Play, Redraw, Return, Space, Take, Tile
from game.rules.cards import EFFECTS, Bonus

_MOST = 3
_LEAST_POINTS, _LEAST_SHARE, _LEAST_ROUNDS, _LEAST_BUILDS = 0.7, 0.25, 0.6, 0.2
_VAGUE = 0.35
"""The weight of a difference with no cause in sight, for each point."""
_ITEM_WORTH = (0.6, 0.8, 1.0)
_MINOR = 0.3
"""A reason that weighs less than this share of the first is left unsaid."""
_LATE_SUPPLY = 12
_NO_CAUSE = {Why.MORE_DISTRICTS, Why.MORE_CARDS, Why.MORE_POINTS, Why.HOLDS_BACK, Why.ADDS_UP}
"""Beside a reason that has a cause, these would only count its effect again."""


def findings(pair: Comparison) -> list[Finding]:
    """The weightiest first, and no two of a kind."""
    finders = (
        district_findings,
        _end_cards,
        _bonuses,
        _supplies,
        _passed,
        _timing,
        _points,
        _vague,
    )
    found = sorted(
        chain.from_iterable(find(pair) for find in finders), key=lambda each: -each.weight
    )
    kinds: dict[Kind, Finding] = {}
    for each in found:
        if each.weight >= _MINOR * found[0].weight:
            kinds.setdefault(each.reason.kind, each)
    caused = [each for each in kinds.values() if each.reason.why not in _NO_CAUSE]
    return caused[:_MOST] or list(kinds.values())[:1]


def _margin(futures: Futures) -> object:
    return futures.margin


def _builds(futures: Futures) -> object:
    return futures.builds


def _places(pair: Comparison, card: Card) -> tuple[Space, ...]:
    space = pair.view.city.find(card)
    return () if space is None else (space,)


def _card_won(option: Option) -> Tile | None:
    return option.outcome.card_won if option.outcome else None


def _card_that_differs(pair: Comparison, seat: int, sign: int) -> Tile | None:
    """The seat's end-game card for which the two moves differ most at once."""
    better, worse = (
        dict((each.outcome.after if each.outcome else pair.view.scores)[seat].cards)
        for each in (pair.better, pair.worse)
    )
    leads = {card: sign * (better[card] - worse[card]) for card in better if card in worse}
    return max((card for card in leads if leads[card] > 0), key=leads.__getitem__, default=None)


def _end_cards(pair: Comparison) -> Iterator[Finding]:
    measure, won = pair.own(Part.CARDS), _card_won(pair.better)
    if (points := pair.lead(measure)) >= _LEAST_POINTS:
        if won and won != _card_won(pair.worse) and not isinstance(EFFECTS[won], Bonus):
            reason = Reason(Why.WINS_END_CARD, points, card=won, spaces=_places(pair, won))
            yield Finding(reason, points, measure)
        elif fed := _card_that_differs(pair, pair.view.seat, 1):
            yield Finding(Reason(Why.FEEDS_END_CARD, points, card=fed), points * 0.8, measure)
        else:
            yield Finding(Reason(Why.MORE_CARDS, points), points * _VAGUE, measure)
    for rival, threat in pair.threats.items():
        measure, card = pair.denied(rival, Part.CARDS), _card_that_differs(pair, rival, -1)
        if card and (points := pair.lead(measure)) >= _LEAST_POINTS:
            reason = Reason(Why.STARVES_END_CARD, points, rival=rival, card=card)
            yield Finding(reason, points * threat * 0.8, measure)


def _bonuses(pair: Comparison) -> Iterator[Finding]:
    move = pair.better.move
    card = move.character if isinstance(move, Keep) else _card_won(pair.better)
    if not card or card == _card_won(pair.worse) or not isinstance(EFFECTS[card], Bonus):
        return
    item = card.colour.item

    def measure(futures: Futures) -> object:
        return futures.income[:, item]

    if (more := pair.lead(measure, to_the_end=True)) >= 1:
        why, points = (
            Why.CHARACTER if isinstance(move, Keep) else Why.WINS_BONUS,
            more * _ITEM_WORTH[item],
        )
        spaces = _places(pair, card) if isinstance(card, Tile) else ()
        yield Finding(
            Reason(why, points, round(more), item, card=card, spaces=spaces), points, measure, True
        )


def _left_with(option: Option) -> tuple[int, int]:
    own, move = option.view.me, option.move
    if isinstance(move, Take):
        return own.stock + (move.item is Item.RESOURCE), own.tile_count + (move.item is Item.TILE)
    return option.outcome.left_with(option.view) if option.outcome else (own.stock, own.tile_count)


def _supplies(pair: Comparison) -> Iterator[Finding]:
    gain = pair.lead(_margin)
    for item, why in ((Item.RESOURCE, Why.NO_RESOURCES), (Item.TILE, Why.NO_TILES)):

        def supplied(futures: Futures, item: Item = item) -> object:
            return -futures.short[:, item]

        if (share := pair.lead(supplied)) >= _LEAST_SHARE:
            tenths = round(10 * float(pair.worse.futures().short[:, item].mean()))
            yield Finding(Reason(why, gain * share, tenths), (1 + gain) * share, supplied)
        more = _left_with(pair.better)[item] - _left_with(pair.worse)[item]
        points = min(gain, more * _ITEM_WORTH[item])
        if more > 0 and gain and isinstance(pair.better.move, Take):
            held = _left_with(pair.worse)[item]
            yield Finding(Reason(Why.NEEDED, points, held, item), points, _margin)
        elif more > 0 and (builds := pair.lead(_builds)) >= _LEAST_BUILDS:
            reason = Reason(Why.STOCKS_UP, points, more, item)
            yield Finding(reason, points * min(1, 0.5 + builds), _builds)
        elif more > 0 and gain:
            yield Finding(Reason(Why.HAUL, points, more, item), points * 0.5, _margin)
    if gain < _LEAST_POINTS:
        return
    match pair.better.move, pair.worse.move:
        case Play(_, card, Tile() as used), Play(_, same, Tile() as spent) if (
            card == same and used.colour is spent.colour and used.number < spent.number
        ):
            yield Finding(Reason(Why.SAVES_TILE, gain, card=spent), gain, _margin)
        case Play(_, _, None), Play(_, _, Tile() as spent):
            yield Finding(Reason(Why.SAVES_TILE, gain, card=spent), gain * _VAGUE / 2, _margin)
        case Play(_, _, Tile()), Play(_, _, None):
            yield Finding(Reason(Why.BUILDS, gain), gain * _VAGUE / 2, _margin)
        case Return(_, fewer), Return(_, others) if len(fewer) < len(others) and pair.lead(_builds):
            yield Finding(Reason(Why.KEEPS_TILES, gain), gain * 0.8, _margin)


def _use_of(card: Card, seat: int, built: bool | None, sign: int) -> Measure:
    def measure(futures: Futures) -> object:
        how = True if built is None else futures.built_with[:, card.index] == built
        return sign * ((futures.played_by[:, card.index] == seat) & how).astype(float)

    return measure


def _passed(pair: Comparison) -> Iterator[Finding]:
    """The card that the better move uses up is one that the worse move hands on."""
    view, better, worse = pair.view, pair.better.move, pair.worse.move
    if not (isinstance(better, Play) and isinstance(worse, Play)) or better.card == worse.card:
        return
    card = better.card
    building = view.city.buildings.get(view.city.space_of(card))
    for rival, threat in pair.threats.items():
        for built in (True, False) if building else (True,):
            measure = _use_of(card, rival, built, -1)
            share, harm = pair.lead(measure), pair.lead(pair.denied(rival))
            over = built and building and building.owner == view.seat
            # Being built over is paid for, so it is a harm only if the districts show one.
            harm = harm * threat + (pair.lead(pair.own(Part.DISTRICTS)) if over else 0)
            harm = min(harm, pair.lead(_margin))
            if share >= 1.5 * _LEAST_SHARE and harm >= _LEAST_POINTS:
                why = Why.BUILT_OVER if over else Why.CARD_WON if built else Why.EXPLOITED
                tenths = round(-10 * float(measure(pair.worse.futures()).mean()))
                reason = Reason(
                    why, harm, tenths, rival=rival, card=card, spaces=_places(pair, card)
                )
                yield Finding(reason, harm * (0.7 + share), measure)
    measure = _use_of(worse.card, view.seat, worse.tile is not None, 1)
    if (share := pair.lead(measure)) >= 1.5 * _LEAST_SHARE:
        tenths = round(10 * float(measure(pair.better.futures()).mean()))
        points = share * pair.lead(_margin)
        reason = Reason(
            Why.CAN_WAIT, points, tenths, card=worse.card, spaces=_places(pair, worse.card)
        )
        yield Finding(reason, points, measure)


def _timing(pair: Comparison) -> Iterator[Finding]:
    view, chance = pair.view, float(pair.better.futures().chance.mean())
    points = max(pair.lead(_margin), pair.lead(lambda futures: futures.worth))

    def ends(futures: Futures) -> object:
        return (futures.rounds == 0).astype(float)

    def goes_on(futures: Futures) -> object:
        return (futures.rounds > 0).astype(float)

    if pair.lead(ends) >= 2 * _LEAST_SHARE and chance > 0.5:
        yield Finding(Reason(Why.ENDS_AHEAD, points), 2 + 2 * points, ends)
    elif pair.lead(goes_on) >= 2 * _LEAST_SHARE:
        yield Finding(Reason(Why.PLAYS_ON, points), 2 + 2 * points, goes_on)
    elif view.supply_ran_out or view.supply_size <= _LATE_SUPPLY:
        why, sign = (Why.SOONER, -1) if chance > 0.6 else (Why.LATER, 1)

        def measure(futures: Futures) -> object:
            return sign * futures.rounds

        if abs(chance - 0.5) > 0.1 and (rounds := pair.lead(measure, True)) >= _LEAST_ROUNDS:
            yield Finding(
                Reason(why, points, round(rounds)), points * min(1, rounds / 1.2), measure, True
            )


def _points_at_once(option: Option) -> int:
    if isinstance(option.move, Return):
        return len(option.move.tiles)
    return option.outcome.gained(Item.POINT) - option.outcome.cost.points if option.outcome else 0


def _points(pair: Comparison) -> Iterator[Finding]:
    measure, better, worse = pair.own(Part.POINTS), pair.better.outcome, pair.worse.outcome
    at_once = _points_at_once(pair.better) - _points_at_once(pair.worse)
    if (points := pair.lead(measure)) >= _LEAST_POINTS:
        paid = worse.cost.points if worse and not (better and better.cost.points) else 0
        if at_once >= points / 2 and not isinstance(pair.worse.move, Redraw):
            why, amount = (Why.PAYS, paid) if 2 * paid > at_once else (Why.SCORES, at_once)
            yield Finding(Reason(why, points, amount), min(points, at_once), measure)
        else:
            yield Finding(Reason(Why.MORE_POINTS, points), points * _VAGUE, measure)
    if worse and worse.evicted and not (better and better.evicted):
        rival, amount = worse.evicted
        if (points := pair.lead(pair.denied(rival))) >= _LEAST_POINTS:
            reason = Reason(Why.REFUNDS, points, amount, rival=rival, spaces=(worse.space,))
            yield Finding(reason, points * pair.threats[rival], pair.denied(rival))
    measure = pair.own(Part.NEW_HANDS)
    if isinstance(pair.worse.move, Redraw) and (points := pair.lead(measure)):
        yield Finding(Reason(Why.KEEPS_NEW_HAND, points), 1 + points, measure)
    if isinstance(pair.better.move, Redraw) and (points := pair.lead(_margin)):
        yield Finding(Reason(Why.FRESH_CARDS, points), 10 * (1 + points), _margin)


def _vague(pair: Comparison) -> Iterator[Finding]:
    """For when no cause stands out."""
    points = pair.lead(_margin)
    if points >= _LEAST_POINTS:
        yield Finding(Reason(Why.ADDS_UP, points), 0, _margin)
    if (chance := pair.lead(lambda futures: futures.chance)) > 0.03 and points < 0.5:
        yield Finding(Reason(Why.WINS_MORE, points), 10 * chance, lambda futures: futures.chance)
    for rival, threat in pair.threats.items():
        if (points := pair.lead(pair.denied(rival))) >= _LEAST_POINTS:
            reason = Reason(Why.HOLDS_BACK, points, rival=rival)
            yield Finding(reason, points * threat * _VAGUE, pair.denied(rival))
