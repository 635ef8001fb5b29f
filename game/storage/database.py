"""The many small facts, in one SQLite file that any number of running copies may change.

A change puts or removes whole rows, and never depends on what was read. So copies cannot undo each
other's changes, and one that is refused can wait in the backlog, where it wins over the file.
"""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from game.play.plain import from_plain, to_plain
from game.storage.backlog import Backlog
from game.storage.database_files import SALVAGED, DatabaseFiles
from game.storage.disk import SET_ASIDE, Disk, Unreadable, parse_versioned
from game.storage.sqlite_file import Changes, apply

T = TypeVar("T")
_MIGRATED = "taken_in"
"""The kind of row that says which old files have been copied in."""
_TO_BE_SOLVED = "mistakes", "missed"


class Row(NamedTuple):
    kind: str
    key: str
    value: str | None
    """JSON, or None to remove the row."""


class _Owed(NamedTuple):
    changes: Changes
    vital: bool


class Database:
    def __init__(self, disk: Disk, backlog: Backlog) -> None:
        self._disk, self._backlog = disk, backlog
        self._files = DatabaseFiles(disk)
        self._migrations: dict[str, Callable[[], list[Row] | None]] = {}

    def read(self, kind: str, key: str | None = None) -> dict[str, str]:
        """All rows of a kind, the longest unchanged first, or the one with that key.

        Raises `Unreadable` if they cannot be known.
        """
        self._migrate()
        return self._read(kind, key)

    def change(self, rows: Iterable[Row], vital: bool = True) -> None:
        """All or none. What is not vital can be worked out again, so quitting need not ask."""
        with suppress(Unreadable):
            self._migrate()
        self._change(rows, vital)

    def set_aside(self, row: Row, lost: str) -> None:
        """A row that makes no sense, unless it is a later release's."""
        if self._files.is_newer:
            return
        text = json.dumps(row._asdict())
        with suppress(OSError):
            aside = self._disk.set_aside(self._files.path.with_suffix(".json"), text.encode())
            self._disk.tell(lost, aside)
            self._change([row._replace(value=None)], vital=False)

    def migrate(self, name: str, kind: type[T], rows_of: Callable[[T], list[Row]]) -> None:
        """Before the first use, copies in a JSON file of version 1, which is left as it is."""

        def parse(data: bytes) -> list[Row]:
            return rows_of(from_plain(parse_versioned(data, f"ginkgopolis-{name}", 1), kind))

        path = self._disk.home / f"{name}.json"
        if self._disk.has(path):
            self._migrations[name] = partial(self._disk.load_or_spare, path, parse)

    def _migrate(self) -> None:
        for name, load in list(self._migrations.items()):
            if not self._read(_MIGRATED, name) and (old := load()) is not None:
                if self._read(SALVAGED):  # damage may have taken the rows of what was solved since
                    old = [row for row in old if row.kind not in _TO_BE_SOLVED]
                stored = {kind: self._read(kind) for kind in {row.kind for row in old}}
                new = [row for row in old if row.key not in stored[row.kind]]
                self._change([*new, Row(_MIGRATED, name, "true")], vital=False)
            del self._migrations[name]

    def _read(self, kind: str, key: str | None = None) -> dict[str, str]:
        rows = _pick(self._files.read().get(kind, {}), key)
        apply(_pick(self._owed().changes.get(kind, {}), key), rows)
        return rows

    def _change(self, rows: Iterable[Row], vital: bool) -> None:
        changes, was_vital = self._owed()
        for kind, key, value in rows:
            changes.setdefault(kind, {}).pop(key, None)
            changes[kind][key] = value
        owed = _Owed(changes, vital or was_vital)
        self._backlog.write(self._files.path, partial(self._files.write, changes), owed, owed.vital)

    def _owed(self) -> _Owed:
        return self._backlog.owed(self._files.path, _Owed) or _Owed({}, vital=False)


def _pick(rows: dict[str, T], key: str | None) -> dict[str, T]:
    if key is None:
        return dict(rows)
    return {key: rows[key]} if key in rows else {}


class Table(Generic[T]):
    """The rows of one kind. `check` raises `ValueError` for a value that makes no sense.

    Such a row is set aside, with the notice `lost`.
    """

    def __init__(
        self,
        database: Database,
        kind: str,
        type: type[T],
        check: Callable[[T], None] = lambda value: None,
        lost: str = SET_ASIDE,
    ) -> None:
        self._database, self._kind, self._type = database, kind, type
        self._check, self._lost = check, lost

    def keys(self) -> list[str]:
        return list(self._database.read(self._kind))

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
                self._database.set_aside(Row(self._kind, key, text), self._lost)
            else:
                values[key] = value
        return values
