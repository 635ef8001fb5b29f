"""What the person does with the pointer and the keys, turned into clicks and commands."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Protocol

import pygame

from game.ui.commands import REPEATING, STEPPING, command
from game.ui.frames import Frames
from game.ui.kit.commands import Command, commands_for
from game.ui.kit.controls import Controls
from game.ui.kit.dialog_guard import DialogGuard
from game.ui.kit.keys import HeldKey, Key, key_of
from game.ui.kit.regions import Region, topmost
from game.ui.routes import Page, going
from game.ui.scene import Dialog, Host, Scene
from sounds import Effect

_PAGE_STEPS = 4
_STEERING = ("tab", "left", "right", "up", "down")
_REPEAT_IN_A_FIELD = ("backspace", "delete", "left", "right")
_ARROWS = frozenset({"left", "right", "up", "down"})
GESTURES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.TEXTINPUT)
EVENTS = (*GESTURES, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


class Loop(Host, Protocol):
    frames: Frames
    minimised: bool

    @property
    def scene(self) -> Scene: ...

    def go(self, wish: object) -> None: ...


class Inputs:
    def __init__(self, app: Loop) -> None:
        self._app = app
        self.controls = Controls(self._activate)
        self.held = HeldKey()
        self.guard = DialogGuard()
        self.put_off: Callable[[], object] | None = None
        """A click or key that has skipped an animation, and waits for the regions after it."""
        self._last_pressed: Hashable = None
        self._button_down = self._release_missed = False
        self._press_lost = False
        """SDL, having missed a release while minimised, takes the next press for no change."""

    def handle(self, event: pygame.Event) -> None:
        """One of `EVENTS`."""
        kind = event.type
        if kind == pygame.MOUSEMOTION:
            self._move(self._point_of(event))
        elif kind == pygame.MOUSEWHEEL:
            # SDL adds up a touchpad's fractions into whole steps, and pygame passes on only those.
            if event.y:
                self.controls.wheel(event.y)
        else:
            if kind == pygame.KEYDOWN:
                self.held.hold(event if self._key(key_of(event)) else None)
            elif kind == pygame.TEXTINPUT:
                self.controls.type(event.text)
            else:
                self._button(event, self._point_of(event))
        self.controls.gestures += kind in GESTURES

    def repeat(self, held: pygame.Event) -> None:
        self._app.frames.stale, self.controls.gestures = True, self.controls.gestures + 1
        if not self._key(key_of(held), again=True):
            self.held.hold(None)

    def forget(self) -> None:
        """What was held or pressed belongs to a scene that has gone."""
        self.controls.forget()
        self.held.hold(None)
        self.guard.lift()
        self.put_off = None

    def window_minimised(self) -> None:
        self._release_missed = self._button_down

    def finish(self) -> None:
        """Does what was put off until the table had caught up."""
        act, self.put_off = self.put_off, None
        if act:
            act()

    def _skip_then(self, act: Callable[[], object]) -> None:
        self._app.scene.skip()
        self._app.frames.stale, self.put_off = True, act

    # The pointer

    def _point_of(self, event: pygame.Event) -> pygame.Vector2:
        return self._app.display.to_pixels(event.pos) / self._app.frames.canvas.scale

    def _move(self, point: pygame.Vector2) -> None:
        controls = self.controls
        self._press_lost |= self._release_missed and not self._app.minimised
        before = controls.target, controls.by_keyboard
        controls.move(point)
        moved_on = before != (controls.target, False)
        self._app.frames.stale |= controls.held_down
        self._app.frames.repointed |= moved_on
        self._app.frames.just_clicked &= not moved_on

    def _button(self, event: pygame.Event, point: pygame.Vector2) -> None:
        if event.button == pygame.BUTTON_LEFT:
            self._left_button(event, point)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            region = topmost(self.controls.regions, point)
            self.controls.let_go()
            action = region.enlarge if region and region.enlarge else self._app.scene.cancel
            self._app.frames.stale = True
            self._app.go(action())

    def _left_button(self, event: pygame.Event, point: pygame.Vector2) -> None:
        controls, self._button_down = self.controls, event.type == pygame.MOUSEBUTTONDOWN
        lost, self._press_lost, self._release_missed = self._press_lost, False, False
        if self._button_down or lost:
            region = topmost(controls.regions, point)
            doubled = getattr(event, "clicks", 1) % 2 == 0 and not lost
            stepping = region and region.id == self._last_pressed and region.id in STEPPING
            self._last_pressed = region and region.id
            # The second half of a double click would meet whatever the first has brought up.
            clicks = not self.guard.stops("click") and (not doubled or bool(stepping))
            controls.press(point, clicks)
            self._app.frames.stale |= bool(region and (region.slide or region.double_click))
            self._app.frames.repointed = True
        if not self._button_down:
            controls.release(point)

    def _activate(self, region: Region | None) -> None:
        """A click, or a key on the focus. None is a click on nothing."""
        self._app.frames.just_clicked = bool(region and region.is_button)
        if not (region and region.live) and self._app.scene.animating:
            self._skip_then(lambda: self._click(region and self.controls.find(region.id)))
        else:
            self._click(region)

    def _click(self, region: Region | None) -> None:
        if region and region.click:
            if region.is_button:
                self._app.play(Effect.CLICK)
            self._app.go(region.click())

    # The keys

    def commands(self) -> list[Command]:
        """All that a key can mean now, in order of precedence."""
        own, focus = self._app.scene.commands(), self.controls.steering
        moving, accept = self._focus_commands(), command("accept", self.controls.accept)
        first = [each for each in own if each.over_focus]
        if focus:
            first += [*moving, accept] if focus.is_button else moving
        else:
            # An arrow that has reached the last step must not go on to take the focus.
            taken = {key for each in own for key in each.keys} & _ARROWS
            moving = [each for each in moving if taken.isdisjoint(each.keys)]
        return [*self._window_commands(), *first, *own, *moving, accept]

    def _window_commands(self) -> list[Command]:
        app, target = self._app, self.controls.target
        enlarge = target.enlarge if target else None
        return [
            command("help", going(Page.RULES)),
            command("keys", going(Page.KEYS)),
            command("fullscreen", partial(app.display.set_fullscreen, not app.settings.fullscreen)),
            command("mute", self._toggle_mute),
            *([command("enlarge", enlarge)] if enlarge else []),
        ]

    def _focus_commands(self) -> list[Command]:
        controls, ways = self.controls, ("left", "right", "up", "down")
        return [
            *(command(f"focus_{way}", partial(controls.arrow, way)) for way in ways),
            command("next_focus", partial(controls.step, 1)),
            command("previous_focus", partial(controls.step, -1)),
            command("press", controls.press_focus),
            command("page_up", partial(controls.page, _PAGE_STEPS)),
            command("page_down", partial(controls.page, -_PAGE_STEPS)),
        ]

    def _toggle_mute(self) -> None:
        self._app.settings.muted = not self._app.settings.muted
        self._app.apply_settings()

    def _key(self, key: Key, again: bool = False) -> bool:
        """Returns whether holding the key repeats it."""
        # A key may slide something else under a resting pointer, which asked for no tooltip.
        steers = self.controls.by_keyboard or key.name in _STEERING
        self._app.frames.just_clicked = not steers
        if self.guard.stops(key.chords[-1]):
            return False
        if (focus := self.controls.focus) and focus.press and focus.press(key):
            return key.name in _REPEAT_IN_A_FIELD
        if key.name == "escape":
            self.controls.let_go()
        meant = commands_for(key, self.commands())
        if meant and not meant[0].live and self._app.scene.animating:
            id = meant[0].id
            self._skip_then(lambda: self._run([each for each in self.commands() if each.id == id]))
            return False
        return self._run(meant, again)

    def _run(self, meant: list[Command], again: bool = False) -> bool:
        chosen = next((each for each in meant if each.enabled), None)
        # A held arrow that has reached the first row must not go on to move the focus.
        if not chosen or (again and (chosen.id not in REPEATING or chosen is not meant[0])):
            return False
        if (button := self.controls.find(chosen.id)) and button.is_button:
            self._app.play(Effect.CLICK)
        before = self._app.scene
        self._app.go(chosen.run())
        scene = self._app.scene
        if "enter" in chosen.keys and scene is not before and isinstance(scene, Dialog):
            self.guard.came_by_enter()
        return chosen.id in REPEATING
