"""Reads a position, as leniently as a record, and any file that may be either."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from game.rules import position as positions
from game.rules.lenient_json import (
    Fields,
    RecordError,
    check_version,
    fields_of,
    keyboard_text,
    parse_object,
    read_file,
    whole_number,
    word,
)
from game.rules.pieces import (
    CARDS,
    CHARACTERS,
    LETTERS,
    NEW_HAND_TOKENS,
    SEAT_COUNTS,
    TILES,
    Letter,
    Space,
)
from game.rules.position import Plot, Position, PositionSeat
from game.rules.position_faults import faults
from game.rules.record import Record
from game.rules.record_reader import MAX_NAME, clean_name, play_out, record_fields
from game.rules.refusals import N_

T = TypeVar("T")

FARTHEST, MOST_POINTS, LAST_ROUND, MOST_ITEMS = 25, 999, 200, 99
"""From the centre, in either direction; and of anything that is counted or listed."""
_SPACE = re.compile(r"\(? *([+-]?[0-9]{1,6}) *[,; ] *([+-]?[0-9]{1,6}) *\)?")


class ImpossiblePosition(RecordError):
    """It was read, and can be mended."""

    def __init__(self, position: Position) -> None:
        super().__init__("{fault}", {"fault": faults(position)[0].words(position)})
        self.position = position


def read_game(path: str | Path) -> Record | Position:
    return parse_game(read_file(path))


def parse_game(data: bytes) -> Record | Position:
    """A legal record or a possible position, or `RecordError`."""
    fields = parse_object(data)
    if word(fields.get("format")) != positions.FORMAT:
        return play_out(record_fields(fields))[0]
    position = position_in(fields)
    if faults(position):
        raise ImpossiblePosition(position)
    return position


def position_in(fields: Fields) -> Position:
    """Possible or not."""
    check_version(fields, positions.VERSION)
    listed = fields.get("seats")
    if not isinstance(listed, list) or len(listed) not in SEAT_COUNTS:
        raise RecordError(N_("'seats' must list 2 to 5 seats"))
    keys, last = _Keys(fields, ""), len(listed) - 1
    return Position(
        tuple(_seat(_Keys(each, f"seats[{at}].")) for at, each in enumerate(listed)),
        _plots(keys, last),
        _tokens(keys),
        keys.number("first", 0, last),
        keys.flag("supply_ran_out"),
        keys.number("round", 1, LAST_ROUND) if keys.has("round") else None,
        keys.pieces("discard", CARDS) if keys.has("discard") else None,
        keys.pieces("passed", CARDS),
    )


class _Keys:
    """One object of the file. `path` leads to it, for the messages."""

    def __init__(self, value: object, path: str) -> None:
        self._fields, self._path = fields_of(value), path

    def has(self, key: str) -> bool:
        return self.get(key) is not None

    def get(self, key: str) -> object:
        return self._fields.get(key)

    def refusal(self, template: str, key: str, **details: object) -> RecordError:
        return RecordError(template, {"key": self._path + key, **details})

    def number(self, key: str, least: int, most: int, usual: int | None = None) -> int:
        number = whole_number(self.get(key)) if self.has(key) else usual
        if number is None or not least <= number <= most:
            template = N_("'{key}' must be a whole number from {least} to {most}")
            raise self.refusal(template, key, least=least, most=most)
        return number

    def flag(self, key: str) -> bool:
        value = self.get(key)
        if value is None or isinstance(value, bool):
            return bool(value)
        if word(value) not in ("true", "false"):
            raise self.refusal(N_("'{key}' must be true or false"), key)
        return word(value) == "true"

    def items(self, key: str) -> list[object]:
        value = self.get(key) if self.has(key) else []
        items = value.replace(",", " ").split() if isinstance(value, str) else value
        if not isinstance(items, list) or len(items) > MOST_ITEMS:
            raise self.refusal(N_("'{key}' must be a list of at most {most}"), key, most=MOST_ITEMS)
        return items

    def pieces(self, key: str, kinds: Iterable[T]) -> tuple[T, ...]:
        return tuple(self.piece(key, each, kinds) for each in self.items(key))

    def piece(self, key: str, value: object, kinds: Iterable[T]) -> T:
        name = "".join(keyboard_text(word(value)).split())
        for kind in kinds:
            if str(kind).lower() == name:
                return kind
        template = N_("'{word}' does not belong in '{key}'; one that does is {example}")
        shown = clean_name(value if isinstance(value, str) else repr(value))[:24]
        raise self.refusal(template, key, word=shown, example=next(iter(kinds)))

    def space(self, key: str) -> Space:
        place = _SPACE.fullmatch(keyboard_text(word(self.get(key))))
        if not place or max(abs(int(each)) for each in place.groups()) > FARTHEST:
            template = N_("'{key}' must be a space such as -1,2, at most {most} from the centre")
            raise self.refusal(template, key, most=FARTHEST)
        return Space(int(place[1]), int(place[2]))


def _seat(keys: _Keys) -> PositionSeat:
    name, counted = keys.get("name"), whole_number(keys.get("tiles")) is not None
    if not isinstance(name, str | None) or len(name or "") > MAX_NAME:
        template = N_("'{key}' must be text of at most {most} characters")
        raise keys.refusal(template, "name", most=MAX_NAME)
    return PositionSeat(
        clean_name(name or ""),
        keys.number("points", 0, MOST_POINTS),
        keys.number("stock", 0, MOST_ITEMS),
        keys.number("new_hands", 0, NEW_HAND_TOKENS),
        keys.pieces("characters", CHARACTERS),
        keys.pieces("cards", TILES),
        keys.number("tiles", 0, MOST_ITEMS)
        if counted or not keys.has("tiles")
        else keys.pieces("tiles", TILES),
        keys.pieces("hand", CARDS),
    )


def _plots(position: _Keys, last_seat: int) -> dict[Space, Plot]:
    plots: dict[Space, Plot] = {}
    for at, each in enumerate(position.items("city")):
        keys = _Keys(each, f"city[{at}].")
        if (space := keys.space("at")) in plots:
            raise keys.refusal(N_("'{key}': there are two buildings at {at}"), "at", at=space)
        plots[space] = Plot(
            keys.piece("tile", keys.get("tile"), TILES),
            keys.number("height", 1, len(TILES), usual=1),
            keys.number("owner", 0, last_seat) if keys.has("owner") else None,
            keys.flag("under_construction"),
        )
    return plots


def _tokens(position: _Keys) -> dict[Letter, Space]:
    keys = _Keys(position.get("tokens"), "tokens.")
    named = {letter: letter.name.lower() for letter in LETTERS}
    return {letter: keys.space(key) for letter, key in named.items() if keys.has(key)}
