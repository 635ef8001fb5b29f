"""What stands out in a play, from the position alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.rules import Colour, Item, Tile, View
from game.rules.cards import EFFECTS, Bonus, Items
from game.rules.preview import Preview, letter_items

_BONUS_WORTH, _MATTERS = 3.5, 20


class What(Enum):
    FOUNDS_DISTRICT = auto()
    TAKES_LEAD = auto()
    GAINS_GROUND = auto()
    BREAKS_DISTRICT = auto()
    COSTS_RIVAL = auto()
    WINS_BONUS = auto()
    WINS_END_CARD = auto()
    FEEDS_END_CARDS = auto()
    BRINGS = auto()
    ENDS = auto()
    EMPTIES_SUPPLY = auto()
    SPENDS_NOTHING = auto()


@dataclass(frozen=True)
class Highlight:
    what: What
    amount: int = 0
    """In points."""
    colour: Colour | None = None
    rival: int | None = None
    card: Tile | None = None
    items: Items = (0, 0, 0)
    with_choice: bool = False
    """A resource or a tile comes on top of the items."""

    @property
    def matters(self) -> bool:
        """Whether it is a moment to stop at."""
        return self.what in (What.TAKES_LEAD, What.WINS_END_CARD, What.ENDS, What.EMPTIES_SUPPLY)


_Weighed = tuple[float, Highlight]
"""Roughly what it is worth in points, which only decides what is said first."""


def highlight_of(outcome: Preview, view: View) -> Highlight:
    weighed = _weighed(outcome, view)
    return max(weighed, key=lambda each: each[0], default=(0, Highlight(What.SPENDS_NOTHING)))[1]


def _weighed(outcome: Preview, view: View) -> Iterator[_Weighed]:
    seat = outcome.play.seat
    if (change := outcome.district_change(seat)) > 0:
        found = _district(outcome, view, change)
        yield change + (_MATTERS if found.matters else 0.5), found
    for rival in range(len(view.seats)):
        if rival != seat and (loss := -outcome.district_change(rival)) > 0:
            yield loss / (len(view.seats) - 1), Highlight(What.COSTS_RIVAL, loss, rival=rival)
    yield from _cards(outcome)
    yield from _gains(outcome, view)
    if outcome.ends_game and not view.ending:
        yield 99, Highlight(What.ENDS)
    elif outcome.gained(Item.TILE) >= view.supply_size > 0:
        yield 98, Highlight(What.EMPTIES_SUPPLY)


def _district(outcome: Preview, view: View, change: int) -> Highlight:
    seat, district = outcome.play.seat, outcome.city.district_at(outcome.space)
    if not district:
        return Highlight(What.BREAKS_DISTRICT, change)
    earlier = [
        each
        for each in view.city.districts
        if each.colour is district.colour and each.spaces & district.spaces
    ]
    led = all(each.claims[0].seat == seat for each in earlier if each.claims)
    what = What.TAKES_LEAD if district.claims[0].seat == seat and not led else What.GAINS_GROUND
    return Highlight(what if earlier else What.FOUNDS_DISTRICT, change, district.colour)


def _cards(outcome: Preview) -> Iterator[_Weighed]:
    card, change = outcome.card_won, outcome.card_change(outcome.play.seat)
    if card and isinstance(effect := EFFECTS[card], Bonus):
        yield _BONUS_WORTH * sum(effect.items), Highlight(What.WINS_BONUS, card=card)
    elif card:
        yield _MATTERS + change, Highlight(What.WINS_END_CARD, change, card=card)
    elif change > 0:
        yield change, Highlight(What.FEEDS_END_CARDS, change)


def _gains(outcome: Preview, view: View) -> Iterator[_Weighed]:
    resources, tiles, points = (outcome.gained(item) for item in Item)
    choices = letter_items(view, outcome.play.seat) if outcome.takes_item else ()
    with_choice = len(choices) > 1
    resources += choices == (Item.RESOURCE,)
    tiles += choices == (Item.TILE,)
    if resources or tiles or points or with_choice:
        items = resources, tiles, points
        yield sum(items), Highlight(What.BRINGS, items=items, with_choice=with_choice)
