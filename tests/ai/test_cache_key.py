"""The compile cache's key covers all that compiled code is made from."""

import ast
import importlib
import shutil
from functools import cache as once
from pathlib import Path

import pytest

from ai.runtime import cache
from scripts.system import ROOT

OURS = ("ai", "game")
BEFORE_COMPILING = "ai.runtime.cache"
"""It says where the code goes, and none of it is compiled."""


def file_of(module):
    return Path(importlib.import_module(module).__file__)


@once
def parsed(file):
    return ast.parse(file.read_bytes())


def is_literal(file, name):
    """A plain number depends on its own file alone, whatever else that file imports."""
    return any(
        isinstance(node, ast.Assign)
        and isinstance(node.value, ast.Constant)
        and ast.unparse(node.targets[0]) == name
        for node in parsed(file).body
    )


def imported_by(file):
    """Our modules' files, each with whether its own imports matter too."""
    for node in ast.walk(parsed(file)):
        if isinstance(node, ast.Import):
            ours = (each.name for each in node.names if each.name.partition(".")[0] in OURS)
            yield from ((file_of(module), True) for module in ours)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level
            if node.module.partition(".")[0] not in OURS or node.module == BEFORE_COMPILING:
                continue
            for each in node.names:
                try:
                    yield file_of(f"{node.module}.{each.name}"), True
                except ModuleNotFoundError:
                    source = file_of(node.module)
                    yield source, not is_literal(source, each.name)


def needed_by(files):
    needed, followed, due = set(files), set(), list(files)
    while due:
        followed.add(file := due.pop())
        for source, follow in imported_by(file):
            needed.add(source)
            due += [source] if follow and source not in followed else []
    return needed


def test_the_key_has_every_source_that_the_core_imports_and_no_other():
    assert set(cache.sources()) == needed_by(list(ROOT.glob("ai/core/**/*.py")))


def test_a_new_import_would_be_noticed(tmp_path):
    (new := tmp_path / "kernel.py").write_text(
        "def f():\n    from game.rules.legality import check"
    )
    assert ROOT / "game/rules/actions.py" in needed_by([new]) - set(cache.sources())


def test_only_the_core_compiles():
    users = [file for file in ROOT.glob("ai/**/*.py") if b"@entry" in file.read_bytes()]
    assert users
    assert set(users) <= set(cache.sources())


@pytest.mark.parametrize(
    "name", ["ai/core/jit.py", "ai/core/sim/state.py", "game/rules/cards.py", "game/rules/flow.py"]
)
def test_a_change_to_a_source_changes_the_folder(name, tmp_path, monkeypatch):
    monkeypatch.delenv("GINKGOPOLIS_CACHE")
    for package in ("ai/core", "game/rules"):
        shutil.copytree(ROOT / package, tmp_path / package)
    monkeypatch.setattr(cache, "_ROOT", tmp_path)
    before = cache.cache_folder()
    with (tmp_path / name).open("a") as source:
        source.write("# changed\n")
    assert cache.cache_folder() != before
