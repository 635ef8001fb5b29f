"""Reads a game record, however it was saved or typed, and checks it by playing it out."""

import json
import os
import re
import unicodedata
from datetime import date
from itertools import accumulate
from pathlib import Path
from typing import Any

from game.rules.entries import Offers, Presets
from game.rules.game import Game
from game.rules.pieces import SEAT_COUNTS
from game.rules.record import FORMAT, VERSION, Record, SeatInfo, Terms
from game.rules.refusals import N_, IllegalMove

MAX_BYTES = 1_000_000
MAX_NESTING = 50
MAX_ENTRIES = 10_000
MAX_ENTRY_LENGTH = 5_000
MAX_NAME = 200
MAX_SEED = 2**63 - 1

Fields = dict[str, object]

# The closing quote is optional, so that a cut-off file is still scanned only once.
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_STRING_OR_COMMENT = re.compile(rf"({_STRING.pattern})|//[^\n]*+", re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(rf"({_STRING.pattern})|,(?=\s*+[\]}}])", re.DOTALL)
_CODE_FENCE = re.compile(r"\A(\s*+)```[a-zA-Z]*+|```\Z")
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_PADDING = " \t\r\n\0\x1a\ufeff\u200b"
# Mail programs and web pages put these in place of plain spaces and hyphens.
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_PLAIN = str.maketrans("\u2010\u2011\u2013\u2212", "----", "\ufeff\u200b")


class RecordError(ValueError):
    """Why a record is refused. `template` is in the message catalogue, and `details` fill it."""

    def __init__(
        self, template: str, details: dict[str, object] | None = None, entry: int | None = None
    ) -> None:
        super().__init__(template, details, entry)
        self.template = template
        self.details = details or {}
        self.entry = entry
        """The index in the log, from 0, if that is where the fault is."""

    @property
    def reason(self) -> str:
        return self.template.format(**self.details)

    def __str__(self) -> str:
        return self.reason if self.entry is None else f"entry {self.entry}: {self.reason}"


class NewerVersion(RecordError):
    """The file may be sound, but only a later release can tell."""


def read_record(path: str | Path) -> Record:
    """The record in a file, or `RecordError`."""
    return parse_record(read_file(path))


def read_file(path: str | Path) -> bytes:
    """No more than it takes to tell that it is too large."""
    if os.path.isdir(path):
        raise RecordError(N_("this is a folder, not a file"))
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RecordError(N_("there is no such file")) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise RecordError(N_("the file cannot be read: {cause}"), {"cause": cause}) from None


def parse_record(data: bytes) -> Record:
    """The record in `data`, every entry legal, or `RecordError`."""
    return play_out(parse_fields(data))[0]


def parse_fields(data: bytes) -> Fields:
    """The JSON object of a record of this version, with its log not yet checked."""
    if len(data) > MAX_BYTES:
        limit = MAX_BYTES // 1_000_000
        raise RecordError(N_("the file is larger than {limit} MB"), {"limit": limit})
    fields = _fields(_parse_json(_plain_json(_decode(data))))
    if _word(fields.get("format")) != FORMAT:
        raise RecordError(
            N_("this is not a game record: 'format' must be '{format}'"), {"format": FORMAT}
        )
    version = _whole_number(fields.get("version"))
    if version is not None and version > VERSION:
        raise NewerVersion(
            N_("the record has version {version}, and needs a newer release of the game"),
            {"version": version},
        )
    if version != VERSION:
        raise RecordError(N_("'version' must be {version}"), {"version": VERSION})
    return fields


def play_out(fields: Fields) -> tuple[Record, Game]:
    """The record that `fields` hold, and the game at the end of its log."""
    seats = parse_seats(fields.get("seats"))
    game = _replay(len(seats), fields.get("log"))
    dealt = [entry for entry in game.log[:4] if isinstance(entry, Presets | Offers)]
    seed, start = _whole_number(fields.get("seed")), _whole_number(fields.get("start"))
    # Other writers may use the optional keys in their own way, which is no reason to refuse.
    record = Record(
        seats,
        tuple(game.log),
        seed=seed if seed is not None and abs(seed) <= MAX_SEED else None,
        draft=isinstance(dealt[0], Offers) if dealt else fields.get("draft") is not False,
        date=_text(fields.get("date")),
        start=start if start is not None and 0 <= start <= len(game.log) else 0,
        **_terms(fields),
    )
    return record, game


def _terms(fields: Fields) -> dict[str, Any]:
    ladder = _whole_number(fields.get("ladder"))
    screens, looks = fields.get("screens"), fields.get("looks")
    flags = (key for key, usual in Terms().terms().items() if usual is False)
    return {key: fields.get(key) is True for key in flags} | {
        "daily": _day(fields.get("daily")),
        "challenge": _text(fields.get("challenge")),
        "network": _text(fields.get("network")),
        "ladder": ladder if ladder is not None and 0 <= ladder <= MAX_SEED else 1,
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
    return tuple(_seat(number, _fields(seat)) for number, seat in enumerate(seats))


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
    return SeatInfo(clean_name(name), clean_name(_plain(player).lower()))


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
            game.apply(_plain(entry))
        except IllegalMove as refusal:
            raise RecordError(refusal.rule.value, refusal.details, index) from None
    return game


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # Old editors save in a code page. Only names can suffer: all else is ASCII.
        legacy = encoding == "utf-8" and error.reason != "unexpected end of data"
        text = data.decode("cp1252" if legacy else encoding, errors="replace")
    return _ODD_SPACES.sub(" ", text).lstrip(_PADDING.replace("\n", "")).rstrip(_PADDING)


def _plain(words: str) -> str:
    """In the letters and signs of a plain keyboard."""
    return words if words.isascii() else unicodedata.normalize("NFKD", words).translate(_PLAIN)


def _plain_json(text: str) -> str:
    """Without what a chat or an edit by hand adds. Every line keeps its number."""
    for pattern in (_CODE_FENCE, _STRING_OR_COMMENT, _STRING_OR_LAST_COMMA):
        text = "".join(filter(None, pattern.split(text)))
    return text.rstrip()


def _parse_json(text: str) -> object:
    if not text:
        raise RecordError(N_("the file is empty"))
    if not text.lstrip().startswith("{"):
        raise RecordError(N_("this is not a game record, which is a JSON object"))
    brackets = _NOT_BRACKETS.sub("", _STRING.sub("", text))
    if max(accumulate(map(_DEPTH.__getitem__, brackets))) > MAX_NESTING:
        raise RecordError(N_("the file is nested more than {limit} deep"), {"limit": MAX_NESTING})
    try:
        # Not strict, so that a tab or a wrapped line within an entry is a space like any other.
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise _syntax_error(error, unclosed=brackets.count("{") > brackets.count("}")) from None
    except ValueError:
        raise RecordError(N_("a number in the file is too long")) from None


def _syntax_error(error: json.JSONDecodeError, unclosed: bool) -> RecordError:
    text = error.doc
    if unclosed and not text.endswith("}"):
        last = text.count("\n") + 1
        return RecordError(N_("the file is cut off at line {line}"), {"line": last}, _entry(error))
    return RecordError(
        N_("the JSON is mistyped at line {line}, column {column}; check quotes and commas"),
        {"line": error.lineno, "column": error.colno},
        _entry(error),
    )


def _entry(error: json.JSONDecodeError) -> int | None:
    """How many entries came before a syntax error, if it is within the log."""
    before = error.doc[: error.pos]
    start = re.search(r'"log"\s*+:\s*+\[', before, re.IGNORECASE)
    if not start:
        return None
    between = _STRING.sub("", before[start.end() :])
    return None if "]" in between else between.count(",")


def _fields(value: object) -> Fields:
    if not isinstance(value, dict):
        return {}
    # A key that is spelt exactly right wins over one that is only close.
    return {_word(key): each for key, each in value.items()} | value


def _word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _whole_number(value: object) -> int | None:
    match value:
        case bool():
            return None
        case int():
            return value
        case float() if value.is_integer():
            return int(value)
        case str() if re.fullmatch(r"\s*+[0-9]{1,19}\s*+", value):
            return int(value.strip())
    return None
