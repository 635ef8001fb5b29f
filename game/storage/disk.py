"""Files that survive a crash, damage and a full disk. Trouble becomes a notice, never an error."""

import json
import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from game.rules.record_reader import NewerVersion
from game.rules.refusals import N_

T = TypeVar("T")

CANNOT_WRITE = N_("Nothing can be saved in {folder} ({cause}). You can play on.")
CANNOT_READ = N_("{file} cannot be read ({cause}), and was left as it is.")
NEWER = N_("{file} comes from a newer version of the game, and was left as it is.")
RESTORED = N_("A damaged file was set aside as {file}. Its last good copy is in use.")
SET_ASIDE = N_("A damaged file was set aside as {file}.")
MISSING = N_("{file} was missing. Its last good copy is in use.")
DAMAGED = N_("{file} is damaged, and was left as it is.")

_LARGEST_FILE = 100_000_000
_RETRY_DELAYS = (0.002, 0.01, 0.03, 0.06, 0.1, 0.1, 0.1, 0.2, 0.2)
_READ_DELAYS = _RETRY_DELAYS[:3]
"""A file that is held can nearly always be read, so a refusal is likely to last."""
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


class Disk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._notices: list[Notice] = []
        self._told: set[object] = set()
        self._off_limits: dict[Path, str] = {}
        """Files that must not be written over, each with the notice that says why."""

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def works_again(self) -> None:
        """So that the next refusal is told too."""
        self._told.discard(CANNOT_WRITE)

    def load(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """What `parse` makes of the file, or of its spare copy if it raises `ValueError`."""
        self._off_limits.pop(path, None)
        try:
            data = _read(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self.leave_alone(path, CANNOT_READ, cause=_cause(error))
            return None
        try:
            return parse(data)
        except NewerVersion:
            self.leave_alone(path, NEWER)
            return None
        except ValueError:
            return self._recover(path, data, parse)

    def load_or_spare(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """As `load`, for a file that is never meant to be removed."""
        if os.path.exists(path) or not os.path.exists(_spare(path)):
            return self.load(path, parse)
        with suppress(OSError, ValueError):
            value = parse(spare := _read(_spare(path)))
            self._tell((MISSING, path), MISSING, file=str(path))
            with suppress(OSError):
                _write_atomically(path, spare, sync=True)
            return value
        return None

    def is_newer(self, path: Path) -> bool:
        """Whether it is a later release's, so that no write will ever go through."""
        return self._off_limits.get(path) == NEWER

    def write(self, path: Path, content: str | bytes, spare: bool = True) -> bool:
        """Replaces the file whole or not at all, and says which."""
        if path in self._off_limits:
            return False
        data = content.encode(errors="replace") if isinstance(content, str) else content
        try:
            _write_atomically(path, data, sync=spare)
        except OSError as error:
            self.cannot_write(error)
            return False
        if spare:
            with suppress(OSError):
                _write_atomically(_spare(path), data, sync=False)
        return True

    def move(self, path: Path, target: Path) -> bool:
        """In one step, so that the file is never in both places or in neither."""
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            _replace(path, target)
        except OSError as error:
            self.cannot_write(error)
            return False
        with suppress(OSError):
            _replace(_spare(path), _spare(target))
        return True

    def remove(self, path: Path) -> bool:
        """False if the disk refuses."""
        if path in self._off_limits:
            return True
        try:
            _patiently(lambda: path.unlink(missing_ok=True))
            _spare(path).unlink(missing_ok=True)
        except NotADirectoryError:
            pass
        except OSError as error:
            self.cannot_write(error)
            return False
        return True

    def set_aside(self, path: Path) -> bool:
        """Moves a damaged file that has no spare copy. False if it is still there."""
        return self._put_aside(path, lambda aside: _replace(path, aside), SET_ASIDE)

    def set_aside_part(self, path: Path, part: str) -> bool:
        """Keeps a damaged part of a file, which can then be dropped from it."""
        data = part.encode(errors="replace")
        return self._put_aside(path, lambda aside: _write_atomically(aside, data, True), SET_ASIDE)

    def stamps(self, folder: Path) -> dict[str, str]:
        """The JSON files in a folder, by stem, each with a stamp that changes when it does."""
        stamps = {}
        with suppress(OSError), os.scandir(folder) as files:
            for file in files:
                with suppress(OSError):
                    if file.name.endswith(".json") and not file.name.startswith("."):
                        status = file.stat()
                        stamps[file.name[:-5]] = f"{status.st_size} {status.st_mtime_ns}"
                    elif file.name.endswith(".tmp"):
                        _sweep(file)
        return stamps

    def _recover(self, path: Path, damaged: bytes, parse: Callable[[bytes], T]) -> T | None:
        good, value = None, None
        with suppress(OSError, ValueError):
            spare = _read(_spare(path))
            good, value = spare, parse(spare)

        def put(aside: Path) -> None:
            if good is None:
                _replace(path, aside)
                with suppress(FileNotFoundError):
                    _replace(_spare(path), _spare(aside))
            else:
                # Copied, not moved, so that a crash just now still leaves a file to recover.
                _write_atomically(aside, damaged, sync=True)
                _write_atomically(path, good, sync=True)

        self._put_aside(path, put, SET_ASIDE if good is None else RESTORED)
        return value

    def _put_aside(self, path: Path, put: Callable[[Path], None], template: str) -> bool:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"
        aside = self.home / "damaged" / f"{path.stem}.{stamp}{path.suffix}"
        try:
            aside.parent.mkdir(parents=True, exist_ok=True)
            put(aside)
        except OSError:
            self.leave_alone(path, DAMAGED)
            return False
        self._tell(aside, template, file=str(aside))
        return True

    def leave_alone(self, path: Path, template: str, **details: object) -> None:
        self._off_limits[path] = template
        self._tell((template, path), template, file=str(path), **details)

    def cannot_write(self, error: Exception) -> None:
        self._tell(CANNOT_WRITE, CANNOT_WRITE, folder=str(self.home), cause=_cause(error))

    def _tell(self, once_for: object, template: str, **details: object) -> None:
        if once_for not in self._told:
            self._told.add(once_for)
            self._notices.append(Notice(template, details))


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


def _spare(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def _read(path: Path) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, _LARGEST_FILE))

    return _patiently(read, _READ_DELAYS)


def _write_atomically(path: Path, data: bytes, sync: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        # Windows cannot rename an open file, so this comes after the close.
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(path: Path, target: Path) -> None:
    _patiently(lambda: os.replace(path, target))


def _patiently(act: Callable[[], T], delays: tuple[float, ...] = _RETRY_DELAYS) -> T:
    """Windows denies access for the moment that a virus scanner or another copy has a file open."""
    for delay in delays:
        try:
            return act()
        except PermissionError:
            time.sleep(delay)
    return act()


def _sweep(draft: os.DirEntry[str]) -> None:
    """Removes what a killed process was writing."""
    if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
        os.unlink(draft)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or type(error).__name__
