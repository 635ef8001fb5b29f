"""Unfinished games: a record for each, locked by the copy of the program that is playing it."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from weakref import WeakValueDictionary

from game.rules import Game
from game.rules.record import Record
from game.rules.record_reader import parse_fields, play_out
from game.storage.disk import Disk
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
        self._lock = saves.lock(id)
        self._closed = False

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
        if not self._closed:
            self._closed = True
            self._saves.let_go(self.id, self._lock)

    def take(self) -> bool:
        """Claims the game, unless another copy has it."""
        if not self._lock.take(_LOCK_WAIT):
            return False
        self._closed = False
        self._saves.open[self.id] = self
        return True

    def _claim(self) -> None:
        # If the game was continued elsewhere since `close`, both lines of play are kept.
        while not self.take():
            self.id = _new_id()
            self._lock = self._saves.lock(self.id)


class Saves:
    def __init__(self, disk: Disk, history: History) -> None:
        self.open: WeakValueDictionary[str, Save] = WeakValueDictionary()
        self._disk = disk
        self._history = history
        self._folder = disk.home / "saves"
        self._listed: dict[str, tuple[str, SavedGame]] = {}
        self._unwritten: dict[str, SavedGame] = {}
        """What the disk refused can still be continued until the program ends."""
        self._owed: dict[str, Callable[[], None]] = {}
        """The writes that it refused."""

    @property
    def unsaved(self) -> bool:
        return bool(self._owed)

    def flush(self) -> None:
        for id, write in list(self._owed.items()):
            lock = self.lock(id)
            if id in self.open:
                write()
            elif lock.take():
                write()
                self.let_go(id, lock)

    def path(self, id: str) -> Path:
        return self._folder / f"{id}.json"

    def lock(self, id: str) -> Lock:
        return Lock(self._disk.home / "locks" / f"{id}.lock")

    def new(self) -> Save:
        return Save(self, _new_id())

    def unfinished(self) -> list[SavedGame]:
        games = {}
        for id, stamp in self._disk.stamps(self._folder).items():
            lock = self.lock(id)
            if id in self.open or lock.take():
                if saved := self._listing(id, stamp):
                    games[id] = saved
                if id not in self.open:
                    self.let_go(id, lock)
        games.update(self._unwritten)
        return sorted(games.values(), key=lambda game: (game.modified, game.id), reverse=True)

    def resume(self, id: str) -> tuple[Save, Record] | None:
        save = self.open.get(id) or Save(self, id)
        if not save.take():
            return None
        if saved := self._unwritten.get(id) or self._load(id):
            return save, saved.record
        save.close()
        return None

    def discard(self, id: str) -> None:
        save = self.open.get(id) or Save(self, id)
        if save.take():
            self._forget(id)
            self._disk.remove(self.path(id))
            save.close()

    def write(self, id: str, record: Record, game: Game) -> None:
        self._forget(id)
        if not self._disk.write(self.path(id), record.to_json(game)):
            self._owed[id] = lambda: self.write(id, record, record.replay())
            if not game.finished:
                self._unwritten[id] = SavedGame(id, record, game.round, datetime.now().astimezone())

    def finish(self, id: str, record: Record, game: Game, ended: datetime) -> None:
        self._forget(id)
        if not self._history.add(id, record, game, self.path(id), ended):
            self._owed[id] = lambda: self.finish(id, record, record.replay(), ended)

    def let_go(self, id: str, lock: Lock) -> None:
        self.open.pop(id, None)
        if _modified(self.path(id)):
            lock.release()
        else:
            lock.retire()

    def _forget(self, id: str) -> None:
        self._owed.pop(id, None)
        self._unwritten.pop(id, None)
        self._listed.pop(id, None)

    def _listing(self, id: str, stamp: str) -> SavedGame | None:
        if id in self._listed and self._listed[id][0] == stamp:
            return self._listed[id][1]
        if saved := self._load(id):
            self._listed[id] = stamp, saved
        return saved

    def _load(self, id: str) -> SavedGame | None:
        loaded = self._disk.load(self.path(id), lambda data: play_out(parse_fields(data)))
        if not loaded:
            return None
        record, game = loaded
        modified = _modified(self.path(id)) or datetime.now().astimezone()
        if game.finished:
            # The program was stopped between the last move and the history.
            self.finish(id, record, game, modified)
            return None
        return SavedGame(id, record, game.round, modified)


def _new_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def _modified(path: Path) -> datetime | None:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    except (OSError, OverflowError, ValueError):
        return None
