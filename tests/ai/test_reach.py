"""What the networks are told of the cards in hand, held against the rules."""

import pytest

from ai.core.net import inputs
from ai.search.encoding import decode_move, encode_view
from game.rules import Phase
from game.rules.pieces import CARDS
from tests.ai.positions import decisions_of, listed, settle, weighed
from tests.rules.support import build, give, scene


@pytest.mark.parametrize("seats", [2, 4])
def test_a_card_is_in_reach_just_when_the_rules_allow_the_play(seats):
    for game in decisions_of(seats, seed=3):
        if game.phase is Phase.CHOOSE:
            view = game.view(game.waiting_for[0])
            in_reach = {
                (CARDS[option["card"]], tile)
                for option in weighed(encode_view(view))["scratch"]["own"]["cards"]
                for tile in view.returnable_tiles()
                if view.me.stock >= option["need"] + option["fee"][tile.colour]
                and view.me.points >= option["number"] - tile.number
            }
            assert in_reach == {(play.card, play.tile) for play in view.legal_plays() if play.tile}


def test_building_over_a_rival_gives_it_the_means_to_use_the_cards_passed_on():
    game = scene(hand="A B Y14 R7", tiles="Y19", stock=9)
    build(game, "0,0", "Y2 R4 R5 Y14", owner=1)
    build(game, "1,0", "R2 R7", owner=0)
    give(game, 1, tiles="R18 B18", stock=0)
    settle(game)
    worker = weighed(encode_view(view := game.view(0)))
    rows = worker["scratch"]["move_rows"]
    threat = rows[:, inputs.MOVE.names.index("threats.bonus.exploit.red")]
    moves = [str(decode_move(view, move)) for move in listed(worker, "move")]
    assert [move for move, odds in zip(moves, threat, strict=False) if odds] == ["0 play Y14 Y19"]
