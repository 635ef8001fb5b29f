"""The person's own folders, in which a file from a friend may lie. Nothing here writes."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

_ENDINGS = (".json", ".txt")


class Listed(NamedTuple):
    path: Path
    modified: datetime | None = None
    """None for a folder."""


def drives() -> list[Listed]:
    """Windows has no folder above them all. Elsewhere there are none."""
    roots = (f"{letter}:\\" for letter in ascii_uppercase) if os.name == "nt" else ()
    return [Listed(Path(root)) for root in roots if os.path.isdir(root)]


def listing(folder: Path) -> list[Listed]:
    """The files that may be games, newest first, and then the folders. Raises `OSError`."""
    files, folders = [], []
    with os.scandir(folder) as entries:
        for each in entries:
            with suppress(OSError, ValueError, OverflowError):
                if each.name.startswith("."):
                    continue
                if each.is_dir():
                    folders.append(Path(each))
                elif each.name.lower().endswith(_ENDINGS) and each.is_file():
                    files.append((datetime.fromtimestamp(each.stat().st_mtime), Path(each)))
    folders.sort(key=lambda path: path.name.casefold())
    newest = (Listed(path, modified) for modified, path in sorted(files, reverse=True))
    return [*newest, *map(Listed, folders)]
