"""The tutorial's table: lessons first, then a free game on from where they stop."""

from dataclasses import replace
from functools import partial

from game.play.beats import Beat
from game.play.protocols import Engine, Player
from game.play.seats import Seats
from game.rules import Move, Phase, Space, events
from game.rules.record import Record
from game.storage import Save
from game.ui.city.marks import Marks
from game.ui.i18n import _, signed
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, icon, rich
from game.ui.panels.city_regions import mark_leaders
from game.ui.panels.drawers import Drawer
from game.ui.panels.frame import Frame
from game.ui.panels.stage import Staged
from game.ui.routes import (
    Answer,
    Ask,
    Page,
    Restart,
    Route,
    going,
)
from game.ui.scene import Host
from game.ui.table.play_mode import PlayMode
from game.ui.tutorial.lessons import STEPS
from game.ui.tutorial.pointer import Pointer, correction, draw_pointer, pointer_for
from game.ui.tutorial.progress import FREE, accepts, learners_entries, step_to_resume, steps_for
from game.ui.tutorial.rival import Rival
from game.ui.tutorial.speech_panel import SPEECH_HEIGHT, Buttons, Speech, draw_speech
from game.ui.tutorial.spotlight import city_places, draw_spotlight, places_of, shade_others
from game.ui.tutorial.step import Step
from game.ui.wording import words
from sprites import palette

_MISSES_BEFORE_HELP = 2
_HELP = ("undo", "redo", "hint", "last_round")


class TutorialMode(PlayMode):
    """`settings.tutorial_step` counts steps from 1, and goes one past them for the free game."""

    def __init__(self, app: Host, record: Record, save: Save) -> None:
        self.index = step_to_resume(record, app.settings.tutorial_step - 1)
        self.speaking = False
        """Whether the table has caught up with the step."""
        self._misses = 0
        self._opened_for: tuple[int, bool] | None = None
        super().__init__(app, record, save)
        self.director.gate = self._may_show
        if self.step and self.step.pause:
            self._rewind()
        self.just_resumed = False
        self._remember(self.index + 1)
        # Unlike other games, this one is worth resuming before the first decision.
        self.live.save()

    @property
    def step(self) -> Step | None:
        return STEPS[self.index] if self.index < FREE else None

    @property
    def pointer(self) -> Pointer | None:
        """What to click next."""
        step = self.step
        if not (step and self.speaking):
            return None
        if not step.move:
            return Pointer(("next",))
        return pointer_for(step.move, self.pending) if self.pending else None

    @property
    def callout(self) -> Pointer | None:
        """The pointer, while it is drawn."""
        puzzling = self.step and self.step.clue and self._misses < _MISSES_BEFORE_HELP
        return self.pointer if self.pending and not puzzling else None

    @property
    def on_stage(self) -> Staged | None:
        return None if self.step and self.speaking else super().on_stage

    @property
    def shows_tooltips(self) -> bool:
        return self.callout is None

    def players(self, seats: Seats, engine: Engine) -> list[Player | None]:
        return [
            player and Rival(lambda: self.step is not None, player)
            for player in super().players(seats, engine)
        ]

    def objection(self, move: Move) -> Text:
        step = self.step
        if not (step and step.move) or accepts(step.move, move):
            return ""
        self._misses += 1
        return correction(step, move, self.view)

    # From step to step

    def update(self, seconds: float) -> bool:
        before = self.index, self.speaking
        changed = super().update(seconds)
        self._follow_log()
        self.speaking = self.speaking or self._caught_up()
        if self._opened_for != (self.index, self.speaking):
            self._open_what_is_meant()
        return changed or before != (self.index, self.speaking)

    def _open_what_is_meant(self) -> None:
        self._opened_for = self.index, self.speaking
        step = self.step if self.speaking else None
        self.drawers.open = Drawer.SCORES if step and step.opens_scores else None

    def submit(self, move: Move) -> None:
        super().submit(move)
        self._follow_log()

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        if self.step:  # whatever would raise a tip here has a step of its own
            self.tips.dismiss()

    def _follow_log(self) -> None:
        if self.step and self.index not in (possible := steps_for(self.live.game.log)):
            self._go_to(possible[0])
        if self.live.game.finished:
            self._remember(0)

    def _go_to(self, index: int) -> None:
        self.index, self._misses = index, 0
        self.speaking = self._caught_up()
        self._open_what_is_meant()
        self._remember(index + 1)
        if self.step:
            self.chapter += 1
        self.offer_decision()

    def _remember(self, number: int) -> None:
        if self.app.settings.tutorial_step != number:
            self.app.settings.tutorial_step = number
            self.app.store.save_settings()

    def _may_show(self, beat: Beat) -> bool:
        return not (self.step and self.step.pause and self.step.pause.stops(beat.event))

    def _caught_up(self) -> bool:
        if self.director.busy:
            return not self.director.moving
        return self.seat in self.live.game.waiting_for and not self.live.held

    def offer_decision(self) -> bool:
        # Nothing can be picked while a step is only to be read.
        if self.step and not self.step.move:
            closed = self.pending is not None
            self.close_pending()
            return closed
        return super().offer_decision()

    def _rewind(self) -> None:
        """Brings back the moment within the last round that the step speaks of."""
        self.show_again(learners_entries(self.live.game.log)[-1])
        self.director.skip()

    # Skipping and starting again

    def _ask_to_skip(self) -> Route:
        text = _("The game goes on from here without guidance, against the Easy opponent.")
        answers = [
            Answer("keep_learning", _("Keep learning")),
            Answer("skip_lessons", _("Skip the guide"), self._skip_lessons),
        ]
        return Ask(_("Skip the guide?"), text, answers)

    def _skip_lessons(self) -> Route:
        if self.pending:
            self.pending.clear()
        self._go_to(FREE)
        return Page.TABLE

    def _ask_to_restart(self) -> Route:
        text = _("This tutorial game is thrown away, and the guide begins from the first step.")
        answers = [
            Answer(
                "restart_tutorial",
                _("Start again"),
                going(Restart(self.save_id, self.live.record, self.seats)),
            ),
            Answer("keep", _("Keep this game")),
        ]
        return Ask(_("Start the tutorial again?"), text, answers)

    def pause_choices(self) -> list[Answer]:
        skip = [Answer("ask_to_skip", _("Skip the guide"), self._ask_to_skip)] if self.step else []
        return [*skip, Answer("restart", _("Start the tutorial again"), self._ask_to_restart)]

    # Drawing

    @property
    def may_undo(self) -> bool:
        return not self.step and super().may_undo

    def commands(self) -> list[Command]:
        step, note = self.step, _("Available after the guided rounds.")
        if not step:
            return super().commands()
        # The step that introduces them does not show them greyed out.
        explain = partial(self.app.tell, note)
        return [
            replace(each, run=explain, enabled=each.id in step.subjects)
            if each.id in _HELP
            else each
            for each in super().commands()
        ]

    @property
    def side_height(self) -> float:
        return SPEECH_HEIGHT if self.step else super().side_height

    @property
    def side_stays(self) -> bool:
        return bool(self.step)

    def mark(self, marks: Marks, about: object) -> None:
        super().mark(marks, about)
        step, city = self.step, self.view.city
        if not (step and self.speaking):
            return
        spaces = [subject for subject in step.subjects if isinstance(subject, Space)]
        if step.move and self.view.phase is Phase.CHOOSE:
            marks.lit.update(dict.fromkeys(spaces, palette.GOLD))
        if step.shows_places:
            marks.offered = {city.space_of(card) for card in self.view.me.hand}
        if step.shows_leaders:
            meant = (each for each in city.districts if not spaces or spaces[0] in each.spaces)
            mark_leaders(marks, city, tuple(meant))
        for space in spaces if step.shows_yields else ():
            building = city.buildings[space]
            item = icon(words.ITEM_ICONS[building.colour.item])
            marks.labels[space] = rich(signed(building.height), item), "paper"

    def draw_over(self, frame: Frame) -> None:
        step = self.step
        if not step:
            return
        if self.speaking and not step.move:
            draw_spotlight(frame, step.subjects)
        draw_speech(frame.canvas, frame.layout.side, self._speech(step), self._buttons(step))
        if self.pending and (pointer := self.callout):
            shade_others(frame, self.pending, (*pointer.regions, *step.subjects))
            rects = [rect for id in pointer.regions for rect in places_of(frame, id)]
            keep_clear = [*city_places(frame), *places_of(frame, "speech")]
            draw_pointer(frame.canvas, rects, pointer.label, keep_clear)

    def _speech(self, step: Step) -> Speech:
        if not self.speaking:
            return Speech("eye", _("Watch the table"), "", self.index + 1, FREE)
        text = step.words(self.seating)
        return Speech(step.icon, _(step.title), text, self.index + 1, FREE, bool(step.move))

    def _buttons(self, step: Step) -> Buttons:
        if not self.speaking:
            return Buttons(self._ask_to_skip)
        # Only as far back as the table still shows what was spoken of.
        before = STEPS[self.index - 1]
        may_go_back = self.index and not before.move and before.pause is step.pause
        back = partial(self._go_to, self.index - 1) if may_go_back else None
        forward = None if step.move else partial(self._go_to, self.index + 1)
        return Buttons(self._ask_to_skip, back, forward)
