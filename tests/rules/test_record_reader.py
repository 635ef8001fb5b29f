"""Records as people pass them round: re-saved, cut off, mistyped, huge or random."""

import json
import pickle
import random
import re
import tracemalloc
import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import lenient_json
from game.rules import record_reader as reader
from game.rules.lenient_json import NewerVersion
from game.rules.record import Record, SeatInfo
from game.rules.record_reader import RecordError, parse_record, read_record

RECORDS = Path(__file__).parents[1] / "records"
SAMPLE = json.loads((RECORDS / "legal" / "05-3-seats.json").read_bytes())
FIELDS = {key: SAMPLE[key] for key in ("format", "version", "seats", "log")}
FIELDS["seats"][0]["name"] = "Žofie // 7,]"
TEXT = json.dumps(FIELDS, indent=1, ensure_ascii=False)
CLEAN = parse_record(TEXT.encode())


def changed(**fields):
    return json.dumps(FIELDS | fields).encode()


def with_log(change):
    return changed(log=[change(entry) for entry in FIELDS["log"]])


def refusal(data):
    with pytest.raises(RecordError) as refused:
        parse_record(data)
    return refused.value


def test_the_clean_file():
    assert CLEAN.seats[0] == SeatInfo("Žofie // 7,]", "random")
    assert [str(entry) for entry in CLEAN.log] == SAMPLE["log"]
    assert [score.total for score in CLEAN.replay().scores()] == SAMPLE["scores"]


def test_a_written_record_reads_back_the_same():
    record = replace(CLEAN, seed=2**63 - 1, date="2212-03-04T05:06", hints=True, undone=True)
    assert parse_record(record.to_json().encode()) == record
    assert json.loads(record.to_json())["scores"] == SAMPLE["scores"]


def test_an_unfinished_record_has_no_scores_and_remembers_how_it_is_dealt():
    record = Record(CLEAN.seats, CLEAN.log[:2], seed=0, draft=False, tutorial=True)
    assert "scores" not in json.loads(record.to_json())
    assert parse_record(record.to_json().encode()) == record


ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
RESAVED = {
    **{encoding: TEXT.encode(encoding) for encoding in ENCODINGS},
    "utf-16 with CRLF": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "two marks": ("\ufeff" + TEXT).encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "blank lines": ("\n\n" + TEXT.replace("\n", " \n\n\t") + "\n\n").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "end-of-file mark": TEXT.encode() + b"\r\n\x1a",
    "padding": TEXT.encode() + bytes(100),
    "decomposed accents": unicodedata.normalize("NFD", TEXT).encode(),
    "one line, sorted keys": json.dumps(FIELDS, sort_keys=True, separators=(",", ":")).encode(),
    "code fence": f"\n```json\n{TEXT}\n```\n".encode(),
    "comments": ("// my game\n" + TEXT.replace('"log": [', '"log": [ // "so [ far')).encode(),
    "last commas": TEXT.replace('"\n ]', '",\n ],').encode(),
    "wrapped lines": TEXT.replace(" R1", "\nR1").encode(),
    "upper case": with_log(str.upper),
    "lower case": with_log(str.lower),
    "extra spaces": with_log(lambda entry: f" {entry} ".replace(" ", " \t ").replace(",", " , ")),
    "typeset dashes": with_log(lambda entry: entry.replace("-", "\u2212")),
    "full-width letters": with_log(lambda entry: entry.replace("R", "Ｒ").replace("1", "１")),
    "capital keys": json.dumps({key.upper(): value for key, value in FIELDS.items()}).encode(),
    "capital players": TEXT.replace('"random"', '" Random"').encode(),
    "version as text": changed(version="1"),
    "version as a float": changed(version=1.0),
    "unknown keys": changed(comment={"by": ["someone"]}, seed="dice", date=7, scores=[1, 2, 3]),
}


@pytest.mark.parametrize("way", RESAVED)
def test_a_resaved_file_reads_as_the_clean_one(way):
    assert RESAVED[way] not in (TEXT.encode(), changed())
    assert parse_record(RESAVED[way]) == CLEAN


@pytest.mark.parametrize("name", ["银杏", "Гинкго", "الجنكة", "👩‍🌾", "{0} %s <b>", 'a "b" \\'])
def test_any_name_is_kept(name):
    record = replace(CLEAN, seats=(SeatInfo(name, "human"), *CLEAN.seats[1:]))
    assert parse_record(record.to_json().encode()) == record


def test_a_name_becomes_one_printable_line():
    seats = [{"name": "a\r\nb\x1b\0c\ud800", "player": "human"}] * 3
    assert parse_record(changed(seats=seats)).seats[0].name == "a b c"


def test_any_path(tmp_path):
    path = tmp_path / "moje hry 银杏 {0} %s.JSON"
    path.write_bytes(TEXT.encode())
    assert read_record(path) == read_record(str(path)) == CLEAN


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.json", "no such file"), ("", "a folder"), ("a\0b", "cannot be read")],
)
def test_a_path_that_is_no_file(tmp_path, name, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(f"{tmp_path}/{name}")


LOG = FIELDS["log"]
FAULTS = {
    "the file is empty": (b" \r\n", None),
    "not a game record, which": (b"\x89PNG\r\n\x1a\n\x00\x01", None),
    "'format' must be": (changed(format="chess"), None),
    "'version' must be 1": (changed(version=True), None),
    "2 to 5 seats": (changed(seats=FIELDS["seats"] * 2), None),
    "seat 1 needs a 'name'": (changed(seats=[FIELDS["seats"][0], "Ada"]), None),
    "'log' must be a list": (changed(log="first 0"), None),
    "must be text": (changed(log=[*LOG[:5], 7]), 5),
    "not an entry": (changed(log=[*LOG[:20], "0 plya A"]), 20),
    "'r21' does not belong": (changed(log=[*LOG[:20], "0 play R21"]), 20),
    "the game is over": (changed(log=[*LOG, LOG[-1]]), len(LOG)),
    "cut off at line 21": (TEXT[: TEXT.index(LOG[2]) + 9].encode(), 2),
    "mistyped at line 21": (TEXT.replace(f'{LOG[1]}",', f'{LOG[1]}"').encode(), 1),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_refusal_names_the_cause_and_the_entry(cause):
    data, entry = FAULTS[cause]
    error = refusal(data)
    assert cause in error.reason
    assert error.entry == entry
    assert str(error).startswith(f"entry {entry}: ") == (entry is not None)
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_off_anywhere_says_so(encoding):
    data = TEXT.encode(encoding)
    for size in range(4, len(data) - 2, 7):
        assert "cut off" in refusal(data[:size]).reason, size


def test_a_newer_version_is_told_apart():
    error = refusal(changed(version=2, log={"anything": "at all"}))
    assert isinstance(error, NewerVersion)
    assert "version 2" in error.reason


def nested(depth):
    return changed(more=0).replace(b'"more": 0', b'"more": ' + b"[" * depth + b"]" * depth)


def named(length):
    return changed(seats=[{"name": "ž" * length, "player": "human"}] * 3)


@pytest.mark.parametrize(
    ("make", "limit", "cause"),
    [
        (lambda size: changed().ljust(size), lenient_json.MAX_BYTES, "larger than 1 MB"),
        (lambda depth: nested(depth - 1), lenient_json.MAX_NESTING, "nested more than 50"),
        (named, reader.MAX_NAME, "too long"),
        (lambda size: changed(log=[LOG[0].ljust(size)]), reader.MAX_ENTRY_LENGTH, "too long"),
    ],
    ids=["size", "nesting", "name", "entry"],
)
def test_a_limit_is_exact(make, limit, cause):
    assert parse_record(make(limit)).log[0] == CLEAN.log[0]
    assert cause in refusal(make(limit + 1)).reason


def test_the_limit_on_the_log_is_exact():
    assert refusal(changed(log=["?"] * reader.MAX_ENTRIES)).entry == 0
    assert "more than 10000 entries" in refusal(changed(log=["?"] * 10_001)).reason


def test_a_huge_file_is_not_read_whole(tmp_path):
    with (tmp_path / "film.json").open("wb") as file:
        file.truncate(200_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(RecordError, match="larger than"):
            read_record(file.name)
        assert tracemalloc.get_traced_memory()[1] < 5 * lenient_json.MAX_BYTES
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("filler", ['"', "[", "\\", ", ", "9", "//\n", '"log" ', "`"])
def test_a_file_full_of_one_thing_is_refused(filler):
    refusal(('{"a":' + filler * (900_000 // len(filler))).encode())


def game_or_refusal(data):
    """True for a game, which must then survive being saved."""
    try:
        record = parse_record(data)
    except RecordError as error:
        assert len(str(error).encode().splitlines()) == 1
        return False
    assert parse_record(record.to_json().encode()).log == record.log
    return True


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(LOG),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["name", "player", "x"]), inner)
    ),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text().map(lambda text: ("{" + text).encode("utf-16")))
def test_any_bytes_give_a_game_or_our_own_error(data):
    game_or_refusal(data)


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from([*FIELDS, "seed", "date", "draft", "hints"]), JSON)
def test_any_value_of_any_key_gives_a_game_or_our_own_error(key, value):
    game_or_refusal(changed(**{"log": LOG[:3], key: value}))


def test_a_file_with_random_slips_gives_a_game_or_our_own_error():
    chance = random.Random(1)
    words = re.findall(r"\w+|\W", TEXT)
    outcomes = set()
    for _ in range(600):
        slipped = list(words)
        for _ in range(chance.randint(1, 2)):
            stray = chance.choice([*words[:400], "", chr(chance.randrange(0xD000))])
            slipped[chance.randrange(len(words))] = stray
        outcomes.add(game_or_refusal("".join(slipped).encode()))
    assert outcomes == {True, False}


def test_the_manuals_examples_work(monkeypatch):
    monkeypatch.chdir(RECORDS.parents[1])
    manual = Path("docs/records.md").read_text("utf-8")
    blocks = dict(re.findall(r"```(\w*)\n(.*?)```", manual, re.DOTALL))
    assert parse_record(blocks["json"].encode()).seed == 4711
    exec(blocks["python"], {})
