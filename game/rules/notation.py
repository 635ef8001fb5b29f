"""Reads an entry from its notation, in any letter case and with any spacing."""

import re
from collections.abc import Mapping
from typing import TypeVar

from game.rules import entries
from game.rules.pieces import CARDS, CHARACTERS, TILES, Item, Space
from game.rules.refusals import IllegalMove, Rule

T = TypeVar("T")

_CARDS = {str(card).lower(): card for card in CARDS}
_TILES = {str(tile).lower(): tile for tile in TILES}
_CHARACTERS = {str(each): each for each in CHARACTERS}
_ITEMS = {item.name.lower(): item for item in Item}
_NUMBERS = {str(number): number for number in range(100)}
_SPACE = re.compile(r"([+-]?[0-9]{1,6}) ?, ?([+-]?[0-9]{1,6})")
_LONGEST_QUOTE = 24

SHUFFLE_FORMS = {
    "first": "first SEAT",
    "city": "city TILE...",
    "supply": "supply TILE...",
    "short": "short TILE...",
    "presets": "presets NUMBER...",
    "offers": "offers CHARACTER...",
    "deck": "deck CARD...",
}
MOVE_FORMS = {
    "keep": "SEAT keep CHARACTER",
    "redraw": "SEAT redraw",
    "play": "SEAT play CARD [TILE]",
    "take": "SEAT take resource|tile",
    "token": "SEAT token X,Y",
    "return": "SEAT return [TILE...]",
}


def parse_entry(text: str) -> entries.Entry:
    """The entry that `text` stands for, or `IllegalMove`."""
    match text.lower().split():
        case [verb, *words] if verb in SHUFFLE_FORMS:
            return _shuffle(verb, words)
        case [seat, verb, *words] if verb in MOVE_FORMS:
            return _move(_look_up(_NUMBERS, [seat], MOVE_FORMS[verb])[0], verb, words)
    raise IllegalMove(Rule.UNKNOWN_ENTRY)


def _look_up(names: Mapping[str, T], words: list[str], form: str) -> tuple[T, ...]:
    for word in words:
        if word not in names:
            shown = "".join(each if each.isprintable() else "?" for each in word[:_LONGEST_QUOTE])
            raise IllegalMove(Rule.UNKNOWN_WORD, word=shown, form=form)
    return tuple(names[word] for word in words)


def _shuffle(verb: str, words: list[str]) -> entries.Shuffle:
    form = SHUFFLE_FORMS[verb]
    match verb, words:
        case "first", [_]:
            return entries.FirstSeat(*_look_up(_NUMBERS, words, form))
        case "city", _:
            return entries.StartingCity(_look_up(_TILES, words, form))
        case "supply", _:
            return entries.Supply(_look_up(_TILES, words, form))
        case "short", _:
            return entries.ShortSupply(_look_up(_TILES, words, form))
        case "presets", _:
            return entries.Presets(_look_up(_NUMBERS, words, form))
        case "offers", _:
            return entries.Offers(_look_up(_CHARACTERS, words, form))
        case "deck", _:
            return entries.Deck(_look_up(_CARDS, words, form))
    raise IllegalMove(Rule.WRONG_FORM, form=form)


def _move(seat: int, verb: str, words: list[str]) -> entries.Move:
    form = MOVE_FORMS[verb]
    match verb, words:
        case "keep", [_]:
            return entries.Keep(seat, *_look_up(_CHARACTERS, words, form))
        case "redraw", []:
            return entries.Redraw(seat)
        case "play", [card, *tile] if len(tile) <= 1:
            return entries.Play(
                seat, _look_up(_CARDS, [card], form)[0], *_look_up(_TILES, tile, form)
            )
        case "take", [_]:
            return entries.Take(seat, *_look_up(_ITEMS, words, form))
        case "token", _ if place := _SPACE.fullmatch(" ".join(words)):
            return entries.MoveToken(seat, Space(int(place[1]), int(place[2])))
        case "return", _:
            return entries.Return(seat, _look_up(_TILES, words, form))
    raise IllegalMove(Rule.WRONG_FORM, form=form)
