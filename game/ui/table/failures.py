"""Tells the person, once, that a computer player's search has failed."""

from pathlib import Path

from game.ui.i18n import _
from game.ui.kit.text import fill, joined
from game.ui.scene import Host


class SearchFailures:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._told = False
        self._log: Path | None = None

    def __call__(self, seat: int, error: Exception) -> None:
        if not self._told:
            self._told = True
            log = self.log(error)
            where = fill(_("The details are in {file}."), file=str(log)) if log else ""
            failed = _("A computer player could not think, so a simple stand-in moves for it.")
            self._app.tell(joined([failed, where], " "))

    def log(self, error: Exception) -> Path | None:
        """Only the first error is written down: the others are most likely the same."""
        self._log = self._log or self._app.store.log_error(error)
        return self._log
