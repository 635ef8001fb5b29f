"""The position that is being set up, and the last few that it has taken the place of."""

import json
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.rules.lenient_json import fields_of
from game.rules.position import Position
from game.rules.position_reader import position_in
from game.storage.backlog import Backlog
from game.storage.disk import Disk, parse_versioned

FORMAT = "ginkgopolis-drafts"
VERSION = 1
MOST_DRAFTS = 20


class Draft(NamedTuple):
    position: Position
    """It may be impossible."""
    edited: bool = False
    """If not, it is as it was opened."""


@dataclass(frozen=True)
class Drafts:
    all: tuple[Draft, ...]
    """Oldest first."""
    current: int
    cursor: str
    """What was being entered."""


class DraftsFile:
    def __init__(self, disk: Disk, backlog: Backlog) -> None:
        self._disk, self._backlog = disk, backlog
        self._path = disk.home / "drafts.json"
        self._seen: bytes | None = None
        """The file, as this copy of the game last read or wrote it."""
        self._own: tuple[Draft, ...] = ()
        self._foreign: tuple[Draft, ...] = ()
        """What another copy has stored meanwhile."""

    def load(self) -> Drafts | None:
        if owed := self._backlog.owed(self._path, Drafts):
            return owed
        drafts, self._seen = self._disk.load_or_spare(self._path, _parse) or (None, None)
        self._own, self._foreign = drafts.all if drafts else (), ()
        return drafts

    def save(self, drafts: Drafts) -> None:
        self._backlog.write(self._path, partial(self._write, drafts), drafts)

    def _write(self, drafts: Drafts) -> bool:
        found, _data = self._disk.load(self._path, self._parse_if_changed) or (None, None)
        if found:
            new = [each for each in found.all if each not in (*self._own, *self._foreign)]
            self._foreign = tuple(new[-MOST_DRAFTS:]) or self._foreign
        keys = {
            "format": FORMAT,
            "version": VERSION,
            "current": len(self._foreign) + drafts.current,
            "cursor": drafts.cursor,
            "drafts": [
                {**position.file_keys(), "edited": edited}
                for position, edited in (*self._foreign, *drafts.all)
            ],
        }
        data = json.dumps(keys, default=str).encode()
        if written := self._disk.write(self._path, data):
            self._seen, self._own = data, drafts.all
        return written

    def _parse_if_changed(self, data: bytes) -> tuple[Drafts, bytes] | None:
        return None if data == self._seen else _parse(data)


def _parse(data: bytes) -> tuple[Drafts, bytes]:
    match parse_versioned(data, FORMAT, VERSION):
        case {"drafts": list(listed), "current": int(current), "cursor": str(cursor)}:
            if 0 <= current < len(listed):
                keys = map(fields_of, listed)
                drafts = (Draft(position_in(each), bool(each.get("edited"))) for each in keys)
                return Drafts(tuple(drafts), current, cursor), data
    raise ValueError("no drafts")
