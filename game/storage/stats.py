"""What a person's finished games add up to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from game.play.seats import LEVELS, PlayerSpec
from game.storage.finished import FinishedGame, Parts

TREND_GAMES = 30
_RECENT_GAMES = 5
_WINS_TO_MOVE_UP = 3


@dataclass(frozen=True)
class Results:
    games: int
    wins: float
    """A shared win counts in part."""
    mean_score: float
    mean_margin: float


@dataclass(frozen=True)
class Statistics:
    games: int
    wins: float
    results: dict[tuple[str, int], Results]
    """By the strongest opponent and the number of seats, weakest and fewest first."""
    best_scores: dict[int, FinishedGame]
    """The game with the person's best score, by the number of seats."""
    mean_parts: Parts
    trend: tuple[int, ...]
    """The margins of the latest games, oldest first."""
    next_level: str | None


def statistics(history: Sequence[FinishedGame]) -> Statistics:
    """`history` is newest first."""
    games = [game for game in history if game.counts]
    groups = defaultdict(list)
    best: dict[int, FinishedGame] = {}
    for game in games:
        seats = len(game.seats)
        groups[game.level, seats].append(game)
        if not game.resigned and (seats not in best or game.score >= best[seats].score):
            best[seats] = game
    order = sorted(groups, key=lambda group: (_rank(group[0]), group))
    parts = [game.parts for game in games if not game.resigned] or [Parts(0, 0, 0, 0)]
    return Statistics(
        games=len(games),
        wins=sum(game.win_share for game in games),
        results={group: _results(groups[group]) for group in order},
        best_scores=dict(sorted(best.items())),
        mean_parts=Parts(*map(fmean, zip(*parts, strict=True))),
        trend=tuple(game.margin for game in reversed(games[:TREND_GAMES])),
        next_level=_next_level(games),
    )


def _rank(level: str) -> int:
    return PlayerSpec(level).rank


def _results(games: list[FinishedGame]) -> Results:
    return Results(
        len(games),
        sum(game.win_share for game in games),
        fmean(game.score for game in games),
        fmean(game.margin for game in games),
    )


def _next_level(games: list[FinishedGame]) -> str | None:
    """One level up, after three unassisted wins in the last five games at the highest level met."""
    recent = [game for game in games if not game.assisted][:_RECENT_GAMES]
    rank = max((_rank(game.level) for game in recent), default=-1)
    wins = sum(game.win_share for game in recent if _rank(game.level) == rank)
    return LEVELS[rank + 1] if wins >= _WINS_TO_MOVE_UP and 0 < rank + 1 < len(LEVELS) else None
