"""The replay viewer."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.final_count import final_count
from game.play.replay_steps import Reel
from game.play.seats import HUMAN
from game.rules import View
from game.rules.record import Record
from game.ui import router as routes
from game.ui.i18n import _
from game.ui.kit.keys import Key
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, joined
from game.ui.kit.widgets import button, slider
from game.ui.panels.frame import Frame
from game.ui.panels.layout import PROMPT_HEIGHT
from game.ui.panels.toolbar import Tool, tool_button
from game.ui.table.outlook import ROW, SpectatorScene
from game.ui.wording.seating import Seating, persons_seat, seats_for
from sprites import palette

if TYPE_CHECKING:
    from game.ui.app import App

_TRANSPORT = 44
_LEAST_PAUSE = 0.25
"""Between steps at instant speed, so that there is something to see."""


class ReplayScene(SpectatorScene):
    def __init__(self, app: "App", record: Record) -> None:
        self.record, self.reel = record, Reel(record)
        home = persons_seat(record.seats)
        own = record.seats[home] == seats_for((HUMAN,), app.settings.name)[0]
        seating = Seating(record.seats, home, home if own else None)
        super().__init__(app, seating, self.reel.view_at(0, seating.home, app.settings.open_hands))
        self.step = 0
        self.playing = False
        self._since_step = 0.0
        self._final: View | None = None
        self.seek(self.reel.first_play)

    def seek(self, step: int) -> None:
        self.step, self.scores_closed = max(0, min(self.reel.last, step)), False
        view = self.reel.view_at(self.step, self.seating.home, self.open_hands)
        told = self.reel.events[: self.reel.stops[self.step]]
        count = list(final_count(view)) if self._at_final_score else []
        self.director.reset(count[-1][1] if count else view)
        self.journal.retell([*told, *(counted for counted, _view in count)])

    def forward(self) -> None:
        self.skip()
        if self.step < self.reel.last:
            self.step, self._since_step = self.step + 1, 0.0
            for beat in self.reel.beats_to(self.step, self.seating.home, self.open_hands):
                self.director.add(*beat)

    def outlook_changed(self) -> None:
        self.seek(self.step)

    def final_view(self) -> View:
        self._final = self._final or self.reel.view_at(self.reel.last, 0, False)
        return self._final

    @property
    def _at_final_score(self) -> bool:
        return self.reel.finished and self.step == self.reel.last

    @property
    def waiting(self) -> bool:
        return self.playing

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._since_step += seconds
        if self.playing and not self.director.busy and self._since_step >= _LEAST_PAUSE:
            self.playing = self.step < self.reel.last
            self.forward()
            changed = True
        return changed

    def key(self, key: Key) -> bool:
        buttons = {"left": "back_step", "right": "step", "home": "to_start", "end": "to_end"}
        if key.name in buttons and (
            key.name in ("home", "end") or not self.app.controls.by_keyboard
        ):
            self.app.press(buttons[key.name])
            return True
        return super().key(key)

    def _go(self, step: int) -> None:
        self.playing = False
        if step != self.step or self.director.busy:
            self.seek(step)

    def _one_step(self) -> None:
        self.playing = False
        self.forward()

    def _toggle_playing(self) -> None:
        self.playing = not self.playing
        if self.playing and self.step == self.reel.last:
            self.seek(0)

    # Drawing

    @property
    def prompt_height(self) -> float:
        return PROMPT_HEIGHT + 6 + _TRANSPORT

    @property
    def way_out(self) -> Tool:
        return Tool("close", _("Close the replay (Esc)"), self.escape)

    def idle_prompt(self) -> Text:
        outlook: Text = _("Replay, with all hands open")
        if not self.open_hands:
            name = self.seating.name(self.seating.home)
            outlook = fill(_("Replay, from this seat's view: {name}"), name=name)
        seed = self.record.seed
        deal = "" if seed is None else _("Deal number {number}.").format(number=seed)
        return joined([outlook, deal], ". ")

    def draw_prompt(self, frame: Frame) -> None:
        canvas, room = frame.canvas, frame.layout.prompt
        bar = FRect(room.x, room.bottom - _TRANSPORT, room.width, _TRANSPORT)
        self.draw_pill(canvas, FRect(room.topleft, (room.width, PROMPT_HEIGHT)))
        canvas.panel(bar, "forest", blur=8)
        canvas.add(Region("transport", bar))
        last, back, on = self.reel.last, self.step > 0, self.step < self.reel.last
        tools = (
            Tool("to_start", _("To the start (Home)"), partial(self._go, 0) if back else None),
            Tool(
                "back_step",
                _("One play back (Left arrow)"),
                partial(self._go, self.step - 1) if back else None,
            ),
            None,
            Tool("step", _("One play at a time (Right arrow)"), self._one_step if on else None),
            Tool("to_end", _("To the end (End)"), partial(self._go, last) if on else None),
        )
        for at, tool in enumerate(tools):
            rect = FRect(bar.x + 5 + at * 44, bar.y + 5, 40, bar.height - 10)
            if tool:
                tool_button(canvas, tool, rect)
                continue
            glyph, tip = (
                ("pause", _("Pause (Space)")) if self.playing else ("play", _("Go on (Space)"))
            )
            button(
                canvas,
                "play",
                rect,
                "",
                self._toggle_playing,
                "primary",
                glyph=glyph,
                tip=tip,
                live=True,
            )
        track = FRect(bar.x + 232, bar.y, bar.width - 232 - 96, bar.height)
        steps = max(1, last)
        slider(
            canvas,
            "scrub",
            track,
            self.step / steps,
            lambda share: self._go(round(share * steps)),
            1 / steps,
            True,
        )
        count = FRect(track.right, bar.y, 86, bar.height)
        canvas.text(f"{self.step} / {last}", count, 14, palette.CREAM, align="centre")

    def draw_controls(self, frame: Frame) -> None:
        room = frame.layout.actions
        review = partial(routes.open_review, self.app, self.record, self.seating.home)
        tip = _("Grade the plays of the seat at the bottom")
        rect = FRect(room.topleft, (room.width, ROW))
        button(frame.canvas, "review", rect, _("Review"), review, glyph="chart", tip=tip, size=15)
        self.draw_outlook(frame)

    def draw_over(self, frame: Frame) -> None:
        if self._at_final_score and not self.director.busy:
            self.draw_scores(frame)
