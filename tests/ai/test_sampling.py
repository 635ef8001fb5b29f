"""Sampled worlds fit all that the seat knows, and differ in all that it does not."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from ai.core.jit import blank
from ai.core.mcts.simulation import list_candidates
from ai.core.mcts.styles import NO_STYLE
from ai.core.sim import stepping
from ai.core.sim.sampling import VIEW
from ai.core.sim.state import STATE
from ai.players.levels import load_network
from ai.search.encoding import encode_view, tile_set
from game.rules import Game, Phase
from game.rules.cards import COPIES
from game.rules.dealer import derive_seed
from game.rules.pieces import CARDS, CHARACTERS, TILES
from game.rules.position_start import record_from
from tests.ai.positions import decisions_of, listed, weighed
from tests.rules.support import opening, piece, started
from tests.rules.test_position import POSITION


def worlds(view, count):
    encoded = encode_view(view)
    for seed in range(count):
        world = blank(STATE)
        stepping.sample(world, encoded, derive_seed(seed))
        yield world


def hand(world, view, seat):
    return [CARDS[card] for card in int(world["hand"][seat]).to_bytes(view.seats[seat].hand_size)]


def tiles(world, seat):
    return [tile for tile in TILES if world["tiles"][seat] & tile_set([tile])]


def pile(world, name):
    return [CARDS[card] for card in world[name][: world[f"{name}_size"]]]


def kinds(copies):
    return Counter({kind: int(copies[kind.index]) for kind in CHARACTERS if copies[kind.index]})


def check_cards(world, view, state):
    hands = [hand(world, view, seat) for seat in range(len(view.seats))]
    truth = [*state.deck, *(card for seat in state.seats for card in seat.hand)]
    assert Counter(sum(hands, pile(world, "deck"))) == Counter(truth)
    for held, seen, seat in zip(hands, view.seats, state.seats, strict=True):
        assert set(held) >= set(seen.hand)
        assert sorted(map(state.shuffled_in.get, held)) == sorted(
            map(state.shuffled_in.get, seat.hand)
        )


def check_tiles(world, view):
    held = [tiles(world, seat) for seat in range(len(view.seats))]
    everywhere = sum(held, pile(world, "supply"))
    assert len(set(everywhere)) == len(everywhere)
    assert world["supply_size"] == view.supply_size
    assert held[view.seat] == list(view.me.tiles)
    assert set(view.returned) <= set(everywhere)
    assert set(everywhere) <= {*view.unseen_tiles(), *view.returned, *view.me.tiles}
    for own, seat in zip(held, view.seats, strict=True):
        assert len(own) == seat.tile_count
        assert len(set(own) & set(view.returned)) <= seat.may_hold_returned


def check_characters(world, view):
    step, dealt = len(view.offers_passed), Counter()
    for seat in range(len(view.seats)):
        kept, offer = kinds(world["characters"][seat]), kinds(world["offer"][seat])
        assert (kept.total(), offer.total()) == (step, 4 - step)
        dealt += kept + offer
    assert dealt <= Counter(COPIES)
    assert kinds(world["offer"][view.seat]) == Counter(view.me.offer)
    for passed in view.offers_passed:
        assert Counter(passed) <= dealt


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_world_fits_the_view(seats):
    knew_of_returns = False
    for seed in range(3):
        for game in decisions_of(seats, seed):
            view = game.view(game.waiting_for[-1])
            knew_of_returns |= bool(view.returned)
            for world in worlds(view, 2):
                check_tiles(world, view)
                if view.phase is Phase.DRAFT:
                    check_characters(world, view)
                else:
                    check_cards(world, view, game.state)
    assert knew_of_returns


def test_unseen_cards_and_tiles_are_dealt_evenly():
    view = started().view(0)
    sample = list(worlds(view, 2000))
    cards = Counter(card for world in sample for card in hand(world, view, 1))
    assert len(cards) == 10
    assert all(count == pytest.approx(2000 * 4 / 10, rel=0.12) for count in cards.values())
    assert {pile(world, "supply")[-1] for world in sample} == set(view.unseen_tiles())
    assert {tile for world in sample for tile in tiles(world, 1)} == set(view.unseen_tiles())


def test_passed_cards_stay_in_the_travelling_hand():
    game = started(seats=4)
    own = list(game.state.seats[0].hand)
    for seat in range(4):
        game.apply(f"{seat} play {game.state.seats[seat].hand[-1]}")
    while game.phase is Phase.TAKE:
        game.apply(f"{game.waiting_for[0]} take resource")
    view = game.view(0)
    hands = {frozenset(hand(world, view, 1)) for world in worlds(view, 50)}
    assert len(hands) > 1
    assert all(each > set(own[:3]) for each in hands)


def test_a_rivals_pick_is_known_once_the_offer_comes_back():
    first = "red-floor blue-floor yellow-floor blue-exploit"
    second = "red-exploit red-urbanize yellow-exploit blue-urbanize"
    game = Game(2, [*opening(), f"offers {first} {second}"])
    for own, rivals in [("red-floor", "red-exploit"), ("red-urbanize", "yellow-floor")]:
        game.apply(f"0 keep {own}")
        game.apply(f"1 keep {rivals}")
    sample = list(worlds(game.view(0), 50))
    assert all(piece("yellow-floor") in kinds(world["characters"][1]) for world in sample)
    assert len({world["characters"][1].tobytes() for world in sample}) > 3
    offer = Counter([piece("yellow-exploit"), piece("blue-urbanize")])
    assert all(kinds(world["offer"][1]) == offer for world in sample)


@pytest.mark.parametrize("seats", [2, 5])
def test_the_policy_sees_the_same_in_a_sampled_world_as_in_the_true_one(seats):
    for game in decisions_of(seats, seed=1):
        seat, truth = game.waiting_for[0], blank(VIEW)
        truth["game"] = encode_view(game.view(seat, open_hands=True))["game"]
        sampled = weighed(encode_view(game.view(seat)))
        assert listed(sampled, "prior") == listed(weighed(truth), "prior")


def test_a_moves_prior_does_not_depend_on_how_the_moves_are_listed():
    for game in decisions_of(3, seed=1):
        view = encode_view(game.view(game.waiting_for[0]))
        worker = weighed(view)
        priors = dict(zip(listed(worker, "move"), listed(worker, "prior"), strict=True))
        again = Random(1).sample(list(priors), len(priors))
        worker["count"], worker["candidates"][: len(again)] = len(again), again
        list_candidates(worker, load_network().compiled, view, NO_STYLE)
        assert listed(worker, "prior")[len(again) :] == [priors[move] for move in again]


def test_discards_that_a_position_does_not_give_are_sampled():
    game = record_from(replace(POSITION, discard=None)).replay()
    view, state, piles = game.view(POSITION.viewer), game.state, set()
    assert (view.discard, view.unseen_discards) == ((), len(state.discard))
    for world in worlds(view, 20):
        hands = [card for seat in range(game.seats) for card in hand(world, view, seat)]
        discard = pile(world, "discard")[len(view.city.under_construction) :]
        assert Counter(hands + pile(world, "deck") + discard) == Counter(POSITION.cards_in_play)
        assert len(discard) == len(state.discard)
        piles.add(frozenset(discard))
    assert len(piles) > 15
