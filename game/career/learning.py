"""How far the person has come on the learner's path."""

from collections.abc import Sequence

from game.career.games import FinishedGame, UnfinishedGame
from game.career.stakes import GameKind
from game.coach.path import Duel, LearnersPath
from game.coach.progress import Progress
from game.play.seats import HUMAN


def path_so_far(progress: Progress, history: Sequence[FinishedGame]) -> LearnersPath:
    duels = []
    for game in reversed(history):
        guided = game.stakes.kind is GameKind.TUTORIAL
        if len(game.seats) == 2 and not game.resigned and (game.stakes.counts or guided):
            duels.append(Duel(game.id, game.opponents[0], game.win_share > 0, guided))
    return LearnersPath(progress, duels)


def unfinished_duel(games: Sequence[UnfinishedGame], rival: str) -> UnfinishedGame | None:
    for game in games:
        players = [seat.player for seat in game.record.seats]
        if game.stakes.kind is GameKind.FREE and players == [HUMAN, rival]:
            return game
    return None
