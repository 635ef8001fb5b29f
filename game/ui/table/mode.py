"""What a kind of table decides: the events to show, its own panels and its commands."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.play.final_count import CountStep
from game.play.ledger import SETTLES, Moment
from game.rules import Phase, Play, Space, View, events
from game.rules.city import City
from game.rules.preview import Preview
from game.ui.city.marks import Marks
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.motion.director import Director
from game.ui.panels.drawers import Drawers
from game.ui.panels.frame import Frame, Panel
from game.ui.panels.journal import Journal
from game.ui.panels.layout import Layout
from game.ui.panels.notices import draw_held_up, draw_prompt
from game.ui.panels.pending_move import PendingMove, previewed
from game.ui.panels.stage import Staged, draw_stage
from game.ui.routes import Back, Route, going
from game.ui.scene import Host, leaving_question
from game.ui.table.finale import Finale
from game.ui.table.part import Part, Side
from game.ui.topics import ALL_TOPICS, Topic, Topics
from game.ui.wording.narration import count_sentence, deal_sentence
from game.ui.wording.seating import Seating
from game.ui.wording.words import readiness_words

P = TypeVar("P", bound=Part)

PACES = {"slow": 0.55, "normal": 1.0, "fast": 2.2, "instant": 10.0}
_PACE_BY_SEATS = {2: 1.18, 3: 1.18, 4: 1.25, 5: 1.3}


def space_of_play(city: City, play: Play) -> Space | None:
    built = city.find(play.tile) if play.tile else None
    return city.find(play.card) if built is None else built


class Mode:
    """It feeds its director with events, and the screen shows the director's view."""

    keeps_awake = just_resumed = False
    toolbar_width = 520
    """At its widest. The city keeps clear of it."""

    def __init__(self, app: Host, seating: Seating, view: View) -> None:
        self.app = app
        self.seating = seating
        self.parts: list[Part] = []
        """Those that come first have the first claim to the side."""
        self.journal = Journal(seating)
        self.director = Director(view, app.play)
        self.director.on_event, self.director.home = self.on_event, lambda: self.seating.hand
        self.pending: PendingMove | None = None
        self.drawers = Drawers(seating.home)
        self.chapter = 0
        """Goes up whenever the view should start afresh, as for a new game."""
        self.staged: Staged | None = None
        self.finale: Finale | None = None
        """While there is one, it is all that the table shows."""
        self.readiness = app.engine.readiness
        self._dealing: events.Event | None = None
        """The last event, not counting those that only follow from another."""

    def part(self, kind: type[P]) -> P:
        return next(each for each in self.parts if isinstance(each, kind))

    # What each mode supplies, with what its parts do

    def commands(self) -> list[Command]:
        return [command for part in self.parts for command in part.commands()]

    def panels(self) -> Sequence[Panel]:
        """Drawn in this order, over those that every table has."""
        side = self.side()
        return (
            self._dock_panel(),
            *([side.draw] if side and side.draw else []),
            *(panel for part in self.parts for panel in part.panels()),
        )

    def _dock_panel(self) -> Panel:
        if self.held_up and self.readiness.compiling:
            return draw_held_up
        if staged := self.on_stage:
            return partial(draw_stage, staged)
        return partial(draw_prompt, self.prompt(), self.pending)

    def draw_over(self, frame: Frame) -> None:
        for part in self.parts:
            part.draw_over(frame)

    def side(self) -> Side | None:
        return next(filter(None, (part.side() for part in self.parts)), None)

    @property
    def uses_dock(self) -> bool:
        """Whether the panel of the prompt and the buttons has anything to hold."""
        return not any(part.covers_dock for part in self.parts)

    @property
    def followed(self) -> Space | None:
        """Where the camera leans."""
        return None

    def mark(self, marks: Marks, about: object) -> None:
        """Adds marks to the city, given what is pointed at."""
        for part in self.parts:
            part.mark(marks, about)

    def doing(self, seat: int) -> Text:
        """A word or two in a seat's panel, in place of its level."""
        return next(filter(None, (part.doing(seat) for part in self.parts)), "")

    def idle_prompt(self) -> Text:
        return ""

    @property
    def previews(self) -> bool:
        """Whether anything may show what a play would do before it is made."""
        return True

    @property
    def topics(self) -> Topics:
        """What is on show."""
        return ALL_TOPICS.intersection(*(part.topics for part in self.parts))

    def outcome(self, about: object, carried: object) -> Preview | None:
        """The play to preview, given what is pointed at and what is being dragged."""
        return previewed(self.pending, about, carried) if self.pending and self.previews else None

    def city_room(self, layout: Layout) -> FRect:
        return layout.city

    def upcoming(self) -> Iterable[View]:
        """What the table is likely to show next, the soonest first."""
        return self.director.upcoming()

    def due(self) -> Route | None:
        """Where to go now, unasked."""
        return next(filter(None, (part.due() for part in self.parts)), None)

    def closable(self) -> Callable[[], object] | None:
        """What closes a panel of its own that is open."""
        return next(filter(None, (part.closable() for part in self.parts)), None)

    @property
    def unkept(self) -> Text:
        """What leaving the table would lose."""
        return ""

    def leave(self) -> Route:
        return leaving_question(self.unkept, going(Back())) if self.unkept else Back()

    def jump(self, view: View, moments: Sequence[Moment]) -> None:
        """To another point, given all that led there."""
        self.director.reset(view, len(moments))
        self.journal.retell(moments)
        self.staged = self._dealing = None
        for part in self.parts:
            part.on_jump()

    def turn_table(self, to_next_seat: bool) -> None:
        if to_next_seat:
            self.reseat(replace(self.seating, home=self.seating.rivals[0]))

    def reseat(self, seating: Seating) -> bool:
        """Returns whether that changes anything."""
        if changed := seating != self.seating:
            self.seating = self.journal.seating = seating
        return changed

    def resumed(self) -> None:
        """A dialog over the table has closed."""
        for part in self.parts:
            part.resumed()

    def close(self) -> None:
        for part in self.parts:
            part.close()

    # Time

    @property
    def speed(self) -> str:
        return self.app.settings.speed

    @property
    def waiting(self) -> bool:
        return any(part.waiting for part in self.parts)

    @property
    def awaits_search(self) -> bool:
        """Whether it cannot go on until the computer has answered."""
        return False

    @property
    def held_up(self) -> bool:
        """Whether there is nothing to do or to watch until the opponents are ready."""
        idle = self.uses_dock and not (self.pending or self.director.busy)
        return self.readiness.pending and idle and self.awaits_search

    @property
    def shows_tooltips(self) -> bool:
        return not any(part.hides_tooltips for part in self.parts)

    @property
    def view(self) -> View:
        return self.director.lens(self.director.view)

    @property
    def animating(self) -> bool:
        return self.director.moving and self.director.busy

    @property
    def on_stage(self) -> Staged | None:
        hidden = self.pending or any(part.hides_stage for part in self.parts)
        return None if hidden or self.view.phase is Phase.OVER else self.staged

    @property
    def count_step(self) -> CountStep | None:
        event = self.director.event
        return event if isinstance(event, CountStep) and self.director.busy else None

    @property
    def space_in_play(self) -> Space | None:
        play = self.view.resolving
        return space_of_play(self.view.city, play) if play else None

    @property
    def pace(self) -> float:
        """With few seats a round is short anyway, so each play gets longer."""
        return PACES[self.speed] * _PACE_BY_SEATS[len(self.seating.seats)]

    def skip(self) -> None:
        self.director.skip()

    def update(self, seconds: float) -> bool:
        """Returns whether the table would now look different."""
        if self.speed == "instant":
            changed = self.director.moving
            self.director.skip()
        else:
            changed = self.director.update(min(seconds, 0.1) * self.pace)
        for part in self.parts:
            changed |= part.update(seconds)
        before, self.readiness = self.readiness, self.app.engine.readiness
        return changed or before != self.readiness

    def on_event(self, event: events.Event) -> None:
        scores = self.director.coming.scores if isinstance(event, SETTLES) else None
        self.journal.add(Moment(event, scores))
        if isinstance(event, events.Revealed):
            self.staged = Staged.of(event.play, self.director.coming)
        elif isinstance(event, events.CardsPassed | events.GameEnded):
            self.staged = None
            self.drawers.end_round()
        if not isinstance(event, events.CardsDrawn | events.FirstSeatMoved):
            new_hand = isinstance(self._dealing, events.HandDiscarded)
            if not (new_hand and isinstance(event, events.DeckShuffled)):
                self._dealing = event
        for part in self.parts:
            part.on_event(event)

    def prompt(self) -> Text:
        if not self.uses_dock:
            return ""
        if self.pending and Topic.FLOOR not in self.topics:
            return _("Play it, or pick another card.") if self.pending.card else _("Pick a card.")
        if self.pending:
            return self.pending.prompt
        if self.held_up:
            return readiness_words(self.readiness)
        if step := self.count_step:
            return count_sentence(step, self.seating)
        if not self.director.busy and (idle := self.idle_prompt()):
            return idle
        if self.director.busy and (dealing := deal_sentence(self._dealing, self.seating)):
            return dealing
        return "" if self.view.round else _("Setting up the city…")
