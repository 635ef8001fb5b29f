"""The person's games: their kinds, starting and ending them, the rating, statistics and awards.

It stands between the window and storage, and needs no window.
"""

from game.career.career import Career
from game.career.current import CurrentGame
from game.career.earned import Earned
from game.career.games import FinishedGame, UnfinishedGame
from game.career.stakes import GameKind, Help, Stakes, Unrated

__all__ = [
    "Career",
    "CurrentGame",
    "Earned",
    "FinishedGame",
    "GameKind",
    "Help",
    "Stakes",
    "UnfinishedGame",
    "Unrated",
]
