"""Running the program in a process of its own."""

import os
import subprocess
import sys

from scripts.system import ROOT

# Long enough for a first compilation on a busy machine. Nothing that works waits this long.
PATIENCE = 400


def python(*arguments, prefix=(), status=0, **variables):
    """Runs to the end, with the given exit status. A variable of None is unset."""
    done = subprocess.run(
        [*prefix, sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def environment(**variables):
    merged = os.environ | variables
    return {name: str(value) for name, value in merged.items() if value is not None}
