"""Builds a download in `dist`: `uv run python -m scripts.package linux`, or `windows`.

It runs on x86-64 Linux and needs micromamba; the Windows one also needs Wine.
"""

import argparse
import shutil
import sys
import tarfile
from pathlib import Path

from ai.runtime.processor import ORDINARY, is_ordinary
from scripts.package.launcher import build_launcher
from scripts.package.notices import gather_notices
from scripts.package.runtime import install_packages, install_python, trim
from scripts.package.target import TARGETS, Target, need
from scripts.system import ROOT


def compile_players(target: Target) -> None:
    """With the download's own Python, since compiled code suits only the system that made it."""
    home = target.folder.parent / "home"
    script = ROOT / "scripts" / "package" / "fill_cache.py"
    target.run_python(
        "-c", script.read_text("utf-8"), GINKGOPOLIS_HOME=f"../{home.name}", **ORDINARY.variables
    )
    [made] = (home / "cache" / "numba").iterdir()
    shutil.copytree(
        made,
        target.packages / "ai" / "compiled" / made.name,
        ignore=shutil.ignore_patterns("*.lock"),
    )


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def pack(target: Target) -> None:
    folder, download = target.folder, target.download
    download.parent.mkdir(exist_ok=True)
    if target.is_windows:
        shutil.make_archive(str(download.with_suffix("")), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(download, "w:gz", compresslevel=5) as archive:
            archive.add(folder, folder.name, filter=_anonymous)


def build(target: Target) -> Path:
    if target.is_windows:
        need("wine", "your system's packages")
    if not is_ordinary():
        sys.exit("The players are compiled and tried here, which needs a processor with AVX2.")
    shutil.rmtree(target.folder.parent, ignore_errors=True)
    target.folder.mkdir(parents=True)
    conda_packages = install_python(target)
    install_packages(target)
    gather_notices(target, conda_packages, build_launcher(target))
    trim(target)
    # The folder may be read-only, and unpacking changes times, so bytecode is never checked.
    library = f"runtime/{target.library}"
    target.run_python(
        "-m", "compileall", "-q", "-f", "-j0", "--invalidation-mode=unchecked-hash", library
    )
    compile_players(target)
    pack(target)
    return target.download


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=TARGETS)
    archive = build(TARGETS[parser.parse_args().system])
    print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
