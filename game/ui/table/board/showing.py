""" "Show me": the board plays what is likely to follow a move, and then what follows the better."""

from collections.abc import Sequence
from functools import partial

from game.coach.lines import Lines, Shown
from game.play.beats import Beat
from game.play.variations import Place
from game.rules import Entry, Play, Record, Redraw, Return, events
from game.rules.dealer import derive_seed
from game.rules.imagined import imagined_start
from game.rules.record import SeatInfo, Variation
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, bold
from game.ui.panels import line_panel
from game.ui.panels.frame import Frame, Panel
from game.ui.table.board.mode import BoardMode, draw_gold_frame
from game.ui.table.board.part import BoardPart
from game.ui.table.mode import PACES
from game.ui.table.part import Side
from sprites import palette

_DWELL, _HURRY = 3.0, 2.0
"""Seconds on a play that is told, and how much faster the others go by."""


def record_of(lines: Lines, seats: tuple[SeatInfo, ...], answer_hidden: bool) -> Record:
    """The imagined position, with each line as a variation."""
    shown = [lines.played] if answer_hidden else [lines.played, lines.best]
    start = imagined_start(lines.played.view, lines.played.secrets)
    variations = tuple(Variation(1, _log_of(each)) for each in shown)
    return Record(seats, (start,), derive_seed("line"), start=1, variations=variations)


def _log_of(line: Shown) -> tuple[Entry, ...]:
    """Seats choose together, so the seat's own move can come first, and name the line."""
    at = line.entries.index(line.move)
    before, rest = line.entries[:at], line.entries[at + 1 :]
    if isinstance(line.move, Redraw):  # it must draw the same cards, and may need a shuffle next
        at = next(at for at, each in enumerate(rest) if isinstance(each, Play))
        drawing = [each for each in before if not isinstance(each, Play)]
        plays = [each for each in before if isinstance(each, Play)]
        return *drawing, line.move, *rest[: at + 1], *plays, *rest[at + 1 :]
    return (line.move, *before, *rest) if isinstance(line.move, Play | Return) else line.entries


class Showing(BoardPart):
    """It holds the side and the dock until the person takes the board over."""

    def __init__(self, mode: BoardMode, lines: Lines, answer_hidden: bool) -> None:
        self._mode, self.lines, self._answer_hidden = mode, lines, answer_hidden
        self.better = self.active = False
        self.seen = 0
        """How many of the line's steps have been played."""
        self._to_read = 0.0
        mode.director.gate = self._may_begin

    @property
    def line(self) -> Shown:
        return self.lines.best if self.better else self.lines.played

    @property
    def finished(self) -> bool:
        return not self._mode.director.busy

    @property
    def may_explore(self) -> bool:
        """Another seat's view, its moves and the final count would all tell what screens hide."""
        return not self._mode.seating.screens

    def play(self, better: bool) -> None:
        mode, board = self._mode, self._mode.board
        self.better = better
        line = board.variations.line_with([*board.record.log, *_log_of(self.line)])
        mode.go(Place(line, 0), self.line.view.seat)
        self.active, self.seen = True, 0
        mode.close_pending()
        mode.director.reset(self.line.view, mode.director.events_shown)
        mode.director.add(self.line.beats)
        board.go(line, len(board.record.log) + len(self.line.entries))

    def on_browse(self) -> None:
        self.active, self._to_read = False, 0.0

    def _take_over(self) -> None:
        self._mode.go(Place(self._mode.board.line, 0))

    # Time

    @property
    def pace(self) -> float | None:
        """It is there to be followed, however fast the person likes a game."""
        if not self.active:
            return None
        slow = PACES["slow"] if self._mode.app.settings.speed == "slow" else 1
        return slow * (1 if self._to_read > 0 else _HURRY)

    @property
    def waiting(self) -> bool:
        return self.active and not self.finished

    def update(self, seconds: float) -> bool:
        self._to_read -= min(seconds, 0.1)
        return False

    def _may_begin(self, beat: Beat) -> bool:
        begins_a_play = isinstance(beat.event, events.Revealed | events.CardsPassed)
        return self._to_read <= 0 or not begins_a_play

    def on_skip(self) -> None:
        """To the next play that is told."""
        self._to_read = 0.0

    def on_event(self, event: events.Event) -> None:
        if self.active and isinstance(event, events.Revealed):
            plays = [step.play for step in self.line.steps]
            self.seen = plays.index(event.play, self.seen) + 1
            if self.line.steps[self.seen - 1] in self.line.told:
                self._to_read = _DWELL

    # Input

    @property
    def holds_decision(self) -> bool:
        return self.active

    def commands(self) -> list[Command]:
        if not self.active:
            return []
        other = self.lines.best.move != self.lines.played.move and not self._answer_hidden
        return [
            command("skip", self._mode.skip, not self.finished),
            command("show_me", partial(self.play, False)),
            *([command("show_better", partial(self.play, True))] if other else []),
            *([command("explore", self._take_over)] if self.may_explore else []),
            command("back", self._mode.leave),
        ]

    # What is shown

    @property
    def hides_stage(self) -> bool:
        return self.active and self.finished

    @property
    def prompt(self) -> Text:
        shown = self.active and self.finished
        return _("This is only what may follow: the hidden cards are a guess.") if shown else ""

    def side(self) -> Side | None:
        if not self.active:
            return None
        seen = None if self.finished else self.seen
        draw = partial(line_panel.draw_line, self.lines, self.better, seen, self._answer_hidden)
        return Side(line_panel.LINE_HEIGHT, draw)

    def panels(self) -> Sequence[Panel]:
        buttons = partial(line_panel.draw_line_buttons, self.better, self.finished)
        return [buttons] if self.active else []

    def draw_over(self, frame: Frame) -> None:
        draw_gold_frame(frame)

    def mark(self, marks: Marks, about: object) -> None:
        numbers: dict[object, list[str]] = {}
        steps = self.line.steps[: self.seen] if self.active else ()
        told = (step for step in steps if step in self.line.told)
        for number, space in enumerate(filter(None, (step.space for step in told)), 1):
            numbers.setdefault(space, []).append(str(number))
            marks.lit[space] = palette.GOLD
            marks.labels[space] = bold(", ".join(numbers[space])), "gold"
