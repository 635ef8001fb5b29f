"""Gathers the licences of all that a download bundles."""

import io
import re
import shutil
import sys
import tarfile
import tomllib
from collections.abc import Iterable
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from urllib.request import urlopen

from scripts.package.target import Target
from scripts.system import ROOT

_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|lgpl|\bofl\b", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi", ".html", ".js")
_INTRODUCTION = """\
Ginkgopolis is a board game by Xavier Georges, published by Pearl Games. This version is unofficial.

This download bundles the following. Each has a folder here with its notices. Their libraries are
separate files under runtime, where they can be replaced.

"""


def _pygames_libraries(work: Path) -> list[Path]:
    """Its wheels hold SDL and other libraries, but only its source archive has their licences."""
    packages = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    source = next(each["sdist"] for each in packages if each["name"] == "pygame-ce")
    with urlopen(source["url"], timeout=60) as download:
        data = download.read()
    if f"sha256:{sha256(data).hexdigest()}" != source["hash"]:
        sys.exit("pygame-ce's source archive is not the one in uv.lock.")
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        licences = [each for each in archive if "/docs/licenses/" in each.name]
        archive.extractall(work, licences, filter="data")
    return [work / each.name for each in licences]


def gather_notices(target: Target, conda_packages: Iterable[Path], launcher_notice: Path) -> None:
    found = {each.name: list((each / "info" / "licenses").rglob("*")) for each in conda_packages}
    found["launcher-c-library"] = [launcher_notice]
    for package in metadata.distributions(path=[str(target.packages)]):
        if package.name != "ginkgopolis":
            files = (
                target.packages / file for file in package.files or () if _NOTICE.search(str(file))
            )
            # The metadata names the licence and the source, even if the wheel has no file for it.
            about = next(
                target.packages / file for file in package.files or () if file.name == "METADATA"
            )
            found[f"{package.name}-{package.version}"] = [
                *(each for each in files if each.suffix not in _CODE),
                about,
            ]
    found["pygame-ce-libraries"] = _pygames_libraries(target.folder.parent)
    folder = target.folder / "notices"
    for name, notices in found.items():
        (folder / name).mkdir(parents=True)
        for notice in filter(Path.is_file, notices):
            copy = folder / name / notice.name
            shutil.copyfile(
                notice,
                copy.with_name(f"{notice.parent.name}-{copy.name}") if copy.exists() else copy,
            )
    (folder / "README.txt").write_text(_INTRODUCTION + "\n".join(sorted(found)) + "\n", "utf-8")
