"""What a person can ask for. Keys, buttons, tooltips and the key list read the same commands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.ui.i18n import _
from game.ui.kit.keys import Key

_CAPS = {
    "escape": "Esc",
    "page_up": "PgUp",
    "page_down": "PgDn",
    "plus": "+",
    "minus": "−",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


def keycap(chord: str) -> str:
    """As it is written for people: "ctrl+z" is Ctrl+Z."""
    caps = {**_CAPS, "space": _("Space")}
    return "+".join(caps.get(name, name.title()) for name in chord.split("+"))


@dataclass(frozen=True)
class Command:
    id: str
    keys: tuple[str, ...]
    label: str
    run: Callable[[], object]
    """It may return a route, to go somewhere."""
    enabled: bool = True
    glyph: str | None = None
    on: bool = False
    """A switch that is on."""
    live: bool = True
    """Works during an animation. If not, the animation is skipped first."""
    over_focus: bool = False
    """Takes its keys even while they would move the keyboard's focus."""

    @property
    def tip(self) -> str:
        return f"{self.label} ({keycap(self.keys[0])})" if self.keys else self.label


def commands_for(key: Key, commands: Sequence[Command]) -> list[Command]:
    """Those that a key means. Shift is ignored unless some command asks for it."""
    meant = ([each for each in commands if chord in each.keys] for chord in key.chords)
    return next(filter(None, meant), [])
