"""A game's result with the luck of the draws taken out.

Let V be a seat's mean result if the policy played on for everyone. A game's result is V at the
start, plus what each move changed V by, plus what each draw did. The draws add nothing on average,
so they can be left out: the advantage sum of Zinkevich and others (2006). A poor policy makes the
estimate noisier, but favours no player.
"""

import numpy as np
from numpy.typing import NDArray

from ai.core.jit import Struct, blank
from ai.core.net.scratch import NET_SCRATCH
from ai.core.playing_out import POLICYS_OWN, play_out
from ai.core.sim.state import STATE
from ai.players.levels import load_network
from ai.search.encoding import encode_move, known_state, tile_set
from game.rules import Game, Move
from game.rules.dealer import derive_seed
from game.rules.record import Record

_WORLDS = 400


def true_state(game: Game, seat: int) -> Struct:
    """With every secret but the order of the deck and the supply, and with `seat` to decide."""
    fast, rules = known_state(game.view(seat, open_hands=True)), game.state
    fast["pending"] &= sum(1 << waiting for waiting in game.waiting_for)
    for name, pile in (("deck", rules.deck), ("supply", rules.supply)):
        fast[f"{name}_size"], fast[name][: len(pile)] = len(pile), sorted(p.index for p in pile)
    for number, each in enumerate(rules.seats):
        fast["passed"][number] = int.from_bytes(bytes(card.index for card in each.passed))
        if each.returning:
            fast["returning"][number] = tile_set(each.returning.tiles)
        if each.pick:
            fast["offer"][number, each.pick.character.index] -= 1
            fast["characters"][number, each.pick.character.index] += 1
    return fast


def _means(scores: NDArray[np.int64], seat: int) -> NDArray[np.float64]:
    """The seat's share of the win, and its lead over the mean rival. Each row is a game."""
    best = scores == scores.max(1, keepdims=True)
    leads = scores[:, seat] - np.delete(scores, seat, 1).mean(1)
    return np.array([(best[:, seat] / best.sum(1)).mean(), leads.mean()])


def without_luck(record: Record, seat: int, worlds: int = _WORLDS) -> tuple[float, float]:
    """The seat's share of the win, which may fall outside 0 to 1, and its lead."""
    game = Game(len(record.seats))
    room = blank(STATE), blank(NET_SCRATCH), load_network().compiled
    made, usual = np.zeros((2, worlds, game.seats), np.int64)
    # Before the deal all seats stand alike.
    result = np.array([1 / game.seats, 0])
    for step, entry in enumerate(record.log):
        if isinstance(entry, Move):
            start, seed = true_state(game, entry.seat), derive_seed("luck", record.seed or 0, step)
            move = encode_move(entry)
            if (own := play_out(start, *room, POLICYS_OWN, seed, usual[:1])) != move:
                play_out(start, *room, move, seed, made)
                play_out(start, *room, own, seed, usual)
                result += _means(made, seat) - _means(usual, seat)
        game.apply(entry)
    return float(result[0]), float(result[1])
