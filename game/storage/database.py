"""The many small facts, in one SQLite file that any number of running copies may change.

A change puts or removes whole rows, and never depends on what was read. So copies cannot undo each
other's changes, and one that the disk refuses can wait in memory, where it wins over the file.
"""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from game.play.plain import from_plain, to_plain
from game.storage.backlog import Backlog
from game.storage.disk import CANNOT_READ, NEWER, Disk, parse_versioned

T = TypeVar("T")
VERSION = 1
_WAIT = 1.0
"""Seconds. A copy that hangs in the middle of a write must not hang this one."""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
"""Our statements are sound, so a plain error means that the file's table is not ours."""
_SCHEMA = "CREATE TABLE facts (kind TEXT, key TEXT, value TEXT, UNIQUE (kind, key))"
_MIGRATED = "taken_in"
"""The kind of row that says which old files have been copied in."""


class Row(NamedTuple):
    kind: str
    key: str
    value: str | None
    """JSON, or None to remove the row."""


class Database:
    def __init__(self, disk: Disk, backlog: Backlog) -> None:
        self._disk, self._backlog = disk, backlog
        self._path = disk.home / "progress.db"
        self._unwritten: dict[str, dict[str, str | None]] = {}
        self._migrations: list[Callable[[], None]] = []

    def read(self, kind: str, key: str | None = None, values: bool = True) -> dict[str, str]:
        """All rows of a kind or the one with that key, the longest unchanged first."""
        self._run_migrations()
        value = "CAST(value AS TEXT)" if values else "''"
        query = f"SELECT key, {value} FROM facts WHERE kind = :kind"
        query += " ORDER BY rowid" if key is None else " AND key = :key"
        rows: dict[str, str] = {}

        def select(link: sqlite3.Connection) -> None:
            if self._version(link) == VERSION:
                rows.update(link.execute(query, {"kind": kind, "key": key}))

        try:
            if os.path.exists(self._path):
                self._connected(select)
        except sqlite3.Error as error:
            self._disk.leave_alone(self._path, CANNOT_READ, cause=str(error))
        for each, owed in self._unwritten.get(kind, {}).items():
            if key in (None, each):
                rows.pop(each, None)
                rows.update({} if owed is None else {each: owed})
        return rows

    def change(self, rows: Iterable[Row], vital: bool = True) -> None:
        """All or none. What is not vital can be worked out again, so it is never owed."""
        self._run_migrations()
        for kind, key, value in rows:
            self._unwritten.setdefault(kind, {}).pop(key, None)
            self._unwritten[kind][key] = value
        if vital:
            self._backlog.write(self._path, self._write)
        else:
            self._write()

    def set_aside(self, row: Row) -> None:
        """A row that makes no sense."""
        text = json.dumps(row._asdict(), ensure_ascii=False)
        if self._disk.set_aside_part(self._path.with_suffix(".json"), text):
            self.change([row._replace(value=None)], vital=False)

    def migrate(self, name: str, kind: type[T], rows_of: Callable[[T], list[Row]]) -> None:
        """Before the first use, copies in a JSON file of version 1, which is left as it is."""

        def parse(data: bytes) -> T:
            return from_plain(parse_versioned(data, f"ginkgopolis-{name}", 1), kind)

        def copy() -> None:
            if self.read(_MIGRATED, name):
                return
            if old := self._disk.load_or_spare(self._disk.home / f"{name}.json", parse):
                self.change([*rows_of(old), Row(_MIGRATED, name, "true")], vital=False)

        self._migrations.append(copy)

    def _run_migrations(self) -> None:
        copies, self._migrations = self._migrations, []
        for copy in copies:
            copy()

    def _write(self) -> bool:
        if not self._unwritten:
            return True
        try:
            self._disk.home.mkdir(parents=True, exist_ok=True)
            self._connected(self._store)
        except (OSError, sqlite3.Error) as error:
            self._disk.cannot_write(error)
            return False
        return True

    def _store(self, link: sqlite3.Connection) -> None:
        link.execute("BEGIN IMMEDIATE")
        version = self._version(link)
        if version > VERSION:
            return
        if not version:
            link.execute(_SCHEMA)
            link.execute(f"PRAGMA user_version = {VERSION}")
        for kind, rows in self._unwritten.items():
            for key, value in rows.items():
                link.execute("DELETE FROM facts WHERE kind = ? AND key = ?", (kind, key))
                if value is not None:
                    link.execute("INSERT INTO facts VALUES (?, ?, ?)", (kind, key, value))
        link.execute("COMMIT")
        self._unwritten.clear()

    def _version(self, link: sqlite3.Connection) -> int:
        """0 for a new file."""
        version: int = link.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            self._disk.leave_alone(self._path, NEWER)
        return version

    def _connected(self, use: Callable[[sqlite3.Connection], None]) -> None:
        """The file is open only meanwhile, so that any copy can set a damaged one aside."""

        def attempt() -> None:
            with closing(sqlite3.connect(self._path, _WAIT, isolation_level=None)) as link:
                link.text_factory = partial(str, encoding="utf-8", errors="replace")
                use(link)

        try:
            attempt()
        except sqlite3.DatabaseError as error:
            # The low byte is the kind of error.
            damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
            if not (damaged and self._disk.set_aside(self._path)):
                raise
            attempt()


class Table(Generic[T]):
    """The rows of one kind. `check` raises `ValueError` for a value that makes no sense."""

    def __init__(
        self,
        database: Database,
        kind: str,
        type: type[T],
        check: Callable[[T], None] = lambda value: None,
    ) -> None:
        self._database, self._kind, self._type, self._check = database, kind, type, check

    def keys(self) -> list[str]:
        return list(self._database.read(self._kind, values=False))

    def all(self) -> dict[str, T]:
        return self._values(self._database.read(self._kind))

    def get(self, key: str) -> T | None:
        return self._values(self._database.read(self._kind, key)).get(key)

    def put(self, key: str, value: T) -> None:
        self._database.change([self.row(key, value)])

    def row(self, key: str, value: T | dict[str, Any] | None) -> Row:
        """For `Database.change`. None removes it, and plain data is checked when it is read."""
        plain = value if isinstance(value, dict) else to_plain(value)
        return Row(self._kind, key, None if value is None else json.dumps(plain))

    def _values(self, texts: dict[str, str]) -> dict[str, T]:
        values = {}
        for key, text in texts.items():
            try:
                value = from_plain(json.loads(text), self._type)
                self._check(value)
            except (ValueError, TypeError, RecursionError):
                self._database.set_aside(Row(self._kind, key, text))
            else:
                values[key] = value
        return values
