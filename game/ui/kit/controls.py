"""Turns the pointer and the keys into calls on the regions of the last frame."""

from collections.abc import Callable, Hashable

from pygame import Vector2

from game.ui.kit.regions import Region, neighbour, topmost

_DRAG_START = 7
_ARROWS = {
    "left": Vector2(-1, 0),
    "right": Vector2(1, 0),
    "up": Vector2(0, -1),
    "down": Vector2(0, 1),
}


class Controls:
    """`activate` gets each region that is clicked or pressed, and None for a click on nothing."""

    def __init__(self, activate: Callable[[Region | None], None]) -> None:
        self._activate = activate
        self.regions: list[Region] = []
        self.pointer: Vector2 | None = None
        self.by_keyboard = False
        self.focus_id: Hashable = None
        self.pressed: Region | None = None
        self.carried: object = None
        self.pressed_at: Vector2 | None = None
        self._panning: Region | None = None
        self._clicks = True
        self.gestures = 0
        """How many presses and releases there have been, of keys and buttons."""

    def find(self, id: Hashable) -> Region | None:
        return next((region for region in reversed(self.regions) if region.id == id), None)

    @property
    def focus(self) -> Region | None:
        return None if self.focus_id is None else self.find(self.focus_id)

    @property
    def target(self) -> Region | None:
        """What the person points at, with the pointer or the keyboard's focus."""
        if self.by_keyboard:
            return self.focus
        return None if self._panning else topmost(self.regions, self.pointer)

    @property
    def held_down(self) -> bool:
        return self.pressed_at is not None

    @property
    def panning(self) -> bool:
        return self._panning is not None

    def let_go(self) -> None:
        """Drops a press or drag, as when the window loses focus."""
        self.pressed = self.carried = self.pressed_at = self._panning = None

    def forget(self) -> None:
        """What was focused, pressed or dragged belongs to a screen that has gone."""
        self.let_go()
        self.regions, self.focus_id = [], None

    def move(self, point: Vector2) -> None:
        last, self.pointer, self.by_keyboard = self.pointer, point, False
        if self.pressed_at is None:
            return
        if self.pressed and self.pressed.slide:
            self.pressed.slide(point)
        elif self._panning and self._panning.pan and last is not None:
            self._panning.pan(point - last)
        elif self.carried is None and point.distance_to(self.pressed_at) > _DRAG_START:
            if self.pressed and self.pressed.carries is not None:
                self.carried = self.pressed.carries
            elif not (self.pressed and self.pressed.is_button):
                self._panning = topmost(self.regions, self.pressed_at, "pan")

    def press(self, point: Vector2, clicks: bool = True) -> None:
        """Without `clicks`, the press can begin a drag, but its release presses nothing."""
        self.let_go()
        self._clicks = clicks
        self.pointer, self.pressed_at, self.by_keyboard = point, point, False
        self.pressed = topmost(self.regions, point)
        if not clicks:
            if self.pressed and self.pressed.double_click:
                self.pressed.double_click()
                self.let_go()
            return
        self.focus_id = self.pressed.id if self.pressed and self.pressed.focusable else None
        if self.pressed and self.pressed.slide:
            self.pressed.slide(point)

    def release(self, point: Vector2) -> None:
        pressed, carried, panned, was_down = (
            self.pressed,
            self.carried,
            self._panning,
            self.held_down,
        )
        self.pointer = point
        self.let_go()
        if panned or not was_down or (carried is None and not self._clicks):
            return
        if pressed and (pressed.rect.collidepoint if carried is None else pressed.holds)(point):
            # It may have gone since the press; then this is a click on nothing.
            self._activate(self.find(pressed.id))
        elif carried is not None:
            if (target := topmost(self.regions, point, "drop")) and target.drop:
                target.drop(carried)
        elif not pressed:
            self._activate(None)

    def wheel(self, steps: float) -> None:
        region = topmost(self.regions, self.pointer, "scroll")
        if region and region.scroll and self.pointer is not None:
            region.scroll(steps, self.pointer)

    def type(self, text: str) -> bool:
        """Whether a text field took it."""
        if (focus := self.focus) and focus.type:
            focus.type(text)
            return True
        return False

    @property
    def steering(self) -> Region | None:
        """The focus, while it is the keyboard that points."""
        return self.focus if self.by_keyboard else None

    def arrow(self, name: str) -> None:
        focus = self.steering
        if name in ("left", "right") and focus and focus.nudge:
            focus.nudge(1 if name == "right" else -1)
        elif not focus:
            self.step(0)
        elif found := neighbour(self.regions, focus, _ARROWS[name]):
            self.focus_id = found.id

    def press_focus(self) -> None:
        self._activate(self.steering)

    def accept(self) -> None:
        """The button in focus, or else the default one."""
        focus = self.steering
        default = next((region for region in self.regions if region.default), None)
        self._activate(focus if focus and (focus.is_button or not default) else default)

    def step(self, by: int) -> None:
        # Decisions first, so that the first key press lands on one.
        order = sorted((r for r in self.regions if r.focusable), key=lambda region: region.live)
        ids = [region.id for region in order]
        if self.focus_id in ids:
            self.focus_id = ids[(ids.index(self.focus_id) + by) % len(ids)]
        elif ids:
            self.focus_id = ids[0]
        self.by_keyboard = True

    def page(self, steps: int) -> None:
        region = next((region for region in reversed(self.regions) if region.scroll), None)
        if region and region.scroll:
            region.scroll(steps, Vector2(region.rect.center))
