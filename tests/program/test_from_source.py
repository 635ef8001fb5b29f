"""`start.py`, and whether the lock serves every platform that the README names."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

import start
from scripts.system import ROOT

PACKAGES = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
PLATFORMS = [
    ("linux", "x86_64", ("manylinux", "x86_64")),
    ("linux", "aarch64", ("manylinux", "aarch64")),
    ("darwin", "arm64", ("macosx", "arm64")),
    ("darwin", "x86_64", ("macosx", "x86_64")),
    ("win32", "AMD64", ("win", "amd64")),
    ("win32", "ARM64", ("win", "arm64")),
]


def needed(name, system, version=None):
    [package] = [
        each for each in PACKAGES if each["name"] == name and version in (None, each["version"])
    ]
    for each in package.get("dependencies", ()):
        if Marker(each.get("marker", "os_name != ''")).evaluate(system):
            yield from needed(each["name"], system, each.get("version"))
    if "editable" not in package["source"]:
        yield package


def fits(tag, minor, family, machine):
    python = tag.abi in ("none", "abi3") or tag.abi == f"cp3{minor}"
    processor = tag.platform.endswith((machine, "universal2"))
    return python and (tag.platform == "any" or (tag.platform.startswith(family) and processor))


@pytest.mark.parametrize(("system", "machine", "wheel"), PLATFORMS)
def test_playing_needs_only_wheels_and_no_developers_tool(system, machine, wheel):
    versions = SpecifierSet(start.python_for(system, machine.lower()))
    minors = [minor for minor in range(8, 20) if f"3.{minor}" in versions]
    assert minors
    for minor in minors:
        facts = {
            "sys_platform": system,
            "platform_machine": machine,
            "python_full_version": f"3.{minor}.1",
        }
        for package in needed("ginkgopolis", facts):
            assert package["name"] not in ("pytest", "mypy", "ruff", "jax")
            tags = (
                tag
                for each in package["wheels"]
                for tag in parse_wheel_filename(each["url"].rpartition("/")[2])[3]
            )
            assert any(fits(tag, minor, *wheel) for tag in tags), (package["name"], minor)


@pytest.mark.skipif(sys.platform != "linux", reason="the locale is set the Linux way")
def test_a_checkout_in_a_folder_with_accents_starts_in_the_plain_locale(tmp_path):
    checkout = tmp_path / "Řehoř"
    wanted = (
        "ai",
        "game",
        "sounds",
        "sprites",
        "main.py",
        "start.py",
        "pyproject.toml",
        "uv.lock",
        "README.md",
    )
    shutil.copytree(
        ROOT,
        checkout,
        ignore=lambda folder, names: set(names) - set(wanted) if folder == str(ROOT) else (),
    )
    record = ROOT / "tests/records/legal/00-2-seats.json"
    variables = os.environ | {
        "LC_ALL": "C",
        "PATH": f"{os.path.dirname(start.find_uv())}:{os.environ['PATH']}",
    }
    done = subprocess.run(
        [sys.executable, checkout / "start.py", "check", record, "--json"],
        env=variables,
        capture_output=True,
    )
    assert b'"ok": true' in done.stdout, done.stderr
    assert not list(checkout.glob(".venv/bin/pytest"))
