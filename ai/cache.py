"""Where numba keeps the compiled simulator."""

import os
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from game.rules import cards, pieces


def cache_folder() -> Path:
    """Keyed on the sources, because numba misses a change to a callee in another file."""
    sources = sorted((Path(__file__).parent / "core").glob("*.py"))
    sources += [Path(cards.__file__), Path(pieces.__file__)]
    key = sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]
    if os.environ.get("NUMBA_BOUNDSCHECK", "0") != "0":
        key += "-checked"
    home = os.environ.get("GINKGOPOLIS_HOME")
    return (Path(home) / "cache" if home else user_cache_path("ginkgopolis")) / "numba" / key


def use_cache_folder() -> None:
    """Must run before numba is imported."""
    os.environ["NUMBA_CACHE_DIR"] = str(cache_folder())
