"""Where numba keeps the compiled simulator, and whether what it kept can be trusted."""

import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from platformdirs import user_cache_path

from ai.runtime.processor import ORDINARY, asked_for, is_ordinary, own_processor

_ROOT = Path(__file__).parents[2]
SHIPPED = _ROOT / "ai" / "compiled"
"""Only a download has it."""
_RULES_COMPILED_IN = ("cards", "city", "entries", "flow", "pieces", "scoring", "state")
_SEAL = "seal.json"
_SEAL_VERSION = 1
_FOLDER_NAME = re.compile("[0-9a-f]{16}(-checked)?")
_FOLDERS_KEPT = 6
_ROOM_NEEDED = 20_000_000


def cache_folder() -> Path | None:
    """The download's own, or the first that can be written. With none, nothing is cached."""
    if shipped := _shipped_folder():
        return shipped
    key = _key(asked_for())
    for root in _roots():
        folder = root / "numba" / key
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            if has_seal(folder) or shutil.disk_usage(folder).free > _ROOM_NEEDED:
                return folder
    return None


def use_cache_folder() -> None:
    """Must run before numba is imported."""
    folder = cache_folder()
    os.environ["NUMBA_CACHE_DIR"] = str(folder or "")
    os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "ai.runtime.locator.Locator"
    if folder and folder.parent == SHIPPED:
        os.environ.update(ORDINARY.variables)


def can_cache() -> bool:
    """For numba's `cache` option, which is an error where there is nowhere to write."""
    return bool(os.environ.get("NUMBA_CACHE_DIR"))


def seal(folder: Path) -> None:
    """Notes the checksum of each compiled file: numba would run damaged machine code as it is."""
    with suppress(OSError):
        if (files := _checksums(folder)) != _sealed(folder) or not has_seal(folder):
            text = json.dumps({"version": _SEAL_VERSION, "files": files})
            (folder / _SEAL).write_text(text, encoding="ascii")


def is_sealed(folder: Path) -> bool:
    """Whether a whole compilation is in the folder, as it was written."""
    sealed = _sealed(folder)
    return bool(sealed) and sealed.items() <= _checksums(folder).items()


def has_seal(folder: Path) -> bool:
    """Without one, any files there are from a compilation that was cut short."""
    return os.path.exists(folder / _SEAL)


def drop_untrusted(folder: Path) -> bool:
    """Removes the compiled files that the seal does not vouch for, and says if there were any."""
    untrusted = _checksums(folder).items() - _sealed(folder).items()
    for name, _ in untrusted:
        with suppress(OSError):
            (folder / name).unlink()
    return bool(untrusted)


def drop_old_folders(folder: Path) -> None:
    """Those of other releases, apart from the few that were last used."""
    with suppress(OSError):
        others = [each for each in folder.parent.iterdir() if _FOLDER_NAME.fullmatch(each.name)]
        others.sort(key=lambda each: (each == folder, each.stat().st_mtime), reverse=True)
        for old in others[_FOLDERS_KEPT:]:
            shutil.rmtree(old, ignore_errors=True)


def sources() -> list[Path]:
    """The files that compiled code is made from."""
    rules = (_ROOT / "game" / "rules" / f"{name}.py" for name in _RULES_COMPILED_IN)
    return [*sorted((_ROOT / "ai" / "core").rglob("*.py")), *rules]


def _shipped_folder() -> Path | None:
    ordinary = (*ORDINARY, None)
    if not (
        SHIPPED.is_dir() and is_ordinary() and asked_for() in (ordinary, (None,) * len(ordinary))
    ):
        return None
    folder = SHIPPED / _key(ordinary)
    return folder if is_sealed(folder) else None


def _key(asked: tuple[str | None, ...]) -> str:
    """All that the code is made from, because numba misses a change to a callee in another file."""
    name, features, _avx = asked
    processor = asked if name and features else (asked, own_processor())
    digest = sha256(ascii((processor, sys.version, metadata.version("numba"))).encode())
    for source in sources():
        digest.update(source.read_bytes())
    checked = os.environ.get("NUMBA_BOUNDSCHECK", "0") != "0"
    return digest.hexdigest()[:16] + ("-checked" if checked else "")


def _roots() -> Iterator[Path]:
    chosen, home = os.environ.get("GINKGOPOLIS_CACHE"), os.environ.get("GINKGOPOLIS_HOME")
    if chosen or home:
        yield Path(os.path.abspath(os.path.expanduser(chosen or f"{home}/cache")))
    else:
        yield user_cache_path("ginkgopolis", appauthor=False)
    with suppress(OSError):
        yield _private_temporary_folder()


def _private_temporary_folder() -> Path:
    """The cache holds code, so no other user may be able to write it."""
    if sys.platform == "win32":
        return Path(tempfile.gettempdir(), "ginkgopolis")
    folder = Path(tempfile.gettempdir(), f"ginkgopolis-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if folder.is_symlink() or status.st_uid != os.getuid() or status.st_mode & 0o022:
        raise PermissionError(folder)
    return folder


def _sealed(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, RecursionError):
        match json.loads((folder / _SEAL).read_bytes()):
            case {"version": version, "files": dict(files)} if version == _SEAL_VERSION:
                return {name: str(checksum) for name, checksum in files.items()}
    return {}


def _checksums(folder: Path) -> dict[str, str]:
    checksums = {}
    for file in folder.glob("*/*.nb[ic]"):
        name = file.relative_to(folder).as_posix()
        try:
            checksums[name] = sha256(file.read_bytes()).hexdigest()
        except OSError:
            checksums[name] = "unreadable"
    return checksums
