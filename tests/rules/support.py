"""Positions laid out by hand, and seeded random games."""

import random
from copy import deepcopy

import pytest

from game.rules import Dealer, Game, IllegalMove, Phase, Redraw, Return, Space
from game.rules.city import Building, City
from game.rules.pieces import CARDS, CHARACTERS, SUPPLY_TILES

_PIECES = {str(each): each for each in (*CARDS, *CHARACTERS)}

# No two neighbours share a colour, so there is no district.
#     A  B  C
#  L  R1 B1 Y1  D
#  K  B2 Y2 R2  E
#  J  Y3 R3 B3  F
#     I  H  G
CITY = "city R1 B1 Y1 B2 Y2 R2 Y3 R3 B3"
DECK = "deck A B C D E F G H I J K L R1 R2 R3 B1 B2 B3 Y1 Y2 Y3"


def piece(name):
    return _PIECES[name]


def pieces(text):
    return [piece(name) for name in text.split()]


def names(things):
    return " ".join(map(str, things))


def space(text):
    return Space(*map(int, text.split(",")))


def opening(seats=2, first=0):
    """The first three entries. The supply runs R4, R5, R6 and so on."""
    supply = SUPPLY_TILES[:45] if seats <= 3 else SUPPLY_TILES
    return [f"first {first}", CITY, f"supply {names(supply)}"]


def started(seats=2, first=0):
    """Round 1, with presets 1, 2, 3... and an unshuffled deck."""
    return Game(seats, [*opening(seats, first), f"presets {names(range(1, seats + 1))}", DECK])


def scene(supply="B11 B12 B13 B14 B15 B16 B17 B18", **seat_0):
    """Round 1 of two seats that own nothing but what `seat_0` names. Seat 0 goes first."""
    game = started()
    game.state.supply = pieces(supply)
    game.state.discard = []
    for seat, hand in enumerate(["A R1 B1 Y2", "L R3 B3 Y3"]):
        give(game, seat, hand=hand, tiles="", characters="", stock=0, points=0, pool=10)
    give(game, 0, **seat_0)
    return game


def give(game, seat, **things):
    """Sets a seat's counts and pieces, as in `stock=2, tiles="R7 B9"`."""
    for name, value in things.items():
        kind = type(getattr(game.state.seats[seat], name))
        setattr(game.state.seats[seat], name, kind(pieces(value)) if kind is not int else value)


def build(game, at, floors, owner=None):
    """Stands a finished building on a space, bottom floor first."""
    city = game.state.city
    building = Building(tuple(pieces(floors)), owner)
    game.state.city = City({**city.buildings, space(at): building}, city.tokens)


def play(game, *entries):
    """Applies the entries and returns their events."""
    return [event for entry in entries for event in game.apply(entry)]


def act(game, choice, *decisions):
    """Seat 0 plays `choice` and makes its decisions, while seat 1 exploits Y3 for a point."""
    return play(game, f"0 play {choice}", "1 play Y3", *(f"0 {each}" for each in decisions))


def holdings(game, seat=0):
    """(resources in stock, tiles, points)"""
    own = game.state.seats[seat]
    return own.stock, len(own.tiles), own.points


def refusal(game, entry):
    """The rule that `entry` breaks. Fails if it breaks none, or changes the game."""
    before = deepcopy(game.state), list(game.log)
    with pytest.raises(IllegalMove) as refused:
        game.apply(entry)
    assert (game.state, game.log) == before
    return refused.value.rule


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def random_move(game, chance):
    """Seats that decide at the same time come in any order."""
    view = game.view(chance.choice(game.waiting_for))
    if view.phase is Phase.RETURN:
        tiles = view.returnable_tiles()
        return Return(view.seat, tuple(tile for tile in tiles if chance.random() < 0.7))
    if view.phase is not Phase.CHOOSE:
        return chance.choice(view.legal_moves())
    if view.me.new_hands and chance.random() < 0.1:
        return Redraw(view.seat)
    return chance.choice(view.legal_plays())


def random_game(seats, seed, draft):
    """Yields one game again and again: after each entry, until it is over."""
    game, dealer, chance = Game(seats), Dealer(seed, draft), random.Random(seed)
    while not game.finished:
        game.apply(dealer.shuffle(game) if game.needs_shuffle else random_move(game, chance))
        yield game
