"""A simple player that needs no search. It moves for an opponent whose search has failed."""

import random
from threading import Event

from game.play.protocols import Thought
from game.rules import Item, Move, Phase, Play, Take, View
from game.rules.preview import preview

_ENOUGH_RESOURCES = 5
_ENOUGH_TILES = 3
_CARD_WORTH = 2


class StandIn:
    """Takes what looks best this round, and looks no further."""

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        chance = random.Random(seed)
        move: Move
        match view.phase:
            case Phase.CHOOSE:
                move = max(view.legal_plays(), key=lambda p: _worth(view, p) + chance.random())
            case Phase.TAKE:
                short_of_tiles = view.me.tile_count < view.me.stock or not view.me.pool
                move = Take(view.seat, Item.TILE if short_of_tiles else Item.RESOURCE)
            case Phase.RETURN:
                move = view.legal_moves()[max(0, len(view.returnable_tiles()) - _ENOUGH_TILES)]
            case _:
                move = chance.choice(view.legal_moves())
        return Thought(move)


def _worth(view: View, play: Play) -> float:
    outcome = preview(view, play)
    resources = min(outcome.gained(Item.RESOURCE), max(0, _ENOUGH_RESOURCES - view.me.stock))
    tiles = min(outcome.gained(Item.TILE), max(0, _ENOUGH_TILES - view.me.tile_count))
    card = _CARD_WORTH if outcome.card_won else 0
    return outcome.total_change(view.seat) + resources + tiles + card - outcome.cost.resources / 2
