"""Everything that the game keeps on disk, behind one object."""

import os
import time
import zlib
from functools import partial
from pathlib import Path

import platformdirs

from game.storage.backlog import Backlog
from game.storage.campaign import Campaign
from game.storage.daily import Dailies
from game.storage.database import Database
from game.storage.deals import KnownDeals
from game.storage.disk import Disk, Notice
from game.storage.drafts import DraftsFile
from game.storage.error_log import write_error_log
from game.storage.figures import KeptFigures
from game.storage.history import History
from game.storage.network_files import NetworkFiles
from game.storage.progress import StoredProgress
from game.storage.reviews import Reviews
from game.storage.saves import Saves
from game.storage.settings import SettingsFile


class Store:
    """No method raises for trouble with the disk: it leaves a notice and does what it can."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = Path(os.path.abspath(home or _default_home()))
        self._disk, self._backlog = disk, backlog = Disk(self.home), Backlog()
        database = Database(disk, backlog)
        self.known_deals = KnownDeals(database)
        self.history = History(disk, backlog, database)
        self.saves = Saves(disk, backlog, self.history)
        self._settings_file = SettingsFile(disk, backlog)
        self.settings = self._settings_file.load()
        self.reviews = Reviews(disk, backlog)
        self.drafts = DraftsFile(disk, backlog)
        self.progress = StoredProgress(database)
        self.dailies = Dailies(database)
        self.network_files = NetworkFiles(database)
        self.campaign = Campaign(database)
        self.figures = KeptFigures(database)

    def take_notices(self) -> list[Notice]:
        """What the person has not yet been told."""
        return self._disk.take_notices()

    @property
    def unsaved(self) -> bool:
        """Whether anything is owed to the disk."""
        return bool(self._backlog)

    @property
    def why_unsaved(self) -> Notice | None:
        return self._disk.refusal

    def flush(self, wait: float = 0.0) -> bool:
        """Tries again, for that long, to write what was refused. Returns whether all is on disk."""
        owed = bool(self._backlog)
        self._backlog.flush(wait)
        if owed and not self._backlog:
            self._disk.works_again()
        return not self._backlog

    def save_settings(self) -> None:
        self._settings_file.save(self.settings)

    def record_path(self, id: str) -> Path:
        """The file of a finished game, or else of an unfinished one."""
        finished, save = self.history.path(id), self.saves.path(id)
        return save if os.path.exists(save) and not os.path.exists(finished) else finished

    def save_picture(self, png: bytes) -> Path | None:
        """Where it is, unless the disk has refused it for now. It replaces no other picture."""
        name = f"city-{time.strftime('%Y%m%d-%H%M%S')}-{zlib.crc32(png):08x}.png"
        path = self.home / "pictures" / name
        self._backlog.write(path, partial(self._disk.write, path, png, spare=False))
        return path if os.path.exists(path) else None

    def log_error(self, error: BaseException) -> Path | None:
        """Where the report was written, if anywhere."""
        return write_error_log(self.home / "logs", error)


def _default_home() -> str:
    chosen = os.path.expanduser(os.environ.get("GINKGOPOLIS_HOME", ""))
    return chosen or platformdirs.user_data_dir("ginkgopolis", appauthor=False)
