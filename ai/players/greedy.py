"""The baseline for the challenges: someone who follows the numbers on the table and no plan."""

from random import Random
from threading import Event

from game.play.protocols import Thought
from game.rules import Item, Move, Phase, Play, Return, Take, View
from game.rules.preview import preview


class GreedyPlayer:
    """It makes the play with the largest number, and returns all its tiles."""

    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        chance = Random(seed)
        move: Move
        match view.phase:
            case Phase.CHOOSE:
                move = max(view.legal_plays(), key=lambda it: (_shown(view, it), chance.random()))
            case Phase.TAKE:
                short_of_tiles = view.me.tile_count < view.me.stock or not view.me.pool
                move = Take(view.seat, Item.TILE if short_of_tiles else Item.RESOURCE)
            case Phase.RETURN:
                move = Return(view.seat, view.returnable_tiles())
            case _:
                move = chance.choice(view.legal_moves())
        return Thought(move)


def _shown(view: View, play: Play) -> tuple[int, int]:
    """What the play does to the lead over the strongest rival. Its items break a tie."""
    outcome = preview(view, play)
    return outcome.lead_change(), sum(map(outcome.gained, Item)) + outcome.takes_item
