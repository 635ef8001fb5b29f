"""Tells numba where a function's compiled code is kept. numba imports this by its name."""

import inspect
import os
from collections.abc import Callable
from typing import Self


class Locator:
    """numba's own goes by each source's place, time and size, which unpacking a download changes.

    Our folder is named after the sources' contents, so none of that is needed.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        self._py_file = inspect.getfile(function)
        self._package = function.__module__.rpartition(".")[0] or "main"
        self._line = function.__code__.co_firstlineno

    @classmethod
    def from_function(cls, function: Callable[..., object], _file: str) -> Self:
        return cls(function)

    def get_cache_path(self) -> str:
        return os.path.join(os.environ["NUMBA_CACHE_DIR"], self._package)

    def ensure_cache_path(self) -> None:
        os.makedirs(self.get_cache_path(), exist_ok=True)

    def get_source_stamp(self) -> int:
        return 0

    def get_disambiguator(self) -> str:
        return str(self._line)
