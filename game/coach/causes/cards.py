"""What a move wins in cards, and does to the end-game cards that are held."""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.comparison import Cause, Comparison, Option, cause_of, worth_of
from game.coach.reasons import Reason
from game.coach.sayings import Why
from game.rules import Part, Tile
from game.rules.cards import EFFECTS, Bonus, Counted, EndBonus

ITEM_WORTH = (0.7, 0.7, 1.0)
"""In points, for someone who is not short of it."""
_POOR, _GROWTH, _FEW_TIMES = 3, 1.5, 1.5


def card_causes(pair: Comparison) -> Iterator[Cause]:
    better, worse = _differences(pair.better, pair.worse), _differences(pair.worse, pair.better)
    measure = pair.swing(Part.CARDS)
    best = max(better, key=lambda each: (each.points, each.why in _WINS), default=None)
    best = best if best and best.points >= 0 else None
    other = max(worse, key=lambda each: abs(each.points), default=None)
    at_once = sum(each.points for each in better) - sum(each.points for each in worse)
    grows = pair.lead(measure) - at_once
    won = next((each for each in better if each.why is Why.WINS_END_CARD), None)
    if won and grows >= _GROWTH and pair.better.rounds > 2:
        best = replace(won, why=Why.WINS_GROWING_CARD, points=won.points + grows)
    if other and other.why is Why.WINS_END_CARD and other.amount <= _POOR:
        other = replace(other, why=Why.WINS_POOR_CARD)
    if best or other:
        yield cause_of(best, other, measure)
    if _won(pair.better) != _won(pair.worse) and (bonus := bonus_fact(pair.better)):
        yield cause_of(bonus, bonus_fact(pair.worse), worth_of)


_WINS = (Why.WINS_PRIZE, Why.WINS_END_CARD)


def _differences(option: Option, other: Option) -> list[Reason]:
    """What both moves do is no difference. A card that both win counts as held already."""
    theirs = {(each.card, each.why): each for each in end_card_facts(other)}
    facts = []
    for fact in end_card_facts(option):
        alike = theirs.get((fact.card, fact.why))
        if alike and fact.why in _WINS and (more := fact.amount - alike.amount) > 0:
            facts.append(Reason(Why.FEEDS_END_CARD, more, more, card=fact.card))
        elif not alike or (fact.why not in _WINS and fact != alike):
            facts.append(fact)
    return facts


def _won(option: Option) -> Tile | None:
    return option.outcome.card_won if option.outcome else None


def end_card_facts(option: Option) -> list[Reason]:
    if not (outcome := option.outcome):
        return []
    facts = []
    for seat, weight in ({option.view.seat: 1.0} | option.threats).items():
        before = dict(outcome.before[seat].cards)
        for card, points in outcome.after[seat].cards:
            change = points - before.get(card, 0)
            if card == outcome.card_won:
                why = Why.WINS_PRIZE if is_prize(card) else Why.WINS_END_CARD
                facts.append(Reason(why, points, points, card=card, spaces=(outcome.space,)))
            elif seat == option.view.seat and change:
                why = Why.FEEDS_END_CARD if change > 0 else Why.STARVES_END_CARD
                facts.append(Reason(why, change, abs(change), card=card))
            elif change < 0:
                worth = -change * weight
                facts.append(Reason(Why.STARVES_RIVAL, worth, -change, card=card, rival=seat))
    return facts


def is_prize(card: Tile) -> bool:
    """Whether it scores the same for anyone."""
    effect = EFFECTS[card]
    return isinstance(effect, EndBonus) and effect.counted is Counted.ONCE


def bonus_fact(option: Option) -> Reason | None:
    card = _won(option)
    if not card or not isinstance(bonus := EFFECTS[card], Bonus):
        return None
    times = float(option.futures(to_the_end=True).actions[:, bonus.action].mean())
    worth = times * sum(amount * each for amount, each in zip(bonus.items, ITEM_WORTH, strict=True))
    why = Why.WINS_BONUS if times >= _FEW_TIMES else Why.BONUS_TOO_LATE
    return Reason(why, worth, round(times), card=card, spaces=option.places(card))
