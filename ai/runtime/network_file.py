"""Opens a network's file. It needs no numba, so the window can ask for an id at once."""

import zipfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

FORMAT = "ginkgopolis-network"
VERSION = 1
SHIPPED = Path(__file__).parents[1] / "players" / "network.npz"

_MOST_BYTES = 20_000_000


class NetworkError(ValueError):
    """A network is refused. The reason is one line."""

    def __init__(self, reason: str, file: Path | None = None) -> None:
        super().__init__(reason, file)
        self.reason, self.file = reason, file

    def __str__(self) -> str:
        return f"{self.file}: {self.reason}" if self.file else self.reason


def read_arrays(file: Path, *only: str) -> dict[str, Any]:
    """All the file's arrays, or those named, once its format and version are known to be ours."""
    import numpy as np

    try:
        with zipfile.ZipFile(file) as archive:
            if sum(each.file_size for each in archive.infolist()) > _MOST_BYTES:
                raise ValueError
        with np.load(file) as stored:
            names = ("format", "version", *only) if only else stored.files
            arrays = {name: np.asarray(stored[name]) for name in names if name in stored}
    except OSError as error:
        raise NetworkError(f"cannot be read: {error.strerror or error}", file) from None
    except Exception:
        # A damaged archive fails in many ways, in zipfile, zlib and numpy.
        raise NetworkError("this is not a network's file, or it is damaged", file) from None
    if str(arrays.get("format")) != FORMAT:
        raise NetworkError("this is not a network's file", file)
    if (version := str(arrays.get("version"))[:20]) != str(VERSION):
        raise NetworkError(f"the network has version {version}; we read version {VERSION}", file)
    return arrays


def read_id(file: Path) -> str:
    """Kept while the file stays the same: each listing of the saved games asks for each seat."""
    stamp = None
    with suppress(OSError, ValueError):  # reading it then says what is wrong
        status = file.stat()
        stamp = status.st_ino, status.st_size, status.st_mtime_ns
    return _id_in(file, stamp)


@lru_cache(maxsize=8)
def _id_in(file: Path, _stamp: object) -> str:
    return str(read_arrays(file, "id").get("id"))[:64]
