"""Finished games: a record for each, and an index that saves opening them all.

The records are the truth. The index is checked against their folder whenever it is read, so nothing
is lost with it.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.play.plain import from_plain, to_plain
from game.rules import Game
from game.rules import record as records
from game.rules.dealer import derive_seed
from game.rules.record import Record
from game.rules.record_reader import parse_fields, parse_record, play_out
from game.storage.database import Database, Table
from game.storage.disk import Disk, modified, parse_versioned
from game.storage.finished import FinishedGame, Summary, summarise


@dataclass(frozen=True)
class _Indexed:
    stamp: str
    summary: Summary
    began: str | None
    moves: int
    """A hash of the log."""


class _Listed(NamedTuple):
    indexed: _Indexed
    game: FinishedGame
    order: float

    @property
    def identity(self) -> tuple[int | None, object]:
        """What copies of a record, or of the save before it, have in common."""
        return self.game.seed, self.indexed.began or self.game.date

    @classmethod
    def of(cls, id: str, indexed: _Indexed) -> "_Listed":
        game = FinishedGame.of(id, indexed.summary)
        return cls(indexed, game, (indexed.summary.sorts_as or game.date).timestamp())


class History:
    def __init__(self, disk: Disk, database: Database) -> None:
        self._disk, self._database = disk, database
        self._folder = disk.home / "finished"
        self._index = Table(database, "history", _Indexed)
        self._listed: dict[str, _Listed] | None = None
        self._unwritten: dict[str, tuple[_Listed, Record, str]] = {}

    def path(self, id: str) -> Path:
        return self._folder / f"{id}.json"

    def add(self, id: str, record: Record, game: Game, ended: datetime) -> None:
        """It is listed from now on, and `write` puts it on disk."""
        summary = summarise(record, game, ended)
        latest = max((each.order for each in self._all()), default=0)
        if latest >= ended.timestamp():
            with suppress(ValueError, OverflowError, OSError):
                after = datetime.fromtimestamp(latest).astimezone() + timedelta(milliseconds=1)
                summary = replace(summary, sorts_as=after)
        listed = _Listed.of(id, _indexed("", summary, record))
        self._unwritten[id] = listed, record, record.to_json(game, summary=to_plain(summary))

    def write(self, id: str, save: Path) -> bool:
        """Through its save, so that the game is never in both folders or in neither."""
        text = self._unwritten[id][2]
        if written := self._disk.write(save, text) and self._disk.move(save, self.path(id)):
            del self._unwritten[id]
        return written

    def withdraw(self, id: str) -> None:
        """An ending that is not on disk yet, since the game goes on."""
        self._unwritten.pop(id, None)

    def games(self) -> list[FinishedGame]:
        """Newest first, and without copies."""
        # A copy's name is the longer one.
        by_name = sorted(self._all(), key=lambda each: (len(each.game.id), each.game.id))
        originals = {(each.identity, each.indexed.moves): each for each in reversed(by_name)}
        games, seen = [], set()
        for each in sorted(originals.values(), key=lambda each: (each.order, each.game.id)):
            # A copy of a save, played to another end, had its cards known.
            known = each.identity in seen and each.game.seed is not None
            games.append(replace(each.game, known_deal=True) if known else each.game)
            seen.add(each.identity)
        return games[::-1]

    def load(self, id: str) -> Record | None:
        if id in self._unwritten:
            return self._unwritten[id][1]
        return self._disk.load(self.path(id), parse_record)

    def _all(self) -> list[_Listed]:
        unwritten = {id: each[0] for id, each in self._unwritten.items()}
        return list((self._on_disk() | unwritten).values())

    def _on_disk(self) -> dict[str, _Listed]:
        known = self._read_index() if self._listed is None else self._listed
        listed, changed = {}, {}
        for id, stamp in self._disk.stamps(self._folder).items():
            each = known.get(id)
            if not each or each.indexed.stamp != stamp:
                each = self._disk.load(self.path(id), partial(self._parse, id, stamp))
                changed[id] = each.indexed if each else None
            if each:
                listed[id] = each
        changed |= dict.fromkeys(known.keys() - listed.keys())
        rows = [self._index.row(id, each) for id, each in changed.items() if each or id in known]
        if rows:
            self._database.change(rows, vital=False)
        self._listed = listed
        return listed

    def _read_index(self) -> dict[str, _Listed]:
        listed = {}
        for id, indexed in self._index.all().items():
            with suppress(ValueError):
                listed[id] = _Listed.of(id, indexed)
        return listed

    def _parse(self, id: str, stamp: str, data: bytes) -> _Listed:
        # Our own files need none of the record reader's leniency, which is slow.
        with suppress(ValueError):
            own = from_plain(parse_versioned(data, records.FORMAT, records.VERSION), _OwnRecord)
            return _Listed.of(id, _indexed(stamp, own.summary, own))
        record, game = play_out(fields := parse_fields(data))
        with suppress(ValueError):
            summary = from_plain(fields.get("summary"), Summary)
            return _Listed.of(id, _indexed(stamp, summary, record))
        # Someone put it in the folder.
        if not game.finished:
            raise ValueError("not finished")
        try:
            summary = summarise(record, game, datetime.fromisoformat(record.date or ""))
        except (ValueError, OverflowError, OSError):
            summary = summarise(record, game, modified(self.path(id)))
        return _Listed.of(id, _indexed(stamp, summary, record))


@dataclass(frozen=True)
class _OwnRecord:
    summary: Summary
    log: list[str]
    date: str | None = None


def _indexed(stamp: str, summary: Summary, record: Record | _OwnRecord) -> _Indexed:
    return _Indexed(stamp, summary, record.date, derive_seed(*record.log))
