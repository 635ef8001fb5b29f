"""The loop: the window's events, a stack of scenes, and a frame whenever something has changed."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from game.career import Career
from game.play.daily import ParFinder
from game.play.protocols import Engine
from game.storage import Store
from game.ui.common_pictures import common_pictures
from game.ui.display import Display, next_event, waiting_events
from game.ui.frames import Frames
from game.ui.i18n import _, language, set_language
from game.ui.inputs import EVENTS, GESTURES, Inputs
from game.ui.kit.ahead import Errand, Urgency, making_a_frame, worker
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Text, fill
from game.ui.routes import Answer, Ask, OpenFile, Page, Route, going
from game.ui.scene import Dialog, Scene, leaving_question
from game.ui.toasts import Toasts
from game.ui.wording.saves import notice_words
from sounds import Effect, Mixer

FRAME = 1 / 60
_LONGEST_STEP = 0.1
"""After a stall, animation goes on from where it was."""
_QUIT_WAIT = 0.4
_SAVE_AGAIN_SECONDS = 5
_NAP, _WAITING, _IDLE = 0.01, 0.02, 0.15
_CLOSE = (pygame.QUIT, pygame.WINDOWCLOSE)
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
        self.frames = Frames(self.display, self.controls, self.scenes, self.toasts)
        self.running, self.minimised, self._frozen = True, False, False
        self._littered = False
        """A scene has been closed, and a table refers to itself."""
        self._stocking = Errand(Urgency.PERHAPS)
        self._deferred: list[pygame.Event] = []
        """What came while a frame was late."""
        self._unflushed = 0.0
        self._asking_to_quit: Scene | None = None
        self.apply_settings()

    @property
    def canvas(self) -> Canvas:
        return self.frames.canvas

    # Scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if not isinstance(scene, Dialog):
            for below in self.scenes:
                below.put_away(for_long=below is not self.scene)
        self.scenes.append(scene)
        self._scene_changed()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._scene_changed()
            closed = self.scenes.pop()
            closed.put_away(for_long=True)
            closed.close()
            self.scene.resumed()
            self.frames.bare_backdrop &= len(self.scenes) > 1
            self._littered |= not isinstance(closed, Dialog)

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
        with self._logging_errors():
            self.frames.try_backdrop()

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
        self.frames.scene_changed()

    # Services

    def play(self, effect: Effect) -> None:
        self.mixer.play(effect)

    def tell(self, text: Text, brief: bool = False) -> None:
        """`brief` suits what only confirms a click."""
        self.toasts.add(text, brief)
        self.frames.stale = True

    def apply_settings(self) -> None:
        settings = self.settings
        set_language(settings.language)
        self.mixer.set_volumes(settings.effects_volume, settings.music_volume, settings.muted)

    def close(self) -> None:
        with self._logging_errors():
            self.frames.await_late()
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
                time.sleep(0 if self.frames.late else max(0.0, now + FRAME - time.perf_counter()))
            elif self.running and self._rest():
                # What was waited out is no part of an animation that the event begins.
                last = time.perf_counter()

    def turn(self, seconds: float, events: list[pygame.Event]) -> bool:
        """Returns whether a frame was shown, or is on its way. Time stands still for a late one."""
        self._deferred += [each for each in events if not self._is_blind(each)]
        tidy = len(self.scenes) == 1 and not self._littered
        if tidy and not self._frozen and not self.engine.readiness.pending:
            # `tidy_up` need not search numba for cycles. An open table would never be freed.
            gc.freeze()
            self._frozen = True
        with making_a_frame():
            if self.frames.late:
                self.frames.update()
                return True
            events, self._deferred = self._deferred, []
            if (shown := self.step(seconds, events)) or not self.frames.late:
                self.scene.prepare()
                self._stocking.ask(language(), common_pictures)
        return shown or bool(self.frames.late or self._deferred)

    def _is_blind(self, event: pygame.Event) -> bool:
        """Whether it would press on, or answer, a scene that has not been shown yet."""
        if not (self.frames.late and self.frames.late.of_a_new_scene):
            return False
        asking = self.scene is self._asking_to_quit
        return event.type == pygame.MOUSEBUTTONDOWN or (asking and event.type in _CLOSE)

    @property
    def _expectant(self) -> bool:
        soon = self.scene.waiting or self.scene.animating or self.frames.tip_is_due
        return soon or self.inputs.held.event is not None

    def tidy_up(self) -> None:
        """A full collection takes a few frames, so it waits until none is expected."""
        if self._littered and not self._expectant:
            self._littered = False
            gc.collect()

    def _rest(self) -> bool:
        """Returns whether an event cut it short."""
        until = time.perf_counter() + (_WAITING if self._expectant else _IDLE)
        # `pygame.event.wait` looks a thousand times a second, which takes 3% of a core.
        while (event := next_event()).type == pygame.NOEVENT:
            if time.perf_counter() >= until:
                self.tidy_up()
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
        if held := self.inputs.held.due(min(seconds, _LONGEST_STEP)):
            self._take(partial(self.inputs.repeat, held), True)
        self._save_again(seconds)
        moved = min(seconds, _LONGEST_STEP) if self.scene.animating else seconds
        self.frames.stale |= self.scene.update(moved)
        self.go_unasked(self.scene.due())
        for notice in self.store.take_notices():
            self.tell(notice_words(notice))
        self.frames.stale |= self.toasts.update(seconds)
        self.frames.pass_time(seconds)
        return self.running and not self.minimised and self.frames.update()

    def _save_again(self, seconds: float) -> None:
        self._unflushed = self._unflushed + seconds if self.store.unsaved else 0.0
        if self._unflushed >= _SAVE_AGAIN_SECONDS:
            self._unflushed = 0.0
            self.store.flush()

    # Events

    def _take(self, handle: Callable[[], None], aimed: bool) -> None:
        """What is aimed must meet the regions of the game as it is, not those of an older frame."""
        if aimed and self.frames.stale:
            self.frames.compose()
        handle()
        if self.inputs.put_off:
            self.frames.compose()
            self.inputs.finish()
            self.frames.stale = True

    def _handle(self, event: pygame.Event) -> None:
        kind = event.type
        if kind in _CLOSE:
            self.quit()
        elif kind in EVENTS:
            self.inputs.handle(event)
        elif kind == pygame.DROPFILE:
            self.go(OpenFile(event.file))
        elif kind in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
            self.mixer.device_changed()
        else:
            self._window_event(kind)
        self.frames.stale |= kind not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)

    def _window_event(self, kind: int) -> None:
        if kind in _WIPED:
            self.frames.painter.forget()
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
