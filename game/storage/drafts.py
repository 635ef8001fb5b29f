"""The position that is being set up, and the last few that it has taken the place of."""

import json
from dataclasses import dataclass
from functools import partial

from game.rules.lenient_json import fields_of
from game.rules.position import Position
from game.rules.position_reader import position_in
from game.storage.backlog import Backlog
from game.storage.disk import Disk, parse_versioned

FORMAT = "ginkgopolis-drafts"
VERSION = 1
MOST_DRAFTS = 10


@dataclass(frozen=True)
class Drafts:
    positions: tuple[Position, ...]
    """Oldest first. Any may be impossible."""
    current: int
    cursor: str
    """What was being entered."""


class DraftsFile:
    def __init__(self, disk: Disk, backlog: Backlog) -> None:
        self._disk, self._backlog = disk, backlog
        self._path = disk.home / "drafts.json"
        self._seen: bytes | None = None
        """The file, as this copy of the game last read or wrote it."""
        self._own: tuple[Position, ...] = ()
        self._foreign: tuple[Position, ...] = ()
        """What another copy has stored meanwhile."""

    def load(self) -> Drafts | None:
        if owed := self._backlog.owed(self._path, Drafts):
            return owed
        drafts, self._seen = self._disk.load_or_spare(self._path, _parse) or (None, None)
        self._own, self._foreign = drafts.positions if drafts else (), ()
        return drafts

    def save(self, drafts: Drafts) -> None:
        self._backlog.write(self._path, partial(self._write, drafts), drafts)

    def _write(self, drafts: Drafts) -> bool:
        found, _data = self._disk.load(self._path, self._parse_if_changed) or (None, None)
        if found:
            new = [each for each in found.positions if each not in (*self._own, *self._foreign)]
            self._foreign = tuple(new[-MOST_DRAFTS:]) or self._foreign
        keys = {
            "format": FORMAT,
            "version": VERSION,
            "current": len(self._foreign) + drafts.current,
            "cursor": drafts.cursor,
            "positions": [each.file_keys() for each in (*self._foreign, *drafts.positions)],
        }
        data = json.dumps(keys, default=str).encode()
        if written := self._disk.write(self._path, data):
            self._seen, self._own = data, drafts.positions
        return written

    def _parse_if_changed(self, data: bytes) -> tuple[Drafts, bytes] | None:
        return None if data == self._seen else _parse(data)


def _parse(data: bytes) -> tuple[Drafts, bytes]:
    match parse_versioned(data, FORMAT, VERSION):
        case {"positions": list(listed), "current": int(current), "cursor": str(cursor)}:
            if 0 <= current < len(listed):
                positions = tuple(position_in(fields_of(each)) for each in listed)
                return Drafts(positions, current, cursor), data
    raise ValueError("no drafts")
