"""Opens what is dropped, pasted or picked from a folder. Whatever was going on waits underneath."""

import os
from pathlib import Path
from urllib.parse import unquote

from game.career.friend import DamagedCode, FriendsChallenge, UnknownRival
from game.career.received import received
from game.rules import Record
from game.rules.lenient_json import RecordError, object_within, read_file
from game.rules.position import Position
from game.rules.position_faults import faults
from game.ui import routes
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import clipboard
from game.ui.kit.text import Text, fill
from game.ui.routes import Route

_TOPIC = "receiving"
"""Of a refusal, which the next paste takes off the screen."""


def open_file(app: App, path: str) -> Route | None:
    try:
        return _open(app, read_file(path))
    except RecordError as error:
        template = _("{file} cannot be opened: {reason}.")
        if error.entry is not None:
            template = _("{file} cannot be opened. Entry {entry}: {reason}.")
        _refuse(app, template, error, file=Path(path).name)
        return None


def paste(app: App, to_edit: bool) -> Route | None:
    app.toasts.drop(_TOPIC)
    if (text := clipboard.get(app.tell)) is None:
        return None
    if path := _file_named(text):
        return open_file(app, path)
    try:
        return _open(app, text.encode(errors="replace"), to_edit)
    except RecordError as error:
        template = _("What you pasted cannot be opened: {reason}.")
        if error.entry is not None:
            template = _("What you pasted cannot be opened. Entry {entry}: {reason}.")
        elif not object_within(text):
            template = _("There is no game, position or challenge on the clipboard.")
        _refuse(app, template, error)
        return None


def _open(app: App, data: bytes, to_edit: bool = False) -> Route | None:
    try:
        found = received(data)
    except DamagedCode:
        _say(app, _("This challenge is cut off or mistyped. Ask your friend to send it again."))
        return None
    except UnknownRival:
        _say(app, _("This challenge has a rival that only a newer release of the game knows."))
        return None
    match found:
        case Record():
            return routes.Analyse(found)
        case Position() if to_edit or faults(found):
            return routes.EditPosition(found)
        case Position():
            return routes.Analyse.position(found)
        case FriendsChallenge():
            return routes.TakeChallenge(found)


def _refuse(app: App, template: str, error: RecordError, file: str = "") -> None:
    reason = _(error.template).format(**error.details)
    _say(app, fill(template, file=file, entry=error.entry or 0, reason=reason))


def _say(app: App, refusal: Text) -> None:
    app.toasts.add(refusal, topic=_TOPIC)


def _file_named(text: str) -> str | None:
    """A file that is copied in a file manager comes as its path, or its address."""
    path = text.strip().strip('"')
    if path.startswith("file:///"):
        path = unquote(path.removeprefix("file://"))
    # Two slashes begin the name of another computer, which the game never asks.
    local = os.path.isabs(path) and not path.replace("\\", "/").startswith("//")
    return path if local and os.path.isfile(path) else None
