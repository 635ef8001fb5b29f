"""Each finished game's figures for the achievements, kept so that it is replayed only once."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from game.campaign.achievements import FIGURES, Played, figures_in
from game.rules.dealer import derive_seed
from game.storage.database import Database, Table
from game.storage.finished import FinishedGame
from game.storage.history import History

_NAMES = [each.name for each in FIGURES]
_KIND = f"deeds {derive_seed(*_NAMES):x}"
"""A release with other figures works them all out anew."""


@dataclass(frozen=True)
class _Kept:
    ended: str
    """A game can be ended twice under one id."""
    figures: tuple[int, ...]


def _check(kept: _Kept) -> None:
    if len(kept.figures) not in (0, len(_NAMES)):
        raise ValueError("not a game's figures")


def _stamp(game: FinishedGame) -> str:
    return f"{game.date.timestamp():.3f}"


def _has_figures(game: FinishedGame) -> bool:
    return game.people == 1 and not (game.tutorial or game.retry or game.resigned)


class KeptFigures:
    """`games` is the history, newest first."""

    def __init__(self, database: Database, history: History) -> None:
        self._database, self._history = database, history
        self._table = Table(database, _KIND, _Kept, _check)
        self._known: dict[str, _Kept] | None = None

    def unread(self, games: Sequence[FinishedGame]) -> list[FinishedGame]:
        return [game for game in games if _has_figures(game) and not self._kept(game)]

    def read(self, games: Sequence[FinishedGame], seconds: float) -> int:
        """Replays those games until the time is up, and always one. Returns how many."""
        until, rows, count = time.monotonic() + seconds, [], 0
        for game in games:
            count += 1
            record = self._history.load(game.id)
            kept = _Kept(_stamp(game), tuple(figures_in(record).values()) if record else ())
            self._all()[game.id] = kept
            # A file that cannot be read now gets another chance in the next run.
            rows += [self._table.row(game.id, kept)] if record else []
            if time.monotonic() > until:
                break
        if rows:
            self._database.change(rows, vital=False)
        return count

    def played(self, games: Sequence[FinishedGame]) -> list[Played]:
        """Oldest first. A game that is unread has no figures yet."""
        return [
            Played(
                game.id,
                dict(zip(_NAMES, kept.figures, strict=False)) if (kept := self._kept(game)) else {},
                game.opponents,
                game.assisted or game.stand_in,
                game.challenge,
                game.medal,
            )
            for game in reversed(games)
        ]

    def _kept(self, game: FinishedGame) -> _Kept | None:
        kept = self._all().get(game.id)
        return kept if kept and kept.ended == _stamp(game) else None

    def _all(self) -> dict[str, _Kept]:
        if self._known is None:
            self._known = self._table.all()
        return self._known
