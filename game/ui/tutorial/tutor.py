"""The guide of the tutorial: lessons first, then a free game on from where they stop."""

from functools import partial

from game.play.beats import Beat
from game.rules import Move, Phase, Space, events
from game.ui.city.marks import Marks
from game.ui.i18n import _, signed
from game.ui.kit.text import Text, icon, rich
from game.ui.panels.city_regions import mark_leaders
from game.ui.panels.frame import Frame
from game.ui.routes import (
    Answer,
    Ask,
    Page,
    Restart,
    Route,
    going,
)
from game.ui.table.part import Aid, Part, Side, Withheld
from game.ui.table.play_mode import PlayMode
from game.ui.table.tips import Tips
from game.ui.topics import Topic, Topics
from game.ui.tutorial.exhibits import draw_exhibit
from game.ui.tutorial.lessons import STEPS, opened_by
from game.ui.tutorial.pointer import Pointer, correction, draw_pointer, pointer_for
from game.ui.tutorial.progress import FREE, accepts, learners_entries, step_to_resume, steps_for
from game.ui.tutorial.rival import Rival
from game.ui.tutorial.speech_panel import SPEECH_HEIGHT, Buttons, Speech, draw_speech
from game.ui.tutorial.spotlight import city_places, draw_spotlight, places_of, shade_others
from game.ui.tutorial.step import LEARNER, Step
from game.ui.wording import words
from sprites import palette

_MISSES_BEFORE_HELP = 2


class Tutor(Part):
    """`settings.tutorial_step` counts steps from 1, and goes one past them for the free game."""

    def __init__(self, mode: PlayMode, tips: Tips) -> None:
        self._mode, self._tips, live = mode, tips, mode.live
        self.index = step_to_resume(live.record, mode.app.settings.tutorial_step - 1)
        self.speaking = False
        """Whether the table has caught up with the step."""
        self._misses = 0
        live.players = [each and Rival(lambda: bool(self.step), each) for each in live.players]
        mode.director.gate = self._may_show
        if self.step and self.step.pause:
            self._rewind()
        mode.just_resumed = False
        self._remember(self.index + 1)
        # Unlike other games, this one is worth resuming before the first decision.
        live.save()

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
        return pointer_for(step.move, self._mode.pending) if self._mode.pending else None

    @property
    def callout(self) -> Pointer | None:
        """The pointer, while it is drawn."""
        puzzling = self.step and self.step.clue and self._misses < _MISSES_BEFORE_HELP
        return self.pointer if self._mode.pending and not puzzling else None

    @property
    def topics(self) -> Topics:
        return opened_by(self.index + self.speaking) if self.step else super().topics

    @property
    def covers_dock(self) -> bool:
        """Until it holds the tiles, it would be an empty box while a step is read."""
        return self.speaking and self.holds_decision and Topic.FLOOR not in self.topics

    @property
    def hides_stage(self) -> bool:
        return bool(self.step and self.speaking)

    @property
    def hides_tooltips(self) -> bool:
        return self.callout is not None

    @property
    def holds_decision(self) -> bool:
        """Nothing can be picked while a step is only to be read."""
        return bool(self.step and not self.step.move)

    def objection(self, move: Move) -> Text:
        step = self.step
        if not (step and step.move) or accepts(step.move, move):
            return ""
        self._misses += 1
        return correction(step, move, self._mode.view)

    # From step to step

    def update(self, seconds: float) -> bool:
        before = self.index, self.speaking
        self._follow_log()
        self.speaking = self.speaking or self._caught_up()
        return before != (self.index, self.speaking)

    def after_move(self) -> None:
        self._follow_log()

    def on_event(self, event: events.Event) -> None:
        if self.step:  # whatever would raise a tip here has a step of its own
            self._tips.dismiss()

    def _follow_log(self) -> None:
        if self.step and self.index not in (possible := steps_for(self._mode.live.game.log)):
            self._go_to(possible[0])
        if self._mode.live.game.finished:
            self._remember(0)

    def _go_to(self, index: int) -> None:
        self.index, self._misses = index, 0
        self.speaking = self._caught_up()
        self._mode.drawers.toggle(None)
        self._remember(index + 1)
        if self.step:
            self._mode.chapter += 1
        self._mode.offer_decision()

    def _remember(self, number: int) -> None:
        if self._mode.app.settings.tutorial_step != number:
            self._mode.app.settings.tutorial_step = number
            self._mode.app.store.save_settings()

    def _may_show(self, beat: Beat) -> bool:
        return not (self.step and self.step.pause and self.step.pause.stops(beat.event))

    def _caught_up(self) -> bool:
        if self._mode.director.busy:
            return not self._mode.director.moving
        return LEARNER in self._mode.live.game.waiting_for and not self._mode.live.held

    def _rewind(self) -> None:
        """Brings back the moment within the last round that the step speaks of."""
        self._mode.show_again(learners_entries(self._mode.live.game.log)[-1])
        self._mode.director.skip()

    # Skipping and starting again

    def _ask_to_skip(self) -> Route:
        text = _("The game goes on from here without guidance, against the Easy opponent.")
        answers = [
            Answer("keep_learning", _("Keep learning")),
            Answer("skip_lessons", _("Skip the guide"), self._skip_lessons),
        ]
        return Ask(_("Skip the guide?"), text, answers)

    def _skip_lessons(self) -> Route:
        if self._mode.pending:
            self._mode.pending.clear()
        self._go_to(FREE)
        return Page.TABLE

    def _ask_to_restart(self) -> Route:
        text = _("This tutorial game is thrown away, and the guide begins from the first step.")
        answers = [
            Answer(
                "restart_tutorial",
                _("Start again"),
                going(Restart(self._mode.game.id, self._mode.live.record, self._mode.game.seats)),
            ),
            Answer("keep", _("Keep this game")),
        ]
        return Ask(_("Start the tutorial again?"), text, answers)

    def pause_choices(self) -> list[Answer]:
        skip = [Answer("ask_to_skip", _("Skip the guide"), self._ask_to_skip)] if self.step else []
        return [*skip, Answer("restart", _("Start the tutorial again"), self._ask_to_restart)]

    # Drawing

    def withholds(self, aid: Aid) -> Withheld | None:
        if not self.step:
            return None
        # From the step that introduces them on, the buttons look as they will in the free game.
        introduced = Topic.TOOLS in self.topics
        return Withheld(_("Available after the guided rounds.") if introduced else "")

    def side(self) -> Side | None:
        return Side(SPEECH_HEIGHT) if self.step else None

    def mark(self, marks: Marks, about: object) -> None:
        step, city = self.step, self._mode.view.city
        if not (step and self.speaking):
            return
        spaces = [subject for subject in step.subjects if isinstance(subject, Space)]
        if step.move and self._mode.view.phase is Phase.CHOOSE:
            marks.lit.update(dict.fromkeys(spaces, palette.GOLD))
        if step.shows_places:
            marks.offered = {city.space_of(card) for card in self._mode.view.me.hand}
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
        if self.speaking and step.exhibit:
            draw_exhibit(frame, step.exhibit)
        if self.speaking and not step.move:
            draw_spotlight(frame, step.subjects)
        draw_speech(frame.canvas, frame.layout.side, self._speech(step), self._buttons(step))
        if self._mode.pending and (pointer := self.callout):
            shade_others(frame, self._mode.pending, (*pointer.regions, *step.subjects))
            rects = [rect for id in pointer.regions for rect in places_of(frame, id)]
            keep_clear = [*city_places(frame), *places_of(frame, "speech")]
            draw_pointer(frame.canvas, rects, pointer, keep_clear)

    def _speech(self, step: Step) -> Speech:
        if not self.speaking:
            return Speech("eye", _("Watch the table"), "", self.index + 1, FREE)
        text = step.words(self._mode.seating)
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
