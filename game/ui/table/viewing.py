"""How a game that is only watched is shown: what demos and replays share."""

from collections.abc import Callable

from game.storage import SPEEDS, Settings
from game.ui.commands import command
from game.ui.kit.commands import Command


class Viewing:
    def __init__(
        self, settings: Settings, speed: str | None, changed: Callable[[bool], None]
    ) -> None:
        """`changed` is told whether the next seat was asked for."""
        self._settings, self._changed = settings, changed
        self.speed = speed or settings.speed
        self.open_hands = settings.open_hands

    def commands(self) -> list[Command]:
        return [
            command("speed", self._next_speed),
            command("hands", self._toggle_hands, glyph="eye_off" if self.open_hands else "eye"),
            command("viewpoint", lambda: self._changed(True)),
        ]

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _toggle_hands(self) -> None:
        self.open_hands = self._settings.open_hands = not self.open_hands
        self._changed(False)
