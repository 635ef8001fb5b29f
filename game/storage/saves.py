"""Unfinished games: a record for each, locked by the copy of the program that is playing it."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from game.play.plain import from_plain
from game.rules import Game
from game.rules.lenient_json import read_file
from game.rules.record import Record
from game.rules.record_reader import RecordError, parse_fields, play_out
from game.storage.backlog import Attempt, Backlog
from game.storage.disk import Disk, modified
from game.storage.history import Ending, History
from game.storage.locks import A_MOMENT, Lock
from game.storage.summary import Summary


@dataclass(frozen=True)
class SavedGame:
    id: str
    record: Record
    round: int
    modified: datetime
    over: bool = False
    """The program was stopped between the last move, or the resignation, and the history."""
    summary: Summary | None = None
    elsewhere: bool = False
    """Another running copy has it open."""


class _Discarded(NamedTuple):
    id: str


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

    def finish(self, record: Record, game: Game, summary: Summary) -> None:
        """Moves the game to the history. A later ending of the same game replaces it there."""
        self._claim()
        self._saves.finish(self.id, record, game, summary)

    def close(self) -> None:
        """Lets any copy of the program continue the game."""
        self._saves.close(self.id)

    def _claim(self) -> None:
        # If the game was continued elsewhere since `close`, both lines of play are kept.
        while not self._saves.open(self.id):
            self.id = _new_id()


class Saves:
    """A game stays locked while it is open, and while its file is stale since a write is owed."""

    def __init__(self, disk: Disk, backlog: Backlog, history: History) -> None:
        self._disk, self._backlog, self._history = disk, backlog, history
        self._folder = disk.home / "saves"
        self._locks: dict[str, Lock] = {}
        self._open: set[str] = set()
        self._listed: dict[str, tuple[str, SavedGame]] = {}

    def path(self, id: str) -> Path:
        return self._folder / f"{id}.json"

    def new(self) -> Save:
        """Touches no other game, and no file until it is first written."""
        return Save(self, _new_id())

    def games(self) -> list[SavedGame]:
        """Newest first."""
        stamps = self._disk.stamps(self._folder).items()
        on_disk = (self._listing(*each) for each in stamps if not self._is_owed(each[0]))
        found = [*filter(None, on_disk), *self._backlog.all_owed(SavedGame)]
        return sorted(found, key=lambda game: (game.modified, game.id), reverse=True)

    def resume(self, id: str) -> tuple[Save, SavedGame] | None:
        """None if the game is gone, or open in another copy."""
        if not self.open(id):
            return None
        owed = self._backlog.owed(self.path(id), SavedGame)
        if saved := owed if self._is_owed(id) else self._load(id):
            return Save(self, id), saved
        self.close(id)
        return None

    def open(self, id: str) -> bool:
        """Claims the game, unless another copy has it."""
        if taken := self._lock(id, A_MOMENT):
            self._open.add(id)
        return taken

    def close(self, id: str) -> None:
        self._open.discard(id)
        if not self._is_owed(id):
            self._unlock(id)

    def discard(self, id: str) -> None:
        """Unless it is finished by now."""
        if not self._backlog.owed(self.path(id), Ending) and self.open(id):
            self._owe(_Discarded(id), partial(self._disk.remove, self.path(id)))
            self.close(id)

    def write(self, id: str, record: Record, game: Game) -> None:
        saved = SavedGame(id, record, game.round, datetime.now().astimezone())
        self._owe(saved, partial(self._disk.write, self.path(id), record.to_json(game)))

    def finish(self, id: str, record: Record, game: Game, summary: Summary) -> None:
        """Through its save, so that the game is never in both folders or in neither."""
        ending, path, disk = (
            self._history.ending(id, record, game, summary),
            self.path(id),
            self._disk,
        )
        target = self._history.path(id)
        self._owe(ending, lambda: disk.write(path, ending.text) and disk.move(path, target))

    def _owe(self, what: SavedGame | Ending | _Discarded, attempt: Attempt) -> None:
        def settle() -> bool:
            if done := attempt():
                self._unlock(what.id)
            return done

        self._listed.pop(what.id, None)
        self._backlog.write(self.path(what.id), settle, what)

    def _is_owed(self, id: str) -> bool:
        return self.path(id) in self._backlog

    def _lock(self, id: str, wait: float = 0.0) -> bool:
        lock = self._locks.get(id) or Lock(self._disk.home / "locks" / f"{id}.lock")
        if taken := lock.take(wait):
            self._locks[id] = lock
        return taken

    def _unlock(self, id: str) -> None:
        if id in self._locks and id not in self._open:
            self._locks.pop(id).release()

    def _listing(self, id: str, stamp: str) -> SavedGame | None:
        listed_at, saved = self._listed.get(id, ("", None))
        if listed_at != stamp:
            saved = self._read_unlocked(id)
        ours = self._lock(id)
        if ours and not saved:  # only the copy that has a game may mend its file
            saved = self._load(id)
        self._unlock(id)
        if saved:
            self._listed[id] = stamp, saved
        return saved and replace(saved, elsewhere=not ours)

    def _read_unlocked(self, id: str) -> SavedGame | None:
        """So that listing keeps no other copy from taking the game."""
        with suppress(RecordError):
            return self._parse(id, read_file(self.path(id)))
        return None

    def _load(self, id: str) -> SavedGame | None:
        return self._disk.load(self.path(id), partial(self._parse, id))

    def _parse(self, id: str, data: bytes) -> SavedGame:
        record, round, over, summary = _contents(data)
        return SavedGame(id, record, round, modified(self.path(id)), over, summary)


@lru_cache(maxsize=4)
def _contents(data: bytes) -> tuple[Record, int, bool, Summary | None]:
    """Kept, so that a game that was just listed is not played through again to continue it."""
    record, game = play_out(fields := parse_fields(data))
    # Another writer may mean something else by the key.
    with suppress(ValueError):
        summary = from_plain(fields.get("summary"), Summary)
        if summary.resigned != game.finished:
            return record, game.round, True, summary
    return record, game.round, game.finished, None


def _new_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"
