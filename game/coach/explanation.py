"""Explains the gap between two moves as a teacher does: now, the reply, later, until enough."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from game.coach.causes import cards, choices, districts, lures, replies, supplies, timing
from game.coach.comparison import Cause, Comparison, Option
from game.coach.grades import SETTLED
from game.coach.reasons import Reason
from game.coach.sayings import ANSWER_A_LURE, Kind, Step, Why
from game.rules import Play, Redraw

Finder = Callable[[Comparison], Iterator[Cause]]
_PLAIN: tuple[Finder, ...] = (
    districts.district_causes,
    cards.card_causes,
    supplies.supply_causes,
    supplies.point_causes,
)
"""These can speak for either move."""
_NOW = (*_PLAIN, supplies.tile_causes, choices.choice_causes, timing.timing_causes)
_REPLY = (replies.reply_causes,)
_LATER = (
    replies.later_card_causes,
    supplies.later_supply_causes,
    districts.later_district_causes,
)
FINDERS = (*_NOW, *_REPLY, *_LATER, lures.fading_gain)
_MISSES = {
    Kind.DISTRICT: Why.MISSES_DISTRICT,
    Kind.CARDS: Why.MISSES_CARDS,
    Kind.BONUS: Why.MISSES_BONUS,
    Kind.POINTS: Why.MISSES_POINTS,
}
_FEW = (Why.FEW_RESOURCES, Why.FEWER_RESOURCES, Why.FEW_TILES, Why.FEWER_TILES)
_LEAST, _PLAIN_TO_SEE, _CLOSE = 0.6, 3.0, 2.5
_LIKELY, _ENOUGH = 0.5, 0.7


def causes_of(pair: Comparison) -> list[Cause]:
    """Those worth saying. One that speaks for the worse move has points below 0."""
    gap = max(pair.gap, 1.0)
    now, reply = _found(pair, _NOW), _found(pair, _REPLY)[:1]
    against = [_turned(each) for each in _against(pair)[:1]]
    said = now[:1]
    if reply and reply[0].points >= min(0.6 * _sum(said), gap / 3):
        said, reply = [*(each for each in said if each.points > reply[0].points / 4), *reply], []
    # A person who played for something must hear what became of it.
    tempting = against and -against[0].points >= max(_PLAIN_TO_SEE, gap / 2)
    if tempting or _sum(said) > gap + _slack(gap):
        said = _with_lure(pair, said, against[0]) if against else said
    faded = any(each.reasons[0].why in ANSWER_A_LURE for each in said)
    left = [each for each in (*reply, *now[:2]) if each not in said]
    left = [each for each in left if not (faded and _is_about_districts(each))]
    if not _is_enough(said, gap) and left:
        said.append(max(left, key=lambda each: each.points))
    if not _is_enough(said, gap):
        said += [_at_most(each, gap - _sum(said)) for each in _found(pair, _LATER)[:1]]
    return said


def _with_lure(pair: Comparison, said: list[Cause], lure: Cause) -> list[Cause]:
    """If a large gain in districts does not last, a small one is no reason either."""
    fading = list(lures.fading_gain(pair)) if lure.reasons[0].kind is Kind.DISTRICT else []
    kept = [each for each in said if not (fading and _is_about_districts(each))]
    return [*kept, lure, *fading]


def _is_about_districts(cause: Cause) -> bool:
    first = cause.reasons[0]
    return first.kind is Kind.DISTRICT or first.why in (Why.REPLY_DISTRICT, Why.REPLY_OPENING)


def _is_enough(said: Sequence[Cause], gap: float) -> bool:
    return _sum(said) >= _ENOUGH * gap


def _at_most(cause: Cause, points: float) -> Cause:
    """A later cause that gives no figure is credited only with what is left to explain."""
    [reason] = cause.reasons
    stated = "{points}" in reason.sentence
    return replace(cause, reasons=(reason if stated else reason.worth(min(points, reason.points)),))


def explain(pair: Comparison, close: bool = False) -> tuple[Reason, ...]:
    """Their points add up to the gap. Of moves that are `close`, one thing is enough."""
    causes = causes_of(pair)
    said = _merged(reason for cause in causes for reason in cause.reasons)
    if close:
        merits = sorted((each for each in said if each.points > 0), key=lambda each: -each.points)
        fee = supplies.needless_costs(pair, merits[:1])
        return _adding_up([_how_close(pair), *fee, *merits[:1]], pair.gap)
    said += supplies.needless_costs(pair, said)
    said += lures.card_not_worth_it(pair, said)
    for of_best in (False, True):
        own = [each for each in said if each.of_best is of_best]
        plain = [
            it for it in _plainly(pair, of_best) if all(it.why is not each.why for each in own)
        ]
        if any(each.step is Step.NOW for each in own):  # a heading does not say what is left
            plain = [each for each in plain if each.why in (Why.RETURNS, Why.LEAVES)]
        said[:0] = plain
    said += _summing_up(pair, said, any(each.points > 0 for each in causes))
    told = sorted(
        said, key=lambda it: (it.step is Step.SUM, it.tempts, 0 if it.tempts else it.step)
    )
    return _adding_up(told, pair.gap)


def _plainly(pair: Comparison, of_best: bool) -> list[Reason]:
    """What the one move does and the other does not, so that neither goes undescribed."""
    if of_best and isinstance(pair.better.move, Redraw):
        return [replace(choices.poor_hand(pair), points=0, of_best=True)]
    one, other = (pair.better, pair.worse) if of_best else (pair.worse, pair.better)
    alike = {_gist(each) for fault in (False, True) for each in account(other, fault)}
    facts = [each for each in account(one, not of_best) if _gist(each) not in alike]
    if of_best:  # what it fails to do is no reason for it
        facts = [each for each in facts if each.points > 0 or not one.outcome]
        facts = facts or supplies.thrift(pair)
    count = 2 if isinstance(pair.worse.move, Redraw) else 1
    return [replace(each, points=0, of_best=of_best) for each in facts[:count]]


def _gist(reason: Reason) -> object:
    return reason.why, reason.card, reason.tile, reason.items, reason.pieces


def faults_of(pair: Comparison) -> tuple[Reason, ...]:
    """What is wrong with the worse move, in words that do not give the better one away."""
    reasons, best = explain(pair), pair.better.move
    said = [each for each in reasons if not each.of_best and each.step is not Step.SUM]
    if not any(each.why in ANSWER_A_LURE for each in said):
        said = [each for each in said if not -_PLAIN_TO_SEE < each.points < 0]  # small praise
    gifts = [it for it in said if it.reply and isinstance(best, Play) and it.card == best.card]
    said = [each for each in said if each not in gifts]
    said += [each for each in account(pair.worse, as_fault=True)[:1] if not said]
    lead = max(reasons, key=lambda each: (not each.tempts, each.points))
    if lead in gifts and round(pair.gap):
        cost = max(1, round(min(lead.points, pair.gap)))
        return (*said, Reason(Why.MISSES_THREAT, amount=cost, rival=lead.rival))
    missed = _sum(each for each in reasons if each.kind is lead.kind)
    if lead.of_best and lead.kind in _MISSES and missed >= _CLOSE:
        return (*said, Reason(_MISSES[lead.kind], amount=round(missed)))
    rest = Reason(Why.ON_BALANCE, amount=round(pair.gap)) if round(pair.gap) else None
    return (*said, rest or Reason(Why.EVEN_ON_POINTS))


def merits_of(option: Option, beside: Option | None) -> list[Reason]:
    """What it does better than the other, the weightiest first, and then what else it does."""
    causes = _found(Comparison(option.view, option, beside), (*_NOW, *_REPLY)) if beside else []
    said = (it for cause in causes for it in cause.reasons if it.of_best or it.share >= _LIKELY)
    merits, facts = [each for each in said if each.points > 0], account(option)
    told = {each.kind for each in merits}
    others = [each for each in facts if each.points > 0 and each.kind not in told]
    ranked = [*sorted(merits, key=lambda each: -each.points), *others] or facts[:1]
    return _merged(map(Reason.said_of_better, ranked))


def account(option: Option, as_fault: bool = False) -> list[Reason]:
    """What a move plainly does, by itself: the most telling first."""
    facts = [
        districts.district_fact(option),
        *cards.end_card_facts(option),
        cards.bonus_fact(option),
        supplies.yield_fact(option, as_fault),
        choices.choice_fact(option),
    ]
    found = sorted(filter(None, facts), key=lambda each: -each.points)
    if not as_fault:
        return found
    costs = [each for each in (*supplies.point_facts(option), *found) if each.points <= -2]
    flaws = [supplies.shortage(option), *sorted(costs, key=lambda each: each.points)]
    return list(dict.fromkeys([*filter(None, flaws), *found]))


def _found(pair: Comparison, finders: Iterable[Finder]) -> list[Cause]:
    found = (cause for find in finders for cause in find(pair))
    real = [each for each in found if each.points >= _LEAST and pair.shows(each)]
    return sorted(real, key=lambda each: -each.points)


def _against(pair: Comparison) -> list[Cause]:
    """What the worse move plainly does better."""
    found = [cause for find in _PLAIN for cause in find(pair.turned) if cause.points >= _LEAST]
    return sorted(found, key=lambda each: -each.points)


def _turned(cause: Cause) -> Cause:
    """As found with the moves the other way round. It is enough to praise the worse move."""
    said = [replace(each, points=-each.points, of_best=not each.of_best) for each in cause.reasons]
    if len(said) > 1 and said[1].points <= 0:
        said = [said[0].worth(_sum(said))]
    return replace(cause, reasons=tuple(said))


def _sum(causes: Iterable[Cause | Reason]) -> float:
    return sum(each.points for each in causes)


def _slack(gap: float) -> float:
    """By how much the figures may miss the gap, and still be about it."""
    return max(1.5, 0.35 * gap)


def _merged(reasons: Iterable[Reason]) -> list[Reason]:
    """A sentence that lists what a move brings is said once, and so is one on low stocks."""
    said: dict[object, Reason] = {}
    for each in reasons:
        listed = each.why is Why.SCORES or (
            each.step is Step.NOW and any(each.items) and each.card is None
        )
        key: object = (
            each.of_best,
            "brings" if listed and each.why is not Why.STARTS_WITH else each.why,
        )
        key = (each.of_best, "few") if each.why in _FEW else key
        first = said.get(key)
        if first and listed and not any(first.items):
            first, each = each, first
        said[key] = first.worth(first.points + each.points) if first else each
    return list(said.values())


def _settled(pair: Comparison) -> Reason | None:
    better, worse = (float(each.futures().chance.mean()) for each in (pair.better, pair.worse))
    if max(better, worse) < SETTLED:
        scores, threats = pair.view.scores, pair.worse.threats
        if scores[pair.view.seat].total > max(scores[each].total for each in threats):
            return Reason(Why.LOST_THOUGH_AHEAD, rival=max(threats, key=threats.__getitem__))
        return Reason(Why.LOST_ANYWAY)
    return Reason(Why.WON_ANYWAY) if min(better, worse) > 1 - SETTLED else None


def _how_close(pair: Comparison) -> Reason:
    return Reason(Why.CLOSE) if pair.gap < _CLOSE else _settled(pair) or Reason(Why.SAME_CHANCES)


def _summing_up(pair: Comparison, said: Sequence[Reason], caused: bool) -> Iterator[Reason]:
    rest = pair.gap - _sum(said)
    if not caused:
        yield Reason(Why.JUDGEMENT, rest)
    elif pair.gap < 0.5:
        yield (timing.risk(pair) or Reason(Why.EVEN_ON_POINTS)).worth(rest)
    elif abs(rest) > _slack(pair.gap):
        yield Reason(Why.ON_BALANCE, rest, round(pair.gap))
    yield from filter(None, [_settled(pair)])


def _adding_up(said: Sequence[Reason], gap: float) -> tuple[Reason, ...]:
    """What little is left over goes to the weightiest."""
    first, rest = max(said, key=lambda each: each.points), gap - _sum(said)
    return tuple(each.worth(each.points + rest) if each is first else each for each in said)
