"""Whether an entry that a program built is one that a record could hold.

Python takes `1` for `Item.TILE`, `True` for seat 1 and `(0, 2)` for a space, so such an entry
would pass the rules and then fail to be written.
"""

from collections.abc import Callable
from enum import Enum
from numbers import Integral

from game.rules import entries
from game.rules.notation import MOVE_FORMS, SHUFFLE_FORMS
from game.rules.pieces import LETTERS, Action, Character, Colour, Item, Letter, Space, Tile
from game.rules.refusals import IllegalMove, Rule

_LARGEST_NUMBER = 999_999


def check_form(entry: object) -> None:
    """Raises `IllegalMove`, with the entry's notation, if any part has a wrong type or value."""
    match entry:
        case entries.Keep(seat, character):
            verb, sound = "keep", _number(seat) and _character(character)
        case entries.Redraw(seat):
            verb, sound = "redraw", _number(seat)
        case entries.Play(seat, card, tile):
            verb, sound = "play", _number(seat) and _card(card) and (tile is None or _tile(tile))
        case entries.Take(seat, item):
            verb, sound = "take", _number(seat) and type(item) is Item
        case entries.MoveToken(seat, space):
            verb, sound = "token", _number(seat) and _space(space)
        case entries.Return(seat, tiles):
            verb, sound = "return", _number(seat) and _tuple_of(_tile, tiles)
        case entries.FirstSeat(seat):
            verb, sound = "first", _number(seat)
        case entries.StartingCity(tiles):
            verb, sound = "city", _tuple_of(_tile, tiles)
        case entries.ShortSupply(tiles):
            verb, sound = "short", _tuple_of(_tile, tiles)
        case entries.Supply(tiles):
            verb, sound = "supply", _tuple_of(_tile, tiles)
        case entries.Presets(numbers):
            verb, sound = "presets", _tuple_of(_number, numbers)
        case entries.Offers(characters):
            verb, sound = "offers", _tuple_of(_character, characters)
        case entries.Deck(cards):
            verb, sound = "deck", _tuple_of(_card, cards)
        case _:
            raise IllegalMove(Rule.UNKNOWN_ENTRY)
    if not sound or type(entry).__module__ != entries.__name__:
        raise IllegalMove(Rule.WRONG_FORM, form=(MOVE_FORMS | SHUFFLE_FORMS)[verb])


def _number(value: object) -> bool:
    if type(value) is not int:
        # numpy's integers are written as plain ones are.
        if isinstance(value, bool | Enum) or not isinstance(value, Integral):
            return False
        value = int(value)
    return abs(value) <= _LARGEST_NUMBER


def _tile(value: object) -> bool:
    if type(value) is not Tile:
        return False
    return type(value.colour) is Colour and type(value.number) is int and 1 <= value.number <= 20


def _card(value: object) -> bool:
    return _tile(value) or (type(value) is Letter and type(value.name) is str and value in LETTERS)


def _character(value: object) -> bool:
    return type(value) is Character and (type(value.colour), type(value.action)) == (Colour, Action)


def _space(value: object) -> bool:
    return type(value) is Space and all(map(_number, value))


def _tuple_of(is_sound: Callable[[object], bool], value: object) -> bool:
    return type(value) is tuple and all(map(is_sound, value))
