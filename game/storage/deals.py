"""The deals whose cards the person has had another way to see."""

from collections.abc import Iterable

from game.storage.database import Database, Table


class KnownDeals:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._seeds = Table(database, "known_deals", bool)
        self._games = Table(database, "games_seen", bool)

    def note(self, seed: int | None, unfinished: Iterable[str] = ()) -> None:
        """`unfinished` are the ids of the games that are under way on that deal."""
        rows = [self._games.row(id, True) for id in unfinished]
        rows += [] if seed is None else [self._seeds.row(str(seed), True)]
        if rows:
            self._database.change(rows)

    def __contains__(self, seed: int | None) -> bool:
        return bool(self._seeds.get(str(seed)))

    def seen_during(self, game_id: str) -> bool:
        return bool(self._games.get(game_id))
