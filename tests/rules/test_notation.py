import pickle

import pytest

from game.rules import IllegalMove, Item, Keep, MoveToken, Play, Redraw, Return, Rule, Take, entries
from game.rules.notation import parse_entry
from game.rules.pieces import CARDS, CHARACTERS, Action, Character, Colour, Letter, Space, Tile

R7, B12, Y20 = Tile(Colour.RED, 7), Tile(Colour.BLUE, 12), Tile(Colour.YELLOW, 20)
BLUE_FLOOR = Character(Colour.BLUE, Action.FLOOR)


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("first 4", entries.FirstSeat(4)),
        ("city R7 B12", entries.StartingCity((R7, B12))),
        ("supply Y20 R7", entries.Supply((Y20, R7))),
        ("presets 6 1", entries.Presets((6, 1))),
        ("offers blue-floor blue-floor", entries.Offers((BLUE_FLOOR, BLUE_FLOOR))),
        ("deck B B12", entries.Deck((Letter("B"), B12))),
        ("1 keep blue-floor", Keep(1, BLUE_FLOOR)),
        ("2 redraw", Redraw(2)),
        ("0 play L", Play(0, Letter("L"))),
        ("0 play R7 Y20", Play(0, R7, Y20)),
        ("3 take resource", Take(3, Item.RESOURCE)),
        ("3 take tile", Take(3, Item.TILE)),
        ("0 token -12,3", MoveToken(0, Space(-12, 3))),
        ("1 return", Return(1)),
        ("1 return Y20 R7", Return(1, (Y20, R7))),
    ],
)
def test_an_entry_is_read_and_written(text, entry):
    assert parse_entry(text) == entry
    assert str(entry) == text


def test_every_card_and_character_round_trips():
    for entry in (entries.Deck(CARDS), entries.Offers(CHARACTERS)):
        assert parse_entry(str(entry)) == entry


def test_case_and_spacing_do_not_matter():
    assert parse_entry("  0\tPLAY r7  y20 ") == Play(0, R7, Y20)
    assert parse_entry("0 token -1, +2") == MoveToken(0, Space(-1, 2))


@pytest.mark.parametrize(
    ("rule", "texts"),
    [
        (Rule.UNKNOWN_ENTRY, ["", "0", "play A", "0 pass"]),
        (Rule.WRONG_FORM, ["first", "first 0 1", "0 play", "0 play A R7 R8", "0 redraw 2"]),
        (Rule.WRONG_FORM, ["0 keep", "0 take", "0 token 1", "0 token 1,2,3", "0 token 1.5,2"]),
        (Rule.UNKNOWN_WORD, ["0 play M", "0 play R0", "0 play R21", "0 play A B", "city A"]),
        (Rule.UNKNOWN_WORD, ["-1 redraw", "x redraw", "0 keep green-floor", "0 take nothing"]),
    ],
)
def test_bad_notation_is_refused(rule, texts):
    for text in texts:
        with pytest.raises(IllegalMove) as refused:
            parse_entry(text)
        assert refused.value.rule is rule, text


def test_a_refusal_quotes_a_bad_word_short_and_printable():
    with pytest.raises(IllegalMove) as refused:
        parse_entry("0 play \x07" + "z" * 500)
    assert refused.value.details["word"] == "?" + "z" * 23


def test_a_refusal_survives_pickling():
    copy = pickle.loads(pickle.dumps(IllegalMove(Rule.TILE_NOT_HELD, tile=R7)))
    assert (copy.rule, str(copy)) == (Rule.TILE_NOT_HELD, "tile R7 is not held")
