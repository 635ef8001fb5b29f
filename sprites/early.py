"""Keeps slow drawing out of a frame: what would begin it raises `Early` instead."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_thread = threading.local()


class Early(Exception):
    """The frame needs a picture that is not made yet."""


@contextmanager
def in_a_frame() -> Iterator[None]:
    _thread.hurries = True
    try:
        yield
    finally:
        _thread.hurries = False


def takes_time() -> None:
    """To call before drawing from SVG, blurring, or painting anything large."""
    if getattr(_thread, "hurries", False):
        raise Early
