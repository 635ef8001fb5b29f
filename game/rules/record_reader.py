"""Reads a game record, however it was saved or typed, and checks it by playing it out."""

import unicodedata
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from game.rules.entries import Offers, Presets
from game.rules.game import Game
from game.rules.lenient_json import (
    Fields,
    check_version,
    fields_of,
    keyboard_text,
    parse_object,
    read_file,
    whole_number,
    word,
)
from game.rules.lenient_json import RecordError as RecordError  # the docs show it here
from game.rules.notation import parse_entry
from game.rules.pieces import SEAT_COUNTS
from game.rules.record import FORMAT, VERSION, Record, SeatInfo, Terms, Variation
from game.rules.refusals import N_, IllegalMove

MAX_ENTRIES = 10_000
MAX_ENTRY_LENGTH = 5_000
MAX_VARIATIONS = 100
MAX_NAME = 200
MAX_SCORE = 999
MAX_SEED = 2**63 - 1


def read_record(path: str | Path) -> Record:
    """The record in a file, or `RecordError`."""
    return parse_record(read_file(path))


def parse_record(data: bytes) -> Record:
    """The record in `data`, every entry legal, or `RecordError`."""
    return play_out(parse_fields(data))[0]


def parse_fields(data: bytes) -> Fields:
    """The JSON object of a record of this version, with its log not yet checked."""
    return record_fields(parse_object(data))


def record_fields(fields: Fields) -> Fields:
    if word(fields.get("format")) != FORMAT:
        raise RecordError(
            N_("this is not a game record: 'format' must be '{format}'"), {"format": FORMAT}
        )
    check_version(fields, VERSION)
    return fields


def play_out(fields: Fields) -> tuple[Record, Game]:
    """The record that `fields` hold, and the game at the end of its log."""
    seats = parse_seats(fields.get("seats"))
    game = _replay(len(seats), fields.get("log"))
    dealt = [entry for entry in game.log[:4] if isinstance(entry, Presets | Offers)]
    seed, start = whole_number(fields.get("seed")), whole_number(fields.get("start"))
    # Other writers may use the optional keys in their own way, which is no reason to refuse.
    record = Record(
        seats,
        tuple(game.log),
        seed=seed if seed is not None and abs(seed) <= MAX_SEED else None,
        draft=isinstance(dealt[0], Offers) if dealt else fields.get("draft") is not False,
        date=_text(fields.get("date")),
        start=start if start is not None and 0 <= start <= len(game.log) else 0,
        variations=variations_in(fields),
        **_terms(fields),
    )
    return record, game


def variations_in(fields: Fields) -> tuple[Variation, ...]:
    """Those that can be read. They are played out only when they are opened."""
    found, listed = [], fields.get("variations")
    for each in map(fields_of, listed[:MAX_VARIATIONS] if isinstance(listed, list) else ()):
        after, log = whole_number(each.get("after")), each.get("log")
        if after is not None and isinstance(log, list) and len(log) <= MAX_ENTRIES:
            with suppress(IllegalMove):
                entries = tuple(parse_entry(keyboard_text(str(entry))) for entry in log)
                found.append(Variation(after, entries))
    return tuple(found)


def _terms(fields: Fields) -> dict[str, Any]:
    ladder, to_beat = whole_number(fields.get("ladder")), whole_number(fields.get("to_beat"))
    screens, looks = fields.get("screens"), fields.get("looks")
    flags = (key for key, usual in Terms().terms().items() if usual is False)
    return {key: fields.get(key) is True for key in flags} | {
        "daily": _day(fields.get("daily")),
        "challenge": _text(fields.get("challenge")),
        "network": _text(fields.get("network")),
        "ladder": ladder if ladder is not None and 0 <= ladder <= MAX_SEED else 1,
        "to_beat": to_beat if to_beat is not None and 0 <= to_beat <= MAX_SCORE else None,
        "screens": screens if isinstance(screens, bool) else None,
        "looks": tuple(_text(each) or "" for each in looks[:5]) if isinstance(looks, list) else (),
    }


def _text(value: object) -> str | None:
    return (clean_name(value) or None) if isinstance(value, str) else None


def _day(value: object) -> date | None:
    """A record from elsewhere may mean something else by the key."""
    try:
        return date.fromisoformat(value) if isinstance(value, str) else None
    except ValueError:
        return None


def parse_seats(seats: object) -> tuple[SeatInfo, ...]:
    if not isinstance(seats, list) or len(seats) not in SEAT_COUNTS:
        raise RecordError(N_("'seats' must list 2 to 5 seats"))
    return tuple(_seat(number, fields_of(seat)) for number, seat in enumerate(seats))


def clean_name(name: str) -> str:
    """One line of text that any file, font or console can take."""
    kept = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in name[:MAX_NAME])
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))[:MAX_NAME]


def _seat(number: int, fields: Fields) -> SeatInfo:
    name, player = fields.get("name"), fields.get("player")
    if not isinstance(name, str) or not isinstance(player, str):
        raise RecordError(N_("seat {seat} needs a 'name' and a 'player' as text"), {"seat": number})
    if max(len(name), len(player)) > MAX_NAME:
        raise RecordError(
            N_("a name at seat {seat} is too long; the most characters allowed is {limit}"),
            {"seat": number, "limit": MAX_NAME},
        )
    return SeatInfo(clean_name(name), clean_name(keyboard_text(player).lower()))


def _replay(seats: int, log: object) -> Game:
    if not isinstance(log, list):
        raise RecordError(N_("'log' must be a list of entries"))
    if len(log) > MAX_ENTRIES:
        raise RecordError(N_("the log has more than {limit} entries"), {"limit": MAX_ENTRIES})
    game = Game(seats)
    for index, entry in enumerate(log):
        if not isinstance(entry, str):
            raise RecordError(N_("an entry must be text in quotes"), entry=index)
        if len(entry) > MAX_ENTRY_LENGTH:
            too_long = N_("the entry is too long; the most characters allowed is {limit}")
            raise RecordError(too_long, {"limit": MAX_ENTRY_LENGTH}, index)
        try:
            game.apply(keyboard_text(entry))
        except IllegalMove as refusal:
            raise RecordError(refusal.rule.value, refusal.details, index) from None
    return game
