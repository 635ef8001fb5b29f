""" "Show me": what is likely to follow a move, played on a table of its own."""

from collections.abc import Sequence
from functools import partial

from game.coach.analysis import Analysis
from game.coach.lines import Lines, Shown, lines_of
from game.play.background_job import BackgroundJob
from game.play.beats import Beat
from game.play.ledger import Moment
from game.rules import events
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, bold
from game.ui.panels import line_panel
from game.ui.panels.frame import Frame, Panel
from game.ui.panels.stage import Staged
from game.ui.routes import Back, Route, ShowLine, going
from game.ui.scene import Host
from game.ui.table.failures import SearchFailures
from game.ui.table.mode import Mode
from game.ui.table.part import Side
from sprites import palette

_DWELL, _HURRY = 3.0, 2.0
"""Seconds on a play that is told, and how much faster the others go by."""


class LineMode(Mode):
    def __init__(self, app: Host, route: ShowLine) -> None:
        super().__init__(app, route.seating, route.view)
        self.route, self.better = route, route.better
        self.lines: Lines | None = None
        self.seen = 0
        """How many of the line's steps have been played."""
        self._to_read, self._failed = 0.0, False
        self.director.gate = self._may_begin
        advisor = app.engine.advisor()
        self._job: BackgroundJob[Lines | None] = BackgroundJob(
            lambda stop: lines_of(Analysis(advisor, route.view, stop), route.played, route.best)
        )

    @property
    def line(self) -> Shown | None:
        if not self.lines:
            return None
        return self.lines.best if self.better else self.lines.played

    @property
    def finished(self) -> bool:
        return bool(self.lines) and not self.director.busy

    def _play(self, better: bool) -> None:
        view = self.route.view
        self.better, self.seen, self._to_read = better, 0, 0.0
        self.jump(view, [Moment(events.RoundBegan(view.round), view.scores)])
        self.director.add(self.line.beats if self.line else ())

    # Time

    @property
    def waiting(self) -> bool:
        return not self.finished

    @property
    def speed(self) -> str:
        """It is there to be followed, however fast the person likes a game."""
        return "slow" if self.app.settings.speed == "slow" else "normal"

    @property
    def pace(self) -> float:
        return super().pace * (1 if self._to_read > 0 else _HURRY)

    def update(self, seconds: float) -> bool:
        self._to_read -= min(seconds, 0.1)
        if arrived := not (self.lines or self._failed) and self._job.done:
            self.lines, self._failed = self._job.result, not self._job.result
            self._play(self.better)
        return super().update(seconds) or arrived

    def due(self) -> Route | None:
        if not self._failed:
            return None
        if self._job.error:
            SearchFailures(self.app).log(self._job.error)
        self.app.tell(_("No line could be found to show."))
        return Back()

    def _may_begin(self, beat: Beat) -> bool:
        return self._to_read <= 0 or not isinstance(
            beat.event, events.Revealed | events.CardsPassed
        )

    def skip(self) -> None:
        """To the next play that is told."""
        self._to_read = 0.0
        super().skip()

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        if self.line and isinstance(event, events.Revealed):
            plays = [step.play for step in self.line.steps]
            self.seen = plays.index(event.play, self.seen) + 1
            if self.line.steps[self.seen - 1] in self.line.told:
                self._to_read = _DWELL

    def close(self) -> None:
        self._job.cancel()

    def commands(self) -> list[Command]:
        route, ready = self.route, bool(self.lines)
        other = route.best != route.played and not route.answer_hidden
        return [
            command("skip", self.skip, ready and not self.finished),
            command("show_me", partial(self._play, False), ready),
            *([command("show_better", partial(self._play, True), ready)] if other else []),
            command("back", going(Back())),
        ]

    # What is shown

    def side(self) -> Side:
        return Side(line_panel.LINE_HEIGHT, stays=True)

    def idle_prompt(self) -> Text:
        if self.lines:
            return _("This is only what may follow: the hidden cards are a guess.")
        return _("Looking ahead…")

    @property
    def on_stage(self) -> Staged | None:
        return None if self.finished else super().on_stage

    def panels(self) -> Sequence[Panel]:
        seen, secret = None if self.finished else self.seen, self.route.answer_hidden
        lines = [self.lines] if self.lines else []
        return (
            *super().panels(),
            *(partial(line_panel.draw_line, each, self.better, seen, secret) for each in lines),
            partial(line_panel.draw_line_buttons, self.better, self.finished),
        )

    def draw_over(self, frame: Frame) -> None:
        """A gold frame says that this is not the game."""
        frame.canvas.outline(frame.canvas.bounds.inflate(-2, -2), palette.GOLD, 10, 4)

    def mark(self, marks: Marks, about: object) -> None:
        numbers: dict[object, list[str]] = {}
        line = self.line
        told = [step for step in line.steps[: self.seen] if step in line.told] if line else []
        for number, space in enumerate(filter(None, (step.space for step in told)), 1):
            numbers.setdefault(space, []).append(str(number))
            marks.lit[space] = palette.GOLD
            marks.labels[space] = bold(", ".join(numbers[space])), "gold"
