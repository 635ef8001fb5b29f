"""Key presses by name, so that shortcuts work on any keyboard layout."""

from typing import NamedTuple

import pygame

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "backspace",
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
    pygame.K_F11: "f11",
}
_SIGNS = {pygame.K_PLUS: "plus", pygame.K_EQUALS: "plus", pygame.K_MINUS: "minus"}
# By place: on Czech and French keyboards the top row gives digits only with Shift.
_DIGITS = {
    first + offset: str(offset + 1)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset in range(9)
}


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


def key_of(event: pygame.Event) -> Key:
    scancode, mod = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    if event.key in _NAMES:
        name = _NAMES[event.key]
    elif getattr(event, "unicode", "") == "?" or event.key == pygame.K_QUESTION:
        name = "?"
    elif scancode in _DIGITS:
        name = _DIGITS[scancode]
    elif event.key in _SIGNS:
        name = _SIGNS[event.key]
    elif pygame.K_a <= event.key <= pygame.K_z or pygame.K_1 <= event.key <= pygame.K_9:
        name = chr(event.key)
    elif event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + scancode - pygame.KSCAN_A)  # a layout with no Latin letters
    else:
        name = ""
    return Key(
        name,
        ctrl=bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        shift=bool(mod & pygame.KMOD_SHIFT),
        alt=bool(mod & pygame.KMOD_LALT),
    )
