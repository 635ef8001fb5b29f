"""The hints of a game in play: asked for, found in the background, and taken up."""

from collections.abc import Callable

from game.coach.hints import Hints
from game.rules import Move, Redraw, View
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.panels.hints import line_of
from game.ui.panels.pending_move import PendingMove
from game.ui.routes import Route
from game.ui.scene import Host
from game.ui.table.failures import SearchFailures
from game.ui.table.prompts import ask_new_hand
from game.ui.wording.seating import Seating


class Hinting:
    def __init__(self, app: Host, failures: SearchFailures, on_shown: Callable[[], None]) -> None:
        self._app, self._failures, self._on_shown = app, failures, on_shown
        self.hints: Hints | None = None
        self._wanted = False

    @property
    def on(self) -> bool:
        return bool(self.hints or self._wanted)

    @property
    def waiting(self) -> bool:
        return bool(self.hints and not self.hints.ready)

    def toggle(self, view: View | None) -> None:
        """Asked for between decisions, with no view, they come with the next one."""
        wanted = not self.on
        self.close()
        self._wanted = wanted
        if view:
            self.follow(view)

    def follow(self, view: View) -> None:
        """A review will judge by the latest view, so the hints keep up with it."""
        if self._wanted or (self.hints and self.hints.view != view):
            self.close()
            self.hints, self._wanted = Hints(self._app.engine.advisor(), view), False

    def update(self) -> bool:
        if not (self.hints and self.hints.update()):
            return False
        if error := self.hints.job.error:
            self._failures.log(error)
            self._app.tell(_("No hint: the search failed."))
            self.close()
        else:
            self._on_shown()
        return True

    def commands(self, seating: Seating, picked: Move | None) -> list[Command]:
        """For the hint that is taken up, or else the first."""
        if not (self.hints and self.hints.found):
            return []
        hint = max(self.hints.found, key=lambda each: each.move == picked)
        return [command("show_me", show)] if (show := line_of(self.hints, hint, seating)) else []

    def close(self) -> None:
        if self.hints:
            self.hints.job.cancel()
        self.hints = None


def take_hint(pending: PendingMove, move: Move) -> Route | None:
    if isinstance(move, Redraw):
        return ask_new_hand(pending)
    pending.take_up(move)
    return None
