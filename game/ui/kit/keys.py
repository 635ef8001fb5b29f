"""Key presses by name, so that shortcuts work on any keyboard layout."""

import sys
from typing import NamedTuple

import pygame

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page_up",
    pygame.K_PAGEDOWN: "page_down",
    pygame.K_KP_PLUS: "plus",
    pygame.K_KP_MINUS: "minus",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
}
_SIGNS = {pygame.K_PLUS: "plus", pygame.K_EQUALS: "plus", pygame.K_MINUS: "minus"}
# By place: on Czech and French keyboards the top row gives digits only with Shift.
_DIGITS = {pygame.KSCAN_1 + offset: str(offset + 1) for offset in range(9)}
_KEYPAD = ("end", "down", "page_down", "left", "", "right", "home", "up", "page_up")
"""1 to 9, with Num Lock off. A Mac has no Num Lock."""
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.06
_PLACES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
"""Where each key is on today's layout, which pygame tells in no plainer way."""


class Key(NamedTuple):
    name: str
    """A lower-case Latin letter, a digit, a name such as "enter", or empty."""
    ctrl: bool = False
    shift: bool = False
    alt: bool = False

    @property
    def chords(self) -> tuple[str, ...]:
        """As commands name it, such as "ctrl+shift+z"; then without Shift, which a key may need."""
        held = "ctrl+" * self.ctrl + "alt+" * self.alt
        return (*([f"{held}shift+{self.name}"] if self.shift else []), held + self.name)


def _has_question_mark(key: int, scancode: int) -> bool:
    """With Shift. Outside a text field SDL tells only what a key gives without it."""
    if key in (pygame.K_SLASH, pygame.K_COMMA):  # English and Polish; Czech, Slovak and French
        return True
    # After the digits: German ß, Nordic +, Spanish and Italian '.
    return scancode == pygame.KSCAN_MINUS and key not in (pygame.K_MINUS, pygame.K_EQUALS)


def _sign_under_the_digit(scancode: int) -> str | None:
    """SDL reports the top row as digits even on a layout that needs Shift for them."""
    if scancode == pygame.KSCAN_1 and _PLACES[pygame.K_EQUALS] == pygame.KSCAN_MINUS:
        return "plus"  # Czech and Slovak
    return "minus" if scancode == pygame.KSCAN_6 else None  # French, and no command needs a 6


def key_of(event: pygame.Event) -> Key:
    scancode, mod = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    shift = bool(mod & pygame.KMOD_SHIFT)
    if event.key in _NAMES:
        name = _NAMES[event.key]
    elif event.key == pygame.K_QUESTION or (shift and _has_question_mark(event.key, scancode)):
        name = "?"
    elif 0 <= (place := scancode - pygame.KSCAN_KP_1) < len(_KEYPAD):
        digits = mod & pygame.KMOD_NUM or sys.platform == "darwin"
        name = str(place + 1) if digits else _KEYPAD[place]
    elif scancode in _DIGITS:
        sign = None if shift else _SIGNS.get(event.key) or _sign_under_the_digit(scancode)
        name = sign or _DIGITS[scancode]
    elif event.key in _SIGNS:
        name = _SIGNS[event.key]
    elif pygame.K_a <= event.key <= pygame.K_z or pygame.K_1 <= event.key <= pygame.K_9:
        name = chr(event.key)
    elif event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + scancode - pygame.KSCAN_A)  # a layout with no Latin letters
    else:
        name = ""
    # The right Alt is AltGr on many layouts, which Windows reports together with Ctrl.
    alt = bool(mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    ctrl = bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not mod & pygame.KMOD_RALT
    return Key(name, ctrl, shift, alt)


class HeldKey:
    """Repeats the one key that is held. Ours, not pygame's, which would repeat every key."""

    def __init__(self) -> None:
        self.event: pygame.Event | None = None
        self._wait = 0.0

    def hold(self, event: pygame.Event | None) -> None:
        self.event, self._wait = event, _FIRST_REPEAT

    def due(self, seconds: float) -> pygame.Event | None:
        if self.event and not pygame.key.get_pressed()[self.event.key]:
            self.event = None
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = _NEXT_REPEAT
        return self.event
