"""In a demo: who is likely to win and why, and what a player thought of its two best moves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import Any, Generic, TypeVar

from game.coach.account.accountant import Accountant
from game.coach.account.figures import Account
from game.coach.account.race import Race
from game.play.background_job import BackgroundJob
from game.play.protocols import Thought
from game.rules import Keep, Phase, Play, View, events
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap
from game.ui.panels.chance_strip import CHANCES_HEIGHT, draw_chance_strip
from game.ui.panels.frame import Frame, Panel
from game.ui.panels.seat_panel import PointedSeat
from game.ui.panels.thinking_panel import THINKING_HEIGHT, draw_thinking
from game.ui.table.failures import SearchFailures
from game.ui.table.mode import Mode
from game.ui.table.part import Part, Side
from game.ui.table.viewing import Viewing
from game.ui.wording.forecast import difference_words, race_words

T = TypeVar("T")


@dataclass
class Question(Generic[T]):
    """One that is put to the accountant of a decision."""

    view: View
    seed: int
    ask: Callable[[Accountant], T]
    asked: bool = False
    answer: T | None = None


@dataclass(frozen=True)
class Weighed(events.Event):
    thought: Thought
    difference: Question[Account] | None


class Forecasting(Part):
    """One question at a time is worked out in the background, what is on show first.

    Nothing waits for an answer: at speed, some rounds go by without a forecast.
    """

    def __init__(self, mode: Mode, viewing: Viewing, failures: SearchFailures) -> None:
        self._mode, self._viewing, self._failures = mode, viewing, failures
        self._job: BackgroundJob[None] | None = None
        self._open = False
        self.new_game()

    def new_game(self) -> None:
        self.close()
        self._races: dict[int, Question[Race]] = {}
        """By round, as it began."""
        self._plays: list[Weighed] = []
        self.on_jump()

    def on_jump(self) -> None:
        self._weighed: dict[int, Weighed] = {}
        """By seat: its last choice."""
        self._speaking: Weighed | None = None
        self._to_show = self._plays[:]
        """The plays that are yet to be revealed."""

    def weigh(self, thought: Thought, view: View, seed: int) -> Weighed:
        """Takes note of a decision, ahead of the table. Returns the event that shows it."""
        if view.phase is Phase.CHOOSE:
            self._races.setdefault(view.round, Question(view, seed, Accountant.race))
        difference = None
        if len(moves := [each.move for each in thought.candidates[:2]]) == 2:
            difference = Question(view, seed, lambda it: it.account(moves[1], moves[0]))
        weighed = Weighed(thought, difference)
        if isinstance(thought.move, Play):
            self._plays.append(weighed)
            self._to_show.append(weighed)
        return weighed

    def on_event(self, event: events.Event) -> None:
        if isinstance(event, Weighed) and isinstance(move := event.thought.move, Play | Keep):
            self._weighed[move.seat] = event
            if isinstance(move, Keep) and move.seat == self._mode.seating.home:
                self._speaking = event
        elif isinstance(event, events.Revealed):
            self._speaking = self._weighed.get(event.play.seat)
            self._to_show = [each for each in self._to_show if each is not self._speaking]

    # The background

    def _wanted(self) -> Iterator[Question[Any] | None]:
        shown = self._mode.view.round
        yield self._races.get(shown)
        if self._open:
            for each in (self._speaking, *self._to_show[:1], *self._weighed.values()):
                yield each.difference if each else None
        yield self._races.get(shown + 1)
        yield from (race for number, race in reversed(self._races.items()) if number < shown)

    def _next(self) -> Question[Any] | None:
        return next((each for each in self._wanted() if each and not each.asked), None)

    def _answer(self, question: Question[T], stop: Event) -> None:
        advisor = self._mode.app.engine.advisor()
        question.answer = question.ask(Accountant(advisor, question.view, question.seed, stop))

    @property
    def waiting(self) -> bool:
        return bool(self._job or self._next())

    def update(self, seconds: float) -> bool:
        arrived = bool(self._job and self._job.done)
        if self._job and arrived:
            if self._job.error:
                self._failures.log(self._job.error)
            self._job = None
        if not self._job and (question := self._next()):
            question.asked = True
            self._job = BackgroundJob(partial(self._answer, question))
        return arrived

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    # What is shown

    @property
    def chances(self) -> dict[int, tuple[float, ...]]:
        """Each seat's, by round, up to the one on show."""
        shown, seats = self._mode.view.round, len(self._mode.seating.seats)
        known = {n: it.answer.chances for n, it in self._races.items() if it.answer and n <= shown}
        return {0: (1 / seats,) * seats} | known

    @property
    def why(self) -> Text:
        """Of the last round that has a forecast."""
        question = self._races.get(max(self.chances))
        if not (question and question.answer):
            return ""
        return race_words(question.answer, question.view, self._mode.seating)

    def commands(self) -> list[Command]:
        return [command("candidates", self._toggle, on=self._open)]

    def _toggle(self) -> None:
        self._open = not self._open

    def side(self) -> Side:
        return Side(CHANCES_HEIGHT + (THINKING_HEIGHT + Gap.NEAR) * self._open)

    def panels(self) -> Sequence[Panel]:
        view = self._mode.view
        if not view.round or view.phase is Phase.OVER or self._mode.count_step:
            return ()
        strip = partial(draw_chance_strip, self.chances, self.why)
        return (strip, self._draw_thoughts) if self._open else (strip,)

    def _draw_thoughts(self, frame: Frame) -> None:
        about = frame.canvas.about
        shown = self._weighed.get(about.seat) if isinstance(about, PointedSeat) else self._speaking
        if not shown:
            draw_thinking(None, 0, _("Each player's two best moves will show here."), frame)
            return
        revealed = isinstance(shown.thought.move, Play) and all(
            it is not shown for it in self._to_show
        )
        named = 2 if self._viewing.open_hands else int(revealed)
        draw_thinking(shown.thought, named, self._difference(shown, named), frame)

    def _difference(self, shown: Weighed, named: int) -> Text:
        question = shown.difference
        if not question:
            weighs = bool(shown.thought.candidates)
            return _("It weighed no other move.") if weighs else _("It does not weigh its moves.")
        if not (named and question.answer):
            return ""
        return difference_words(question.answer, question.view, self._mode.seating, named < 2)
