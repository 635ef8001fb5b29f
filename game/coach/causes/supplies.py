"""What a move costs and brings at once: points, resources and tiles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.coach.causes.timing import timing_causes
from game.coach.comparison import NEARLY_OVER, Cause, Comparison, Option, cause_of, worth_of
from game.coach.reasons import Reason
from game.coach.sayings import Why
from game.play.protocols import Futures
from game.rules import Action, Item, Letter, Part, Play, Return, Take, Tile
from game.rules.cards import Items
from game.rules.city import Building
from game.rules.pieces import TILES
from game.rules.preview import Preview, letter_items

_NEXT_ONE = ((2.0, 1.6, 1.3, 1.0, 0.8, 0.6, 0.5, 0.4, 0.3), (2.6, 1.6, 1.1, 0.8, 0.6, 0.5, 0.4))
"""Roughly what the first resource or tile in hand is worth, then the second, and so on."""
_FEW, _PLENTY = 2, (6, 5)
_ROUNDS_TO_USE_THEM = 2.0
_HIGH, _HIGHEST, _WORTH_A_NUMBER = 12, 17, 0.25
_MORE_BUILDS, _WORTH_A_BUILD = 0.18, 10.0
_NAMED, _LEAST_IN_CARDS = 0.3, 2.0
_STOCKS = (Item.RESOURCE, Item.TILE)


def _held(option: Option) -> tuple[int, int]:
    return option.view.me.stock, option.view.me.tile_count


def _gained(option: Option) -> Items:
    """With the scarcer item, for a letter alone."""
    gained, taken = _yielded(option), _taken(option)
    return gained[0] + (taken is Item.RESOURCE), gained[1] + (taken is Item.TILE), gained[2]


def _yielded(option: Option) -> Items:
    outcome, view = option.outcome, option.view
    if not outcome:
        return 0, 0, 0
    resources, tiles, points = (outcome.gained(item) for item in Item)
    return resources, min(tiles, view.supply_size) if view.supply_ran_out else tiles, points


def _taken(option: Option) -> Item | None:
    view, held, gained = option.view, _held(option), _yielded(option)
    choices = letter_items(view, view.seat) if option.outcome and option.outcome.takes_item else ()
    return max(choices, key=lambda each: _next_one(each, held[each] + gained[each]), default=None)


def left_after(option: Option) -> tuple[int, int]:
    stock, tiles = _held(option)
    if isinstance(option.move, Return):
        return stock, tiles - len(option.move.tiles)
    if isinstance(option.move, Take):
        resources, more_tiles, _points = option.view.me.bonus(Action.EXPLOIT)
        resources = min(resources + (option.move.item is Item.RESOURCE), option.view.me.pool)
        return stock + resources, tiles + more_tiles + (option.move.item is Item.TILE)
    if not (outcome := option.outcome):
        return stock, tiles
    stock = outcome.left_with(option.view)[Item.RESOURCE] + (_taken(option) is Item.RESOURCE)
    return stock, tiles - bool(outcome.play.tile) + _gained(option)[Item.TILE]


def _next_one(item: Item, held: int) -> float:
    return _NEXT_ONE[item][min(held, len(_NEXT_ONE[item]) - 1)]


def _worth_left(option: Option, item: Item) -> float:
    worth = sum(_next_one(item, held) for held in range(left_after(option)[item]))
    return worth * min(1.0, option.rounds / _ROUNDS_TO_USE_THEM)


def supply_causes(pair: Comparison) -> Iterator[Cause]:
    better, worse = pair.better, pair.worse
    if not (better.outcome and worse.outcome):
        return
    for item in _STOCKS:
        points = _worth_left(better, item) - _worth_left(worse, item)
        if points > 0 and left_after(better)[item] > left_after(worse)[item]:
            has, lacks = _stocked(better, item), _short(worse, item, better)
            if lacks and lacks.why is Why.COLOUR_FEE:
                yield cause_of(None, lacks.worth(-points), worth_of)
            else:
                half = points / 2 if lacks else 0
                yield cause_of(has.worth(points - half), lacks and lacks.worth(-half), worth_of)


def _stocked(option: Option, item: Item) -> Reason:
    gained, left = _gained(option), left_after(option)[item]
    if (taken := _taken(option)) is not None:
        why = (Why.TAKE_A_RESOURCE, Why.TAKE_A_TILE)[taken]
        return Reason(why, 0, left_after(option)[taken], items=gained)
    if gained[item]:
        return Reason((Why.RESTOCKS_RESOURCES, Why.RESTOCKS_TILES)[item], 0, left, items=gained)
    return Reason((Why.KEEPS_RESOURCES, Why.KEEPS_TILES)[item], 0, left)


def _short(option: Option, item: Item, beside: Option | None = None) -> Reason | None:
    outcome, left, held = option.outcome, left_after(option)[item], _held(option)[item]
    assert outcome
    cost = outcome.cost
    if outcome.takes_item or option.rounds < NEARLY_OVER:
        return None
    if (
        item is Item.RESOURCE
        and cost.colour_fee
        and beside
        and left + 1 == left_after(beside)[item]
    ):
        return _fee(outcome)
    if not left and held:
        last = Why.LAST_RESOURCES if held > 1 else Why.LAST_RESOURCE
        return Reason((last, Why.LAST_TILE)[item], 0, held)
    if not left:
        return Reason((Why.STILL_NO_RESOURCES, Why.STILL_NO_TILES)[item])
    lost_anyway = beside.outcome.lost if beside and beside.outcome else 0
    if item is Item.RESOURCE and outcome.lost > lost_anyway:
        return Reason(Why.POOL_EMPTY, 0, outcome.lost)
    if item is Item.RESOURCE and (spent := cost.resources - cost.refund) in range(3, held):
        return Reason(Why.COSTLY, 0, spent, held)
    why = (Why.FEW_RESOURCES, Why.FEW_TILES)[item]
    if item is Item.TILE and left > _FEW and not option.view.supply_ran_out:
        why = Why.FEWER_TILES
    elif item is Item.RESOURCE and left > _FEW + 1:
        why = Why.FEWER_RESOURCES
    return Reason(why, 0, left, left_after(beside)[item]) if beside else None


def needless_costs(pair: Comparison, said: Sequence[Reason]) -> list[Reason]:
    """What the worse floor pays for its number and colour, if nothing says so yet."""
    better, worse = pair.better.outcome, pair.worse.outcome
    if not worse:
        return []
    told = {each.why for each in said if not each.of_best}
    costs = [each.worth(0) for each in point_facts(pair.worse) if each.why is Why.PAYS]
    costs = [] if better and better.cost.points >= worse.cost.points else costs
    if worse.cost.colour_fee and not (better and better.cost.colour_fee):
        costs.append(_fee(worse))
    return [each for each in costs if each.why not in told]


def thrift(pair: Comparison) -> list[Reason]:
    """For the same card with a lower tile, of which there is nothing else to say."""
    match pair.better.move, pair.worse.move:
        case Play(_, card, Tile() as used), Play(_, same, Tile() as spent) if card == same:
            return [Reason(Why.SAVES_TILE, card=card, tile=spent)] * (used.number < spent.number)
    return []


def _fee(outcome: Preview) -> Reason:
    play = outcome.play
    return Reason(Why.COLOUR_FEE, card=play.card, tile=play.tile, spaces=(outcome.space,))


def shortage(option: Option) -> Reason | None:
    """What is plainly wrong with the stocks that a play brings or leaves."""
    if not (outcome := option.outcome):
        return None
    gained, held = _gained(option), _held(option)
    if option.rounds < NEARLY_OVER and not outcome.play.tile and any(gained[:2]):
        return Reason(Why.NO_USE_LEFT, items=(gained[0], gained[1], 0))
    for item in _STOCKS:
        if not left_after(option)[item] and (short := _short(option, item)):
            return short
    for item in _STOCKS:
        if (
            not outcome.play.tile
            and held[item] >= _PLENTY[item]
            and gained[item] == max(gained) > 0
        ):
            return Reason((Why.SPARE_RESOURCES, Why.SPARE_TILES)[item], 0, gained[item], held[item])
    return None


def yield_fact(option: Option, as_fault: bool = False) -> Reason | None:
    if not (outcome := option.outcome):
        return None
    gained = _gained(option)
    worth = gained[Item.POINT] + sum(gained[:2]) * min(0.8, option.rounds / _ROUNDS_TO_USE_THEM)
    if (taken := _taken(option)) is not None and not as_fault:
        return _stocked(option, taken).worth(worth)
    if taken is not None and sum(gained) == 1:
        return Reason(Why.BRINGS_CHOICE, worth)
    if not any(gained):
        return None if outcome.play.tile else Reason(Why.BRINGS_NOTHING, card=outcome.play.card)
    little = as_fault and not outcome.play.tile and sum(gained) <= 3
    return Reason(Why.BRINGS_ONLY if little else Why.BRINGS, worth, items=gained)


def point_facts(option: Option) -> list[Reason]:
    if not (outcome := option.outcome):
        return []
    play, paid, scored = outcome.play, outcome.cost.points, outcome.gained(Item.POINT)
    facts = [Reason(Why.SCORES, scored, scored)] if scored else []
    if paid:
        facts.append(Reason(Why.PAYS, -paid, paid, card=play.card, tile=play.tile))
    if outcome.evicted:
        rival, amount = outcome.evicted
        worth = -amount * option.threats[rival]
        facts.append(Reason(Why.REFUNDS, worth, amount, rival=rival, spaces=(outcome.space,)))
    return facts


def point_causes(pair: Comparison) -> Iterator[Cause]:
    better, worse = (
        {each.why: each for each in point_facts(it)} for it in (pair.better, pair.worse)
    )
    measure = pair.swing(Part.POINTS)
    if scores := better.get(Why.SCORES):
        yield cause_of(scores, worse.get(Why.SCORES), measure)
    for why in (Why.PAYS, Why.REFUNDS):
        if fault := worse.get(why):
            alike = better[why].points if why in better else 0
            yield cause_of(None, fault.worth(fault.points - alike), measure)


def tile_causes(pair: Comparison) -> Iterator[Cause]:
    """Between two tiles for the same card, or against a high one that is wasted."""
    match pair.better.move, pair.worse.move:
        case Play(_, card, Tile() as used), Play(_, same, Tile() as spent) if card == same:
            points = abs(spent.number - used.number) * _WORTH_A_NUMBER
            free = pair.better.outcome and not pair.better.outcome.cost.points
            if pair.better.rounds < _ROUNDS_TO_USE_THEM:
                return
            if spent.number > max(used.number, _HIGH - 1) and free:
                yield cause_of(None, Reason(Why.SPENDS_HIGH_TILE, -points, tile=spent), worth_of)
            elif used.number > max(spent.number, _HIGH - 1):
                yield cause_of(Reason(Why.HARD_TO_COVER, points / 2, tile=used), None, worth_of)
        case better, Play(_, Letter(), Tile() as spent) if spent.number >= _HIGHEST:
            kept = not isinstance(better, Play) or better.tile != spent
            lower = any(tile.number < _HIGH for tile in pair.view.me.tiles)
            if kept and lower and pair.better.rounds >= _ROUNDS_TO_USE_THEM:
                points = (spent.number - _HIGH) * _WORTH_A_NUMBER
                yield cause_of(None, Reason(Why.URBANIZES_HIGH_TILE, -points, tile=spent), worth_of)


def builds(futures: Futures) -> Any:
    return futures.actions[:, Action.URBANIZE] + futures.actions[:, Action.FLOOR]


def later_supply_causes(pair: Comparison) -> Iterator[Cause]:
    """What the better move's stocks are then spent on."""
    better, worse = pair.better, pair.worse
    stock, tiles = (max(0, left_after(better)[item] - left_after(worse)[item]) for item in _STOCKS)
    if not (stock or tiles) or (not isinstance(worse.move, Return) and any(timing_causes(pair))):
        return
    more, seat, city = pair.lead(builds), pair.view.seat, pair.view.city
    shares, otherwise = (_floors(each.futures(), seat).mean(0) for each in (better, worse))
    played = [each.move.card for each in (better, worse) if isinstance(each.move, Play)]
    standing = [
        it.top for it in city.buildings.values() if it.top not in played and _affords(better, it)
    ]
    card = max(standing, key=lambda it: shares[it.index] - otherwise[it.index], default=None)
    said, cards = (
        Reason(Why.BUILDS_MORE, more * _WORTH_A_BUILD, items=(stock, tiles, 0), of_best=True),
        pair.swing(Part.CARDS),
    )
    at_once = [it.outcome.card_change(seat) if it.outcome else 0 for it in (better, worse)]
    in_cards = pair.lead(cards) - max(0, at_once[0] - at_once[1])
    if card and more >= _MORE_BUILDS and shares[card.index] - otherwise[card.index] >= _NAMED:
        share, spaces = float(shares[card.index]), better.places(card)
        yield Cause(
            (replace(said, why=Why.BUILDS_NEXT, card=card, share=share, spaces=spaces),), builds
        )
    elif in_cards >= _LEAST_IN_CARDS:
        said = replace(said, why=Why.WINS_CARDS_LATER, points=in_cards, amount=round(in_cards))
        yield Cause((said,), cards)
    elif more >= _MORE_BUILDS and better.rounds >= _ROUNDS_TO_USE_THEM:
        yield Cause((said,), builds)


def _affords(option: Option, building: Building) -> bool:
    stock, tiles = left_after(option)
    return bool(tiles) and stock > building.height * (building.owner != option.view.seat)


def _floors(futures: Futures, seat: int) -> Any:
    """By world and building card: whether the seat builds on it."""
    return ((futures.played_by == seat) & (futures.played_with >= 0))[:, : len(TILES)]
