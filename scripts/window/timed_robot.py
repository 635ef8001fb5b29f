"""A robot that works the window at a person's pace, frame by frame, and times each frame."""

import time
from collections.abc import Hashable
from typing import NamedTuple

import pygame

from game.play.protocols import Player
from game.ui.app import FRAME, App
from game.ui.display import waiting_events
from game.ui.kit.ahead import worker
from scripts.window.robot import Robot

_GESTURES = pygame.KEYDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
_AIMING_SECONDS = 0.15


class Timing(NamedTuple):
    """Of one frame, in seconds. A late one takes several turns of the loop."""

    place: str
    thread: float
    """The processor time of the window's thread, in its longest turn."""
    elsewhere: float
    """That of the thread which drew it, if it was late."""
    wall: float
    """Until it was shown."""
    answer: float | None
    """After a click or a key: until the window showed anything new."""

    @property
    def cost(self) -> float:
        return self.thread + self.elsewhere


class TimedRobot(Robot):
    """Every step is one frame of the window's own loop, whatever time is asked for."""

    hasty = False
    """Whether it goes on without waiting for a late frame, as when it drags the window's edge."""

    def __init__(self, app: App, player: Player | None = None) -> None:
        self.timings: list[Timing] = []
        self.place = ""
        self._shown, self._elsewhere = False, 0.0
        app.frames.on_shown = self._note_frame
        worker.start()
        super().__init__(app, player)

    def _note_frame(self, elsewhere: float) -> None:
        self._shown, self._elsewhere = True, self._elsewhere + elsewhere

    def step(self, seconds: float = FRAME) -> None:
        app, events, began = self.app, waiting_events(), time.perf_counter()
        asked = any(event.type in _GESTURES for event in events)
        self._shown, self._elsewhere, thread, answer = False, 0.0, 0.0, None
        while True:
            used = time.thread_time()
            app.turn(FRAME, events)
            thread, wall = max(thread, time.thread_time() - used), time.perf_counter() - began
            if asked and answer is None and (not app.frames.late or app.frames.late.painted_over):
                answer = wall
            if not app.frames.late or self.hasty:
                break
            events = []
        if self._shown or app.frames.late or thread > FRAME / 2:
            self.timings.append(Timing(self.place, thread, self._elsewhere, wall, answer))
        else:
            app.tidy_up()
        self.after_step()
        time.sleep(max(0.0, began + FRAME - time.perf_counter()))

    def run_for(self, seconds: float, step: float = FRAME) -> None:
        super().run_for(seconds, FRAME)

    def settle(self) -> None:
        self.until(lambda: not self._shown)

    def click(self, id: Hashable, button: int = pygame.BUTTON_LEFT) -> None:
        self.read_the_dialog()
        self.hover(id)
        self.run_for(_AIMING_SECONDS)
        super().click(id, button)
