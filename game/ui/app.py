"""The loop: the window's events, a stack of scenes, and a frame whenever something has changed."""

import gc
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame

import sprites
from game.career import Career
from game.play.daily import ParFinder
from game.play.protocols import Engine
from game.storage import Store
from game.ui.common_pictures import common_pictures
from game.ui.display import Display, next_event, waiting_events
from game.ui.i18n import _, language, set_language
from game.ui.inputs import EVENTS, GESTURES, Inputs
from game.ui.kit.ahead import Errand, Urgency, making_a_frame, worker
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter, Stroke
from game.ui.kit.text import Text, fill
from game.ui.kit.widgets import focus_ring, tooltip
from game.ui.late_frame import LateFrame
from game.ui.routes import Answer, Ask, OpenFile, Page, Route, going
from game.ui.scene import Dialog, Scene, leaving_question, veiled
from game.ui.toasts import Toasts
from game.ui.wording.saves import notice_words
from sounds import Effect, Mixer
from sprites.early import Early, in_a_frame, takes_time

FRAME = 1 / 60
_LONGEST_STEP = 0.1
"""After a stall, animation goes on from where it was."""
_PATIENCE = 0.012
"""For so long, one turn of the loop waits for a late frame."""
_TIP_DELAY = 0.4
_QUIT_WAIT = 0.4
_SAVE_AGAIN_SECONDS = 5
_NAP, _WAITING, _IDLE = 0.01, 0.02, 0.15
_AMBIENT_SECONDS = 0.15
"""People in the streets take a step this often, which is about a pixel."""
_LET_GO = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWSIZECHANGED)
_WIPED = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
"""After these, the window may have a new surface."""


class App:
    def __init__(
        self,
        engine: Engine,
        store: Store,
        router: Callable[["App", Route], None],
        size: tuple[int, int] | None = None,
    ) -> None:
        self._router = router
        self.engine = engine
        self.pars = ParFinder(engine)
        self.store = store
        self.career = Career(store, engine)
        self.career.catch_up()
        self.settings = store.settings
        self.display = Display(self.settings, size)
        self.mixer = Mixer()
        self.inputs = Inputs(self)
        self.controls = self.inputs.controls
        self.toasts = Toasts()
        self.scenes: list[Scene] = []
        self.canvas = Canvas(self.display.surface.size)
        """The last frame."""
        self.running = True
        self.on_frame: Callable[[float], None] = lambda seconds: None
        """Told of each frame, with the processor time that it took on another thread."""
        self.late: LateFrame | None = None
        self._stocking = Errand(Urgency.PERHAPS)
        self._deferred: list[pygame.Event] = []
        """What came while a frame was late."""
        self._last_frame: tuple[tuple[int, int], list[Stroke]] = (0, 0), []
        self._new_scene, self._late_cost = True, 0.0
        self._painter = Painter()
        self._still = 0
        """How many of the canvas's strokes are not of moving things."""
        self.stale = True
        """Something has changed since the last frame was drawn."""
        self.repointed = False
        """Another thing is pointed at or pressed. It needs a frame, but no click waits for one."""
        self._clock = self._since_ambient = 0.0
        self._unshown = False
        self.minimised = False
        self._pointed_at: Hashable = None
        self._pointed_for = 0.0
        self._unflushed = 0.0
        self._asking_to_quit: Scene | None = None
        self._backdrop: tuple[Hashable, pygame.Surface] | None = None
        self._bare_backdrop = False
        """The scene below the dialogs has failed to draw."""
        self.apply_settings()

    # Scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._scene_changed()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._scene_changed()
            was_dialog = isinstance(self.scene, Dialog)
            self.scenes.pop().close()
            self.scene.resumed()
            self._bare_backdrop &= len(self.scenes) > 1
            if not was_dialog:
                self.canvas.retire()
                gc.collect()  # a table holds large pictures, and refers to itself

    def home(self, then: Callable[[], object] = lambda: None) -> None:
        """Back to the first scene, the menu, and on from there. Asks if anything would be lost."""

        def leave() -> None:
            while len(self.scenes) > 1:
                self.pop()
            self.go(then())

        if self._unkept:
            self.go(leaving_question(self._unkept, leave))
        else:
            leave()

    @property
    def _unkept(self) -> Text:
        return next(filter(None, (scene.unkept for scene in self.scenes[::-1])), "")

    def go(self, wish: object) -> None:
        """Takes whatever an action returned, and follows it if it is a route."""
        if isinstance(wish, Route):
            self._router(self, wish)

    def go_unasked(self, route: Route | None) -> None:
        if route:
            self.go(route)
            if isinstance(self.scene, Dialog):
                self.inputs.guard.came_unasked()

    def recover(self, apology: Route) -> None:
        """After an error: back to the menu, with a dialog that shows even if the menu cannot."""
        while len(self.scenes) > 1:
            with self._logging_errors():
                self.scenes.pop().close()  # closing a game's scene saves it
        with self._logging_errors():
            self.scene.resumed()
        self.go_unasked(apology)
        self._bare_backdrop = True
        with self._logging_errors():
            size = self.display.surface.size
            self._below(size, self._scene_below.scale_for(size))
            self._bare_backdrop = False

    @contextmanager
    def _logging_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.store.log_error(error)

    def quit(self) -> None:
        """Asks first if anything would be lost. A second call, while it asks, is the answer."""
        self.store.save_settings()
        question = self._before_quitting()
        if not question or self.scene is self._asking_to_quit:
            self.running = False
            return
        self.go(question)
        self._asking_to_quit = self.scene

    def _before_quitting(self) -> Ask | None:
        anyway = Answer("quit_anyway", _("Quit anyway"), self._stop)
        if not self.store.flush(_QUIT_WAIT):
            text = _("The latest changes could not be written, and are lost if you quit. {reason}")
            why = self.store.why_unsaved
            reason = notice_words(why) if why else ""
            again = Answer("try_again", _("Try again"), going(Page.QUIT))
            return Ask(_("Not everything is saved"), fill(text, reason=reason), [anyway, again])
        if lost := self._unkept:
            return Ask(_("Not everything is saved"), lost, [anyway, Answer("stay", _("Stay"))])
        return None

    def _stop(self) -> None:
        self.running = False

    def _scene_changed(self) -> None:
        self.inputs.forget()
        self._backdrop, self.stale, self._new_scene = None, True, True

    # Services

    def play(self, effect: Effect) -> None:
        self.mixer.play(effect)

    def tell(self, text: Text, brief: bool = False) -> None:
        """`brief` suits what only confirms a click."""
        self.toasts.add(text, brief)
        self.stale = True

    def apply_settings(self) -> None:
        settings = self.settings
        set_language(settings.language)
        self.mixer.set_volumes(settings.effects_volume, settings.music_volume, settings.muted)

    def close(self) -> None:
        with self._logging_errors():
            self._await_late(None)
        worker.stop()
        while self.scenes:
            with self._logging_errors():  # what is unsaved must still be written
                self.scenes.pop().close()
        self.pars.close()
        self.store.save_settings()
        self.store.flush(_QUIT_WAIT)
        self.mixer.close()
        self.display.close()

    # The loop

    def run(self) -> None:
        worker.start()
        last = time.perf_counter()
        while self.running:
            events = waiting_events()
            now = time.perf_counter()
            busy, last = self.turn(now - last, events), now
            if busy:
                time.sleep(0 if self.late else max(0.0, now + FRAME - time.perf_counter()))
            elif self.running and self._rest():
                # What was waited out is no part of an animation that the event begins.
                last = time.perf_counter()

    def turn(self, seconds: float, events: list[pygame.Event]) -> bool:
        """Returns whether a frame was shown, or is on its way. Time stands still for a late one."""
        self._deferred += events
        with making_a_frame():
            if self.late:
                return self._show() if self._await_late(_PATIENCE) else True
            events, self._deferred = self._deferred, []
            if (shown := self.step(seconds, events)) or not self.late:
                self.scene.prepare()
                self._stocking.ask(None, common_pictures)
        return shown or bool(self.late or self._deferred)

    def _rest(self) -> bool:
        """Returns whether an event cut it short."""
        soon = self.scene.waiting or self.scene.animating or self._pointed_for < _TIP_DELAY
        soon |= self.inputs.held.event is not None
        until = time.perf_counter() + (_WAITING if soon else _IDLE)
        # `pygame.event.wait` looks a thousand times a second, which takes 3% of a core.
        while (event := next_event()).type == pygame.NOEVENT:
            if time.perf_counter() >= until:
                return False
            time.sleep(_NAP)
        self._take(partial(self._handle, event), event.type in GESTURES)
        return event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP)

    def step(self, seconds: float, events: list[pygame.Event] | None = None) -> bool:
        """Takes the events and moves on. Returns whether a frame was shown."""
        # What was pressed during a stall was pressed before the dialog could be seen.
        self.inputs.guard.pass_time(min(seconds, _IDLE))
        for event in waiting_events() if events is None else events:
            self._take(partial(self._handle, event), event.type in GESTURES)
        if self.inputs.held.event:
            self._take(partial(self.inputs.repeat_held_key, min(seconds, _LONGEST_STEP)), True)
        self._save_again(seconds)
        moved = min(seconds, _LONGEST_STEP) if self.scene.animating else seconds
        self.stale |= self.scene.update(moved)
        self.go_unasked(self.scene.due())
        for notice in self.store.take_notices():
            self.tell(notice_words(notice))
        self.stale |= self.toasts.update(seconds)
        self.stale |= self._pointed_for < _TIP_DELAY <= self._pointed_for + seconds
        self._pointed_for += seconds
        if self.minimised or not self.running:
            return False
        self._since_ambient += seconds
        ambient = self._since_ambient >= _AMBIENT_SECONDS and self.canvas.has_ambient
        if ambient:
            self._since_ambient, self._clock = 0.0, self._clock + _AMBIENT_SECONDS
        if self.stale or self.repointed:
            self._draw(lambda: self._begin_frame()())
        elif ambient or self.scene.moving or len(self.canvas.strokes) > self._still:
            self._draw(partial(self._move_things, ambient))
        elif not self._unshown:
            return False
        return self._await_late(_PATIENCE) and self._show()

    def _show(self) -> bool:
        self._painter.update(self.display.surface, self.canvas.strokes)
        self.display.window.flip()
        self._last_frame = self.canvas.size, list(self.canvas.strokes)
        self._unshown, cost, self._late_cost = False, self._late_cost, 0.0
        self.on_frame(cost)
        return True

    def _save_again(self, seconds: float) -> None:
        self._unflushed = self._unflushed + seconds if self.store.unsaved else 0.0
        if self._unflushed >= _SAVE_AGAIN_SECONDS:
            self._unflushed = 0.0
            self.store.flush()

    # Drawing

    def compose(self) -> None:
        """Lays the scene out, and lists its strokes and regions. No pixel changes yet."""
        self._draw(lambda: self._begin_frame()())
        self._await_late(None)

    def _draw(self, draw: Callable[[], None]) -> None:
        """Here, if that is quick. If not, the frame is late, and another thread draws it."""
        new, self._new_scene = self._new_scene, False
        if not worker.running:
            draw()
        elif new or self.display.surface.size != self.canvas.size or not _in_time(draw):
            self.late = LateFrame(self.display, self._begin_frame, self._last_frame, new)
            return
        self._tell_the_system()

    def _await_late(self, seconds: float | None) -> bool:
        """Returns whether the frame is drawn."""
        if late := self.late:
            self.late = None  # so it stays, if the drawing fails
            if not late.ready(seconds):
                self.late = late
                return False
            if late.painted_over:
                self._painter.forget()
            self._late_cost += late.cost
            self._tell_the_system()
        return True

    def _tell_the_system(self) -> None:
        focus = self.controls.focus
        self.display.take_text(self.canvas.box(focus.rect) if focus and focus.type else None)
        self.display.keep_awake(self.scene.keeps_awake)

    def _move_things(self, ambient: bool) -> None:
        del self.canvas.strokes[self._still :]
        if ambient:
            self.canvas.clock = self._clock
            self._still += self.canvas.redraw_ambient()
        self.scene.draw_moving(self.canvas)

    def _begin_frame(self) -> Callable[[], None]:
        """Only the window's thread may ask the system anything. Any can do the rest."""
        self.canvas.retire()
        size, controls = self.display.surface.size, self.controls
        sprites.fit_caches(size)
        scale = self.scene.scale_for(size)
        if controls.pointer is not None:
            controls.pointer = controls.pointer * (self.canvas.scale / scale)
        self.canvas = Canvas(size, controls, scale)
        self.canvas.clock = self._clock
        return partial(self._compose, self.canvas, self._scene_below.scale_for(size))

    def _compose(self, canvas: Canvas, scale_below: float) -> None:
        if isinstance(self.scene, Dialog):
            canvas.backdrop(self._dimmed_backdrop(canvas, scale_below, self.scene.blurs))
        self.scene.lay_out(canvas.bounds, canvas.scale)
        self.scene.draw(canvas)
        self.toasts.draw(canvas)
        self.controls.regions = canvas.regions
        target = self.controls.target
        if target and self.controls.by_keyboard:
            focus_ring(canvas, target.rect)
        pointed_at = target.id if target else None
        if pointed_at != self._pointed_at:
            self._pointed_at, self._pointed_for = pointed_at, 0.0
        lingering = self._pointed_for >= _TIP_DELAY and not self.controls.held_down
        if (
            target
            and target.tip
            and lingering
            and self.scene.shows_tooltips
            and not self.inputs.just_clicked
        ):
            tooltip(canvas, target.tip() if callable(target.tip) else target.tip, target.rect)
        self._still = len(canvas.strokes)
        self.scene.draw_moving(canvas)
        # What lies under the pointer may have changed with this very frame.
        drawn_for = canvas.target.id if canvas.target else None
        self.stale, self.repointed = False, drawn_for != pointed_at
        self._unshown = True

    def _dimmed_backdrop(self, canvas: Canvas, scale: float, blurred: bool) -> pygame.Surface:
        key = canvas.size, language(), blurred
        if not self._backdrop or self._backdrop[0] != key:
            takes_time()
            picture = pygame.Surface(canvas.size, 0, 32)
            if not self._bare_backdrop:
                Painter().update(picture, self._below(canvas.size, scale).strokes)
            self._backdrop = key, veiled(picture, blurred)
        return self._backdrop[1]

    @property
    def _scene_below(self) -> Scene:
        """The one under the dialogs."""
        return next(scene for scene in self.scenes[::-1] if not isinstance(scene, Dialog))

    def _below(self, size: tuple[int, int], scale: float) -> Canvas:
        scene, below = self._scene_below, Canvas(size, scale=scale)
        scene.lay_out(below.bounds, below.scale)
        scene.draw(below)
        scene.draw_moving(below)
        return below

    # Events

    def _take(self, handle: Callable[[], None], aimed: bool) -> None:
        """What is aimed must meet the regions of the game as it is, not those of an older frame."""
        if aimed and self.stale:
            self.compose()
        handle()
        if self.inputs.put_off:
            self.compose()
            self.inputs.finish()
            self.stale = True

    def _handle(self, event: pygame.Event) -> None:
        kind = event.type
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif kind in EVENTS:
            self.inputs.handle(event)
        elif kind == pygame.DROPFILE:
            self.go(OpenFile(event.file))
        elif kind in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
            self.mixer.device_changed()
        else:
            self._window_event(kind)
        self.stale |= kind not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)

    def _window_event(self, kind: int) -> None:
        if kind in _WIPED:
            self._painter.forget()
        if kind in _LET_GO:
            self.controls.let_go()
        if kind == pygame.WINDOWMAXIMIZED or (kind == pygame.WINDOWRESTORED and not self.minimised):
            self.display.remember_maximised(kind == pygame.WINDOWMAXIMIZED)
        if kind == pygame.WINDOWSIZECHANGED:
            self.display.remember_size()
        elif kind == pygame.WINDOWLEAVE and not self.controls.held_down:
            self.controls.pointer = None
        elif kind == pygame.WINDOWMINIMIZED:
            self.minimised = True
            self.inputs.window_minimised()
        elif kind in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED):
            self.minimised = False


def _in_time(draw: Callable[[], None]) -> bool:
    try:
        with in_a_frame():
            draw()
    except Early:
        return False
    return True
