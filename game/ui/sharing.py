"""Sends a game, a position or a challenge out of the window: as text, or as a file."""

from game.career.friend import FriendsChallenge
from game.rules import Record
from game.rules.position import Position
from game.ui.i18n import _
from game.ui.kit import clipboard, file_manager
from game.ui.kit.text import fill
from game.ui.scene import Host
from game.ui.wording.friend import challenge_line


def copy(app: Host, shared: Record | Position | FriendsChallenge) -> None:
    match shared:
        case Record() if not shared.can_be_written:
            app.tell(_("This game began at a position, so only its positions can be copied."))
            return
        case Record():
            text, told = shared.to_json(), _("The game is copied, as text.")
        case Position():
            text, told = shared.to_json(), _("The position is copied, as text.")
        case FriendsChallenge():
            text, told = challenge_line(shared), _("The challenge is copied. Send it to a friend.")
    if clipboard.put(text, app.tell):
        app.tell(told, brief=True)


def show_file(app: Host, record: Record) -> None:
    if path := app.career.file_of(record):
        file_manager.show(path)
        app.tell(fill(_("The game's file is {file}"), file=str(path)))
    else:
        app.tell(_("This game has no file in the game's folder. You can copy it as text."))
