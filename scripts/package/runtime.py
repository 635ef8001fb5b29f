"""Puts conda-forge's Python and the locked packages in the download's folder."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from scripts.package.target import BUILD, PYTHON, Target, need, uv

_UNUSED = (
    *(
        "conda-meta",
        "include",
        "share",
        "man",
        "libs",
        "Scripts",
        "Tools",
        "Library",
        "compiler_compat",
    ),
    *(
        "bin/*",
        "lib/pkgconfig",
        "lib/*.a",
        "lib/libpython*",
        "lib/python3.1",
        "*-conda*",
        "**/*.pdb",
        "**/__pycache__",
    ),
)
_UNUSED_IN_LIBRARY = (
    *(
        "test",
        "idlelib",
        "tkinter",
        "turtledemo",
        "ensurepip",
        "lib2to3",
        "pydoc_data",
        "config-*",
        "_sysconfigdata*conda*",
        "*.orig",
    ),
    *("site-packages/bin", "site-packages/*/**/tests", "site-packages/*.dist-info/direct_url.json"),
    *("site-packages/pygame/docs", "site-packages/pygame/examples"),
)
_LOCALES = ("root", "en", "en_001", "en_GB", "en_US", "en_US_POSIX", "cs")


def install_python(target: Target) -> list[Path]:
    """Returns the folder that each of conda-forge's packages was unpacked in."""
    micromamba = need("micromamba", "https://mamba.readthedocs.io/")
    options = [
        "--yes",
        "--quiet",
        "--no-deps",
        "--always-copy",
        "--no-pyc",
        "--override-channels",
        "--channel=conda-forge",
    ]
    where = [
        f"--prefix={target.runtime}",
        f"--root-prefix={BUILD / 'conda'}",
        f"--platform={target.conda_platform}",
    ]
    subprocess.run(
        [micromamba, "create", *options, *where, f"python={PYTHON}", *target.conda_packages],
        check=True,
    )
    for library in target.runtime.glob("Library/bin/*.dll"):
        library.rename(target.runtime / library.name)  # where Windows looks without being told
    for pip in target.packages.glob("pip*"):
        shutil.rmtree(pip)
    records = (json.loads(file.read_bytes()) for file in target.runtime.glob("conda-meta/*.json"))
    return [Path(record["extracted_package_dir"]) for record in records if record["name"] != "pip"]


def install_packages(target: Target) -> None:
    work = target.folder.parent
    locked = work / "requirements.txt"
    uv(
        "export",
        "--frozen",
        "--no-dev",
        "--no-emit-project",
        "--output-file",
        locked,
        "--no-header",
        "--quiet",
    )
    uv("build", "--wheel", "--out-dir", work)
    into = (
        "--target",
        target.packages,
        "--python-version",
        PYTHON,
        "--python-platform",
        target.wheel_platform,
    )
    uv("pip", "install", *into, "--link-mode=copy", "--requirement", locked)
    uv("pip", "install", *into, "--no-deps", *work.glob("ginkgopolis-*.whl"))


def trim(target: Target) -> None:
    library, python = target.runtime / target.library, target.runtime / target.python
    unused = [path for pattern in _UNUSED for path in target.runtime.glob(pattern)]
    unused += [path for pattern in _UNUSED_IN_LIBRARY for path in library.glob(pattern)]
    locales = (target.packages / "babel" / "locale-data").glob("*.dat")
    unused += [path for path in locales if path.stem not in _LOCALES]
    for path in unused:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path != python and os.path.lexists(path):
            path.unlink()
    for settings in library.glob("_sysconfigdata*.py"):  # they name the folder that it was built in
        settings.write_bytes(settings.read_bytes().replace(bytes(target.runtime), b"/runtime"))
