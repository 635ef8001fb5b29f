"""One SQLite file of rows: the database, or its spare copy. Only a write waits, and briefly.

Trouble is `Damaged`, `Held`, or another `OSError`.
"""

import json
import os
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from game.storage.disk import Held, replace_file
from game.storage.locks import A_MOMENT
from game.storage.sqlite_header import HEADER_SIZE, Header

Rows = dict[str, dict[str, str]]
"""JSON by kind and key, the longest unchanged first."""
Changes = dict[str, dict[str, str | None]]
"""None removes a row."""

VERSION = 1
_HELD = sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED
_REFUSED = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)
_SELECT = "SELECT * FROM facts ORDER BY rowid"
_TEXT = "utf-8", "surrogatepass"
"""Text goes in and out as bytes, since a key may be a file's name that is not UTF-8."""
_READ_TRIES = 3
_PAGE, _SMALLEST_ROW = 4096, 16
_PAGE_OF_ROWS = 13
"""Its first byte."""


class Damaged(Exception):
    pass


class Stamp(NamedTuple):
    """It changes whenever the file does."""

    header: Header
    status: tuple[int, ...]
    in_mid_write: bool

    @property
    def is_at_rest(self) -> bool:
        """Whether the header is one of ours, and no write is under way or was cut short."""
        return self.header.is_sound and self.header.version == VERSION and not self.in_mid_write


class Content(NamedTuple):
    rows: Rows
    commit: int | None
    """How many commits the database had seen when it held these rows, if that is known."""


class SqliteFile:
    _schema = "CREATE TABLE facts (kind TEXT, key TEXT, value TEXT, UNIQUE (kind, key))"
    _insert = "INSERT INTO facts VALUES (CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT))"
    _delete = "DELETE FROM facts WHERE kind = CAST(? AS TEXT) AND key = CAST(? AS TEXT)"

    def __init__(self, path: Path) -> None:
        self.path = path
        self._journal = Path(f"{path}-journal")

    def stamp(self) -> Stamp | None:
        """None if there is no file."""
        try:
            with self.path.open("rb", buffering=0) as file:
                header, status = Header(file.read(HEADER_SIZE)), os.fstat(file.fileno())
        except (FileNotFoundError, NotADirectoryError):
            return None
        facts = status.st_ino, status.st_size, status.st_mtime_ns
        return Stamp(header, facts, os.path.exists(self._journal))

    def read(self) -> tuple[Stamp, Content]:
        """Every row, checked. A file at rest is read with no lock, so that none is in the way."""
        for _ in range(_READ_TRIES):
            if not (stamp := self.stamp()):
                raise FileNotFoundError("it is gone")
            # A write is under way or was cut short, and only SQLite's locks can tell which.
            options = "mode=rw" if stamp.in_mid_write else "mode=ro&immutable=1"
            try:
                with _connected(self.path, options) as link:
                    content = self._checked(link, stamp.header)
            except Damaged:
                if self.stamp() == stamp:
                    raise
            else:
                if self.stamp() == stamp:
                    return stamp, content
        raise Held("it keeps changing")

    def salvage(self) -> Rows:
        """Every row that can still be read."""
        rows: Rows = {}
        for cells in _salvaged(self.path.read_bytes()) if self.stamp() else ():
            with suppress(TypeError, ValueError, RecursionError):
                kind, key, value = self._row(cells)
                json.loads(value)
                rows.setdefault(kind, {})[key] = value
        return rows

    def change(self, changes: Changes, commit: int) -> None:
        """All or none. `commit` is the database's count before it."""
        with _connected(self.path, "mode=rw", A_MOMENT) as link:
            self._begin(link)
            self._follow(link, commit)
            for kind, rows in changes.items():
                link.executemany(self._delete, (_encoded(kind, key) for key in rows))
            self._put(link, changes)
            link.execute("COMMIT")

    @contextmanager
    def built(self, content: Content) -> Iterator[Path]:
        """A new file with those rows, for `replace_with`. Only one copy may build at a time."""
        new = Path(f"{self.path}.new")
        new.parent.mkdir(parents=True, exist_ok=True)
        new.unlink(missing_ok=True)
        try:
            with _connected(new, "mode=rwc") as link:
                link.execute("PRAGMA journal_mode = MEMORY")
                self._begin(link)
                link.execute(self._schema)
                self._put(link, content.rows)
                link.execute("COMMIT")
            with new.open("r+b") as file:
                header = self._at_commit(Header(file.read(HEADER_SIZE)), content.commit or 0)
                file.seek(0)
                file.write(header.data)
            yield new
        finally:
            with suppress(OSError):
                new.unlink()

    def replace_with(self, new: Path) -> None:
        # SQLite would play what is left of the old file into the new one.
        for leftover in self._journal, Path(f"{self.path}-wal"):
            leftover.unlink(missing_ok=True)
        replace_file(new, self.path)

    def _checked(self, link: sqlite3.Connection, header: Header) -> Content:
        link.execute("BEGIN")
        schema = link.execute("SELECT sql FROM sqlite_master WHERE name = 'facts'").fetchall()
        if not header.is_sound or schema != [(self._schema.encode(),)]:
            raise Damaged
        if link.execute("PRAGMA integrity_check(1)").fetchall() != [(b"ok",)]:
            raise Damaged
        rows: Rows = {}
        try:
            for kind, key, value in map(self._row, link.execute(_SELECT)):
                rows.setdefault(kind, {})[key] = value
        except (TypeError, ValueError) as error:
            raise Damaged from error
        return Content(rows, self._commit(header))

    def _begin(self, link: sqlite3.Connection) -> None:
        # So that a salvage finds no row that was removed.
        link.execute("PRAGMA secure_delete = ON")
        link.execute("BEGIN IMMEDIATE")
        if link.execute("PRAGMA user_version").fetchone()[0] not in (0, VERSION):
            raise Damaged
        # This also makes SQLite count a commit that changes no row.
        link.execute(f"PRAGMA user_version = {VERSION}")

    def _put(self, link: sqlite3.Connection, rows: Rows | Changes) -> None:
        cells = (
            self._cells(kind, key, value)
            for kind, values in rows.items()
            for key, value in values.items()
            if value is not None
        )
        link.executemany(self._insert, cells)

    def _cells(self, kind: str, key: str, value: str) -> tuple[object, ...]:
        return _encoded(kind, key, value)

    def _row(self, cells: tuple[Any, ...]) -> tuple[str, str, str]:
        """Raises `TypeError` or `ValueError` if the cells are damaged."""
        kind, key, value = cells[:3]
        return str(kind, *_TEXT), str(key, *_TEXT), str(value, *_TEXT)

    def _commit(self, header: Header) -> int:
        return header.commit

    def _at_commit(self, header: Header, commit: int) -> Header:
        return header.with_commit(commit)

    def _follow(self, link: sqlite3.Connection, commit: int) -> None:
        """SQLite counts the database's commits itself."""


class SpareFile(SqliteFile):
    """Each row has a checksum, and the `application_id` is the database's count of commits."""

    _schema = "CREATE TABLE facts (kind TEXT, key TEXT, value TEXT, crc INT, UNIQUE (kind, key))"
    _insert = "INSERT INTO facts VALUES (CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), ?)"

    def _cells(self, kind: str, key: str, value: str) -> tuple[object, ...]:
        texts = _encoded(kind, key, value)
        return *texts, _checksum(texts)

    def _row(self, cells: tuple[Any, ...]) -> tuple[str, str, str]:
        if cells[3:] != (_checksum(cells[:3]),):
            raise ValueError("wrong checksum")
        return super()._row(cells)

    def _commit(self, header: Header) -> int:
        if header.version != VERSION:
            raise Damaged
        return header.application_id

    def _at_commit(self, header: Header, commit: int) -> Header:
        return header.with_application_id(commit)

    def _follow(self, link: sqlite3.Connection, commit: int) -> None:
        if link.execute("PRAGMA application_id").fetchone()[0] != commit:
            raise Damaged
        link.execute(f"PRAGMA application_id = {commit + 1}")


def apply(changes: dict[str, str | None], rows: dict[str, str]) -> None:
    """What `SqliteFile.change` does, to the rows of one kind in memory."""
    for key, value in changes.items():
        rows.pop(key, None)
        if value is not None:
            rows[key] = value


def _salvaged(data: bytes) -> list[tuple[Any, ...]]:
    """SQLite gives up at the first damage, so it is shown each page of rows as a table of its own.

    The scratch file has a sound first page, and keeps the others for the rows that run on in them.
    """
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "scratch.db")
        with _connected(scratch, "mode=rwc") as link:
            link.execute(f"PRAGMA page_size = {_PAGE}")
            link.execute("CREATE TABLE facts (kind, key, value, crc)")
        first = Header(scratch.read_bytes()[:_PAGE]).of_any_length()
        scratch.write_bytes(first.data + data[_PAGE:])
        for start in range(_PAGE, len(data), _PAGE):
            if data[start] != _PAGE_OF_ROWS:
                continue
            with scratch.open("r+b") as file:
                file.seek(_PAGE)
                file.write(data[start : start + _PAGE])
            with _connected(scratch, "mode=ro&immutable=1") as link:
                for at in range(_PAGE // _SMALLEST_ROW):
                    with suppress(sqlite3.DatabaseError, MemoryError):
                        query = "SELECT rowid, * FROM facts LIMIT 1 OFFSET ?"
                        if not (row := link.execute(query, (at,)).fetchone()):
                            break
                        found[row[0]] = row[1:]
    return [found[rowid] for rowid in sorted(found)]


def _encoded(*texts: str) -> tuple[bytes, ...]:
    return tuple(text.encode(*_TEXT) for text in texts)


def _checksum(texts: tuple[bytes, ...]) -> int:
    return zlib.crc32(b"\0".join(texts))


@contextmanager
def _connected(path: Path, options: str, wait: float = 0.0) -> Iterator[sqlite3.Connection]:
    """The file is open only meanwhile, so that any copy can replace a damaged one."""
    uri = f"file:{quote(os.fsencode(path), safe='')}?{options}"
    try:
        link = sqlite3.connect(uri, timeout=wait, isolation_level=None, uri=True)
        with closing(link):
            link.text_factory = bytes
            yield link
    except sqlite3.Error as error:
        # The low byte is the kind of error.
        kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if kind in _HELD:
            raise Held(str(error)) from error
        if kind in _REFUSED:
            raise OSError(str(error)) from error
        raise Damaged from error
    except (UnicodeDecodeError, MemoryError) as error:
        # An error's message may quote the damage, and a damaged length may be huge.
        raise Damaged from error
