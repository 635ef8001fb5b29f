"""A report of an unexpected error, for the person to pass on."""

import os
import platform
import tempfile
import time
import traceback
from contextlib import suppress
from importlib import metadata
from pathlib import Path

_PACKAGES = ("ginkgopolis", "pygame-ce", "numba", "numpy")
_LOGS_KEPT = 20


def write_error_log(folder: Path, error: BaseException) -> Path | None:
    """Falls back on the temporary folder: the error may well be about our own."""
    report = _report(error).encode(errors="backslashreplace")
    prefix = f"ginkgopolis-error-{time.strftime('%Y%m%d-%H%M%S')}-"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("ginkgopolis-error-*.log"))[: 1 - _LOGS_KEPT]:
            old.unlink()
    for place in (folder, None):
        with suppress(OSError):
            handle, name = tempfile.mkstemp(".log", prefix, place)
            with os.fdopen(handle, "wb") as file:
                file.write(report)
            return Path(name)
    return None


def _report(error: BaseException) -> str:
    lines = [f"Python {platform.python_version()} on {platform.platform()}"]
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            lines.append(f"{package} {metadata.version(package)}")
    return "\n".join([*lines, "", "".join(traceback.format_exception(error))])
