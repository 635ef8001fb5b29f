"""Seeded games of `yardstick` against itself, one decision at a time, for the coach's scripts."""

from collections.abc import Iterator
from contextlib import closing

from ai.engine import CompiledEngine
from ai.players.levels import make_player
from game.play.protocols import Thought
from game.play.seats import PlayerSpec
from game.play.seeds import player_seed
from game.rules import Dealer, Game, View


def get_ready() -> None:
    with closing(CompiledEngine()) as engine:
        engine.wait()


def self_play(
    game: Game, seed: int, level: str = "yardstick", draft: bool = True
) -> Iterator[tuple[View, Thought]]:
    """Plays `game` to its end. Each decision is given just before it is made."""
    dealer, player = Dealer(seed, draft), make_player(PlayerSpec(level), 1)
    dealer.deal(game)
    while not game.finished:
        view = game.view(game.waiting_for[0])
        thought = player.think(view, player_seed(seed, game.log, view.seat))
        yield view, thought
        game.apply(thought.move)
        dealer.deal(game)
