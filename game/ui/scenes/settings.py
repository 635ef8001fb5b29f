"""The settings. Each takes effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.storage.settings import INTERFACE_SIZES
from game.ui.i18n import LANGUAGES, _, percent
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text, emblem, fill, rich
from game.ui.kit.theme import Type
from game.ui.kit.widgets import LABEL_WIDTH, button, choice, labelled, slider
from game.ui.routes import Page, going
from game.ui.scene import Dialog, largest_interface
from game.ui.wording import words
from game.ui.wording.seating import arms_of, screens_choices
from sounds import Effect
from sprites import palette

T = TypeVar("T")
_ROWS, _STEP, _ROW, _NOTE = 13, 44, 38, 18


def _preview_choices() -> tuple[dict[bool, Text], dict[bool, Text]]:
    """The option's names, and their tips."""
    return {True: _("Show what a play does"), False: _("As at a real table")}, {
        True: _("Cards, tiles, the button and the city show what a play would cost and give."),
        False: _("You work each play out yourself. The guided game and puzzles keep previews."),
    }


class SettingsDialog(Dialog):
    def close(self) -> None:
        self.app.store.save_settings()

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 700, _ROWS * _STEP + _NOTE + 92, _("Settings"))
        rows = (FRect(room.x, room.y + at * _STEP, room.width, _ROW) for at in range(_ROWS))
        place, look = labelled(canvas, next(rows), _("My seat")), self.app.settings.look
        label = rich(emblem(arms_of(look)), " ", _("Name, portrait, colour and emblem"))
        button(canvas, "own_seat", place, label, going(Page.OWN_SEAT), "paper", size=Type.BODY)
        self._choice(canvas, next(rows), _("Scores in new games"), "screens", *screens_choices())
        self._choice(canvas, next(rows), _("Previews"), "previews", *_preview_choices())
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
        self._interface_size(canvas, next(rows))
        room.y += _NOTE  # the rows that follow are placed from it
        sound: dict[bool, Text] = {False: _("Sound on"), True: _("Muted")}
        self._choice(canvas, next(rows), _("Sound"), "muted", sound)
        self._volume(canvas, next(rows), _("Effects"), "effects_volume")
        self._volume(canvas, next(rows), _("Music"), "music_volume")
        again = partial(self._set, "tips_seen", ()) if self.app.settings.tips_seen else None
        place = labelled(canvas, next(rows), _("Tips"))
        button(canvas, "tips", place, _("Show each tip once more"), again, "paper", size=Type.BODY)

    def _interface_size(self, canvas: Canvas, row: FRect) -> None:
        sizes: dict[int, Text] = {size: percent(size / 100) for size in INTERFACE_SIZES}
        self._choice(canvas, row, _("Interface size"), "interface_size", sizes)
        largest = round(largest_interface(self.app, canvas.size))
        note = _("The table's panels can grow to {size} in a window of this size.")
        if largest <= 100:
            note = _("The panels already fill this window. A larger one lets them grow.")
        short = self.app.settings.interface_size > largest
        place = FRect(row.x + LABEL_WIDTH, row.bottom + 1, row.width - LABEL_WIDTH, _NOTE)
        ink = palette.BAD if short else palette.INK_SOFT
        canvas.text(fill(note, size=percent(largest / 100)), place, Type.SMALL, ink)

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
