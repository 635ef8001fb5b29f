"""The card table: what each kept card and character gives. Both engines read it."""

from dataclasses import dataclass
from enum import IntEnum

from game.rules.pieces import CHARACTERS, TILES, Action, Character, Colour, Item, Tile

Items = tuple[int, int, int]
"""Amounts by `Item`: resources, tiles, points."""


@dataclass(frozen=True, slots=True)
class Bonus:
    """Items gained with each action of one kind."""

    action: Action
    items: Items


class Counted(IntEnum):
    """What an end-game card counts."""

    RESOURCES_ON_COLOUR = 0
    LOW_BUILDINGS = 1
    TALL_BUILDINGS = 2
    CARDS_WITH_ACTION = 3
    CARDS_OF_COLOUR = 4
    ONCE = 5


@dataclass(frozen=True, slots=True)
class EndBonus:
    """Points at the end for each thing counted."""

    counted: Counted
    points: int
    colour: Colour | None = None
    action: Action | None = None


TALL = 3
"""The least height of a tall building."""

_COUNTED_BY_11 = {Colour.RED: Colour.YELLOW, Colour.BLUE: Colour.RED, Colour.YELLOW: Colour.RED}
_COUNTED_BY_12 = {Colour.RED: Colour.BLUE, Colour.BLUE: Colour.YELLOW, Colour.YELLOW: Colour.BLUE}


def _items(colour: Colour, points: int = 0) -> Items:
    resources, tiles, own_points = (int(item is colour.item) for item in Item)
    return resources, tiles, own_points + points


def _effect(card: Tile) -> Bonus | EndBonus:
    colour, number = card.colour, card.number
    if number <= 9:
        return Bonus(Action((number - 1) % 3), _items(colour, points=int(number >= 7)))
    return {
        10: EndBonus(Counted.RESOURCES_ON_COLOUR, 1, colour),
        11: EndBonus(Counted.RESOURCES_ON_COLOUR, 1, _COUNTED_BY_11[colour]),
        12: EndBonus(Counted.RESOURCES_ON_COLOUR, 1, _COUNTED_BY_12[colour]),
        13: EndBonus(Counted.RESOURCES_ON_COLOUR, 1, colour),
        14: EndBonus(Counted.LOW_BUILDINGS, 1),
        15: EndBonus(Counted.TALL_BUILDINGS, 3),
        16: EndBonus(Counted.CARDS_WITH_ACTION, 2, action=Action.EXPLOIT),
        17: EndBonus(Counted.CARDS_WITH_ACTION, 2, action=Action.URBANIZE),
        18: EndBonus(Counted.CARDS_WITH_ACTION, 2, action=Action.FLOOR),
        19: EndBonus(Counted.CARDS_OF_COLOUR, 2, colour),
        20: EndBonus(Counted.ONCE, 9),
    }[number]


EFFECTS: dict[Tile | Character, Bonus | EndBonus] = {
    **{card: _effect(card) for card in TILES},
    **{each: Bonus(each.action, _items(each.colour)) for each in CHARACTERS},
}

COPIES = {each: (4, 3, 2)[each.colour] for each in CHARACTERS}

STARTING_ITEMS: dict[Character, Items] = {
    Character(Colour.RED, Action.EXPLOIT): (1, 1, 1),
    Character(Colour.RED, Action.URBANIZE): (1, 1, 1),
    Character(Colour.RED, Action.FLOOR): (0, 1, 0),
    Character(Colour.BLUE, Action.EXPLOIT): (2, 0, 1),
    Character(Colour.BLUE, Action.URBANIZE): (2, 0, 1),
    Character(Colour.BLUE, Action.FLOOR): (1, 0, 0),
    Character(Colour.YELLOW, Action.EXPLOIT): (2, 1, 2),
    Character(Colour.YELLOW, Action.URBANIZE): (2, 1, 2),
    Character(Colour.YELLOW, Action.FLOOR): (2, 1, 1),
}

PRESETS: dict[int, tuple[Character, ...]] = {
    number: tuple(Character(colour, action) for colour, action in zip(Colour, actions, strict=True))
    for number, actions in {
        1: (Action.URBANIZE, Action.FLOOR, Action.FLOOR),
        2: (Action.FLOOR, Action.EXPLOIT, Action.FLOOR),
        3: (Action.EXPLOIT, Action.URBANIZE, Action.URBANIZE),
        4: (Action.URBANIZE, Action.FLOOR, Action.URBANIZE),
        5: (Action.EXPLOIT, Action.FLOOR, Action.EXPLOIT),
        6: (Action.URBANIZE, Action.EXPLOIT, Action.EXPLOIT),
    }.items()
}
