"""Files that survive a crash, damage and a full disk. Trouble becomes a notice, never an error."""

import json
import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.rules.lenient_json import NewerVersion
from game.rules.refusals import N_

T = TypeVar("T")

CANNOT_WRITE = N_("Nothing can be saved in {folder} ({cause}). You can play on.")
HELD = N_(
    "{file} cannot be saved just now: another program may be using it. The game keeps trying."
)
WORKS_AGAIN = N_("Saving works again, and nothing was lost.")
CANNOT_READ = N_("{file} cannot be read ({cause}), and was left as it is.")
NEWER = N_("{file} comes from a newer version of the game, and was left as it is.")
RESTORED = N_("A damaged file was set aside as {file}. Its last good copy is in use.")
SET_ASIDE = N_("A damaged file was set aside as {file}.")
MISSING = N_("{file} was missing. Its last good copy is in use.")
DAMAGED = N_("{file} is damaged, and was left as it is.")

_LARGEST_FILE = 100_000_000
_RETRY_DELAYS = (0.001, 0.003)
"""Seconds, within one frame. What is held for longer waits in the backlog."""
_HELD_TOO_LONG = 2.0
_ABANDONED_AFTER = 3600


@dataclass(frozen=True)
class Notice:
    """Something that the person must be told. `template` is in the message catalogue."""

    template: str
    details: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format(**self.details)


class Unreadable(Exception):
    """What is stored cannot be known just now. It is not the same as nothing being stored."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(str(notice))
        self.notice = notice


class Held(OSError):
    """Another program has the file, most likely only for a moment."""


class _LeftAlone(NamedTuple):
    why: str
    """The notice."""
    parse: Callable[[bytes], object]


class Disk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.refusal: Notice | None = None
        """Why the latest write that failed did so."""
        self._notices: list[Notice] = []
        self._told: set[object] = set()
        self._left_alone: dict[Path, _LeftAlone] = {}
        """Files that could not be loaded. Each is loaded again before it is written over."""
        self._held_since: dict[Path, float] = {}

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def tell(self, template: str, path: Path, **details: object) -> Notice:
        """Once for each file."""
        notice = Notice(template, {"file": str(path), **details})
        self._tell((template, path), notice)
        return notice

    def works_again(self) -> None:
        """If a refusal was told, says that it is over. The next one is told too."""
        self.refusal = None
        if CANNOT_WRITE in self._told:
            self._told.remove(CANNOT_WRITE)
            self._notices.append(Notice(WORKS_AGAIN))

    def load(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """What `parse` makes of the file, or of its spare copy if it raises `ValueError`."""
        self._left_alone.pop(path, None)
        try:
            data = _read(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self._left_alone[path] = _LeftAlone(CANNOT_READ, parse)
            self.cannot_read(path, error)
            return None
        try:
            return parse(data)
        except NewerVersion:
            self._left_alone[path] = _LeftAlone(NEWER, parse)
            self.tell(NEWER, path)
            return None
        except ValueError:
            return self._recover(path, data, parse)

    def load_or_spare(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """As `load`, for a file that is never meant to be removed."""
        if os.path.exists(path) or not os.path.exists(spare_of(path)):
            return self.load(path, parse)
        self._left_alone.pop(path, None)
        with suppress(OSError, ValueError):
            value = parse(spare := _read(spare_of(path)))
            self.tell(MISSING, path)
            with suppress(OSError):
                _write_atomically(path, spare, sync=True)
            return value
        return None

    def has(self, path: Path) -> bool:
        """Whether the file or its spare copy is there."""
        return os.path.exists(path) or os.path.exists(spare_of(path))

    def is_newer(self, path: Path) -> bool:
        """Whether it is a later release's, so that no write will ever go through."""
        return self.why_left_alone(path) == NEWER

    def why_left_alone(self, path: Path) -> str | None:
        """`NEWER`, `CANNOT_READ` or `DAMAGED`, if that is what its last load found."""
        return self._left_alone[path].why if path in self._left_alone else None

    def write(self, path: Path, content: str | bytes, spare: bool = True) -> bool:
        """Replaces the file whole or not at all, and says which."""
        if self._still_left_alone(path):
            return False
        data = content.encode(errors="replace") if isinstance(content, str) else content
        written = self.attempt(path, partial(_write_atomically, path, data, sync=spare))
        if written and spare:
            with suppress(OSError):
                _write_atomically(spare_of(path), data, sync=False)
        return written

    def move(self, path: Path, target: Path) -> bool:
        """In one step, so that the file is never in both places or in neither."""

        def move() -> None:
            target.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, target)
            with suppress(OSError):
                replace_file(spare_of(path), spare_of(target))

        return self.attempt(target, move)

    def remove(self, path: Path) -> bool:
        """False if the disk refuses. A file that is newer, or cannot be read, stays."""

        def remove() -> None:
            with suppress(NotADirectoryError):
                _patiently(partial(path.unlink, missing_ok=True))
                _patiently(partial(spare_of(path).unlink, missing_ok=True))

        if why := self._still_left_alone(path):
            return why != DAMAGED
        return self.attempt(path, remove)

    def attempt(self, path: Path, write: Callable[[], None]) -> bool:
        """Whether the write went through. That a file is held is told only if it lasts."""
        try:
            write()
        except Held:
            self.refusal = Notice(HELD, {"file": str(path)})
            now = time.monotonic()
            if now - self._held_since.setdefault(path, now) < _HELD_TOO_LONG:
                return False
        except OSError as error:
            self.refusal = Notice(CANNOT_WRITE, {"folder": str(self.home), "cause": _cause(error)})
        else:
            self._held_since.pop(path, None)
            return True
        self._tell(CANNOT_WRITE, self.refusal)
        return False

    def cannot_read(self, path: Path, error: OSError) -> Notice:
        return self.tell(CANNOT_READ, path, cause=_cause(error))

    def set_aside(self, path: Path, damaged: bytes, then: Callable[[], None] | None = None) -> Path:
        """Copies it to `damaged/`, so that a crash before it is replaced leaves it to recover.

        `then` replaces it. If either step raises `OSError`, no copy is left.
        """
        _write_atomically(aside := self._aside(path), damaged, sync=True)
        try:
            if then:
                then()
        except OSError:
            with suppress(OSError):
                aside.unlink()
            raise
        return aside

    def stamps(self, folder: Path) -> dict[str, str]:
        """The JSON files in a folder, by stem, each with a stamp that changes when it does."""
        try:
            files = list(os.scandir(folder))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self.cannot_read(folder, error)
            return {}
        stamps = {}
        for file in files:
            with suppress(OSError):
                if file.name.endswith(".json") and not file.name.startswith(".") and file.is_file():
                    status = file.stat()
                    stamps[file.name[:-5]] = f"{status.st_size} {status.st_mtime_ns}"
                elif file.name.endswith(".tmp"):
                    _sweep(file)
        return stamps

    def _still_left_alone(self, path: Path) -> str | None:
        if path in self._left_alone:
            self.load(path, self._left_alone[path].parse)
        return self.why_left_alone(path)

    def _recover(self, path: Path, damaged: bytes, parse: Callable[[bytes], T]) -> T | None:
        good, value = None, None
        with suppress(OSError, ValueError):
            spare = _read(spare_of(path))
            good, value = spare, parse(spare)
        try:
            if good is None:
                self.tell(SET_ASIDE, self._move_aside(path))
            else:
                restore = partial(_write_atomically, path, good, sync=True)
                self.tell(RESTORED, self.set_aside(path, damaged, restore))
        except OSError:
            self._left_alone[path] = _LeftAlone(DAMAGED, parse)
            self.refusal = self.tell(DAMAGED, path)
        return value

    def _move_aside(self, path: Path) -> Path:
        aside = self._aside(path)
        aside.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, aside)
        with suppress(OSError):
            replace_file(spare_of(path), spare_of(aside))
        return aside

    def _aside(self, path: Path) -> Path:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"
        return self.home / "damaged" / f"{path.stem}.{stamp}{path.suffix}"

    def _tell(self, once_for: object, notice: Notice) -> None:
        if once_for not in self._told:
            self._told.add(once_for)
            self._notices.append(notice)


def parse_versioned(data: bytes, format: str, version: int) -> dict[str, Any]:
    """The JSON object of one of our own formats, or `ValueError`."""
    try:
        fields = json.loads(data)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(fields, dict) or fields.get("format") != format:
        raise ValueError(f"not {format}")
    found = fields.get("version")
    if isinstance(found, int) and found > version:
        raise NewerVersion(NEWER, {"file": format})
    if type(found) is not int or found != version:
        raise ValueError("no version")
    return fields


def modified(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    except (OSError, OverflowError, ValueError):
        return datetime.now().astimezone()


def spare_of(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def _read(path: Path) -> bytes:
    def read() -> bytes:
        if path.is_fifo():  # it would wait for a writer
            raise OSError("not a file")
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, _LARGEST_FILE))

    return _patiently(read)


def _write_atomically(path: Path, data: bytes, sync: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        # Windows cannot rename an open file, so this comes after the close.
        replace_file(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def replace_file(path: Path, target: Path) -> None:
    _patiently(lambda: os.replace(path, target))


def _patiently(act: Callable[[], T]) -> T:
    """Windows denies access for the moment that a virus scanner or another copy has a file open."""
    for delay in _RETRY_DELAYS:
        with suppress(PermissionError):
            return act()
        time.sleep(delay)
    try:
        return act()
    except PermissionError as error:
        raise Held(*error.args) from error


def _sweep(temporary: os.DirEntry[str]) -> None:
    """Removes what a killed process was writing."""
    if time.time() - temporary.stat().st_mtime > _ABANDONED_AFTER:
        os.unlink(temporary)


def _cause(error: OSError) -> str:
    return error.strerror or str(error) or type(error).__name__
