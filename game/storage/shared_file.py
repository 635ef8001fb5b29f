"""A small file that several running copies may change."""

import json
from collections.abc import Callable
from typing import Generic, TypeVar

from game.coach.plain import from_plain, to_plain
from game.storage.disk import Disk, parse_versioned
from game.storage.locks import Lock

T = TypeVar("T")
VERSION = 1


class SharedFile(Generic[T]):
    """`check` raises `ValueError` for a value that has the right shape but makes no sense."""

    def __init__(self, disk: Disk, name: str, kind: type[T], check: Callable[[T], None]) -> None:
        self._disk, self._name, self._kind, self._check = disk, name, kind, check
        self._path, self._format = disk.home / f"{name}.json", f"ginkgopolis-{name}"
        self._unwritten: list[Callable[[T], object]] = []

    def read(self) -> T:
        """With the changes that the disk has refused so far."""
        value = self._disk.load(self._path, self._parse) or self._kind()
        for change in self._unwritten:
            change(value)
        return value

    def change(self, change: Callable[[T], object]) -> None:
        self._unwritten.append(change)
        self.flush()

    def flush(self) -> None:
        if not self._unwritten:
            return
        lock = Lock(self._disk.home / "locks" / f"{self._name}.lock")
        lock.take(wait=0.2)
        try:
            fields = {"format": self._format, "version": VERSION, **to_plain(self.read())}
            if self._disk.write(self._path, json.dumps(fields, ensure_ascii=False)):
                self._unwritten.clear()
        finally:
            lock.release()

    def _parse(self, data: bytes) -> T:
        value = from_plain(parse_versioned(data, self._format, VERSION), self._kind)
        self._check(value)
        return value
