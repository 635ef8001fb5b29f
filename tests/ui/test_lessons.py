"""The tutorial's script, held against the rules without a window."""

import re
from dataclasses import replace
from itertools import groupby

from game.play.seats import HUMAN, infos_of
from game.rules import Colour, Dealer, Game, Item, MoveToken, Phase, Play, Space, Tile, events
from game.rules.cards import EFFECTS
from game.rules.pieces import NEW_HAND_POINTS
from game.rules.preview import preview
from game.rules.record import Record
from game.ui.tutorial import scripted_entries
from game.ui.tutorial.deal import DEAL, RIVALS_MOVES
from game.ui.tutorial.lessons import STEPS
from game.ui.tutorial.progress import FREE, learners_entries, step_to_resume, steps_for
from game.ui.tutorial.step import LEARNER, RIVAL
from tests.ui.support import seated

RESOURCE, TILE, POINT = Item
TITLES = [each.title for each in STEPS]
DISTRICT_STEPS = "Districts", "Lead the districts", "Districts change"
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
        if game.phase is Phase.TOKEN and RIVAL in game.waiting_for:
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


def test_a_log_that_left_the_lessons_resumes_as_a_free_game():
    log = lessons_played()[1]["Exploit"][0]
    hand = Game(2, log).view(LEARNER).me.hand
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
    assert (building.owner, building.height, building.under_construction) == (RIVAL, 2, True)


def test_the_numbers_in_the_words_are_those_of_the_game():
    game, turns = lessons_played()
    start, end = view_at("Stock and pool").me, view_at("Cards that score at the end")

    def of(title, kind, seat=LEARNER):
        return [each for each in turns[title][1] if isinstance(each, kind) and each.seat == seat]

    def gained(title, source=object):
        gains = of(title, events.Gained)
        return [(each.amount, each.item) for each in gains if isinstance(each.source, source)]

    def paid(title):
        return [(each.amount, each.item) for each in of(title, events.Paid)]

    def placed(title):
        return of(title, events.Built)[0].height

    ((fee, _),) = paid("Changing the colour")
    (theirs,), (mine,) = (of("A lower number", events.Refunded, seat) for seat in (RIVAL, LEARNER))
    won = EFFECTS[of("Build a floor", events.CardKept)[0].card]
    first, shared, joined, taken = (
        view_at(title).city.district_at(space)
        for title, space in (
            *((title, step(title).subjects[0]) for title in DISTRICT_STEPS),
            (
                "The district is yours",
                game.view(LEARNER).city.find(step("Take the lead").move.tile),
            ),
        )
    )
    token = "The token makes way"
    expected = {
        "Stock and pool": [(start.tile_count, TILE), (start.stock, RESOURCE)],
        "Exploit": gained("Exploit"),
        "A letter card alone": [*gained("Take your pick"), (1, TILE)],
        "Urbanize": [(placed("Urbanize"), RESOURCE)],
        "The neighbours yield": gained(token, Space),
        "Bonuses": gained(token, type(start.characters[0])),
        "Build a floor": [(placed("Build a floor"), RESOURCE), *paid("Build a floor")],
        "You keep the card": [(won.items[item], item) for item in Item if won.items[item]],
        "Changing the colour": [(fee, RESOURCE), (placed("Changing the colour") + fee, RESOURCE)],
        "Taller yields more": gained("Taller yields more"),
        "New Hand": [(NEW_HAND_POINTS, POINT)],
        "A lower number": [(placed("A lower number"), RESOURCE), *paid("A lower number")],
        "The top floor owns it": [(theirs.resources, RESOURCE)],
        "Being built over": [(mine.resources, RESOURCE), (mine.points, POINT)],
        "Cards that score at the end": [(end.scores[LEARNER].card_points, POINT)],
        "Districts": [(first.points(RIVAL), POINT), (first.resources, RESOURCE)],
        "Lead the districts": [(shared.points(LEARNER), POINT)],
        "Districts change": [(joined.points(LEARNER), POINT), (joined.resources, RESOURCE)],
        "The district is yours": [(taken.points(LEARNER), POINT)],
    }
    for each in STEPS:
        said = re.findall(r"(\d+) (resource|tile|point)", each.text)
        amounts = [(int(count), Item[word.upper()]) for count, word in said]
        assert amounts == expected.get(each.title, []), each.title
        if isinstance(each.move, Play) and not each.is_puzzle:
            assert set(each.cards.values()) == {each.move.card, each.move.tile} - {None}
    assert first.spaces == set(step("Districts").subjects)
    assert shared.spaces == set(step("Lead the districts").subjects)
    for title, district in (("Lead the districts", shared), ("The district is yours", taken)):
        leader, second = district.claims
        assert (leader.resources, leader.tallest) == (second.resources, second.tallest)
        assert f"points* to {district.points(RIVAL)}." in step(title).text
    hand = Game(2, turns["New Hand"][0]).view(LEARNER).me.hand
    assert not any(isinstance(card, Tile) for card in hand)


def test_what_the_words_say_of_districts_is_so():
    ahead = view_at("Who is ahead?").scores
    assert len(ahead[RIVAL].districts) == 2
    assert ahead[RIVAL].total > ahead[LEARNER].total
    city, lone = view_at("Your first building").city, step("Your first building")
    own, other = lone.subjects
    assert (abs(own.x - other.x), abs(own.y - other.y)) == (1, 1)
    assert city.buildings[other].top == lone.cards["card"]
    assert city.buildings[own].colour is city.buildings[other].colour
    assert city.district_at(own) is None
    assert all(
        each.colour is not Colour.YELLOW for each in view_at("Districts change").city.districts
    )


def test_the_puzzle_has_one_answer_and_every_other_building_joins_no_district():
    view = view_at("Take the lead")
    for play in view.legal_moves():
        if isinstance(play, Play) and play.tile:
            outcome = preview(view, play)
            district = outcome.city.district_at(outcome.space)
            if play == step("Take the lead").move:
                assert [claim.seat for claim in district.claims] == [LEARNER, RIVAL]
            else:
                assert district is None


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
