"""What the game remembers of a person's choices."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS
from game.rules.record_reader import clean_name
from game.storage.disk import Disk, parse_versioned
from game.storage.locks import Lock

FORMAT = "ginkgopolis-settings"
VERSION = 1

SPEEDS = ("slow", "normal", "fast", "instant")
LANGUAGES = ("", "en", "cs")
INTERFACE_SIZES = (100, 125, 150, 200)
_LARGEST_WINDOW = 32_000


@dataclass
class Settings:
    language: str = ""
    """Empty to follow the system."""
    speed: str = "normal"
    reduced_motion: bool = False
    effects_volume: float = 0.8
    music_volume: float = 0.5
    muted: bool = False
    fullscreen: bool = False
    maximised: bool = False
    interface_size: int = 100
    """Of the table's panels, in percent."""
    window_size: tuple[int, int] | None = None
    name: str = ""
    opponents: tuple[str, ...] = ("clover",)
    draft: bool = True
    demo_players: tuple[str, ...] = ("juniper", "rowan", "fern")
    open_hands: bool = True
    tutorial_offered: bool = False
    tutorial_step: int = 0
    tips_seen: tuple[str, ...] = ()


def _flag(value: object) -> bool:
    return isinstance(value, bool)


def _volume(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1


def _size(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 2
        and all(type(side) is int and 0 < side <= _LARGEST_WINDOW for side in value)
    )


def _players(fewest: int, most: int) -> Callable[[object], bool]:
    return lambda value: (
        isinstance(value, list)
        and fewest <= len(value) <= most
        and all(name in LEVELS + RIVAL_NAMES for name in value)
    )


_VALID: dict[str, Callable[[Any], bool]] = {
    "language": lambda value: value in LANGUAGES,
    "speed": lambda value: value in SPEEDS,
    "reduced_motion": _flag,
    "maximised": _flag,
    "effects_volume": _volume,
    "music_volume": _volume,
    "muted": _flag,
    "fullscreen": _flag,
    "interface_size": lambda value: type(value) is int and value in INTERFACE_SIZES,
    "window_size": _size,
    "name": lambda value: isinstance(value, str),
    "opponents": _players(1, 4),
    "draft": _flag,
    "demo_players": _players(2, 5),
    "open_hands": _flag,
    "tutorial_offered": _flag,
    "tutorial_step": lambda value: type(value) is int and value >= 0,
    "tips_seen": lambda value: isinstance(value, list) and all(type(tip) is str for tip in value),
}


class SettingsFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.home / "settings.json"
        self._as_stored = asdict(Settings())

    def load(self) -> Settings:
        """A value that makes no sense gives way to the default; the others are kept."""
        valid: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value
            for key, value in self._read().items()
            if key in _VALID and _VALID[key](value)
        }
        settings = Settings(**valid)
        settings.name = clean_name(settings.name)
        self._as_stored = asdict(settings)
        return settings

    def save(self, settings: Settings) -> None:
        """Writes only what changed here, so that another copy's changes stand."""
        now = asdict(settings)
        changed = {key: value for key, value in now.items() if value != self._as_stored[key]}
        lock = Lock(self._disk.home / "locks" / "settings.lock")
        # A copy that hangs with the lock must not hang this one. The write is atomic anyway.
        lock.take(wait=0.2)
        try:
            fields = {"format": FORMAT, "version": VERSION} | now | self._read() | changed
            if self._disk.write(self._path, json.dumps(fields, indent=1, ensure_ascii=False)):
                self._as_stored = now
        finally:
            lock.release()

    def _read(self) -> dict[str, Any]:
        fields = self._disk.load(self._path, lambda data: parse_versioned(data, FORMAT, VERSION))
        return fields or {}
