"""The coach's values as plain JSON data and back, with moves and cards in their notation."""

import math
from typing import Any, TypeVar

import cattrs

from game.coach.reasons import Why
from game.rules import Card, Character, Entry, Move, parse_entry
from game.rules.pieces import CARDS, CHARACTERS

T = TypeVar("T")
_CARDS = {str(card): card for card in (*CARDS, *CHARACTERS)}
_LARGEST = 1e6


def _figure(value: Any, _type: object) -> float:
    if not (math.isfinite(value) and abs(value) < _LARGEST):
        raise ValueError("not a figure")
    return float(value)


_converter = cattrs.Converter(omit_if_default=True, detailed_validation=False)
for _notated in (Move, Move | None, Entry):
    _converter.register_unstructure_hook(_notated, str)
    _converter.register_structure_hook(_notated, lambda text, _: parse_entry(text))
_converter.register_unstructure_hook(Card | Character | None, lambda card: card and str(card))
_converter.register_structure_hook(Card | Character | None, lambda text, _: _CARDS[text])
_converter.register_unstructure_hook(Why, lambda why: why.name.lower())
_converter.register_structure_hook(Why, lambda name, _: Why[name.upper()])
_converter.register_structure_hook(float, _figure)


def to_plain(value: object) -> Any:
    return _converter.unstructure(value)


def from_plain(data: object, kind: type[T]) -> T:
    """Raises `ValueError` if the data does not fit."""
    try:
        return _converter.structure(data, kind)
    except (TypeError, LookupError, AttributeError, OverflowError) as error:
        raise ValueError(f"not a {kind.__name__}") from error
