"""The campaign's entries, their proofs, and what opens when."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import fmean

import pytest

from game.campaign.challenges import (
    CHALLENGES,
    EDITIONS,
    QUARTERS,
    Position,
    quarters_open,
    suggested,
)
from game.campaign.deals import PROOFS, new_try, proof_files, proofs
from game.campaign.goals import Medal
from game.campaign.medals import tally_of
from game.career import Stakes, Unrated
from game.career.stakes import medal_of
from game.play.rivals import RIVAL_NAMES
from game.rules import Dealer, Game, Move, read_record
from game.rules.record_reader import parse_record

FORMER = Path(__file__).with_name("former")
RELEASED = (
    "topping-out bumper-crop room-to-grow",
    "market-day early-bird no-promises",
    "long-meadow low-eaves three-greens",
)
"""The quarters that have changed since."""


def test_each_rival_hosts_three_challenges_that_differ():
    assert tuple(each.rival for each in QUARTERS) == RIVAL_NAMES
    for quarter in QUARTERS:
        assert [each.rivals[0] for each in quarter.challenges] == [quarter.rival] * 3
    assert len({each.bronze for each in CHALLENGES.values()}) >= 22
    assert {len(each.rivals) + 1 for each in CHALLENGES.values()} == {2, 3, 4, 5}
    assert {file for id in CHALLENGES for file in proof_files(id)} == set(PROOFS.iterdir())


@pytest.mark.parametrize("id", CHALLENGES)
def test_every_deal_has_a_record_that_earns_the_gold(id):
    challenge = CHALLENGES[id]
    assert len({each.seed for each in proofs(id)}) >= 3
    for proof in proofs(id):
        assert (proof.challenge, medal_of(proof)) == (challenge.key, Medal.GOLD)
        # A person who makes the same moves gets the same shuffles.
        start = new_try(challenge, proof)
        game, dealer = Game(len(start.seats), start.log), Dealer(start.seed, start.draft)
        for entry in proof.log[proof.start :]:
            game.apply(entry if isinstance(entry, Move) else dealer.shuffle(game))
        assert tuple(game.log) == proof.log
        assert [seat.player for seat in proof.seats] == ["human", *challenge.rivals]
        assert bool(start.log) == bool(challenge.start)
        if isinstance(challenge.start, Position):
            assert tally_of(start).lead in challenge.start.lead


def test_the_first_quarter_is_short_games_from_the_first_round():
    for challenge in QUARTERS[0].challenges:
        for proof in proofs(challenge.id):
            game = new_try(challenge, proof).replay()
            assert (game.round, len(game.state.city.buildings)) == (0, 9)
            assert len(game.state.supply) == challenge.start.tiles
        rounds = fmean(proof.replay().round for proof in proofs(challenge.id))
        assert abs(rounds - challenge.start.rounds) <= 1


@pytest.mark.parametrize("key", sorted(EDITIONS.keys() - {it.key for it in CHALLENGES.values()}))
def test_a_try_at_a_former_edition_keeps_its_goals(key):
    """These records were the proofs of release 1.2."""
    proof = read_record(FORMER / f"{key}.json")
    assert Stakes.of(proof).challenge_id in CHALLENGES
    assert (Stakes.of(proof).challenge, medal_of(proof)) == (EDITIONS[key], Medal.GOLD)


@pytest.mark.parametrize("help", ["hints", "undone", "stand_in"])
def test_help_costs_the_gold_and_nothing_more(help):
    assert medal_of(replace(proofs("topping-out")[0], **{help: True})) is Medal.SILVER


def test_only_a_whole_try_at_a_known_challenge_earns_a_medal():
    proof = proofs("topping-out")[0]
    for changed in ({"log": proof.log[:-3]}, {"challenge": "of-2213"}, {"retry": True}):
        assert medal_of(replace(proof, **changed)) is Medal.NONE


def test_a_try_is_an_unrated_record_of_version_1():
    record = new_try(CHALLENGES["topping-out"], proofs("topping-out")[0], "Ada")
    assert Stakes.of(record).unrated is Unrated.CHALLENGE
    assert '"version": 1' in record.to_json()
    assert parse_record(record.to_json().encode()) == record


def test_any_two_challenges_open_the_next_quarter():
    first, second, third = (each.id for each in QUARTERS[0].challenges)
    assert (quarters_open({}), suggested({}).id) == (1, first)
    medals = {first: Medal.GOLD}
    assert (quarters_open(medals), suggested(medals).id) == (1, second)
    medals[third] = Medal.BRONZE
    assert (quarters_open(medals), suggested(medals)) == (2, QUARTERS[1].challenges[0])
    assert suggested(medals, after=CHALLENGES[third]).id == second


@pytest.mark.parametrize("quarter", range(len(RELEASED)))
def test_the_medals_of_release_1_2_open_what_they_opened_then(quarter):
    for pair in combinations(RELEASED[quarter].split(), 2):
        assert quarters_open(dict.fromkeys(pair, Medal.BRONZE)) == quarter + 2


def test_with_everything_won_the_lowest_medal_is_suggested():
    medals = dict.fromkeys(CHALLENGES, Medal.GOLD) | {"cuckoo": Medal.SILVER}
    assert (quarters_open(medals), suggested(medals).id) == (len(QUARTERS), "cuckoo")
