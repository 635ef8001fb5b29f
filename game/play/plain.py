"""Values as plain JSON data and back, with moves and cards in their notation.

This is the one reader of what the game stores, and it is strict: left to itself, cattrs would read
"no" as true, 2.9 as 2 and "abc" as a list of three letters.
"""

import math
from collections.abc import Callable
from dataclasses import is_dataclass
from datetime import date, datetime
from enum import Enum
from typing import Any, TypeVar, get_args, get_origin

import cattrs
from cattrs import cols
from cattrs.gen import make_dict_structure_fn

from game.rules import Card, Character, Entry, Move, parse_entry
from game.rules.pieces import CARDS, CHARACTERS

T = TypeVar("T")
P = TypeVar("P")
Hook = Callable[[Any, Any], Any]
_CARDS = {str(card): card for card in (*CARDS, *CHARACTERS)}
_LARGEST_FIGURE = 1e6


def _only(*types: type, then: Hook = lambda value, kind: value) -> Hook:
    def checked(value: Any, kind: Any) -> Any:
        if type(value) not in types:
            raise ValueError(f"{type(value).__name__} in place of {kind}")
        return then(value, kind)

    return checked


def _figure(value: float, _kind: object) -> float:
    if not (math.isfinite(value) and abs(value) < _LARGEST_FIGURE):
        raise ValueError("not a figure")
    return float(value)


def _entry(text: str, kind: Any) -> Entry:
    entry = parse_entry(text)
    if type(entry) not in get_args(kind):
        raise ValueError("not a move")
    return entry


def _fixed_tuple(kind: Any, converter: cattrs.BaseConverter) -> Hook:
    hooks = [(converter.get_structure_hook(each), each) for each in get_args(kind)]
    return lambda items, _: tuple(
        hook(item, each) for (hook, each), item in zip(hooks, items, strict=True)
    )


def _held_in(holder: type, fits: Callable[[Any], bool], make: Callable[[Any, Any], Hook]) -> None:
    _converter.register_structure_hook_factory(
        fits, lambda kind: _only(holder, then=make(kind, _converter))
    )


_converter = cattrs.Converter(omit_if_default=True, detailed_validation=False)
_held_in(dict, is_dataclass, make_dict_structure_fn)
_held_in(dict, lambda kind: get_origin(kind) is dict, cols.mapping_structure_factory)
_held_in(list, lambda kind: get_origin(kind) is list, cols.list_structure_factory)
_held_in(list, lambda kind: get_origin(kind) is tuple, _fixed_tuple)
_held_in(list, lambda kind: ... in get_args(kind), cols.homogenous_tuple_structure_factory)
_held_in(list, cols.is_namedtuple, cols.namedtuple_structure_factory)
for _simple in (bool, int, str):
    _converter.register_structure_hook(_simple, _only(_simple))
_converter.register_structure_hook(float, _only(int, float, then=_figure))
for _notated in (Move, Move | None, Entry):
    _converter.register_unstructure_hook(_notated, str)
    _converter.register_structure_hook(_notated, _only(str, then=_entry))
_converter.register_unstructure_hook(Card | Character | None, lambda card: card and str(card))
_converter.register_structure_hook(Card | Character | None, lambda text, _: _CARDS[text])
for _moment in (date, datetime):
    _converter.register_unstructure_hook(_moment, lambda moment: moment.isoformat())
    _converter.register_structure_hook(_moment, lambda text, kind: kind.fromisoformat(text))


def by_name(kind: type[Enum]) -> None:
    """For an enum whose values are no words."""
    _converter.register_unstructure_hook(kind, lambda member: member.name.lower())
    _converter.register_structure_hook(kind, lambda name, _: kind[name.upper()])


def written_as(
    kind: type[T], plain: type[P], write: Callable[[T], P], read: Callable[[P], T]
) -> None:
    """For a value that is stored as one of another type."""
    _converter.register_unstructure_hook(kind, lambda value: to_plain(write(value)))
    _converter.register_structure_hook(kind, lambda data, _: read(from_plain(data, plain)))


def to_plain(value: object) -> Any:
    return _converter.unstructure(value)


def from_plain(data: object, kind: type[T]) -> T:
    """Raises `ValueError` if the data does not fit."""
    try:
        return _converter.structure(data, kind)
    except (TypeError, LookupError, AttributeError, OverflowError) as error:
        raise ValueError(f"not a {kind}") from error
