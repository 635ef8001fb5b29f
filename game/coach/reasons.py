"""Why a move is worth making, worked out from the position."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.rules import (
    Character,
    Colour,
    Item,
    Keep,
    Letter,
    Move,
    MoveToken,
    Play,
    Redraw,
    Take,
    Tile,
    View,
)
from game.rules.cards import EFFECTS, Bonus, Items
from game.rules.preview import Preview, preview

_BONUS_WORTH = 3.5
_SHORT = 1
_MOST = 2


class Why(Enum):
    FOUNDS_DISTRICT = auto()
    TAKES_LEAD = auto()
    GAINS_GROUND = auto()
    BREAKS_DISTRICT = auto()
    COSTS_RIVAL = auto()
    WINS_BONUS = auto()
    WINS_END_CARD = auto()
    FEEDS_END_CARDS = auto()
    BRINGS = auto()
    ENDS_AHEAD = auto()
    SPENDS_NOTHING = auto()
    CHARACTER = auto()
    FRESH_CARDS = auto()
    HOLDS = auto()
    TOKEN_PLACE = auto()
    RETURNS = auto()


@dataclass(frozen=True)
class Reason:
    why: Why
    amount: int = 0
    """Points; or items held, or buildings beside a token."""
    colour: Colour | None = None
    rival: int | None = None
    card: Tile | Character | None = None
    items: Items = (0, 0, 0)
    with_choice: bool = False
    """A resource or a tile comes on top of the items."""
    item: Item | None = None
    """The one that is taken, or that the seat is low on."""
    kept: tuple[Tile, ...] = ()


_Weighed = tuple[float, Reason]
"""Roughly what it is worth in points, which only decides what is said first."""


def reasons_for(move: Move, view: View) -> tuple[Reason, ...]:
    """At least one, the weightiest first."""
    match move:
        case Play():
            weighed = sorted(_weighed(preview(view, move), view), key=lambda each: -each[0])
            return tuple(reason for _, reason in weighed[:_MOST]) or (Reason(Why.SPENDS_NOTHING),)
        case Keep(_, character):
            return (Reason(Why.CHARACTER, card=character),)
        case Redraw():
            return (Reason(Why.FRESH_CARDS),)
        case Take(_, item):
            held = view.me.stock if item is Item.RESOURCE else view.me.tile_count
            return (Reason(Why.HOLDS, held, item=item),)
        case MoveToken(_, space):
            return (Reason(Why.TOKEN_PLACE, len(view.city.adjacent_buildings(space))),)
    kept = tuple(tile for tile in view.returnable_tiles() if tile not in move.tiles)
    return (Reason(Why.RETURNS, len(move.tiles), kept=kept),)


def _weighed(outcome: Preview, view: View) -> Iterator[_Weighed]:
    seat = outcome.play.seat
    if (change := outcome.district_change(seat)) > 0:
        yield change + 0.5, _district(outcome, view, change)
    for rival in range(len(view.seats)):
        if rival != seat and (loss := -outcome.district_change(rival)) > 0:
            yield loss / (len(view.seats) - 1), Reason(Why.COSTS_RIVAL, loss, rival=rival)
    yield from _cards(outcome)
    yield from _gains(outcome, view)
    others = [score.total for rival, score in enumerate(outcome.after) if rival != seat]
    if outcome.ends_game and outcome.after[seat].total > max(others):
        yield 99, Reason(Why.ENDS_AHEAD)


def _district(outcome: Preview, view: View, change: int) -> Reason:
    seat, district = outcome.play.seat, outcome.city.district_at(outcome.space)
    if not district:
        return Reason(Why.BREAKS_DISTRICT, change)
    earlier = [
        each
        for each in view.city.districts
        if each.colour is district.colour and each.spaces & district.spaces
    ]
    led = all(each.claims and each.claims[0].seat == seat for each in earlier)
    why = Why.TAKES_LEAD if district.claims[0].seat == seat and not led else Why.GAINS_GROUND
    return Reason(why if earlier else Why.FOUNDS_DISTRICT, change, district.colour)


def _cards(outcome: Preview) -> Iterator[_Weighed]:
    card, change = outcome.card_won, outcome.card_change(outcome.play.seat)
    if card and isinstance(effect := EFFECTS[card], Bonus):
        yield _BONUS_WORTH * sum(effect.items), Reason(Why.WINS_BONUS, card=card)
    elif card:
        yield max(2, change), Reason(Why.WINS_END_CARD, change, card=card)
    elif change > 0:
        yield change, Reason(Why.FEEDS_END_CARDS, change)


def _gains(outcome: Preview, view: View) -> Iterator[_Weighed]:
    resources, tiles, points = (outcome.gained(item) for item in Item)
    with_choice = isinstance(outcome.play.card, Letter) and not outcome.play.tile
    short = None
    if tiles and view.me.tile_count <= _SHORT:
        short = Item.TILE
    elif resources and view.me.stock <= _SHORT:
        short = Item.RESOURCE
    if resources or tiles or points or with_choice:
        items = resources, tiles, points
        reason = Reason(Why.BRINGS, items=items, with_choice=with_choice, item=short)
        yield sum(items) + (0 if short is None else 2), reason
