"""Positions: reading them, their faults, and the games that begin at them."""

import json
from dataclasses import replace

import pytest

from game.play.stand_in import StandIn
from game.rules import Dealer, Game, Phase, Space, read_record
from game.rules.position import Position
from game.rules.position_faults import Area, Problem, faults
from game.rules.position_reader import ImpossiblePosition, parse_game, read_game
from game.rules.position_start import record_from
from game.rules.record_reader import RecordError
from scripts.system import ROOT

FOLDER = ROOT / "tests/records/positions"
POSSIBLE = sorted(FOLDER.glob("*.json"))
FIELDS = json.loads(POSSIBLE[0].read_bytes())
POSITION = read_game(POSSIBLE[0])


@pytest.mark.parametrize("file", POSSIBLE, ids=lambda file: file.stem)
def test_another_programs_position_has_its_scores_and_can_be_played_out(file):
    position, fields = read_game(file), json.loads(file.read_bytes())
    assert [score.total for score in position.scores()] == fields["scores"]
    assert parse_game(position.to_json().encode()) == position
    record = record_from(replace(position, round=None, discard=None))
    game, dealer = record.replay(), Dealer(record.seed)
    assert game.scores() == position.scores()
    while not game.finished:
        game.apply(StandIn().think(game.view(game.waiting_for[0]), 0).move)
        dealer.deal(game)
    floors = [tile for each in game.state.city.buildings.values() for tile in each.floors]
    assert len(floors) == len(set(floors))


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("building-apart-from-the-city", Problem.APART),
        ("card-of-no-building", Problem.NO_SUCH_CARD),
        ("floors-without-their-cards", Problem.FLOORS),
        ("more-resources-than-a-seat-has", Problem.RESOURCES),
        ("more-tiles-than-the-box-has", Problem.TOO_MANY_TILES),
        ("tile-in-two-places", Problem.TWICE),
        ("token-on-a-building", Problem.TOKEN_COVERED),
    ],
)
def test_an_impossible_one_is_refused_for_its_fault(name, problem):
    with pytest.raises(ImpossiblePosition) as refusal:
        read_game(FOLDER / "impossible" / f"{name}.json")
    assert (faults(refusal.value.position)[0].problem, refusal.value.entry) == (problem, None)


@pytest.mark.parametrize("name", ["00-2-seats", "05-3-seats", "02-4-seats", "03-5-seats"])
def test_every_round_of_a_game_is_a_possible_position_that_its_seat_sees_alike(name):
    record = read_record(ROOT / "tests/records/legal" / f"{name}.json")
    game, names, rounds = Game(len(record.seats)), tuple("ABCDE")[: len(record.seats)], set()
    for entry in record.log:
        game.apply(entry)
        if game.phase is not Phase.CHOOSE or len(game.waiting_for) < game.seats:
            continue
        view = game.view(1)
        position = Position.of(view, names)
        assert faults(position) == []
        again = record_from(position).replay().view(1)
        assert Position.of(again, names) == position
        assert (again.deck_size, again.supply_size) == (view.deck_size, view.supply_size)
        assert (again.legal_moves(), again.scores) == (view.legal_moves(), view.scores)
        rounds.add(game.round)
    assert len(rounds) == game.round
    last = Position.of(game.view(0), names)
    assert (faults(last), last.scores()) == ([], game.scores())


def test_both_places_of_a_double_are_told_of_each_other():
    own, rival = POSITION.seats
    cards = (*rival.cards[1:], POSITION.plots[Space(2, 0)].tile)
    seats = (own, replace(rival, name="B", cards=cards))
    position = replace(POSITION, seats=seats)
    cards, plot, *_others = faults(position)
    assert (cards.place.area, plot.words(position)) == (
        Area.CARDS,
        "the building at 2,0: R7 is also at B's cards",
    )


def test_it_is_read_however_it_was_typed():
    typed = json.dumps(FIELDS, indent=1).upper().replace("TRUE", "true").replace('"-', '"−')
    typed = "```json\n// last night\n" + typed.replace('"POINTS": 18', '"POINTS": "18"') + "\n```"
    read = parse_game(typed.replace("\n", "\r\n").encode("utf-16"))
    named = tuple(replace(seat, name=seat.name.upper()) for seat in POSITION.seats)
    assert read == replace(POSITION, seats=named)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"first": 2}, "'first' must be a whole number from 0 to 1"),
        ({"version": 2}, "needs a newer release"),
        ({"discard": ["R21"]}, "'R21' does not belong in 'discard'"),
        ({"discard": ["A"] * 100}, "at most 99"),
        ({"supply_ran_out": 7}, "true or false"),
        ({"city": [{"at": "99,0", "tile": "R1"}]}, "'city[0].at' must be a space"),
        ({"city": [{"at": "0,0", "tile": "R1"}] * 2}, "two buildings at 0,0"),
        ({"seats": [7, 7]}, "'seats[0].points'"),
        ({"tokens": None}, "token A: it must be on the table"),
    ],
)
def test_a_refusal_names_the_key(change, words):
    with pytest.raises(RecordError) as refusal:
        parse_game(json.dumps(FIELDS | change).encode())
    assert words in str(refusal.value)
