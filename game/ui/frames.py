"""Makes the window's frames from its scenes, and shows them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

import pygame

import sprites
from game.ui.display import Display
from game.ui.i18n import language
from game.ui.kit.ahead import worker
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.painter import Painter, Stroke
from game.ui.kit.widgets import focus_ring, tooltip
from game.ui.late_frame import LateFrame
from game.ui.scene import Dialog, Scene, veiled
from game.ui.toasts import Toasts
from sprites.early import Early, in_a_frame, takes_time

_PATIENCE = 0.012
"""For so long, one turn of the loop waits for a late frame."""
_TIP_DELAY = 0.4
_AMBIENT_SECONDS = 0.15
"""People in the streets take a step this often, which is about a pixel."""


class Frames:
    def __init__(
        self, display: Display, controls: Controls, scenes: Sequence[Scene], toasts: Toasts
    ) -> None:
        self._display, self._controls, self._scenes = display, controls, scenes
        self._toasts = toasts
        self.canvas = Canvas(display.surface.size)
        """The last frame."""
        self.stale = True
        """Something has changed since the last frame was drawn."""
        self.repointed = False
        """Another thing is pointed at or pressed. It needs a frame, but no click waits for one."""
        self.just_clicked = False
        """Until the pointer moves on, a tooltip would only be in the way."""
        self.bare_backdrop = False
        """The scene below the dialogs has failed to draw."""
        self.late: LateFrame | None = None
        self.on_shown: Callable[[float], None] = lambda seconds: None
        """Told of each frame, with the processor time that it took on another thread."""
        self.painter = Painter()
        self._shown: tuple[tuple[int, int], list[Stroke]] = (0, 0), []
        self._new_scene, self._unshown, self._late_cost = True, False, 0.0
        self._still = 0
        """How many of the canvas's strokes are not of moving things."""
        self._clock = self._since_ambient = 0.0
        self._pointed_at: Hashable = None
        self._pointed_for = 0.0
        self._backdrop: tuple[Hashable, pygame.Surface] | None = None

    def scene_changed(self) -> None:
        self._backdrop, self.stale, self._new_scene = None, True, True

    @property
    def tip_is_due(self) -> bool:
        return self._pointed_for < _TIP_DELAY

    def pass_time(self, seconds: float) -> None:
        self.stale |= self._pointed_for < _TIP_DELAY <= self._pointed_for + seconds
        self._pointed_for += seconds
        self._since_ambient += seconds

    def update(self) -> bool:
        """Shows a frame, if anything has changed and that frame is not late."""
        if not self.late:
            ambient = self._since_ambient >= _AMBIENT_SECONDS and self.canvas.has_ambient
            if ambient:
                self._since_ambient, self._clock = 0.0, self._clock + _AMBIENT_SECONDS
            if self.stale or self.repointed:
                self._draw(lambda: self._begin()())
            elif ambient or self._scenes[-1].moving or len(self.canvas.strokes) > self._still:
                self._draw(partial(self._move_things, ambient))
            elif not self._unshown:
                return False
        if not self.await_late(_PATIENCE):
            return False
        self.painter.update(self._display.surface, self.canvas.strokes)
        self._display.window.flip()
        self._shown = self.canvas.size, list(self.canvas.strokes)
        self._unshown, cost, self._late_cost = False, self._late_cost, 0.0
        self.on_shown(cost)
        return True

    def compose(self) -> None:
        """Lays the scene out, and lists its strokes and regions. No pixel changes yet."""
        self._draw(lambda: self._begin()())
        self.await_late()

    def await_late(self, seconds: float | None = None) -> bool:
        """Returns whether the frame is drawn."""
        if late := self.late:
            self.late = None  # so it stays, if the drawing fails
            if not late.ready(seconds):
                self.late = late
                return False
            if late.painted_over:
                self.painter.forget()
            self._late_cost += late.cost
            self._tell_the_system()
        return True

    def try_backdrop(self) -> None:
        """Raises what drawing the scene under the dialogs raises."""
        size, self.bare_backdrop = self._display.surface.size, True
        self._below(size, self._scene_below.scale_for(size))
        self.bare_backdrop = False

    def _draw(self, draw: Callable[[], None]) -> None:
        """Here, if that is quick. If not, the frame is late, and another thread draws it."""
        new, self._new_scene = self._new_scene, False
        if not worker.running:
            draw()
        elif new or self._display.surface.size != self.canvas.size or not _in_time(draw):
            self.late = LateFrame(self._display, self._begin, self._shown, new)
            return
        self._tell_the_system()

    def _tell_the_system(self) -> None:
        focus = self._controls.focus
        self._display.take_text(self.canvas.box(focus.rect) if focus and focus.type else None)
        self._display.keep_awake(self._scenes[-1].keeps_awake)

    def _move_things(self, ambient: bool) -> None:
        del self.canvas.strokes[self._still :]
        if ambient:
            self.canvas.clock = self._clock
            self._still += self.canvas.redraw_ambient()
        self._scenes[-1].draw_moving(self.canvas)

    def _begin(self) -> Callable[[], None]:
        """Only the window's thread may ask the system anything. Any can do the rest."""
        self.canvas.retire()
        size, controls = self._display.measure(), self._controls
        sprites.fit_caches(size)
        scale = self._scenes[-1].scale_for(size)
        if controls.pointer is not None:
            controls.pointer = controls.pointer * (self.canvas.scale / scale)
        self.canvas = Canvas(size, controls, scale)
        self.canvas.clock = self._clock
        return partial(self._compose, self.canvas, self._scene_below.scale_for(size))

    def _compose(self, canvas: Canvas, scale_below: float) -> None:
        scene, controls = self._scenes[-1], self._controls
        if isinstance(scene, Dialog):
            canvas.backdrop(self._dimmed_backdrop(canvas, scale_below, scene.blurs))
        scene.lay_out(canvas.bounds, canvas.scale)
        scene.draw(canvas)
        self._toasts.draw(canvas)
        controls.regions = canvas.regions
        target = controls.target
        if target and controls.by_keyboard:
            focus_ring(canvas, target.rect)
        pointed_at = target.id if target else None
        if pointed_at != self._pointed_at:
            self._pointed_at, self._pointed_for = pointed_at, 0.0
        lingering = not (self.tip_is_due or controls.held_down or self.just_clicked)
        if target and target.tip and lingering and scene.shows_tooltips:
            tip = target.tip() if callable(target.tip) else target.tip
            tooltip(canvas, tip, target.tip_beside or target.rect)
        self._still = len(canvas.strokes)
        scene.draw_moving(canvas)
        # What lies under the pointer may have changed with this very frame.
        drawn_for = canvas.target.id if canvas.target else None
        self.stale, self.repointed = False, drawn_for != pointed_at
        self._unshown = True

    def _dimmed_backdrop(self, canvas: Canvas, scale: float, blurred: bool) -> pygame.Surface:
        key = canvas.size, language(), blurred
        if not self._backdrop or self._backdrop[0] != key:
            takes_time()
            picture = pygame.Surface(canvas.size, 0, 32)
            if not self.bare_backdrop:
                Painter().update(picture, self._below(canvas.size, scale).strokes)
            self._backdrop = key, veiled(picture, blurred)
        return self._backdrop[1]

    @property
    def _scene_below(self) -> Scene:
        """The one under the dialogs."""
        return next(scene for scene in self._scenes[::-1] if not isinstance(scene, Dialog))

    def _below(self, size: tuple[int, int], scale: float) -> Canvas:
        scene, below = self._scene_below, Canvas(size, scale=scale)
        scene.lay_out(below.bounds, below.scale)
        scene.draw(below)
        scene.draw_moving(below)
        return below


def _in_time(draw: Callable[[], None]) -> bool:
    try:
        with in_a_frame():
            draw()
    except Early:
        return False
    return True
