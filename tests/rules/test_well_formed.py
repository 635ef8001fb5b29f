"""An entry built with a wrong type or value is refused, and the game is as it was."""

from dataclasses import dataclass, fields, replace

import numpy as np
import pytest

from game.rules import (
    Character,
    Colour,
    Game,
    Item,
    Letter,
    Play,
    Record,
    Redraw,
    Rule,
    Space,
    Tile,
    entries,
    read_record,
)
from scripts.system import ROOT
from tests.rules.support import refusal, started

RECORDS = [read_record(file) for file in sorted(ROOT.glob("tests/records/legal/0[0-5]*.json"))]
RECORDS.append(read_record(ROOT / "game/campaign/proofs/room-to-grow-1.json"))


def lookalikes(value):
    """Wrong values, above all those that compare equal to the right one."""
    yield from (str(value), [value], 10**5000)
    match value:
        case Item():
            yield from (int(value), Colour(value), None)
        case int():
            yield from (bool(value), float(value), Item(value % 3), None)
        case Tile(colour, number):
            yield from (Tile(int(colour), number), Tile(colour, float(number)), Tile(colour, 21))
        case Letter(name):
            yield from (Letter(name.lower()), Letter([name]), None)
        case Character(colour, action):
            yield from (Character(int(colour), action), Character(colour, int(action)), None)
        case Space(x, y):
            yield from ((x, y), [x, y], Space(float(x), y), Space(x, str(y)), None)
        case tuple():
            yield from (list(value), set(value), iter(value), None)
            if value:
                yield from ((wrong, *value[1:]) for wrong in lookalikes(value[0]))
        case None:
            yield from (0, False, ())


def test_every_part_of_every_kind_of_entry_must_have_its_type():
    tried = set()
    for record in RECORDS:
        game = Game(len(record.seats))
        for entry in record.log:
            kind = type(entry), *(type(getattr(entry, each.name)) for each in fields(entry))
            for field in fields(entry) if kind not in tried else ():
                for wrong in lookalikes(getattr(entry, field.name)):
                    assert refusal(game, replace(entry, **{field.name: wrong})) is Rule.WRONG_FORM
            tried.add(kind)
            game.apply(entry)
    assert {kind[0] for kind in tried} == set((entries.Move | entries.Shuffle).__args__)


@pytest.mark.parametrize("thing", [None, 7, b"0 redraw", ("0", "redraw"), Redraw])
def test_what_is_no_entry_is_refused(thing):
    assert refusal(started(), thing) is Rule.UNKNOWN_ENTRY


def test_a_subclass_of_an_entry_is_refused():
    @dataclass(frozen=True)
    class Mine(Redraw):
        pass

    assert refusal(started(), Mine(0)) is Rule.WRONG_FORM


def test_a_seat_may_be_one_of_numpys_integers():
    game = started()
    game.apply(Play(np.int64(0), game.view(0).me.hand[0]))
    assert '"0 play ' in Record(RECORDS[0].seats, tuple(game.log)).to_json()
