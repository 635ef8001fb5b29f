"""The replay viewer."""

from collections.abc import Sequence
from functools import partial

from game.play.final_count import final_count
from game.play.ledger import Moment
from game.play.replay_steps import ReplaySteps
from game.rules.record import Record
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, fill, joined
from game.ui.panels import transport
from game.ui.panels.frame import Panel
from game.ui.routes import Back, Review, going
from game.ui.scene import Host, seating_for
from game.ui.table.mode import Mode
from game.ui.table.part import Side
from game.ui.table.viewing import Viewing

_LEAST_PAUSE = 0.25
"""Between steps at instant speed, so that there is something to see."""


class ReplayMode(Mode):
    def __init__(self, app: Host, record: Record) -> None:
        self.record, self.steps = record, ReplaySteps(record)
        seating = seating_for(app, record)
        view = self.steps.view_at(0, seating.home, app.settings.open_hands)
        super().__init__(app, seating, view)
        self.viewing = Viewing(app.settings, None, self.turn_table)
        self.step = 0
        self.playing = False
        self._since_step = 0.0
        self._scores = record.replay().scores()
        self.seek(self.steps.first_play)

    def seek(self, step: int) -> None:
        self.step = max(0, min(self.steps.last, step))
        view = self.steps.view_at(self.step, self.seating.home, self.viewing.open_hands)
        told = self.steps.moments[: self.steps.stops[self.step]]
        count = list(final_count(view)) if self._at_final_score else []
        told += [Moment(step, None) for step, _view in count]
        self.jump(count[-1][1] if count else view, told)

    def forward(self) -> None:
        self.skip()
        if self.step < self.steps.last:
            self.step, self._since_step = self.step + 1, 0.0
            seat, open_hands = self.seating.home, self.viewing.open_hands
            self.director.add(self.steps.beats_to(self.step, seat, open_hands))

    def turn_table(self, to_next_seat: bool) -> None:
        super().turn_table(to_next_seat)
        self.seek(self.step)

    @property
    def speed(self) -> str:
        return self.viewing.speed

    @property
    def _at_final_score(self) -> bool:
        return self.steps.finished and self.step == self.steps.last

    @property
    def waiting(self) -> bool:
        return self.playing

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._since_step += seconds
        if self.playing and not self.director.busy and self._since_step >= _LEAST_PAUSE:
            self.playing = self.step < self.steps.last
            self.forward()
            changed = True
        return changed

    def commands(self) -> list[Command]:
        last = self.steps.last
        back, on = self.step > 0, self.step < last
        return [
            command("to_start", partial(self._go, 0), back),
            command("back_step", partial(self._go, self.step - 1), back),
            command("play", self._toggle_playing, glyph="pause" if self.playing else "play"),
            command("step", self._one_step, on),
            command("to_end", partial(self._go, last), on),
            command("review", going(Review(self.record, self.seating.home))),
            command("close", going(Back())),
            *self.viewing.commands(),
        ]

    def _go(self, step: int) -> None:
        self.playing = False
        if step != self.step or self.director.busy:
            self.seek(step)

    def _one_step(self) -> None:
        self.playing = False
        self.forward()

    def _toggle_playing(self) -> None:
        self.playing = not self.playing
        if self.playing and self.step == self.steps.last:
            self.seek(0)

    # What is shown

    def side(self) -> Side | None:
        return Side(transport.ranking_height(len(self._scores))) if self._ranking_shown else None

    @property
    def _ranking_shown(self) -> bool:
        return self._at_final_score and not self.director.busy

    def idle_prompt(self) -> Text:
        about: Text = _("Replay, with all hands open")
        if not self.viewing.open_hands:
            name = self.seating.name(self.seating.home)
            about = fill(_("Replay, from this seat's view: {name}"), name=name)
        seed = self.record.seed
        deal = "" if seed is None else _("Deal number {number}.").format(number=seed)
        return joined([about, deal], ". ")

    def panels(self) -> Sequence[Panel]:
        panels: list[Panel] = [
            *super().panels(),
            partial(transport.draw_transport, self.speed),
            partial(transport.draw_scrubber, self.step, self.steps.last, self._go),
        ]
        if self._ranking_shown:
            panels.append(partial(transport.draw_ranking, self._scores))
        return panels
