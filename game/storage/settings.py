"""What the game remembers of a person's choices."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any, get_type_hints

from game.play.looks import Look, Person
from game.play.plain import from_plain
from game.play.rivals import RIVAL_NAMES
from game.play.seats import HUMAN, LEVELS
from game.play.speeds import SPEEDS
from game.rules.record_reader import clean_name
from game.storage.backlog import Backlog
from game.storage.disk import CANNOT_READ, Disk, parse_versioned
from game.storage.locks import A_MOMENT, Lock

FORMAT = "ginkgopolis-settings"
VERSION = 1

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
    look: Look = field(default_factory=Look)
    guests: tuple[Person, ...] = ()
    """The other people who have played at this computer, in the order of their seats."""
    screens: bool = False
    """For new games: whether rivals' totals, and all chances, are hidden until the final count."""
    previews: bool = True
    """Whether a game shows what a play would do before it is made."""
    remarks: bool = True
    opponents: tuple[str, ...] = ("clover",)
    draft: bool = True
    casual: bool = False
    demo_players: tuple[str, ...] = ("juniper", "rowan", "fern")
    open_hands: bool = True
    tutorial_offered: bool = False
    tutorial_step: int = 0
    tips_seen: tuple[str, ...] = ()

    @property
    def people(self) -> tuple[Person, ...]:
        """The owner first."""
        return Person(self.name, self.look), *self.guests

    @people.setter
    def people(self, people: tuple[Person, ...]) -> None:
        self.name, self.look, self.guests = people[0].name, people[0].look, people[1:]


_KINDS = get_type_hints(Settings)


def _players(fewest: int, most: int, *also: str) -> Callable[[tuple[str, ...]], bool]:
    known = {*LEVELS, *RIVAL_NAMES, *also}
    return lambda names: fewest <= len(names) <= most and set(names) <= known


_SENSIBLE: dict[str, Callable[[Any], bool]] = {
    "language": LANGUAGES.__contains__,
    "speed": SPEEDS.__contains__,
    "effects_volume": lambda volume: 0 <= volume <= 1,
    "music_volume": lambda volume: 0 <= volume <= 1,
    "interface_size": INTERFACE_SIZES.__contains__,
    "window_size": lambda size: not size or all(0 < side <= _LARGEST_WINDOW for side in size),
    "opponents": _players(1, 4, HUMAN),
    "guests": lambda guests: len(guests) <= 4,
    "demo_players": _players(2, 5),
    "tutorial_step": lambda step: step >= 0,
}


class SettingsFile:
    def __init__(self, disk: Disk, backlog: Backlog) -> None:
        self._disk, self._backlog = disk, backlog
        self._path = disk.home / "settings.json"
        self._as_stored = asdict(Settings())

    def load(self) -> Settings:
        """A value that makes no sense gives way to the default; the others are kept."""
        settings = Settings()
        for key, stored in self._read().items():
            with suppress(ValueError, KeyError):
                value = from_plain(stored, _KINDS[key])
                if key not in _SENSIBLE or _SENSIBLE[key](value):
                    setattr(settings, key, value)
        settings.people = tuple(replace(who, name=clean_name(who.name)) for who in settings.people)
        self._as_stored = asdict(settings)
        return settings

    def save(self, settings: Settings) -> None:
        self._backlog.write(self._path, partial(self._write, asdict(settings)))

    def _write(self, now: dict[str, Any]) -> bool:
        """Only what changed here, so that another copy's changes stand."""
        changed = {key: value for key, value in now.items() if value != self._as_stored[key]}
        if not changed:
            return True
        lock = Lock(self._disk.home / "locks" / "settings.lock")
        if not lock.take(A_MOMENT):
            return False
        try:
            fields = {"format": FORMAT, "version": VERSION} | now | self._read() | changed
            if self._disk.why_left_alone(self._path) == CANNOT_READ:
                return False
            written = self._disk.write(self._path, json.dumps(fields, indent=1, ensure_ascii=False))
        finally:
            lock.release()
        if written:
            self._as_stored = now
        return written or self._disk.is_newer(self._path)

    def _read(self) -> dict[str, Any]:
        parse = partial(parse_versioned, format=FORMAT, version=VERSION)
        return self._disk.load_or_spare(self._path, parse) or {}
