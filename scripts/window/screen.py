"""A virtual X screen, and the program's real window on it, worked with a real pointer and keys."""

import ctypes
import operator
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from scripts.system import MAIN, ROOT, alive, eventually

_PATIENCE = 60
_CLIENT_MESSAGE = 33


class Screen(NamedTuple):
    name: str
    """For `DISPLAY`."""
    pixels: Path

    def glimpse(self) -> bytes:
        """Scattered pixels of the lower half."""
        data = self.pixels.read_bytes()
        return data[len(data) // 2 :: 97]

    def shows_a_picture(self) -> bool:
        return len(set(self.glimpse())) > 50

    def set_layout(self, layout: str) -> None:
        subprocess.run(["setxkbmap", "-display", self.name, layout], check=True)


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-fbdir", str(folder)]
    command += ["-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield Screen(f":{int(server.stdout.readline())}", folder / "Xvfb_screen0")
        finally:
            server.terminate()


@contextmanager
def window_manager(screen: Screen) -> Iterator[None]:
    """Openbox, with the settings that it comes with."""
    ready = screen.pixels.with_name("managed")
    variables = os.environ | {"DISPLAY": screen.name, "XDG_CONFIG_HOME": str(ready.parent)}
    command = ["openbox", "--sm-disable", "--startup", shlex.join(["touch", str(ready)])]
    with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as manager:
        try:
            eventually(ready.exists)
            yield
        finally:
            manager.terminate()


class Window:
    def __init__(self, screen: Screen, process: "subprocess.Popen[str]") -> None:
        self.pid = process.pid
        self._screen, self._process = screen, process
        began = time.monotonic()
        eventually(lambda: process.poll() is not None or screen.shows_a_picture())
        self.seconds_to_open = time.monotonic() - began
        if process.poll() is not None:
            raise RuntimeError(f"no window opened: {process.communicate()[1]}")
        self._id = self._xdotool("search", "--onlyvisible", "--pid", process.pid)
        # With no window manager, nothing else gives it the keyboard.
        self._xdotool("windowfocus", "--sync", self._id)

    @property
    def title(self) -> str:
        return self._xdotool("getwindowname", self._id)

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    @property
    def focused(self) -> bool:
        return self._xdotool("getwindowfocus") == self._id

    def told(self, name: str) -> str:
        """One of its X properties."""
        return self._run("xprop", "-id", self._id, name)

    def ask_manager(self, change: str) -> None:
        """For a change of state, such as `add,maximized_vert`."""
        self._run("wmctrl", "-i", "-r", self._id, "-b", change)

    def keys(self, *names: str, delay: int = 60) -> None:
        self._xdotool("key", "--delay", delay, *names)

    def click(self, point: Sequence[float]) -> None:
        x, y = map(round, point)
        self._xdotool("mousemove", "--window", self._id, x, y, "sleep", 0.05, "click", 1)

    def changes_scene_after(self, act: Callable[[], object]) -> None:
        """Waits to see it, as a person would before the next key."""
        before = self._screen.glimpse()
        act()
        eventually(lambda: sum(map(operator.ne, before, self._screen.glimpse())) > len(before) / 4)

    def close(self) -> None:
        """As the title bar's button does. xdotool can only destroy a window."""
        _send_delete(self._screen.name, int(self._id))

    def ends_cleanly_after(self, act: Callable[[], object]) -> float:
        """Returns the seconds until the program and all its children were gone."""
        family = psutil.Process(self.pid).children(recursive=True)
        began = time.monotonic()
        act()
        _, complaints = self._process.communicate(timeout=_PATIENCE)
        if self._process.returncode or complaints:
            raise RuntimeError(f"it ended with status {self._process.returncode}: {complaints}")
        eventually(lambda: not any(map(alive, family)))
        return time.monotonic() - began

    def _xdotool(self, *arguments: object) -> str:
        return self._run("xdotool", *arguments)

    def _run(self, *arguments: object) -> str:
        command = list(map(str, arguments))
        variables = os.environ | {"DISPLAY": self._screen.name}
        return subprocess.check_output(command, env=variables, text=True, timeout=_PATIENCE).strip()


@contextmanager
def window(
    screen: Screen, *arguments: object, program: Sequence[str] = (MAIN,), **variables: str
) -> Iterator[Window]:
    """The program, called with `arguments`, once its first frame shows."""
    real = {"DISPLAY": screen.name, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    command = [sys.executable, *program, *map(str, arguments)]
    variables = os.environ | real | variables
    eventually(lambda: not screen.shows_a_picture())
    with subprocess.Popen(
        command, cwd=ROOT, env=variables, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Window(screen, process)
        finally:
            process.kill()


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 24),
    )


def _send_delete(display: str, window_id: int) -> None:
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XInternAtom.restype = ctypes.c_void_p, ctypes.c_ulong
    link = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
    if not link:
        raise RuntimeError(f"there is no screen {display}")
    kind = x11.XInternAtom(link, b"WM_PROTOCOLS", 0)
    message = _ClientMessage(type=_CLIENT_MESSAGE, window=window_id, message_type=kind, format=32)
    message.data[0] = x11.XInternAtom(link, b"WM_DELETE_WINDOW", 0)
    x11.XSendEvent(link, ctypes.c_ulong(window_id), 0, ctypes.c_long(0), ctypes.byref(message))
    x11.XCloseDisplay(link)
