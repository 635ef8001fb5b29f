"""What a person's finished games add up to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from game.career.games import FinishedGame
from game.career.stakes import Help
from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS, PlayerSpec
from game.rules import Part

RIVALS, EARLIER, OTHERS = "rivals", "earlier", "others"
GROUPS = (RIVALS, *LEVELS, EARLIER, OTHERS)
TREND_GAMES = 30
_RECENT_GAMES = 5
_WINS_TO_MOVE_UP = 3


@dataclass(frozen=True)
class Results:
    games: int
    wins: float
    """A shared win counts in part."""
    helped: int
    mean_score: float
    mean_margin: float


@dataclass(frozen=True)
class Statistics:
    games: int
    wins: float
    results: dict[tuple[str, int], Results]
    """By the strongest opponent's group and the number of seats, in the order of `GROUPS`."""
    best_scores: dict[int, FinishedGame]
    """The game with the person's best score, by the number of seats."""
    mean_parts: tuple[float, ...]
    """By `Part`."""
    trend: tuple[int, ...]
    """The margins of the latest games, oldest first."""
    next_level: str | None


def statistics(history: Sequence[FinishedGame]) -> Statistics:
    """`history` is newest first."""
    games = [game for game in history if game.stakes.counts]
    groups = defaultdict(list)
    best: dict[int, FinishedGame] = {}
    for game in games:
        seats = len(game.seats)
        groups[_group(game), seats].append(game)
        if not game.resigned and (seats not in best or game.score >= best[seats].score):
            best[seats] = game
    order = sorted(groups, key=lambda group: (GROUPS.index(group[0]), group))
    parts = [game.parts for game in games if not game.resigned] or [(0,) * len(Part)]
    return Statistics(
        games=len(games),
        wins=sum(game.win_share for game in games),
        results={group: _results(groups[group]) for group in order},
        best_scores=dict(sorted(best.items())),
        mean_parts=tuple(map(fmean, zip(*parts, strict=True))),
        trend=tuple(game.margin for game in reversed(games[:TREND_GAMES])),
        next_level=next_level(games),
    )


class Wins(NamedTuple):
    wins: int
    games: int


def against(name: str, history: Sequence[FinishedGame]) -> Wins:
    """At any table with that rival, as strong as it is today."""
    games = [game for game in history if game.stakes.counts and game.met(name)]
    return Wins(sum(game.win_share > 0 for game in games), len(games))


def _group(game: FinishedGame) -> str:
    """A level that has changed since is not today's level of that name."""
    if Help.STAND_IN in game.stakes.help or game.level not in (*LEVELS, *RIVAL_NAMES):
        return OTHERS
    return EARLIER if not game.met(game.level) else game.level if game.level in LEVELS else RIVALS


def _rank(level: str) -> int:
    return PlayerSpec(level).rank


def _results(games: list[FinishedGame]) -> Results:
    return Results(
        len(games),
        sum(game.win_share for game in games),
        sum(bool(game.stakes.help) for game in games),
        fmean(game.score for game in games),
        fmean(game.margin for game in games),
    )


def next_level(history: Sequence[FinishedGame]) -> str | None:
    """One level up, after three unassisted wins in the last five games at the highest level met."""
    unassisted = (game for game in history if game.stakes.counts and not game.stakes.help)
    recent = list(islice((game for game in unassisted if game.met(game.level)), _RECENT_GAMES))
    rank = max((_rank(game.level) for game in recent), default=-1)
    wins = sum(game.win_share for game in recent if _rank(game.level) == rank)
    return LEVELS[rank + 1] if wins >= _WINS_TO_MOVE_UP and 0 < rank + 1 < len(LEVELS) else None
