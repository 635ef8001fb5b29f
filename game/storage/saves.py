"""Unfinished games: a record for each, locked by the copy of the program that is playing it."""

import secrets
import time
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path

from game.rules import Game
from game.rules.record import Record
from game.rules.record_reader import parse_fields, play_out
from game.storage.backlog import Attempt, Backlog
from game.storage.deals import KnownDeals
from game.storage.disk import Disk, modified
from game.storage.history import History
from game.storage.locks import Lock

# Another copy that is only listing its saves holds each lock for a moment.
_LOCK_WAIT = 0.2


@dataclass(frozen=True)
class SavedGame:
    id: str
    record: Record
    round: int
    modified: datetime


class Save:
    """One game's place on disk, from its first decision to its entry in the history."""

    def __init__(self, saves: "Saves", id: str) -> None:
        self.id = id
        self._saves = saves

    @property
    def path(self) -> Path:
        return self._saves.path(self.id)

    def write(self, record: Record, game: Game) -> None:
        self._claim()
        self._saves.write(self.id, record, game)

    def finish(self, record: Record, game: Game) -> None:
        """Moves the game to the history. A later ending of the same game replaces it there."""
        self._claim()
        self._saves.finish(self.id, record, game, datetime.now())

    def close(self) -> None:
        """Lets any copy of the program continue the game."""
        self._saves.close(self.id)

    def _claim(self) -> None:
        # If the game was continued elsewhere since `close`, both lines of play are kept.
        while not self._saves.open(self.id):
            self.id = _new_id()


class Saves:
    """A game stays locked while it is open, and while its file is stale since a write is owed."""

    def __init__(self, disk: Disk, backlog: Backlog, history: History, known: KnownDeals) -> None:
        self._disk, self._backlog, self._history, self._known = disk, backlog, history, known
        self._folder = disk.home / "saves"
        self._locks: dict[str, Lock] = {}
        self._open: set[str] = set()
        self._owed: dict[str, SavedGame | None] = {}
        """What each file should hold. None if it should be gone."""
        self._listed: dict[str, tuple[str, SavedGame]] = {}

    def path(self, id: str) -> Path:
        return self._folder / f"{id}.json"

    def new(self) -> Save:
        return Save(self, _new_id())

    def open(self, id: str) -> bool:
        """Claims the game, unless another copy has it."""
        if taken := self._lock(id, _LOCK_WAIT):
            self._open.add(id)
        return taken

    def close(self, id: str) -> None:
        self._open.discard(id)
        self._let_go(id)

    def unfinished(self) -> list[SavedGame]:
        games: dict[str, SavedGame | None] = {}
        for id, stamp in self._disk.stamps(self._folder).items():
            if id not in self._owed and self._lock(id):
                games[id] = self._listing(id, stamp)
                self._let_go(id)
        found = filter(None, (games | self._owed).values())
        return sorted(found, key=lambda game: (game.modified, game.id), reverse=True)

    def resume(self, id: str) -> tuple[Save, Record] | None:
        if not self.open(id):
            return None
        if saved := self._owed[id] if id in self._owed else self._load(id):
            return Save(self, id), self._known.marked(saved.record)
        self.close(id)
        return None

    def discard(self, id: str) -> None:
        """Unless it is finished by now."""
        if self._owed.get(id, True) and self.open(id):
            self._owe(id, None, partial(self._disk.remove, self.path(id)))
            self.close(id)

    def write(self, id: str, record: Record, game: Game) -> None:
        saved = SavedGame(id, record, game.round, datetime.now().astimezone())
        self._history.withdraw(id)
        self._owe(id, saved, partial(self._disk.write, self.path(id), record.to_json(game)))

    def finish(self, id: str, record: Record, game: Game, ended: datetime) -> None:
        self._history.add(id, self._known.marked(record), game, ended)
        self._owe(id, None, partial(self._history.write, id, self.path(id)))

    def _owe(self, id: str, saved: SavedGame | None, attempt: Attempt) -> None:
        def settle() -> bool:
            if done := attempt():
                del self._owed[id]
                self._let_go(id)
            return done

        self._owed[id] = saved
        self._listed.pop(id, None)
        self._backlog.write(self.path(id), settle)

    def _lock(self, id: str, wait: float = 0.0) -> bool:
        lock = self._locks.get(id) or Lock(self._disk.home / "locks" / f"{id}.lock")
        if taken := lock.take(wait):
            self._locks[id] = lock
        return taken

    def _let_go(self, id: str) -> None:
        if id in self._locks and id not in self._open and id not in self._owed:
            self._locks.pop(id).release()

    def _listing(self, id: str, stamp: str) -> SavedGame | None:
        if id not in self._listed or self._listed[id][0] != stamp:
            if not (saved := self._load(id)):
                return None
            self._listed[id] = stamp, saved
        saved = self._listed[id][1]
        return replace(saved, record=self._known.marked(saved.record))

    def _load(self, id: str) -> SavedGame | None:
        loaded = self._disk.load(self.path(id), _parse)
        if not loaded:
            return None
        record, game, summarised = loaded
        if game.finished or summarised:
            # The program was stopped between the last move, or the resignation, and the history.
            self.finish(id, record, game, modified(self.path(id)))
            return None
        return SavedGame(id, record, game.round, modified(self.path(id)))


def _parse(data: bytes) -> tuple[Record, Game, bool]:
    fields = parse_fields(data)
    return *play_out(fields), "summary" in fields


def _new_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"
