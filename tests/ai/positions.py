"""Decisions to put to the players."""

import json
from pathlib import Path

import numpy as np

from ai.core.jit import blank
from ai.core.mcts.simulation import list_candidates
from ai.core.mcts.styles import NO_STYLE
from ai.core.mcts.worker import WORKER
from ai.players.levels import load_network, make_player
from ai.search.network import Network, shapes_of
from game.play.seats import PlayerSpec
from game.rules import Game, Phase
from game.rules.pieces import LETTERS, card_order
from tests.rules.support import give, random_game, scene

EXTREME = Path(__file__).parents[1] / "records" / "extreme" / "wide-tall-long.json"
DECIDING = (Phase.DRAFT, Phase.CHOOSE, Phase.TAKE, Phase.TOKEN, Phase.RETURN)


def player_called(name, threads=2):
    return make_player(PlayerSpec(name), threads)


def random_network(sizes=(8, 8, 8, 8), seed=1):
    random, shapes = np.random.default_rng(seed), shapes_of(*sizes)
    return Network({name: random.normal(0, 0.04, shape) for name, shape in shapes.items()})


def weighed(encoded_view, network=None):
    """A worker that has listed the moves with their priors, and recorded the policy's inputs."""
    worker = blank(WORKER)
    worker["scratch"]["recording"] = 1
    list_candidates(worker, (network or load_network()).compiled, encoded_view, NO_STYLE)
    return worker


def listed(worker, field):
    return worker["moves"][field][: worker["moves"]["count"]].tolist()


def decisions_of(seats, seed):
    """Yields one random game at each of its decisions."""
    return (game for game in random_game(seats, seed, draft=True) if game.waiting_for)


def one_of_each_kind(seats, seed):
    """The last view of each phase before the end is in sight, by phase."""
    views = {}
    for game in decisions_of(seats, seed):
        if not game.state.supply_ran_out:
            views[game.phase] = game.view(game.waiting_for[0])
    assert set(views) == set(DECIDING)
    return views


def extreme_views():
    """The last decision of each kind in a game with a city 30 wide, 15 floors and 500 rounds."""
    game, views = Game(2), {}
    for entry in json.loads(EXTREME.read_text(encoding="utf-8"))["log"]:
        game.apply(entry)
        if game.waiting_for:
            views[game.phase] = game.view(game.waiting_for[0])
    return list(views.values())


def settle(game):
    """Puts the cards of a position laid out by hand into the deck, unless they are elsewhere."""
    state = game.state
    held = {card for seat in state.seats for card in seat.hand}
    tops = {building.top for building in state.city.buildings.values()}
    state.deck = sorted({*tops, *LETTERS} - held - set(state.discard), key=card_order)
    state.shuffled_in = dict.fromkeys([*state.deck, *held], 1)


def last_round(**seat_0):
    """Seat 1 draws the last tile whatever it plays."""
    game = scene(supply="B18", new_hands=0, **seat_0)
    game.state.supply_ran_out = True
    give(game, 1, characters="blue-exploit", new_hands=0)
    return game
