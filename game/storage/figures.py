"""Each finished game's figures for the achievements, kept so that it is replayed only once."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from game.campaign.achievements import FIGURES, Figures
from game.rules.dealer import derive_seed
from game.storage.database import Database, Table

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


def _stamp(ended: datetime) -> str:
    return f"{ended.timestamp():.3f}"


class KeptFigures:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._table = Table(database, _KIND, _Kept, _check)
        self._known: dict[str, _Kept] | None = None

    def get(self, id: str, ended: datetime) -> Figures | None:
        kept = self._all().get(id)
        if not kept or kept.ended != _stamp(ended):
            return None
        return dict(zip(_NAMES, kept.figures, strict=False))

    def keep(self, games: Mapping[tuple[str, datetime], Figures]) -> None:
        kept = {id: _Kept(_stamp(ended), tuple(it.values())) for (id, ended), it in games.items()}
        self._all().update(kept)
        if kept:
            self._database.change([self._table.row(*each) for each in kept.items()], vital=False)

    def _all(self) -> dict[str, _Kept]:
        if self._known is None:
            self._known = self._table.all()
        return self._known
