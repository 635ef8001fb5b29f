"""The ways to pass a game on. It offers only those that this game has."""

from game.career.friend import FriendsChallenge
from game.ui import routes
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.options import Option, draw_options
from game.ui.routes import Back, Copy, going
from game.ui.scene import SHEET_TRIM, Dialog, Host

_WIDTH, _ROW = 640, 88


class ShareDialog(Dialog):
    blurs = False

    def __init__(self, app: Host, share: routes.Share) -> None:
        super().__init__(app)
        record, position = share.record, share.position
        self._options: list[Option] = []
        if record.can_be_written:
            about = _("Every move, as text. Your friend pastes it on the menu.")
            self._offer("copy_game", "copy", _("Copy the game"), about, Copy(record))
        if position:
            about = _("The table as it is now, as text.")
            self._offer("copy_position", "plan", _("Copy the position"), about, Copy(position))
        if app.career.own_game(record) and (challenge := FriendsChallenge.of(record)):
            about = _("One line with this deal, its rivals and your score to beat.")
            self._offer("challenge", "trophy", _("Challenge a friend"), about, Copy(challenge))
        if app.career.file_of(record):
            about = _("Opens its folder, so that you can attach it to a message.")
            self._offer("show_file", "folder", _("Show the file"), about, routes.ShowFile(record))

    def _offer(self, id: str, glyph: str, label: str, about: str, route: routes.Route) -> None:
        self._options.append(Option(id, glyph, label, about, going(Back(going(route)))))

    def commands(self) -> list[Command]:
        return [*super().commands(), *(command("copy", it.act) for it in self._options[:1])]

    def draw(self, canvas: Canvas) -> None:
        height = SHEET_TRIM + max(1, len(self._options)) * _ROW
        room = self.sheet(canvas, _WIDTH, height, _("Share"))
        if self._options:
            draw_options(canvas, room, self._options)
        else:
            canvas.text(_("Go to the start of a round to share its position."), room)
