"""Finished games: a record for each, and an index that saves opening them all.

The records are the truth. The index is checked against their folder whenever it is read, so nothing
is lost with it.
"""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from game.play.plain import from_plain
from game.rules import Game
from game.rules import record as records
from game.rules.dealer import derive_seed
from game.rules.record import Record, Variation
from game.rules.record_reader import parse_fields, parse_record, play_out, variations_in
from game.storage.backlog import Backlog
from game.storage.database import Database, Table
from game.storage.disk import Disk, Unreadable, modified, parse_versioned
from game.storage.summary import Summary, summarise


@dataclass(frozen=True)
class Indexed:
    stamp: str
    summary: Summary
    began: str | None
    moves: int
    """A hash of the log."""
    bare: bool = False
    """The file has no sound summary, so this one was made from its log."""

    @cached_property
    def order(self) -> float:
        return (self.summary.sorts_as or self.summary.ended).timestamp()


class Ending(NamedTuple):
    """A finished game on its way to the history."""

    id: str
    indexed: Indexed
    record: Record
    text: str


class _NewVariations(NamedTuple):
    before: Collection[Variation]
    after: Collection[Variation]


class History:
    def __init__(self, disk: Disk, backlog: Backlog, database: Database) -> None:
        self._disk, self._backlog, self._database = disk, backlog, database
        self.folder = disk.home / "finished"
        self._index = Table(database, "history", Indexed)
        self._in_index: dict[str, Indexed] | None = None
        self._listed: dict[str, Indexed] = {}

    def path(self, id: str) -> Path:
        return self.folder / f"{id}.json"

    def games(self) -> dict[str, Indexed]:
        """By id, in no order."""
        owed = {each.id: each.indexed for each in self._backlog.all_owed(Ending)}
        return self._on_disk() | owed

    def load(self, id: str) -> Record | None:
        owed = (each.record for each in self._backlog.all_owed(Ending) if each.id == id)
        record = next(owed, None) or self._disk.load(self.path(id), _record_in)
        new = self._backlog.owed(self.path(id), _NewVariations)
        return replace(record, variations=tuple(new.after)) if record and new else record

    def ending(self, id: str, record: Record, game: Game, summary: Summary) -> Ending:
        """It comes after every game so far, whatever their dates."""
        latest = max((each.order for each in self.games().values()), default=0)
        if latest >= (summary.sorts_as or summary.ended).timestamp():
            with suppress(ValueError, OverflowError, OSError):
                after = datetime.fromtimestamp(latest).astimezone() + timedelta(milliseconds=1)
                summary = replace(summary, sorts_as=after)
        text = record.to_json(game, summary=summary.plain())
        return Ending(id, _indexed("", summary, record), record, text)

    def change_variations(
        self, id: str, before: Collection[Variation], after: Collection[Variation]
    ) -> None:
        """All else in the file stays, and so do variations that another copy has added."""
        path = self.path(id)

        def write() -> bool:
            if not (fields := self._disk.load(path, parse_fields)):
                return not self._backlog.all_owed(Ending)  # it is gone, or not there yet
            others = (it for it in variations_in(fields) if it not in before and it not in after)
            fields["variations"] = [each.plain() for each in (*others, *after)]
            return self._disk.write(path, json.dumps(fields, indent=1, ensure_ascii=False) + "\n")

        if owed := self._backlog.owed(path, _NewVariations):
            before = owed.before
        self._backlog.write(path, write, _NewVariations(before, after))

    def update_index(self) -> None:
        """So that the next run need not open the files that this one has."""
        listed, indexed = self._on_disk(), self._read_index()
        changed = {id: each for id, each in listed.items() if each is not indexed.get(id)}
        rows = [self._index.row(id, changed.get(id)) for id in (*changed, *indexed.keys() - listed)]
        if rows:
            self._database.change(rows, vital=False)
        self._in_index = listed

    def _on_disk(self) -> dict[str, Indexed]:
        known, listed = self._read_index() | self._listed, {}
        for id, stamp in self._disk.stamps(self.folder).items():
            each = known.get(id)
            if not each or each.stamp != stamp:
                each = self._disk.load(self.path(id), partial(self._parse, id, stamp))
            if each:
                listed[id] = each
        self._listed = listed
        return listed

    def _read_index(self) -> dict[str, Indexed]:
        if self._in_index is None:
            self._in_index = {}
            with suppress(Unreadable):  # the records themselves are read instead
                self._in_index = self._index.all()
        return self._in_index

    def _parse(self, id: str, stamp: str, data: bytes) -> Indexed:
        # Our own files need none of the record reader's leniency, which is slow.
        with suppress(ValueError):
            own = from_plain(parse_versioned(data, records.FORMAT, records.VERSION), _OwnRecord)
            return _indexed(stamp, own.summary, own)
        record, game = play_out(fields := parse_fields(data))
        with suppress(ValueError):
            return _indexed(stamp, from_plain(fields.get("summary"), Summary), record)
        # Someone put it in the folder.
        if not game.finished:
            raise ValueError("not finished")
        try:
            summary = summarise(record, game, datetime.fromisoformat(record.date or ""))
        except (ValueError, OverflowError, OSError):
            summary = summarise(record, game, modified(self.path(id)))
        return replace(_indexed(stamp, summary, record), bare=True)


@lru_cache(maxsize=2)
def _record_in(data: bytes) -> Record:
    """Opening a game reads its file several times, and parsing plays all of it through."""
    return parse_record(data)


@dataclass(frozen=True)
class _OwnRecord:
    summary: Summary
    log: list[str]
    date: str | None = None


def _indexed(stamp: str, summary: Summary, record: Record | _OwnRecord) -> Indexed:
    return Indexed(stamp, summary, record.date, derive_seed(*record.log))
