"""A table that is only watched: what demos and replays share."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import View
from game.storage import SPEEDS
from game.ui.i18n import _
from game.ui.kit.canvas import centred
from game.ui.kit.keys import Key
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.widgets import button
from game.ui.panels import score_sheet
from game.ui.panels.frame import Frame
from game.ui.scenes.results import verdict
from game.ui.table.screen import TableScene
from game.ui.wording import words
from game.ui.wording.seating import Seating
from sprites import palette

if TYPE_CHECKING:
    from game.ui.app import App

ROW, STEP = 37, 45


class SpectatorScene(TableScene):
    def __init__(self, app: "App", seating: Seating, view: View, speed: str | None = None) -> None:
        super().__init__(app, seating, view)
        self._speed = speed or app.settings.speed
        self.open_hands = app.settings.open_hands
        self.scores_closed = False

    @property
    def speed(self) -> str:
        return self._speed

    def outlook_changed(self) -> None:
        """Another seat is at the bottom, or the hands were opened or closed."""

    def key(self, key: Key) -> bool:
        buttons = {"p": "play", "s": "speed", "o": "hands", "v": "viewpoint"}
        if key.name == "space" and not self.app.controls.by_keyboard:
            self.app.press("play")
        elif key.name in buttons:
            self.app.press(buttons[key.name])
        else:
            return super().key(key)
        return True

    def draw_outlook(self, frame: Frame) -> None:
        """Three rows of buttons, at the bottom of the controls' corner."""
        canvas, room = frame.canvas, frame.layout.actions
        rect = FRect(room.x, room.y + STEP, room.width, ROW)
        label: Text = words.speed_names()[self.speed]
        tip = _("The speed. Click for the next (S)")
        button(
            canvas,
            "speed",
            rect,
            label,
            self._next_speed,
            glyph="speed",
            tip=tip,
            size=15,
            live=True,
        )
        label, glyph = (_("Hide hands"), "eye_off") if self.open_hands else (_("Show hands"), "eye")
        tip = _("Show or hide the cards and tiles (O)")
        rect = rect.move(0, STEP)
        button(
            canvas,
            "hands",
            rect,
            label,
            self._toggle_hands,
            glyph=glyph,
            tip=tip,
            size=15,
            live=True,
        )
        tip = _("Put the next seat at the bottom (V)")
        rect = rect.move(0, STEP)
        button(
            canvas,
            "viewpoint",
            rect,
            _("Next seat"),
            self._next_seat,
            glyph="person",
            tip=tip,
            size=15,
            live=True,
        )

    def draw_scores(self, frame: Frame) -> None:
        if self.scores_closed:
            return
        canvas, room, scores = frame.canvas, frame.layout.city, self.final_view().scores
        sheet = centred(room.center, min(room.width - 20, 820), score_sheet.HEIGHT + 88)
        canvas.panel(sheet, "paper", 18, blur=18)
        canvas.add(Region("scores", sheet))
        inner = sheet.inflate(-44, 0)
        heading = FRect(inner.x, inner.y + 12, inner.width - 40, 44)
        canvas.text(
            verdict(scores, self.seating), heading, 28, palette.FOREST, "bold", may_cut=True
        )
        close, tip = FRect(sheet.right - 52, sheet.y + 16, 36, 36), _("See the city")
        button(canvas, "see_city", close, "", self._close_scores, "paper", glyph="close", tip=tip)
        score_sheet.draw_score_sheet(canvas, inner.move(0, 64), scores, self.seating)

    def final_view(self) -> View:
        """The finished game's, without the points that the count has added."""
        raise NotImplementedError

    def _close_scores(self) -> None:
        self.scores_closed = True

    def _next_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]

    def _toggle_hands(self) -> None:
        self.open_hands = self.app.settings.open_hands = not self.open_hands
        self.outlook_changed()

    def _next_seat(self) -> None:
        self.seating = self.journal.seating = replace(self.seating, home=self.seating.rivals[0])
        self.outlook_changed()
