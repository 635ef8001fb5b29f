"""The system's clipboard. Nothing here raises: `tell` gets the reason for a failure, in words."""

from collections.abc import Callable

import pygame

from game.ui.i18n import _

Tell = Callable[[str], None]


def put(text: str, tell: Tell) -> bool:
    """Returns whether the text is on the clipboard now."""
    try:
        # A clipboard holds neither a NUL nor the stray bytes of a path.
        pygame.scrap.put_text(text.encode(errors="replace").decode().replace("\0", "?"))
    except pygame.error:
        tell(_("Nothing was copied. Another program may be using the clipboard, so try again."))
        return False
    return True


def get(tell: Tell) -> str | None:
    """None if it could not be read. An empty clipboard gives an empty text."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError:
        tell(_("Nothing was pasted: what is on the clipboard is not text that the game can read."))
    except pygame.error:
        tell(_("Nothing was pasted. Another program may be using the clipboard, so try again."))
    return None
