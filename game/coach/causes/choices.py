"""The decisions that are no card play: the draft, a New Hand, a token and the return."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from game.coach.causes.cards import ITEM_WORTH
from game.coach.causes.districts import name_of
from game.coach.causes.supplies import builds, left_after
from game.coach.comparison import NEARLY_OVER, Cause, Comparison, Option, cause_of, worth_of
from game.coach.reasons import Reason
from game.coach.sayings import Why
from game.rules import (
    Action,
    Card,
    Character,
    Colour,
    Item,
    Keep,
    MoveToken,
    Play,
    Redraw,
    Return,
    Take,
    Tile,
    View,
)
from game.rules.actions import yields_at
from game.rules.cards import STARTING_ITEMS
from game.rules.pieces import CARDS, NEW_HAND_POINTS

_MUCH_HIGHER, _FAR_OFTENER, _HANDS_SEEN = 3, 1.4, 60
_USED, _FEW_TILES = 0.15, 2
_PART = 0.65
"""Of the gap. It leaves room for what the kept tile or the item is later used for."""


def choice_fact(option: Option) -> Reason | None:
    """What the move plainly does."""
    view = option.view
    match option.move:
        case Keep(_, character):
            times = float(option.futures(to_the_end=True).actions[:, character.action].mean())
            item = character.colour.item
            why = Why.CHARACTER_POINTS if item is Item.POINT else Why.CHARACTER
            return Reason(why, times * ITEM_WORTH[item], round(times), card=character)
        case Redraw():
            return Reason(Why.SPENDS_TOKEN, -NEW_HAND_POINTS)
        case Return(_, tiles):
            kept = tuple(sorted(_kept(option)))
            why = Why.RETURNS_NONE if not tiles else Why.RETURNS if kept else Why.RETURNS_FOR_POINTS
            return Reason(why, len(tiles), len(tiles), pieces=kept)
        case Take(_, item):
            if item is Item.RESOURCE and _after_bonuses(view)[item] == view.me.stock + view.me.pool:
                return Reason(Why.TAKES_LAST_OF_POOL)
            left = left_after(option)
            if all(left):
                return Reason(Why.LEAVES, items=(*left, 0))
            return Reason(Why.TAKES_NO_TILE if left[0] else Why.TAKES_NO_RESOURCE)
        case MoveToken(_, space) if view.resolving:
            gains = yields_at(view.city, space)
            resources, tile_count, points = (
                sum(gain.amount for gain in gains if gain.item is item) for item in Item
            )
            items = resources, tile_count, points
            return Reason(Why.TOKEN_YIELDS, items=items, card=view.resolving.card, spaces=(space,))
    return None


def choice_causes(pair: Comparison) -> Iterator[Cause]:
    better, worse = pair.better, pair.worse
    match better.move, worse.move:
        case Keep(), Keep():
            yield _draft(pair)
        case Return(), Return():
            yield from _returns(pair)
        case MoveToken(), MoveToken():
            yield from _tokens(pair)
        case Take(_, item), _ if better.rounds >= NEARLY_OVER:
            yield from _takes(pair, item)
        case Redraw(), _:
            yield cause_of(poor_hand(pair), None, worth_of)
        case _, Redraw():
            yield cause_of(None, choice_fact(worse), worth_of)


def poor_hand(pair: Comparison) -> Reason:
    points, amount = max(0.8 * pair.gap, 1), max(1, round(pair.gap))
    return Reason(Why.POOR_HAND, points, amount, pieces=_hoped_for(pair.better))


def _hoped_for(redraw: Option) -> tuple[Card, ...]:
    """The cards that are played most often from the new hand."""
    futures, view = redraw.futures(), redraw.view
    worlds = map(futures.world, range(min(_HANDS_SEEN, len(futures.margin))))
    plays = (
        (it for it in world.moves if isinstance(it, Play) and it.seat == view.seat)
        for world in worlds
    )
    played = Counter(play.card for each in plays for play in islice(each, 1))
    return tuple([card for card, _ in played.most_common() if card not in view.me.hand][:2])


def _after_bonuses(view: View) -> tuple[int, int]:
    resources, tiles, _points = view.me.bonus(Action.EXPLOIT)
    return view.me.stock + min(resources, view.me.pool), view.me.tile_count + tiles


def _takes(pair: Comparison, item: Item) -> Iterator[Cause]:
    held, points, worse = (
        _after_bonuses(pair.view),
        max(_PART * pair.gap, 1),
        choice_fact(pair.worse),
    )
    stock, tiles = held
    if worse and not held[item] and held[1 - item]:
        yield cause_of(None, worse.worth(-points), worth_of)
    elif all(held) and (
        stock < 3 * tiles if item is Item.RESOURCE else tiles <= min(stock, _FEW_TILES)
    ):
        why = (Why.NEEDS_RESOURCE, Why.NEEDS_TILE)[item]
        yield cause_of(Reason(why, points), None, worth_of)


def _draft(pair: Comparison) -> Cause:
    """Both characters' bonuses, and whatever else tells them apart."""
    better, worse = choice_fact(pair.better), choice_fact(pair.worse)
    assert (
        better
        and worse
        and isinstance(pair.better.move, Keep)
        and isinstance(pair.worse.move, Keep)
    )
    kept, other = pair.better.move.character, pair.worse.move.character
    said = [better.worth(max(pair.gap, 1)).said_of_better(), worse.worth(0)]
    said += islice(
        _draft_merits(pair.view.me.characters, kept, other, better.amount / max(1, worse.amount)), 2
    )
    return Cause(tuple(said), worth_of)


def _draft_merits(
    held: Sequence[Character], kept: Character, other: Character, oftener: float
) -> Iterator[Reason]:
    """The most telling first."""
    alike = [each for each in held if each.action is kept.action is not other.action]
    if alike:
        yield Reason(Why.STACKS, card=alike[0], of_best=True)
    elif oftener >= _FAR_OFTENER and kept.action is not other.action:
        lone = held and all(each.action is not other.action for each in held)
        yield Reason(Why.LONE_BONUS) if lone else Reason(Why.PAYS_OFTENER, of_best=True)
    colours = [each.colour for each in held]
    if other.colour is not Colour.YELLOW and colours.count(other.colour) > colours.count(
        kept.colour
    ):
        yield Reason(Why.SAME_AGAIN)
    elif kept.colour is not other.colour:
        why = (Why.FEEDS_RESOURCES, Why.FEEDS_TILES, Why.POINTS_COUNT)[kept.colour.item]
        yield Reason(why, of_best=True)
    if sum(STARTING_ITEMS[kept]) > sum(STARTING_ITEMS[other]) + 1:
        yield Reason(Why.STARTS_WITH, items=STARTING_ITEMS[kept], of_best=True)


def _kept(option: Option) -> list[Tile]:
    assert isinstance(option.move, Return)
    return [tile for tile in option.view.returnable_tiles() if tile not in option.move.tiles]


def _returns(pair: Comparison) -> Iterator[Cause]:
    kept, other, points = _kept(pair.better), _kept(pair.worse), max(_PART * pair.gap, 1)
    built, would_build = (
        round(float(builds(each.futures(to_the_end=True)).mean()))
        for each in (pair.better, pair.worse)
    )
    given_up, spare = set(kept) - set(other), set(other) - set(kept)
    said = None
    if len(other) < (built := min(built, len(kept))):
        said = Reason(Why.RETURNS_TOO_MANY, points, len(other), built)
    elif len(other) > len(kept) and len(other) > would_build:
        why = Why.RETURNS_TOO_FEW if would_build and kept else Why.RETURNS_TOO_LATE
        said = Reason(why, points, len(other), would_build)
    elif given_up:
        high = max(sorted(given_up), key=lambda tile: tile.number)
        low = min(sorted(spare), key=lambda tile: tile.number, default=high)
        colours = {tile.colour for tile in other}
        lacking = [tile for tile in sorted(given_up) if tile.colour not in colours]
        if lacking and len({tile.colour for tile in kept}) > len(colours):
            said = Reason(Why.RETURNS_A_COLOUR, points, tile=lacking[-1])
        elif high.number >= low.number + _MUCH_HIGHER:
            said = Reason(Why.RETURNS_WRONG_TILE, points, card=low, tile=high)
        else:
            uses = [_use_of(tile, pair.better).worth(points) for tile in sorted(given_up)]
            said = max(
                (it for it in uses if it.share >= _USED), key=lambda it: it.share, default=None
            )
    if said:
        yield Cause((said,), worth_of)


def _use_of(tile: Tile, option: Option) -> Reason:
    futures = option.futures()
    built = ((futures.played_by == option.view.seat) & (futures.played_with == tile.index)).mean(0)
    card = CARDS[int(built.argmax())]
    return Reason(
        Why.RETURNS_USEFUL,
        card=card,
        tile=tile,
        share=float(built.sum()),
        spaces=option.places(card),
    )


def _tokens(pair: Comparison) -> Iterator[Cause]:
    """A rich place is good for whoever is likelier to get the letter."""
    better, worse = choice_fact(pair.better), choice_fact(pair.worse)
    assert better and worse and pair.view.resolving
    users = pair.worse.futures().played_by[:, pair.view.resolving.card.index]
    own = float((users == pair.view.seat).sum() / max(1, (users >= 0).sum()))
    points, city = max(pair.gap, 1), pair.view.city
    if sum(worse.items) > sum(better.items) and own < 0.5:
        gift = Reason(
            Why.TOKEN_GIFT, points, items=worse.items, card=worse.card, spaces=worse.spaces
        )
        yield Cause((better.said_of_better(), gift), worth_of)
    elif sum(better.items) > sum(worse.items) and own >= 0.5:
        rich = Reason(Why.TOKEN_RICH, points, items=better.items, card=better.card, of_best=True)
        yield Cause((rich, worse), worth_of)
    else:
        beside, other = (
            {city.district_at(near) for near in each.spaces[0].neighbours()}
            for each in (worse, better)
        )
        led = [
            each
            for each in beside - other
            if each and each.claims and each.claims[0].seat == pair.view.seat
        ]
        if led and own < 0.5:
            district = max(led, key=lambda each: (each.resources, sorted(each.spaces)))
            name, spaces = name_of(district, city), tuple(sorted(district.spaces))
            yield Cause(
                (Reason(Why.TOKEN_DISTRICT, points, card=worse.card, tile=name, spaces=spaces),),
                worth_of,
            )
