"""What holds for every computer player."""

import random
import threading
from copy import deepcopy
from itertools import islice, pairwise

import pytest

from ai.names import PLAYER_NAMES
from ai.players.levels import BUDGETS, load_network
from ai.search.budget import Budget
from ai.search.search import Search
from game.play.protocols import Stopped
from game.play.seats import LEVELS
from game.rules import Dealer, Game, Keep, Phase, Play, Return
from game.rules.pieces import CHARACTERS
from game.rules.view import view_of
from tests.ai.positions import (
    DECIDING,
    decisions_of,
    extreme_views,
    one_of_each_kind,
    player_called,
)
from tests.rules.support import DECK, names, opening, started


def is_legal(view, move):
    if isinstance(move, Return):
        return view.phase is Phase.RETURN and set(move.tiles) <= set(view.returnable_tiles())
    return move in view.legal_moves()


def play_game(names, seed):
    players, game, dealer = list(map(player_called, names)), Game(len(names)), Dealer(seed)
    while dealer.deal(game) is not None and not game.finished:
        seat = game.waiting_for[-1]
        game.apply(players[seat].think(game.view(seat), seed + len(game.log)).move)
    return [score.total for score in game.scores()]


@pytest.mark.parametrize(
    "table",
    [
        ("hard", "random"),
        ("normal", "easy", "random"),
        ("flat", "rusher", "tower", "random"),
        ("hard", "easy", "miser", "hoarder", "random"),
        ("rowan", "fern", "moss", "hazel", "random"),
    ],
)
def test_whole_games_are_legal_and_the_searching_player_beats_the_random_one(table):
    games = [play_game(table, seed) for seed in (5, 6, 7)]
    assert sum(scores[0] - scores[-1] for scores in games) > 10 * len(games)


@pytest.mark.parametrize("name", PLAYER_NAMES)
def test_an_extreme_game_gets_legal_answers(name):
    for view in extreme_views():
        assert is_legal(view, player_called(name).think(view, seed=1).move)


@pytest.mark.parametrize("level", LEVELS)
def test_candidates_are_legal_moves_led_by_the_choice(level):
    player = player_called(level)
    for view in one_of_each_kind(3, seed=2).values():
        thought = player.think(view, seed=1)
        assert thought.candidates[0].move == thought.move
        for each in thought.candidates:
            assert is_legal(view, each.move)
            assert 0 <= each.chance <= 1
            assert abs(each.margin) < 100


@pytest.mark.parametrize("name", ["clover", "easy", "normal", "rowan", "yardstick", "flat"])
def test_no_move_is_listed_as_better_than_the_one_made(name):
    gaps = []
    for game in islice(decisions_of(2, seed=3), 0, 60, 2):
        listed = player_called(name).think(game.view(game.waiting_for[0]), seed=1).candidates
        for better, worse in pairwise(listed):
            assert better.margin >= worse.margin
            assert better.chance >= worse.chance - 1e-9
            gaps.append(better.margin - worse.margin)
    assert max(gaps) > 1


def test_a_thought_has_each_seats_chance_and_score_by_part():
    thought = player_called("hard").think(one_of_each_kind(3, seed=2)[Phase.CHOOSE], seed=1)
    best = thought.candidates[0]
    assert (len(thought.chances), sum(thought.chances)) == (3, pytest.approx(1))
    assert thought.chances[best.move.seat] == pytest.approx(best.chance)
    for candidate in thought.candidates:
        assert [10 < each.total < 150 for each in candidate.forecasts] == [True] * 3


@pytest.mark.parametrize("name", ["normal", "yardstick", "master", "flat"])
def test_the_seed_decides_and_the_number_of_threads_does_not(name):
    view = started(seats=3).view(0)
    thought = player_called(name, threads=1).think(view, seed=7)
    assert player_called(name, threads=2).think(view, seed=7) == thought
    assert player_called(name, threads=8).think(view, seed=7) == thought
    assert player_called(name, threads=1).think(view, seed=8) != thought


def with_other_secrets(state, viewer, chance):
    """The same game to the viewer, with other hands, tiles, deck, supply and pending choices."""
    twin = deepcopy(state)
    own = twin.seats[viewer]
    rivals = [seat for seat in twin.seats if seat is not own]
    for shuffle in range(1, twin.shuffles + 1):
        piles = [twin.deck, *(seat.hand for seat in rivals)]
        unseen = {card for card, at in twin.shuffled_in.items() if at == shuffle} - own.seen
        swap_among(piles, unseen.__contains__, chance)
    piles = [twin.supply, *(seat.tiles for seat in rivals)]
    swap_among(piles, lambda tile: tile not in own.returned, chance)
    for number, seat in enumerate(twin.seats):
        if seat is not own and twin.phase is Phase.DRAFT:
            seat.pick = None if seat.pick else Keep(number, chance.choice(CHARACTERS))
        elif seat is not own and twin.phase is Phase.CHOOSE:
            seat.choice = None if seat.choice else Play(number, seat.hand[0])
        elif seat is not own:
            seat.choice = seat.choice and Play(number, seat.hand[0])
            seat.returning = None if seat.returning else Return(number)
    return twin


def swap_among(piles, is_hidden, chance):
    places = [(pile, at) for pile in piles for at, thing in enumerate(pile) if is_hidden(thing)]
    things = chance.sample([pile[at] for pile, at in places], len(places))
    for (pile, at), thing in zip(places, things, strict=True):
        pile[at] = thing


@pytest.mark.parametrize("seats", [2, 4])
def test_no_secret_changes_a_thought(seats):
    chance, phases = random.Random(seats), set()
    players = [player_called(name) for name in ("normal", "flat", "moss", "fern")]
    for game in decisions_of(seats, seed=2):
        seat = game.waiting_for[0]
        twin = with_other_secrets(game.state, seat, chance)
        assert twin != game.state
        player = chance.choice(players)
        assert player.think(view_of(twin, seat), 3) == player.think(game.view(seat), 3)
        phases.add(game.phase)
    assert phases == set(DECIDING)


@pytest.mark.parametrize("name", PLAYER_NAMES)
def test_two_deals_that_look_alike_get_the_same_move(name):
    first, city, supply = opening()
    tiles, cards = supply.split()[1:], DECK.split()[1:]
    other_supply = f"supply {names(tiles[:2] + tiles[:1:-1])}"
    other_deck = f"deck {names(cards[:11] + cards[:10:-1])}"
    game = Game(2, [first, city, supply, "presets 1 2", DECK])
    twin = Game(2, [first, city, other_supply, "presets 1 2", other_deck])
    twin.apply(twin.view(1).legal_plays()[-1])
    assert game.view(1).me.hand != twin.view(1).me.hand
    assert player_called(name).think(game.view(0), 1) == player_called(name).think(twin.view(0), 1)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_search_stops_part_way_and_leaves_no_thread(threads):
    class StopsAtTheFifthLook(threading.Event):
        looks = 0

        def is_set(self):
            self.looks += 1
            return self.looks >= 5

    before, stop = set(threading.enumerate()), StopsAtTheFifthLook()
    endless = Budget(simulations=10**9, candidates=8, horizon=3)
    with pytest.raises(Stopped):
        Search(started().view(0), endless, load_network(), 1, threads, stop).run()
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
        assert not thread.is_alive()
    assert stop.looks <= 6


@pytest.mark.parametrize("name", ["hard", "yardstick", "master", "flat"])
def test_a_search_keeps_to_its_budget(name):
    for view in started().view(0), one_of_each_kind(3, seed=2)[Phase.CHOOSE]:
        search = Search(view, BUDGETS[name], load_network(), seed=1)
        search.run()
        assert 0 < search.simulations.count <= BUDGETS[name].simulations


def test_a_seat_with_nothing_to_decide_is_refused():
    game = started()
    game.apply(game.view(0).legal_plays()[0])
    with pytest.raises(ValueError, match="nothing to decide"):
        player_called("easy").think(game.view(0), seed=1)


def test_an_unknown_name_is_refused():
    with pytest.raises(ValueError, match="easy, normal"):
        player_called("grandmaster")
