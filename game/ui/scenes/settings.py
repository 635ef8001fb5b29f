"""The settings. Each takes effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.storage.settings import INTERFACE_SIZES
from game.ui.i18n import LANGUAGES, _, percent
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text, emblem, rich
from game.ui.kit.theme import Type
from game.ui.kit.widgets import button, choice, labelled, slider
from game.ui.routes import Page, going
from game.ui.scene import Dialog
from game.ui.wording import words
from game.ui.wording.seating import arms_of, screens_choices
from sounds import Effect
from sprites import palette

T = TypeVar("T")
_ROWS, _STEP = 12, 48


class SettingsDialog(Dialog):
    def close(self) -> None:
        self.app.store.save_settings()

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 700, _ROWS * _STEP + 92, _("Settings"))
        rows = (FRect(room.x, room.y + at * _STEP, room.width, 40) for at in range(_ROWS))
        place, look = labelled(canvas, next(rows), _("My seat")), self.app.settings.look
        label = rich(emblem(arms_of(look)), " ", _("Name, portrait, colour and emblem"))
        button(canvas, "own_seat", place, label, going(Page.OWN_SEAT), "paper", size=Type.BODY)
        self._choice(canvas, next(rows), _("Scores in new games"), "screens", *screens_choices())
        voices: dict[bool, Text] = {True: _("Say a few words"), False: _("Keep quiet")}
        self._choice(canvas, next(rows), _("Rivals"), "remarks", voices)
        languages: dict[str, Text] = {"": _("As the system"), **LANGUAGES}
        self._choice(canvas, next(rows), _("Language"), "language", languages)
        self._choice(canvas, next(rows), _("Speed"), "speed", words.speed_names())
        motion: dict[bool, Text] = {False: _("Full motion"), True: _("Reduced motion")}
        self._choice(canvas, next(rows), _("Motion"), "reduced_motion", motion)
        shapes: dict[bool, Text] = {False: _("In a window"), True: _("Full screen")}
        place = labelled(canvas, next(rows), _("Display"))
        on = self.app.settings.fullscreen
        choice(canvas, "fullscreen", place, shapes, on, self.app.display.set_fullscreen)
        sizes: dict[int, Text] = {size: percent(size / 100) for size in INTERFACE_SIZES}
        self._choice(canvas, next(rows), _("Interface size"), "interface_size", sizes)
        sound: dict[bool, Text] = {False: _("Sound on"), True: _("Muted")}
        self._choice(canvas, next(rows), _("Sound"), "muted", sound)
        self._volume(canvas, next(rows), _("Effects"), "effects_volume")
        self._volume(canvas, next(rows), _("Music"), "music_volume")
        again = partial(self._set, "tips_seen", ()) if self.app.settings.tips_seen else None
        place = labelled(canvas, next(rows), _("Tips"))
        button(canvas, "tips", place, _("Show each tip once more"), again, "paper", size=Type.BODY)

    def _choice(
        self,
        canvas: Canvas,
        row: FRect,
        label: str,
        name: str,
        options: Mapping[T, Text],
        tips: Mapping[T, Text] | None = None,
    ) -> None:
        place, chosen = labelled(canvas, row, label), getattr(self.app.settings, name)
        choice(canvas, name, place, options, chosen, partial(self._set, name), tips)

    def _volume(self, canvas: Canvas, row: FRect, label: str, name: str) -> None:
        place, value = labelled(canvas, row, label), getattr(self.app.settings, name)
        canvas.text(percent(value), place, Type.BODY, palette.INK_SOFT, align="right")
        place.width -= 54
        slider(canvas, name, place, value, partial(self._set_volume, name))

    def _set_volume(self, name: str, value: float) -> None:
        value = round(value * 20) / 20
        if value != getattr(self.app.settings, name):
            self._set(name, value)
            if name == "effects_volume":
                self.app.play(Effect.SELECT)

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()
