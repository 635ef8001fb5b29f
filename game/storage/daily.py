"""The daily deals that were begun. Results are in the history, by the day that they were dealt for.

Nothing here depends on when a game was played, so a clock that is set wrongly loses nothing.
"""

from dataclasses import dataclass, field
from datetime import date

from game.storage.database import Database, Row, Table


@dataclass(frozen=True)
class _Version1:
    begun: tuple[date, ...] = ()
    pars: dict[date, int] = field(default_factory=dict)


class Dailies:
    def __init__(self, database: Database) -> None:
        self._begun = Table(database, "dailies_begun", bool)
        self._pars = Table(database, "pars", int)
        database.migrate("daily", _Version1, self._rows_of)

    def was_begun(self, day: date) -> bool:
        return bool(self._begun.get(day.isoformat()))

    def begin(self, day: date) -> None:
        self._begun.put(day.isoformat(), True)

    def par(self, day: date) -> int | None:
        return self._pars.get(day.isoformat())

    def keep_par(self, day: date, par: int) -> None:
        self._pars.put(day.isoformat(), par)

    def _rows_of(self, old: _Version1) -> list[Row]:
        return [
            *(self._begun.row(day.isoformat(), True) for day in old.begun),
            *(self._pars.row(day.isoformat(), par) for day, par in old.pars.items()),
        ]
