"""`progress.db` and its spare copy, kept in step and mended from each other.

Every change goes to both. Both are read whole and compared, and read again only once one has
changed. SQLite notices little of the damage to a row. But the spare copy knows at which commit it
was the same as the database, so rows that differ with no commit since are damage.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.rules.refusals import N_
from game.storage.disk import (
    DAMAGED,
    MISSING,
    NEWER,
    RESTORED,
    SET_ASIDE,
    Disk,
    Unreadable,
    spare_of,
)
from game.storage.locks import locked
from game.storage.sqlite_file import (
    VERSION,
    Changes,
    Content,
    Damaged,
    Rows,
    SpareFile,
    SqliteFile,
    Stamp,
    apply,
)

SOME_LOST = N_(
    "Some solved puzzles, mistakes to practise or accuracy figures may be missing. Your games and "
    "your rating are safe."
)
ALL_LOST = N_(
    "Your solved puzzles, mistakes to practise and accuracy figures are lost. Your games and your "
    "rating are safe."
)
SALVAGED = "salvaged"
"""The kind of row that says that others may be missing."""
_LAST_VERSION = 100
"""A higher one is damage."""
_FOR_GOOD = "solved", "reviewed", "medals", "achievements", "dailies_begun", "taken_in"
"""No release removes a row of these kinds."""
_FIRST_COMMITS = 2**30
_READ_TRIES = 3


class _Stamps(NamedTuple):
    main: Stamp | None
    spare: Stamp | None

    @property
    def in_step(self) -> bool:
        """Whether the spare copy has seen the database's latest commit."""
        if not (self.main and self.spare and self.main.header.is_sqlite):
            return False
        return self.spare.header.application_id == self.main.header.commit

    @property
    def newer(self) -> bool:
        """Damage can raise the version too, but it makes no commit."""
        if not (self.main and self.main.header.commit_is_sound) or self.in_step:
            return False
        version = self.main.header.version
        witnessed = self.spare and self.spare.header.version == VERSION
        one_bit_off = (version ^ VERSION).bit_count() == 1
        return VERSION < version <= _LAST_VERSION and bool(witnessed or not one_bit_off)


class _State(Enum):
    SOUND = auto()
    UNUSED = auto()
    """There is no file yet."""
    NO_SPARE = auto()
    """The spare copy is missing, damaged or behind."""
    BROKEN = auto()
    """The database is missing or damaged."""
    NEWER = auto()
    UNREAD = auto()
    """The spare copy stands in while the database cannot be read."""


@dataclass
class _Found:
    stamps: _Stamps
    content: Content
    state: _State
    lost: str | None = None
    """The notice, if rows may be missing."""


class DatabaseFiles:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.path = disk.home / "progress.db"
        self._main, self._spare = SqliteFile(self.path), SpareFile(spare_of(self.path))
        self._lock = disk.home / "locks" / "progress.lock"
        self._found: _Found | None = None
        self._spare_left_at: int | None = None
        """A commit at which the spare copy lacks a change of ours."""

    @property
    def is_newer(self) -> bool:
        return bool(self._found and self._found.state is _State.NEWER)

    def read(self) -> Rows:
        """Raises `Unreadable`. The rows are not the caller's to change."""
        # Another copy writes to one file and then to the other, so one of them is always free.
        for _ in range(_READ_TRIES):
            try:
                return self._current()
            except OSError as error:
                failure = error
            if found := self._last_known():
                return found.content.rows
        raise Unreadable(self._disk.cannot_read(self.path, failure)) from failure

    def write(self, changes: Changes) -> bool:
        """All or none, and says which."""
        try:
            return self._disk.attempt(self.path, partial(self._write, changes))
        except Unreadable as newer:
            self._disk.refusal = newer.notice
            return False

    # Reading

    def _current(self) -> Rows:
        earlier, found = self._found, self._look()
        if found is not earlier and found.state in (_State.NO_SPARE, _State.BROKEN):
            # If it fails, each write tries again.
            with suppress(OSError, Damaged), locked(self._lock):
                if self._stamps() == found.stamps:
                    self._mend(found)
        return found.content.rows

    def _stamps(self) -> _Stamps:
        return _Stamps(self._main.stamp(), self._spare_stamp())

    def _spare_stamp(self) -> Stamp | None:
        try:
            return self._spare.stamp()
        except OSError:
            return None

    def _look(self) -> _Found:
        found = self._found
        if not found or found.state is _State.UNREAD or found.stamps != self._stamps():
            found = self._found = self._examine()
        return found

    def _examine(self) -> _Found:
        stamps, main, spare = self._stamps(), None, None
        if stamps.main:
            with suppress(Damaged):
                stamp, main = self._main.read()
                stamps = stamps._replace(main=stamp)
        if stamps.newer:
            notice = self._disk.tell(NEWER, self.path)
            if not main:
                raise Unreadable(notice)
            return _Found(stamps, main, _State.NEWER)
        if stamps.main and stamps.main.header.version != VERSION:
            main = None
        try:
            stamp, spare = self._spare.read()
            stamps = stamps._replace(spare=stamp)
        except FileNotFoundError:
            pass
        except Damaged:
            if main and stamps.in_step:
                # Those of its rows that pass their checksums still win over the database's.
                rows = _merged(main.rows, self._spare.salvage())
                if rows != main.rows:
                    return _Found(stamps, Content(rows, None), _State.BROKEN)
        except OSError:
            if not main:
                raise
        if main and spare and not stamps.in_step and _has_lost(main.rows, spare.rows):
            return _Found(stamps, Content(_merged(spare.rows, main.rows), None), _State.BROKEN)
        if main and not (spare and stamps.in_step):
            return _Found(stamps, main, _State.NO_SPARE)
        if main and main == spare:
            return _Found(stamps, main, _State.SOUND)
        return self._recovered(stamps, spare or self._remembered())

    def _remembered(self) -> Content | None:
        found = self._found
        return found.content if found and found.content.rows and not found.lost else None

    def _recovered(self, stamps: _Stamps, spare: Content | None) -> _Found:
        """What a database that is missing or damaged held."""
        header = stamps.main and stamps.main.header
        if spare and (not header or header.commit == spare.commit):
            return _Found(stamps, spare, _State.BROKEN)
        if not any(stamps):
            return _Found(stamps, Content({}, None), _State.UNUSED)
        if spare:
            rows = _merged(spare.rows, self._main.salvage())
            behind = rows != spare.rows or (header and header.commit_is_sound)
            lost = SOME_LOST if behind else None
        else:
            rows = _merged(self._main.salvage(), self._spare.salvage())
            lost = SOME_LOST if rows else ALL_LOST
        if lost:
            rows[SALVAGED] = {"": "true"}
        return _Found(stamps, Content(rows, None), _State.BROKEN, lost)

    def _last_known(self) -> _Found | None:
        """While the database cannot be read: the spare copy, or else what was read before."""
        if not self._found or self._found.stamps.spare != self._spare_stamp():
            with suppress(OSError, Damaged):
                stamp, spare = self._spare.read()
                if spare.commit != self._spare_left_at:
                    self._found = _Found(_Stamps(None, stamp), spare, _State.UNREAD)
        return self._found

    # Writing, under the lock

    def _write(self, changes: Changes) -> None:
        with locked(self._lock):
            try:
                if not self._looks_sound():
                    self._mend(self._look())
                self._change(changes)
            except Damaged:
                self._found = self._examine()
                try:
                    self._mend(self._found)
                    self._change(changes)
                except Damaged as error:
                    raise OSError("the database is damaged") from error

    def _looks_sound(self) -> bool:
        """By the headers alone, so that a write need not read every row."""
        stamps = self._stamps()
        if self._found and self._found.stamps == stamps:
            return self._found.state is _State.SOUND
        return stamps.in_step and all(each and each.is_at_rest for each in stamps)

    def _change(self, changes: Changes) -> None:
        before = self._stamps()
        if not before.main:
            raise Damaged
        commit = before.main.header.commit
        self._main.change(changes, commit)
        try:
            self._spare.change(changes, commit)
            after = self._stamps()
        except (OSError, Damaged):
            self._spare_left_at = before.spare and before.spare.header.application_id
            after = before
        if found := self._found:
            rows, was_current = found.content.rows, found.stamps == before
            for kind, changed in changes.items():
                apply(changed, rows.setdefault(kind, {}))
            rows = {kind: each for kind, each in rows.items() if each}
            found.content = Content(rows, commit + 1 if was_current else None)
            # Otherwise the next read looks at both files again.
            if was_current and after.in_step:
                found.stamps = after

    def _mend(self, found: _Found) -> None:
        """Raises unless the database can be written afterwards. The spare copy may stay behind."""
        if found.state is _State.NEWER:
            raise Unreadable(self._disk.tell(NEWER, self.path))
        if found.state is _State.UNUSED:
            self._rebuild(found, self._main.replace_with)
        elif found.state is _State.BROKEN:
            self._restore(found)
        if found.state is _State.NO_SPARE:
            with suppress(OSError, Damaged), self._spare.built(found.content) as new:
                self._spare.replace_with(new)
                found.stamps = found.stamps._replace(spare=self._spare.stamp())
                found.state = _State.SOUND

    def _restore(self, found: _Found) -> None:
        (was_there, had_spare), lost = found.stamps, found.lost

        def replace(new: Path) -> None:
            put = partial(self._main.replace_with, new)
            if was_there:
                aside = self._disk.set_aside(self.path, self.path.read_bytes(), put)
                self._disk.tell(SET_ASIDE if lost else RESTORED, aside)
            else:
                put()

        try:
            self._rebuild(found, replace)
        except OSError:
            if was_there:
                self._disk.tell(DAMAGED, self.path)
            raise
        finally:
            if lost or not was_there:
                self._disk.tell(lost or MISSING, self.path)
        if lost and had_spare:
            with suppress(OSError):
                self._disk.set_aside(self._spare.path, self._spare.path.read_bytes())

    def _rebuild(self, found: _Found, put: Callable[[Path], None]) -> None:
        # A count of its own, so that no other database's spare copy seems in step with it.
        content = Content(found.content.rows, secrets.randbelow(_FIRST_COMMITS))
        with self._main.built(content) as new:
            put(new)
        found.stamps = found.stamps._replace(main=self._main.stamp())
        found.content, found.state, found.lost = content, _State.NO_SPARE, None


def _has_lost(rows: Rows, earlier: Rows) -> bool:
    return any(earlier.get(kind, {}).keys() - rows.get(kind, {}).keys() for kind in _FOR_GOOD)


def _merged(rows: Rows, winners: Rows) -> Rows:
    return {kind: rows.get(kind, {}) | winners.get(kind, {}) for kind in rows | winners}
