"""Reads a JSON file however it was saved, typed or sent, within the limits of a record."""

import json
import os
import re
import unicodedata
from itertools import accumulate
from pathlib import Path

from game.rules.refusals import N_

MAX_BYTES = 1_000_000
MAX_NESTING = 50

Fields = dict[str, object]

# The closing quote is optional, so that a cut-off file is still scanned only once.
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_STRING_OR_COMMENT = re.compile(rf"({_STRING.pattern})|//[^\n]*+", re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(rf"({_STRING.pattern})|,(?=\s*+[\]}}])", re.DOTALL)
_STRING_OR_BRACE = re.compile(rf"{_STRING.pattern}|[{{}}]", re.DOTALL)
_OBJECT_START = re.compile(r'\{\s*+"')
_OUR_FORMAT = re.compile("ginkgopolis-(?:record|position)", re.IGNORECASE)
_QUOTE_MARKS = re.compile("^>[> ]*+", re.MULTILINE)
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


def parse_object(data: bytes) -> Fields:
    if len(data) > MAX_BYTES:
        limit = MAX_BYTES // 1_000_000
        raise RecordError(N_("the file is larger than {limit} MB"), {"limit": limit})
    return fields_of(_parse_json(_plain_json(decode(data))))


def check_version(fields: Fields, newest: int) -> None:
    version = whole_number(fields.get("version"))
    if version is not None and version > newest:
        raise NewerVersion(
            N_("the record has version {version}, and needs a newer release of the game"),
            {"version": version},
        )
    if version != newest:
        raise RecordError(N_("'version' must be {version}"), {"version": newest})


def object_within(text: str) -> str | None:
    """A record or a position, without the message round it. Every line keeps its number."""
    text = _QUOTE_MARKS.sub("", text)
    if not (start := _OBJECT_START.search(text)) or not _OUR_FORMAT.search(text):
        return None
    lines, text, depth = "\n" * text.count("\n", 0, start.start()), text[start.start() :], 0
    for found in _STRING_OR_BRACE.finditer(text):
        if not (depth := depth + _DEPTH.get(found[0], 0)):
            return lines + text[: found.end()]
    return lines + text


def decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # Old editors save in a code page. Only names can suffer: all else is ASCII.
        legacy = encoding == "utf-8" and error.reason != "unexpected end of data"
        text = data.decode("cp1252" if legacy else encoding, errors="replace")
    return _ODD_SPACES.sub(" ", text).lstrip(_PADDING.replace("\n", "")).rstrip(_PADDING)


def keyboard_text(words: str) -> str:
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


def fields_of(value: object) -> Fields:
    if not isinstance(value, dict):
        return {}
    # A key that is spelt exactly right wins over one that is only close.
    return {word(key): each for key, each in value.items()} | value


def word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def whole_number(value: object) -> int | None:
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
