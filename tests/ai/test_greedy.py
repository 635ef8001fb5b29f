"""The baseline that follows the numbers on the table."""

from ai.players.greedy import GreedyPlayer
from game.rules import Dealer, Game, Play, Return
from game.rules.preview import preview


def test_it_takes_the_largest_number_and_returns_all_its_tiles():
    game, dealer, returns = Game(5), Dealer(seed=1), 0
    while dealer.deal(game) is not None and not game.finished:
        view = game.view(game.waiting_for[0])
        move = GreedyPlayer().think(view, len(game.log)).move
        if isinstance(move, Play):
            shown = {play: preview(view, play).lead_change() for play in view.legal_plays()}
            assert shown[move] == max(shown.values())
        elif isinstance(move, Return):
            assert set(move.tiles) == set(view.returnable_tiles())
            returns += bool(move.tiles)
        game.apply(move)
    assert returns
