"""Finished games: a record for each, and an index that saves opening them all.

The records are the truth. The index is checked against their folder whenever it is read, so it
needs no lock, and nothing is lost with it.
"""

import json
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.rules import Game
from game.rules import record as records
from game.rules.record import Record
from game.rules.record_reader import parse_fields, parse_record, play_out
from game.storage.disk import Disk, parse_versioned
from game.storage.finished import FinishedGame, from_summary, summarise

FORMAT = "ginkgopolis-history"
VERSION = 1


class _Row(NamedTuple):
    stamp: str
    summary: dict[str, Any]
    game: FinishedGame


class History:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.home / "finished"
        self._index = disk.home / "history.json"
        self._rows: dict[str, _Row] | None = None
        self._unwritten: dict[str, tuple[FinishedGame, Record]] = {}

    def path(self, id: str) -> Path:
        return self._folder / f"{id}.json"

    def add(self, id: str, record: Record, game: Game, save: Path, ended: datetime) -> bool:
        """Moves a save here. If the disk refuses, the game is listed until the program ends."""
        summary = summarise(record, game, ended)
        self._unwritten.pop(id, None)
        text = record.to_json(game, summary=summary)
        if self._disk.write(save, text) and self._disk.move(save, self.path(id)):
            return True
        self._unwritten[id] = from_summary(id, summary), record
        return False

    def games(self) -> list[FinishedGame]:
        games = {id: row.game for id, row in self._current_rows().items()}
        games.update((id, game) for id, (game, _) in self._unwritten.items())
        return sorted(games.values(), key=lambda game: (game.date, game.id), reverse=True)

    def load(self, id: str) -> Record | None:
        if id in self._unwritten:
            return self._unwritten[id][1]
        return self._disk.load(self.path(id), parse_record)

    def _current_rows(self) -> dict[str, _Row]:
        if self._rows is None:
            self._rows = self._disk.load(self._index, _parse_index) or {}
        rows = {}
        for id, stamp in self._disk.stamps(self._folder).items():
            row = self._rows.get(id)
            if not row or row.stamp != stamp:
                row = self._disk.load(self.path(id), partial(_parse_row, id, stamp))
            if row:
                rows[id] = row
        if rows != self._rows:
            games = {id: [row.stamp, row.summary] for id, row in rows.items()}
            index = {"format": FORMAT, "version": VERSION, "games": games}
            self._disk.write(self._index, json.dumps(index, separators=(",", ":")), spare=False)
        self._rows = rows
        return rows


def _parse_index(data: bytes) -> dict[str, _Row]:
    games = parse_versioned(data, FORMAT, VERSION).get("games")
    if not isinstance(games, dict) or not all(isinstance(row, list) for row in games.values()):
        raise ValueError("no games")
    return {
        id: _Row(stamp, summary, from_summary(id, summary))
        for id, (stamp, summary) in games.items()
    }


def _parse_row(id: str, stamp: str, data: bytes) -> _Row:
    # Our own files need none of the record reader's leniency, which would take most of the time.
    with suppress(ValueError, KeyError):
        summary = parse_versioned(data, records.FORMAT, records.VERSION)["summary"]
        return _Row(stamp, summary, from_summary(id, summary))
    summary = _summary_of(*play_out(parse_fields(data)))
    return _Row(stamp, summary, from_summary(id, summary))


def _summary_of(record: Record, game: Game) -> dict[str, Any]:
    """For a record that someone put in the folder."""
    if not game.finished:
        raise ValueError("not finished")
    try:
        return summarise(record, game, datetime.fromisoformat(record.date or ""))
    except (ValueError, OverflowError, OSError):
        return summarise(record, game, datetime.now())
