"""The tutorial's script, held against the rules without a window."""

import re
from dataclasses import replace
from itertools import groupby

import pytest

from game.play.seats import HUMAN, infos_of
from game.rules import (
    Character,
    Dealer,
    Game,
    Item,
    MoveToken,
    Phase,
    Play,
    Space,
)
from game.rules.cards import EFFECTS
from game.rules.pieces import NEW_HAND_POINTS
from game.rules.preview import preview
from game.rules.record import Record
from game.ui.tutorial import scripted_entries
from game.ui.tutorial.deal import DEAL, FORCED, RIVALS_MOVES
from game.ui.tutorial.lessons import STEPS
from game.ui.tutorial.pointer import correction
from game.ui.tutorial.progress import FREE, learners_entries, step_to_resume, steps_for
from game.ui.tutorial.step import LEARNER, RIVAL
from tests.ui.support import seated

RESOURCE, TILE, POINT = Item
TITLES = [each.title for each in STEPS]
SEATS = infos_of(seated(HUMAN, "easy"))


def lessons_played(token=None):
    """The game, and for each move of the learner the log before it and the events after it."""
    game, dealer, turns = Game(2), Dealer(DEAL, draft=False), {}
    dealer.deal(game)
    for each in (each for each in STEPS if each.move):
        move = token if token and each.title == "The token makes way" else each.move
        if RIVAL in game.waiting_for:
            game.apply(RIVALS_MOVES[game.round][0])
        before = tuple(game.log)
        happened = game.apply(move) + dealer.deal(game)
        if each.title == "Choose your ground":
            assert game.view(LEARNER).legal_moves() == [FORCED]
            happened += game.apply(FORCED) + dealer.deal(game)
        if game.phase in (Phase.TOKEN, Phase.TAKE) and RIVAL in game.waiting_for:
            happened += game.apply(RIVALS_MOVES[game.round][1]) + dealer.deal(game)
        turns[each.title] = before, happened
    return game, turns


def record_of(log):
    return Record(SEATS, tuple(log), DEAL, draft=False, tutorial=True)


def step(title):
    return STEPS[TITLES.index(title)]


def view_at(title):
    """What the learner sees while that step speaks."""
    game, turns = lessons_played()
    later = [each.title for each in STEPS[TITLES.index(title) :] if each.move]
    log = turns[later[0]][0] if later else game.log
    if not step(title).pause:
        return Game(2, log).view(LEARNER)
    start, views = learners_entries(log)[-1], []
    game = Game(2, log[:start])
    for entry in log[start:]:
        game.apply(entry, lambda event: views.append((event, game.view(LEARNER))))
    return next(view for event, view in views if step(title).pause.stops(event))


def test_any_remembered_step_gives_way_to_the_log():
    log = lessons_played()[0].log
    for length in range(len(log) + 1):
        possible = steps_for(log[:length])
        for remembered in (-1, 0, 17, FREE - 1, FREE + 50):
            assert step_to_resume(record_of(log[:length]), remembered) in possible


def test_a_guide_that_the_last_release_stored_as_skipped_stays_skipped():
    stored = 34
    assert step_to_resume(record_of(lessons_played()[1]["Exploit"][0]), stored - 1) == FREE


def test_a_log_that_left_the_lessons_resumes_as_a_free_game():
    log = lessons_played()[1]["Exploit"][0]
    hand = Game(2, log).view(LEARNER).me.hand
    assert hand[0] != step("Exploit").move.card
    rivals = Game(2, log[:-1]).view(RIVAL).me.hand
    assert step_to_resume(record_of((*log, Play(LEARNER, hand[0]))), 4) == FREE
    assert step_to_resume(record_of((*log[:-1], Play(RIVAL, rivals[0]))), 4) == FREE
    assert step_to_resume(replace(record_of(()), seed=1), 4) == FREE


def test_the_lessons_hold_wherever_the_token_goes():
    spaces = Game(2, lessons_played()[1]["The token makes way"][0]).view(LEARNER).token_spaces()
    games = [lessons_played(MoveToken(LEARNER, space))[0] for space in spaces]
    assert len(games) == 2
    assert games[0].scores() == games[1].scores()
    assert all(step_to_resume(record_of(game.log), FREE - 1) == FREE - 1 for game in games)


def test_the_building_that_is_read_is_as_described():
    building = view_at("Reading a building").city.buildings[step("Reading a building").subjects[0]]
    assert (building.owner, building.height, building.under_construction) == (LEARNER, 2, True)


def test_the_numbers_in_the_words_are_those_of_the_game():
    turns = lessons_played()[1]

    def outcome(title):
        return preview(Game(2, turns[title][0]).view(LEARNER), step(title).move)

    def gained(title, source=object):
        gains = [each for each in outcome(title).gains if isinstance(each.source, source)]
        totals = [(sum(each.amount for each in gains if each.item is item), item) for item in Item]
        return [each for each in totals if each[0]]

    def bonus(title):
        effect = EFFECTS[step(title).cards["card"]]
        return [(effect.items[item], item) for item in Item if effect.items[item]]

    def district(title):
        return view_at(title).city.district_at(step(title).subjects[0])

    first, taken = district("Districts"), district("The district is yours")
    start = view_at("The goal").me
    expected = {
        "Bonuses": [*gained("Exploit", Space), *gained("Exploit", Character)[::-1]],
        "You keep the card": bonus("You keep the card"),
        "Reading a building": [(outcome("Build a floor").cost.resources, RESOURCE)],
        "Districts": [(first.points(RIVAL), POINT), (first.resources, RESOURCE)],
        "Urbanize": [(outcome("Urbanize").cost.resources, RESOURCE)],
        "The neighbours yield": gained("Urbanize", Space),
        "New Hand": [(NEW_HAND_POINTS, POINT)],
        "A good trade": gained("Choose your ground"),
        "A card kept back": gained("Taller yields more")[:1],
        "The end: no more resources": [(start.stock + start.pool, RESOURCE)],
        "Changing the colour": [(outcome("Changing the colour").cost.colour_fee, RESOURCE)],
        "Two gains in one": bonus("Two gains in one"),
        "The district is yours": [
            (taken.claims[0].resources, RESOURCE),
            (taken.points(LEARNER), POINT),
        ],
        "A card that grows": [(view_at("A card that grows").scores[LEARNER].card_points, POINT)],
    }
    for each in STEPS:
        said = re.findall(r"(\d+) (resource|tile|point)", each.text)
        amounts = [(int(count), Item[word.upper()]) for count, word in said]
        assert amounts == expected.get(each.title, []), each.title
    paid, got = outcome("Urbanize").cost.resources, gained("Urbanize")
    assert (paid, got) == (1, [(2, RESOURCE), (1, TILE)])
    assert first.spaces == set(step("Districts").subjects[:2])
    assert [(claim.seat, claim.resources) for claim in taken.claims] == [(LEARNER, 4), (RIVAL, 3)]
    leader, second = district("Two gains in one").claims
    assert (leader.seat, leader.resources) == (RIVAL, second.resources + 1)
    assert [claim.seat for claim in district("A good trade").claims] == [RIVAL, LEARNER]
    tied = view_at("A card that grows").city.district_at(Space(0, 2)).claims
    assert tied[0].resources == tied[1].resources
    assert len(view_at("New buildings, new cards").discard) == 7
    ahead = view_at("Who is ahead?").scores
    assert len(ahead[RIVAL].districts) == 2
    assert ahead[RIVAL].total > ahead[LEARNER].total


@pytest.mark.parametrize(("title", "item"), [("Exploit", POINT), ("Taller yields more", TILE)])
def test_one_card_alone_brings_the_most(title, item):
    view = view_at(title)
    *_, second, first = sorted(
        (preview(view, Play(LEARNER, card)) for card in view.me.hand),
        key=lambda each: each.gained(item),
    )
    assert first.play == step(title).move
    assert first.gained(item) > second.gained(item)


def test_one_token_has_most_floors_beside_it():
    view = view_at("Choose your ground")
    yields = (preview(view, Play(LEARNER, card, view.me.tiles[0])) for card in view.me.hand)
    floors = {
        each.play.card: sum(gain.amount for gain in each.gains if isinstance(gain.source, Space))
        for each in yields
    }
    assert floors.pop(step("Choose your ground").move.card) > max(floors.values())


def test_the_learner_finds_eight_moves_and_each_is_followed_by_its_reason():
    found = [at for at, each in enumerate(STEPS) if each.clue]
    assert len(found) == sum(isinstance(each.move, Play) for each in STEPS) >= 8
    for at in found:
        view = view_at(STEPS[at].title)
        assert next(each for each in STEPS[at + 1 :] if not each.move).pause
        for move in set(view.legal_moves()) - {STEPS[at].move}:
            assert correction(STEPS[at], move, view)


def test_the_lessons_are_short_and_never_more_than_three_steps_are_only_read():
    assert len(STEPS) <= 35
    runs = (len(list(run)) for read, run in groupby(not each.move for each in STEPS) if read)
    assert max(runs) <= 3


def test_only_what_the_lessons_dictated_counts_as_scripted():
    game, turns = lessons_played()
    taught = len(game.log)
    for seat in (RIVAL, LEARNER):
        game.apply(Play(seat, game.view(seat).me.hand[0]))
        assert scripted_entries(record_of(game.log)) == taught
    assert scripted_entries(replace(record_of(game.log), tutorial=False)) == 0
    log = turns["Exploit"][0]
    astray = Play(LEARNER, Game(2, log).view(LEARNER).me.hand[0])
    assert scripted_entries(record_of((*log, astray))) == len(log)


def test_a_tutorial_begun_on_the_first_releases_deal_goes_on_as_a_free_game():
    game = Game(2)
    Dealer(16042, draft=False).deal(game)
    assert step_to_resume(replace(record_of(game.log), seed=16042), 3) == FREE
