"""Everything that the game keeps on disk, behind one object."""

import os
import time
import zlib
from pathlib import Path

import platformdirs

from game.coach.progress import Progress
from game.rules.record import Record
from game.storage.daily import Dailies, check_dailies
from game.storage.disk import Disk, Notice
from game.storage.error_log import write_error_log
from game.storage.finished import FinishedGame
from game.storage.history import History
from game.storage.learning import Reviews, check_progress
from game.storage.saves import Save, SavedGame, Saves
from game.storage.settings import SettingsFile
from game.storage.shared_file import SharedFile


class Store:
    """No method raises for trouble with the disk: it leaves a notice and does what it can."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = Path(os.path.abspath(home or _default_home()))
        self._disk = Disk(self.home)
        self._history = History(self._disk)
        self._saves = Saves(self._disk, self._history)
        self._settings_file = SettingsFile(self._disk)
        self.settings = self._settings_file.load()
        self.reviews = Reviews(self._disk)
        self.progress = SharedFile(self._disk, "progress", Progress, check_progress)
        self.dailies = SharedFile(self._disk, "daily", Dailies, check_dailies)

    def take_notices(self) -> list[Notice]:
        """What the person has not yet been told."""
        return self._disk.take_notices()

    @property
    def unsaved(self) -> bool:
        """Whether there are moves that the disk has refused."""
        return self._saves.unsaved

    def flush(self) -> bool:
        """Tries again to write whatever was refused. Returns whether every move is on disk."""
        was_unsaved = self.unsaved
        self._saves.flush()
        self.progress.flush()
        self.dailies.flush()
        if was_unsaved and not self.unsaved:
            self._disk.works_again()
        return not self.unsaved

    def save_settings(self) -> None:
        self._settings_file.save(self.settings)

    def new_save(self) -> Save:
        """Touches no other game, and no file until it is first written."""
        return self._saves.new()

    def unfinished(self) -> list[SavedGame]:
        """Newest first, without the games that another running copy has open."""
        return self._saves.unfinished()

    def resume(self, id: str) -> tuple[Save, Record] | None:
        """None if the game is gone, or open in another copy."""
        return self._saves.resume(id)

    def discard(self, id: str) -> None:
        self._saves.discard(id)

    def history(self) -> list[FinishedGame]:
        """Newest first."""
        return self._history.games()

    def load_finished(self, id: str) -> Record | None:
        return self._history.load(id)

    def record_path(self, id: str) -> Path:
        """The file of a finished game, or else of an unfinished one."""
        finished, save = self._history.path(id), self._saves.path(id)
        return save if os.path.exists(save) and not os.path.exists(finished) else finished

    def save_picture(self, png: bytes) -> Path | None:
        """Where it was written, if anywhere. It never replaces another picture."""
        name = f"city-{time.strftime('%Y%m%d-%H%M%S')}-{zlib.crc32(png):08x}.png"
        path = self.home / "pictures" / name
        return path if self._disk.write(path, png, spare=False) else None

    def log_error(self, error: BaseException) -> Path | None:
        """Where the report was written, if anywhere."""
        return write_error_log(self.home / "logs", error)


def _default_home() -> str:
    chosen = os.path.expanduser(os.environ.get("GINKGOPOLIS_HOME", ""))
    return chosen or platformdirs.user_data_dir("ginkgopolis", appauthor=False)
