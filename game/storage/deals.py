"""The deals whose cards the person has had another way to see."""

from dataclasses import replace

from game.rules import Record
from game.storage.database import Database, Table


class KnownDeals:
    """Without this, a game could be rehearsed by its number, and then played or continued."""

    def __init__(self, database: Database) -> None:
        self._seeds = Table(database, "known_deals", bool)

    def note(self, seed: int | None) -> None:
        if seed is not None and seed not in self:
            self._seeds.put(str(seed), True)

    def __contains__(self, seed: int | None) -> bool:
        return bool(self._seeds.get(str(seed)))

    def marked(self, record: Record) -> Record:
        return replace(record, known_deal=True) if record.seed in self else record
