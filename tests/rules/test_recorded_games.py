"""The records in `tests/records`. The legal and illegal ones come from another implementation."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from game.rules import Game, IllegalMove, Phase, Rule, events
from tests.rules import extreme

RECORDS = Path(__file__).parents[1] / "records"
LEGAL = sorted(path.stem for path in (RECORDS / "legal").glob("*.json"))
BROKEN_RULES = {
    "card-not-in-hand": Rule.CARD_NOT_IN_HAND,
    "character-not-on-offer": Rule.NOT_ON_OFFER,
    "city-with-a-tile-twice": Rule.CITY_TILES,
    "colour-change-without-a-resource": Rule.COLOUR_COST,
    "decision-out-of-turn": Rule.OUT_OF_TURN,
    "deck-without-new-buildings": Rule.DECK_CARDS,
    "floor-without-resources": Rule.FLOOR_COST,
    "letter-card-for-a-point": Rule.TAKE_ITEM,
    "lower-number-without-points": Rule.NUMBER_COST,
    "move-after-the-end": Rule.GAME_OVER,
    "redraw-after-choosing": Rule.ALREADY_CHOSEN,
    "return-of-a-chosen-tile": Rule.RETURN_CHOSEN,
    "return-of-one-tile-twice": Rule.RETURN_TWICE,
    "same-preset-twice": Rule.PRESETS,
    "second-play-in-a-round": Rule.ALREADY_CHOSEN,
    "supply-without-six-removed": Rule.SUPPLY_TILES,
    "third-new-hand": Rule.NO_NEW_HAND,
    "tile-not-held": Rule.TILE_NOT_HELD,
    "token-away-from-the-city": Rule.TOKEN_TOO_FAR,
    "token-onto-a-building": Rule.TOKEN_SPACE_TAKEN,
    "token-onto-a-token": Rule.TOKEN_SPACE_TAKEN,
    "urbanize-without-a-resource": Rule.URBANIZE_COST,
}


def load(folder, name):
    return json.loads((RECORDS / folder / f"{name}.json").read_text(encoding="utf-8"))


def test_every_record_is_tested():
    assert len(LEGAL) == 20
    assert {path.stem for path in (RECORDS / "illegal").glob("*.json")} == set(BROKEN_RULES)


@pytest.mark.parametrize("name", LEGAL)
def test_a_legal_game_matches_round_by_round(name):
    record = load("legal", name)
    game, rounds = Game(len(record["seats"])), []

    def note_round(event):
        if isinstance(event, events.CardsPassed | events.GameEnded):
            rounds.append([[seat.points, seat.stock, len(seat.tiles)] for seat in game.state.seats])

    for entry in record["log"]:
        game.apply(entry, note_round)

    assert game.finished
    assert rounds == record["rounds"]
    assert [score.total for score in game.scores()] == record["scores"]
    assert [str(entry) for entry in game.log] == record["log"]


@pytest.mark.parametrize(("name", "rule"), BROKEN_RULES.items())
def test_an_illegal_entry_is_refused_and_changes_nothing(name, rule):
    record = load("illegal", name)
    at = record["refuse_at"]
    game = Game(len(record["seats"]), record["log"][:at])
    before, heard = deepcopy(game.state), []

    with pytest.raises(IllegalMove) as refusal:
        game.apply(record["log"][at], heard.append)

    assert refusal.value.rule is rule
    assert (game.state, len(game.log), heard) == (before, at, [])


def test_the_extreme_record_is_wide_tall_long_and_unfinished():
    game = Game(2, load("extreme", "wide-tall-long")["log"])
    city = game.state.city

    assert extreme.width(city) == 30
    assert max(building.height for building in city.buildings.values()) == 15
    assert (game.round, game.phase, game.waiting_for) == (501, Phase.CHOOSE, (0, 1))


def test_the_extreme_record_is_what_its_generator_makes():
    made = [str(entry) for entry in extreme.extreme_game().log]
    assert made == load("extreme", "wide-tall-long")["log"]
